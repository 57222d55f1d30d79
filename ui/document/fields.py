"""The editable parts of a node, for the canvas and the inspector alike."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from decisiontree import DecisionTreeError, EditError, Header, Model
from decisiontree.common.text import tr
from decisiontree.editing import branches, dependence, event_values, events, timing, variables
from decisiontree.explain.titles import payoff_title
from decisiontree.formula.entry import REMAINDER, as_text, from_text
from decisiontree.formula.phrases.writing import row_text
from decisiontree.formula.scope import Scope
from decisiontree.formula.tokens import plain
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.records import Entry, Node

from ..widgets.text_fields import Syntax
from .document import Document

BRANCH_PARTS = ("label", "outcome", "probability", "payoff", "when", "set", "years", "yearly")


@dataclass(frozen=True)
class Field:
    title: str
    text: str
    store: Callable[[Model, str], object]
    syntax: Syntax | None = None
    shared_at: str | None = None  # the chance node, if this is a cell of its event's table

    def commit(self, document: Document, text: str) -> None:
        if text != self.text:
            commit_all(document, self.title, [(self, text)])


def commit_all(document: Document, title: str, typed: Sequence[tuple[Field, str]]) -> None:
    """Store the fields of one node's branches as one undoable step.

    If a probability belongs to a shared event, the user may be asked where the change applies.
    """
    cells = [field for field, text in typed if text != field.text and field.shared_at]
    node = cells[0].shared_at if cells else None

    def store(model: Model) -> None:
        for field, text in typed:
            field.store(model, text)

    def change(model: Model) -> None:
        tree = document.tree
        store(model)  # first, as text that is refused needs no question
        if document.shows_stages:  # what is typed on a stage is meant for every path
            return
        if node is not None and node in tree and model.header.events != tree.header.events:
            dependence.ask_where(tree, tree.place_of(node), store)

    document.edit(title, change, node)


def read_cost(text: str, header: Header) -> Entry:
    """The cost of a test, as typed. Empty is 0, and a negative one raises DecisionTreeError."""
    cost = from_text(text.strip() or "0", header.unit)
    if Scope(header.variables).number(cost) < 0:
        raise DecisionTreeError(tr("Type the cost without a minus sign."))
    return cost


def syntax_for(document: Document, *, probability: bool = False) -> Syntax:
    unit = "" if probability else document.model.header.unit
    return Syntax(lambda: variables.all_names(document.model), unit, probability)


def field_at(document: Document, place: int, part: str) -> Field | None:
    """None where there is no such part, or where its figure is calculated."""
    tree = document.tree
    node, body = tree.node(place), tree.body(place)
    if part == "name":
        shown = body.name or body.event or ""
        return Field(tr("Name"), shown, lambda model, text: branches.rename(model, body.id, text))
    if part == "note":
        return Field(tr("Note"), body.note, lambda model, text: model.update(body.id, note=text))
    if not place:
        return None
    if part == "label":
        return Field(tr("Label"), node.branch, lambda m, text: branches.relabel(m, node.id, text))
    if part == "payoff":
        return Field(
            payoff_title(document.model.header),
            timing.payoff_text(tree.header, node),
            lambda model, text: timing.type_payoff(model, node.id, text),
            replace(syntax_for(document), sign=tree.header.sign),
        )
    if part == "outcome":
        return _outcome(document, place)
    if part == "set":
        return Field(
            tr("Set variables"),
            "; ".join(f"{name} = {as_text(entry)}" for name, entry in node.set.items()),
            lambda model, text: model.update(node.id, set=_assignments(text, model.header.unit)),
        )
    if part == "when" and node.when is None and tree.kind(tree.parent(place)) != "decision":
        return None
    return _probability(document, place) if part == "probability" else _term(document, node, part)


def _term(document: Document, node: Node, part: str) -> Field | None:
    money = syntax_for(document)

    def unitless(
        title: str, entry: Entry | None, put: Callable[[Model, str, Entry], None]
    ) -> Field:
        return Field(
            title,
            as_text(entry),
            lambda model, text: put(model, node.id, from_text(text)),
            Syntax(money.names),
        )

    if part == "when":
        return unitless(tr("On offer if"), node.when, timing.set_condition)
    if part == "years":
        return unitless(tr("Years"), node.years, timing.set_years)
    if part == "yearly":
        return Field(
            tr("Each year"),
            row_text(node.yearly),
            lambda model, text: timing.type_yearly(model, node.id, text),
            replace(money, yearly=True, sign=document.model.header.sign),
        )
    return None


def _outcome(document: Document, place: int) -> Field | None:
    """The value that the branch's outcome gives to an uncertain quantity."""
    tree, header = document.tree, document.tree.header
    name, outcome = tree.body(tree.parent(place)).event or "", tree.node(place).branch
    event, outcomes = header.events.get(name), outcomes_of(header, name)
    if not (event and event.variable and outcome in outcomes):
        return None
    at = outcomes.index(outcome)
    return Field(
        tr("Value"),
        as_text(event.values[at] if at < len(event.values) else None),
        lambda model, text: event_values.set_value(model, name, at, from_text(text, event.unit)),
        Syntax(syntax_for(document).names, event.unit),
    )


def _probability(document: Document, place: int) -> Field | None:
    tree, scene = document.tree, document.scene
    node, owner = tree.node(place), tree.body(tree.parent(place))
    if owner.kind != "chance" or not scene:
        return None
    if (entry := scene.annotations.typed_probabilities([place])[0]) is None:
        return None
    cell = scene.annotations.typed_cell(place)

    def store(model: Model, text: str) -> None:
        value = from_text(text.strip() or REMAINDER)
        if owner.event is None or cell is None:
            model.update(node.id, probability=value)
        else:
            events.set_cells(model, owner.event, {cell: value})

    syntax = syntax_for(document, probability=True)
    shared_at = None if cell is None else tree.id_of(tree.parent(place))
    return Field(tr("Probability"), as_text(entry), store, syntax, shared_at)


def _assignments(text: str, unit: str) -> dict[str, Entry]:
    result = {}
    # Split only before "name =", as a semicolon may also separate a function's arguments.
    for part in re.split(r"[;,](?=[^=;,()<>!]+=[^()]*(?:\(|$))", plain(text).strip("; ")):
        name, sign, value = part.partition("=")
        if part.strip():
            if not (sign and value.strip()):
                raise EditError(tr("Write it like this: price = 5; volume = 2 * base"))
            result[variables.checked_name(name)] = from_text(value, unit)
    return result
