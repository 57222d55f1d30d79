import io

import pytest
import xlsxwriter

from decisiontree import FileError, import_file

from .samples import CELLS, assert_clean

# Each branch has its probability above its name and its payoff below, as the add-ins draw it.
TREE = {
    "H1": 0.6, "H2": "Up", "K3": 90, "D4": "Build", "H4": 90, "I4": 90,
    "D6": 0, "E6": 30, "H6": 0.4, "H7": "Down", "K8": -60, "H9": -60, "I9": -60,
    "B9": 1, "A10": 30, "D12": "Lease", "K13": 20, "D14": 20, "E14": 20,
}  # fmt: skip
OUTLINE = "Plant,,,,\n,Build,,,\n,,Up,60%,90\n,,Down,40%,-60\n,Lease,,,20\n"


def drawn(folder, *, name="", hidden="", far=False, table=False):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        book.add_worksheet("Cover").write("A1", "Plant")
        tab = book.add_worksheet("Tree")
        for address, value in TREE.items():
            tab.write(address, value)
        if name:
            book.define_name(name, "=Tree!$A$1:$K$14")
        if hidden:
            book.add_worksheet(hidden).hide()
        if far:
            tab.write_row("GV1000", ["ID", "Name", "Value"])
        if table:
            tab = book.add_worksheet("Payoffs")
            for number, row in enumerate(CELLS):
                tab.write_row(number, 0, row)
    (path := folder / "plant.xlsx").write_bytes(out.getvalue())
    return path


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ({"name": "TreeDiagram", "far": True}, "with TreePlan"),
        ({"hidden": "treeCalc_1"}, "with PrecisionTree"),
        ({"name": "solver_node1"}, "with Analytic Solver"),
        ({}, "looks like a tree drawn in cells"),
    ],
)
def test_a_tree_is_named_and_a_table_on_another_sheet_is_read(tmp_path, marks, words):
    with pytest.raises(FileError, match=f"{words}, not a table. Draw the tree here"):
        import_file(drawn(tmp_path, **marks))
    assert_clean(import_file(drawn(tmp_path, table=True, **marks)).model)


def test_an_indented_tree_is_named(tmp_path):
    (path := tmp_path / "plant.csv").write_text(OUTLINE)
    with pytest.raises(FileError, match="looks like a tree"):
        import_file(path)


def test_an_unfinished_table_is_not_called_a_tree(tmp_path):
    (path := tmp_path / "plant.csv").write_text(
        "State,Probability,Go,Stop,Wait,Why\nUp,.5,1,,,a\nFlat,.3,,,,b\nDown,.2,,,,\n"
    )
    with pytest.raises(FileError, match="it is empty"):
        import_file(path)
