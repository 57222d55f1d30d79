"""The totals of the best plan over a graph of situations: a convolution, from the first wave on."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats, Ints
from ...common.progress import still_working
from .graph import NOWHERE, Cascade, Wave
from .values import Values

_NOISE = 1e-12
_MOST_CARRIED, _FEWEST_EACH = 100_000, 16  # totals of one wave; of one situation, when grouped
_MOST_LISTED, _GROUPS = 50_000, 10_000  # at the end; and how many stand for more than that


class Lots(NamedTuple):
    """Ways of getting somewhere. One that stands for several has their mean, least and greatest."""

    owners: Ints  # situation × draws + draw
    figures: Floats  # rows for the chance, the total, its size, the least and the greatest

    @staticmethod
    def of(owners: Ints, chances: Floats, totals: Floats, sizes: Floats) -> "Lots":
        return Lots(owners, np.array([chances, totals, sizes, totals, totals]))

    def only(self, chosen: Ints) -> "Lots":
        return Lots(self.owners.take(chosen), self.figures.take(chosen, 1))


def _together(lots: list[Lots]) -> Lots:
    if len(lots) == 1:
        return lots[0]
    return Lots(np.concatenate([e.owners for e in lots]), np.hstack([e.figures for e in lots]))


class Convolution:
    """Totals are of one `measure` in its own sign, or else gains.

    Grouping keeps the mean. The variance that it takes away is summed in `hidden_variance`: what
    lies ahead depends only on the situation, so that part adds to the variance at the end.
    """

    def __init__(self, measure: str | None) -> None:
        self._measure = measure
        self.hidden_variance = 0.0
        self._ended: list[Lots] = []

    def end(self, lots: Lots) -> None:
        self._ended.append(lots)
        if sum(len(each.owners) for each in self._ended) > 10 * _MOST_LISTED:
            self._ended = [self._in_groups(_together(self._ended))]

    def result(self) -> Floats:
        """The figures of the lots in which the plan ends."""
        lots = _together(self._ended)
        lots = self._merged(lots._replace(owners=np.zeros_like(lots.owners)))
        return (lots if len(lots.owners) <= _MOST_LISTED else self._in_groups(lots)).figures

    def follow(self, values: Values, lots: Lots, *, merging: bool = True) -> None:
        """From these lots, whose owners are situations of the graph, to the ends."""
        graph, draws = values.graph, values.graph.setting.width
        stops: list[Wave | Cascade] = [*graph.waves, *graph.cascades]
        stops.sort(key=lambda each: each.first)
        firsts = np.array([each.first * draws for each in stops])
        waiting: dict[int, list[Lots]] = defaultdict(list)

        def send(some: Lots) -> None:
            low, high = firsts.searchsorted([some.owners.min(), some.owners.max()], "right") - 1
            if low == high:
                waiting[low].append(some)
                return
            stop_of = firsts.searchsorted(some.owners, "right") - 1
            for stop in np.unique(stop_of).tolist():
                waiting[stop].append(some.only(np.flatnonzero(stop_of == stop)))

        send(lots)
        paths: dict[int, tuple[Floats, Floats, Floats]] = {}
        for number, stop in enumerate(stops):
            if not (arrived := waiting.pop(number, None)):
                continue
            still_working()
            here = self._fewer(_together(arrived)) if merging else _together(arrived)
            here = here._replace(owners=here.owners - stop.first * draws)
            if isinstance(stop, Wave):
                if stop.block not in paths:
                    paths[stop.block] = self._paths(values, stop.block)
                if len((onward := self._through(stop, paths[stop.block], here, draws)).owners):
                    send(onward)
                continue
            for some, piece in stop.pieces(here.owners // draws):
                inside = (here.owners >= some.start * draws) & (here.owners < some.stop * draws)
                self._through_piece(
                    Values(piece), here.only(np.flatnonzero(inside)), some.start * draws
                )

    def _through_piece(self, values: Values, lots: Lots, first: int) -> None:
        """A few at a time, as each lot becomes as many as there are paths."""
        graph = values.graph
        step = max(1, 10 * _MOST_LISTED * len(graph.entries) // graph.stored)
        for start in range(0, len(lots.owners), step):
            some = lots.only(np.arange(start, min(len(lots.owners), start + step)))
            self.follow(values, some._replace(owners=some.owners - first), merging=False)

    def _paths(self, values: Values, number: int) -> tuple[Floats, Floats, Floats]:
        """Leaves × columns of a block: each one's chance under the plan, its total and its size."""
        if (key := (number, self._measure)) not in values.paths:
            block = values.graph.blocks[number]
            shape, width = block.tree.flat.shape, block.setting.width
            amounts = (
                block.payoffs.copy() if self._measure is None else block.amounts(self._measure)
            )
            amounts[0] = 0
            weights = np.nan_to_num(values.with_plan(number, block.probabilities(), width))
            chances = np.broadcast_to(shape.along_paths(np.multiply, weights), amounts.shape)
            sizes = shape.along_paths(np.add, abs(amounts), in_place=True)[shape.leaves]
            totals = shape.along_paths(np.add, amounts, in_place=True)[shape.leaves]
            values.paths[key] = chances[shape.leaves], totals, sizes
        return values.paths[key]

    def _through(
        self, wave: Wave, paths: tuple[Floats, Floats, Floats], lots: Lots, draws: int
    ) -> Lots:
        """Ends those that end within the wave's segment, and gives the others."""
        chances, totals, sizes = paths
        columns = lots.owners + wave.column * draws
        leaves, which = np.nonzero(chances[:, columns] * lots.figures[0])
        at, figures = (leaves, columns[which]), lots.figures.take(which, 1)
        added = totals[at]
        figures[0] *= chances[at]
        figures[1] += added
        figures[2] += sizes[at]
        figures[3:] += added
        if not len(wave.targets):
            self.end(Lots(which, figures))
            return Lots(which[:0], figures[:, :0])
        targets = np.full((len(chances), wave.size), NOWHERE)
        targets[wave.segment.exit_leaves] = wave.targets
        situation, draw = np.divmod(lots.owners[which], draws)
        after = Lots(targets[leaves, situation] * draws + draw, figures)
        if not (ending := after.owners < 0).any():
            return after
        self.end(after.only(np.flatnonzero(ending)))
        return after.only(np.flatnonzero(~ending))

    def _fewer(self, lots: Lots) -> Lots:
        lots = self._merged(lots)
        if len(lots.owners) <= _MOST_CARRIED:
            return lots
        # Each situation's totals are cut into equal steps between its own extremes.
        starts = np.flatnonzero(np.diff(lots.owners, prepend=-1))
        counts, totals = np.diff(starts, append=len(lots.owners)), lots.figures[1]
        low, high = (
            np.repeat(totals[starts], counts),
            np.repeat(totals[starts + counts - 1], counts),
        )
        steps = max(_FEWEST_EACH, _MOST_CARRIED // (2 * len(starts)))
        groups = np.floor((totals - low) / np.maximum(high - low, 1e-300) * steps)
        return self._pooled(lots, (np.diff(groups) != 0) | (np.diff(lots.owners) != 0))

    def _merged(self, lots: Lots) -> Lots:
        """In order, with totals that differ only by rounding made one."""
        lots = lots.only(np.lexsort((lots.figures[1], lots.owners)))
        _, totals, sizes, *_ = lots.figures
        apart = np.diff(totals) > _NOISE * np.maximum(sizes[1:], sizes[:-1])
        apart |= lots.owners[1:] != lots.owners[:-1]
        return lots if apart.all() else self._pooled(lots, apart)

    def _pooled(self, lots: Lots, apart: np.ndarray) -> Lots:
        """`apart` says, between each lot and the next, whether a new group begins."""
        starts = np.flatnonzero(np.r_[True, apart])
        chances, totals, sizes, least, greatest = lots.figures
        group_of = np.r_[0, np.cumsum(apart)]
        chance, beyond = np.add.reduceat(chances, starts), totals - totals[starts][group_of]
        shift = np.add.reduceat(chances * beyond, starts) / chance
        self.hidden_variance += float(chances @ (beyond - shift[group_of]) ** 2)
        extremes = np.minimum.reduceat(least, starts), np.maximum.reduceat(greatest, starts)
        size = np.maximum.reduceat(sizes, starts)
        return Lots(
            lots.owners[starts], np.array([chance, totals[starts] + shift, size, *extremes])
        )

    def _in_groups(self, lots: Lots) -> Lots:
        """Equal steps, one of which begins at zero, so that the chance of a loss is kept."""
        _, totals, sizes, *_ = lots.figures
        totals = np.where(abs(totals) <= _NOISE * sizes, 0, totals)
        step = np.ptp(totals) / _GROUPS or 1
        groups = np.floor(totals / step) + (totals > 0)  # zero itself stands alone
        groups = (groups - groups.min()).astype(np.int16)  # these sort in linear time
        order = groups.argsort(kind="stable")
        return self._pooled(lots.only(order), np.diff(groups[order]) != 0)
