"""Read a phrase as what a branch pays at its start, how long it lasts, and what it pays yearly."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from ...common import limits
from ...common.errors import FormulaError
from ...common.text import tr
from ..entry import Entry, as_literal, as_operand, as_text, check, from_text, negated
from ..scope import names_in
from ..tokens import fault, plain
from .clauses import Clause, Names, clauses_of, has_words, unbracketed, unclear
from .rows import is_pasted, items_of, read_row

_YEAR_BY_YEAR = re.compile(r"(?:year by year|逐年)([^:：]*)[:：]", re.IGNORECASE)
_HAS_FIGURE = re.compile(r"\d\d|\d[年万亿千元]|[一两二三四五六七八九十]年|\d.*年$")


class Terms(NamedTuple):
    payoff: Entry = 0
    years: Entry | None = None
    yearly: Entry | list[Entry] | None = None


class _Period(NamedTuple):
    """An amount, or a wait, over some years. One that falls once has just the year before it."""

    clause: Clause
    start: Entry
    years: Entry


def is_phrase(text: str, names: Names) -> bool:
    """Whether it is a phrase or a row, and not one amount."""
    if len(text) > limits.FORMULA_LENGTH:
        return False
    if is_pasted(text) or len(items_of(text)) > 1 or _YEAR_BY_YEAR.search(text):
        return True
    if check(text):
        return has_words(text)
    # Chinese has no spaces, so a phrase may also be a valid name. One like 成本2 is taken for that.
    wordy = [name for name in names_in(text) if not name.isascii() and _HAS_FIGURE.search(name)]
    return any(name not in names() for name in wordy) and has_words(text)


def read_phrase(text: str, sign: float = 1, unit: str = "", names: Names = tuple) -> Terms:
    """`sign` is -1 where payoffs are costs. Raises FormulaError, with the cause.

    >>> read_phrase("costs 700 now, then earns 210 a year for 3 years")
    Terms(payoff=-700, years=3, yearly=210)
    >>> read_phrase("现在投资700，此后每年收入210，持续3年") == _
    True
    """
    if match := _YEAR_BY_YEAR.search(text):
        now, span = (
            _of_words(part, sign, unit, names) for part in (text[: match.start()], match[1])
        )
        if now.years is not None or now.yearly is not None or span.payoff or span.yearly:
            raise fault(text, tr("only an amount at the start can come before the list."))
        rest = text[match.end() :]
        return Terms(now.payoff, span.years, _row(rest if is_pasted(rest) else rest + ";", unit))
    if is_pasted(text) or not has_words(text):
        first, *later = _row(text, unit)
        return Terms(first, None, later or None)
    return _of_words(text, sign, unit, names)


def _row(text: str, unit: str) -> list[Entry]:
    row = read_row(re.sub(r"[;；]\s*;$", ";", text), unit) or [from_text(text, unit)]
    for entry in row:
        if error := check(as_text(entry)):
            raise FormulaError(str(error))
    return row


def _of_words(text: str, sign: float, unit: str, names: Names) -> Terms:
    clauses = _completed(list(clauses_of(text, unit, names)))
    _give_signs(clauses, sign)
    now, periods = _in_time(clauses)
    if not periods:
        return Terms(_sum(now))
    spans = {(period.start, period.years) for period in periods}
    if (
        len(spans) == 1
        and periods[0].start == 0
        and all(s.clause.years is not None for s in periods)
    ):
        amounts = [_growing(s.clause, "(year() - 1)") for s in periods if s.clause.yearly]
        return Terms(_sum(now), periods[0].years, _sum(amounts) if amounts else None)
    return Terms(_sum(now), None, _year_by_year(periods))


def _completed(clauses: list[Clause]) -> list[Clause]:
    """Words such as "for 3 years" or "growing 2%" may stand apart from their amount."""
    kept: list[Clause] = []
    for clause in clauses:
        last = kept[-1] if kept else Clause("")
        is_span = clause.years is not None and last.years is None and clause.date is None
        if (
            clause.amount is None
            and last.yearly
            and clause.join != "then"
            and (is_span or (clause.growth and clause.years is None and not last.growth))
        ):
            last.years = last.years if clause.years is None else clause.years
            last.growth = clause.growth or last.growth
        elif kept and last.amount is None and not (last.idle or clause.join or clause.date):
            # The time comes first: "for 3 years, earns 210 a year", or "in year 3, earns 500".
            clause.years = last.years if clause.years is None else clause.years
            clause.date, clause.delayed, clause.join = last.date, last.delayed, last.join
            clause.yearly, clause.at_end = clause.yearly or last.yearly, last.at_end
            kept[-1] = clause
        else:
            kept.append(clause)
    for first, second in reversed(list(itertools.pairwise(kept))):
        if first.yearly and first.years is None and second.yearly and second.join != "then":
            first.years, second.join = second.years, "also"
        if (
            second.yearly
            and second.join == "also"
            and not first.yearly
            and (first.years, first.date) == (None, None)
        ):
            raise unclear(first.text, tr("is that once, or each year? Add “now” or “a year”."))
    for clause in kept:
        _require_whole(clause)
    return kept


def _require_whole(clause: Clause) -> None:
    if clause.amount is None and (clause.years is None or clause.yearly or clause.growth):
        raise unclear(clause.text, tr("the amount is missing."))
    if clause.yearly and clause.years is None:
        raise unclear(clause.text, tr("for how many years? Add, say, “for 3 years”."))
    if clause.amount == 0 and clause.years is not None and not clause.yearly:
        clause.amount = None  # nothing for two years
    if (
        clause.amount is not None
        and not clause.yearly
        and (clause.years is not None or clause.growth)
    ):
        raise unclear(
            clause.text, tr("is that each year, or in all? Add “a year” if it is each year.")
        )


def _give_signs(clauses: list[Clause], sign: float) -> None:
    """An amount with no verb stands as typed, unless the verb before it suggests the opposite."""
    way = sign
    for clause in clauses:
        if clause.amount and not (clause.way or clause.signed) and way != sign:
            raise unclear(clause.text, tr("is that earned or paid? Say “earns” or “costs”."))
        way = clause.way or way
        if clause.amount and clause.way == -sign:
            clause.amount = negated(clause.amount)


def _in_time(clauses: list[Clause]) -> tuple[list[Entry], list[_Period]]:
    """The amounts at the start, and the periods that follow."""
    now, periods = list[Entry](), list[_Period]()
    for clause in clauses:
        if clause.delayed and periods:
            raise unclear(clause.text, tr("counted from when? Say it like “in year 5”."))
        if clause.years is not None:
            periods.append(_Period(clause, _start(clause, periods), clause.years))
        elif (date := _date(clause, periods, first=clause is clauses[0])) == 0:
            now.append(clause.amount or 0)
        else:
            periods.append(_Period(clause, _whole(date, clause) - 1, 1))
    return now, periods


def _end(periods: list[_Period]) -> int:
    ends = (_whole(each.start, each.clause) + _whole(each.years, each.clause) for each in periods)
    return max(ends, default=0)


def _start(clause: Clause, periods: list[_Period]) -> Entry:
    if clause.date is not None:
        return clause.date
    if not periods or clause.join == "then" or not (clause.join or periods[-1].clause.amount):
        return _end(periods)
    if not (clause.join == "also" and clause.yearly and periods[-1].clause.yearly):
        raise unclear(clause.text, tr("when does it begin? Say “then”, or “in years 4 to 10”."))
    return periods[-1].start


def _date(clause: Clause, periods: list[_Period], *, first: bool) -> Entry:
    if clause.date is not None:
        return clause.date
    if periods and (clause.at_end or clause.join == "then"):
        return _end(periods)
    if not (periods or clause.at_end) and (
        first or (clause.join != "then" and (clause.way or clause.signed))
    ):
        return 0
    raise unclear(
        clause.text, tr("when does it fall? Say “now”, “in year 3” or “a year for 3 years”.")
    )


def _whole(years: Entry, clause: Clause) -> int:
    count = as_literal(years)
    if count is None or count != int(count) or count < 0:
        cause = tr(
            "with several dates, years must be whole numbers. Or give each a branch of its own."
        )
        raise unclear(clause.text, cause)
    if count > limits.YEARS:
        raise unclear(
            clause.text, tr("yearly amounts can run for up to {n:,} years.", n=limits.YEARS)
        )
    return int(count)


def _year_by_year(periods: list[_Period]) -> list[Entry]:
    years: list[list[Entry]] = [[] for _ in range(_whole(_end(periods), periods[-1].clause))]
    for clause, start, count in periods:
        for n in range(_whole(count, clause) if clause.amount else 0):
            years[_whole(start, clause) + n].append(_growing(clause, str(n)))
    return list(map(_sum, years))


def _growing(clause: Clause, power: str) -> Entry:
    amount = clause.amount or 0
    if not clause.growth or power == "0":
        return amount
    text = as_text(amount)
    is_simple = re.fullmatch(r"-?[\w.]+", text) or (
        unbracketed(text[1:]) != text[1:] and text[0] == "-"
    )
    return f"{text if is_simple else as_operand(amount)} * (1 {clause.growth})^{power}"


def _sum(amounts: Sequence[Entry]) -> Entry:
    if len(amounts) == 1:
        return amounts[0]
    numbers = [each for each in amounts if not isinstance(each, str)]
    if len(numbers) == len(amounts):
        return from_text(f"{sum(numbers):.15g}")
    texts = (
        as_operand(e) if re.search("[<>=≤≥≠]", plain(as_text(e))) else as_text(e) for e in amounts
    )
    return " + ".join(texts).replace("+ -", "- ")
