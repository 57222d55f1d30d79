"""Draw the variables that have distributions, and solve the tree without seeing the draw.

A first pass pools the draws into one tree, whose rollback gives the best strategy that knows
only its own path. It also scores the strategy that peeks. A second pass scores the first strategy
on each draw, over just the places that it can reach.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import limits
from ..arrays import Flags, Floats, Ints
from ..continuous.families import read_call, split_call
from ..errors import DecisionTreeError
from ..formula.scope import names_behind
from ..progress import Progress, stage, unwatched
from ..text import tr
from .attitudes import NEUTRAL, Extreme
from .dials import Dial, variable_dial
from .pooling import Pool
from .risk import Profile
from .rollback import Schedule, roll_back
from .scenarios import Batch, Scenarios
from .solution import Solution

FEWEST_DRAWS = 200
_FOLDS = 40  # slices of the draws, whose scatter gives the standard errors
_BINS, _BIN_FOLDS = 24, 6
_PARTIAL_CELLS = 30_000_000  # places × draws, for all the single variables together


class Estimate(NamedTuple):
    value: float
    error: float  # its standard error


@dataclass(frozen=True)
class Simulation:
    draws: int
    mean: Estimate  # of the total, under the best strategy that cannot see the draw
    worth: Estimate  # its certainty equivalent; the mean, if neutral to risk
    evpi: Estimate
    each: dict[str, Estimate]  # the value of resolving one variable alone
    results: Profile
    options: list[int]  # of the first decision
    chosen: int
    option_means: list[Estimate]
    wins: list[Estimate]


def _draw(solution: Solution, count: int, rng: np.random.Generator) -> dict[Dial, Floats]:
    variables = solution.tree.header.variables
    uncertain = {
        name: each.distribution for name, each in sorted(variables.items()) if each.distribution
    }
    if not uncertain:
        raise DecisionTreeError(tr("Give a variable a distribution, such as normal(100, 15)."))
    if not FEWEST_DRAWS <= count <= limits.DRAWS or count * len(uncertain) > 20 * limits.DRAWS:
        most = min(limits.DRAWS, 20 * limits.DRAWS // len(uncertain))
        raise DecisionTreeError(
            tr("The draws must number from {low:,} to {high:,}.", low=FEWEST_DRAWS, high=most)
        )
    draws = {}
    for name, text in uncertain.items():
        for other in sorted(
            names_behind(split_call(text)[1], variables) & uncertain.keys() - {name}
        ):
            raise DecisionTreeError(
                tr(
                    "The distribution of “{name}” uses “{other}”, which is drawn too. "
                    "Join them in a formula.",
                    name=name,
                    other=other,
                )
            )
        frozen = read_call(text, solution.inputs.scope).frozen()
        draws[variable_dial(solution, name)] = frozen.rvs(count, random_state=rng)
    return draws


class _Run:
    def __init__(self, solution: Solution, draws: dict[Dial, Floats]) -> None:
        self.draws, self.count = draws, len(next(iter(draws.values())))
        self.scenarios = Scenarios(solution, list(draws))
        self.schedule, self.attitude = solution.strategy.schedule, solution.strategy.attitude
        self.progress: Progress = unwatched
        if isinstance(self.attitude, Extreme) or self.scenarios.attitude_moves:
            raise DecisionTreeError(
                tr("Simulation needs expected values, or a utility that is not drawn.")
            )

    def batches(
        self, order: Ints | slice = slice(None), price: float = 0, only: Flags | None = None
    ) -> Iterator[tuple[slice, Batch]]:
        settings = {dial: values[order] for dial, values in self.draws.items()}
        for part, batch in self.scenarios.batches(settings, self.progress, only):
            if batch.invalid.any():
                first = int(batch.invalid.argmax())
                why = self.scenarios.why_invalid(
                    {d: float(v[part][first]) for d, v in settings.items()}
                )
                raise DecisionTreeError(
                    tr(
                        "{bad:,} of {n:,} draws made the model invalid, so there is no result. "
                        "{why}",
                        bad=batch.invalid.sum(),
                        n=len(batch.invalid),
                        why=why,
                    )
                )
            batch.payoffs[0] -= price
            yield part, batch

    def pool(self, order: Ints, groups: Ints, price: float = 0) -> Pool:
        pool = Pool(self.schedule, self.attitude, groups[-1] + 1)
        for part, batch in self.batches(order, price):
            pool.add(batch, groups[part])
        return pool

    def ahead(self, batch: Batch, schedule: Schedule | None = None) -> Floats:
        return roll_back(
            schedule or self.schedule, batch.payoffs, batch.probabilities, self.attitude
        )

    def folded(self, gains: Floats, folds: int = _FOLDS) -> Floats:
        """The worth of equally likely gains: of all, and then of each fold."""
        parts = [gains, *np.array_split(gains, folds)]
        return np.array(
            [self.attitude.worth(p[:, None], np.full((len(p), 1), 1 / len(p)))[0, 0] for p in parts]
        )

    def priced(self, surplus: Callable[[float], Floats], free: Floats, most: float) -> Estimate:
        """`surplus` gives a figure and its folds at a price; `free` is that at no price."""
        value, error = _estimate(free)
        if value <= 0 or self.attitude.shiftable:
            return Estimate(max(0.0, value), error)
        from scipy.optimize import brentq

        price = brentq(lambda c: max(surplus(c)[0], -most), 0, most, rtol=1e-4, xtol=1e-9 * most)
        return Estimate(price, error * price / value)

    def peeking(self, price: float) -> Floats:
        batches = self.batches(price=price)
        return np.concatenate([self.ahead(batch)[0] - price for _, batch in batches])

    def resolving(self, dial: Dial, blind: Floats, count: int, most: float) -> Estimate:
        """Choose a strategy for each bin of the variable on some draws, and score it on others."""
        bins = min(_BINS, count // (10 * _BIN_FOLDS))
        size = count // (bins * _BIN_FOLDS)
        # Within a bin, the draws' own order is random, so it cuts fair folds.
        order = np.sort(
            np.argsort(self.draws[dial][: size * bins * _BIN_FOLDS]).reshape(bins, -1)
        ).ravel()
        groups = np.arange(len(order)) // size
        columns = np.arange(bins * _BIN_FOLDS).reshape(bins, _BIN_FOLDS)

        def scored(plan: Floats, pool: Pool) -> Floats:
            gains = pool.following(plan)
            return self.folded(gains.reshape(bins, _BIN_FOLDS).T.ravel(), _BIN_FOLDS)

        def surplus(price: float) -> Floats:
            pool = self.pool(order, groups, price) if price else free
            others = [np.delete(row, fold) for row in columns for fold in range(_BIN_FOLDS)]
            return scored(pool.regrouped(others).plan(), pool) - without

        free = self.pool(order, groups)
        without = scored(blind, free)
        return self.priced(surplus, surplus(0), most)


def _estimate(folded: Floats) -> Estimate:
    return Estimate(float(folded[0]), float(folded[1:].std(ddof=1) / np.sqrt(len(folded) - 1)))


def _mean(values: Floats) -> Estimate:
    return Estimate(float(values.mean()) + 0.0, float(values.std(ddof=1) / np.sqrt(len(values))))


def simulate(
    solution: Solution, draws: int, seed: int, progress: Progress = unwatched, *, each: bool = True
) -> Simulation:
    """The same seed gives the same result. Without `each`, single variables are not valued."""
    rng = np.random.default_rng(abs(seed))
    run = _Run(solution, _draw(solution, draws, rng))
    tree, schedule, sign = solution.tree, run.schedule, solution.strategy.sign
    pool, peeking, one_group = (
        Pool(schedule, run.attitude, 1),
        np.empty(draws),
        np.zeros(draws, int),
    )
    run.progress = stage(progress, 0, 0.5)
    for part, batch in run.batches():
        peeking[part] = run.ahead(batch)[0]
        pool.add(batch, one_group[part])
    blind = pool.plan()

    options = solution.options(solution.first_decision()) if solution.reached_decisions else []
    paths = [[place, *tree.above(place)] for place in (0, *options)]
    rejected = schedule.choosing[schedule.parents] & (blind[:, 0] == 0)
    rejected[0] = False
    kept = np.flatnonzero(~schedule.within(rejected))  # what can really happen
    scored_too = np.isin(np.arange(len(tree)), options)  # each, as if it had been chosen
    needed = ~schedule.within(rejected & ~scored_too)
    planned = schedule.barring(rejected | ~needed)
    gains, results = np.empty((len(paths), draws)), np.empty(draws)
    run.progress = stage(progress, 0.5, 0.15)
    for part, batch in run.batches(only=needed):
        ahead = run.ahead(batch, planned)
        gains[:, part] = [ahead[path[0]] + batch.payoffs[path].sum(axis=0) for path in paths]
        results[part] = _play(solution, batch, kept, rng)

    worth = run.folded(gains[0])
    most = 2 * float(peeking.max() - gains[0].min()) + float(np.ptp(solution.strategy.behind))
    run.progress = stage(progress, 0.65, 0)
    evpi = run.priced(
        lambda price: run.folded(run.peeking(price)) - worth, run.folded(peeking) - worth, most
    )
    singles = dict.fromkeys((dial.key for dial in run.draws), evpi) if each else {}
    count = min(draws, max(3000, _PARTIAL_CELLS // (len(tree) * len(run.draws))))
    for number, dial in enumerate(run.draws if each and len(run.draws) > 1 else ()):
        run.progress = stage(progress, 0.65 + 0.35 * number / len(run.draws), 0.35 / len(run.draws))
        value, error = run.resolving(dial, blind, count, most)
        singles[dial.key] = Estimate(min(value, evpi.value), error)

    def scored(row: Floats) -> Estimate:
        return _mean(sign * row) if run.attitude is NEUTRAL else _estimate(sign * run.folded(row))

    winning = gains[1:] >= gains[1:].max(axis=0, initial=-np.inf) - 1e-12 * abs(gains[1:])
    mean = _mean(sign * (gains[0] if run.attitude is NEUTRAL else results))
    return Simulation(
        draws,
        mean,
        scored(gains[0]),
        evpi,
        singles,
        Profile.of(sign * results, np.full(draws, 1 / draws), sign, abs(results)),
        options,
        int(blind[options, 0].argmax()) if options else 0,
        [scored(row) for row in gains[1:]],
        [_mean(row) for row in winning / np.maximum(winning.sum(axis=0), 1)],
    )


def _play(solution: Solution, batch: Batch, kept: Ints, rng: np.random.Generator) -> Floats:
    """Let chance pick one path of the plan in each draw, and give its total."""
    tree, count = solution.tree, batch.payoffs.shape[1]
    chances = np.broadcast_to(batch.probabilities, batch.payoffs.shape)
    on_plan, totals = set(kept.tolist()), np.zeros(count)
    waiting = [(0, np.arange(count))]
    while waiting:
        place, here = waiting.pop()
        totals[here] += batch.payoffs[place, here]
        if children := [child for child in tree.children[place] if child in on_plan]:
            edges = np.cumsum(chances[children[:-1]][:, here], axis=0)
            picks = (rng.random(len(here)) >= edges).sum(axis=0)
            waiting += [(children[pick], here[picks == pick]) for pick in np.unique(picks).tolist()]
    return totals
