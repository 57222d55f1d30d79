"""Two actions whose payoffs are straight lines in θ: the best one, and what a sample is worth."""

import math
from dataclasses import dataclass

import numpy as np

from ..analysis.net_gain import Costs, NetGain
from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..distributions.families import Distribution
from ..formula.scope import Scope
from ..model.studies import LinearStudy
from .actions import action_names
from .belief import Belief, revise
from .pairs import Binomial, Exponential, Normal, Poisson
from .priors import is_proper
from .reading import SAMPLE_SIZE, about, number, numbers
from .summaries import linear_loss_integral, loss_from_tails, mean_of, required_mean


@dataclass(frozen=True)
class ExpectedPayoffs:
    """Each action's payoff at the mean of θ, the best of them, and the EVPI."""

    mean: float
    payoffs: list[float]
    best: list[int]
    evpi: float


@dataclass(frozen=True)
class Lines:
    names: list[str]
    constants: Floats
    slopes: Floats
    sign: float  # −1 where payoffs are costs

    @property
    def steepness(self) -> float:
        return float(abs(self.slopes[0] - self.slopes[1]))

    @property
    def break_even(self) -> float | None:
        (a, c), (b, d) = self.constants, self.slopes
        return float((c - a) / (b - d)) + 0.0 if b != d else None

    def at(self, theta: float) -> Floats:
        return self.constants + self.slopes * theta

    def expected_payoffs(self, distribution: Distribution) -> ExpectedPayoffs:
        """Past the break-even value the other action gains |B₁ - B₂| a unit: hence the EVPI."""
        mean, cut = required_mean(distribution), self.break_even
        gains = self.sign * self.at(mean)
        noise = 1e-13 * (abs(self.constants) + abs(self.slopes * mean)).max()
        best = np.flatnonzero(gains >= gains.max() - noise).tolist()
        evpi = 0 if cut is None else self.steepness * float(linear_loss_integral(distribution, cut))
        return ExpectedPayoffs(
            mean, np.where(abs(gains) < noise, 0, self.at(mean)).tolist(), best, evpi
        )


@dataclass(frozen=True)
class LinearAnswer:
    belief: Belief
    lines: Lines
    prior: ExpectedPayoffs | None  # where the prior has a mean
    now: ExpectedPayoffs  # after the data, if there is any
    gain: NetGain | None  # of a further sample


def read_lines(study: LinearStudy, scope: Scope, sign: float) -> Lines:
    names, rows = action_names(study.actions), []
    for name, action in zip(names, study.actions, strict=True):
        with about(name):
            titles = [tr("Constant A"), tr("Slope B")]
            rows.append(numbers(scope, [action.constant, action.slope], titles))
    constants, slopes = np.array(rows).T
    return Lines(names, constants, slopes, sign)


@np.errstate(all="ignore")
def solve_linear(
    study: LinearStudy, scope: Scope, sign: float = 1, progress: Progress = unwatched
) -> LinearAnswer:
    """`sign` is the header's: −1 where payoffs are costs."""
    belief, lines = revise(study.quantity, scope), read_lines(study, scope, sign)
    now, gain = lines.expected_payoffs(belief.posterior), None
    has_mean = is_proper(belief.prior) and math.isfinite(mean_of(belief.prior))
    if sampling := study.sampling:
        costs = Costs(
            number(scope, sampling.fixed_cost, tr("Fixed cost")),
            number(scope, sampling.unit_cost, tr("Cost per observation")),
        )
        gain = _best_size(belief, lines, now.evpi, costs, progress)
    return LinearAnswer(
        belief, lines, lines.expected_payoffs(belief.prior) if has_mean else None, now, gain
    )


def _best_size(
    belief: Belief, lines: Lines, evpi: float, costs: Costs, progress: Progress
) -> NetGain:
    """Try every size, until even perfect information could not beat the best so far."""
    largest = 32
    while True:
        progress(largest / SAMPLE_SIZE)
        cut = lines.break_even
        evsi = np.zeros(largest + 1)
        if cut is not None and evpi:
            evsi[1:] = np.minimum(evpi, lines.steepness * evsi_by_sample_size(belief, cut, largest))
        gain = NetGain(np.arange(largest + 1), evsi, costs)
        needed = costs.largest_worthwhile(evpi - float(gain.engs.max()))
        if needed <= largest and min(SAMPLE_SIZE, 2 * gain.best) <= largest:  # and past the peak
            return gain
        if largest == SAMPLE_SIZE:
            raise DecisionTreeError(
                tr(
                    "Observations are so cheap that the best sample may be larger than {n:,}, "
                    "the most that is searched.",
                    n=SAMPLE_SIZE,
                )
            )
        largest = min(SAMPLE_SIZE, largest * 8, math.ceil(max(needed, 2 * gain.best)))


def evsi_by_sample_size(belief: Belief, cut: float, largest: int) -> Floats:
    """EVSI for sizes from 1, where the slopes differ by 1.

    It is the linear loss integral of the posterior mean, as seen before the sample is drawn
    (preposterior analysis). That mean is normal for a normal sample, with the prior's variance less
    the posterior's. For Poisson counts it is (a + x) / (b + n), where x is negative binomial.
    """
    from scipy import stats

    pair, (a, b) = belief.pair, belief.posterior.parameters
    n = np.arange(1.0, largest + 1)
    if isinstance(pair, Normal):
        spread = b * b / np.sqrt(b * b + pair.sd**2 / n)
        values = linear_loss_integral(Distribution("normal", (a, spread)), cut)  # type: ignore[arg-type]
    elif isinstance(pair, Poisson):
        count, p = np.floor(cut * (b + n) - a), b / (b + n)
        values = loss_from_tails(stats.nbinom(a, p), stats.nbinom(a + 1, p), count, a / b, cut)
    elif isinstance(pair, Exponential):  # λ ÷ (λ + Σt) is beta(α, n)
        values = loss_from_tails(
            stats.beta(a, n), stats.beta(a + 1, n), cut * b / (a + n), a / b, cut
        )
    elif isinstance(pair, Binomial):
        # The nth trial adds value only after the one count from which it can cross the cut.
        x = np.floor(cut * (a + b + n) - a)
        mean, down = (a + x) / (a + b + n - 1), (a + x) / (a + b + n)
        added = np.minimum(mean * (down + 1 / (a + b + n) - cut), (1 - mean) * (cut - down))
        reach = stats.betabinom.pmf(x, n - 1, a, b)
        values = np.cumsum(np.where(reach > 0, reach * np.maximum(0, added), 0))
    else:
        raise DecisionTreeError(tr("The value of a sample needs a normal, beta or gamma prior."))
    return np.asarray(values)
