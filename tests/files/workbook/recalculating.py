"""Have LibreOffice recalculate workbooks from which every stored result has been removed."""

import io
import re
import zipfile

from pytest import approx
from python_calamine import CalamineWorkbook

from decisiontree import solve
from decisiontree.files.workbook import workbook
from decisiontree.files.workbook.grid import letters

from ...office import converted, parts


def sheets(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
        for name in book.sheet_names
    }


def retyped(data, changes=()):
    """Without stored results, and with (sheet, words in the row, column, number) typed in."""
    files, shown = parts(data), sheets(data)
    for sheet, words, column, number in changes:
        row = next(n for n, cells in enumerate(shown[sheet], 1) if words in str(cells))
        name = f"xl/worksheets/sheet{list(shown).index(sheet) + 1}.xml"
        pattern = rf'(<c r="{letters(column)}{row}" s="\d+"><v>)[^<]*'.encode()
        files[name], count = re.subn(pattern, rf"\g<1>{number}".encode(), files[name])
        assert count == 1, words
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in files.items():
            archive.writestr(name, re.sub(rb"</f><v>[^<]*</v>", b"</f>", part))
    return out.getvalue()


def summary(book):
    return {row[0].split(" (")[0]: row[1] for row in book["Summary"]}


def recalculate(folder, models, edits=None):
    """The sheets of each model, and of each edit: a model's name and the changes to type in."""
    paths = []
    for name, (model, changes) in ({name: (name, ()) for name in models} | (edits or {})).items():
        paths.append(folder / f"{name}.xlsx")
        paths[-1].write_bytes(retyped(workbook(solve(models[model])), changes))
    return {p.stem: sheets(p.read_bytes()) for p in converted(paths, "xlsx", folder / "out")}


def assert_agrees(book, model):
    """Every recalculated cell equals the engine's figure, which the workbook stores."""
    stored = sheets(workbook(solve(model)))
    assert summary(stored)["Do the probabilities add up to 1?"] == "Yes"
    for sheet, rows in stored.items():
        for number, row in enumerate(rows):
            wanted = [c if isinstance(c, str) else approx(c, rel=1e-9, abs=1e-10) for c in row]
            assert book[sheet][number] == wanted, (sheet, book[sheet][number], wanted)
