"""From the finance department's workbook to a solved tree, with no address typed."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from decisiontree import build, chance, decision, end, load
from decisiontree.explain.findings import Chart
from decisiontree.spreadsheet.xlsx import read_excel
from ui.dialogs.import_table import ImportDialog
from ui.dialogs.workbook.inputs_step import MarkColumn
from ui.dialogs.workbook.marks import currency_in

from ..workbooks import plant, plant_npv, workbook
from .user import LEFT, NONE, drag_entering


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "plant.xlsx").write_bytes(workbook(plant()))
    return path


def drop(user, path, *replies):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    where = QPointF(400, 300), Qt.DropAction.CopyAction, data, LEFT, NONE
    with user.answering(*replies):
        QApplication.sendEvent(user.window, drag_entering(*where))
        QApplication.sendEvent(user.window, QDropEvent(*where))
        user.settle()


def click_result(user, dialog, row, column, last=None):
    tabs, table = dialog.sheets.tabs, dialog.sheets.table
    user.click(tabs.tabRect(1).center(), widget=tabs)
    user.cell(table, row, column)
    if last:
        end = table.visualRect(table.model().index(row, last)).center()
        QTest.mouseClick(table.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, end)
    user.qtbot.waitUntil(lambda: not dialog.busy)


def row_of(dialog, name):
    return [cells[0].text for cells in dialog.inputs_step.grid.rows].index(name)


def treat(user, dialog, name, role):
    user.cell(dialog.inputs_step.grid, row_of(dialog, name), MarkColumn.ROLE)
    user.pick(role)


def type_in(user, grid, row, column, text):
    user.cell(grid, row, column)
    user.type(text + "\n")


def three_uncertainties(user):
    def reply(dialog):
        click_result(user, dialog, 3, 1)
        assert "750" in user.reads(dialog)
        user.push("Next")
        grid = dialog.inputs_step.grid
        ranked = [(cells[0].text, cells[1].text) for cells in grid.rows]
        assert ranked[:3] == [("Price", "450"), ("Volume", "450"), ("Build cost", "300")]
        for name in ("Price", "Volume"):
            treat(user, dialog, name, "Uncertain")
        type_in(user, grid, row_of(dialog, "Build cost"), MarkColumn.HIGH, "2650")
        user.qtbot.waitUntil(lambda: not dialog.busy)
        assert "A second engine agrees in every scenario tried: 5." in user.reads(dialog)
        user.push("Finish")

    return reply


MEAN_COST = 0.3 * 1350 + 0.4 * 1500 + 0.3 * 2650


def changed(user, path, data):
    path.write_bytes(data)
    watch = user.model_tab.workbook_watch
    user.qtbot.waitUntil(lambda: watch.busy)
    user.qtbot.waitUntil(lambda: not watch.busy)
    return user.reads(watch)


def test_from_a_dropped_workbook_to_a_tree_with_three_uncertainties_and_a_tornado(user, path):
    drop(user, path, three_uncertainties(user))
    assert list(user.model.header.events) == ["Price", "Volume", "Build cost"]
    assert user.value == pytest.approx(plant_npv(cost=MEAN_COST))
    user.model_tab.analyse("swings")
    (chart, *_) = user.findings(Chart)
    assert "Build cost" in chart.categories[0]
    user.tab("Workbook")
    assert "Scenarios tried" in user.reads(user.model_tab.inputs.workbooks)


def test_the_tree_follows_the_workbook_and_opens_without_it(user, path):
    drop(user, path, three_uncertainties(user))
    said = changed(user, path, workbook(plant(shift=1, tax=0.2)))
    assert "“Price” has moved from Inputs!B2 to Inputs!B3." in said
    assert "“NPV” has changed from 750 to 900." in said
    assert user.value == pytest.approx(after := plant_npv(cost=MEAN_COST, tax=0.2))
    user.press("Ctrl+Z")
    assert "uses its own copy" in user.reads(user.model_tab.workbook_watch)
    user.push("Read it again")
    user.qtbot.waitUntil(lambda: not user.model_tab.workbook_watch.busy)
    assert user.value == pytest.approx(after)
    with user.answering(user.naming(saved := path.with_suffix(".dtree"))):
        user.press("Ctrl+S")
    assert b'"path": "plant.xlsx"' in saved.read_bytes()
    user.press("Ctrl+W")
    path.unlink()
    drop(user, saved)
    user.qtbot.waitUntil(lambda: not user.model_tab.workbook_watch.busy)
    assert user.value == pytest.approx(after)
    assert "uses its own copy of the cells of “plant.xlsx”" in user.reads(user.model_tab)
    assert not user.document.modified
    assert load(saved).header.workbooks[0].fault == ""


def test_an_input_that_cannot_be_found_again_is_picked_anew(user, path):
    drop(user, path, three_uncertainties(user))
    sheets = plant(shift=1)
    sheets["Inputs"]["A3"] = ["Tariff", 10]
    assert "“Price” was in Inputs!B2" in changed(user, path, workbook(sheets))
    user.settle()
    assert user.document.problems

    def mend(dialog):
        user.qtbot.waitUntil(lambda: not dialog.busy)
        user.push("Next")
        treat(user, dialog, "Tariff", "= Price")
        user.push("Finish")

    user.push("Details")
    with user.answering(mend):
        user.push("Change the cells…")
    assert user.value == pytest.approx(plant_npv(cost=MEAN_COST))
    assert not user.model_tab.workbook_watch.isVisible()


def test_a_decision_over_a_row_of_cash_flows_and_a_path_back_in_excel(user, path):
    def reply(dialog):
        click_result(user, dialog, 1, 1, last=3)
        user.push("Next")
        assert "Type the rate" in user.reads(dialog)
        user.fill(dialog.result_step.rate, "10%")
        user.push("Next")
        treat(user, dialog, "Volume", "A new decision")
        treat(user, dialog, "Price", "Part of the decision “Volume”")
        options = dialog.inputs_step.options
        user.push("Finish")
        assert "Type all the values of “Price”." in user.reads(dialog)
        for row, text in enumerate(["Large", "8", "150"]):
            type_in(user, options, row, 2, text)
        user.push("Finish")

    drop(user, path, reply)
    assert user.value == pytest.approx(plant_npv(8, 150, cost=0))
    with user.answering(user.naming(copy := path.with_name("large.xlsx"))):
        user.right_click(user.at("Large"), "Write this path to a copy of the workbook…")
    book = read_excel(copy.read_bytes()).book
    assert [book.cells[book.find(f"Inputs!B{n}").first] for n in (2, 3, 4)] == [8, 150, 1500]


def test_a_workbook_gives_the_payoffs_of_a_tree_that_exists(user, path):
    outcomes = (
        end("Dear", set={"p": 12}, probability=0.5),
        end("Cheap", set={"p": 9}, probability="#"),
    )
    user.start_with(build(decision("Build?", chance("Build", *outcomes))))

    def reply(dialog):
        click_result(user, dialog, 3, 1)
        user.push("Next")
        treat(user, dialog, "Price", "= p")
        user.push("Finish")

    before = user.saved
    with user.answering(user.naming(path), reply):
        user.menu("File", "Link a workbook…")
    assert user.value == pytest.approx(plant_npv(price=10.5))
    user.press("Ctrl+Z")
    assert user.saved == before


def test_a_result_that_cannot_be_trusted_goes_no_further(user, path):
    def reply(dialog):
        click_result(user, dialog, 5, 1)
        assert "Model!B6: TODAY changes each time" in user.reads(dialog)
        user.push("Next")
        assert not dialog.inputs_step.isVisible()
        user.push("Import as a table instead")

    def is_table(dialog):
        assert isinstance(dialog, ImportDialog)
        user.push("Cancel")

    drop(user, path, reply, is_table)


def test_a_results_label_gives_the_unit_only_if_it_names_money():
    labels = "NPV (in $m)", "净现值（万元）", "NPV (after tax)"
    assert [*map(currency_in, labels)] == ["$m", "万元", ""]
