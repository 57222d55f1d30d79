"""The fields of a quantity: its kind, its prior and its data."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from decisiontree import DecisionTreeError
from decisiontree.common.text import tr
from decisiontree.continuous.belief import read_sample
from decisiontree.continuous.editing import Path, carried_forward, changed, part_of
from decisiontree.continuous.pairs import PAIRS
from decisiontree.continuous.priors import prior_titles, restated
from decisiontree.continuous.reading import as_entry
from decisiontree.formula.scope import Scope
from decisiontree.model.studies import Likelihood, PriorForm, Quantity, Summary

from .form import Form

_WRITTEN = {
    "normal": "N(100, 15²)",
    "beta": "Be(2, 8)",
    "gamma": "Ga(2, 100)",
    "pareto": "Pa(3, 10)",
}


def quantity_fields(
    form: Form, quantity: Quantity, path: Path, *, prior: bool = True, carry: bool = True
) -> None:
    pair = PAIRS[quantity.likelihood]

    def revise(title: str, change: Callable[[Quantity, Scope], Quantity]) -> None:
        scope = Scope(form.document.model.header.variables)
        form.revise(title, lambda study: changed(study, path, change(part_of(study, path), scope)))

    def choice(
        title: str,
        options: dict[str, str],
        key: str,
        change: Callable[[Quantity, Scope, str], Quantity],
    ) -> None:
        def pick(new: str) -> None:
            if new != key:
                revise(title, lambda old, scope: change(old, scope, new))

        form.choice(title, options.items(), key, pick)

    form.heading(tr("The unknown quantity θ"))
    form.name(tr("Its name"), *path, "name")
    kinds = {name: each.wording().title for name, each in PAIRS.items()}
    choice(tr("Kind"), kinds, quantity.likelihood, _of_kind)
    if prior:
        forms = {
            "parameters": tr("By its parameters"),
            "written": tr("Written out, as in a textbook"),
            "moments": tr("By mean and standard deviation"),
            "quantiles": tr("By two quantiles"),
            "flat": tr("Non-informative: flat"),
            "jeffreys": tr("Non-informative: Jeffreys"),
        }
        choice(tr("Prior distribution"), forms, quantity.prior.by, _given_by)
        for n, title in enumerate(prior_titles(pair, quantity.prior.by)):
            form.number(title, *path, "prior", "values", n)
        if quantity.prior.by == "written":
            form.name(tr("Distribution"), *path, "prior", "written", example=_WRITTEN[pair.family])
            if pair.family == "normal":
                form.hint(tr("N(100, 225) gives the variance, and N(100, 15²) is the same."))
        if (quantity.likelihood, quantity.prior.by) == ("binomial", "parameters"):
            form.hint(tr("As if you had already seen a successes and b failures."))
    summarised = isinstance(quantity.data, Summary)
    ways = {"values": tr("Each value"), "summary": tr("A summary")}
    choice(tr("Data"), ways, "summary" if summarised else "values", _with_data)
    if summarised:
        form.number(pair.wording().size, *path, "data", "size")
        form.number(pair.wording().statistic, *path, "data", "statistic")
    else:
        example = tr("Type or paste the values, with spaces or lines between them.")
        if quantity.likelihood == "binomial":
            form.number(tr("Trials per value"), *path, "trials")
            example = tr("Type or paste each number of successes. With one trial each, 1 or 0.")
        form.paragraph(tr("Observations"), *path, "data", example=example)
    if quantity.likelihood == "normal":
        form.number(tr("Standard deviation σ of one value"), *path, "sd")
    if carry:
        title = tr("Use the posterior as the prior")
        form.button(title, lambda: revise(title, carried_forward)).setEnabled(
            quantity.data not in ("", Summary("", ""))
        )


def _of_kind(quantity: Quantity, _: Scope, likelihood: str) -> Quantity:
    """A summary means something else under another likelihood, so it is cleared."""
    data = quantity.data if isinstance(quantity.data, str) else Summary("", "")
    return replace(quantity, likelihood=cast(Likelihood, likelihood), data=data)


def _given_by(quantity: Quantity, scope: Scope, by: str) -> Quantity:
    pair = PAIRS[quantity.likelihood](quantity, scope)
    return replace(quantity, prior=restated(quantity.prior, cast(PriorForm, by), pair, scope))


def _with_data(quantity: Quantity, scope: Scope, way: str) -> Quantity:
    if way == "values":
        return replace(quantity, data="")
    with suppress(DecisionTreeError):
        if sample := read_sample(quantity, scope):
            return replace(quantity, data=Summary(*map(as_entry, sample)))
    return replace(quantity, data=Summary("", ""))
