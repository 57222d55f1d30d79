"""Go forward from the stubs, a wave at a time, and find each distinct situation."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ...common import limits
from ...common.arrays import Ints, any_of
from ...common.progress import still_working
from ...formula.functions import TIME, Value
from .block import SegmentBlock
from .refusals import FaultySituationError, too_many_paths, too_many_rounds, too_many_situations
from .segments import Segment
from .setting import Setting
from .states import REACHED, Situations, joined, merged, stacked

NOWHERE = -1  # in place of a situation's number, where an exit is not reached
_PIECE = 1_500_000  # numbers in one piece of a cascade
_LEAST_FOR_CASCADE = 30_000  # numbers, below which merging costs nothing
_NOT_MERGING = 100_000  # situations; so many that hardly merged go on as a cascade
_MOST_KEPT = 8_000_000  # numbers of a cascade that are kept between rollbacks
_FEW_PATHS = 3

_NO_TIME = np.float64(0)
_Kind: TypeAlias = tuple[Segment, frozenset[str]]  # with the names that its situations have set


class Room(NamedTuple):
    """How far solving may go."""

    situations: int
    rounds: int  # of one loop


ALL_THE_ROOM = Room(limits.SITUATIONS, limits.LOOP_ROUNDS)


class Wave(NamedTuple):
    """Situations of one segment, none of which leads to another. They are numbered in a row."""

    segment: Segment
    first: int
    size: int
    column: int  # of the first, in its block
    block: int
    targets: Ints  # exits × situations: the number of the situation that each leads to


class _Arrival(NamedTuple):
    situations: Situations
    targets: Ints  # the row that is to have their numbers
    columns: Ints | slice  # of that row


class Graph:
    """`entries` has the number of each starting situation. Waves come before those they lead to."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.waves: list[Wave] = []
        self.blocks: list[SegmentBlock] = []
        self.cascades: list[Cascade] = []
        self.entries: Ints = np.zeros(0, dtype=np.intp)
        self.situations = 0

    def add(self, block: SegmentBlock) -> None:
        """A fault raises, unless there are several scenarios."""
        if (faulty := block.faulty()).any():
            faulty = np.broadcast_to(faulty, block.shape).reshape(-1, self.setting.width)
            if not self.setting.turning.settings:
                raise FaultySituationError(block, int(faulty.any(axis=1).argmax()))
            self.setting.invalid |= faulty.any(axis=0)
        self.blocks.append(block)

    def varied(self, setting: Setting) -> "Graph | None":
        """The same graph in other scenarios, or None if they need it unfolded again."""
        if self.cascades or not setting.has_situations_of(self.setting):
            return None
        graph = Graph(setting)
        graph.waves, graph.entries, graph.situations = self.waves, self.entries, self.situations
        for block in self.blocks:
            still_working()
            graph.add(block.varied(setting))
        return graph

    def hardly_merges(self) -> bool:
        """Whether only a few paths lead to each situation."""
        paths = np.zeros(self.situations + 1)  # the last is for NOWHERE
        np.add.at(paths, self.entries, 1)
        for wave in self.waves:
            if (own := paths[wave.first : wave.first + wave.size]).max() > _FEW_PATHS:
                return False
            np.add.at(paths, wave.targets.ravel(), np.tile(own, len(wave.targets)))
        return bool(paths[:-1].max(initial=0) <= _FEW_PATHS)

    @property
    def stored(self) -> int:
        """How many branches are held in memory, for each scenario."""
        return sum(len(block.tree) * block.situations.size for block in self.blocks)

    @property
    def size(self) -> int:
        """How many branches one rollback takes, for each scenario."""
        return self.stored + sum(cascade.size for cascade in self.cascades)


