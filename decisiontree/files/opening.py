"""The one way in for every kind of file: a model, a SilverDecisions file or a table."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from ..common import limits
from ..common.errors import DecisionTreeError, FileError
from ..common.text import listed, shortened, tr
from ..model.graph import Model
from ..spreadsheet.xlsx import Package, refusing_damage
from . import disk, dtree, linked
from .foreign import not_readable, refuse_foreign
from .imported import Imported
from .silver.trees import SilverFile
from .tables import sheets
from .tables.drawn_trees import naming_drawn_tree
from .tables.kinds import is_decision_table, likeliest_sheet
from .tables.layout import Reading
from .tables.payoffs import PayoffSheet
from .tables.sheets import Sheet

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls")
SILVER_SUFFIX = ".json"
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
_JSON = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*\{")  # after any byte-order mark
_OURS = re.compile(rb'"format"\s*:\s*"decisiontree"')
_SILVER = re.compile(rb'"SilverDecisions"\s*:|"trees"\s*:\s*\[')

_FORMULA = re.compile(rb"<(?:\w+:)?f(?:\s[^<>]*)?>([^<]*)")
_FINANCIAL = re.compile(rb"(?:NPV|IRR|PMT)\(")
_FEWEST_FORMULAS = 20

Contents: TypeAlias = Model | SilverFile | list[Sheet]


@contextmanager
def naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Say which file a fault is in."""
    try:
        yield
    except DecisionTreeError as error:
        raise FileError(tr("Cannot open {path}: {why}", path=os.fspath(path), why=error)) from error


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table has too few words to tell a language by, and UTF-8 never fits by accident.
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5, language_threshold=1)
    best = min(fits, key=lambda fit: fit.encoding != "utf_8", default=None)
    if best is None:
        raise FileError(tr("Its text cannot be read. Save it as CSV UTF-8, or as .xlsx."))
    return str(best)


def contents_of(data: bytes, path: Path) -> Contents:
    """Go by what the file holds, as its name may mislead."""
    suffix = path.suffix.lower()
    with naming(path):
        packed = sheets.is_workbook(data)
        is_json = _JSON.match(data)
        ours, silver = (not packed and mark.search(data) for mark in (_OURS, _SILVER))
        if not (is_json and (ours or silver)):
            refuse_foreign(data, suffix)
        if packed:
            return sheets.from_workbook(data)
        if silver and not ours:
            return SilverFile(data, path.stem)
        if ours or suffix == dtree.SUFFIX or (is_json and suffix not in ("", *TABLE_SUFFIXES)):
            return dtree.loads(data)
        if suffix not in ("", *TABLE_SUFFIXES):
            raise not_readable()
        if len(data) > limits.TEXT_BYTES:
            raise sheets.too_large()
        return [sheets.from_text(_text(data), path.stem)]


def is_calculation(data: bytes) -> bool:
    """Whether it is a workbook that works a result out, rather than a table to import.

    A table may have a column of expected values, so a few formulas do not settle it.
    """
    try:
        with refusing_damage():
            package = Package(data)
            parts = list(map(package.archive.read, package.sheets.values()))
        formulas = [formula for part in parts for formula in _FORMULA.findall(part)]
        is_financial = any(map(_FINANCIAL.search, formulas))
        if len(formulas) < _FEWEST_FORMULAS and not is_financial:
            return False
    except FileError:
        return False
    try:
        found = sheets.from_workbook(data)
    except FileError:  # it is too large to be a table
        return True
    return not any(map(is_decision_table, found))


def read_sheets(path: str | os.PathLike[str]) -> list[Sheet]:
    found = contents_of(disk.read(Path(path)), Path(path))
    with naming(path):
        if not isinstance(found, list):
            raise FileError(tr("It is not a table."))
    return found


def import_file(
    path: str | os.PathLike[str],
    *,
    tree: int | None = None,
    criterion: int | None = None,
    sheet: str | None = None,
    reading: Reading | None = None,
) -> Imported:
    """Read a .dtree file, a SilverDecisions file or a payoff table.

    `tree` and `criterion` count from 1, and pick a SilverDecisions file's root and payoff.
    `sheet` names a tab of a workbook, and `reading` corrects how a table is read.
    """
    found = contents_of(disk.read(Path(path)), Path(path))
    count = len(found) if isinstance(found, SilverFile) else 1
    with naming(path):
        if tree is None and count > 1:
            raise FileError(tr("It has {n} trees. Pick one with --tree.", n=count))
        if tree is not None and not 1 <= tree <= count:
            raise FileError(tr("There is no tree {k}: it has {n}.", k=tree, n=count))
        if criterion is not None and not (isinstance(found, SilverFile) and criterion in (1, 2)):
            raise FileError(tr("It has no criterion {k} to pick.", k=criterion))
        if isinstance(found, list):
            return _payoff_table(found, sheet, reading)
        if sheet is not None or (reading and reading.minimize):
            raise FileError(tr("It is not a table."))
        if isinstance(found, Model):
            return Imported(found, linked.attach(found, Path(path).parent))
        return found.tree(tree or 1, criterion)


def _payoff_table(found: list[Sheet], name: str | None, reading: Reading | None) -> Imported:
    names = [sheet.name for sheet in found]
    if name is not None and name not in names:
        raise FileError(
            tr("It has no sheet “{name}”, only {names}.", name=name, names=shortened(listed(names)))
        )
    sheet = found[likeliest_sheet(found) if name is None else names.index(name)]
    with naming_drawn_tree(sheet):
        imported = PayoffSheet(sheet, reading).imported()
    if name is None and len(found) > 1:
        imported.notes.insert(0, tr("Only the sheet “{name}” is read.", name=sheet.name))
    return imported
