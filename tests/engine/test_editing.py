import pytest
from pytest import approx

from decisiontree import EditError, Event, Model, Sample, dumps, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import branches, clips, events, sharing, structure, subtrees, variables
from decisiontree.editing.add_test import Offer, add_test

from ..building import build, chance, decision, end, example, gamble

SURVEY = [[0.65, 0.25, 0.1], [0.25, 0.45, 0.3], [0.1, 0.15, 0.75]]


def launch(**header):
    demand = [
        end(*each, probability=p)
        for each, p in [(("good", 15), 0.25), (("fair", 1), 0.3), (("poor", -6), "#")]
    ]
    return build(decision("", chance("make", *demand, name="Demand"), end("drop")), **header)


def surveyed(cost=0.6, linked=True, **header):
    model = launch(**header)
    state = sharing.share(model, "make")
    add_test(model, "root", Offer("Survey", Event(["+", "0", "-"], [state], SURVEY), cost, linked))
    return model


def two_plants():
    def market(label, up, down):
        return chance(label, end("good", up, probability=0.5), end("bad", down, probability=0.5))

    return build(decision("", market("large", 100, -60), market("small", 50, 10)))


@pytest.mark.parametrize("linked", [True, False])
@pytest.mark.parametrize("cost", [0.6, "0.5 + 0.1"])
def test_add_a_test(cost, linked):
    assert solve(surveyed(cost, linked)).value == approx(2.31)


def test_a_tests_cost_adds_to_costs_when_minimizing():
    model = surveyed(objective="minimize")
    assert model[model.children(model.root)[1]].payoff == 0.6


def test_linked_copies_follow_their_master_with_their_own_evidence():
    model = surveyed()
    model.update("good", payoff=25)
    assert solve(model).value == approx(2.31 + 10 * (0.1625 + 0.0625))


def test_linked_copies_read_their_own_set_values():
    top = decision("", decision("a", end("go", "x"), set={"x": 1}), end("b", set={"x": 7}))
    model = build(top)
    subtrees.link(model, "a", "b")
    assert solve(model).value == 7


def test_a_deleted_master_lives_on_in_its_copies():
    model = surveyed()
    branches.delete(model, ["root"])
    assert solve(model).value == approx(2.31)


def test_writing_a_copy_out_frees_it():
    model = surveyed()
    copy = next(node.id for node in model.nodes() if node.link)
    structure.write_out(model, copy)
    model.update("good", payoff=1000)
    assert solve(model)[copy].value == approx(7.338053097)


def test_a_refused_edit_leaves_no_trace():
    model = launch()
    before = dumps(model)
    with pytest.raises(EditError, match="own master"), model.recording():
        subtrees.link(model, "root", "drop")
    assert dumps(model) == before


def test_look_alikes_have_no_value_of_information_until_the_user_answers():
    model = two_plants()
    annotations = Annotations(solve(model))
    assert [len(question.asked) for question in annotations.questions] == [2]
    assert (annotations.at_chance(1), annotations.at_decision(0)) == (None, [])
    with model.recording() as undo:
        sharing.keep_apart(model, ["large", "small"])
    assert Annotations(solve(model)).at_chance(1) == approx(35)
    model.apply(undo)
    sharing.unite(model, ["large", "small"])
    assert [worth.value for worth in Annotations(solve(model)).at_decision(0)] == approx([25])
    sharing.detach(model, "small")
    assert solve(model)["small"].outcome_information == approx(5)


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


def test_moving_keeps_the_branch_and_reorders():
    model = launch()
    subtrees.move(model, "drop", "root", 0)
    assert model.children("root") == ["drop", "make"]
    subtrees.move(model, "good", "root")
    assert (model["good"].probability, solve(model).value) == (None, 15)


def test_outcomes_stay_in_step_everywhere():
    model = example("new_product")
    branches.relabel(model, "n3", "Great")
    added = branches.add(model, "n9")
    assert {tuple(structure.labels(model, each)) for each in events.drawn(model, "state")} == {
        ("Great", "中", "差", "Outcome 4")
    }
    assert not solve(model).problems
    branches.delete(model, [added])
    assert solve(model).value == approx(2.31)


def test_a_new_sample_size_brings_its_branches():
    model = example("boxes_1")
    events.set_sample(model, "test", Sample("binomial", 3, [0.8, 0.2]))
    assert structure.labels(model, "tested") == ["0", "1", "2", "3"]


def test_renaming_a_variable_rewrites_formulas_tables_and_set():
    for name, old, value in [("bid", "rival_bid", 65), ("shale_gas", "p_gas", 1477)]:
        model = example(name)
        variables.rename(model, old, "new name")
        assert old.encode() not in dumps(model)
        assert solve(model).value == approx(value)


def test_a_new_outcome_costs_no_branch_that_is_not_one():
    toss = chance("toss", end("heads"), end("tials", 5), event="coin")
    model = build(decision("", toss), events={"coin": Event(["heads", "tails"], [], [[0.5, 0.5]])})
    events.add_outcome(model, "coin", "edge")
    assert [model[n].branch for n in model.children("toss")] == ["heads", "tials", "tails", "edge"]
