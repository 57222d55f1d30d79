"""Values of θ as text. A narrow posterior needs more digits than an amount of money does."""

import math

from ...common.text import tr
from ...distributions.families import Distribution
from ...explain.findings import Figure
from ...model.numbers import amount
from ..reading import signed
from ..summaries import interval


def width_of(distribution: Distribution) -> float:
    low, high = interval(distribution, 0.7)
    return (high - low) / 2


def shown(value: float, width: float = 0) -> str:
    """With at least the decimals that show `width` to two digits.

    >>> shown(10.00312, 0.001), shown(110.3846, 8.3)
    ('10.0031', '110.38')
    """
    if math.isinf(value):
        return tr("infinite")
    if 1e-12 < width < 0.1 and abs(value) > width:
        places = 1 - math.floor(math.log10(width))
        return max(amount(value), amount(value, places).rstrip("0").rstrip("."), key=len)
    return amount(value)


def figure(value: float, width: float = 0) -> Figure | str:
    text = shown(value, width)
    return text if math.isinf(value) else Figure(text, float(value), "precise")


def digits(value: float) -> str:
    """For a line of working, which a reader may repeat on a calculator."""
    return signed(f"{float(f'{value:.6g}') + 0.0:,.12g}")
