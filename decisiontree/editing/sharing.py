"""Say which chance nodes are one uncertainty, and which are separate."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import REMAINDER
from ..formula.functions import TIME
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.addresses import UNSAID, Address, entry_at, said_in, split
from ..model.graph import Model
from ..model.outcomes import outcome_key, outcomes_of
from ..model.records import Assumption, Entry, Event, Header, Node
from . import assumptions, events, lookalikes, trials, variables
from .names import unused
from .structure import chances, has_figures, labels, prune


def share(model: Model, node_id: str) -> str:
    """The event of a chance node, made from its own probabilities if it has none yet.

    On a loop that is a repeated event, as the node was a fresh draw in each round.
    """
    node = model.body(node_id)
    if node.event is not None:
        return node.event
    outcomes, said = dict[str, Entry](), list[Assumption]()
    for number, child in enumerate(map(model.__getitem__, model.children(node.id)), 1):
        label = unused(child.branch or tr("Outcome {n}", n=number), outcomes)
        outcomes[label] = "" if child.probability is None else child.probability
        moved, kept = split(child.assumptions, "probability")
        said += [replace(each, of="probabilities", case=(label,)) for each in moved]
        model.update(child.id, branch=label, probability=None, assumptions=kept)
    event = Event(list(outcomes), probabilities=[list(outcomes.values())], assumptions=tuple(said))
    event = replace(event, repeated=is_fresh_draw(model, node.id))
    name = events.create(model, node.name, event)
    model.update(node.id, event=name, name="", separate=False)
    return name


def share_one(model: Model, node_ids: Sequence[str]) -> str:
    """The event of chance nodes that go by one name, if there is no doubt that they are one."""
    lookalikes.require_answered(model, node_ids[:1])
    if len(node_ids) > 1:
        raise EditError(
            tr("These chance nodes are separate uncertainties. Give them different names first.")
        )
    return share(model, node_ids[0])


def share_all(model: Model, nodes: Iterable[Node]) -> list[str]:
    """Give each chance node an event, so that a copy of it will be the same uncertainty.

    Where that would drop an unanswered "Same uncertainty?", the copies join the question instead.
    A node on a loop stays a fresh draw in each round. Returns the nodes that have an event.
    """
    ids = [n.id for n in nodes if n.kind == "chance" and n.link is None and model.children(n.id)]
    looping = model.on_loops()
    ids = [node_id for node_id in ids if model[node_id].event or node_id not in looping]
    asked = lookalikes.needed_for_questions(model, ids)
    shared = [node_id for node_id in ids if node_id not in asked]
    for node_id in shared:
        share(model, node_id)
    return shared


def prior_of(header: Header, name: str) -> dict[str, Entry]:
    """An event's typed probabilities by outcome, if it has just one row of them."""
    event = header.events.get(name)
    if event is None or event.given or event.sample:
        return {}
    return dict(zip(event.outcomes, *events.table_of(header, name), strict=True))


def typed_probabilities(model: Model, node_id: str) -> list[Entry | None]:
    """For each branch: its own entry, or that in its event's one row."""
    node = model.body(node_id)
    if node.event is None:
        return chances(model, node.id)
    return list(map(prior_of(model.header, node.event).get, labels(model, node.id)))


def reveal(model: Model, node_id: str, name: str) -> None:
    """Make a chance node reveal an event. Branches are matched by label, and then in order."""
    node = model.body(node_id)
    outcomes = outcomes_of(model.header, name)
    unmatched = dict.fromkeys(outcomes)
    by_key = {outcome_key(outcome): outcome for outcome in outcomes}
    spare = []
    for child in model.children(node.id):
        label = model[child].branch
        match = label if label in unmatched else by_key.get(outcome_key(label))
        if match is not None and match in unmatched:
            del unmatched[match]
            _make_outcome(model, model[child], name, match)
        else:
            spare.append(child)
    for child, outcome in zip(spare, unmatched, strict=False):
        _make_outcome(model, model[child], name, outcome)
    extra = spare[len(unmatched) :]
    if any(has_figures(model[child]) or model[child].kind != "end" for child in extra):
        raise EditError(
            tr(
                "This node has more branches than “{name}” has outcomes. Delete the rest first.",
                name=name,
            )
        )
    prune(model, extra)
    # A name that only repeats the event's would go stale when the event is renamed.
    own_name = "" if outcome_key(node.name) == outcome_key(name) else node.name
    model.update(node.id, event=name, name=own_name, separate=False)
    events.complete_branches(model, node.id)


