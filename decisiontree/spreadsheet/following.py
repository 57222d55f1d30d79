"""Bring a link up to date with a workbook that has changed, and say what moved."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from ..common.text import tr
from .addresses import Area, CellAddress
from .book import Book, WorkbookError, is_formula
from .labels import CellLabels
from .linking import linked
from .links import LinkedCells, SavedCells, WorkbookLink
from .xlsx import ExcelFile

_MOST_LISTED = 6  # of the other numbers that have changed


def followed(
    link: WorkbookLink, file: ExcelFile, modified: str, usual: Mapping[str, Sequence[float]]
) -> tuple[WorkbookLink, list[str]]:
    """Raises WorkbookError if a cell cannot be found again for certain, or a check fails."""
    if (old := link.saved) is None:
        return linked(link, file, modified, usual), []
    labels = CellLabels(file)
    moved, lost = relocated(link, file, labels)
    for name, cells in lost.items():
        raise _lost(name, cells)
    new = linked(moved, file, modified, usual)
    assert new.saved
    notes, pairs = list[str](), list(_pairs(link, old, new, new.saved))
    # A cell that was found by its label may be only a copy, which no longer joins the others.
    is_cut = any(now.is_idle and not was.is_idle for _, was, now in pairs)
    for name, was, now in pairs:
        if is_cut and now.cells != was.cells:
            raise _lost(name, was.cells)
        notes += _what_moved(name, was, now)
        if was.values != now.values and name in link.inputs and usual.get(name):
            notes.append(tr("The model keeps its own values for it."))
    if _formulas_stand(before := old.book(), file.book):
        notes += _other_numbers(before, file.book, labels)
    elif not notes:
        notes.append(tr("Formulas that the results need have changed or moved."))
    return new, notes


def relocated(
    link: WorkbookLink, file: ExcelFile, labels: CellLabels
) -> tuple[WorkbookLink, dict[str, str]]:
    """The link with the cells that are found again, and where each of its other names was."""
    if (old := link.saved) is None:
        return link, {}
    before, lost = old.book(), {}
    stands = _formulas_stand(before, file.book)

    def found_again(addresses: dict[str, str], places: dict[str, LinkedCells]) -> dict[str, str]:
        found = dict(addresses)
        for name, address in addresses.items():
            # Excel keeps a defined name on its cells. An address that was not saved is new.
            if address in places and address.lower() not in file.book.names:
                was = before.find(places[address].cells)
                if (now := _relocated(was, places[address], labels, stands)) is None:
                    lost[name] = str(was)
                    del found[name]
                else:
                    found[name] = str(now)
        return found

    inputs, outputs = found_again(link.inputs, old.inputs), found_again(link.outputs, old.outputs)
    return replace(link, inputs=inputs, outputs=outputs), lost


def _lost(name: str, was: object) -> WorkbookError:
    return WorkbookError(
        tr(
            "“{name}” was in {cell}, and the workbook has changed so that its place is not "
            "certain. Pick its cell again.",
            name=name,
            cell=was,
        )
    )


def _formulas_stand(old: Book, new: Book) -> bool:
    return (
        all(new.cells.get(cell) == entry for cell, entry in old.cells.items() if is_formula(entry))
        and old.names.items() <= new.names.items()
        and all(new.tables.get(key) == table for key, table in old.tables.items())
    )


def _relocated(was: Area, place: LinkedCells, labels: CellLabels, stands: bool) -> Area | None:
    corners = was.first, CellAddress(was.sheet, was.bottom, was.right)
    pairs = zip(corners, place.landmarks, strict=False)
    ends = [labels.find(cell, marks, formulas_stand=stands) for cell, marks in pairs]
    if not ends or (first := ends[0]) is None or (last := ends[-1]) is None:
        return None
    now = Area(*first, last.row, last.column)
    is_alike = (now.height > 1, now.width > 1) == (was.height > 1, was.width > 1)
    return now if is_alike and now.holds(last) else None


def _pairs(
    link: WorkbookLink, old: SavedCells, new: WorkbookLink, saved: SavedCells
) -> Iterator[tuple[str, LinkedCells, LinkedCells]]:
    for name, address in link.inputs.items():
        if address in old.inputs:
            yield name, old.inputs[address], saved.inputs[new.inputs[name]]
    for name, address in link.outputs.items():
        if address in old.outputs:
            yield name, old.outputs[address], saved.outputs[new.outputs[name]]


def _figure(values: Sequence[object]) -> str:
    """A row is told by its sum."""
    numbers = [value for value in values if isinstance(value, float)]
    return f"{sum(numbers):,.10g}" if len(numbers) == len(values) else "—"


def _change(name: str, before: str, after: str) -> str:
    return tr(
        "“{name}” has changed from {before} to {after}.", name=name, before=before, after=after
    )


def _what_moved(name: str, was: LinkedCells, now: LinkedCells) -> Iterator[str]:
    if was.cells != now.cells:
        yield tr(
            "“{name}” has moved from {before} to {after}.",
            name=name,
            before=was.cells,
            after=now.cells,
        )
    if was.values != now.values:
        title = name if len(now.values) == 1 else tr("Sum of {name}", name=name)
        yield _change(title, _figure(was.values), _figure(now.values))


def _other_numbers(old: Book, new: Book, labels: CellLabels) -> Iterator[str]:
    changed = [cell for cell, entry in old.cells.items() if new.cells.get(cell) != entry]
    for cell in changed[:_MOST_LISTED]:
        before, after = (book.cells.get(cell, "—") for book in (old, new))
        texts = (_figure([x]) if isinstance(x, float) else str(x) for x in (before, after))
        yield _change(labels.title(cell.area), *texts)
    if len(changed) > _MOST_LISTED:
        yield tr("… and {n:,} more.", n=len(changed) - _MOST_LISTED)
