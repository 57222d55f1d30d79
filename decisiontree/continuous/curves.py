"""Formulas in θ, which may be typed as x, as functions over arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..common.arrays import Floats
from ..common.errors import FormulaError
from ..common.text import tr
from ..formula.parser import parse
from ..formula.rewriting import renamed
from ..formula.scope import Scope
from ..formula.syntax import Number, leaves
from ..model.studies import THETA
from .reading import exact


def with_theta(text: str) -> str:
    """A formula as it is shown, since the working calls the data x.

    >>> with_theta("exp(-50 * x)")
    'exp(-50 * θ)'
    """
    return renamed(text, {"x": "θ"})


class ThetaFormula:
    """The `free` names get their values at each call. Any other but θ is a model variable."""

    def __init__(self, text: str, scope: Scope, free: Sequence[str] = ()) -> None:
        self.formula = parse(text)
        self._known = {
            name: np.float64(scope.number(name))
            for name in self.formula.names
            if name not in (*THETA, *free)
        }
        sizes = [float(n.value) for n in leaves(self.formula.expression) if isinstance(n, Number)]
        sizes += [size / 100 for size in sizes if "%" in text or "％" in text]
        # If a formula jumps, bends or fails, it is most likely at a number that stands in it.
        self.landmarks = sorted(
            {s * float(v) for v in (0, 1, *sizes, *self._known.values()) for s in (1, -1)}
        )

    def __call__(self, theta: Floats, **free: Any) -> Floats:
        result = self.formula.evaluate(self._values(theta, free).__getitem__)
        return np.broadcast_to(result, theta.shape)

    def _values(self, theta: Any, free: dict[str, Any]) -> dict[str, Any]:
        return self._known | dict.fromkeys(THETA, theta) | free

    def require_values(self, low: float, high: float, **free: Any) -> None:
        """Raise if the formula has no value at some landmark in the range, as 1/x at 0."""
        for theta in sorted((each for each in self.landmarks if low < each < high), key=abs):
            lookup = self._values(np.float64(theta), free).__getitem__
            try:
                with np.errstate(all="raise"):
                    self.formula.expression.evaluate(lookup)
            except ArithmeticError as error:
                if "flow" in str(error):  # overflow or underflow: the formula does have a value
                    continue
                try:
                    self.formula.evaluate(lookup)
                except FormulaError as cause:
                    message = tr("θ can be {value}. {cause}", value=exact(theta), cause=cause)
                    raise FormulaError(message) from error
