"""Which values of information to show a person, and what to call them."""

import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Floats
from ..editing.lookalikes import open_questions
from ..model.records import Entry
from ..solver.inference import UNKNOWN
from ..solver.prices import Pricer
from ..solver.solution import Solution
from ..solver.strategy import denoised
from .grouping import Grouping

_CALCULATED = (None, None)


@dataclass(frozen=True)
class Purchase:
    """A branch that buys a test, weighed against the best branch that buys none."""

    place: int
    event: str
    baseline: int
    evsi: float
    cost: float
    net_gain: float


@dataclass(frozen=True)
class Worth:
    event: str
    is_test: bool
    value: float

    @property
    def term(self) -> str:
        return "EVSI" if self.is_test else "EVPI"


class Annotations:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        tree = solution.tree
        self.questions = tree.of_nodes(open_questions)
        self.question_at = {place: q for q in self.questions for place in q.members}
        self.drawn = solution.offers.drawn
        # Either answer to an open question may change what these events are worth.
        doubted = {tree.bodies[place].event or "" for place in self.question_at}
        self.withheld = set(solution.inputs.structure.around(doubted))
        self._pricer = None if solution.strategy.attitude.shiftable else Pricer(solution.strategy)
        self.purchases = {
            place: purchase
            for place, name in solution.offers.candidates.items()
            if name not in solution.observed and (purchase := self._purchase(place, name))
        }
        self.tests = solution.offers.tests | {each.event for each in self.purchases.values()}

    @cached_property
    def grouping(self) -> Grouping:
        return Grouping(self.solution)

    @property
    def shown(self) -> "Annotations":
        """The same, with the counts of large samples grouped as they are drawn and worded."""
        return self._grouped if self.grouping.groups else self

    @cached_property
    def _grouped(self) -> "Annotations":
        shown, tree = copy.copy(self), self.solution.tree
        for cached in ("at_decisions", "at_chances"):
            vars(shown).pop(cached, None)
        shown.solution = self.grouping.solution
        # A further test is worth more after one count than after the next.
        pooled = [(run[0], tree.ends[run[-1]]) for run in self.grouping.groups.values()]
        shown.purchases = {
            p: each for p, each in self.purchases.items() if not any(a <= p < b for a, b in pooled)
        }
        return shown

    def term(self, name: str) -> str:
        return "EVSI" if name in self.tests else "EVPI"

    @cached_property
    def known_already(self) -> list[int]:
        """The chance nodes whose outcome was revealed further up their path."""
        solution = self.solution
        return sorted(
            place
            for name, places in self.drawn.items()
            if places and name not in solution.observed
            for place in np.compress(solution.beliefs.known(name, np.array(places)) >= 0, places)
        )

    def independent_of(self, name: str) -> list[str]:
        """The events that come before this one on every path, but tell nothing of it."""
        solution, places = self.solution, np.array(self.drawn.get(name, []), dtype=np.intp)
        if not len(places) or (solution.mixture and solution.mixture.tells_of([name])):
            return []
        related = solution.inputs.structure.around([name])
        before = (solution.tree.bodies[p].event for p in solution.tree.above(int(places[0])))
        return [
            other
            for other in list(dict.fromkeys(filter(None, before)))[::-1]
            if other in self.drawn and other not in related
            if (solution.beliefs.known(other, places) != UNKNOWN).all()
        ]

    def at_decision(self, place: int) -> list[Worth]:
        """Largest first."""
        if not self.solution.strategy.schedule.is_decision[place]:
            return []
        values = self.at_decisions[:, self.solution.decisions.searchsorted(place)].tolist()
        found = [
            Worth(name, name in self.tests, value)
            for name, value in zip(self.solution.tree.header.events, values, strict=True)
            if value >= 0
        ]
        return sorted(found, key=lambda worth: -worth.value)

    @cached_property
    def at_decisions(self) -> Floats:
        """Events × decisions; NaN for none. One worth nothing counts only if it is drawn below."""
        solution, decisions = self.solution, self.solution.decisions
        ends = solution.strategy.schedule.ends[decisions]

        def any_below(places: list[int]) -> Flags:
            return np.searchsorted(places, decisions) < np.searchsorted(places, ends)

        result = np.full((len(self.drawn), len(decisions)), np.nan)
        for row, (name, drawn) in zip(result, self.drawn.items(), strict=True):
            if name not in self.withheld and name in solution.event_information:
                values = solution.event_information[name]
                bought = [place for place in drawn if place in self.purchases]
                shown = ((values > 0) | any_below(drawn)) & ~any_below(bought)
                row[shown] = values[shown]
        return result

    def at_chance(self, place: int) -> float | None:
        value = float(self.at_chances[place])
        return value if value >= 0 else None

    @cached_property
    def at_chances(self) -> Floats:
        """By place; NaN for none."""
        values = self.solution.outcome_information.copy()
        values[list(self.question_at)] = np.nan
        return values

    def typed_probabilities(self, places: list[int]) -> list[Entry | None]:
        """The entry behind each of these branches of chance nodes; None if it is calculated."""
        tree = self.solution.tree
        nodes, bodies, parents = tree.nodes, tree.bodies, tree.parents
        return [
            ("" if (entry := nodes[place].probability) is None else entry)
            if bodies[parents[place]].event is None
            else self._from_tables.get(place, _CALCULATED)[0]
            for place in places
        ]

    def typed_cell(self, place: int) -> tuple[int, int] | None:
        """Where a branch's probability stands in its event's table, if it does."""
        return self._from_tables.get(place, _CALCULATED)[1]

    @cached_property
    def _from_tables(self) -> dict[int, tuple[Entry, tuple[int, int]]]:
        tree, rows, found = self.solution.tree, self._typed_rows(), {}
        for name, reveals in self.solution.inputs.reveals.items():
            table = tree.header.events[name].probabilities
            for place, column in reveals:
                row = rows.get(tree.parents[place], len(table))
                if row < len(table) and column < len(table[row]):
                    found[place] = table[row][column], (row, column)
        return found

    def _typed_rows(self) -> dict[int, int]:
        """The event nodes whose probabilities are a row of their table as typed, with that row."""
        solution, structure = self.solution, self.solution.inputs.structure
        result: dict[int, int] = {}
        for name, event in solution.tree.header.events.items():
            if event.sample or not self.drawn[name] or set(event.given) - structure.sizes.keys():
                continue
            places = np.array(self.drawn[name])
            rows = solution.beliefs.table_rows(name, places)
            typed = rows != UNKNOWN
            result.update(zip(places[typed].tolist(), rows[typed].tolist(), strict=True))
        return result

    def _purchase(self, place: int, name: str) -> Purchase | None:
        solution, strategy = self.solution, self.solution.strategy
        if np.isnan(strategy.ahead[solution.tree.parents[place]]):
            return None
        if (fee := solution.offers.fee_at_ends(place)) is None:
            return None
        rivals = solution.offers.rivals(place)
        baseline = max(rivals, key=lambda rival: strategy.payoffs[rival] + strategy.ahead[rival])
        without = strategy.payoffs[baseline] + strategy.ahead[baseline]
        cost = float(fee - strategy.payoffs[place]) + 0.0
        worth = (
            self._pricer.break_even(solution.mixture, place, baseline, fee)
            if self._pricer
            else fee + strategy.ahead[place] - without
        )
        gains = worth - np.array([0, cost])
        evsi, net_gain = denoised(gains, strategy.scale[[place, baseline]].sum() + abs(without))
        if not evsi >= 0 or cost < 0:  # the branch does more than buy a test
            return None
        return Purchase(place, name, baseline, float(evsi), cost, float(net_gain))
