"""Enter an uncertain quantity once: as an event whose outcomes give a name its values."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..common.errors import EditError
from ..common.text import tr
from ..distributions.families import Distribution, discretise
from ..formula.scope import Scope
from ..model.addresses import UNSAID, Address, entry_at, said_in
from ..model.graph import Model
from ..model.numbers import simple_fraction
from ..model.outcomes import value_from
from ..model.records import Assumption, Entry, Event, Header
from . import assumptions, branches, events, forcing, scenarios, sharing, stages, variables
from .structure import restructures

# Swanson's rule is for the 10th, 50th and 90th percentiles; Pearson and Tukey's the 5th and 95th.
THREE_POINTS = {"swanson": (0.3, 0.4, 0.3), "pearson-tukey": (0.185, 0.63, 0.185)}


class Level(NamedTuple):
    value: Entry
    chance: float


def from_estimates(entries: Sequence[Entry], rule: str, scope: Scope) -> list[Level]:
    """For a low, a base and a high estimate."""
    if any(low > high for low, high in pairwise(map(scope.number, entries))):
        raise EditError(tr("The estimates must rise from low to high."))
    return list(map(Level, entries, THREE_POINTS[rule]))


def from_distribution(distribution: Distribution, count: int) -> list[Level]:
    """Equally likely slices, each at its mean, to six digits of the distance between them."""
    points = discretise(distribution, count)
    width = min(high[0] - low[0] for low, high in pairwise(points))
    places = 5 - int(f"{width:e}".partition("e")[2])
    return [Level(round(value, places) + 0.0, chance) for value, chance in points]


def level_names(count: int) -> list[str]:
    """For rising outcomes. They hold no value, which would then be typed twice."""
    if count in (2, 3):
        return [tr("Low"), *[tr("Base")] * (count - 2), tr("High")]
    return [tr("Level {n}", n=n + 1) for n in range(count)]


def variable_for(header: Header, words: str) -> str:
    """The name for formulas: that of a variable with this label, or else one from the words."""
    labelled = (name for name, each in header.variables.items() if each.label == words)
    return (
        words if words in header.variables else next(labelled, None) or variables.name_from(words)
    )


def define(model: Model, words: str, points: Sequence[tuple[Entry, float]], unit: str = "") -> str:
    """Add the event for rising (value, probability) points, and return its name.

    It takes the place of a model variable of that name or label. A scenario that fixed that
    variable gives its value to every outcome.
    """
    variable = variable_for(model.header, words)
    event = Event(
        level_names(len(points)), probabilities=[[_tidy(p) for _, p in points]], unit=unit
    )
    name = events.create(model, words, event)
    fixed = scenarios.values_of(model.header, variable)
    _give_values(model, name, variable, [value for value, _ in points])
    for outcome in event.outcomes if fixed else ():
        at = Address("event", name, "values", case=(outcome,))
        assumptions.describe(model, at, scenarios=fixed)
    if (
        variable != words
        and not model.header.events[name].label
        and variable != name.replace(" ", "_")
    ):
        events.update(model, name, label=words)
    return name


def _give_values(model: Model, name: str, variable: str, values: list[Entry]) -> None:
    """What was said of a model variable of that name passes to the event."""
    event, old = model.header.events[name], model.header.variables.get(variable)
    events.update(model, name, variable=variable, values=values)
    if old:
        if old.distribution and any(
            variable in (c.first, c.second) for c in model.header.correlations
        ):
            raise EditError(
                tr(
                    "“{name}” is correlated with another variable, which a node cannot be. Set "
                    "that correlation to 0 first.",
                    name=model.header.called(variable),
                )
            )
        variables.remove(model, variable)
        sources = (Assumption("values", case=(each,), source=old.source) for each in event.outcomes)
        said = (*event.assumptions, *(sources if old.source else ()))
        events.update(model, name, label=old.label, unit=event.unit or old.unit, assumptions=said)


def adopt_values(model: Model, node_id: str, variable: str) -> None:
    """Move what a chance node's branches set a name to into its event, at all that event's nodes.

    They must set it alike, and a model variable of that name must have no effect. Labels that only
    repeat the numbers give way to words.
    """
    name = sharing.share(model, node_id)
    values, said = dict[str, Entry](), dict[Address, Assumption]()
    for child in (model[c] for node in events.drawn(model, name) for c in model.children(node)):
        address = Address("node", child.id, "set", variable)
        values[child.branch] = entry_at(model, address) or 0
        if (own := said_in(child, address)) is not UNSAID:
            said[Address("event", name, "values", case=(child.branch,))] = own
        variables.set_on_branch(model, child.id, variable, None)
    event = model.header.events[name]
    _give_values(model, name, variable, [values[outcome] for outcome in event.outcomes])
    for address, own in said.items():
        assumptions.describe(model, address, **assumptions.stated(own))
    if all(value_from(outcome) != "" for outcome in event.outcomes):
        rising = sorted(event.outcomes, key=lambda each: Scope({}).number(values[each]))
        events.rename_outcomes(
            model, name, dict(zip(rising, level_names(len(rising)), strict=True))
        )


def draw_after(model: Model, names: Sequence[str], node_id: str) -> str:
    """Put these events after all a node's branches, one after another. Returns the last's node."""
    for name in names:
        node_id = stages.insert_after(model, node_id, "chance", name)
    return node_id


def draw(model: Model, names: Sequence[str], targets: Sequence[str] | None = None) -> list[str]:
    """Put these events in the tree, one after another. Returns the nodes of the last.

    They continue a target that is an end, and go in before any other. With no targets they go at
    the end of every path, or start an empty model. No path meets one twice.
    """
    first, *others = names
    if targets is None:
        made = [stages.append(model, "chance", first)]
    else:
        firsts = _earliest(model, targets)
        later = [each for each in firsts if model.body(each).kind != "end"]
        below = [node for top in later for node in model.subtree(top, through_links=True)]
        sharing.share_all(model, below)
        made = [draw_at(model, target, first) for target in firsts]
    return [draw_after(model, others, node_id) for node_id in made]


def _earliest(model: Model, targets: Sequence[str]) -> list[str]:
    """The targets that follow no other. Ends that are linked all continue together."""
    chosen = dict.fromkeys(
        model.body(each).id if model.body(each).kind == "end" else each for each in targets
    )
    earlier = {t: model.holding([model[t].parent or ""]).intersection(chosen) for t in chosen}
    # Targets on one loop all follow each other. Of those, the ones drawn first are taken.
    return [
        target
        for target in chosen
        if not any(
            target not in earlier[other] or other in model.ancestors(target)
            for other in earlier[target]
        )
    ]


@restructures
def draw_at(model: Model, target: str, event: str) -> str:
    """Reveal the event on the branch to `target`, and return the node that does."""
    if (master := model.body(target)).kind == "end":
        node_id = branches.grow(model, target, "chance")
        sharing.reveal(model, node_id, event)
        return node_id
    node_id = branches.insert(model, target, "chance")
    sharing.reveal(model, node_id, event)
    for child in model.children(node_id):
        if child != target:
            model.update(child, kind=master.kind, link=master.id)
    forcing.spread(model, target, model.children(node_id))
    return node_id


def _tidy(chance: float) -> Entry:
    fraction = simple_fraction(chance, 1000, 1e-15)
    return str(fraction) if fraction and round(chance, 4) != chance else chance
