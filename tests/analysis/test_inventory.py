"""Every figure is listed, can be retyped by its address, and gives the tornado its range."""

import random

import pytest
from pytest import approx

from decisiontree import Variable, load, solve
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.inventory import Inventory
from decisiontree.analysis.sensitivity import full_tornado
from decisiontree.editing import assumptions, events, flip, measures, sharing, variables
from decisiontree.formula.scope import Scope
from decisiontree.model.addresses import Address, entry_at, said_at
from decisiontree.model.tree import Tree
from decisiontree.solver.dial import turn_together

from ..building import MODELS, build, case, chance, end, even, example, gamble, tangled_model

SOME = [
    case(2), case(6), example("large/carbon"), example("large/defer"),
    example("large/plant_in_time"), load(MODELS.parent / "sturdy" / "version_2.dtree"),
    *(tangled_model(random.Random(seed), distributions=seed > 2) for seed in range(5)),
]  # fmt: skip


@pytest.mark.parametrize("model", SOME)
def test_all_that_the_tornado_varies_is_listed_with_its_value(model):
    solution = solve(model)
    figures = Inventory(solution.tree).figures
    for dial in all_dials(solution, 1000):
        entry = entry_at(model, address := dial.address(model.header))
        assert address in figures or entry == "#"
        if address.holder != "variable" and entry != "#":
            assert Scope({}).number(entry) == approx(dial.base)


def test_any_figure_with_a_range_has_a_bar_with_those_ends():
    model = gamble(win="2 * x", lose=0, p=1, q=0, variables={"x": 50})
    ranges = {
        Address("node", "lose", "probability"): (0.1, 0.3),
        Address("node", "win", "payoff", number=0): (1, 5),
        Address("node", "pass", "payoff"): (-5, 120),
    }
    for address, (low, high) in ranges.items():
        assumptions.describe(model, address, low=low, high=high)
    found = {s.dial.address(model.header): s for s in full_tornado(solve(model), 0).sweeps}
    assert {each: tuple(found[each].x[[0, -1]]) for each in ranges} == ranges
    assert [tuple(found[each].root[[0, -1]]) for each in ranges] == [
        approx((90, 70)), approx((50, 250)), approx((100, 120))
    ]  # fmt: skip
    turn_together(model, {found[Address("node", "win", "payoff", number=0)].dial: 5})
    assert solve(model).value == 250


def test_a_ranged_figure_is_varied_however_many_others_there_are():
    model = build(even("", *range(1, 30)))
    assumptions.describe(model, Address("node", "0", "payoff"), high=2)
    assert "0" in [dial.key for dial in all_dials(solve(model), 4)]


def said(model):
    found = (said_at(model, address) for address in Inventory(Tree(model)).figures)
    return sorted(each.source for each in found if each.source)


def sourced(model):
    for n, address in enumerate(Inventory(Tree(model)).figures):
        assumptions.describe(model, address, source=f"page {n}")
    return said(model)


def test_what_is_said_follows_new_names():
    model = load(MODELS.parent / "sturdy" / "version_2.dtree")
    model.update("stop", set={"cost": 3})
    before = sourced(model)
    events.rename_outcomes(model, "Market", {"good": "poor", "poor": "fine"})
    events.rename(model, "Market", "Demand")
    measures.rename(model, "CO2", "Carbon")
    variables.rename(model, "cost", "outlay")
    assert {*said(model)} == {*before}
    assert said_at(model, Address("event", "Demand", "values", case=("poor",))).low == 100


def test_what_is_said_of_a_probability_follows_it_into_a_table_and_out():
    model = gamble(q=0.5)
    before = sourced(model)
    sharing.share(model, "play")
    assert {*said(model)} == {*before}
    sharing.detach(model, "play")
    assert {*said(model)} == {*before}


def test_a_range_does_not_pass_to_a_sum_of_payoffs():
    def second(label, payoff, high):
        outcomes = end("up", high, id=f"{label} up"), end("down", id=f"{label} down")
        return chance(label, *outcomes, event="B", payoff=payoff, probability=0.5)

    top = chance("", second("a", 5, 1), second("b", 0, 2))
    model = build(top, events={"B": {"up": 0.5, "down": 0.5}})
    for node_id in ("a", "a up", "b up"):
        assumptions.describe(model, Address("node", node_id, "payoff"), source=node_id)
    flip.flip(model, "root")
    assert {node.payoff: [a.source for a in node.assumptions] for node in model.nodes()} == {
        0: [], "5 + 1": [], 5: ["a"], 2: ["b up"]
    }  # fmt: skip


def test_a_broken_model_is_listed_too_and_a_variable_knows_its_readers():
    model = gamble(
        win="x +", lose="y", p=2, variables={"x": Variable(1, label="the prize"), "y": "x"}
    )
    inventory = Inventory(Tree(model))
    assert [each.name for each in inventory.figures.values()][:2] == ["the prize", "y"]
    assert inventory.uses(Address("variable", "x")) == [Address("variable", "y")]
    assert inventory.uses(Address("variable", "y")) == [Address("node", "lose")]
