"""Putting a node on every path, taking one off, and moving one between stages."""

import random

import pytest
from pytest import approx

from decisiontree import EditError, Event, Model, solve
from decisiontree.editing import branches, forcing, stages
from decisiontree.editing.structure import labels
from decisiontree.model.stages import StageGraph

from .. import large_models
from ..building import gamble
from ..large_models import Point, drawn
from ..written_out import WrittenOut


def titles(model):
    return [model[each].name or model[each].event for each in StageGraph(model.nodes()).order]


def named(model, title):
    return next(node.id for node in model.nodes() if title in (node.name, node.event))


def meetings(model, node_id):
    """How often each path meets the node."""
    ends = (path for path in WrittenOut(model).paths() if path.kind == "end")

    def count(path):
        return 0 if path is None else (path.body.id == node_id) + count(path.parent)

    return set(map(count, ends))


def test_a_chain_is_built_from_nothing_with_each_stage_once():
    model = Model()
    model.configure(events={"Price": Event(["low", "base", "high"], [], [[0.3, 0.4, 0.3]])})
    made = [stages.append(model, "decision"), stages.append(model, "chance", "Price")]
    made.append(stages.insert_after(model, made[1], "decision"))
    made.insert(1, stages.insert_before(model, made[1], "chance"))
    made.insert(0, stages.insert_before(model, made[0], "decision"))
    assert StageGraph(model.nodes()).order == made
    assert all(meetings(model, each) == {1} for each in made)
    assert len(model) == 1 + 2 + 2 + 2 + 3 + 2
    assert solve(model).problems == []


@pytest.mark.parametrize("seed", range(25))
def test_a_stage_without_figures_changes_no_value_and_comes_off_again(seed):
    model, rng = large_models.every_feature(seed, most=60), random.Random(seed)
    before, shape = WrittenOut(model).value, StageGraph(model.nodes())
    target = rng.choice(shape.order)
    new = stages.insert_before(model, target, rng.choice(["decision", "chance"]))
    assert new in StageGraph(model.nodes()).always_before(target)
    assert solve(model).value == approx(before)
    stages.remove(model, new)
    assert StageGraph(model.nodes()).order == shape.order
    assert solve(model).value == approx(before)


def test_an_option_forced_in_one_situation_stays_forced_after_each_new_outcome():
    model = large_models.uncertainties(4)
    hold = next(path for path in WrittenOut(model).paths() if path.node.branch == "Expand")
    forcing.force_here(model, hold.id)
    stages.insert_before(model, named(model, "U1"), "chance")
    assert len(model.header.forced) == 2


def test_a_loop_does_not_go_back_to_a_stage_that_is_put_before_it():
    model = large_models.option(3)
    assert meetings(model, stages.insert_before(model, "root", "decision")) == {1}


def test_nothing_can_follow_branches_that_part():
    with pytest.raises(EditError, match="different nodes"):
        stages.insert_after(large_models.option(3), "root", "chance")


def test_a_new_branch_goes_where_all_the_others_do():
    model = large_models.uncertainties(4)
    assert model.body(stages.add_branch(model, "root")).event == "U0"
    model = large_models.option(3)
    assert model[stages.add_branch(model, "root")].kind == "end"


def test_removing_a_project_leaves_the_others():
    model = large_models.budget(3)
    stages.remove(model, named(model, "Project 2"))
    assert titles(model) == [
        "Project 1",
        "Outcome of Project 1",
        "Project 3",
        "Outcome of Project 3",
    ]
    first, _, third = large_models.projects(3)
    assert solve(model).value == approx(sum(max(0, p * x - c) for c, p, x in (first, third)))


def test_removing_the_last_stage_ends_every_path():
    model = large_models.uncertainties(4)
    stages.remove(model, named(model, "U3"))
    assert titles(model)[-1] == "Expand?"
    assert [model[each].link for each in model.children(named(model, "Expand?"))] == [None, None]


@pytest.mark.parametrize("event", ["U0", "U1", "U3", "U4"])
def test_moving_an_uncertainty_first_gains_its_value_of_information(event):
    model = large_models.uncertainties(5)
    before = WrittenOut(model)
    expected = before.value + before.root.information(event)
    stages.move(model, named(model, event), "root")
    assert solve(model).value == approx(expected)
    # The last stage holds the payoffs, so it stays as well.
    assert (titles(model)[0], titles(model).count(event)) == (event, 1 + (event == "U4"))


@pytest.mark.parametrize("seed", range(30))
def test_any_move_to_the_start_gains_the_value_of_information_or_is_refused(seed):
    model = large_models.every_feature(seed, most=60, utility=None, criterion="expected", forced=[])
    before = WrittenOut(model)
    for node in [node for node in model.nodes()[1:] if node.event]:
        moved = model.copy()
        try:
            stages.move(moved, node.id, "root")
        except EditError:
            continue
        gain = model.header.sign * before.root.information(node.event)
        assert solve(moved).value == approx(before.value + gain)


def test_an_uncertainty_moves_later_with_its_settings_unless_something_needs_them():
    last = Point("decision", "Sell").to("Yes", payoff="size*(price-2)").to("No")
    build = Point("decision", "Build").to("Big", last, payoff=-3, set={"size": 4})
    price = Point("chance", "Price").to("low", build, probability=0.5, set={"price": 1})
    price.to("high", build, probability=0.5, set={"price": 4})
    build.to("Small", last, set={"size": 1})
    model = drawn(price, {"size": 0, "price": 0})
    assert solve(model).value == approx((0 + 5) / 2)
    moved = stages.move(model, "root", named(model, "Sell"))
    assert (titles(model), labels(model, moved)) == (["Build", "Price", "Sell"], ["low", "high"])
    assert solve(model).value == approx(1)
    branches.grow(model, model.children(named(model, "Sell"))[0], "decision")
    with pytest.raises(EditError, match="needs its outcome"):
        stages.move(model, moved, model.children(named(model, "Sell"))[0])


def test_a_fresh_draw_cannot_be_known_first():
    model = large_models.option(3)
    with pytest.raises(EditError, match="afresh"):
        stages.move(model, named(model, "Price"), "root")


def test_an_end_leads_on_to_a_stage_or_back_to_one():
    model = large_models.sequential(2)
    stages.lead_to(model, model.children("root")[1], named(model, "Rate"))
    stages.lead_to(model, model.children(named(model, "Rate"))[0], "root")
    graph = StageGraph(model.nodes())
    assert (len(graph.entering[named(model, "Rate")]), len(graph.back)) == (2, 3)


@pytest.mark.parametrize(
    "edit", [lambda m: stages.move(m, "play", "pass"), lambda m: stages.remove(m, "pass")]
)
def test_an_end_is_no_stage(edit):
    with pytest.raises(EditError):
        edit(gamble())
