"""Draw the variables that have distributions, and solve the tree without seeing the draw.

A first pass pools the draws into one tree, whose rollback gives the best strategy that knows
only its own path. A second pass scores that strategy, and the one that peeks, on each draw.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import limits
from ..continuous.families import read_call, split_call
from ..errors import DecisionTreeError
from ..formula.scope import names_behind
from ..progress import Progress, stage, unwatched
from ..text import tr
from .arrays import Floats, Ints
from .attitudes import NEUTRAL, Extreme
from .dials import Dial, variable_dial
from .risk import Profile
from .rollback import roll_back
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
        self.deciding = self.schedule.choosing[self.schedule.parents, None].copy()
        self.deciding[0] = True
        self.progress: Progress = unwatched
        if isinstance(self.attitude, Extreme) or self.scenarios.attitude_moves:
            raise DecisionTreeError(
                tr("Simulation needs expected values, or a utility that is not drawn.")
            )

    def batches(self, order: Ints, price: float = 0) -> Iterator[tuple[slice, Batch]]:
        settings = {dial: values[order] for dial, values in self.draws.items()}
        for part, batch in self.scenarios.batches(settings, self.progress):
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

    def pool(self, order: Ints, groups: Ints, price: float = 0) -> tuple[Floats, Floats]:
        """Ends × groups of draws: the worth of each end's total, and its summed chance."""
        leaves = self.schedule.leaves
        shape = (leaves.sum(), groups[-1] + 1)
        worth, mass = np.zeros(shape), np.zeros(shape)
        for part, batch in self.batches(order, price):
            totals = self.schedule.along_paths(np.add, batch.payoffs)[leaves]
            chances = np.fmax(batch.probabilities, 0)  # NaN, where a path cannot occur, is 0
            chances[self.deciding[:, 0]] = 1
            reach = np.broadcast_to(
                self.schedule.along_paths(np.multiply, chances)[leaves], totals.shape
            )
            own, starts = np.unique(groups[part], return_index=True)
            for group, start, stop in zip(own, starts, [*starts[1:], None], strict=True):
                new = self.merged(totals[:, start:stop], reach[:, start:stop])
                both = (
                    np.column_stack([old[:, group], part])
                    for old, part in zip((worth, mass), new, strict=True)
                )
                worth[:, group], mass[:, group] = self.merged(*both)
        return worth, mass

    def merged(self, worth: Floats, mass: Floats) -> tuple[Floats, Floats]:
        """Pool the columns of each row."""
        total = mass.sum(axis=1)
        divisor = np.where(total > 0, total, 1)
        if self.attitude is NEUTRAL:
            return np.einsum("ij,ij->i", worth, mass) / divisor, total
        return np.where(total > 0, self.attitude.worth(worth.T, mass.T / divisor)[0], 0), total

    def pooled_tree(self, worth: Floats, mass: Floats) -> tuple[Floats, Floats]:
        """Payoffs and branch probabilities, from those of the ends."""
        schedule = self.schedule
        payoffs, reach = (np.zeros((len(schedule.parents), len(worth.T))) for _ in range(2))
        payoffs[schedule.leaves], reach[schedule.leaves] = worth, mass
        # Summed up the tree, the ends' chances give each place's; a decision's options share it.
        reach += roll_back(schedule, reach, np.ones((len(reach), 1)))
        return payoffs, reach / np.maximum(reach[schedule.parents], 1e-300)

    def plan(self, worth: Floats, mass: Floats) -> Floats:
        """Places × groups: 1 on the option that each decision takes, and 0 on the others."""
        payoffs, chances = self.pooled_tree(worth, mass)
        gains = np.nan_to_num(
            payoffs + roll_back(self.schedule, payoffs, chances, self.attitude), nan=-np.inf
        )
        plan = np.zeros(gains.shape)
        for step in self.schedule.steps:
            if step.choosing:
                options = step.children.reshape(len(step.parents), -1)
                best = np.take_along_axis(options, gains[options].argmax(axis=1), axis=1)
                plan[best, np.arange(len(plan.T))] = 1
        return plan

    def follow(self, plan: Floats, payoffs: Floats, chances: Floats) -> Floats:
        weights = np.array(np.broadcast_to(chances, np.broadcast_shapes(plan.shape, chances.shape)))
        weights[self.deciding[:, 0]] = plan[self.deciding[:, 0]]
        return roll_back(self.schedule, payoffs, weights, self.attitude, choose=False)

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
        batches = self.batches(np.arange(self.count), price)
        return np.concatenate(
            [
                roll_back(self.schedule, b.payoffs, b.probabilities, self.attitude)[0] - price
                for _, b in batches
            ]
        )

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

        def scored(plan: Floats, pooled: tuple[Floats, Floats]) -> Floats:
            gains = self.follow(plan, *self.pooled_tree(*pooled))[0]
            return self.folded(gains.reshape(bins, _BIN_FOLDS).T.ravel(), _BIN_FOLDS)

        def surplus(price: float) -> Floats:
            worth, mass = self.pool(order, groups, price) if price else free
            others = [np.delete(row, fold) for row in columns for fold in range(_BIN_FOLDS)]
            taught = zip(
                *(self.merged(worth[:, some], mass[:, some]) for some in others), strict=True
            )
            return scored(self.plan(*map(np.column_stack, taught)), (worth, mass)) - without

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
    everything = np.arange(draws)
    run.progress = stage(progress, 0, 0.3)
    blind = run.plan(*run.pool(everything, np.zeros_like(everything)))

    options = solution.options(solution.first_decision()) if solution.reached_decisions else []
    paths = [[place, *tree.above(place)] for place in (0, *options)]
    on_plan = (
        schedule.along_paths(np.multiply, np.r_[1, np.where(run.deciding, blind, 1)[1:, 0]]) > 0
    )
    kept = np.flatnonzero(on_plan)  # only these places bear on what really happens
    gains, peeking, results = np.empty((len(paths), draws)), np.empty(draws), np.empty(draws)
    run.progress = stage(progress, 0.3, 0.45)
    for part, batch in run.batches(everything):
        ahead = run.follow(blind, batch.payoffs, batch.probabilities)
        gains[:, part] = [ahead[path[0]] + batch.payoffs[path].sum(axis=0) for path in paths]
        peeking[part] = roll_back(schedule, batch.payoffs, batch.probabilities, run.attitude)[0]
        results[part] = _play(solution, batch, kept, rng)

    worth = run.folded(gains[0])
    most = 2 * float(peeking.max() - gains[0].min()) + float(np.ptp(solution.strategy.behind))
    run.progress = stage(progress, 0.75, 0)
    evpi = run.priced(
        lambda price: run.folded(run.peeking(price)) - worth, run.folded(peeking) - worth, most
    )
    singles = dict.fromkeys((dial.key for dial in run.draws), evpi) if each else {}
    count = min(draws, max(3000, _PARTIAL_CELLS // (len(tree) * len(run.draws))))
    for number, dial in enumerate(run.draws if each and len(run.draws) > 1 else ()):
        run.progress = stage(progress, 0.75 + 0.25 * number / len(run.draws), 0.25 / len(run.draws))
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
