"""The influence diagram follows the model and the selection, and takes new arrows."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from pytest import approx

from ..building import example


def open_diagram(user):
    user.start_with(example("advice/capacity"))
    user.menu("View", "Influence diagram")
    return drawn(user)


def drawn(user):
    view = user.model_tab.views.diagram
    user.qtbot.waitUntil(lambda: view.isVisible() and not view.busy)
    return view


def box(view, title):
    return [each.title for each in view.diagram.boxes].index(title)


def at(view, title):
    return view.to_screen().map(view.diagram.rects[box(view, title)].center()).toPoint()


def draw_arrow(user, view, source, target):
    start, end = at(view, source), at(view, target)
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    user.settle()


def test_the_selection_follows_across_the_views(user):
    view = open_diagram(user)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at(view, "price"))
    assert user.document.tree.body(user.document.place).event == "price"
    user.document.select(["root"])
    assert view.selected() == [box(view, "Strategy")]
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at(view, "Strategy"))
    assert user.canvas.isVisible()


def test_an_arrow_between_uncertainties_opens_their_table(user):
    view = open_diagram(user)
    draw_arrow(user, view, "price", "volume")
    assert user.model.header.events["volume"].given == ["price"]
    assert user.model_tab.place == "inputs"
    assert user.value == approx(44.70, abs=0.005)  # until the rows are changed

    user.go("tree")
    view = drawn(user)
    assert (box(view, "price"), box(view, "volume"), False) in view.diagram.influence.arrows
    draw_arrow(user, view, "volume", "price")
    assert "cannot run this way too" in user.model_tab.notice.text()
    assert user.document.history.count() == 1


def test_the_diagram_in_sight_is_what_is_exported(user, tmp_path):
    open_diagram(user)
    with user.answering(user.naming(tmp_path / "diagram.svg")):
        user.menu("File", "Export…")
    picture = (tmp_path / "diagram.svg").read_text("utf-8")
    assert "Is known before" in picture
    assert "unit_cost" in picture


def test_it_stays_in_sight_in_another_language(user):
    open_diagram(user)
    user.menu("View", "Language · 语言", "简体中文")
    assert drawn(user).accessibleName() == "影响图"
