import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from decisiontree import load, save

from ..building import gamble

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def edited(user, home):
    path = home / "plan.dtree"
    save(gamble(), path)
    user.window.files.open(path)
    user.click(user.at("win"))
    user.type("200\n")
    return path


def test_closing_asks_first(user, edited):
    with user.answering("Cancel"):
        user.press("Ctrl+Q")
    assert user.value == 75
    with user.answering("Save"):
        user.press("Ctrl+W")
    assert load(edited)["win"].payoff == 200


def test_saving_takes_what_is_still_being_typed_even_if_unfinished(user, edited):
    user.type("3 * (")
    user.press("Ctrl+S")
    assert (load(edited)["win"].payoff, user.document.modified) == ("3 * (", False)


def test_a_file_changed_by_another_program_is_not_overwritten_silently(user, edited, home):
    save(gamble(win=7), edited)
    with user.answering("Save under another name…", user.naming(home / "mine.dtree")):
        user.press("Ctrl+S")
    assert (load(edited)["win"].payoff, load(home / "mine.dtree")["win"].payoff) == (7, 200)


def test_a_failed_save_says_so_and_keeps_both_versions(user, edited, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    def read(dialog):
        assert "the disk is full" in dialog.text()
        user.push("OK")

    monkeypatch.setattr(os, "fsync", full)
    with user.answering("Save", read):
        user.press("Ctrl+W")
    assert (load(edited)["win"].payoff, user.value, user.document.modified) == (100, 75, True)


def test_a_running_programs_copies_are_not_leftovers_and_go_once_saved(user, edited):
    from ui.window.recovery import Recovery

    recovery, other = user.studio.recovery, Recovery(user.studio)
    assert recovery.keep(wait=True)
    assert (len(list(recovery.folder.glob("*.dtree"))), other.leftovers()) == (1, [])
    user.press("Ctrl+S")
    recovery.keep()
    user.qtbot.waitUntil(lambda: not list(recovery.folder.glob("*.dtree")))
    other.stop()


def eventually(find, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
    ) as server:  # fmt: skip
        yield {
            **os.environ,
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
        }
        server.terminate()


def test_a_real_drag_survives_a_kill(user, home, display):
    def xdotool(words):
        return subprocess.run(
            ["xdotool", *words.split()], env=display, capture_output=True, text=True
        ).stdout

    blank = home / "blank.dtree"
    blank.write_text('{"format": "decisiontree", "version": 1, "nodes": []}')
    with subprocess.Popen([sys.executable, MAIN, blank], env=display) as program:
        try:
            window = eventually(lambda: xdotool("search --onlyvisible --name ^blank")).split()[0]
            card = user.library.items["chance"]
            start = card.mapTo(user.window, card.rect().center())
            xdotool(
                f"sleep 0.5 mousemove --window {window} {start.x()} {start.y()} mousedown 1 "
                "sleep 0.1 mousemove 300 300 sleep 0.1 mousemove 500 400 sleep 0.1 mouseup 1"
            )
            eventually(lambda: list(home.glob("data/*/recovery/*/*.dtree")))
        finally:
            program.kill()

    with user.answering("Ask next time"):
        user.studio.begin([])
    with user.answering("Recover it"):
        user.studio.begin([])
    assert (user.model["root"].kind, user.document.path, user.document.modified) == (
        "chance",
        blank,
        True,
    )
    assert len(load(blank)) == 0
    assert [path.parent for path in home.glob("data/*/recovery/*/*.dtree")] == [
        user.studio.recovery.folder
    ]
