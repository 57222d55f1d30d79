"""Published answers for models whose paths are far too many to write out."""

import pytest
from pytest import approx

from decisiontree import Variable, solve
from decisiontree.analysis.knowing import Knowing

from ...building import example
from ...large_models import budget, option, projects, sequential, wells


def with_values(name, **values):
    model = example(f"large/{name}")
    model.configure(variables=model.header.variables | {k: Variable(v) for k, v in values.items()})
    return model


@pytest.mark.parametrize(("steps", "value", "within"), [(5, 4.49, 5e-3), (30, 4.263, 5e-4)])
def test_hull_s_american_put(steps, value, within):
    solution = solve(option(steps))
    assert (solution.value, solution["root"].best) == (approx(value, abs=within), ["n2"])


def test_a_thousand_steps_give_what_quantlib_does():
    assert solve(option(1000)).value == approx(4.2836, abs=5e-5)


def test_howard_s_toymaker():
    """In the long run he gains 2 a week."""
    assert solve(example("large/toymaker")).value == approx(12.222, abs=5e-4)
    assert solve(with_values("toymaker", weeks=500)).value == approx(1000 + 38 / 9)


def test_chancellor_s_cohort():
    model = example("large/cohort")
    one = solve(model).totals()
    model.update("n11", forced=True)
    two = solve(model).totals()
    assert (round(one["payoff"]), round(one["Life years"], 2)) == (44_663, 7.99)
    assert round((two["payoff"] - one["payoff"]) / (two["Life years"] - one["Life years"])) == 6276


def test_sampling_one_item_at_a_time():
    assert solve(sequential(300)).value == approx(86.99, abs=5e-3)


def test_ten_wells_in_any_order():
    solution = solve(wells(10))
    assert (solution.value, Knowing(solution, 0, ["Source"]).value()) == approx(
        (60.14178, 28.54092)
    )


def test_a_budget_over_thirty_projects_is_a_knapsack():
    best = [0] * 121
    for cost, chance, gain in projects(30):
        for left in range(120, cost - 1, -1):
            best[left] = max(best[left], best[left - cost] + chance * gain - cost)
    assert solve(budget(30)).value == approx(best[120])
