"""Moments and lengths of time, in words."""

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
