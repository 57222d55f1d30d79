"""A sample keeps every count, and shows those with one plan as one branch."""

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import stats

from decisiontree import EditError, Event, Sample, Utility, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import events, variables
from decisiontree.editing.sampling import keep_every_count, put_sample
from decisiontree.explain.advice import advise
from decisiontree.model.records import Display
from decisiontree.solver.grouping import Grouping

from ..building import build, case, chance, end


def sampled(size, utility=None):
    model = case(2)
    put_sample(model, "act", "Defects in the sample", size, 0)
    model.configure(utility=utility)
    return model


def shown_branches(model):
    annotations = Annotations(solve(model))
    tree, hides = annotations.shown.solution.tree, annotations.grouping.hides
    return [tree.node(c).branch for c in tree.children(tree.place_of("n7")) if not hides(c)]


@pytest.mark.parametrize(
    "utility", [None, Utility("exponential", 90), Utility("logarithmic", wealth=400)]
)
def test_a_group_shows_what_a_model_of_just_the_groups_would(utility):
    model = sampled(38, utility)
    shown, labels = Annotations(solve(model)).shown.solution, shown_branches(model)
    sample = model.header.events["Defects in the sample"].sample
    cuts = [int(label.partition("–")[0]) for label in labels[1:]]
    events.set_sample(model, "Defects in the sample", replace(sample, cuts=cuts))
    stored = solve(model)
    assert len(labels) == 2
    for label, place in zip(labels, stored.tree.children(stored.place_of("n7")), strict=True):
        found = shown.at_each(shown.tree.subtree(shown.place_of(label)))
        wanted = stored.at_each(stored.tree.subtree(place))
        for figure in ("value", "value_ahead", "probability", "reach"):
            assert getattr(found, figure) == approx(getattr(wanted, figure), nan_ok=True)


def test_the_groups_follow_an_edit():
    model = sampled(38)
    assert shown_branches(model) == ["0–3", "4–38"]
    variables.define(model, "refund", 1.6)
    joint = np.array(
        [w * stats.binom.pmf(range(39), 38, p) for w, p in [(0.6, 0.05), (0.3, 0.1), (0.1, 0.15)]]
    )
    shipping, inspecting = [80, 160, 240] @ joint, 100 * joint.sum(axis=0)
    last = int((shipping < inspecting).sum()) - 1
    assert shown_branches(model) == [f"0–{last}", f"{last + 1}–38"]
    assert solve(model).value == approx(np.minimum(shipping, inspecting).sum())
    assert (
        f"• “Ship as it is” if Defects in the sample is 0–{last}."
        in advise(Annotations(solve(model))).plan
    )
    model.configure(display=Display(every_count=True))
    assert len(shown_branches(model)) == 39


def test_each_count_keeps_what_its_group_had():
    known = {
        "n": Event(sample=Sample("poisson", 1, [2], cuts=[2, 4])),
        "next": Event(["up", "down"], ["n"], [[0.1, "#"], [0.5, "#"], [0.9, "#"]]),
    }
    later = chance("2–3", end("up", 50), end("down"), event="next", payoff=3)
    model = build(
        chance("", end("0–1", 7), later, chance("4+", link="2–3"), event="n"), events=known
    )
    before = solve(model).value
    keep_every_count(model, ["n"])
    assert (solve(model).value, len(model.children("root")) > 15) == (approx(before), True)


def test_up_to_seven_counts_each_have_their_own_branch():
    assert shown_branches(sampled(6)) == list("0123456")
    assert len(shown_branches(sampled(7))) == 2


def test_an_edit_to_the_branch_of_only_one_count_of_a_group_is_refused():
    model = sampled(38)
    grouping, first = Grouping(solve(model)), model.children("n7")[0]
    with model.recording() as undo:
        model.update(first, note="This is shared by its linked copies.")
    grouping.require_alike(model, undo)
    with model.recording() as undo:
        model.update(first, payoff=1)
    with pytest.raises(EditError, match="“0–3” stands for several counts"):
        grouping.require_alike(model, undo)
