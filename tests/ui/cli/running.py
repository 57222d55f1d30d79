"""Ways to run the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path

from pytest import approx

from ui.cli.main import main

from ...building import MODELS

MAIN = Path(__file__).parents[3] / "main.py"


NEW_PRODUCT = str(MODELS / "new_product.dtree")


def answer(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def without_display(*arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    return subprocess.run(
        [sys.executable, *arguments], env=bare | environment, capture_output=True, encoding="utf-8"
    )


def assert_answers(capsys, arguments, key, value, words):
    """The JSON has `value` under `key`, and the text has `words`."""
    assert answer(capsys, *arguments)[key] == approx(value)
    assert main(list(map(str, arguments))) == 0
    assert words in capsys.readouterr().out
