"""Several independent quantities, estimated together under the loss (d − θ)ᵀQ(d − θ)."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.scope import Scope
from ..model.studies import Quantity, VectorStudy
from .belief import Belief, revise
from .reading import QUANTITIES, about, number
from .summaries import required_mean, sd_of


@dataclass(frozen=True)
class VectorEstimate:
    names: list[str]
    beliefs: list[Belief]
    matrix: Floats
    values: list[float]
    variances: Floats

    @property
    def risks(self) -> Floats:
        """The terms of the trace of Q times the covariance, which is diagonal."""
        return self.matrix.diagonal() * self.variances


def quantity_names(quantities: list[Quantity]) -> list[str]:
    return [each.name.strip() or f"θ{n}" for n, each in enumerate(quantities, 1)]


def estimate_vector(study: VectorStudy, scope: Scope) -> VectorEstimate:
    names, title = quantity_names(study.quantities), tr("Loss matrix")
    if not 1 <= (count := len(names)) <= QUANTITIES:
        raise DecisionTreeError(tr("Give from 1 to {n} quantities.", n=QUANTITIES))
    if [len(row) for row in study.matrix] != [count] * count:
        raise DecisionTreeError(tr("The loss matrix needs {n} rows and {n} columns.", n=count))
    beliefs, means = [], []
    for name, quantity in zip(names, study.quantities, strict=True):
        with about(name):
            beliefs.append(revise(quantity, scope))
            means.append(required_mean(beliefs[-1].posterior))
    matrix = np.array([[number(scope, cell, title) for cell in row] for row in study.matrix])
    # Scaled to a unit diagonal, so that the quantities' units do not matter.
    scale = np.sqrt(abs(matrix.diagonal()))
    if (
        not scale.all()
        or np.linalg.eigvalsh((matrix + matrix.T) / np.outer(scale, scale))[0] < 1e-12
    ):
        raise DecisionTreeError(
            tr(
                "The loss matrix is not positive definite: some errors would cost nothing, or "
                "less. Make the diagonal larger, or the other entries smaller."
            )
        )
    variances = np.array([sd_of(belief.posterior) ** 2 for belief in beliefs])
    return VectorEstimate(names, beliefs, matrix, means, variances)
