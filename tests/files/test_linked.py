import json

import pytest

from decisiontree import FileError, import_file, load, save, solve
from decisiontree.files import linked
from decisiontree.files.opening import is_calculation
from decisiontree.files.workbook.book import workbook as exported
from tests.office import texts
from tests.workbooks import plant, plant_npv, workbook
from ui.cli.main import main

BY_HAND = {
    "format": "decisiontree",
    "version": 2,
    "workbooks": [
        {
            "path": "books/plant.xlsx",
            "inputs": {"price": "Inputs!B2"},
            "outputs": {"NPV": "Model!B4"},
        }
    ],
    "nodes": [
        {"id": "root", "kind": "decision"},
        {"id": "dear", "parent": "root", "set": {"price": 12}, "payoff": "NPV", "kind": "end"},
    ],
}


@pytest.fixture
def book(tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "model.dtree").write_text(json.dumps(BY_HAND))
    (path := tmp_path / "books" / "plant.xlsx").write_bytes(workbook(plant()))
    return path


def test_the_path_stays_relative_to_wherever_the_model_is_saved(book, tmp_path):
    save(load(tmp_path / "model.dtree"), moved := book.with_name("moved.dtree"))
    assert json.loads(moved.read_bytes())["workbooks"][0]["path"] == "plant.xlsx"
    book.write_bytes(workbook(plant(shift=1, tax=0)))
    found = import_file(moved)
    assert solve(found.model).value == pytest.approx(plant_npv(12, tax=0))
    assert found.notes[:2] == [
        "“plant.xlsx” has changed.",
        "“price” has moved from Inputs!B2 to Inputs!B3.",
    ]


@pytest.mark.parametrize(
    "spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"PK")]
)
def test_without_its_workbook_a_saved_model_says_which_cells_it_uses(book, tmp_path, spoil):
    save(load(tmp_path / "model.dtree"), saved := tmp_path / "saved.dtree")
    spoil(book)
    found = import_file(saved)
    assert solve(found.model).value == pytest.approx(plant_npv(12))
    assert "uses its own copy of the cells of “plant.xlsx”" in found.notes[0]
    assert "plant.xlsx" in solve(load(tmp_path / "model.dtree")).problems[0].message


def test_the_workbook_is_never_written_over(book, tmp_path):
    solution = solve(load(tmp_path / "model.dtree"))
    with pytest.raises(FileError, match="is being read"):
        linked.write_copy(solution.tree.header.workbooks[0], solution.scope, book)


def test_the_command_line_ranks_cells_and_writes_a_path(book, tmp_path, capsys):
    copy = str(tmp_path / "copy.xlsx")
    assert not main(["linked", str(tmp_path / "model.dtree"), "--at", "dear", "--out", copy])
    assert not main(["drivers", copy, "Model!B4", "--json"])
    first = json.loads(capsys.readouterr().out)["drivers"][0]
    assert first == {"name": "Price", "cell": "Inputs!B2", "value": 12, "swing": pytest.approx(540)}


def test_it_is_not_exported_with_inputs_that_would_do_nothing(book, tmp_path):
    assert "they show #N/A" in "".join(texts(exported(solve(load(tmp_path / "model.dtree")))))


def test_a_payoff_table_is_still_a_table_for_all_its_formulas():
    rows = {
        f"A{n}": [f"Option {n}", n, 2, (f"=SUMPRODUCT(B{n}:C{n},B2:C2)", 1)] for n in range(3, 40)
    }
    table = {"B1": ["Good", "Poor", "EMV"], "A2": ["Probability", 0.5, 0.5], **rows}
    assert not is_calculation(workbook({"S": table}))
    assert is_calculation(workbook(plant()))
