"""Saving and opening while another program, or the network, is in the way."""

import sys

import pytest

from decisiontree import load
from ui.cli.main import main

from ..holding import dropped, held
from .test_saving_and_recovering import edited  # noqa: F401

pytestmark = pytest.mark.usefixtures("edited")


def told(user, words, answer="OK"):
    def reply(dialog):
        assert words in dialog.text()
        user.push(answer)

    return reply


def test_a_save_outlasts_a_virus_scanner(user):
    with held(user.document.path, pauses=2, locked=True):
        user.press("Ctrl+S")
    assert (load(user.document.path)["win"].payoff, user.document.modified) == (200, False)


def test_a_held_file_is_saved_once_it_is_closed_there(user):
    path = user.document.path
    with held(path), user.answering(told(user, "is open in another program")):
        user.press("Ctrl+S")
    assert (load(path)["win"].payoff, user.document.modified) == (100, True)
    user.press("Ctrl+S")
    assert load(path)["win"].payoff == 200


def test_a_locked_file_is_not_said_to_have_changed(user, home):
    elsewhere = told(user, "another program has locked it", "Save under another name…")
    with held(user.document.path, locked=True), user.answering(elsewhere, user.naming(home / "b")):
        user.press("Ctrl+S")
    assert load(home / "b.dtree")["win"].payoff == 200


@pytest.mark.parametrize(
    ("command", "name"),
    [("export", "a.xlsx"), ("export", "a.pptx"), ("export", "a.png"), ("report", "a.docx")],
)
def test_an_export_says_that_its_file_is_open(user, home, capsys, command, name):
    (home / name).write_bytes(b"old")
    with held(home / name):
        assert main([command, str(user.document.path), str(home / name)]) == 1
    assert "is open in another program" in capsys.readouterr().err
    assert (home / name).read_bytes() == b"old"


def test_a_dropped_share_loses_no_work(user, home):
    with dropped(home), user.answering(told(user, "Cannot read")):
        user.window.files.open(home / "other.dtree")
    user.document.path = home / "share" / "plan.dtree"
    with dropped(home / "share"), user.answering(told(user, "Cannot write")):
        user.press("Ctrl+S")
    assert (user.value, user.document.modified) == (75, True)


def test_the_program_starts_with_its_recovery_folder_out_of_reach(user):
    with dropped(user.studio.recovery.folder.parent):
        assert user.studio.recovery.leftovers() == []


def test_a_copy_that_was_held_does_not_stay_to_be_offered(user):
    recovery = user.studio.recovery
    recovery.keep(wait=True)
    (copy,) = recovery.folder.glob("*.dtree")
    with held(copy, pauses=1):
        user.press("Ctrl+S")
        recovery.keep()
        user.qtbot.waitUntil(lambda: not copy.exists())


@pytest.mark.parametrize("name", ["con.dtree", "x" * 300 + ".dtree"], ids=["device", "long"])
def test_a_name_that_no_file_can_have_is_refused(user, home, name):
    with user.answering(told(user, "Cannot read")):
        user.window.files.open(home / name)


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_to_itself_is_refused(user, home):
    (home / "loop.dtree").symlink_to(home / "loop.dtree")
    with user.answering(told(user, "Cannot read")):
        user.window.files.open(home / "loop.dtree")


def test_an_export_to_a_name_that_is_too_long_is_refused(user, home, capsys):
    assert main(["export", str(user.document.path), str(home / ("x" * 300 + ".svg"))]) == 1
    assert "Cannot write" in capsys.readouterr().err
