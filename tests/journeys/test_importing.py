from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree import load, solve

from ..files.silver.samples import edge, gamble, node, saved
from ..files.tables.samples import BODY, CELLS, HEAD, PLAIN, read, workbook
from ..files.tables.test_drawn_trees import OUTLINE
from ..files.tables.test_uncalculated import table
from ..files.test_foreign import MODELS
from .user import LEFT, NONE, drag_entering


def paste(user, text, *replies):
    QApplication.clipboard().setText(text.replace(",", "\t"))
    user.go("tree")
    user.canvas.setFocus()
    with user.answering(*replies):
        user.press("Ctrl+V")


def drop(user, *paths):
    data, view, action = QMimeData(), user.canvas.viewport(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    at = QPointF(view.mapTo(user.window, view.rect().center()))
    for event in (
        drag_entering(at, action, data, LEFT, NONE),
        QDropEvent(at, action, data, LEFT, NONE),
    ):
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()


def test_open_a_table_mend_a_cell_and_save_beside_it(user, tmp_path):
    source = tmp_path / "launch.csv"
    source.write_text(text := PLAIN.replace("200", ""))

    def mend(dialog):
        assert "C4 (“License”, “Fair”): it is empty" in user.reads(dialog)
        assert not dialog.go.isEnabled()
        user.type("200\n")  # the cursor is on the cell already
        assert "Alternatives (2): “Launch”, “License”" in user.reads(dialog)
        user.push("Import")

    with user.answering(user.naming(source), mend):
        user.press("Ctrl+O")
    assert (user.value, user.document.modified) == (160, True)
    with user.answering(user.naming(tmp_path / "launch")):
        user.press("Ctrl+S")
    assert source.read_text() == text
    assert solve(load(tmp_path / "launch.dtree")).value == 160


def test_paste_a_table_and_supply_its_probabilities(user):
    def supply(dialog):
        assert not dialog.go.isEnabled()
        user.push("Equally likely")
        assert dialog.go.isEnabled()
        user.cell(dialog.chances, 0, 0)
        user.type("25%\t0.3\t#\n")
        user.choose(dialog.aim, "Costs")
        user.push("Import")

    paste(user, HEAD + BODY, supply)
    assert user.value == approx(135.125)


def test_correct_the_reading(user):
    def correct(dialog):
        user.choose(dialog.direction, "Each column")
        user.choose(dialog.probabilities, "Odds")
        assert "“1.500” could be" in user.reads(dialog)
        user.choose(dialog.decimal, "Comma")
        user.push("Import")

    paste(user, ",Go,Stop,Odds\nUp,1.500,0,20%\nDown,-100,0,80%\n", correct)
    assert user.value == approx(220)


def test_paste_likelihoods_and_variables_into_a_tree(user):
    user.start_with(read(PLAIN).model)
    before = user.saved
    paste(user, "fee,$30\nrate,5%\n", "Import")

    def price(dialog):
        assert "truth is “Weak”, the test says “Good” with probability 0.1" in user.reads(dialog)
        user.fill(dialog.cost, "-5")
        user.push("Import")
        assert "minus sign" in user.reads(dialog)
        user.fill(dialog.cost, "fee")
        user.push("Import")

    paste(user, ",Strong,Fair,Weak\nGood,.8,.5,.1\nBad,.2,.5,.9\n", price)
    assert user.value == approx(288.1 + 50 - 30)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.saved == before


def test_drop_a_workbook_and_a_file_of_two_trees(user, tmp_path):
    book, trees = tmp_path / "book.xlsx", tmp_path / "two.json"
    book.write_bytes(workbook(Cover=[["Plan"]], Payoffs=CELLS))
    choice = node("decision", edge(0, gamble(20, -4)), edge(0, gamble(7, 3)))
    trees.write_bytes(saved(choice, gamble("f(2)", 0), code="f(x) = 4x", title="Bids"))

    def noted(dialog):
        assert "The function “f”" in user.reads(dialog)
        user.push("OK")

    with user.answering("Import", noted):
        drop(user, book, trees)
    documents = [tab.document for tab in user.window.model_tabs]
    assert [(each.name, each.path) for each in documents] == [
        ("Payoffs", None), ("Bids (1)", None), ("Bids (2)", None),
    ]  # fmt: skip
    assert user.value == 4
    user.click(user.at("n1"))
    user.push("One uncertainty")
    assert list(user.document.scene.solution["root"].information.values()) == [approx(3.25)]


def test_paste_a_table_with_no_state_names(user):
    def say_so(dialog):
        assert "could be payoffs, or the names of the states" in user.reads(dialog)
        user.choose(dialog.header, "The states have no names")
        assert "States (2): “State 1”, “State 2”" in user.reads(dialog)
        user.push("Import")

    paste(user, "Build,20,90\nLease,30,40\nProbability,50%,50%\n", say_so)
    assert user.value == 55


def test_numbered_states_in_chinese(user, speak):
    speak("zh")
    paste(user, "概率,0.5,0.5\n自建,90,-20\n租赁,40,20\n", "导入")
    assert user.model.header.events["自然状态"].outcomes == ["状态 1", "状态 2"]


def test_type_over_a_formula_that_was_never_calculated(user, tmp_path):
    (path := tmp_path / "plan.xlsx").write_bytes(table(B3="=50*2"))

    def mend(dialog):
        assert "B3 (“Go”, “Up”): its formula has never been calculated" in user.reads(dialog)
        user.type("100\n")
        user.push("Import")

    with user.answering(mend):
        drop(user, path)
    assert user.value == 40


def test_paste_likelihoods_with_a_row_of_zeros(user):
    user.start_with(read(PLAIN.replace("0.25,0.3", "0.55,0")).model)
    paste(user, ",Good,Bad\nStrong,.8,.2\nFair,0,0\nWeak,.1,.9\n", "Import")
    assert user.model.header.events["Test"].probabilities[1] == [0, 0]


def test_what_cannot_be_imported_is_named(user, tmp_path):
    def told(words, answer):
        def reply(dialog):
            assert words in user.reads(dialog)
            user.push(answer)

        return reply

    (path := tmp_path / "plant.xdsl").write_text(MODELS["GeNIe"])
    with user.answering(told("a model in GeNIe format", "OK")):
        drop(user, path)
    paste(user, OUTLINE, told("looks like a tree drawn in cells", "Cancel"))
    assert not len(user.model)


def test_a_file_with_two_criteria_opens_with_both(user, tmp_path):
    path = tmp_path / "two.json"
    root = node("decision", edge([1, 30]), edge([2, 40]))
    path.write_bytes(saved(root, viewMode="twoCriteria", rule="min-max"))
    drop(user, path)
    assert user.value == 2 - 40 and list(user.model.header.measures) == ["Payoff 2"]
