"""The fields that each kind of study adds to its quantity."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from decisiontree.common.text import tr
from decisiontree.continuous.hypotheses import value_titles
from decisiontree.continuous.reading import ACTIONS
from decisiontree.continuous.two_distributions import DATA_FAMILIES, distribution_titles
from decisiontree.model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearStudy,
    LossAction,
    Sampling,
    Study,
)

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
        form.formula(tr("Weight w(θ)"), "loss", "weight", example="1 / θ")
    elif kind == "linear":
        form.number(tr("Loss per unit too low"), "loss", "too_low")
        form.number(tr("Loss per unit too high"), "loss", "too_high")
    elif kind == "zero-one":
        form.number(tr("Allowed miss ε"), "loss", "epsilon")
        form.hint(tr("A miss of up to ε costs nothing. With no ε, the estimate is the mode."))
    elif kind == "formula":
        example = "abs(y - d)" if study.of else "abs(θ - d)"
        form.formula(tr("Loss formula"), "loss", "formula", example=example, names="θxdy")
        form.hint(tr("d is the estimate, and y is the function below."))
    form.formula(tr("Estimate a function of θ (optional)"), "of", example="exp(-50 * θ)")
    form.hint(tr("In a formula, an x that you type becomes θ."))


def _hypothesis(form: Form, study: HypothesisStudy) -> None:
    nulls = {
        "at_most": "θ ≤ c",
        "at_least": "θ ≥ c",
        "between": tr("θ is between two bounds"),
        "equal": tr("θ = c, against any other value"),
        "simple": tr("One value, against one other"),
        "distributions": tr("One distribution, against another"),
    }
    title = tr("Null hypothesis H₀")

    def pick(null: Any) -> None:
        kept = len(value_titles(null)) or None
        form.revise(title, lambda old: replace(old, null=null, values=old.values[:kept]))

    form.heading(tr("The test"))
    form.choice(title, nulls.items(), study.null, pick)
    for n, name in enumerate(value_titles(study.null)):
        form.number(name, "values", n)
    if study.null == "distributions":
        _two_distributions(form, study)
    if study.null in ("equal", "simple", "distributions"):
        form.number(tr("Prior chance of H₀"), "chance")
    form.number(tr("Loss k₀ if wrongly accepted"), "wrong_accept")
    form.number(tr("Loss k₁ if wrongly rejected"), "wrong_reject")


def _two_distributions(form: Form, study: HypothesisStudy) -> None:
    for n, example in enumerate(("N(0, 1)", "laplace(0, 1)")):
        form.name(distribution_titles()[n], "distributions", n, example=example)
    form.hint(tr(", ").join(f"{name}({each.parameters})" for name, each in DATA_FAMILIES.items()))
    if isinstance(study.quantity.data, str):
        example = tr("Type or paste the values, with spaces or lines between them.")
        form.paragraph(tr("Observations"), "quantity", "data", example=example)
    else:
        title = tr("Type each value, in place of the summary")
        form.button(title, lambda: form.store(title, ("quantity", "data"), ""))


def _actions(form: Form, study: ActionsStudy) -> None:
    add, delete = tr("Add an action"), tr("Delete this action")

    def remove(at: int) -> None:
        form.revise(
            delete, lambda old: replace(old, actions=old.actions[:at] + old.actions[at + 1 :])
        )

    for n in range(len(study.actions)):
        form.heading(tr("Action {n}", n=n + 1))
        form.name(tr("Name"), "actions", n, "name")
        form.formula(tr("Loss formula"), "actions", n, "loss", example="max(0, θ - 90)")
        if len(study.actions) > 2:
            form.button(delete, partial(remove, n), n)
    form.hint(tr("In a formula, an x that you type becomes θ."))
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
