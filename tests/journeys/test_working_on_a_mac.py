"""What a Mac does differently, staged here as Qt's source describes it."""

import pytest
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from decisiontree import save
from ui.help.window import ManualWindow

from ..building import gamble


@pytest.fixture(autouse=True)
def play_is_selected(user):
    user.start_with(gamble())
    user.click(user.at("play"))


def test_on_the_canvas_the_menus_act(user):
    user.press_on_a_mac("Ctrl+X")
    assert "play" not in user.model


def test_no_other_widget_lets_the_canvas_keys_through(user, monkeypatch):
    fired, menus = [], user.window.menus
    monkeypatch.setattr(menus, "_run", lambda action: fired.append(action.title))
    monkeypatch.setattr(user, "hurry", lambda key: None)
    names = [name for name, action in menus._table.items() if action.on_canvas]
    keys = [key.toString() for name in names for key in menus.actions[name].shortcuts()]
    tried = set()
    user.push("More", user.model_tab.inspector)
    for widget in user.window.findChildren(QWidget):
        widget.setFocus()
        if QApplication.focusWidget() not in (user.canvas, None) and widget.isVisible():
            tried.add(type(QApplication.focusWidget()).__name__)
            for key in keys:
                user.press_on_a_mac(key)
    assert tried >= {"BranchTable", "LineField", "ParagraphField", "Choice", "Card", "QToolButton"}
    assert fired == []


def test_cut_and_undo_in_a_table_act_on_its_cell(user):
    user.cell(user.model_tab.inspector.branches, 0, 2)
    user.press_on_a_mac("Ctrl+X")
    assert (QApplication.clipboard().text(), user.model["win"].payoff) == ("100\n", 0)
    user.press_on_a_mac("Ctrl+Z")
    assert (user.model["win"].payoff, len(user.model)) == (100, 5)


def test_return_ends_the_typing_and_adds_no_branch(user):
    user.type("7")
    user.press_on_a_mac("Return")
    assert (user.model["play"].payoff, len(user.model)) == (7, 5)


def test_keys_in_the_manual_leave_the_tree_alone(user, monkeypatch):
    user.type("7\n")
    user.press("F1")
    before, manual = user.saved, user.window.findChild(ManualWindow)
    manual.activateWindow()
    user.qtbot.waitUntil(manual.reader.hasFocus)
    monkeypatch.setattr(user, "settle", QApplication.processEvents)
    for key in ("Backspace", "Space", "Ctrl+Z", "Ctrl+F"):
        user.press_on_a_mac(key)
    assert manual.search.hasFocus()
    user.press_on_a_mac("Ctrl+W")
    assert (manual.isVisible(), user.saved) == (False, before)


def test_a_file_from_the_finder_opens_once_no_dialog_is_in_the_way(user, home, qapp):
    save(gamble(win=7), home / "计划.dtree")

    def send(dialog):
        QApplication.sendEvent(qapp, QFileOpenEvent(str(home / "计划.dtree")))
        user.settle()
        assert len(user.window.model_tabs) == 1
        user.push("Cancel")

    with user.answering(send):
        user.press("Ctrl+E")
    user.qtbot.waitUntil(lambda: user.document.name == "计划")
    assert user.model["win"].payoff == 7


def test_quit_and_about_go_to_the_applications_menu_in_chinese_too(user):
    user.studio.prefer("language", "zh")
    user.qtbot.wait(50)
    roles = [user.window.menus.actions[name].menuRole() for name in ("quit", "about")]
    assert roles == [QAction.MenuRole.QuitRole, QAction.MenuRole.AboutRole]
