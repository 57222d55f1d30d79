"""What ./run says to someone whose Python will not do."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("lacking", "advice"), [("version_info", "Python 3.11 or later"), ("ensurepip", "python3-venv")]
)
def test_an_unfit_python_gets_advice_and_leaves_nothing(tmp_path, lacking, advice):
    for name in ("run", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\ncase "$*" in *{lacking}*) exit 1;; esac\n')
    python.chmod(0o755)
    done = subprocess.run(
        [tmp_path / "run"], env=os.environ | {"PYTHON": str(python)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert advice in done.stderr
    assert not (tmp_path / ".venv").exists()
