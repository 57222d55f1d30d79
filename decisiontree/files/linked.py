"""The workbooks on disk that a model is linked to. They are only ever read."""

import os
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ..common.errors import DecisionTreeError, FileError, FormulaError
from ..common.text import tr
from ..editing import workbooks
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.records import Header
from ..spreadsheet.links import WorkbookLink, cautions, digest
from . import disk


class Followed(NamedTuple):
    link: WorkbookLink
    changes: list[str]  # what has moved since it was last read
    absence: str = ""  # why the saved cells stand in for the file
    digest: str = ""  # of the file, if it could be read


def modified(path: Path) -> str:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
    except (OSError, OverflowError, ValueError):
        return ""


def read_workbook(path: Path) -> bytes:
    """A model may name any path, so a device or a pipe is refused unread."""
    if disk.exists(path) and not path.is_file():
        raise FileError(tr("{path} is not a workbook.", path=path))
    return disk.read(path)


def follow(
    link: WorkbookLink, usual: Mapping[str, Sequence[float]], last: Followed | None = None
) -> Followed:
    """The link as its workbook now stands. If that cannot be used, the link has a `fault`.

    `last` is the answer if the file is still as it was then.
    """
    path, seen = Path(link.path), ""
    try:
        seen = digest(data := read_workbook(path))
        if link.cells and link.cells.digest == seen:
            return Followed(replace(link, fault=""), [], digest=seen)
        if last and last.digest == seen:
            return last
        from ..spreadsheet.following import followed
        from ..spreadsheet.xlsx import read_excel

        return Followed(*followed(link, read_excel(data), modified(path), usual), digest=seen)
    except DecisionTreeError as error:
        if isinstance(error, FileError) and link.cells:
            return Followed(replace(link, fault=""), [], str(error), seen)
        return Followed(replace(link, fault=str(error)), [], digest=seen)


def news(found: Followed) -> list[str]:
    """Which cells are in use, if they are not those of the file as the model last saw it."""
    link, changes, absence, _ = found
    if absence and link.saved:
        message = tr(
            "The model uses its own copy of the cells of “{name}”, as they were on {date}.",
            name=link.file_name,
            date=link.saved.modified,
        )
        return [f"{absence} {message}"]
    return [tr("“{name}” has changed.", name=link.file_name), *changes] if changes else []


def locate(model: Model, folder: Path) -> None:
    """Make the workbooks' paths absolute, for a model whose file is in this folder."""
    for position, link in enumerate(model.header.workbooks):
        path = os.path.abspath(folder / link.path.replace("\\", "/"))  # noqa: PTH100
        workbooks.put(model, replace(link, path=path), position)


def attach(model: Model, folder: Path) -> list[str]:
    """Read the workbooks of a model whose file is in this folder. Returns notes for the user."""
    locate(model, folder)
    notes = []
    for position, link in enumerate(model.header.workbooks):
        found = follow(link, workbooks.usual_values(model))
        workbooks.put(model, found.link, position)
        notes += news(found) + cautions(found.link)
    return notes


def seen_from(header: Header, folder: Path) -> Header:
    """With the workbooks' paths relative to the folder in which the model is to be saved."""

    def relative(path: str) -> str:
        try:
            return (
                Path(os.path.relpath(path, folder)).as_posix() if Path(path).is_absolute() else path
            )
        except ValueError:  # on another drive
            return path

    links = [replace(link, path=relative(link.path)) for link in header.workbooks]
    return replace(header, workbooks=links) if links else header


def write_copy(
    link: WorkbookLink, scope: Scope, target: Path, others: Sequence[WorkbookLink] = ()
) -> None:
    """Write the workbook anew, with each input as it stands in the scope of one path.

    Neither it nor any of the `others` is ever written over.
    """
    from ..spreadsheet.copying import with_values
    from ..spreadsheet.xlsx import read_excel

    data = read_workbook(Path(link.path))
    sources = filter(disk.exists, (Path(each.path) for each in (link, *others)))
    if disk.exists(target) and any(map(target.samefile, sources)):
        raise FileError(tr("{path} is being read. Write to another name.", path=target))
    if not link.cells or link.cells.digest != digest(data):
        raise FileError(tr("“{name}” has changed since it was read.", name=link.file_name))
    file, values = read_excel(data), {}
    for name, address in link.inputs.items():
        try:
            values[file.book.find(address).first] = scope.number(name)
        except FormulaError as error:
            if not link.cells.inputs[address].is_idle:
                message = tr("“{name}” has no value yet there. Pick the end of a path.", name=name)
                raise FileError(message) from error
    disk.write(target, with_values(file, values))
