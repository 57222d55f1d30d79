"""Find the table on a sheet, among titles, gaps and footnotes."""

import re
import statistics
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...common.errors import FileError
from ...common.text import shortened, tr
from ...formula.entry import REMAINDER
from ...formula.tokens import plain
from .cells import SheetCell
from .figures import FigureReader, is_figure
from .sheets import Sheet

NOWHERE = -1
_RULE = re.compile(r":?[-=_]{3,}:?|```\w*")  # lines that are drawn around a typed table
_REMARK = re.compile(r"[#*(]|//|notes?\b|source\b|注|备注|说明|.*:|\S+ .*[.]$|\(?\d+ rows?\b", re.I)
_UNIT = re.compile(r"(?:单位|\bunits?) ?: ?([^()]{1,20})|\(((?:[万亿千百]+|美)元|元)\)", re.I)


@dataclass(frozen=True)
class Reading:
    """How to read a sheet. Whatever is left unsaid is found from the sheet itself."""

    header: int | None = None  # the row, from 0
    transposed: bool | None = None  # whether the alternatives, states or variables run across
    probabilities: int | None = None  # their row or, if transposed, column; or NOWHERE
    supplied: Mapping[str, str] = field(default_factory=dict)  # probabilities, by state
    decimal: str = ""  # "." or ","
    minimize: bool = False
    unnamed_states: bool = False  # a payoff table's first figures are not the states' names


@dataclass(frozen=True)
class Block:
    """A rectangle of cells. The first line is the header, and each line begins with its label."""

    sheet: Sheet
    lines: list[list[SheetCell]]
    above: list[list[SheetCell]]  # what the rows before the header hold
    remarks: list[SheetCell]  # rows of words that are not part of the table
    transposed: bool = False

    @property
    def header(self) -> list[SheetCell]:
        return self.lines[0]

    @property
    def preamble(self) -> list[str]:
        return [" ".join(spot.text for spot in line) for line in self.above]

    @property
    def unit(self) -> str:
        texts = [*self.preamble, self.header[0].text, *(spot.text for spot in self.remarks)]
        match = next(filter(None, (_UNIT.search(plain(text)) for text in texts)), None)
        return (match[1] or match[2]).strip() if match else ""

    def turned(self) -> "Block":
        lines = [list(line) for line in zip(*self.lines, strict=True)]
        return replace(self, lines=lines, transposed=not self.transposed)

    def without_words(self) -> "Block":
        """With its columns of words, such as comments, moved to the remarks."""
        labels, *columns = self.turned().lines
        wordy = [column for column in columns if is_wordy(column[1:])]
        kept = replace(self.turned(), lines=[labels, *(c for c in columns if c not in wordy)])
        return replace(kept.turned(), remarks=[*self.remarks, *(_filled(c)[0] for c in wordy)])

    def position(self, line: list[SheetCell]) -> int:
        """A line's row or, if the block is transposed, its column."""
        return line[0].column if self.transposed else line[0].row

    def figures(self, spots: list[SheetCell], reading: Reading, unit: str = "") -> FigureReader:
        return FigureReader(spots, self.sheet.delimiter, reading.decimal, unit)


def left_out(spot: SheetCell) -> str:
    return tr(
        "“{text}” at {address} is left out.", text=shortened(spot.text, 40), address=spot.address
    )


def is_wordy(cells: list[SheetCell]) -> bool:
    filled = _filled(cells)
    return bool(filled) and not any(is_figure(spot) or spot.text == REMAINDER for spot in filled)


def _filled(line: list[SheetCell]) -> list[SheetCell]:
    return [spot for spot in line if spot.content != ""]


def _is_ruled(line: list[SheetCell]) -> bool:
    return all(_RULE.fullmatch(spot.text) for spot in _filled(line))  # true of an empty row too


