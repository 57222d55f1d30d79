"""A solution's figures and names, as its model wants them shown."""

from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from ..analysis.measures import direction_of
from ..analysis.options import best_first
from ..common.arrays import Flags
from ..common.text import tr, with_unit
from ..model.numbers import money, money_apart, money_difference, percentage
from ..model.records import MONEY
from ..solver.solution import Solution
from .findings import Figure, Words, amount_figure, chance_figure
from .titles import value_title

MOST_ROWS = 2_500
_MOST_COMPARED = 6


class Wording:
    """Formats a solution's figures and names. By convention an instance is called `say`.

    With a further `measure`, amounts are in its unit, and `sign` says which way it counts.
    """

    def __init__(
        self, solution: Solution, *, fractions: bool = False, measure: str = MONEY
    ) -> None:
        self.solution, self.tree, self.header = solution, solution.tree, solution.tree.header
        display = self.header.display
        self._chances = replace(display, probabilities="fraction") if fractions else display
        self.measure, direction = measure, direction_of(solution, measure)
        self.has_direction, self.sign = bool(direction), direction or 1
        if measure:
            unit, display = self.header.measures[measure].unit, replace(display, decimals=None)
            self.header = replace(self.header, unit=unit, display=display)
        self.value_label = with_unit(measure or value_title(solution), self.header.unit)

    def money(self, value: float) -> str:
        return money(float(value), self.header.display, self.header.unit)

    def gain(self, value: float) -> str:
        """What something adds. Where amounts are costs, a bare figure would read as a cost."""
        return tr("a saving of {n}", n=self.money(value)) if self.sign < 0 else self.money(value)

    def apart(self, *values: float) -> list[str]:
        """Amounts that one sentence compares. Those that differ do not read as equal."""
        return money_apart(values, self.header.display, self.header.unit)

    def difference(self, first: float, second: float) -> list[str]:
        """Both amounts and the first less the second, which subtract as written."""
        return money_difference(first, second, self.header.display, self.header.unit)

    def amounts(self, values: Iterable[float]) -> list[Figure]:
        return [amount_figure(value + 0.0, self.header.display) for value in values]

    def chances(self, values: Iterable[float]) -> list[Figure]:
        return [chance_figure(value, self._chances) for value in values]

    def labels(self, places: Iterable[int]) -> list[str]:
        return [self.tree.label(place) for place in places]

    def best(self, decision: int) -> str:
        """The best option, or all that tie."""
        return tr(" or ").join(self.labels(self.solution.best(decision)[:6]))

    def decision(self, place: int) -> str:
        """For the middle of a sentence."""
        if not place and not self.tree.body(0).name:
            return tr("the first decision")
        return self.tree.describe(place)

    def which_decision(self, options: list[int]) -> list[str]:
        """A line that names the decision, unless it is the one that the plan begins with."""
        decision = self.tree.parent(options[0])
        if decision in (-1, self.solution.opening()):
            return []
        node, reach = self.tree.describe(decision), self.solution.at(decision).reach
        if not reach > 0:
            return [tr("This is at {node}, which the best plan does not reach.", node=node)]
        line = tr(
            "This is at {node}, which the best plan reaches with a chance of {chance}.",
            node=node,
            chance=percentage(reach),
        )
        return [line]

    def ranks(self, places: list[int]) -> list[int]:
        """0 for the best option, so that each has the same colour in every chart."""
        ranks = {place: rank for rank, place in enumerate(best_first(self.solution, places))}
        return [ranks[place] for place in places]

    def compared(self, decision: int) -> list[int]:
        """The options to set side by side: the best few of those on offer."""
        return best_first(self.solution, self._on_offer(decision))[:_MOST_COMPARED]

    def others_left_out(self, decision: int | None) -> list[Words]:
        if decision is None or len(self._on_offer(decision)) <= _MOST_COMPARED:
            return []
        return [Words(tr("Only the best {n} options are shown.", n=_MOST_COMPARED), "hint")]

    def _on_offer(self, decision: int) -> list[int]:
        return [place for place in self.tree.children(decision) if self.solution.at(place).is_taken]

    def opening_options(self) -> dict[int, str]:
        """The options that the plan begins with, by place. If none, the root stands for it."""
        if self.tree.kind(top := self.solution.opening()) != "decision":
            return {0: tr("Best strategy")}
        return {place: self.tree.label(place) for place in self.tree.children(top)}

    def either(self, places: list[int], chosen: Flags) -> str:
        """The labels of the chosen places, joined by "or"."""
        return tr(" or ").join(self.labels(places[n] for n in np.flatnonzero(chosen)))


def cells_where(flags: Flags, row: int = 0, column: int = 0) -> frozenset[tuple[int, int]]:
    """The cells to set in bold, for flags that start at this row and column."""
    return frozenset((r + row, c + column) for r, c in np.argwhere(flags).tolist())
