"""What the best plan pays in each period along its paths, for percentiles and running totals.

A running total depends on the whole path, so situations cannot merge. While the plan's paths are
few they are all followed. Past that, a seeded sample of them is drawn through the situations.
"""

from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats, Ints
from ...common.progress import still_working
from ..branch_figures import BranchFigures
from ..situations.block import SegmentBlock
from ..situations.graph import NOWHERE
from ..situations.values import Values
from ..solution import Solution
from ..totals import leaves_from, situations_at
from ..visits import chances_in_block, counted
from .payments import DATE_DECIMALS, Payments, payments

PATHS = 20_000


class FlowPaths(NamedTuple):
    flows: Floats  # paths × periods
    chances: Floats
    sampled: bool
    drawn: bool  # they stand for a distribution, whose extremes they miss


class _TooManyPathsError(Exception):
    pass


class _Stretch(NamedTuple):
    """A part of the way: the written-out tree, or one block of situations."""

    figures: BranchFigures
    leaves: Ints
    chances: Floats  # leaves × columns, each of which adds up to 1
    payments: list[Payments]


def period_of(times: Floats, ends: Floats) -> Ints:
    """A period takes in its own end. The last also takes in all that is later."""
    return ends[:-1].searchsorted(times.round(DATE_DECIMALS))


def flow_paths(solution: Solution, top: int, ends: Floats) -> FlowPaths:
    """Once `top` is reached, by the periods that have these `ends`. It must be `dated`."""
    try:
        return _Paths(solution, ends, None).from_the_top(top)
    except _TooManyPathsError:
        return _Paths(solution, ends, np.random.default_rng(0)).from_the_top(top)


class _Paths:
    """A path is a row of `_flows`. With `rng` it takes one way at a fork, and else it splits."""

    def __init__(self, solution: Solution, ends: Floats, rng: np.random.Generator | None) -> None:
        self._solution, self._ends, self._rng = solution, ends, rng
        self._flows, self._chances = np.zeros((PATHS, len(ends))), np.zeros(PATHS)
        self._count = 0

    def from_the_top(self, top: int) -> FlowPaths:
        arrays = self._solution.arrays
        mixture, (leaves, chances) = arrays.all_draws, leaves_from(arrays, top)
        joint = chances[:, None] * (mixture.weights[leaves] if mixture else 1)
        of_draws = joint.sum(axis=0)
        if self._rng:
            draws = self._rng.choice(len(of_draws), PATHS, p=of_draws / of_draws.sum())
        else:
            draws = np.flatnonzero(of_draws)
        paths = self._new(len(draws))
        self._chances[paths] = 1 / PATHS if self._rng else of_draws[draws]
        figures = mixture.batch.figures if mixture else arrays.inputs.figures
        stretch = self._stretch(figures, None, leaves, joint / np.where(of_draws, of_draws, 1))
        paths, which, leaf = self._through(stretch, paths, draws)
        if rest := mixture.continuation if mixture else arrays.strategy.continuation:
            self._follow(rest.values, paths, situations_at(rest, leaves)[leaf], draws[which])
        used = slice(self._count)
        return FlowPaths(self._flows[used], self._chances[used], bool(self._rng), bool(mixture))

    def _new(self, count: int) -> Ints:
        self._count += count
        if self._count > PATHS:
            raise _TooManyPathsError
        return np.arange(self._count - count, self._count)

    def _stretch(
        self, figures: BranchFigures, block: SegmentBlock | None, leaves: Ints, chances: Floats
    ) -> _Stretch:
        reached = np.zeros(len(figures.tree), dtype=bool)
        reached[leaves] = chances.any(axis=1)
        wanted = figures.tree.flat.shape.holding(reached) & counted(self._solution, block)
        return _Stretch(figures, leaves, chances, list(payments(figures, wanted)))

    def _of_block(self, values: Values, number: int) -> _Stretch:
        block = values.graph.blocks[number]
        shape, width = block.tree.flat.shape, block.setting.width
        leaves = np.flatnonzero(shape.leaves)
        chances = chances_in_block(values, number)[leaves]
        chances = np.broadcast_to(chances, (len(leaves), block.situations.size * width))
        return self._stretch(block.figures, block, leaves, chances)

    def _follow(self, values: Values, paths: Ints, situations: Ints, draws: Ints) -> None:
        """From these situations of a graph to the ends."""
        graph, width, stretches = values.graph, values.graph.setting.width, dict[int, _Stretch]()
        for wave in graph.waves:
            here = (situations >= wave.first) & (situations < wave.first + wave.size)
            if not here.any():
                continue
            still_working()
            if wave.block not in stretches:
                stretches[wave.block] = self._of_block(values, wave.block)
            stretch, own = stretches[wave.block], situations[here] - wave.first
            columns = (wave.column + own) * width + draws[here]
            onward, which, leaf = self._through(stretch, paths[here], columns)
            targets = np.full((len(stretch.leaves), wave.size), NOWHERE)
            targets[wave.segment.exit_leaves] = wave.targets
            paths, draws = np.r_[paths[~here], onward], np.r_[draws[~here], draws[here][which]]
            situations = np.r_[situations[~here], targets[leaf, own[which]]]
        for cascade in graph.cascades:
            own = situations - cascade.first
            entering = own[(own >= 0) & (situations < cascade.numbers.stop)]
            for some, piece in cascade.pieces(entering):
                here = (own >= some.start) & (own < some.stop)
                self._follow(Values(piece), paths[here], own[here] - some.start, draws[here])

    def _through(self, stretch: _Stretch, paths: Ints, columns: Ints) -> tuple[Ints, Ints, Ints]:
        """The paths at its leaves: their rows, which given one each comes from, and its leaf."""
        paths, which, leaf = self._forked(stretch.chances, paths, columns)
        order = leaf.argsort(kind="stable")
        places, figures = stretch.leaves[leaf[order]], stretch.figures
        shape = figures.shape or (1,)
        for place, times, amounts in stretch.payments:
            below = order[slice(*places.searchsorted([place, figures.tree.subtree(place).stop]))]
            at = np.unravel_index(columns[which[below]], shape)
            times, amounts, taken = (
                np.moveaxis(np.broadcast_to(each, (len(times), *shape)), 0, -1)[at].T
                for each in (times, amounts, figures.taken_at(place))
            )
            cells = paths[below] * len(self._ends) + period_of(times, self._ends)
            np.add.at(self._flows.ravel(), cells.ravel(), np.where(taken, amounts, 0).ravel())
        return paths, which, leaf

    def _forked(self, chances: Floats, paths: Ints, columns: Ints) -> tuple[Ints, Ints, Ints]:
        distinct, column_of = np.unique(columns, return_inverse=True)
        odds = chances[:, distinct].T
        if self._rng:
            # The columns' chances, end to end, run from 0 to 1, from 1 to 2, and so on.
            rows, leaves = np.nonzero(odds)
            picks = (
                odds[rows, leaves].cumsum().searchsorted(column_of + self._rng.random(len(paths)))
            )
            first, last = rows.searchsorted(column_of), rows.searchsorted(column_of, "right") - 1
            return paths, np.arange(len(paths)), leaves[picks.clip(first, last)]
        added = self._new(int(np.count_nonzero(odds, axis=1)[column_of].sum()) - len(paths))
        which, leaf = np.nonzero((odds > 0)[column_of])
        paths, is_copy = paths[which], np.diff(which, prepend=-1) == 0
        self._flows[added] = self._flows[paths[is_copy]]
        weights = self._chances[paths] * odds[column_of[which], leaf]
        paths[is_copy] = added
        self._chances[paths] = weights
        return paths, which, leaf
