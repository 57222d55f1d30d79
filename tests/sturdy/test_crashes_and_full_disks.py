"""Kills, full disks, odd folders and locales. The last good file always survives."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from decisiontree import FileError, load, loads, save

from ..building import gamble

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and rlimits")
ROOT = Path(__file__).parents[2]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
# The real program, with `deed` run once its window is up and the win has been raised to 200.
IN_WINDOW = """
import os, resource, signal, sys
from pathlib import Path
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication
from decisiontree.launch import main
from ui.window.studio import Studio

def win(amount):
    document.edit("", lambda model: model.update("win", payoff=amount))

def die_in_the_next_write():
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

def begin(self, files, begin=Studio.begin):
    global studio, window, document
    studio, window = self, begin(self, files)
    document = window.current_tab.document
    win(200)
    QTimer.singleShot(0, deed)

def deed():
    {deed}

Studio.begin = begin
main()
"""


def run_window(path, deed, **environment):
    return subprocess.run(
        [sys.executable, "-B", "-c", IN_WINDOW.format(deed="\n    ".join(deed)), path],
        cwd=ROOT, env=os.environ | environment, capture_output=True, encoding="utf-8", timeout=25,
    )  # fmt: skip


def kept(home):
    return [load(path)["win"].payoff for path in home.glob("data/*/recovery/*/*.dtree")]


@pytest.fixture
def plan(home):
    (home / "方案 一").mkdir()
    save(gamble(), home / "方案 一/计划.dtree")
    return home / "方案 一/计划.dtree"


@pytest.mark.parametrize("write", ["window.files.save(document)", "studio.recovery.keep()"])
def test_death_halfway_through_a_write_spares_the_file_and_its_copy(home, plan, write):
    deed = ["studio.recovery.keep(wait=True)", "win(300)", "die_in_the_next_write()", write]
    assert run_window(plan, deed).returncode == -signal.SIGXFSZ
    assert [path.stat().st_size for path in home.rglob(".*.tmp")] == [300]
    assert (load(plan)["win"].payoff, kept(home)) == (100, [200])


IN_AN_OVERRIDE = (
    "window.current_tab.canvas.hit = lambda _: 1 / 0; from PySide6 import QtCore, QtGui; "
    "QApplication.postEvent(window.current_tab.canvas.viewport(), "
    "QtGui.QHelpEvent(QtCore.QEvent.Type.ToolTip, QtCore.QPoint(), QtCore.QPoint()))"
)


@pytest.mark.parametrize("fault", ["1 / 0", IN_AN_OVERRIDE], ids=["slot", "override"])
def test_an_unexpected_exception_keeps_the_work_and_says_where(home, plan, fault):
    tell = "print(QApplication.activeModalWidget().text(), flush=True), os._exit(0)"
    deed = [
        "timer = QTimer(window, interval=20)",
        f"timer.timeout.connect(lambda: QApplication.activeModalWidget() and ({tell}))",
        "timer.start()",
        fault,
    ]
    said = run_window(plan, deed).stdout
    assert str(next(home.glob("data/*/recovery/*"))) in said and "ZeroDivisionError" in said
    assert kept(home) == [200]


def test_chinese_names_work_in_a_locale_that_is_not_utf8(plan):
    other = plan.with_name("另存.dtree")
    deed = [
        "window.files.save(document)",
        f"Path(os.fsdecode({os.fsencode(other)!a})).write_bytes(document.path.read_bytes())",
        f"window.files.open(Path({str(other)!a}))  # as Qt's dialog would name it",
        "print(ascii(window.windowTitle()), flush=True)",
        "os._exit(0)",
    ]
    assert run_window(plan, deed, **ASCII).stdout.startswith(ascii("另存")[:-1])
    assert load(other)["win"].payoff == 200


def test_subcommands_read_and_write_chinese_in_that_locale(plan):
    save(gamble(title="新产品"), plan)
    command = [sys.executable, ROOT / "main.py", "solve", plan]
    assert subprocess.check_output(command, env=os.environ | ASCII).startswith("新产品".encode())


def test_a_name_in_another_encoding_is_opened_and_saved(user, home):
    path = home / os.fsdecode("方案.dtree".encode("gbk"))
    save(gamble(), path)
    user.window.files.open(path)
    user.click(user.at("win"))
    user.type("200\n")
    user.press("Ctrl+S")
    assert (load(path)["win"].payoff, len(list(home.glob("*.dtree")))) == (200, 1)


def test_half_a_character_in_a_keyword_is_refused():
    with pytest.raises(FileError, match="not UTF-8"):
        loads(r'{"format": "decisiontree", "version": 1, "objective": "\ud800", "nodes": []}')


def test_a_write_that_runs_out_of_room_leaves_only_the_old_file(plan):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, before[1]))
    try:
        with pytest.raises(FileError, match="Cannot write"):
            save(gamble(win=7), plan)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (load(plan)["win"].payoff, list(plan.parent.iterdir())) == (100, [plan])


def test_a_read_only_folder_is_named_and_left_alone(plan, monkeypatch):
    monkeypatch.chdir(plan.parent)
    plan.chmod(0o666)
    plan.parent.chmod(0o555)
    me = os.geteuid()
    os.seteuid(me or 65534)  # root may write anywhere
    try:
        with pytest.raises(FileError, match=r"计划\.dtree: permission is denied"):
            save(gamble(win=7), plan.name)
    finally:
        os.seteuid(me)
        plan.parent.chmod(0o755)
    assert load(plan)["win"].payoff == 100


def test_autosave_owns_up_to_a_full_disk_and_tries_again(user, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    user.start_with(gamble())
    user.click(user.at("win"))
    said, recovery = [], user.studio.recovery
    user.document.said.connect(said.append)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        user.type("200\n")
        assert [recovery.keep(wait=True) for _ in range(3)] == [False] * 3
    assert ["the disk is full" in each for each in said] == [True]
    assert (recovery.keep(wait=True), kept(home)) == (True, [200])
