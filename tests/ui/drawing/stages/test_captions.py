"""What is written on stages: what was entered, and how often the best strategy goes each way."""

from collections import Counter

import pytest

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import forcing
from decisiontree.editing.appearance import set_display
from ui.drawing.scene import Scene

from .... import large_models
from ....written_out import WrittenOut

pytestmark = pytest.mark.usefixtures("qapp")


def written(model, **display):
    """The text of each part of each branch, by its label; and the legend."""
    set_display(model, view="stages", **display)
    scene, found = Scene(Annotations(solve(model))), {}
    for place in scene.visible.places:
        marks = [mark for mark in scene.layout.marks(place) if mark.text.lines]
        if marks:
            found[scene.tree.node(place).branch] = {m.part: " ".join(m.text.lines) for m in marks}
    return found, [mark.text.lines[0] for mark in scene.marks if mark.part == "legend"]


def times_taken(model):
    found = Counter()
    for path in WrittenOut(model).paths():
        found[path.node.branch] += path.reach
    return found


def test_options_have_their_shares_and_only_the_first_have_values():
    model = large_models.uncertainties(4)
    (words, _), taken = written(model), times_taken(model)
    assert words["Expand"]["share"] == f"{taken['Expand']:.0%}" and "worth" not in words["Expand"]
    for option in WrittenOut(model).root.children:
        assert words[option.node.branch]["worth"] == f"{option.value:.2f}".replace("-", "−")


def test_a_loop_counts_times_and_shows_formulas_that_differ_by_round():
    model = large_models.option(5)
    (words, legend), taken = written(model), times_taken(model)
    assert words["Wait"]["share"] == f"{taken['Wait']:.1f}×" and words["Wait"]["remark"] == "first"
    assert words["Exercise"]["share"] == f"{taken['Exercise']:.0%}"
    assert words["Exercise"]["payoff"] == "50-price" and "total" not in words["Exercise"]
    assert words["Up"]["probability"] == "0.507"  # as in Hull; it is the same in every round
    assert "On a loop: how many times, on average" in legend


def test_a_well_that_can_be_drilled_only_once_has_a_chance():
    model = large_models.wells(3)
    (words, legend), taken = written(model), times_taken(model)
    assert words["Try Well 2"]["share"] == f"{taken['Try Well 2']:.0%}"
    assert words["Try Well 2"]["note"] == "depends on “Source”, “Seal”"
    assert "probability" not in words["oil"] and not any("loop" in line for line in legend)


def test_a_prior_says_what_revises_it():
    words, _ = written(large_models.sequential(3))
    assert (words["Accept"]["note"], words["5%"]["probability"]) == ("revised by “Item”", "0.6")


def test_a_hidden_solution_leaves_only_what_was_entered():
    words, _ = written(large_models.option(5), unsolved=True)
    assert not {"share", "value", "worth", "remark"} & {p for each in words.values() for p in each}


def test_the_best_strategy_alone_keeps_the_stages_after_a_rejected_option():
    model = large_models.uncertainties(4)
    model.update(model.children("root")[0], payoff=-1000)  # the one that holds what follows
    words, _ = written(model, best_only=True)
    assert "label" not in words["Size 60"] and "share" in words["Hold"]


def test_an_option_that_is_forced_on_one_path_says_so():
    model = large_models.uncertainties(4)
    forcing.force_here(
        model, [p.id for p in WrittenOut(model).paths() if p.node.branch == "Hold"][3]
    )
    assert written(model)[0]["Hold"]["remark"] == "Forced on some paths"
