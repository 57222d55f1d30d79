"""How a chance node's value follows from its branches, under each attitude to risk."""

import math
from collections.abc import Sequence

import numpy as np

from ...common.text import tr
from ...model.records import Entry, Utility
from ...solver.solution import Solution
from .formulas import through
from .inputs import InputCells


class MeanFormulas:
    """The formulas for an expected value. Subclasses give those of the other attitudes.

    Each branch has a term, such as its utility, which is multiplied by its probability. `value`
    turns the sum of those products into the node's value. Arguments are Excel's references.
    """

    uses_probabilities = True

    def __init__(self, solution: Solution) -> None:
        self.sign = solution.tree.header.sign
        self.best, self.worst = ("MAX", "MIN") if self.sign > 0 else ("MIN", "MAX")
        self.plus, self.minus = ("+", "-") if self.sign > 0 else ("-", "+")

    def term(self, value: str, siblings: str) -> str:
        return value

    def term_values(self, values: Sequence[float]) -> Sequence[float]:
        """What `term` comes to for each of some siblings."""
        return values

    def value(self, terms: str, values: str) -> str:
        return f"SUM({terms})"


class _ExtremeFormulas(MeanFormulas):
    uses_probabilities = False

    def __init__(self, solution: Solution) -> None:
        super().__init__(solution)
        self._pick = self.best if solution.tree.header.criterion == "best" else self.worst

    def value(self, terms: str, values: str) -> str:
        return f"{self._pick}({values})"


class _UtilityFormulas(MeanFormulas):
    def __init__(self, solution: Solution, inputs: InputCells, utility: Utility) -> None:
        super().__init__(solution)
        self._solution, self._inputs, self._utility = solution, inputs, utility
        self._number = solution.scope.number
        self._read()

    def _read(self) -> None:
        raise NotImplementedError

    def _input(self, entry: Entry | None, what: str) -> str:
        return self._inputs.shared(what, entry or 0, tr("Attitude to risk"), what)


class _ExponentialFormulas(_UtilityFormulas):
    """With m the worst branch, the value is m − R·ln Σ p·exp(−|x − m|/R).

    Measuring from m keeps EXP from overflowing. For costs, the logarithm is added instead.
    """

    def _read(self) -> None:
        self._tolerance = self._input(self._utility.risk_tolerance, tr("Risk tolerance"))

    def term(self, value: str, siblings: str) -> str:
        return f"EXP(-ABS({value}-{self.worst}({siblings}))/{self._tolerance})"

    def term_values(self, values: Sequence[float]) -> Sequence[float]:
        worst = self.sign * min(self.sign * value for value in values)
        tolerance = self._number(self._utility.risk_tolerance or 0)
        return [math.exp(-abs(value - worst) / tolerance) for value in values]

    def value(self, terms: str, values: str) -> str:
        return f"{self.worst}({values}){self.minus}{self._tolerance}*LN(SUM({terms}))"


class _PowerFormulas(_UtilityFormulas):
    """With W the wealth, the value is (Σ p·(W + x)^a)^(1/a) − W, or exp(Σ p·ln(W + x)) − W."""

    def _read(self) -> None:
        self._wealth = self._input(self._utility.wealth, tr("Wealth"))
        power = self._utility.kind == "power"
        self._exponent = self._input(self._utility.exponent, tr("Exponent")) if power else ""

    def _either(self, logarithmic: str, power: str) -> str:
        return f"IF({self._exponent}=0,{logarithmic},{power})" if self._exponent else logarithmic

    def term(self, value: str, siblings: str) -> str:
        wealth = f"({self._wealth}{self.plus}{value})"
        return self._either(f"LN{wealth}", f"{wealth}^{self._exponent}")

    def term_values(self, values: Sequence[float]) -> Sequence[float]:
        wealth = self._number(self._utility.wealth) + self.sign * np.array(values)
        exponent = self._number(self._utility.exponent or 0) if self._exponent else 0
        with np.errstate(all="ignore"):
            return list(wealth**exponent if exponent else np.log(wealth))

    def value(self, terms: str, values: str) -> str:
        wealth = self._either(f"EXP(SUM({terms}))", f"SUM({terms})^(1/{self._exponent})")
        return f"{wealth}-{self._wealth}" if self.sign > 0 else f"{self._wealth}-{wealth}"


class _PointsFormulas(_UtilityFormulas):
    """Interpolates to a utility, and back from the mean utility. Outside the points it is #N/A."""

    def _read(self) -> None:
        points = list(enumerate(sorted(self._utility.points, key=lambda p: self._number(p[1])), 1))
        self._totals = [self._input(p[0], tr("Total at point {n}", n=n)) for n, p in points]
        self._levels = [self._input(p[1], tr("Utility at point {n}", n=n)) for n, p in points]

    def term(self, value: str, siblings: str) -> str:
        first, last = self._totals[0], self._totals[-1]
        beyond = f"ABS({value}-MEDIAN({value},{first},{last}))>1E-12*ABS({last}-{first})"
        return f"IF({beyond},NA(),{through(value, self._totals, self._levels)})"

    def term_values(self, values: Sequence[float]) -> Sequence[float]:
        return list(self._solution.attitude.utility(self.sign * np.array(values)))

    def value(self, terms: str, values: str) -> str:
        return through(f"SUM({terms})", self._levels, self._totals)


def criterion_of(solution: Solution, inputs: InputCells) -> MeanFormulas:
    header = solution.tree.header
    if header.criterion != "expected":
        return _ExtremeFormulas(solution)
    if header.utility is None:
        return MeanFormulas(solution)
    kinds = {
        "exponential": _ExponentialFormulas,
        "logarithmic": _PowerFormulas,
        "power": _PowerFormulas,
        "points": _PointsFormulas,
    }
    return kinds[header.utility.kind](solution, inputs, header.utility)