class Cascade:
    """Situations whose paths do not merge again. Each node adds an axis, a piece at a time."""

    def __init__(
        self, setting: Setting, segment: Segment, situations: Situations, first: int
    ) -> None:
        self._setting, self.segment, self._situations = setting, segment, situations
        self.first, self.numbers = first, slice(first, first + situations.size)
        self.size = situations.size * segment.cascade_size
        self._step = max(1, _PIECE // (segment.cascade_size * setting.width))
        self._kept: dict[int, Graph] = {}

    def pieces(self, wanted: Ints | None = None) -> Iterator[tuple[slice, Graph]]:
        """Which of its situations each piece starts from. `wanted` counts from its first."""
        count, step = self._situations.size, self._step
        starts = (
            range(0, count, step) if wanted is None else (np.unique(wanted // step) * step).tolist()
        )
        for start in starts:
            still_working(start / count)
            some = slice(start, min(count, start + step))
            piece = self._kept.get(start) or self._piece(self._situations.only(some))
            if self.size * self._setting.width <= _MOST_KEPT:
                self._kept[start] = piece
            yield some, piece

    def _piece(self, situations: Situations) -> Graph:
        graph, segment = Graph(self._setting), self.segment
        graph.entries = np.arange(situations.size)
        while True:
            block, first, count = (
                SegmentBlock(self._setting, segment, situations),
                graph.situations,
                situations.size,
            )
            graph.situations += count
            exits = list(block.leaving())
            for row, _, after in exits:
                after.values[REACHED] = block.figures.reached_at(row)
            targets = np.arange(graph.situations, graph.situations + len(exits) * count).reshape(
                -1, count
            )
            graph.waves.append(Wave(segment, first, count, 0, len(graph.blocks), targets))
            graph.add(block)
            if not exits:
                return graph
            segment, situations = exits[0][1], stacked([after for _, _, after in exits])


def unfold(setting: Setting, starts: Sequence[tuple[Segment, Situations]], room: Room) -> Graph:
    """Raises TooLargeError past the `room`, and FaultySituationError."""
    return _Unfolding(setting, room).run(starts)


class _Unfolding:
    def __init__(self, setting: Setting, room: Room) -> None:
        self._setting, self._room, self._graph = setting, room, Graph(setting)
        # For each segment a heap, with the earliest first where time passes on its loop.
        self._waiting: dict[Segment, list[tuple[float, int, _Arrival]]] = defaultdict(list)
        self._serial = itertools.count()
        self._found: dict[_Kind, tuple[int, list[Situations]]] = {}  # a block's number and waves
        self._first_blocks: dict[_Kind, SegmentBlock] = {}
        self._columns: dict[_Kind, int] = defaultdict(int)
        self._numbers = self._paths = 0
        self._shortest = np.inf  # of the branches that take any time

    def run(self, starts: Sequence[tuple[Segment, Situations]]) -> Graph:
        graph, setting = self._graph, self._setting
        graph.entries = np.full(len(starts), NOWHERE)
        for n, (segment, situations) in enumerate(starts):
            self._arrive(segment, _Arrival(situations, graph.entries, slice(n, n + 1)))
        for loop in setting.segments.loops:
            self._go_round(loop)
        # The payoffs and probabilities of all a segment's waves are worked out together.
        for kind, (_, waves) in self._found.items():
            still_working()
            block = self._first_blocks.pop(kind)
            if len(waves) > 1:
                block = SegmentBlock(setting, kind[0], joined(waves))
            waves.clear()
            graph.add(block)
        return graph

    def _arrive(self, segment: Segment, arrival: _Arrival) -> None:
        time: Value = arrival.situations.values.get(TIME, _NO_TIME)
        earliest = time[..., 0].min() if time.ndim else time
        heapq.heappush(self._waiting[segment], (float(earliest), next(self._serial), arrival))

    def _go_round(self, loop: list[Segment]) -> None:
        circles, rounds = len(loop) > 1 or loop[0] in loop[0].exits.values(), 0
        while heads := [heap[0][0] for segment in loop if (heap := self._waiting[segment])]:
            if (rounds := rounds + 1) > self._room.rounds:
                raise too_many_rounds(self._setting, loop[0])
            still_working()
            # Situations this close in time cannot lead to one another, and their twins are here.
            step = 0.9 * self._shortest if self._shortest < np.inf else 1e-9
            until = min(heads) + step if circles else np.inf
            for segment in loop:
                for names, arrivals in self._due(segment, until).items():
                    self._wave((segment, names), arrivals)

    def _due(self, segment: Segment, until: float) -> dict[frozenset[str], list[_Arrival]]:
        """By the names that they have set. Later ones go on waiting."""
        heap, due = self._waiting[segment], defaultdict(list)
        while heap and not heap[0][0] > until:
            arrival = heapq.heappop(heap)[2]
            values = arrival.situations.values
            time: Value = values.get(TIME, _NO_TIME)
            if time.ndim > 1 and (later := time[:, 0] > until).any():
                self._arrive(segment, _part(arrival, np.flatnonzero(later)))
                arrival = _part(arrival, np.flatnonzero(~later))
            due[frozenset(values)].append(arrival)
        return due

    def _wave(self, kind: _Kind, arrivals: list[_Arrival]) -> None:
        setting, graph, segment = self._setting, self._graph, kind[0]
        arrived = joined([each.situations for each in arrivals])
        keys = (
            setting.evidence_keys.of(arrived.evidence, segment.events, arrived.size)
            if arrived.evidence
            else []
        )
        situations, numbers = merged(arrived, keys)
        first, count, start = graph.situations, situations.size, 0
        numbers += first
        for each in arrivals:
            each.targets[each.columns] = numbers[start : start + each.situations.shape[0]]
            start += each.situations.shape[0]
        graph.situations += count
        if segment.cascade_size and self._goes_on_as_cascade(segment, count, arrived.size):
            graph.cascades.append(Cascade(setting, segment, situations, first))
            self._paths += graph.cascades[-1].size
            if self._paths > limits.UNMERGED_PATHS:
                raise too_many_paths(setting, segment, situations)
            return
        self._require_room(segment, situations)
        block = SegmentBlock(setting, segment, situations)
        number, waves = self._found.setdefault(kind, (len(self._found), []))
        targets = np.empty((len(segment.exits), count), np.intp)
        targets.fill(NOWHERE)
        graph.waves.append(Wave(segment, first, count, self._columns[kind], number, targets))
        self._columns[kind] += count
        if any_of(block.figures.invalid) and not setting.turning.settings:
            graph.add(block)  # raises now, as a faulty loop may never end
        self._leave(block, targets)
        self._first_blocks.setdefault(kind, block)
        waves.append(situations)

    def _goes_on_as_cascade(self, segment: Segment, count: int, arrived: int) -> bool:
        cells = segment.cascade_size * self._setting.width
        if not segment.exits or cells > _PIECE or count * cells < _LEAST_FOR_CASCADE:
            return False
        return self._setting.segments.is_spread(segment) or count > max(_NOT_MERGING, 0.9 * arrived)

    def _require_room(self, segment: Segment, situations: Situations) -> None:
        columns = len(situations.values) + len(situations.evidence) / 2
        cells = situations.size * self._setting.width
        self._numbers += int(cells * (3 * len(segment.tree) + 2 * columns))
        passing = cells * len(segment.exits) * (2 * columns + 4)
        if (
            self._graph.situations > self._room.situations
            or self._numbers + passing > limits.SITUATION_NUMBERS
        ):
            raise too_many_situations(self._setting, segment, situations)

    def _leave(self, block: SegmentBlock, targets: Ints) -> None:
        figures = block.figures
        for start in figures.starts.values():
            years = start.years[..., 0].min() if start.years.ndim else start.years
            self._shortest = years if 0 < years < self._shortest else self._shortest
        for numbers, (row, target, after) in zip(targets, block.leaving(), strict=True):
            arrival, reached = _Arrival(after, numbers, slice(None)), figures.reached_at(row)
            if self._setting.width > 1 and figures.invalid.any():  # a faulty loop may never end
                reached = after.values[REACHED] = reached & ~figures.invalid
            if reached.ndim > 1:
                if len(some := np.flatnonzero(reached.any(axis=1))):
                    self._arrive(
                        target, arrival if len(some) == after.size else _part(arrival, some)
                    )
            elif any_of(reached):
                self._arrive(target, arrival)


def _part(arrival: _Arrival, chosen: Ints) -> _Arrival:
    if isinstance(columns := arrival.columns, slice):
        return _Arrival(
            arrival.situations.only(chosen), arrival.targets, chosen + (columns.start or 0)
        )
    return _Arrival(arrival.situations.only(chosen), arrival.targets, columns[chosen])
