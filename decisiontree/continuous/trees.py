"""Put a study into the tree, with its quantity cut into equally likely slices."""

import re

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import Distribution, discretise
from ..editing import branches, events, quantities
from ..editing.names import unused
from ..editing.structure import prune
from ..formula.entry import as_literal, as_text
from ..formula.scope import Scope, names_behind
from ..formula.tokens import is_name, plain
from ..model.base import Entry
from ..model.graph import Model
from ..model.studies import LinearAction, LinearStudy, QuantityStudy
from .belief import revise
from .linear import read_lines
from .priors import is_proper
from .reading import SLICES, number, whole
from .summaries import required_mean, written

Points = list[tuple[float, float]]


@np.errstate(all="ignore")
def slices_of(study: QuantityStudy, distribution: Distribution, scope: Scope) -> Points:
    title = tr("Outcomes in the tree")
    count = whole(number(scope, study.slices, title), title, 2, SLICES)
    if not is_proper(distribution):
        raise DecisionTreeError(tr("An improper prior has no probabilities to put in a tree."))
    required_mean(distribution)
    return discretise(distribution, count)


def variable_name(study: QuantityStudy) -> str:
    """The quantity's name, as formulas in the tree can use it."""
    name = "_".join(re.findall(r"\w+", plain(study.quantity.name)))
    return next((each for each in (name, f"θ_{name}") if name and is_name(each)), "θ")


def add_event(
    model: Model, study: QuantityStudy, target: str | None, *, prior: bool = False
) -> str:
    """Add the posterior, or the prior, as a chance node at `target` or the root. Returns its id."""
    scope = Scope(model.header.variables)
    belief = revise(study.quantity, scope)
    distribution = belief.prior if prior else belief.posterior
    points = slices_of(study, distribution, scope)
    event, before = quantities.define(model, variable_name(study), points), target or model.root
    (node_id,) = quantities.draw(model, [event], [before] if before else None)
    model.update(model.body(node_id).id, note=_source(distribution))
    return node_id


def _source(distribution: Distribution) -> str:
    return tr("Equally likely slices of {distribution}.", distribution=written(distribution))


def add_problem(model: Model, study: LinearStudy, end: str | None = None) -> str:
    """Draw the two actions at an end or, with none, in place of the tree. Returns the top's id."""
    scope = Scope(model.header.variables)
    posterior = revise(study.quantity, scope).posterior
    points = slices_of(study, posterior, scope)
    names = read_lines(study, scope, model.header.sign).names
    if end is None and model.root is not None:
        old = {node.event for node in model.nodes()}
        prune(model, [model.root])
        _forget(model, old)
    # A name that the payoffs use for something else must keep that meaning.
    entries = [entry for each in study.actions for entry in (each.constant, each.slope)]
    used = names_behind(entries, model.header.variables)
    variable = unused(variable_name(study), used, "_")
    top = (
        branches.start(model, "decision") if end is None else branches.grow(model, end, "decision")
    )
    first, second = model.children(model.body(top).id)
    quantities.draw(model, [quantities.define(model, variable, points)], [first, second])
    for node_id, name, action in zip((first, second), names, study.actions, strict=True):
        model.update(node_id, branch=name, note=_source(posterior))
        if as_literal(action.slope) == 0:  # a sure payoff needs no chance node
            branches.convert(model, node_id, "end")
            model.update(node_id, payoff=action.constant, note="")
        for child in model.children(node_id):
            model.update(child, payoff=_payoff(action, variable))
    return top


def _forget(model: Model, names: set[str | None]) -> None:
    """Drop the events that only a replaced tree used."""
    for name in reversed(list(model.header.events)):
        if name in names and not events.dependants(model, name):
            events.remove(model, name)


def _payoff(action: LinearAction, variable: str) -> str:
    def term(entry: Entry) -> str:
        text = as_text(entry).strip().lstrip("=＝")
        return text if as_literal(entry) is not None else f"({text})"

    product = f"{term(action.slope)} * {variable}"
    return product if action.constant == 0 else f"{term(action.constant)} + {product}"
