import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from ..building import gamble


@pytest.fixture(autouse=True)
def win_is_selected(user):
    user.start_with(gamble())
    user.click(user.at("win"))


def test_just_type_in_chinese(user):
    user.spell("da", "大")
    user.spell("chang", "厂")
    user.type("\t0.25\n")
    assert (user.model["win"].branch, user.model["win"].probability) == ("大厂", 0.25)


def test_a_word_may_be_chosen_as_the_next_one_begins(user):
    user.compose("dd")
    user.compose("d", chosen="大")
    user.compose(chosen="厂")
    user.press("Return")
    assert user.model["win"].branch == "大厂"


@pytest.mark.parametrize(("text", "payoff"), [("３００", 300), ("－５", -5), ("￥8万", 80_000)])
def test_a_full_width_figure_starts_on_the_payoff(user, text, payoff):
    user.compose(chosen=text)
    user.press("Return")
    assert (user.model["win"].branch, user.model["win"].payoff) == ("win", payoff)


def test_the_candidates_appear_beside_the_letters(user):
    def cursor():
        return user.canvas.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle).center()

    assert abs(cursor().y() - user.at("win").y()) < 30
    user.compose("da")
    assert user.canvas.editor.line.isVisible()
    assert user.canvas.editor.line.geometry().contains(cursor())


@pytest.mark.parametrize("how", ["cancel", "escape", "click", "panel", "command"])
def test_letters_that_become_no_word_change_nothing(user, how):
    before = user.saved
    user.compose("da")
    {
        "cancel": user.compose,
        "escape": lambda: user.press("Esc"),
        "click": lambda: user.click(QPoint(5, 5)),
        "panel": user.library.handle.setFocus,
        "command": lambda: user.press("Ctrl+0"),
    }[how]()
    assert (user.saved, user.canvas.editor.line.isVisible()) == (before, False)


def test_letters_that_windows_sends_after_the_focus_has_left_are_dropped(user):
    user.compose("da")
    user.library.handle.setFocus()
    loose = QInputMethodEvent()
    loose.setCommitString("da")
    QApplication.sendEvent(user.canvas, loose)
    assert (user.model["win"].branch, user.canvas.editor.line.isVisible()) == ("win", False)


def test_a_chosen_word_is_kept_when_the_user_clicks_away(user):
    user.compose("ch", chosen="大")
    user.click(user.at("pass"))
    assert (user.model["win"].branch, user.document.selection) == ("大", ["pass"])


@pytest.mark.parametrize("key", ["Space", "Backspace", "Return", "Tab"])
def test_a_macs_menus_leave_the_input_method_its_keys(user, key):
    user.compose("da")
    user.press_on_a_mac(key)
    assert user.document.history.count() == 0
    user.spell("da", "大")
    user.press("Return")
    assert (user.model["win"].branch, len(user.model)) == ("大", 5)


def test_with_nothing_selected_the_input_method_is_off(user):
    user.press("Esc")
    assert not user.canvas.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_just_type_in_a_table(user):
    user.click(user.at("play"))
    user.cell(user.model_tab.inspector.branches, 0, 0)
    user.model_tab.inspector.branches.finish_typing()
    assert QApplication.focusWidget() is user.model_tab.inspector.branches
    user.spell("da", "大")
    user.press("Return")
    assert user.model["win"].branch == "大"
