"""Roll a tree back, and play its plan, on each of many random draws of its variables."""

from collections.abc import Iterator

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from .batches import Batch, of_variables
from .pooling import Pool
from .rollback import roll_back
from .scenarios import why_invalid
from .solution import Solution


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
        return float(np.ptp(self._strategy.behind))

    def peeking(self, price: float) -> Floats:
        """The tree's worth in each draw, if every decision could see the draw."""
        found = [
            roll_back(self._schedule, batch.payoffs, batch.probabilities, self.attitude)[0] - price
            for _, batch in self._batches(price=price)
        ]
        return np.concatenate(found)

    def pool(self, order: Ints, groups: Ints, price: float = 0) -> Pool:
        """Pool the draws numbered in `order`. `groups` gives the group of each, ascending."""
        pool = Pool(self._schedule, self.attitude, groups[-1] + 1)
        for part, batch in self._batches(order, price):
            pool.add(batch, groups[part])
        return pool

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
            ahead = roll_back(planned, batch.payoffs, batch.probabilities, self.attitude)
            gains[:, part] = [ahead[path[0]] + batch.payoffs[path].sum(axis=0) for path in paths]
            reach[part] = np.nan_to_num(batch.probabilities[by_chance]).prod(axis=0)
            results[part] = _play(solution, batch, kept, rng)
        return gains, reach, results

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
            for first in np.flatnonzero(batch.invalid)[:1].tolist():
                why = why_invalid(self.solution, {d: float(x[first]) for d, x in some.items()})
                raise DecisionTreeError(
                    tr("A draw made the model invalid, so there is no result. {why}", why=why)
                )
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
