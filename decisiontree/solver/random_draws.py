"""Random draws of the variables that have distributions."""

import numpy as np

from ..common import limits
from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import Progress
from ..common.text import tr
from ..distributions.copula import square_root
from ..distributions.families import quantiles
from .batches import Batch
from .solution import Solution
from .turning import of_variables

FEWEST_DRAWS = 200


_MOST_TRIES = 50_000_000  # draws, of which those that fit the observations are kept


def random_draws(
    solution: Solution, names: list[str], count: int, rng: np.random.Generator, progress: Progress
) -> dict[str, Floats]:
    """`count` draws of each named variable, from its posterior given what was observed.

    This is rejection sampling: a draw from the prior is kept with a chance of its likelihood ÷ the
    greatest likelihood, as found on the solution's fixed draws. Invalid draws are dropped. Raises
    DecisionTreeError if `count` is out of range, or too few draws are kept.
    """
    most = min(limits.DRAWS, 20 * limits.DRAWS // len(names))
    if not FEWEST_DRAWS <= count <= most:
        raise DecisionTreeError(
            tr("The draws must number from {low:,} to {high:,}.", low=FEWEST_DRAWS, high=most)
        )
    distributions, copula = solution.at_means.distributions, solution.at_means.copula.among(names)
    frozen = {name: distributions[name].frozen() for name in sorted(names)}

    def fresh(size: int) -> dict[str, Floats]:
        from scipy.special import ndtr

        values = {name: each.rvs(size, random_state=rng) for name, each in frozen.items()}
        if tied := copula.names:
            scores = square_root(copula.matrix(tied)) @ rng.standard_normal((len(tied), size))
            for name, row in zip(tied, scores, strict=True):
                values[name] = quantiles(distributions[name], ndtr(row))
        return values

    mixture = solution.arrays.mixture
    if not mixture or not (
        mixture.batch.invalid.any() or mixture.tells_of(list(solution.observed))
    ):
        return fresh(count)
    peak, size = (
        mixture.batch.log_chance_of_observed().max(),
        min(solution.arrays.batcher.width, 50_000),
    )
    kept, found = [], 0
    for _ in range(0, _MOST_TRIES, size):
        progress(found / count)
        values = fresh(size)
        batch = Batch(solution.arrays.batcher, of_variables(values), size)
        batch.check_totals(solution.arrays.strategy.attitude.domain)
        fits = (rng.random(size) < np.exp(batch.log_chance_of_observed() - peak)) & ~batch.invalid
        kept.append({name: x[fits] for name, x in values.items()})
        if (found := found + fits.sum()) >= count:
            return {name: np.concatenate([each[name] for each in kept])[:count] for name in frozen}
    raise DecisionTreeError(tr("Too few draws fit what was observed. Ask for fewer."))
