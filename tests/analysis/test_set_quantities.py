from pytest import approx

from decisiontree import solve
from decisiontree.analysis.set_quantities import set_quantities
from decisiontree.editing.quantities import adopt_values

from ..building import build, chance, decision, end, example


def test_the_capacity_model_keeps_every_figure():
    model = example("advice/capacity")
    before = solve(model)
    for found in set_quantities(before):
        adopt_values(model, *found)
    after, price = solve(model), model.header.events["price"]
    assert (price.outcomes, price.values) == (["Low", "Base", "High"], [740, 900, 1050])
    assert model.header.variables.keys().isdisjoint(model.header.events)
    places = range(len(before.tree))
    assert after.at_each(places).value == approx(before.at_each(places).value)
    assert (after["root"].information, set_quantities(after)) == (
        approx(before["root"].information),
        [],
    )


def toss(label="toss", **first):
    outcomes = end("a", "x", probability=0.5, set=first or {"x": 1})
    return chance(label, outcomes, end("b", "x", probability="#", set={"x": 3}))


def test_a_variable_that_counts_elsewhere_or_is_read_first_is_not_offered():
    def offered(*options):
        return set_quantities(solve(build(decision("", *options), {"x": 2})))

    assert offered(toss()) == [("toss", "x")]
    assert offered(toss(), end("stay", "x")) == []
    assert offered(toss(x="1 + y", y=0)) == []
