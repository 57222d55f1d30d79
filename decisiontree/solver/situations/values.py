"""Roll a graph of situations back, from its last wave to its first."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ...common.arrays import Floats, Ints
from ...common.progress import still_working
from ...formula.functions import Value
from ..rollback import first_best, roll_back
from .block import Rollback
from .graph import Cascade, Graph
from .setting import Query

_PLAIN = Query()


class Values:
    """The gain ahead of each situation, by scenario. A last row, of 0, stands for `NOWHERE`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._plain: Floats | None = None
        self.paths: dict[tuple[int, str | None], tuple[Floats, Floats, Floats]] = {}  # see `totals`

    def at_entries(self, queries: Sequence[Query]) -> list[Floats]:
        """Asking for several at once lets a cascade work out its payoffs only once."""
        graph = self.graph
        asked = [_PLAIN] * (self._plain is None) + [query for query in queries if query != _PLAIN]
        of_cascades = [self._of_cascade(cascade, asked) for cascade in graph.cascades]
        found = {}
        for query in asked:
            ahead = self._rolled(query, [each.get(query) for each in of_cascades])
            self._plain = ahead if query == _PLAIN else self._plain
            found[query] = ahead[graph.entries]
        assert self._plain is not None
        return [found.get(query, self._plain[graph.entries]) for query in queries]

    def _of_cascade(self, cascade: Cascade, queries: list[Query]) -> dict[Query, Floats]:
        setting = self.graph.setting
        queries = [q for q in queries if q == _PLAIN or setting.changes(cascade.segment, q)]
        if not queries:
            return {}
        parts = [Values(piece).at_entries(queries) for _, piece in cascade.pieces()]
        return dict(zip(queries, map(np.concatenate, zip(*parts, strict=True)), strict=True))

    def _rolled(self, query: Query, of_cascades: list[Floats | None]) -> Floats:
        graph, setting = self.graph, self.graph.setting
        width = (
            setting.width if query.each_draw or query.extreme else setting.width // setting.draws
        )
        changed = [query == _PLAIN or setting.changes(b.segment, query) for b in graph.blocks]
        if self._plain is not None and self._plain.shape[1] == width:
            ahead = self._plain.copy()
        else:
            ahead = np.zeros((graph.situations + 1, width))
        for cascade, values in zip(graph.cascades, of_cascades, strict=True):
            if values is not None:
                ahead[cascade.numbers] = values
        figures: dict[int, Rollback] = {}
        for wave in reversed(graph.waves):
            if not changed[wave.block]:
                continue
            still_working()
            if wave.block not in figures:
                figures[wave.block] = self._figures(wave.block, query, width)
            schedule, gains, weights, attitude, closed = figures[wave.block]
            own = slice(wave.column * width, (wave.column + wave.size) * width)
            beyond = None
            if len(wave.targets):
                beyond = np.zeros((len(gains), wave.size * width))
                exits = ahead.take(wave.targets, 0)
                beyond[wave.segment.exit_rows] = exits.reshape(len(exits), -1)
            found = roll_back(
                schedule,
                _columns(gains, own),
                _columns(weights, own),
                attitude,
                choose=not query.on_plan,
                beyond=beyond,
                closed=None if closed is None else _columns(closed, own),
            )
            ahead[wave.first : wave.first + wave.size] = found[0].reshape(-1, width)
            if not wave.column:
                del figures[wave.block]
        return ahead

    def _figures(self, number: int, query: Query, width: int) -> Rollback:
        figures = self.graph.blocks[number].rollback(query)
        if query.on_plan:
            return figures._replace(weights=self.with_plan(number, figures.weights, width))
        return figures

    def with_plan(self, number: int, probabilities: Floats, width: int) -> Floats:
        """A block's probabilities, with 1 on each option of the best plan and 0 on the others."""
        shape = self.graph.blocks[number].tree.flat.shape
        if not (options := shape.is_decision[shape.parents[1:]]).any():
            return probabilities
        plan = self._plans(number)
        plan = np.repeat(
            plan, width * self.graph.blocks[number].situations.size // plan.shape[1], 1
        )
        return np.where(np.r_[False, options][:, None], plan, probabilities)

    def _plans(self, number: int) -> Floats:
        if self._plain is None:
            self.at_entries([])
        assert self._plain is not None
        block = self.graph.blocks[number]
        schedule, gains, weights, attitude, closed = block.rollback(_PLAIN)
        beyond = np.zeros(gains.shape)
        if block.segment.exits:
            exits = self._plain[np.hstack(self._targets[number])]
            beyond[block.segment.exit_rows] = exits.reshape(len(exits), -1)
        ahead = roll_back(schedule, gains, weights, attitude, beyond=beyond, closed=closed)
        return first_best(schedule, ahead + gains, closed)

    @cached_property
    def _targets(self) -> list[list[Ints]]:
        found: list[list[Ints]] = [[] for _ in self.graph.blocks]
        for wave in self.graph.waves:
            found[wave.block].append(wave.targets)
        return found


def _columns(rows: Value, own: slice) -> Value:
    """Copied once, as `take` would copy a view at every step of the rollback."""
    return rows if rows.shape[1] == 1 else np.ascontiguousarray(rows[:, own])
