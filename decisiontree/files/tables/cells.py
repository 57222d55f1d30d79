"""A cell that knows its place, so that a message can name it."""

from typing import NamedTuple

from ...common.errors import FileError
from ...common.text import listed, shortened, tr
from ...formula.entry import as_text
from ...solver.problems import located
from .sheets import Content, column_name
from .uncalculated import Uncalculated


class SheetCell(NamedTuple):
    row: int  # below zero for a cell that is not on the sheet
    column: int
    content: Content

    @property
    def text(self) -> str:
        return as_text(self.content)

    @property
    def address(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @property
    def uncalculated(self) -> bool:
        return isinstance(self.content, Uncalculated)


class CellError(FileError):
    """`labels` are the headings of the cell's row and column."""

    def __init__(self, spot: SheetCell, cause: object, *labels: SheetCell) -> None:
        names = listed(shortened(label.text, 40) for label in labels if label.text)
        if spot.row < 0:
            place = names
        elif names:
            place = tr("Cell {address} ({names})", address=spot.address, names=names)
        else:
            place = tr("Cell {address}", address=spot.address)
        super().__init__(located(place, cause))
        self.spot = spot


def require_result(spot: SheetCell, *labels: SheetCell) -> None:
    if spot.uncalculated:
        # LibreOffice would otherwise keep the false zeros, and save them as results.
        cause = tr(
            "its formula has never been calculated. Open the workbook in Excel and save it. "
            "In LibreOffice, choose Data ▸ Calculate ▸ Recalculate Hard before saving."
        )
        raise CellError(spot, cause, *labels)


def labels_of(spots: list[SheetCell]) -> list[str]:
    """Headings, each of which must be there and be different."""
    seen: dict[str, None] = {}
    for spot in spots:
        require_result(spot)
        if not spot.text:
            raise CellError(spot, tr("it is empty, but the figures in line with it need a name."))
        if spot.text in seen:
            raise CellError(spot, tr("“{key}” is given twice.", key=shortened(spot.text)))
        seen[spot.text] = None
    return list(seen)
