"""Make a tree, or add to one, from what the user has marked in a workbook."""

from typing import NamedTuple

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import added
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.records import Entry, Node
from ..spreadsheet.links import WorkbookLink
from . import assumptions, branches, events, quantities, stages, variables, workbooks


class MarkedDecision(NamedTuple):
    name: str
    options: list[str]
    values: dict[str, list[Entry]]  # by input, one for each option


class MarkedInputs(NamedTuple):
    """All but the labels are by the link's names."""

    labels: dict[str, str]
    estimates: dict[str, list[Entry]]  # low, base and high
    decisions: tuple[MarkedDecision, ...] = ()
    payoff: str = ""  # the output that every end pays, if any
    yearly: str = ""  # the output that it pays each year
    may_decline: bool = False  # the first decision has one more option, which is worth 0


def apply(
    model: Model, link: WorkbookLink, marked: MarkedInputs, position: int | None = None
) -> None:
    """Link the workbook. Its decisions, and then its uncertainties, go at the end of every path."""
    workbooks.put(model, link, position)
    for name, label in marked.labels.items():
        if label != name and name in model.header.variables:
            variables.describe(model, name, label=label)
    decisions = marked.decisions
    if marked.may_decline and not decisions:
        decisions = (MarkedDecision(tr("Go ahead?"), [tr("Go ahead")], {}),)
    made = [_add_decision(model, decision) for decision in decisions]
    if names := [_define(model, name, entries) for name, entries in marked.estimates.items()]:
        quantities.draw(model, names)
    if marked.payoff or marked.yearly:
        _pay_at_ends(model, marked.payoff, marked.yearly)
    if marked.may_decline:
        model.put(Node(id=model.new_id(), parent=made[0], kind="end", branch=tr("Do nothing")))
    model.check_size()


def _add_decision(model: Model, decision: MarkedDecision) -> str:
    if len({*filter(None, decision.options)}) < len(decision.options):
        raise EditError(tr("Give each option of “{name}” a name of its own.", name=decision.name))
    node_id = stages.append(model, "decision")
    branches.rename(model, node_id, decision.name)
    for child in model.children(node_id):
        model.discard(child)
    for n, option in enumerate(decision.options):
        values = {name: entries[n] for name, entries in decision.values.items()}
        model.put(Node(id=model.new_id(), parent=node_id, kind="end", branch=option, set=values))
    return node_id


def _define(model: Model, name: str, estimates: list[Entry]) -> str:
    words = model.header.called(name)
    try:
        points = quantities.from_estimates(estimates, "swanson", Scope(model.header.variables))
    except EditError as error:
        raise EditError(tr("{place}: {cause}", place=words, cause=error)) from error
    event = quantities.define(model, name, points)
    return event if words in model.header.events else events.rename(model, event, words)


def _pay_at_ends(model: Model, payoff: str, yearly: str) -> None:
    ends = [node for node in model.nodes() if node.kind == "end" and node.parent is not None]
    if not ends:
        raise EditError(tr("Mark an input as uncertain, or as part of a decision."))
    for end in ends:
        if payoff:
            said = assumptions.of_added_payoffs(end, Node(id="", kind="end", payoff=payoff))
            model.update(end.id, payoff=added(end.payoff, payoff), assumptions=said)
        if yearly and end.takes_time:
            raise EditError(tr("The branch “{name}” has years of its own.", name=end.branch))
        if yearly:
            model.update(end.id, yearly=yearly)
