"""Moments and lengths of time, in words."""

from itertools import pairwise

from ..common.text import tr
from ..model.numbers import amount


def _months(years: float) -> int | None:
    """For less than a year, if they are whole."""
    months = 12 * years
    return round(months) if 0 < years < 1 and abs(months - round(months)) < 1e-6 else None


def duration(years: float) -> str:
    """
    >>> duration(1), duration(1.5), duration(0.25)
    ('1 year', '1.5 years', '3 months')
    """
    if months := _months(years):
        return tr("1 month") if months == 1 else tr("{n} months", n=months)
    return tr("1 year") if years == 1 else tr("{n} years", n=amount(years))


def date(years: float) -> str:
    """The moment when that many years have passed.

    >>> date(0), date(3), date(0.083333333)
    ('Today', 'Year 3', 'Month 1')
    """
    if months := _months(years):
        return tr("Month {n}", n=months)
    return tr("Year {n}", n=amount(years)) if years else tr("Today")


def periods(dates: list[float]) -> list[str]:
    """The stretches between neighbouring dates, as textbooks head them.

    >>> periods([0, 3, 10]), periods([0, 1, 3, 10])
    (['First 3 years', 'Next 7 years'], ['Year 1', 'Years 2–3', 'Years 4–10'])
    """
    lengths = [end - start for start, end in pairwise(dates)]
    if dates[0] == 0 and len(lengths) == 1:
        return [duration(lengths[0])]
    if dates[0] == 0 and len(lengths) == 2 and min(lengths) > 1:
        first, second = map(amount, lengths)
        return [tr("First {n} years", n=first), tr("Next {n} years", n=second)]
    if any(each % 1 for each in dates):
        return list(map(duration, lengths))
    return [
        date(end)
        if end == start + 1
        else tr("Years {first}–{last}", first=amount(start + 1), last=amount(end))
        for start, end in pairwise(dates)
    ]
