"""Roll a tree back, and play its plan, on each of many random draws of its variables."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..common.arrays import WORKING_CELLS, Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from .batches import Batch
from .pooling import Pool, at_ends
from .rollback import roll_back
from .scenarios import why_invalid
from .situations.setting import Query
from .solution import Solution
from .turning import of_variables


class MonteCarlo:
    """Amounts are gains. A `price` is paid before the tree starts."""

    def __init__(self, solution: Solution, draws: dict[str, Floats]) -> None:
        self.solution, self.draws, self.attitude = solution, draws, solution.attitude
        self._strategy = solution.arrays.strategy
        self._schedule = self._strategy.schedule
        self.progress: Progress = unwatched

    @property
    def plan(self) -> Floats:
        """The solution's best strategy, in the form that `Pool.following` takes."""
        return np.nan_to_num(self._strategy.weights)[:, None]

    @property
    def spread(self) -> float:
        """The greatest running total of any path, less the least."""
        least, most = self.solution.range_of_gains() or (0, 0)
        return float(np.ptp(np.r_[self._strategy.behind, least, most]))

    def peeking(self, price: float) -> Floats:
        """The tree's worth in each draw, if every decision could see the draw."""
        found = []
        for part, batch in self._batches(price=price):
            below = batch.continuation(self.attitude)
            beyond = below.beyond() if below else None
            self._require_valid(batch, part)
            ahead = roll_back(
                self._schedule, batch.payoffs, batch.probabilities, self.attitude, beyond=beyond
            )
            found.append(ahead[0] - price)
        return np.concatenate(found)

    def pool(self, order: Ints, groups: Ints, price: float = 0) -> Pool:
        """Pool the draws numbered in `order`. `groups` gives the group of each, ascending."""
        pool = Pool(self._schedule, self.attitude, groups[-1] + 1)
        for part, (totals, reach) in self._at_ends(order):
            pool.add(totals - price if price else totals, reach, groups[part])
        return pool

    def _at_ends(self, order: Ints) -> Iterator[tuple[slice, tuple[Floats, Floats]]]:
        """`at_ends` of the draws numbered in `order`, some at a time."""
        if (kept := self._all_at_ends) is None:
            for part, batch in self._batches(order):
                yield part, at_ends(self._schedule, batch)
        else:
            width = self.solution.arrays.batcher.width
            for start in range(0, len(order), width):
                self.progress(start / len(order))
                part = slice(start, start + width)
                totals, reach = kept.take(order[part], axis=-1)
                yield part, (totals, reach)

    @cached_property
    def _all_at_ends(self) -> Floats | None:
        """Every variable and price pools the same draws, so they are kept if there is room."""
        ends, count = int(self._schedule.leaves.sum()), len(next(iter(self.draws.values())))
        if ends * count > WORKING_CELLS:
            return None
        kept = np.empty((2, ends, count))
        for part, batch in self._batches():
            kept[0, :, part], kept[1, :, part] = at_ends(self._schedule, batch)
        return kept

    def follow_plan(
        self, options: list[int], draws: int, rng: np.random.Generator
    ) -> tuple[Floats, Floats, Floats]:
        """Score the solution's best strategy on each draw. Returns three arrays, by draw.

        The first has a row for the worth of the whole plan, then one for each of `options`. The
        second is the chance of reaching their decision, by which to weight those rows. The third is
        the total of one path, picked at random.
        """
        solution, tree, schedule = self.solution, self.solution.tree, self._schedule
        paths = [[place, *tree.above(place)] for place in (0, *options)]
        by_chance = [step for step in paths[-1][:-1] if schedule.is_chance[tree.parent(step)]]
        rejected = schedule.is_decision[schedule.parents] & (self._strategy.weights != 1)
        rejected[0] = False
        kept = np.flatnonzero(~schedule.within(rejected))  # what can really happen
        scored_too = np.isin(np.arange(len(tree)), options)  # each, as if it had been chosen
        needed = ~schedule.within(rejected & ~scored_too)
        planned = schedule.barring(rejected | ~needed)
        gains, reach, results = np.empty((len(paths), draws)), np.empty(draws), np.empty(draws)
        for part, batch in self._batches(only=needed):
            beyond = None if tree.is_whole else self._on_plan_below(part)
            ahead = roll_back(
                planned, batch.payoffs, batch.probabilities, self.attitude, beyond=beyond
            )
            gains[:, part] = [ahead[path[0]] + batch.payoffs[path].sum(axis=0) for path in paths]
            reach[part] = np.nan_to_num(batch.probabilities[by_chance]).prod(axis=0)
            results[part] = _play(solution, batch, kept, rng)
        if not tree.is_whole:  # a path picked at random has a total from the risk profile
            found = solution.totals_from(0)
            results = rng.choice(
                tree.header.sign * found.totals, draws, p=found.chances / found.chances.sum()
            )
        return gains, reach, results

    def _on_plan_below(self, part: slice) -> Floats:
        """What lies ahead of the stubs in each draw, if the decisions there cannot see it.

        The solution's own draws go first and settle the plan. The random ones have no weight.
        """
        arrays, values, prior = self.solution.arrays, {}, np.ones(1)
        if mixture := arrays.mixture:
            values, prior = mixture.draws.values, mixture.draws.weights
        means = self.solution.at_means.distributions
        both = {
            name: np.r_[values.get(name, np.full(len(prior), means[name].mean())), x[part]]
            for name, x in self.draws.items()
        }
        weights = np.r_[prior, np.zeros(part.stop - part.start)]
        batch = Batch(arrays.batcher, of_variables(both), len(weights))
        mean = batch.averaged(self.attitude, weights, learning=bool(mixture and mixture.learning))
        below = batch.continuation(self.attitude, mean)
        assert below
        return below.beyond([Query(on_plan=True, each_draw=True)])[:, len(prior) :]

    def _require_valid(self, batch: Batch, part: slice, order: Ints | slice = slice(None)) -> None:
        for first in np.flatnonzero(batch.invalid)[:1].tolist():
            values = of_variables({name: x[order][part] for name, x in self.draws.items()})
            why = why_invalid(self.solution, {dial: float(x[first]) for dial, x in values.items()})
            raise DecisionTreeError(
                tr("A draw made the model invalid, so there is no result. {why}", why=why)
            )

    def _batches(
        self, order: Ints | slice = slice(None), price: float = 0, only: Flags | None = None
    ) -> Iterator[tuple[slice, Batch]]:
        """The draws, a batch at a time. Each batch overwrites the arrays of the one before."""
        settings = of_variables({name: values[order] for name, values in self.draws.items()})
        batcher, count, room = (
            self.solution.arrays.batcher,
            len(next(iter(settings.values()))),
            None,
        )
        for start in range(0, count, batcher.width):
            self.progress(start / count)
            part = slice(start, min(count, start + batcher.width))
            some = {dial: values[part] for dial, values in settings.items()}
            batch = Batch(batcher, some, part.stop - start, only, room)
            if not self.attitude.shiftable:
                batch.check_totals(self.attitude.domain)
            self._require_valid(batch, part, order)
            batch.payoffs[0] -= price
            room = batch.room
            yield part, batch


def _play(solution: Solution, batch: Batch, kept: Ints, rng: np.random.Generator) -> Floats:
    """Let chance pick one path of the plan in each draw, and give its total."""
    tree, count = solution.tree, batch.payoffs.shape[1]
    chances = np.broadcast_to(batch.probabilities, batch.payoffs.shape)
    on_plan, totals = set(kept.tolist()), np.zeros(count)
    waiting = [(0, np.arange(count))]
    while waiting:
        place, here = waiting.pop()
        totals[here] += batch.payoffs[place, here]
        if children := [child for child in tree.children(place) if child in on_plan]:
            edges = np.cumsum(chances[children[:-1]][:, here], axis=0)
            picks = (rng.random(len(here)) >= edges).sum(axis=0)
            waiting += [(children[pick], here[picks == pick]) for pick in np.unique(picks).tolist()]
    return totals
