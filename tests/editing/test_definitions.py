import pytest
from pytest import approx

from decisiontree import Model, Variable, build, decision, end, event, solve
from decisiontree.editing import clips

from . import loops


@pytest.mark.parametrize("make", [loops.option, loops.toymaker, loops.sampling, loops.heating])
def test_a_whole_tree_is_worth_the_same_in_another_model(make):
    for other, target in ((Model(), None), (build(decision("", end("a"))), "a")):
        clips.paste(other, clips.copy(make(), ["root"]), target, home=False)
        assert solve(other).value == approx(solve(make()).value)


def test_a_clip_has_only_what_it_needs():
    header = clips.copy(loops.heating(), ["Wood"]).header
    assert not (header.variables or header.events or header.measures or header.horizon)
    header = clips.copy(loops.heating(), ["Keep"]).header
    assert (list(header.events), list(header.measures)) == (["Price"], ["CO2"])


def test_a_model_with_a_clock_keeps_it():
    other = build(decision("", end("a"), end("b", years=1)))
    clips.paste(other, clips.copy(loops.heating(), ["root"]), "a", home=False)
    assert (other.header.horizon, "last" in other.header.variables) == (None, False)


@pytest.mark.parametrize(
    "header",
    [
        {"variables": {"gas": 1}, "measures": {"CO2": {"price": 9}}},
        {"events": {"Price": event({"1": 1}, variable="gas")}},
        {"events": {"Other": event({"1": 1}, variable="tax")}},
    ],
)
def test_what_means_something_else_there_is_renamed(header):
    other = build(decision("", end("a")), **header)
    clips.paste(other, clips.copy(loops.heating(), ["root"]), "a", home=False)
    assert solve(other).value == approx(solve(loops.heating()).value)
    names = [*other.header.variables, *(each.variable for each in other.header.events.values())]
    assert len(set(names)) == len(names)


def test_a_distribution_brings_the_variables_of_its_parameters():
    known = {"mean": 7, "price": Variable(0, distribution="normal(mean, 1)")}
    source, other = build(decision("", end("sell", "price")), variables=known), Model()
    clips.paste(other, clips.copy(source, ["root"]), None, home=False)
    assert solve(other).value == approx(7)
