import pytest
from pytest import approx

from decisiontree import solve

from .trees import surveyed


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