def _header_row(lines: list[list[SheetCell]]) -> int:
    """The first row that is about as wide as the rows of the table."""
    lines = [line for line in lines if not _is_comment(line)]
    first = min((spots[0].column for line in lines if len(spots := _filled(line)) > 1), default=0)
    widths = [len(_filled(line[first + 1 :])) for line in lines]
    usual = statistics.median_high([width for width in widths if width] or [1])
    for upper, lower, width in zip(lines, lines[1:] + lines[-1:], widths, strict=True):
        if 2 * width > usual:
            # Under a merged heading such as “State of nature”, the names are a row lower.
            merged = any(b.text and not a.text for a, b in zip(upper, lower, strict=True))
            named = not (lower[first].text or any(map(is_figure, lower)))
            return (lower if merged and named else upper)[0].row
    raise _no_table()


def _is_comment(line: list[SheetCell]) -> bool:
    first, *rest = _filled(line)
    return first.text.startswith(("# ", "//")) and not any(map(is_figure, rest))


def _no_table() -> FileError:
    return FileError(tr("There is no table here. One needs names, and figures beside them."))


def _is_numbering(lines: list[list[SheetCell]]) -> bool:
    """Whether the first column only counts the rows, whose labels are in the second."""
    counts = [line[0].text for line in lines[1:] if line[0].text]
    return (
        len(lines[0]) > 2
        and any(counts == [str(n) for n in range(first, first + len(counts))] for first in (0, 1))
        and all(line[1].text and not is_figure(line[1]) for line in lines[1:])
    )


def _is_remark(line: list[SheetCell], previous: list[SheetCell], last: int) -> bool:
    """Whether it is a note. A label with no figures is not enough: it may be an unfinished row."""
    first, *rest = _filled(line)
    if any(map(is_figure, rest)):
        return False
    if first.row > last:  # below the last figure
        return bool(
            _REMARK.match(plain(first.text)) or (first.row > previous[0].row + 1 and not rest)
        )
    units = len(rest) > 0 and all(spot.text == first.text for spot in rest) and not is_figure(first)
    return _is_comment(line) or (units and first.column > _filled(previous)[0].column)


def _completed(header: list[SheetCell], upper: list[SheetCell]) -> list[SheetCell]:
    """A heading that is merged over two rows is stored in the upper one."""
    if len(_filled(upper)) < 2 or upper[0].row + 1 != header[0].row:
        return header
    return [
        spot if spot.text or is_figure(over) else spot._replace(content=over.content)
        for spot, over in zip(header, upper, strict=True)
    ]


def find_block(sheet: Sheet, header: int | None = None) -> Block:
    rows = [
        [SheetCell(r, c, cell) for c, cell in enumerate(row)] for r, row in enumerate(sheet.rows)
    ]
    rows = [line for line in rows if not _is_ruled(line)]
    start = _header_row(rows) if header is None else header
    above = [line for line in rows if line[0].row < start]
    if len(above) == len(rows):
        raise _no_table()
    top, *body = rows[len(above) :]
    last = next((line[0].row for line in reversed(rows) if any(map(is_figure, line))), 0)
    lines = [_completed(top, above[-1]) if above else top]
    remarks = [_filled(line)[0] for line in above if any(map(is_figure, _filled(line)[1:]))]
    repeat = [spot.content for spot in top]  # a header may stand again on each page
    for line in body:
        if _is_remark(line, lines[-1], last):
            remarks.append(_filled(line)[0])
        elif [spot.content for spot in line] != repeat:
            lines.append(line)
    used = sorted({spot.column for line in lines for spot in _filled(line)})
    lines = [[line[column] for column in used] for line in lines]
    if len(used) < 2:
        raise _no_table()
    if len(lines) > 1 and _is_numbering(lines):
        lines = [line[1:] for line in lines]
    titles = [_filled(line) for line in above]
    remarks += [line[0] for line in titles if line[0].uncalculated and line[0] not in remarks]
    titles = [[spot for spot in line if not spot.uncalculated] for line in titles]
    return Block(sheet, lines, [line for line in titles if line], remarks)


def is_title(text: str) -> bool:
    """Whether it says more than the unit."""
    return bool(_UNIT.sub("", plain(text)).strip("() "))