def _make_outcome(model: Model, branch: Node, name: str, outcome: str) -> None:
    """The event's probability replaces the branch's. If equal, it takes over its assumptions."""
    said, kept = split(branch.assumptions, "probability")
    model.update(branch.id, branch=outcome, probability=None, assumptions=kept)
    cell = Address("event", name, "probabilities", case=(outcome,))
    for ours in said if branch.probability is not None else ():
        if entry_at(model, cell) != branch.probability:
            events.require_no_scenario(model.header, [ours])
            continue
        at = cell._replace(number=ours.number)
        theirs = said_in(model.header.events[name], at)
        differing = {k: v for k, v in ours.scenarios.items() if theirs.scenarios.get(k, v) != v}
        events.require_no_scenario(model.header, [replace(UNSAID, scenarios=differing)])
        fields = assumptions.stated(ours) | assumptions.stated(theirs)
        fields["scenarios"] = ours.scenarios | theirs.scenarios
        assumptions.describe(model, at, **fields)


def is_fresh_draw(model: Model, node_id: str) -> bool:
    """Whether a chance node is meant to be met again, and may then turn out differently."""
    if (name := model[node_id].event) is not None:
        return events.is_repeated(model.header, name)
    return bool(model.copies) and trials.any_in_sequence(model, [node_id])


def typed_alike(model: Model, node_ids: list[str]) -> bool:
    """Whether these nodes can share an event unchanged, as far as shows without solving."""
    bodies = [model.body(each) for each in node_ids]
    twins = (each for body in bodies for each in model.revealing.get(body.event or "", ()))
    afresh = all(is_fresh_draw(model, body.id) for body in bodies)
    if not afresh and trials.any_in_sequence(model, {*twins, *(body.id for body in bodies)}):
        return False
    rows = set()
    for node in bodies:
        if node.event is not None and (
            not prior_of(model.header, node.event)
            or events.dependants(model, node.event)
            or node.event in model.header.observed
        ):
            return False
        if node.event is not None or not events.is_untyped(typed_probabilities(model, node.id)):
            keys = map(outcome_key, labels(model, node.id))
            rows.add(frozenset(zip(keys, typed_probabilities(model, node.id), strict=True)))
    return len(rows) <= 1


def reads_set_variable(model: Model, entries: Iterable[Entry | None]) -> bool:
    """Whether these entries use the time, or a variable that some branch or event sets."""
    names = names_behind(entries, model.header.variables)
    if not names.isdisjoint([TIME, *variables.quantities(model.header)]):
        return True
    return bool(names) and any(plain(name) in names for n in model.nodes() for name in n.set)


def first_with_figures(model: Model, node_ids: list[str]) -> str:
    """The node that the others join: the first with an event, or else with probabilities."""
    return min(
        node_ids,
        key=lambda each: (
            model.body(each).event is None,
            events.is_untyped(typed_probabilities(model, each)),
        ),
    )


def unite(model: Model, node_ids: list[str]) -> str:
    """Make look-alikes with the same probabilities one uncertainty, and return its name.

    `checked_editing.uniting.unite` also takes those whose probabilities differ.
    """
    if not typed_alike(model, node_ids):
        raise EditError(tr("These chance nodes have different probabilities."))
    name = share(model, first_with_figures(model, node_ids))
    for node_id in node_ids:
        if model.body(node_id).event is None:
            reveal(model, node_id, name)
    return name


def keep_apart(model: Model, node_ids: list[str]) -> None:
    for node_id in node_ids:
        model.update(model.body(node_id).id, separate=True)


def detach(model: Model, node_id: str) -> None:
    """Make a chance node an uncertainty of its own, with a copy of its event's table."""
    node = model.body(node_id)
    if node.event is None:
        return
    event = model.header.events.get(node.event)
    if event and (event.given or event.sample or event.variable):
        model.update(node.id, event=events.create(model, node.event, event))
        return
    prior, of_cells = (
        prior_of(model.header, node.event),
        events.said_of_cells(event) if event else [],
    )
    for child, label in zip(model.children(node.id), labels(model, node.id), strict=True):
        of_cell = (each for each in of_cells if each.case == (label,))
        _, kept = split(model[child].assumptions, "probability")
        said = (*kept, *(replace(each, of="probability", case=()) for each in of_cell))
        model.update(child, probability=prior.get(label, REMAINDER), assumptions=said)
    model.update(node.id, event=None, name=node.name or node.event, separate=True)
