import numpy as np
from pytest import approx

from decisiontree.continuous.actions import compare_actions
from decisiontree.model.studies import (
    ActionsStudy,
    LossAction,
)

from .problems import SCOPE, Problem, seeded


@seeded(2)
def test_each_action_has_the_mean_of_its_loss(likelihood, seed):
    problem = Problem(likelihood, seed)
    c = float(problem.mean(lambda x: x))
    losses = {
        f"if(x > {c} * 1.07, 5, 1)": lambda x: np.where(x > c * 1.07, 5, 1),
        f"max(0, {c} - x)": lambda x: np.maximum(0, c - x),
        f"{c} < x < {c + 1e-5}": lambda x: (c < x) & (x < c + 1e-5),
    }
    actions = [LossAction("", text) for text in losses]
    found = compare_actions(ActionsStudy(quantity=problem.quantity, actions=actions), SCOPE)
    risks = [problem.mean(loss, c, c * 1.07, c + 1e-5) for loss in losses.values()]
    assert found.risks == approx(risks)
    assert found.best == [np.argmin(risks)]
