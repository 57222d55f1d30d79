import pytest
from pytest import approx

from decisiontree import Event, dumps, solve
from decisiontree.editing import branches, clips, events, sharing
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.structure import chances

from ..building import build, chance, decision, end, gamble
from . import loops
from .trees import oil_case


def typed():
    ends = (end(label, 10 * n, probability=p) for n, (label, p) in enumerate(TYPED.items()))
    return build(chance("", *ends))


TYPED = {"a": 0.3, "b": "60%", "c": 0.1}


def test_a_decision_made_a_chance_node_again_has_what_was_typed():
    for model, node_id in ((typed(), "root"), (oil_case(), "n2"), (oil_case(), "n7")):
        before = dumps(model)
        branches.convert(model, node_id, "decision")
        assert not solve(model).problems
        branches.convert(model, node_id, "chance")
        assert dumps(model) == before


def test_the_figures_follow_their_branches_through_edits_in_between():
    model = typed()
    branches.convert(model, "root", "decision")
    branches.relabel(model, "a", "renamed")
    model.reorder("root", ["c", "b", "a"])
    branches.add(model, "root")
    branches.convert(model, "root", "chance")
    assert chances(model, "root") == [0.1, "60%", 0.3, "#"]


def test_a_renamed_event_comes_back_and_renamed_branches_keep_its_figures():
    model = oil_case()
    branches.convert(model, "n2", "decision")
    events.rename(model, "Oil", "Field")
    with model.recording() as undo:
        branches.convert(model, "n2", "chance")
    assert (model["n2"].event, solve(model).value) == ("Field", approx(22.5))
    model.apply(undo)
    branches.relabel(model, "n3", "Dust")
    branches.convert(model, "n2", "chance")
    assert (model["n2"].event, chances(model, "n2")) == (None, [0.5, 0.3, 0.2])


def test_undo_takes_back_what_would_be_brought_back():
    model = typed()
    branches.convert(model, "root", "decision")
    with model.recording() as undo:
        branches.convert(model, "root", "chance")
        branches.set_probabilities(model, "root", [1, 0, 0])
        branches.convert(model, "root", "decision")
    model.apply(undo)
    branches.convert(model, "root", "chance")
    assert chances(model, "root") == list(TYPED.values())


def test_a_new_outcome_takes_nothing_from_the_remainder():
    for shared in (False, True):
        model = gamble(p=0.8)
        if shared:
            sharing.share(model, "play")
        added = branches.add(model, "play")
        assert (solve(model).value, solve(model)[added].probability) == (approx(70), 0)


def one_market():
    market = Event(["high", "low"], [], [[0.3, "#"]])
    plants = (
        chance(name, end("high", high), end("low", -10), event="Market")
        for name, high in (("large", 200), ("small", 130))
    )
    return build(decision("", *plants), events={"Market": market})


def test_deleting_an_outcome_asks_before_it_takes_figures_from_other_nodes():
    model = one_market()
    before = dumps(model)
    with pytest.raises(QuestionError) as asked:
        branches.delete(model, ["high"])
    assert dumps(model) == before
    asked.value.answers["Delete it everywhere"](model)
    assert model.header.events["Market"].outcomes == ["low"]


def test_an_outcome_that_is_cut_and_pasted_back_keeps_its_probability():
    model = one_market()
    branches.delete(model, ["small"])
    clip = clips.copy(model, ["high"], cutting=True)
    branches.delete(model, ["high"])
    clips.paste(model, clip, "large", home=True)
    assert solve(model).value == approx(0.3 * 200 - 0.7 * 10)


def test_forcing_a_branch_frees_its_siblings():
    model = gamble()
    branches.force(model, "play")
    branches.force(model, "pass")
    assert (model["play"].forced, model["pass"].forced, solve(model).value) == (False, True, 0)


def test_conditions_go_with_a_decision_and_come_back_with_it():
    model = loops.sampling()
    branches.convert(model, "root", "chance")
    assert model["Look"].when is None
    branches.convert(model, "root", "decision")
    assert dumps(model) == dumps(loops.sampling())


def test_an_inserted_node_takes_the_whole_branch():
    model = loops.heating()
    made = branches.insert(model, "Pump", "chance")
    assert (model[made].when, model[made].yearly) == ("base", [-1, "-base"])
    assert (model["Pump"].when, model["Pump"].is_timed) == (None, False)
