"""Which values of information to show a person, and what to call them."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from .inference import UNKNOWN
from .lookalikes import open_questions
from .prices import Pricer
from .solution import Solution
from .strategy import denoised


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
        self._bought = {
            name: [place for place in self.drawn[name] if place in self.purchases]
            for name in self.tests
        }

    def at_decision(self, place: int) -> list[Worth]:
        """Largest first. An event that is worth nothing is listed only if it is drawn below."""
        if not (worths := self.solution.information(place)):
            return []
        found = [
            Worth(name, name in self.tests, value)
            for name, value in worths.items()
            if (value > 0 or (value == 0 and self._any_below(self.drawn[name], place)))
            and name not in self.withheld
            and not self._any_below(self._bought.get(name, []), place)
        ]
        return sorted(found, key=lambda worth: -worth.value)

    def at_chance(self, place: int) -> float | None:
        value = float(self.solution.outcome_information[place])
        return value if value >= 0 and place not in self.question_at else None

    def typed_rows(self) -> dict[int, int]:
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

    def _any_below(self, places: list[int], top: int) -> bool:
        return bisect_left(places, top) < bisect_left(places, self.solution.tree.ends[top])

    def _is_test(self, name: str) -> bool:
        tree = self.solution.tree
        branches = (tree.nodes[child] for child, _ in self.solution.inputs.reveals[name])
        return bool(tree.header.events[name].given) and not any(b.payoff or b.set for b in branches)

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
