"""Formulas in θ, which is written x, as functions over arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..common.arrays import Floats
from ..common.errors import FormulaError
from ..common.text import tr
from ..formula.parser import parse
from ..formula.scope import Scope
from ..formula.syntax import Number, leaves
from ..model.studies import THETA
from .reading import exact


class Curve:
    """Any name but θ's and the `free` ones is a model variable."""

    def __init__(self, text: str, scope: Scope, free: Sequence[str] = ()) -> None:
        self.formula = parse(text)
        self._known = {
            name: np.float64(scope.number(name))
            for name in self.formula.names
            if name not in (*THETA, *free)
        }
        sizes = [float(n.value) for n in leaves(self.formula.expression) if isinstance(n, Number)]
        sizes += [size / 100 for size in sizes if "%" in text or "％" in text]
        # A formula most likely jumps, bends or fails at the numbers that it names.
        self.landmarks = sorted(
            {s * float(v) for v in (0, 1, *sizes, *self._known.values()) for s in (1, -1)}
        )

    def __call__(self, theta: Floats, **free: Any) -> Floats:
        result = self.formula.evaluate(self._values(theta, free).__getitem__)
        return np.broadcast_to(result, theta.shape)

    def _values(self, theta: Any, free: dict[str, Any]) -> dict[str, Any]:
        return self._known | dict.fromkeys(THETA, theta) | free

    def require_values(self, low: float, high: float, **free: Any) -> None:
        """Refuse a gap such as that of 1/x at 0, however far out in a tail it lies."""
        for theta in sorted((each for each in self.landmarks if low < each < high), key=abs):
            lookup = self._values(np.float64(theta), free).__getitem__
            try:
                with np.errstate(all="raise"):
                    self.formula.expression.evaluate(lookup)
            except ArithmeticError as error:
                if "flow" in str(error):  # only the range of a float, which is no gap
                    continue
                try:
                    self.formula.evaluate(lookup)
                except FormulaError as cause:
                    message = tr("θ can be {value}. {cause}", value=exact(theta), cause=cause)
                    raise FormulaError(message) from error
