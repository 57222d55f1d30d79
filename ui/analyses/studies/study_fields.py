"""The fields that each kind of study adds to its quantity."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from decisiontree.common.text import tr
from decisiontree.continuous.editing import changed, part_of
from decisiontree.continuous.hypotheses import value_titles
from decisiontree.continuous.reading import ACTIONS
from decisiontree.formula.entry import as_text, from_text
from decisiontree.model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearStudy,
    LossAction,
    Sampling,
    Study,
    VectorStudy,
)

from ...widgets.grid import Cell, Edits, Grid
from ...widgets.text_fields import Syntax
from .form import Form


def study_fields(form: Form, study: Study) -> None:
    match study:
        case EstimateStudy():
            _estimate(form, study)
        case HypothesisStudy():
            _hypothesis(form, study)
        case ActionsStudy():
            _actions(form, study)
        case LinearStudy():
            _linear(form, study)
        case VectorStudy():
            _matrix(form, study)


def _estimate(form: Form, study: EstimateStudy) -> None:
    losses = {
        "squared": tr("Squared error"),
        "weighted": tr("Weighted squared error"),
        "absolute": tr("Absolute error"),
        "linear": tr("Linear, unequal each way"),
        "zero-one": tr("Zero-one"),
        "formula": tr("A formula"),
    }
    form.heading(tr("The estimate"))
    title, kind = tr("Loss"), study.loss.kind
    form.choice(title, losses.items(), kind, partial(form.store, title, ("loss", "kind")))
    if kind == "weighted":
        form.formula(tr("Weight w(x)"), "loss", "weight", example="1 / x")
    elif kind == "linear":
        form.number(tr("Loss per unit too low"), "loss", "too_low")
        form.number(tr("Loss per unit too high"), "loss", "too_high")
    elif kind == "formula":
        example = "abs(y - d)" if study.of else "abs(x - d)"
        form.formula(tr("Loss formula"), "loss", "formula", example=example, names="xdy")
        form.hint(tr("d is the estimate, and y is the function below."))
    form.formula(tr("Estimate a function of θ (optional)"), "of", example="exp(-50 * x)")
    form.hint(tr("In a formula, write θ as x."))


def _hypothesis(form: Form, study: HypothesisStudy) -> None:
    nulls = {
        "at_most": "θ ≤ c",
        "at_least": "θ ≥ c",
        "between": tr("θ is between two bounds"),
        "equal": tr("θ = c, against any other value"),
        "simple": tr("One value, against one other"),
    }
    title = tr("Null hypothesis H₀")

    def pick(null: Any) -> None:
        kept = len(value_titles(null))
        form.revise(title, lambda old: replace(old, null=null, values=old.values[:kept]))

    form.heading(tr("The test"))
    form.choice(title, nulls.items(), study.null, pick)
    for n, name in enumerate(value_titles(study.null)):
        form.number(name, "values", n)
    if study.null in ("equal", "simple"):
        form.number(tr("Prior chance of H₀"), "chance")
    form.number(tr("Loss k₀ if wrongly accepted"), "wrong_accept")
    form.number(tr("Loss k₁ if wrongly rejected"), "wrong_reject")


def _actions(form: Form, study: ActionsStudy) -> None:
    add, delete = tr("Add an action"), tr("Delete this action")

    def remove(at: int) -> None:
        form.revise(
            delete, lambda old: replace(old, actions=old.actions[:at] + old.actions[at + 1 :])
        )

    for n in range(len(study.actions)):
        form.heading(tr("Action {n}", n=n + 1))
        form.name(tr("Name"), "actions", n, "name")
        form.formula(tr("Loss formula"), "actions", n, "loss", example="max(0, x - 90)")
        if len(study.actions) > 2:
            form.button(delete, partial(remove, n), n)
    form.hint(tr("In a formula, write θ as x."))
    form.button(
        add,
        lambda: form.revise(add, lambda old: replace(old, actions=[*old.actions, LossAction()])),
    ).setEnabled(len(study.actions) < ACTIONS)


def _linear(form: Form, study: LinearStudy) -> None:
    costs = form.document.model.header.sign < 0
    for n in (0, 1):
        form.heading(
            tr("Action {n} costs A + B·θ", n=n + 1)
            if costs
            else tr("Action {n} pays A + B·θ", n=n + 1)
        )
        form.name(tr("Name"), "actions", n, "name")
        form.number(tr("Constant A"), "actions", n, "constant", money=True)
        form.number(tr("Slope B"), "actions", n, "slope", money=True)
    title = tr("Sampling")

    def pick(key: str) -> None:
        form.revise(
            title,
            lambda old: replace(old, sampling=(old.sampling or Sampling(0, "")) if key else None),
        )

    options = [("", tr("Do not consider a sample")), ("sample", tr("Find the best sample size"))]
    form.choice(title, options, "sample" if study.sampling else "", pick)
    if study.sampling:
        form.number(tr("Fixed cost"), "sampling", "fixed_cost", money=True)
        form.number(tr("Cost per observation"), "sampling", "unit_cost", money=True)


def _matrix(form: Form, study: VectorStudy) -> None:
    title = tr("Loss matrix")

    def square(old: VectorStudy) -> list[list[Any]]:
        span = range(len(old.quantities))
        return [[part_of(old.matrix, (r, c)) for c in span] for r in span]

    def store(edits: Edits) -> None:
        def change(old: VectorStudy) -> VectorStudy:
            matrix = square(old)
            # The matrix is symmetric, so a cell is also its mirror image, unless both are pasted.
            for place, text in ({(c, r): text for (r, c), text in edits.items()} | edits).items():
                matrix = changed(matrix, place, from_text(text))
            return replace(old, matrix=matrix)

        form.revise(title, change)

    def make() -> Grid:
        grid = Grid(title, store)
        grid.refused.connect(form.document.said)
        return grid

    syntax = Syntax(lambda: list(form.document.model.header.variables))
    names = [f"θ{n}" for n, _ in enumerate(study.quantities, 1)]
    cells = [[Cell(as_text(entry), syntax) for entry in row] for row in square(study)]
    form.heading(tr("The estimate"))
    form.row("matrix", title, make).show_cells(cells, names, names)
    form.hint(tr("The loss adds up each entry times the errors of its row and its column."))
