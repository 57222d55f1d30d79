import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from decisiontree import solve
from ui.export import notebook

from ...benchmarks.shapes import tree
from ...building import build, case, decision, end, gamble

SESSION = """
import sys
import decisiontree as dt

solution = dt.solve(dt.build(dt.decision("Go?", dt.end("Yes", 1))))
assert "image/svg+xml" in solution._repr_mimebundle_()
assert "PySide6" not in sys.modules

from PySide6.QtWidgets import QApplication

application = QApplication(["notebook", "-platform", "offscreen"])
assert "image/svg+xml" in solution._repr_mimebundle_()
"""


def drawn(solution):
    svg = ElementTree.fromstring(solution._repr_mimebundle_()["image/svg+xml"])
    texts = [each.text for each in svg.iter("{http://www.w3.org/2000/svg}text")]
    ids = {each.get("id") for each in svg.iter()} - {None}
    uses = {each.get("{http://www.w3.org/1999/xlink}href") for each in svg.iter()} - {None}
    assert {use[1:] for use in uses} <= ids
    return texts, ids


def test_a_picture_shows_its_own_solution_and_shares_no_ids_with_another():
    texts, ids = drawn(solve(gamble(win=1234)))
    assert {"Play?", "win", "592"} <= set(texts)
    event = case(1).header.events["Survey result"]
    texts, other_ids = drawn(solve(case(1), {"Survey result": event.outcomes[0]}))
    assert any("Given “Survey result" in text for text in texts)
    assert ids.isdisjoint(other_ids)


def test_it_needs_no_display_and_leaves_qt_to_the_notebook():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {k: v for k, v in os.environ.items() if k not in unset}
    done = subprocess.run(
        [sys.executable, "-c", SESSION],
        cwd=Path(__file__).parents[3],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def test_a_large_tree_shows_its_first_levels():
    texts, _ = drawn(solve(tree("bushy", 364)))  # five full levels of three branches
    assert texts.count("… and 12 more.") == 27


def test_a_wide_root_shows_its_first_branches():
    solution = solve(build(decision("", *(end(f"{n}") for n in range(200)))))
    assert notebook.cut(solution.tree) == (list(range(121, 201)), [])


def test_a_huge_tree_is_text(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_SOLVED", 4)
    (text,) = solve(gamble())._repr_mimebundle_().values()
    assert "=> play: 25" in text
    assert "too large to draw" in text


def test_a_faulty_model_shows_its_problems():
    (text,) = solve(gamble(q=0.1))._repr_mimebundle_().values()
    assert "add up to 0.6, not 1" in text


def test_where_qt_cannot_load_the_reason_is_shown(tmp_path, monkeypatch):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL.so.1 is missing')")
    monkeypatch.syspath_prepend(tmp_path)
    (text,) = solve(gamble())._repr_mimebundle_().values()
    assert text.endswith("It cannot be drawn: ImportError: libEGL.so.1 is missing")
