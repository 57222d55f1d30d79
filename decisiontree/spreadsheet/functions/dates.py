"""Dates, as days counted from the start of 1900. Excel takes that year for a leap year."""

from typing import NamedTuple

import numpy as np

from ..values import UNUSUAL, ZERO, Plain, Value, error, for_each_distinct, to_number, to_text
from .signature import Builtin, on_numbers, only

_DAY_OF_1970, _LAST_DAY, _MARCH_1900 = 25_569, 2_958_465, 61


class CalendarDay(NamedTuple):
    months: Value  # whole ones since the start of year 0
    day: Value

    @property
    def year(self) -> Value:
        return self.months // 12

    @property
    def ends_february(self) -> Value:
        return (self.months % 12 == 1) & (self.day == _days_in(self.months))


def _whole(number: Value) -> Value:
    return np.clip(np.nan_to_num(number), -1e8, 1e8).astype(np.int64)


def _start_of(months: Value) -> Value:
    since_1970 = (_whole(months) - 1970 * 12).astype("datetime64[M]")
    serial = since_1970.astype("datetime64[D]").astype(np.int64) + _DAY_OF_1970
    return serial - (serial < _MARCH_1900)


def _days_in(months: Value) -> Value:
    return _start_of(months + 1) - _start_of(months)


def calendar_day(serial: Value) -> CalendarDay:
    serial = _whole(serial)
    since_1970 = (serial + (serial < _MARCH_1900 - 1) - _DAY_OF_1970).astype("datetime64[D]")
    months = np.maximum(since_1970.astype("datetime64[M]").astype(np.int64) + 1970 * 12, 1900 * 12)
    return CalendarDay(months, serial - _start_of(months) + 1)


def _of_dates(result: Value, *serials: Value) -> Value:
    result = ZERO + result
    for serial in serials:
        result = only((serial >= 0) & (serial < _LAST_DAY + 1), result)
    return result


def _date(year: Value, month: Value, day: Value) -> Value:
    months = (np.floor(year) + 1900 * (year < 1900)) * 12 + np.floor(month) - 1
    serial = _start_of(months) + np.floor(day) - 1
    # Programs differ on which way a fraction below 0 goes.
    is_plain = (np.minimum(month, 0) % 1 == 0) & (np.minimum(day, 0) % 1 == 0)
    return only(is_plain, _of_dates(serial, serial, year), error(UNUSUAL))


def _months_later(serial: Value, count: Value, *, at_end: bool = False) -> Value:
    months, day = calendar_day(serial)
    months = months + np.trunc(count)
    later = _start_of(months) - 1 + np.minimum(31 if at_end else day, _days_in(months))
    return _of_dates(later, serial, later)


def _weekday(serial: Value, style: Value = 1) -> Value:
    number = (np.floor(serial) - 1 - (style != 1)) % 7 + (style != 3)
    return only(np.isin(style, (1, 2, 3)), _of_dates(number, serial), error(UNUSUAL))


def _days_360(
    first: Value, last: Value, european: Value = ZERO, *, of_years: bool = False
) -> Value:
    """YEARFRAC and DAYS360 differ in how they treat the end of February."""
    start, end = calendar_day(first), calendar_day(last)
    from_day: Value = np.where(start.ends_february, 30, np.minimum(start.day, 30))
    to_day: Value = np.where(
        (start.day if of_years else from_day) >= 30, np.minimum(end.day, 30), end.day
    )
    to_day = np.where(start.ends_february & end.ends_february & of_years, 30, to_day)
    days: Value = np.where(
        european != 0, np.minimum(end.day, 30) - np.minimum(start.day, 30), to_day - from_day
    )
    return _of_dates(30 * (end.months - start.months) + days, first, last)


def _actual_year(first: Value, last: Value) -> Value:
    """Within a year, 366 days if a 29 February is met. Over more, the mean of the years touched."""
    start, end = calendar_day(first), calendar_day(last)
    mean = (_start_of(12 * end.year + 12) - _start_of(12 * start.year)) / (
        end.year - start.year + 1
    )
    leap = np.False_
    for year in (start.year, end.year):
        leap_day = _start_of(12 * year + 1) + 28
        leap = leap | (_days_in(12 * year + 1) == 29) & (first <= leap_day) & (leap_day <= last)
    is_short = (start.year < end.year) & (
        32 * (end.months - start.months - 12) + end.day <= start.day
    )
    return np.where(is_short, 365 + leap, mean)


def _year_fraction(a: Value, b: Value, basis: Value = ZERO) -> Value:
    first, last, basis = np.floor(np.minimum(a, b)), np.floor(np.maximum(a, b)), np.floor(basis)
    in_360 = _days_360(first, last, basis == 4, of_years=True) / 360
    days = last - first
    fractions = [in_360, days / _actual_year(first, last), days / 360, days / 365, in_360]
    return _of_dates(np.select([basis == n for n in range(5)], fractions, np.nan)[()], a, b)


def _date_difference(first: Value, last: Value, unit: Value) -> Value:
    def between(a: float, b: float, letters: Plain) -> Plain:
        start, end = calendar_day(np.float64(a)), calendar_day(np.float64(b))
        months = end.months - start.months - (end.day < start.day)
        spans = {"D": b // 1 - a // 1, "M": months, "Y": months // 12, "YM": months % 12}
        return float(
            only(a <= b, _of_dates(spans.get(to_text(letters).upper(), error(UNUSUAL)), a))
        )

    return for_each_distinct(between, [to_number(first), to_number(last), unit])


DATES = {
    "DATE": on_numbers(_date, 3),
    "YEAR": on_numbers(lambda serial: _of_dates(calendar_day(serial).year, serial), 1),
    "MONTH": on_numbers(lambda serial: _of_dates(calendar_day(serial).months % 12 + 1, serial), 1),
    "DAY": on_numbers(lambda serial: _of_dates(calendar_day(serial).day, serial), 1),
    "WEEKDAY": on_numbers(_weekday, 1, 2),
    "EDATE": on_numbers(_months_later, 2),
    "EOMONTH": on_numbers(lambda serial, count: _months_later(serial, count, at_end=True), 2),
    "DAYS": on_numbers(lambda last, first: _of_dates(last // 1 - first // 1, first, last), 2),
    "DAYS360": on_numbers(_days_360, 2, 3),
    "YEARFRAC": on_numbers(_year_fraction, 2, 3),
    "DATEDIF": Builtin(_date_difference, "vvv", 3),
}
