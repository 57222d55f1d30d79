"""Several quantities, estimated together under the loss (d − θ)ᵀQ(d − θ)."""

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import Distribution
from ..formula.scope import Scope
from ..model.base import Entry
from ..model.studies import Joint, Prior, Quantity, Summary, VectorStudy
from .belief import Belief, revise
from .pairs import Normal
from .priors import is_proper
from .reading import QUANTITIES, about, error_in, is_blank, number, positive, whole
from .summaries import required_mean, sd_of


@dataclass(frozen=True)
class VectorEstimate:
    """The estimate is the posterior mean, and its risk is the trace of Q times the covariance."""

    joint: Joint
    names: list[str]
    beliefs: list[Belief]  # each posterior takes in all the data
    matrix: Floats
    values: list[float]
    covariance: Floats

    @property
    def risks(self) -> Floats:
        """Each quantity's term of that trace."""
        terms: Floats = ((self.matrix + self.matrix.T) / 2 * self.covariance).sum(axis=1)
        return terms


def quantity_names(quantities: list[Quantity]) -> list[str]:
    return [each.name.strip() or f"θ{n}" for n, each in enumerate(quantities, 1)]


def estimate_vector(study: VectorStudy, scope: Scope) -> VectorEstimate:
    names = quantity_names(study.quantities)
    if not 1 <= (count := len(names)) <= QUANTITIES:
        raise DecisionTreeError(tr("Give from 1 to {n} quantities.", n=QUANTITIES))
    if [len(row) for row in study.matrix] != [count] * count:
        raise DecisionTreeError(tr("The loss matrix needs {n} rows and {n} columns.", n=count))
    quantities = _as_shares(study, names, scope) if study.joint == "shares" else study.quantities
    beliefs = []
    for name, quantity in zip(names, quantities, strict=True):
        with about(name):
            beliefs.append(revise(quantity, scope))
            required_mean(beliefs[-1].posterior)
    matrix = _numbers(study.matrix, scope, tr("Loss matrix"))
    if not _is_positive_definite(matrix):
        raise DecisionTreeError(
            tr(
                "The loss matrix is not positive definite: some errors would cost nothing, or "
                "less. Make the diagonal larger, or the other entries smaller."
            )
        )
    covariance = np.diag([sd_of(belief.posterior) ** 2 for belief in beliefs])
    if study.joint == "correlated":
        _revise_together(names, beliefs, _correlations(study, scope), covariance)
    means = [required_mean(belief.posterior) for belief in beliefs]
    if study.joint == "shares":  # a Dirichlet's covariances are −mᵢ·mⱼ / (its total weight + 1)
        across = -np.outer(means, means) / (sum(beliefs[0].posterior.parameters) + 1)
        covariance = np.where(np.eye(count), covariance, across)
    return VectorEstimate(study.joint, names, beliefs, matrix, means, covariance)


def _numbers(rows: list[list[Entry]], scope: Scope, title: str) -> Floats:
    return np.array([[number(scope, cell, title) for cell in row] for row in rows])


def _is_positive_definite(matrix: Floats) -> bool:
    """It is scaled to a unit diagonal, so that the quantities' units do not matter."""
    scale = np.sqrt(abs(matrix.diagonal()))
    return bool(
        scale.all() and np.linalg.eigvalsh((matrix + matrix.T) / np.outer(scale, scale))[0] >= 1e-12
    )


def _as_shares(study: VectorStudy, names: list[str], scope: Scope) -> list[Quantity]:
    """Under a Dirichlet prior and multinomial counts, each share is a beta against all the rest."""
    if len(names) < 2 or len(study.shares) != len(names):
        raise DecisionTreeError(tr("Give two or more shares, each with a prior weight."))
    weights, counts = [], []
    for name, (weight, count) in zip(names, study.shares, strict=True):
        with about(name):
            weights.append(positive(scope, weight, tr("Prior weight")))
            counts.append(
                0 if is_blank(count) else whole(number(scope, count, tr("Count")), tr("Count"))
            )
    return [
        Quantity(
            "binomial",
            Prior("parameters", [weight, sum(weights[:n] + weights[n + 1 :])]),
            data=Summary(sum(counts), counts[n]),
        )
        for n, weight in enumerate(weights)
    ]


def _correlations(study: VectorStudy, scope: Scope) -> Floats:
    title, count = tr("Prior correlations"), len(study.quantities)
    if [len(row) for row in study.correlations] != [count] * count:
        raise error_in(title, tr("it needs {n} rows and {n} columns.", n=count))
    matrix = _numbers(study.correlations, scope, title)
    if (matrix.diagonal() != 1).any() or not np.allclose(matrix, matrix.T, 0, 1e-12):
        raise error_in(title, tr("it must be symmetric, with 1 on its diagonal."))
    if not _is_positive_definite(matrix):
        raise error_in(title, tr("they cannot all hold at once. Move them nearer to 0."))
    return matrix


def _revise_together(
    names: list[str], beliefs: list[Belief], correlations: Floats, covariance: Floats
) -> None:
    """Put the joint posterior of the correlated quantities into `beliefs` and `covariance`.

    Precision matrices add. Each quantity is measured in its prior standard deviations from its
    prior mean, so that the prior's covariance is the correlation matrix.
    """
    tied = np.flatnonzero((correlations != 0).sum(axis=1) > 1).tolist()
    gained, seen = np.zeros((2, len(tied)))
    for row, n in enumerate(tied):
        pair, prior, sample = beliefs[n].pair, beliefs[n].prior, beliefs[n].sample
        if not (isinstance(pair, Normal) and is_proper(prior)):
            cause = tr("only a mean with a proper normal prior can have a correlation.")
            raise error_in(names[n], cause)
        if sample:
            mean, sd = prior.parameters
            gained[row], seen[row] = (
                sample.size * (sd / pair.sd) ** 2,
                (sample.statistic - mean) / sd,
            )
    block = np.ix_(tied, tied)
    after = np.linalg.inv(np.linalg.inv(correlations[block]) + np.diag(gained))
    means, sds = np.array([beliefs[n].prior.parameters for n in tied]).reshape(-1, 2).T
    covariance[block] = after * np.outer(sds, sds)
    for n, mean in zip(tied, means + sds * (after @ (gained * seen)), strict=True):
        posterior = Distribution("normal", (float(mean), float(covariance[n, n]) ** 0.5))
        beliefs[n] = replace(beliefs[n], posterior=posterior)
