"""A decision tree that is drawn in a sheet's cells, by an add-in or by hand, is not a table."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from ...common.errors import FileError
from ...common.text import tr
from .cells import SheetCell
from .figures import is_figure, roughly
from .sheets import Sheet

_MOST_CELLS = 20_000  # of a drawing; a sheet with more is data
_BESIDE = ((-1, 0), (1, 0), (0, -1), (0, 1), (0, -2))
_CELLS_PER_ROW = 4  # on average, at most: a name, a probability, a payoff and a value


class DrawnTreeError(FileError):
    """The sheet holds a drawn tree, so the message names no cell."""


def _has_branches(column: list[SheetCell], labels: set[tuple[int, int]]) -> bool:
    """Whether it begins with probabilities that add up to 1, each beside the name of a branch."""
    chances = [
        value
        for spot in column
        if 0 < (value := roughly(spot) or 0) < 1
        and any((spot.row + down, spot.column + across) in labels for down, across in _BESIDE)
    ]
    return any(abs(total - 1) < 0.0011 for total in itertools.accumulate(chances[:8]))


def is_drawn_tree(sheet: Sheet) -> bool:
    """A table fills its rows and columns. A tree leaves most cells empty, its root's too."""
    filled = (
        SheetCell(r, c, cell)
        for r, row in enumerate(sheet.rows)
        for c, cell in enumerate(row)
        if cell != ""
    )
    spots = list(itertools.islice(filled, _MOST_CELLS))
    if not 0 < len(spots) < _MOST_CELLS:
        return not spots and bool(sheet.add_in)
    columns: defaultdict[int, list[SheetCell]] = defaultdict(list)
    for spot in spots:
        columns[spot.column].append(spot)
    height = len({spot.row for spot in spots})
    if 2 * len(spots) > height * len(columns) or 2 * len(columns[min(columns)]) > height:
        return False
    if sheet.add_in:
        return True
    labels = {spot[:2] for spot in spots if not is_figure(spot)}
    levels = sum(count > 1 for count in Counter(column for _, column in labels).values())
    return (
        levels > 1
        and len(spots) <= _CELLS_PER_ROW * height
        and any(_has_branches(column, labels) for column in columns.values())
    )


@contextmanager
def naming_drawn_tree(sheet: Sheet) -> Iterator[None]:
    """If the sheet cannot be read and holds a tree, say that, and not which cell is at fault."""
    try:
        yield
    except FileError as error:
        if not is_drawn_tree(sheet):
            raise
        what = (
            tr("It is a tree drawn in cells with {program}, not a table.", program=sheet.add_in)
            if sheet.add_in
            else tr("It looks like a tree drawn in cells, not a table.")
        )
        instead = tr(
            "Draw the tree here or, if it has a payoff table, copy only those cells and paste them."
        )
        raise DrawnTreeError(f"{what} {instead}") from error
