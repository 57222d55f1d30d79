"""What reaches a Mac or Windows: the libraries, the app's contents and run.cmd."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement

from ui.cli.main import _MODULES

ROOT = Path(__file__).parents[1]


def test_older_macs_have_a_qt_and_nobody_gets_the_one_that_aborts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (qt,) = (Requirement(each) for each in project["dependencies"] if "PySide6" in each)
    releases = ["6.9.3", "6.11.3", "6.12.0", "6.12.1"]
    assert list(qt.specifier.filter(releases)) == ["6.9.3", "6.11.3", "6.12.1"]


@pytest.fixture
def app_steps(qapp, tmp_path, monkeypatch):
    """Runs the app's recipe as on a Mac, with stand-ins for PyInstaller's steps."""
    hooks = SimpleNamespace(
        collect_data_files=lambda *_, **__: [], copy_metadata=lambda *_, **__: []
    )
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks", hooks)
    monkeypatch.setattr(sys, "platform", "darwin")
    steps = {
        "Analysis": Mock(side_effect=lambda _, datas, **__: Mock(datas=datas, binaries=[])),
        "COLLECT": lambda *parts, name: SimpleNamespace(name=tmp_path, datas=parts[-1]),
        "BUNDLE": Mock(),
    }
    given = {"SPECPATH": ROOT / ".ci", "workpath": tmp_path, "PYZ": Mock(), "EXE": Mock()}
    runpy.run_path(str(ROOT / ".ci/app.spec"), steps | given)
    return steps


def test_the_app_holds_every_subcommand(app_steps):
    wanted = {f"ui.cli.{name}" for name in _MODULES.split()}
    assert wanted <= set(app_steps["Analysis"].call_args.kwargs["hiddenimports"])


def test_a_macs_app_is_given_the_licences(app_steps):
    """PyInstaller fills the .app from the list of data, and not from the folder beside it."""
    sources = [source for source, _ in app_steps["BUNDLE"].call_args.args[0].datas]
    for name in ("LICENSE", "NOTICE.md", "resources/licences/LGPL-3.0.txt"):
        assert any(map((ROOT / name).is_relative_to, sources)), name


def test_each_starter_has_its_own_shells_line_ends():
    batch = (ROOT / "run.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in (ROOT / "run").read_bytes()


@pytest.mark.skipif(sys.platform != "win32", reason="needs cmd.exe")
class TestRunCmd:
    @pytest.fixture
    def clone(self, tmp_path):
        clone = tmp_path / "my clone (2)"
        clone.mkdir()
        for name in ("run.cmd", "pyproject.toml"):
            shutil.copy(ROOT / name, clone)
        return clone

    def run(self, clone, python, *arguments):
        return subprocess.run(
            ["cmd", "/c", "run.cmd", *arguments],
            cwd=clone, env=os.environ | {"PYTHON": python}, capture_output=True, text=True,
        )  # fmt: skip

    def test_a_missing_python_gets_advice_and_leaves_nothing(self, clone):
        done = self.run(clone, str(clone / "python.exe"), "--help")
        assert (done.returncode, (clone / ".venv").exists()) == (1, False)
        assert "Python 3.11 or later" in done.stderr

    def test_once_set_up_it_passes_on_the_arguments_and_the_status(self, clone):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", clone / ".venv"], check=True)
        shutil.copy(clone / "pyproject.toml", clone / ".venv/installed.toml")
        (clone / "main.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
        done = self.run(clone, "none", "solve", "my plan.dtree")
        assert (done.returncode, done.stdout.strip()) == (3, "['solve', 'my plan.dtree']")
