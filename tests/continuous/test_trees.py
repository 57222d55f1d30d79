import pytest
from msgspec.structs import replace
from pytest import approx

from decisiontree import Variable, solve
from decisiontree.continuous.trees import add_event, add_problem
from decisiontree.model.studies import (
    LinearAction,
    LinearStudy,
    PosteriorStudy,
    Prior,
    Quantity,
)

from ..building import gamble


def test_an_event_goes_before_a_tree_and_sets_its_variable():
    model = gamble()
    before = solve(model).value
    study = PosteriorStudy(quantity=Quantity("binomial", Prior("flat"), "Share (%)", data="1 1"))
    node_id = add_event(model, replace(study, slices=2), None, prior=True)
    event = model.header.events[model[node_id].event]
    assert (event.variable, event.values) == ("Share", [0.25, 0.75])
    assert solve(model).value == approx(before)


@pytest.mark.parametrize("objective", ["maximize", "minimize"])
def test_a_linear_tree_has_the_exact_value_and_nearly_the_exact_evpi(objective):
    quantity = Quantity("poisson", Prior("parameters", [6, 2]), name="k")
    actions = (LinearAction("Own", 100, "k - 2"), LinearAction("Rent", 40, 34))
    study = LinearStudy(quantity=quantity, actions=actions, slices=60)
    model = gamble()
    model.configure(objective=objective, variables={"k": Variable(12)})
    top = add_problem(model, study)
    solution = solve(model)
    assert solution.value == approx(142 if objective == "maximize" else 130)
    assert solution[top].information == {"k_2": approx(5.91957, rel=2e-3)}
