"""Several actions, each with a loss formula in θ."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.scope import Scope
from ..model.studies import ActionsStudy, LinearAction, LossAction
from .belief import revise
from .curves import ThetaFormula
from .reading import ACTIONS, about, require
from .target import Target


@dataclass(frozen=True)
class ActionRisks:
    target: Target
    names: list[str]
    losses: list[ThetaFormula]
    risks: list[float]

    @property
    def best(self) -> list[int]:
        """Risks that differ only by the error of integration tie."""
        lowest = min(self.risks)
        return [n for n, risk in enumerate(self.risks) if risk <= lowest + 1e-9 * abs(lowest)]


def action_names(actions: Sequence[LossAction | LinearAction]) -> list[str]:
    return [each.name.strip() or tr("Action {n}", n=n) for n, each in enumerate(actions, 1)]


@np.errstate(all="ignore")
def compare_actions(study: ActionsStudy, scope: Scope) -> ActionRisks:
    if not 2 <= len(study.actions) <= ACTIONS:
        raise DecisionTreeError(tr("Give from 2 to {n} actions.", n=ACTIONS))
    target, names = Target(revise(study.quantity, scope), "", scope), action_names(study.actions)
    losses, risks = [], []
    for name, action in zip(names, study.actions, strict=True):
        title = tr("Loss of “{action}”", action=name)
        require(action.loss, title)
        with about(title):
            losses.append(curve := ThetaFormula(action.loss, scope))
            curve.require_values(*target.support)
            risks.append(target.mean(curve, *curve.landmarks))
    return ActionRisks(target, names, losses, risks)
