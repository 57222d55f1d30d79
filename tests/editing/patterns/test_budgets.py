"""Projects within a budget, against trying every set of them."""

import itertools

import pytest
from pytest import approx

from decisiontree import Header, Model, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import variables
from decisiontree.editing.patterns.budgets import Project, add_budget

PROJECTS = [
    Project("A", 0.1, 2),
    Project("B", 5, 30, 0.4),
    Project("C & D", 4.2, 9),
    Project("E", 7, 22, 0.7),
    Project("F", 0.2, 9, 0.1),
]


def best(projects, budget):
    sets = (s for n in range(len(projects) + 1) for s in itertools.combinations(projects, n))
    return max(
        sum(p.pays * p.chance - p.cost for p in chosen)
        for chosen in sets
        if sum(p.cost for p in chosen) <= budget + 1e-9
    )


@pytest.mark.parametrize(("objective", "sign"), [("maximize", 1), ("minimize", -1)])
@pytest.mark.parametrize("budget", [0, 0.3, 9.3, 12.1, 99])
def test_the_best_set_is_funded(budget, objective, sign):
    add_budget(model := Model(header=Header(objective=objective)), None, budget, PROJECTS)
    assert sign * solve(model).value == approx(best(PROJECTS, budget))
    assert not Annotations(solve(model)).questions


def test_a_cost_is_typed_once():
    add_budget(model := Model(), None, 12, PROJECTS)
    variables.fix(model, "cost_of_E", 2)
    cheaper = [each._replace(cost=2) if each.name == "E" else each for each in PROJECTS]
    assert solve(model).value == approx(best(cheaper, 12))
