"""Keys that come while the tree is solving do what they would have done afterwards."""

import random
import threading
from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QApplication

from ui.common import background

from ..building import gamble
from ..office import bushy


@contextmanager
def slowly(user):
    """No solution arrives until the block ends, or calls the function that it is given."""
    gate, submit = threading.Event(), background.submit
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(background, "submit", lambda work: submit(lambda: gate.wait(30) and work()))
        patch.setattr(background, "wait", lambda *_: None)
        try:
            yield gate.set
        finally:
            gate.set()
        user.qtbot.waitUntil(lambda: not user.canvas.typeahead.waiting, timeout=30_000)
        user.settle()


@pytest.fixture
def play(user):
    user.start_with(gamble())
    user.click(user.at("play"))


def test_an_arrow_after_a_fold_comes_before_the_delete(user, play):
    with slowly(user):
        user.hurry("Space", "Down", "Del")
        assert (user.document.scene, len(user.model)) == (None, 5)
    assert ("play" in user.model, "pass" in user.model) == (True, False)


def test_an_arrow_after_a_paste_comes_before_the_figure(user, play):
    user.press("Ctrl+C", "Down")
    with slowly(user):
        user.hurry("Ctrl+V", "Up", "7", "Return")
    assert [node.id for node in user.document.tree.records() if node.payoff == 7] == ["play"]


def test_a_new_branch_is_filled_in_blind(user, play):
    with slowly(user):
        user.hurry("Tab")
        user.spell("ping", "平")
        user.hurry("Space", "A", "Tab", "0", ".", "2", "Tab", "9", "Return")
    node = user.document.tree.node(user.place("平 a"))
    assert (node.parent, node.probability, node.payoff) == ("play", 0.2, 9)


def test_a_word_is_not_cut_in_two_when_the_solution_arrives(user, play):
    with slowly(user) as solve:
        user.hurry("Tab")
        user.compose("p")
        solve()
        user.settle()
        assert user.canvas.hasFocus()
        user.spell("ping", "平")
    user.press("Return")
    assert "平" in user.sees()


@pytest.mark.parametrize("seed", range(6))
def test_any_keys_give_the_same_tree_however_slow_the_solver(user, seed):
    phrases = "Up|Down|Right|Right|Left|Shift+Down|Space|Del|Ctrl+Z|Alt+Down|Ctrl+2|4 Return"
    phrases += "|F2 X Tab 1 Return|F2 Y Esc|Return Z Return"
    keys = " ".join(random.Random(seed).choices(phrases.split("|"), k=14)).split()

    def result():
        nodes = user.document.tree.records()
        return [(n.kind, n.branch, n.payoff, n.folded) for n in nodes], user.document.places

    user.start_with(bushy(40))
    user.press("Right", "Right", *keys)
    patient = result()
    user.start_with(bushy(40))
    with slowly(user):
        user.hurry("Right", "Right", *keys)
    assert result() == patient


def test_a_command_from_the_mouse_waits_its_turn(user, play):
    with slowly(user):
        user.hurry("Space", "Down")
        user.window.menus.actions["delete"].trigger()
    assert ("play" in user.model, "pass" in user.model) == (True, False)


@pytest.mark.parametrize("turn", ["undo", "find"])
def test_keys_are_dropped_aloud_when_the_user_turns_elsewhere(user, play, turn):
    with slowly(user):
        user.hurry("Space", "Down", "Del")
        user.window.menus.actions[turn].trigger()
        QApplication.processEvents()
    assert (len(user.model), user.model_tab.find_bar.line.text()) == (5, "")
    assert "was not used" in user.notice


def test_keys_meant_for_a_dialog_do_not_reach_the_tree(user, play):
    with user.answering("Cancel"), slowly(user):
        user.hurry("Space", "Down", "Ctrl+E", "Del")
    assert len(user.model) == 5
