"""The fields of several estimates together: how the quantities depend, and the loss matrix."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from decisiontree.common.text import tr
from decisiontree.continuous.editing import changed, squared_up, with_joint
from decisiontree.formula.entry import as_text, from_text
from decisiontree.model.base import Entry
from decisiontree.model.studies import VectorStudy

from ...widgets.grid import Cell, Edits, Grid
from ...widgets.text_fields import Syntax
from .form import Form


def joint_choice(form: Form, study: VectorStudy) -> None:
    title = tr("The quantities are")
    ways = {
        "independent": tr("Independent"),
        "correlated": tr("Correlated means (normal)"),
        "shares": tr("Shares of one whole (Dirichlet)"),
    }

    def pick(joint: Any) -> None:
        form.revise(title, lambda old: with_joint(old, joint))

    form.choice(title, ways.items(), study.joint, pick)


def vector_fields(form: Form, study: VectorStudy) -> None:
    if study.joint == "correlated":
        _matrix(form, study, tr("Prior correlations"), "correlations")
    elif study.joint == "shares":
        _shares(form, study)
    form.heading(tr("The estimate"))
    _matrix(form, study, tr("Loss matrix"), "matrix")
    form.hint(tr("The loss adds up each entry times the errors of its row and its column."))


def _matrix(form: Form, study: VectorStudy, title: str, field: str) -> None:
    def square(old: VectorStudy) -> list[list[Entry]]:
        return squared_up(getattr(old, field), len(old.quantities))

    def change(old: VectorStudy, edits: Edits) -> VectorStudy:
        matrix = square(old)
        # The matrix is symmetric, so a cell is also its mirror image, unless both are pasted.
        for place, text in ({(c, r): text for (r, c), text in edits.items()} | edits).items():
            matrix = changed(matrix, place, from_text(text))
        return replace(old, **{field: matrix})

    _grid(form, title, square(study), _symbols(study), _symbols(study), change)


def _shares(form: Form, study: VectorStudy) -> None:
    def change(old: VectorStudy, edits: Edits) -> VectorStudy:
        old = with_joint(old, "shares")
        for place, text in edits.items():
            old = changed(old, ("shares", *place), from_text(text))
        return old

    rows = [list(share) for share in with_joint(study, "shares").shares]
    _grid(form, tr("Shares"), rows, [tr("Prior weight"), tr("Count")], _symbols(study), change)


def _symbols(study: VectorStudy) -> list[str]:
    return [f"θ{n}" for n, _ in enumerate(study.quantities, 1)]


def _grid(
    form: Form,
    title: str,
    entries: list[list[Entry]],
    columns: list[str],
    rows: list[str],
    change: Callable[[VectorStudy, Edits], VectorStudy],
) -> None:
    def make() -> Grid:
        grid = Grid(title, lambda edits: form.revise(title, lambda old: change(old, edits)))
        grid.refused.connect(form.document.said)
        return grid

    syntax = Syntax(lambda: list(form.document.model.header.variables))
    cells = [[Cell(as_text(entry), syntax) for entry in row] for row in entries]
    form.row(("grid", title), title, make).show_cells(cells, columns, rows)
