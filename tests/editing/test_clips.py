import pytest
from pytest import approx

from decisiontree import EditError, Event, Model, Variable, dumps, solve
from decisiontree.editing import branches, clips, events, sharing

from ..building import build, decision, end, example, gamble
from . import loops
from .trees import oil_case, paste, surveyed, two_projects


def test_a_copied_chance_node_stays_the_same_uncertainty():
    model = gamble()
    clip = clips.copy(model, ["play"])
    (first,) = clips.paste(model, clip, "root", home=True)
    (second,) = clips.paste(model, clip, "root", home=True)
    assert model[first].event == model[second].event == model["play"].event == "Toss"
    assert solve(model)["root"].information == {"Toss": approx(25)}


def test_a_copy_below_its_twin_is_a_repeat_trial():
    model = gamble()
    (again,) = clips.paste(model, clips.copy(model, ["play"]), "win", home=True)
    assert solve(model)[again].value == approx(125)


def test_a_clip_brings_what_it_needs_and_renames_what_clashes():
    source = example("shale_gas")
    model = build(
        decision("", end("own", "p_gas")), {"p_gas": 5}, events={"gas": Event(["x"], [], [[1]])}
    )
    (pasted,) = clips.paste(model, clips.copy(source, ["n5"]), "root", home=False)
    solution = solve(model)
    assert (solution[pasted].value, solution["own"].value) == approx((1477, 5))


def test_a_clip_of_a_linked_copy_is_whole():
    source, model = surveyed(), Model()
    tested = source.children(source.root)[1]
    clips.paste(model, clips.copy(source, [tested]), None, home=False)
    assert solve(model).value == approx(2.91)


def test_a_paste_onto_a_master_and_its_copy_is_made_once():
    model = oil_case()
    assert len(paste(model, "n6", ["act", "n8"])) == 1


def test_a_paste_follows_an_event_that_was_renamed_since_the_copy():
    model = gamble()
    sharing.share(model, "play")
    clip = clips.copy(model, ["play"])
    events.rename(model, "Toss", "Coin")
    (pasted,) = clips.paste(model, clip, "pass", home=True)
    assert (model[pasted].event, list(model.header.events)) == ("Coin", ["Coin"])


def test_several_linked_branches_cannot_continue_an_end():
    model = two_projects()
    with pytest.raises(EditError, match="Several branches"):
        clips.paste_onto_each(model, clips.copy(model, ["A", "B"]), ["No"], home=True, linked=True)


def test_a_clip_starts_an_empty_model():
    model = Model()
    paste(model, "root", [None], source=oil_case())
    assert solve(model).value == approx(22.5)


def test_pasting_at_home_keeps_a_variable_that_changed_since_the_copy():
    model = gamble(win="prize", variables={"prize": 100})
    clip = clips.copy(model, ["play"])
    model.configure(variables={"prize": Variable(250)})
    (pasted,) = clips.paste(model, clip, "root", home=True)
    assert solve(model)[pasted].value == (250 - 50) / 2


def test_a_copied_option_still_leads_back_and_its_repeated_event_is_the_same():
    model = loops.sampling()
    (made,) = clips.paste(model, clips.copy(model, ["Look"]), "root", home=True)
    assert [model[each].link for each in model.children(made)] == ["root", "root"]
    assert (model[made].when, model[made].event) == ("seen < most", "Item")
    assert model.header == loops.sampling().header


def test_a_loop_survives_cutting_and_pasting():
    model = loops.option()
    clip, twins = clips.copy(model, ["Wait"], cutting=True), clips.twins_outside(model, ["Wait"])
    branches.delete(model, ["Wait"])
    clips.paste(model, clip, "root", 0, home=True, twins=twins)
    assert dumps(model) == dumps(loops.option())


def test_a_part_of_a_loop_takes_the_rest_along_just_once():
    model = loops.ladder(40)
    assert len(clips.copy(model, ["r39"])) <= len(model) + 2


def test_only_a_linked_paste_below_its_master_makes_a_loop():
    for linked in (False, True):
        model = build(decision("", decision("a", end("b"), end("c"))))
        clips.paste_onto_each(model, clips.copy(model, ["a"]), ["b"], home=True, linked=linked)
        assert bool(model.on_loops()) == linked
