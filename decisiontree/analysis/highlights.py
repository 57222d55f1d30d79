"""Which values of information to show a person, and what to call them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Flags, Floats
from ..model.outcomes import is_evidence
from ..model.records import Entry
from .inference import UNKNOWN
from .lookalikes import open_questions
from .prices import Pricer
from .solution import Solution
from .strategy import denoised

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


class Highlights:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        tree = solution.tree
        self.questions = tree.of_nodes(open_questions)
        self.question_at = {place: q for q in self.questions for place in q.members}
        self.drawn: dict[str, list[int]] = {name: [] for name in tree.header.events}
        for place in solution.inputs.sheet.others:
            if (name := tree.bodies[place].event) in self.drawn:
                self.drawn[name].append(place)
        # Either answer to an open question may change what these events are worth.
        doubted = {tree.bodies[place].event or "" for place in self.question_at}
        self.withheld = set(solution.inputs.structure.around(doubted))
        self.tests = {name for name in tree.header.events if self._is_test(name)}
        self._pricer = None if solution.strategy.attitude.shiftable else Pricer(solution.strategy)
        self.purchases = {
            place: purchase
            for name in sorted(self.tests)
            for place in self.drawn[name]
            if (purchase := self._purchase(place, name))
        }

    def at_decision(self, place: int) -> list[Worth]:
        """Largest first."""
        if not self.solution.strategy.schedule.choosing[place]:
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
            rows, typed = np.zeros_like(places), np.ones(len(places), dtype=bool)
            for given in event.given:
                known = solution.beliefs.known(given, places)
                rows, typed = rows * structure.sizes[given] + known, typed & (known != UNKNOWN)
            for later in structure.downstream({name}):
                typed &= solution.beliefs.known(later, places) == UNKNOWN
            result.update(zip(places[typed].tolist(), rows[typed].tolist(), strict=True))
        return result

    def _is_test(self, name: str) -> bool:
        tree = self.solution.tree
        branches = (tree.nodes[child] for child, _ in self.solution.inputs.reveals[name])
        return is_evidence(tree.header, name) and not any(b.payoff or b.set for b in branches)

    def _purchase(self, place: int, name: str) -> Purchase | None:
        tree, strategy = self.solution.tree, self.solution.strategy
        decision = tree.parents[place]
        if decision < 0 or tree.bodies[decision].kind != "decision":
            return None
        rivals = [c for c in tree.children[decision] if tree.bodies[c].event not in self.tests]
        if not rivals or np.isnan(strategy.ahead[decision]):
            return None
        baseline = max(rivals, key=lambda rival: strategy.payoffs[rival] + strategy.ahead[rival])
        without = strategy.payoffs[baseline] + strategy.ahead[baseline]
        cost = float(-strategy.payoffs[place]) + 0.0
        worth = (
            self._pricer.break_even(place, baseline)
            if self._pricer
            else strategy.ahead[place] - without
        )
        gains = worth - np.array([0, cost])
        evsi, net_gain = denoised(gains, strategy.scale[[place, baseline]].sum() + abs(without))
        if not evsi >= 0 or cost < 0:  # the branch does more than buy a test
            return None
        return Purchase(place, name, baseline, float(evsi), cost, float(net_gain))
