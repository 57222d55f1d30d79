"""The one place where a number becomes text."""

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from .records import Display
from .units import read_unit

MISSING = "–"
_HALF_UP = Context(prec=700, rounding=ROUND_HALF_UP)


def _exponent(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value and math.isfinite(value) else 0


def _rounded(value: float, places: int) -> Decimal:
    """Halves go up. Negative `places` round to tens, hundreds and so on."""
    if not math.isfinite(value):
        return Decimal("NaN")
    # Drop binary noise first, or 0.28249999999999997 would round down.
    digits = min(17, max(12, _exponent(value) + places + 3))
    return _HALF_UP.quantize(Decimal(f"{value:.{digits}g}"), Decimal(1).scaleb(-places))


@lru_cache(maxsize=1 << 16)
def amount(value: float, decimals: int | None = None) -> str:
    """Up to two decimals, or more for three significant digits, unless `decimals` fixes them.

    >>> amount(0.2825), amount(-1234.5), amount(2, decimals=1)
    ('0.283', '−1,234.5', '2.0')
    """
    if not math.isfinite(value):
        return MISSING
    exponent = _exponent(value)
    if exponent >= 18 or (exponent < -6 and decimals is None):
        mantissa, power = f"{value:.11e}".split("e")
        return f"{amount(float(mantissa))}e{int(power)}"
    rounded = _rounded(value, max(2, 2 - exponent) if decimals is None else decimals)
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


def difference(first: float, second: float, decimals: int | None = None) -> list[str]:
    """Two amounts and the first less the second, with the decimals that make them subtract.

    >>> difference(1.8225, 2), difference(1.664, 0.336, 2), difference(2.001, 2)
    (['1.82', '2', '−0.18'], ['1.664', '0.336', '1.328'], ['2.001', '2', '0.001'])
    """
    places = max(2, 2 - _exponent(max(abs(first), abs(second)))) if decimals is None else decimals
    return [
        amount(float(each), max(decimals or 0, _places_in(each))) if each.is_finite() else MISSING
        for each in _subtracting(first, second, places)
    ]


def _gap(first: float, second: float) -> float:
    return 0.0 if math.isclose(first, second) else first - second


def _subtracting(first: float, second: float, least: int) -> list[Decimal]:
    """Both and their gap, to the fewest places from `least` at which that is exact and not lost."""
    gap = _gap(first, second)
    for places in range(least, least + 12):
        a, b, c = rounded = [_rounded(value, places) for value in (first, second, gap)]
        if a - b == c and bool(c) == bool(gap):
            break
    return rounded


def money(value: float, display: Display, unit: str = "") -> str:
    """An amount with its unit, rounded as people do in a sentence, unless decimals are chosen.

    >>> money(296.09, Display(), "$ thousand"), money(0.6, Display(), "$ million")
    ('$296,000', '$600,000')
    >>> [money(-2.5, Display(), unit) for unit in ("$", "$ million", "万元", "¥10,000")]
    ['−$2.50', '−$2.5 million', '−2.5 万元', '−2.5 (¥10,000)']
    """
    return money_apart([value], display, unit)[0]


def money_apart(values: Sequence[float], display: Display, unit: str = "") -> list[str]:
    """Amounts that one sentence compares, with the digits that it takes to tell them apart.

    >>> money_apart([296.09, 296.4], Display(), "$ thousand")
    ['$296,100', '$296,400']
    """
    distinct = len({f"{value:.9e}" for value in values if math.isfinite(value)})
    places = [_spoken_places(value, display, unit) for value in values]
    for more in range(12):
        rounded = [_rounded(value, p + more) for value, p in zip(values, places, strict=True)]
        if len({each for each in rounded if each.is_finite()}) >= distinct:
            break
    return [_spoken(each, display, unit) for each in rounded]


def money_difference(first: float, second: float, display: Display, unit: str = "") -> list[str]:
    """Two amounts and the first less the second, rounded so that they subtract as written.

    >>> money_difference(1.664, 0.336, Display(), "$ million")
    ['$1.664 million', '$336,000', '$1.328 million']
    """
    values = [first, second, _gap(first, second)]
    if not math.isfinite(values[2]):
        return money_apart(values, display, unit)
    own = [_spoken_places(value, display, unit) for value in values]
    alone = list(map(_rounded, values, own))
    # The fewest places that lose none of the digits that each amount has by itself.
    least = max(-int(each.normalize().as_tuple().exponent) if each else min(own) for each in alone)
    rounded = _subtracting(first, second, max(least, min(own)))
    return [_spoken(each, display, unit) for each in rounded]


def _spoken_places(value: float, display: Display, unit: str) -> int:
    """Three significant digits. Counted in ones, an amount also keeps its cents or its ones."""
    exponent = _exponent(value)
    if display.decimals is not None:
        return max(display.decimals, -exponent if exponent >= -9 else 0)  # never read as 0
    if read_unit(unit).power or not 1 <= exponent <= 3:
        return 2 - exponent
    return 0 if exponent == 3 else 2


def _spoken(rounded: Decimal, display: Display, text: str) -> str:
    unit = read_unit(text)
    if not rounded.is_finite():
        return MISSING
    if display.decimals is not None:  # they count in the unit as it was typed
        places = max(display.decimals, _places_in(rounded))
        return unit.around(amount(float(rounded), places), unit.typed_scale)
    whole, scales = rounded.scaleb(unit.power), unit.scales()
    power = max(power for power in scales if not power or abs(whole) >= 10**power)
    figure = whole.scaleb(-power)
    places = _places_in(figure)
    if places == 1 and unit.sign and not power:
        places = 2  # cents
    tiny = figure.adjusted() < -6
    return unit.around(amount(float(figure), None if tiny else places), scales[power])


def _places_in(figure: Decimal) -> int:
    return max(0, -int(figure.normalize().as_tuple().exponent))
