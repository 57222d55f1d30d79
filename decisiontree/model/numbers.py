"""The one place where a number becomes text."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from .records import Display

MISSING = "–"
_HALF_UP = Context(prec=60, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=1 << 16)
def amount(value: float, decimals: int | None = None) -> str:
    """Up to two decimals, or more for three significant digits, unless `decimals` fixes them.

    >>> amount(0.2825), amount(-1234.5), amount(2, decimals=1)
    ('0.283', '−1,234.5', '2.0')
    """
    if not math.isfinite(value):
        return MISSING
    exponent = math.floor(math.log10(abs(value))) if value else 0
    if exponent >= 18 or (exponent < -6 and decimals is None):
        mantissa, power = f"{value:.11e}".split("e")
        return f"{amount(float(mantissa))}e{int(power)}"
    places = max(2, 2 - exponent) if decimals is None else decimals
    # Drop binary noise first, or 0.28249999999999997 would round down.
    digits = min(17, max(12, exponent + places + 3))
    rounded = _HALF_UP.quantize(Decimal(f"{value:.{digits}g}"), Decimal(1).scaleb(-places))
    text = f"{rounded.copy_abs():,f}"
    if decimals is None:
        text = text.rstrip("0").rstrip(".")
    return "−" + text if rounded < 0 else text


def _short_of(whole: int, value: float, places: int) -> str:
    """Round to `places`, or to more where a value below `whole` would round up to it."""
    while whole - 0.51 * 10**-places < value < whole * (1 - 1e-12):
        places += 1
    return amount(value, places).rstrip("0").rstrip(".")


def percentage(value: float) -> str:
    """
    >>> percentage(0.4525), percentage(0.00042), percentage(0.99999)
    ('45.3%', '0.042%', '99.999%')
    """
    if math.isnan(value):
        return MISSING
    return (amount(value * 100) if value < 0.01 else _short_of(100, value * 100, 1)) + "%"


def simple_fraction(value: float, largest: int, within: float) -> Fraction | None:
    """The fraction with a denominator up to `largest` that is `within` of the value."""
    fraction = Fraction(value).limit_denominator(largest)
    return fraction if abs(fraction - value) <= within else None


@lru_cache(maxsize=1 << 16)
def probability(value: float, style: str = "decimal", decimals: int | None = None) -> str:
    """With `decimals`, one that is short, such as 0.125, or rare is still given in full.

    >>> probability(4 / 7), probability(4 / 7, "percent"), probability(4 / 7, "fraction")
    ('0.571', '57.1%', '4/7')
    >>> [probability(value, decimals=2) for value in (4 / 7, 0.125, 1 / 3000)]
    ['0.57', '0.125', '0.000333']
    """
    if math.isnan(value):
        return MISSING
    if style == "fraction" and (exact := simple_fraction(value, 10_000, value * 1e-12)):
        return str(exact)
    whole, sign = (100, "%") if style == "percent" else (1, "")
    # `decimals` is chosen for amounts, and is ignored where it is too few for a probability.
    if decimals is not None and decimals >= (1 if sign else 2):
        if abs(value - round(value, 4)) < 1e-13 < value:
            return _short_of(whole, value * whole, 4) + sign
        if value * whole >= 10**-decimals:
            return _short_of(whole, value * whole, decimals) + sign
    if sign:
        return percentage(value)
    return amount(value) if value < 0.1 else _short_of(1, value, 3)


def chance(value: float, display: Display) -> str:
    return probability(value, display.probabilities, display.decimals)


def for_difference(first: float, second: float, display: Display) -> Display:
    """A display with enough decimals that the rounded figures subtract correctly.

    >>> for_difference(1.664, 0.336, Display(decimals=2)).decimals
    3
    """
    for decimals in (display.decimals, *range((display.decimals or 2) + 1, 9)):
        a, b, c = (amount(x, decimals) for x in (first, second, first - second))
        if MISSING in (a, b, c) or amount(_read(a) - _read(b), decimals) == c:
            return replace(display, decimals=decimals)
    return display


def _read(shown: str) -> float:
    return float(shown.replace("−", "-").replace(",", ""))


def money(value: float, display: Display, unit: str = "") -> str:
    """An amount with its unit, as it would be written in a sentence.

    >>> [money(-2.5, Display(), unit) for unit in ("$", "$ million", "万元", "¥10,000")]
    ['−$2.50', '−$2.5 million', '−2.5 万元', '−2.5 (¥10,000)']
    """
    text = amount(value, display.decimals)
    if match := re.fullmatch(r"([$€£¥￥])( ?[^\W\d]+)?", unit):
        if not match[2] and display.decimals is None and re.search(r"\.\d$", text):
            text += "0"  # cents
        return "−" * text.startswith("−") + match[1] + text.lstrip("−") + (match[2] or "")
    if any(map(str.isdigit, unit)) or "," in unit:
        return f"{text} ({unit})"
    return f"{text} {unit}" if unit else text
