"""Turn a continuous quantity into an event whose outcomes set a variable."""

from collections.abc import Sequence

from ..common.errors import EditError
from ..common.text import tr
from ..model.graph import Model
from ..model.numbers import amount, simple_fraction
from ..model.records import Entry, Event
from . import branches, events, forcing, sharing, variables
from .names import unused
from .structure import restructures

# Swanson's rule is for the 10th, 50th and 90th percentiles; Pearson and Tukey's the 5th and 95th.
THREE_POINTS = {"swanson": (0.3, 0.4, 0.3), "pearson-tukey": (0.185, 0.63, 0.185)}


def from_estimates(values: Sequence[float], rule: str) -> list[tuple[float, float]]:
    """(value, probability) for a low, a middle and a high estimate."""
    if sorted(values) != list(values):
        raise EditError(tr("The estimates must rise from low to high."))
    return list(zip(values, THREE_POINTS[rule], strict=True))


def add_quantity(
    model: Model, target: str | None, name: str, points: Sequence[tuple[float, float]]
) -> str:
    """Add a chance node over (value, probability) points, and return its id.

    It starts an empty model, continues an end, or goes in before any other `target`, which
    then follows every outcome as linked copies. Each branch sets the variable `name`.
    """
    return add_quantity_at(model, [target], name, points)[0]


def add_quantity_at(
    model: Model, targets: Sequence[str | None], name: str, points: Sequence[tuple[float, float]]
) -> list[str]:
    """As `add_quantity`, at several places that share one event. No path meets it twice."""
    variable = variables.checked_name(name)
    outcomes: dict[str, float] = {}
    for value, _ in points:
        outcomes[unused(amount(value), outcomes)] = float(f"{value:.12g}")
    event = events.create(
        model, name, Event(list(outcomes), probabilities=[[_tidy(p) for _, p in points]])
    )
    if variable not in model.header.variables:
        variables.define(model, variable, float(f"{sum(value * p for value, p in points):.12g}"))
    # Ends that are linked all continue together.
    chosen = dict.fromkeys(
        model.body(each).id if each and model.body(each).kind == "end" else each for each in targets
    )
    earlier = {
        target: model.holding([model[target].parent or ""]).intersection(chosen)
        for target in filter(None, chosen)
    }
    # Targets on one loop all follow each other. Of those, the ones drawn first are taken.
    firsts = [
        target
        for target in chosen
        if target is None
        or not any(
            target not in earlier[other] or other in model.ancestors(target)
            for other in earlier[target]
        )
    ]
    later = [each for each in firsts if each and model.body(each).kind != "end"]
    sharing.share_all(model, [n for top in later for n in model.subtree(top, through_links=True)])
    return [_draw(model, target, event, variable, outcomes) for target in firsts]


@restructures
def _draw(
    model: Model, target: str | None, event: str, variable: str, outcomes: dict[str, float]
) -> str:
    master = None
    if target is None:
        node_id = branches.start(model, "chance")
    elif model.body(target).kind == "end":
        node_id = branches.grow(model, target, "chance")
    else:
        master = model.body(target)
        node_id = branches.insert(model, target, "chance")
    sharing.reveal(model, node_id, event)
    for child in model.children(model.body(node_id).id):
        model.update(child, set={variable: outcomes[model[child].branch]})
        if master and child != target:
            model.update(child, kind=master.kind, link=master.id)
    if target and master:
        forcing.spread(model, target, model.children(node_id))
    return node_id


def _tidy(chance: float) -> Entry:
    fraction = simple_fraction(chance, 1000, 1e-15)
    return str(fraction) if fraction and round(chance, 4) != chance else chance
