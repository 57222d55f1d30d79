"""What all the situations of one solving share, and how a path turns into a situation."""

from collections.abc import Mapping, Set
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ...common.arrays import Flags, Floats
from ...common.errors import FormulaError
from ...formula.functions import TIME, Value
from ...formula.scope import Scope
from ..attitudes import NEUTRAL, Attitude, Extreme
from ..branch_figures import BranchFigures, TimeStep
from ..entry_groups import entry_groups
from ..inputs import Inputs
from ..offers import Past
from ..turning import Turning
from .evidence import NOTHING, Evidence, EvidenceKeys
from .segments import Segment
from .states import REACHED, Situations

Known: TypeAlias = tuple[tuple[str, int], ...]  # events, each with an outcome's position
OUTSIDE_SITUATIONS = ("payoff", "probability", "cell", "rate")  # dials that set no name


class Query(NamedTuple):
    """One way to roll back. The default gives the values of the model as it stands."""

    known: Known = ()
    price: float = 0  # that was paid on the way
    on_plan: bool = False  # decisions keep to the best plan of the default
    each_draw: bool = False  # do not average over the draws
    extreme: int = 0  # 1 for the greatest total of any path, and -1 for minus the least


class Averaging(NamedTuple):
    """The last axis holds all the draws for one scenario, then for the next."""

    prior: Floats  # scenarios × draws
    learning: bool  # some probability depends on the draw


class Setting:
    """`invalid` gathers the columns in which any situation has a fault."""

    def __init__(
        self,
        inputs: Inputs,
        past: Past,
        top: Scope,
        turning: Turning,
        width: int = 1,
        varied_events: Set[str] = frozenset(),
        attitude: Attitude | None = None,
        averaging: Averaging | None = None,
        *,
        forcing: bool = True,
    ) -> None:
        self.inputs, self.segments, self.past, self.forcing = inputs, inputs.segments, past, forcing
        self.top, self.turning, self.width, self.averaging = top, turning, width, averaging
        self.attitude, self.varied_events = attitude or inputs.attitude, varied_events
        self.header, self.event_graph = inputs.tree.header, inputs.event_graph
        self.draws = averaging.prior.shape[1] if averaging else 1
        self.learning = bool(averaging and averaging.learning)
        curved = not (self.attitude is NEUTRAL or isinstance(self.attitude, Extreme))
        self.carries_totals = not self.attitude.shiftable or (curved and self.draws > 1)
        self.invalid: Flags = np.zeros(width, dtype=bool)
        self._needs: dict[Segment, tuple[dict[str, Value], Evidence]] = {}
        self._steps: dict[Segment, dict[int, TimeStep | None]] = {}

    def steady_steps(self, segment: Segment) -> dict[int, TimeStep | None]:
        """For `BranchFigures`: the branches whose years and rates read nothing that changes."""
        if segment not in self._steps:
            rates = [each.discount_rate for each in self.header.measures.values()]
            rates.append(self.header.discount_rate)
            self._steps[segment] = {
                place: None
                for place in entry_groups(segment.tree).timed
                if not self.segments.reads([segment.tree.node(place).years, *rates])
            }
        return self._steps[segment]

    @cached_property
    def varied_tables(self) -> dict[str, Floats]:
        """Those that differ by scenario, but not by situation."""
        events, names = self.header.events, self.varied_events - self.segments.changing
        return {name: self.turning.table(name, events[name], self.top)[0] for name in names}

    @cached_property
    def evidence_keys(self) -> EvidenceKeys:
        tables = self.inputs.networks[0].tables | self.varied_tables
        return EvidenceKeys(self.event_graph, tables, self.segments.changing)

    def has_situations_of(self, typed: "Setting") -> bool:
        """Whether what is varied here leaves the situations as they are in the `typed` model."""
        return (
            all(dial.kind in OUTSIDE_SITUATIONS for dial in self.turning.settings)
            and not (self.carries_totals or typed.carries_totals or self.averaging)
            and not typed.evidence_keys.rest_on(self.varied_events)
        )

    def leaving(
        self,
        figures: BranchFigures,
        row: int,
        target: Segment,
        evidence: Evidence,
        carried: Mapping[str, Value],
    ) -> Situations:
        """The situations at a stub: only what something ahead depends on."""
        if target not in self._needs:
            self._needs[target] = self._defaults(target), self._columns(target)
        (defaults, columns), assigned = self._needs[target], figures.scope_at(row).assigned
        values = defaults | {name: assigned[name] for name in target.live & assigned.keys()}
        if figures.faults:
            values = {
                n: np.float64(np.nan) if isinstance(x, FormulaError) else x
                for n, x in values.items()
            }
        values |= carried
        if self.width > 1:
            values[REACHED] = figures.reached_at(row)
        known = {column: evidence.get(column, NOTHING) for column in columns}
        return Situations(values, known, figures.shape[:-1] or (1,))

    def _defaults(self, target: Segment) -> dict[str, Value]:
        """A name that is not yet set takes its own value, if that is the same on every path."""
        found: dict[str, Value] = {}
        for name in target.live:
            if name == TIME or name not in self.segments.settable:
                found[name] = np.float64(name != TIME)  # no time has passed, or been discounted
            elif (own := self.header.variables.get(name)) and not self.segments.reads([own.value]):
                with suppress(FormulaError):
                    found[name] = self.top.value(name)
        return found

    def _columns(self, target: Segment) -> Evidence:
        # What is known of an event with a drawn table goes on telling of the draw.
        related = self.event_graph.around(
            target.events | (self.varied_events if self.learning else set())
        )
        return dict.fromkeys(self.event_graph.columns(related), NOTHING)

    def changes(self, segment: Segment, query: Query) -> bool:
        """Whether the segment's values under a query can differ from those of the default."""
        if query.price or query.each_draw or query.extreme or self.learning:
            return True
        return not segment.events.isdisjoint(self.event_graph.around(e for e, _ in query.known))

    def carried_totals(self, totals: Floats) -> Floats:
        """Where a sure amount changes no choice, only the totals' spread over the draws matters."""
        if not self.attitude.shiftable:
            return totals
        by_draw = totals.reshape(*totals.shape[:-1], -1, self.draws)
        spread: Floats = (by_draw - by_draw[..., :1]).reshape(totals.shape)
        return spread
