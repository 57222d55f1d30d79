import pytest

from decisiontree import EditError, Event, Sample, Variable, solve
from decisiontree.editing import variables

from ..building import build, chance, end, gamble
from . import loops


def model_in(x):
    top = chance("", end("a", f"2 *{x}", probability=f"{x}%", set={x: f"{x}+1"}), end("b"))
    model = build(top)
    model.configure(
        variables={x: Variable(1), "y": Variable(x, f"{x}-1", f"{x}+1", f"normal({x}, 1)")},
        events={
            "table": Event(["u", "v"], [], [[f"{x}/2", "#"]]),
            "count": Event(sample=Sample("hypergeometric", x, [x], x, None, x, x)),
        },
    )
    return model


def test_a_new_name_reaches_every_formula():
    model, expected = model_in("x"), model_in("unit_price")
    variables.rename(model, "x", "unit price")
    assert (model.nodes(), model.header) == (expected.nodes(), expected.header)


@pytest.mark.parametrize("name", ["y", "2x", ""])
def test_a_name_that_is_taken_or_unusable_is_refused(name):
    with pytest.raises(EditError):
        variables.rename(model_in("x"), "x", name)


def test_a_distribution_gives_its_mean_only_to_a_variable_with_no_value():
    model = model_in("x")
    for name in ("x", "z"):
        variables.give_distribution(model, name, "uniform(2, 8)")
    assert [model.header.variables[name].value for name in ("x", "z")] == [1, 5]


def test_a_new_name_reaches_every_entry_of_time_measures_and_values():
    model = loops.heating()
    for name in list(model.header.variables):
        variables.rename(model, name, name.upper())
    assert solve(model).value == solve(loops.heating()).value


def test_a_new_name_leaves_the_way_that_a_measure_counts():
    model = gamble(variables={"x": 1}, measures={"Jobs": {"better": "more"}})
    variables.rename(model, "x", "y")
    assert model.header.measures["Jobs"].better == "more"
