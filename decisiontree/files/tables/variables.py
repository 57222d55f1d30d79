"""A list of names and values, with their ranges and distributions if it has any."""

import re

from msgspec.structs import replace

from ...common.errors import DecisionTreeError, FileError
from ...common.text import shortened, tr
from ...editing.events import changing_outcomes
from ...editing.variables import checked_name
from ...formula.parser import parse
from ...formula.tokens import plain
from ...model.graph import Model
from ...model.records import Entry, Variable
from .cells import CellError, SheetCell, labels_of, require_result
from .figures import FigureReader, is_figure
from .layout import Block, Reading, find_block, left_out
from .sheets import Sheet

_HEADINGS = {
    "value": r"(base(line)?|base case|most likely|formula|(base )?values?)|(基准|数|取)?值|公式",
    "low": r"(low(er)?|min(imum)?)( value| bound)?|下限|最?[低小]值?",
    "high": r"(high(er)?|upper|max(imum)?)( value| bound)?|上限|最?[高大]值?",
    "distribution": r"distribution|(概率)?分布",
}
_NAME = re.compile(r"(variables?|parameters?|inputs?)( name)?|name|(变量|参数)(名称?)?|名称", re.I)


def _columns(header: list[SheetCell]) -> dict[str, int]:
    return {
        key: number
        for key, words in _HEADINGS.items()
        for number, spot in reversed(list(enumerate(header)))
        if number and re.fullmatch(rf"({words})( ?\(.*\))?", plain(spot.text), re.I)
    }


def lists_variables(block: Block) -> bool:
    named = _NAME.fullmatch(block.header[0].text) and "value" in _columns(block.header)
    return bool(named) or len(block.header) == 2


class VariableList:
    """With no header, the second column holds the values."""

    def __init__(self, sheet: Sheet, reading: Reading | None = None) -> None:
        self._reading = reading = reading or Reading()
        block = find_block(sheet, reading.header)
        transposed = reading.transposed
        if transposed is None:
            transposed = not _columns(block.header) and "value" in _columns(block.turned().header)
        self.block = block = block.turned() if transposed else block
        self._columns = _columns(block.header)
        headed = bool(self._columns or _NAME.fullmatch(block.header[0].text))
        if "value" not in self._columns:
            if len(block.header) < 2 or 1 in self._columns.values():
                raise FileError(tr("The list needs a column named “Value”."))
            self._columns["value"] = 1
        self._lines = block.lines[headed or not is_figure(block.header[1]) :]
        spare = [s for n, s in enumerate(block.header) if n and n not in self._columns.values()]
        if not headed and len(self._lines) < len(block.lines):
            spare.append(block.header[0])
        if not headed:  # a name with no value cannot be told from a title
            spare += [line[0] for line in block.above]
        self.notes = [left_out(spot) for spot in sorted({*spare, *block.remarks}) if spot.text]

    def variables(self, unit: str = "") -> dict[str, Variable]:
        """`unit` is the model's, so that 5万 is not added to a model that counts in 万."""
        spots = [line[n] for line in self._lines for n in self._columns.values()]
        figures = self.block.figures(spots, self._reading, unit)
        names = labels_of([_named(line[0]) for line in self._lines])
        if not names:
            raise FileError(tr("The list has no variables."))
        found = {}
        for name, line in zip(names, self._lines, strict=True):
            cells = {key: line[n] for key, n in self._columns.items() if line[n].text}
            for spot in cells.values():
                require_result(spot, line[0])
            low, high = (
                _entry(cells[key], line[0], figures) if key in cells else None
                for key in ("low", "high")
            )
            value = _entry(line[self._columns["value"]], line[0], figures)
            spread = cells["distribution"].text if "distribution" in cells else None
            found[name] = Variable(value, low, high, spread)
        return found


def _named(spot: SheetCell) -> SheetCell:
    require_result(spot)
    try:
        return spot._replace(content=spot.text and checked_name(spot.text))
    except DecisionTreeError as error:
        raise CellError(spot, error) from error


def _entry(spot: SheetCell, label: SheetCell, figures: FigureReader) -> Entry:
    text = plain(spot.text)
    if not text or (is_figure(spot) and "/" not in text):
        figures.currency = ""  # unlike payoffs, variables are not added up
        return figures.number(spot, label)
    try:
        formula = parse(text)
    except DecisionTreeError as error:
        raise CellError(spot, error, label) from error
    # Without a name or an equals sign, 10-20 is more likely a range or a date than a sum.
    if not (formula.names or text.startswith("=") or is_figure(spot) or re.search("[*^(]", text)):
        raise CellError(spot, tr("“{text}” is not a number.", text=shortened(text, 40)), label)
    return text.removeprefix("=").strip()


def merge(model: Model, variables: dict[str, Variable]) -> None:
    """A variable that exists takes the new value, and keeps whatever the list does not give."""
    merged = dict(model.header.variables)
    for name, new in variables.items():
        given = {key: value for key in _HEADINGS if (value := getattr(new, key)) is not None}
        merged[name] = replace(merged.get(name, new), **given)
    with changing_outcomes(model):  # one may be the size of a sample
        model.configure(variables=merged)
