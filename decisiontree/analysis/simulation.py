"""Monte Carlo simulation: draw the variables at random, and play the best plan on each draw.

The plan is the solution's own, in which a decision knows only what its path has revealed. The EVPI
is how much better a plan does that sees the draw first.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, stage, unwatched
from ..common.text import tr
from ..solver.attitudes import NEUTRAL, Extreme
from ..solver.draws import draws_of
from ..solver.monte_carlo import MonteCarlo
from ..solver.pooling import Pool
from ..solver.prices import indifference
from ..solver.random_draws import FEWEST_DRAWS, random_draws
from ..solver.scenarios import Scenarios
from ..solver.solution import Solution
from ..solver.turning import of_variables
from .risk import RiskProfile, risk_profile
from .standard_errors import SimulatedFigure, from_folds, mean_of

_FOLDS = 40  # slices of the draws, whose scatter gives the standard errors
_BANDS, _BAND_FOLDS, _THINNEST = 24, 6, 30  # a band in a tail has at least so many draws
_MOST_WORK = 1_000_000_000  # branches × draws, of a tree that is too large to write out
_SLICES = 64
_DRAWS, _DRAWN_CELLS = 20_000, 20_000_000  # of a quick simulation
_MOST_VALUED = 15  # variables that a quick one values alone
_PARTIAL_CELLS = 30_000_000  # places × draws, for all the single variables together


@dataclass(frozen=True)
class Simulation:
    solution: Solution  # over the distributions, even where the model is solved on typed values
    draws: int
    mean: SimulatedFigure  # of the total, under the best strategy that cannot see the draw
    worth: SimulatedFigure  # its certainty equivalent; the mean, if neutral to risk
    evpi: SimulatedFigure
    each: dict[str, SimulatedFigure]  # the value of partial_evpi one variable alone
    results: RiskProfile
    options: list[int]  # of the first decision, or of the likeliest first one
    best: list[int]  # of those, by the tree's own figures
    option_means: list[SimulatedFigure]
    wins: list[SimulatedFigure]
    idle: list[str]  # why each of the other variables with a distribution has no effect

    @property
    def ranked(self) -> list[tuple[str, SimulatedFigure]]:
        """`each`, the most valuable variable first."""
        return sorted(self.each.items(), key=lambda item: -item[1].value)


def _with_distributions(solution: Solution) -> Solution:
    """A model that is solved on its typed values is still simulated on its distributions."""
    if solution.tree.header.typed_values:
        solution = Solution(solution.tree.with_header(typed_values=False), solution.observed)
    solution.require_sound()
    if isinstance(solution.attitude, Extreme):
        raise DecisionTreeError(tr("Simulation needs expected values, or a utility."))
    return solution


class _Simulator(MonteCarlo):
    """Estimates, with their standard errors, from the draws."""

    def worth_by_fold(
        self, gains: Floats, weights: Floats | None = None, folds: int = _FOLDS
    ) -> Floats:
        """The worth of gains, equally likely unless weighted: of all, and then of each fold."""
        both = np.array([gains, np.ones(len(gains)) if weights is None else weights])
        parts = [part for part in (both, *np.array_split(both, folds, axis=1)) if part[1].any()]
        return np.array([self.attitude.worth(x, w / w.sum())[0] for x, w in parts])

    def price_of_information(
        self, surplus: Callable[[float], Floats], free: Floats, most: float
    ) -> SimulatedFigure:
        """The price at which `surplus`, the gain from the information after paying, is 0.

        `surplus` gives the figure and its folds, `free` is its result at a price of 0, and `most`
        bounds the price. The surplus falls by about value ÷ price for each unit paid, so its
        standard error is divided by that slope to give the price's.
        """
        value, error = from_folds(free)
        if value <= 0 or self.attitude.shiftable:
            return SimulatedFigure(max(0.0, value), error)
        from scipy.optimize import brentq

        def left(price: float) -> float:
            return max(float((surplus(price) if price else free)[0]), -most)

        price = brentq(left, 0, most, rtol=1e-4, xtol=1e-9 * most)
        return SimulatedFigure(price, error * price / value)

    def partial_evpi(self, name: str, count: int, most: float) -> SimulatedFigure:
        """The value of knowing one variable alone (EVPPI), from about `count` draws.

        The draws are sorted into bands of the variable, and each band gets its own best plan.
        Choosing and scoring a plan on the same draws would overstate its worth. So each fold of a
        band is scored with the plan chosen on the others, as in cross-validation.
        """
        bands, shares = _bands(self.draws[name][: 8 * count], count)
        order = np.concatenate(bands)
        sizes = np.repeat([len(band) // _BAND_FOLDS for band in bands], _BAND_FOLDS)
        groups = np.repeat(np.arange(len(sizes)), sizes)
        columns = np.arange(len(sizes)).reshape(-1, _BAND_FOLDS)
        others = np.stack([np.delete(columns, fold, 1) for fold in range(_BAND_FOLDS)], axis=1)
        others = others.reshape(len(sizes), -1)

        def scored(plan: Floats, pool: Pool) -> Floats:
            gains = pool.following(plan)[columns.T].ravel()
            return self.worth_by_fold(gains, np.tile(shares, _BAND_FOLDS), _BAND_FOLDS)

        def surplus(price: float) -> Floats:
            pool = self.pool(order, groups, price) if price else free
            return scored(pool.regrouped(others).plan(), pool) - without

        free = self.pool(order, groups)
        without = scored(self.plan, free)
        return self.price_of_information(surplus, surplus(0), most)

    def by_fixing(self, name: str, most: float) -> SimulatedFigure:
        """`partial_evpi` of a tree too large to write out: solve it at each slice of the variable.

        The error is the change that half as many slices make.
        """
        fine, coarse = (self._at_slices(name, most, count) for count in (_SLICES, _SLICES // 2))
        return SimulatedFigure(fine, abs(fine - coarse))

    def _at_slices(self, name: str, most: float, count: int) -> float:
        solution, scenarios = self.solution, Scenarios(self.solution, learnt=name)
        slices = draws_of(solution.at_means, [name], count)
        values, weights = slices.values[name], slices.weights
        if solution.tells_of_draws(list(solution.observed)):  # only the random draws know of that
            bands = np.array_split(np.sort(self.draws[name]), count)
            values = np.array([band.mean() for band in bands])
            weights = np.array([len(band) for band in bands]) / len(self.draws[name])

        def surplus(prices: Floats) -> Floats:
            gains = scenarios.values(of_variables({name: values}), [0], self.progress, prices[0])[0]
            found: Floats = self.attitude.worth(gains, weights) - solution.at(0).gain
            return found

        if self.attitude.shiftable:
            return max(0.0, float(surplus(np.zeros(1))[0]))
        return float(
            indifference(lambda c: np.nan_to_num(surplus(c), nan=-most), np.array([most]))[0]
        )


def _bands(values: Floats, count: int) -> tuple[list[Ints], Floats]:
    """About `count` draws in bands of their values, and each band's chance.

    The bands halve in width towards each tail, where the best choice often changes.
    """
    even = min(_BANDS, count // (10 * _BAND_FOLDS))
    tail = len(values) // even >> np.arange(1, 30)
    tail = tail[tail >= _THINNEST]
    edges = np.unique(np.r_[np.arange(even + 1) * len(values) // even, tail, len(values) - tail])
    # Within a band, the draws' own order is random, so it gives a fair sample and fair folds.
    bands = [np.sort(band)[: count // even] for band in np.split(np.argsort(values), edges[1:-1])]
    whole_folds = [band[: len(band) - len(band) % _BAND_FOLDS] for band in bands]
    return whole_folds, np.diff(edges) / len(values)


def quick_simulation(solution: Solution, progress: Progress = unwatched) -> Simulation:
    """`simulate` with a fixed seed, and as many draws as take a few seconds at most."""
    count = sum(bool(each.distribution) for each in solution.tree.header.variables.values())
    draws = min(_DRAWS, max(FEWEST_DRAWS, _DRAWN_CELLS // solution.size))
    return simulate(solution, draws, 1, progress, each=count <= _MOST_VALUED)


def simulate(
    solution: Solution, draws: int, seed: int, progress: Progress = unwatched, *, each: bool = True
) -> Simulation:
    """Simulate the solution's plan on `draws` random draws. The same seed gives the same result.

    With `each`, every variable is also valued alone. Raises DecisionTreeError if the model has
    problems, or if no variable that matters has a distribution.
    """
    solution, rng = _with_distributions(solution), np.random.default_rng(abs(seed))
    idle = {name: solution.usage.no_effect(name) for name in solution.at_means.distributions}
    if not (names := [name for name, why in idle.items() if not why]):
        advice = tr("Give a variable a distribution, such as normal(100, 15).")
        raise DecisionTreeError("\n".join(idle.values()) or advice)
    if not solution.tree.is_whole:  # each draw takes a whole rollback
        draws = min(draws, max(FEWEST_DRAWS, _MOST_WORK // solution.size))
    run = _Simulator(solution, random_draws(solution, names, draws, rng, stage(progress, 0, 0.1)))
    tree, sign = solution.tree, solution.tree.header.sign
    run.progress = stage(progress, 0.1, 0.4)
    peeking = run.peeking(0)

    decision = solution.main_decision()
    options = [] if decision is None else solution.options(decision)
    run.progress = stage(progress, 0.5, 0.15)
    gains, reach, results = run.follow_plan(options, draws, rng)

    worth = run.worth_by_fold(gains[0])
    most = 2 * float(peeking.max() - gains[0].min()) + run.spread
    run.progress = stage(progress, 0.65, 0)
    evpi = run.price_of_information(
        lambda price: run.worth_by_fold(run.peeking(price)) - worth,
        run.worth_by_fold(peeking) - worth,
        most,
    )
    singles = dict.fromkeys(run.draws, evpi) if each else {}
    count = min(draws, max(3000, _PARTIAL_CELLS // (len(tree) * len(names))))
    for number, name in enumerate(run.draws if each and len(names) > 1 else ()):
        run.progress = stage(progress, 0.65 + 0.35 * number / len(names), 0.35 / len(names))
        value, error = (
            run.partial_evpi(name, count, most) if tree.is_whole else run.by_fixing(name, most)
        )
        # An estimate of 0 may have an error of 0, though narrower bands might change the plan. It
        # is given the error of the whole EVPI.
        singles[name] = SimulatedFigure(
            min(value, evpi.value), error if value else max(error, evpi.error)
        )

    def scored(row: Floats, weights: Floats | None = None) -> SimulatedFigure:
        if run.attitude is NEUTRAL:
            return mean_of(sign * row, weights)
        return from_folds(sign * run.worth_by_fold(row, weights))

    if not reach.any():  # no draw reaches the decision
        decision, options, gains = None, [], gains[:1]
    winning = gains[1:] >= gains[1:].max(axis=0, initial=-np.inf) - 1e-12 * abs(gains[1:])
    played = RiskProfile.of(sign * results, np.full(draws, 1 / draws), sign, abs(results))
    mean = mean_of(sign * (gains[0] if run.attitude is NEUTRAL else results))
    return Simulation(
        solution,
        draws,
        mean,
        scored(gains[0]),
        evpi,
        singles,
        replace(played, drawn=risk_profile(solution).drawn, exact_mean=mean.value),
        options,
        [] if decision is None else solution.best(decision),
        [scored(row, reach) for row in gains[1:]],
        [mean_of(row, reach) for row in winning / np.maximum(winning.sum(axis=0), 1)],
        list(filter(None, idle.values())),
    )
