"""Read a table's cells as numbers, with one decimal mark and one currency for the table."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from ...common import limits
from ...common.errors import FormulaError
from ...common.text import shortened, tr
from ...formula.entry import REMAINDER, as_literal, from_text
from ...formula.numerals import Numeral, read_numeral
from ...formula.scope import Scope
from ...formula.tokens import plain
from ...model.records import Entry
from ...solver.probabilities import probability_of, read_distribution
from ...solver.problems import FaultError
from .cells import CellError, SheetCell, require_result

_FRACTION = re.compile(r"[0-9]{1,15} ?/ ?[0-9]{1,15}")


@lru_cache(maxsize=1 << 18)
def _read(text: str) -> Numeral:
    """Programs write '12 or ="12" to keep a number as it was typed."""
    text = plain(text).removeprefix("'")
    return read_numeral(quoted[1] if (quoted := re.fullmatch(r'="(.*)"', text)) else text)


def is_figure(spot: SheetCell) -> bool:
    """Whether it holds a number. An uncalculated formula counts, so the layout is still found."""
    content = spot.content
    if spot.uncalculated or not isinstance(content, str):
        return True
    return bool(_read(content).readings or _FRACTION.fullmatch(plain(content)))


def roughly(spot: SheetCell) -> float | None:
    """A figure's value, to judge a layout by. Where the decimal mark is in doubt, it is a point."""
    if not isinstance(spot.content, str):
        return spot.content
    with suppress(FormulaError):
        if _FRACTION.fullmatch(text := plain(spot.content)):
            return Scope({}).number(text)
        for reading in _read(spot.content).readings.values():
            return Scope({}).number(reading)
    return None


def _decimal_mark(spots: Iterable[SheetCell], delimiter: str) -> str:
    """The mark that the table's own figures show; empty if they show none, or both."""
    figures = [_read(spot.content) for spot in spots if isinstance(spot.content, str)]
    marks = {mark for each in figures if len(each.readings) == 1 for mark in each.readings}
    if marks:
        return marks.pop() if len(marks) == 1 else ""
    currencies = {each.currency for each in figures}
    pointed = delimiter == "," or currencies & {"$", "£", "¥", "元"}
    return "." if pointed and delimiter != ";" and not currencies & {"€", "EUR"} else ""


class FigureReader:
    """Reads one table's figures. Cells such as 0.25 settle what 1,500 means in the others."""

    def __init__(
        self, spots: Iterable[SheetCell], delimiter: str, mark: str, unit: str = ""
    ) -> None:
        self.mark = mark or _decimal_mark(spots, delimiter)
        self.unit, self.currency = unit, ""

    def number(self, spot: SheetCell, *labels: SheetCell, probability: bool = False) -> Entry:
        """A percentage stays one, and anything else becomes a plain number."""
        require_result(spot, *labels)
        try:
            entry = from_text(self._spelled(spot, probability), self.unit)
            value = as_literal(entry.removesuffix("%")) if isinstance(entry, str) else entry
            if value is None or not abs(value) <= limits.AMOUNT:
                raise FaultError(tr("“{text}” is not a number.", text=shortened(spot.text, 40)))
        except (FaultError, FormulaError) as error:
            raise CellError(spot, error, *labels) from error
        return entry

    def _spelled(self, spot: SheetCell, probability: bool) -> str:
        if not isinstance(spot.content, str):
            return spot.text
        if not spot.content:
            raise FaultError(tr("it is empty. Type a figure, or 0 if it is zero."))
        readings, currency, _ = _read(spot.content)
        if currency:
            if self.currency not in ("", currency):
                raise FaultError(
                    tr(
                        "it is in {one}, and others are in {other}.",
                        one=currency,
                        other=self.currency,
                    )
                )
            self.currency = currency
        if probability and len(readings) > 1:  # 33,333% is never in the thousands
            return readings["," if "," in plain(spot.content) else "."]
        if len(set(readings.values())) > 1 and not self.mark:
            cause = tr(
                "“{text}” could be {one} or {other}. "
                "Choose the decimal mark (--decimal on the command line).",
                text=spot.content,
                one=from_text(readings["."]),
                other=from_text(readings[","]),
            )
            raise FaultError(cause)
        return readings.get(self.mark) or next(iter(readings.values()), "")

    def distribution(
        self,
        spots: Sequence[SheetCell],
        label: SheetCell,
        headings: Sequence[SheetCell],
        *,
        zeros: bool = False,
    ) -> list[Entry]:
        """Probabilities, as typed, that the engine takes to add up to 1, or else all `zeros`.

        Plain numbers that add up to about 100 are percentages.
        """
        entries = [
            text if _FRACTION.fullmatch(text := plain(spot.text)) or text == REMAINDER
            else self.number(spot, label, heading, probability=True)
            for spot, heading in zip(spots, headings, strict=True)
        ]  # fmt: skip
        scope = Scope({})
        numbers = [entry for entry in entries if not isinstance(entry, str)]
        if len(numbers) == len(entries) and abs(sum(numbers) - 100) <= 10:
            entries = [f"{number}%" for number in numbers]
        for spot, heading, entry in zip(spots, headings, entries, strict=True):
            try:
                if entry != REMAINDER:
                    probability_of(entry, scope)
            except (FaultError, FormulaError) as error:
                raise CellError(spot, error, label, heading) from error
        if zeros and all(entry != REMAINDER and not scope.number(entry) for entry in entries):
            return entries
        try:
            read_distribution(entries, scope)
        except FaultError as error:
            raise CellError(label, error, label) from error
        return entries
