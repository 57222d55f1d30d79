"""An event that a path meets twice has the same outcome, unless the second is a new trial."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from ..common.text import listed, shortened, tr
from ..model.graph import Model
from ..model.records import Node
from . import events
from .asking import QuestionError
from .structure import copies_of


def revealed_by(model: Model, node_ids: Iterable[str]) -> set[str]:
    """The events of these nodes and of all before them, on the paths to linked copies too.

    A repeated event is left out, as its next outcome is not known.
    """
    return settled_by(model, model.holding(node_ids))


def settled_by(model: Model, node_ids: Iterable[str]) -> set[str]:
    """The events of these nodes that would have the same outcome a second time."""
    names = drawn_by(map(model.__getitem__, node_ids))
    return {name for name in names if not events.is_repeated(model.header, name)}


def any_in_sequence(model: Model, node_ids: Collection[str]) -> bool:
    """Whether one of these nodes follows another, on any path."""
    places = (each for node_id in node_ids for each in (node_id, *copies_of(model, node_id)))
    return not model.holding(model[each].parent or "" for each in places).isdisjoint(node_ids)


def drawn_by(nodes: Iterable[Node]) -> set[str]:
    return {node.event for node in nodes if node.event is not None}


def repeat_events(model: Model, drawn: set[str], known: set[str]) -> dict[str, str]:
    """Copy each of the `drawn` events that is `known` already. Returns old name → new name.

    Drawn events that depend on a copied one, as a test does on its state, are copied too.
    """
    needed = events.with_ancestors(model.header, drawn)
    waiting, repeated = list(drawn & known & needed.keys()), set()
    while waiting:
        if (name := waiting.pop()) not in repeated:
            repeated.add(name)
            waiting += [other for other, event in needed.items() if name in event.given]
    names = {name: events.create(model, name, needed[name]) for name in needed if name in repeated}
    copies = {
        new: replace(needed[old], given=[names.get(name, name) for name in needed[old].given])
        for old, new in names.items()
    }
    model.configure(events=model.header.events | copies)
    return names


def switch_events(model: Model, nodes: Iterable[Node], names: dict[str, str]) -> None:
    for node in nodes:
        if node.event in names:
            model.update(node.id, event=names[node.event])


def question(known: set[str], edit: Callable[..., str | None]) -> QuestionError:
    """Ask whether this is a new trial. Each answer calls `edit(model, new_trial=...)`."""
    text = tr(
        "{names} has already turned out on the way here. Is this a new trial, which may turn out "
        "differently? A new trial is an uncertainty of its own, and not linked to the first.",
        names=_listed(known),
    )
    return _asking(text, edit)


@contextmanager
def closing_loop(
    model: Model, new_trial: bool | None, edit: Callable[..., str | None]
) -> Iterator[None]:
    """Ask whether the events that the block puts on a loop are a `new_trial` in each round.

    One that others depend on, or that is observed, keeps its one outcome.
    """
    before = model.on_loops()
    with model.recording():
        yield
        header = model.header
        names = settled_by(model, model.on_loops() - before) & header.events.keys()
        names -= {*header.observed, *(name for e in header.events.values() for name in e.given)}
        if names and new_trial is None:
            text = tr(
                "The loop comes back to {names}. Is each round a new trial, which may turn out "
                "differently?",
                names=_listed(names),
            )
            raise _asking(text, edit)
        for name in names if new_trial else ():
            events.update(model, name, repeated=True)


def _listed(names: set[str]) -> str:
    return listed(shortened(name, 30) for name in sorted(names)[:5])


def _asking(text: str, edit: Callable[..., str | None]) -> QuestionError:
    answers = {
        tr("A new trial"): partial(edit, new_trial=True),
        tr("The same outcome as before"): partial(edit, new_trial=False),
    }
    return QuestionError(text, answers)
