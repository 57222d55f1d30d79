"""Write a model in code so that it reads like the tree.

`decision`, `chance`, `end` and `link` each describe a branch and the node that it leads to.
Their first argument is the branch's label, and their keywords are the fields of `Node`:
`payoff`, `probability`, `set`, `years`, `event`, `id` and so on. `build` makes the model.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..common import limits
from ..common.errors import ModelError
from ..common.text import listed, shortened, tr
from . import schema
from .graph import Model
from .outcomes import conditions, value_from
from .records import BRANCH_FIELDS, Entry, Event, Header, Kind, Node, Variable

_SET_BY_BUILD = ("parent", "branch", "kind")
_KEPT_BY_A_LINK = (*BRANCH_FIELDS, "id", "folded", "nudge")


@dataclass(frozen=True, eq=False, repr=False)
class BranchSpec:
    """A branch with all that follows it. It may be used in several places, and several models."""

    kind: Kind
    label: str
    fields: dict[str, Any]
    children: tuple["BranchSpec", ...] = ()
    master: "BranchSpec | None" = None
    master_id: str | None = None  # of a link that names its master; `build` finds its kind

    @property
    def is_link(self) -> bool:
        return self.master is not None or self.master_id is not None

    def __repr__(self) -> str:
        return f"<{'link' if self.is_link else self.kind} {self.label!r}>"


@dataclass(frozen=True)
class LabelledTable:
    """An event's probabilities by label, until `build` knows the order of its rows."""

    rows: Mapping[Any, Any]
    given: list[str] = field(default_factory=list)
    variable: str | None = None
    values: Mapping[str, Entry] | Sequence[Entry] | None = None
    repeated: bool = False


def decision(label: str, /, *options: BranchSpec, **fields: Any) -> BranchSpec:
    """A choice among the `options`."""
    return _branch("decision", label, options, fields)


def chance(label: str, /, *outcomes: BranchSpec, **fields: Any) -> BranchSpec:
    """An uncertainty. Give each outcome a `probability`, or name a shared `event` here."""
    return _branch("chance", label, outcomes, fields)


def end(label: str = "", /, payoff: Entry = 0, **fields: Any) -> BranchSpec:
    """The end of a path. Its total is the sum of the payoffs along the path."""
    return _branch("end", label, (), {"payoff": payoff, **fields})


def link(label: str, master: BranchSpec | str, /, **fields: Any) -> BranchSpec:
    """A branch to a linked copy of `master`, which is stored once however often it is linked.

    The link has its own `payoff`, `probability`, `years` and so on, and takes none from `master`.
    If `master` itself is nowhere in the tree, its first link holds it, and its label is its name.
    `master` may be a node's id instead. That of a node above, such as "root", makes a loop.
    """
    own = _branch("decision", label, (), fields)
    for key in fields.keys() - {*_KEPT_BY_A_LINK}:
        raise schema.unusable(key, schema.node_place(label), tr("a link takes it from its master"))
    if isinstance(master, str):
        return replace(own, master_id=master)
    _require_branch(master, label)
    _require_master(master, label)
    if master.master_id is not None:
        return replace(own, master_id=master.master_id)
    return replace(own, kind=master.kind, master=master.master or master)


def event(
    probabilities: Mapping[Any, Any],
    given: str | Sequence[str] = (),
    *,
    variable: str | None = None,
    values: Mapping[str, Entry] | Sequence[Entry] | None = None,
    repeated: bool = False,
) -> LabelledTable:
    """An uncertainty for `build(events=...)`, as {outcome: probability}.

    With `given`, there is one such row for each outcome of that event:
    {"High": {"Good": 0.8, "Bad": 0.2}, "Low": ...}. With several given events, a row's key
    is a tuple of their outcomes.

    Revealing it sets `variable` to one of the `values`, which are by outcome or in their order.
    They default to the labels, where those are numbers.
    """
    if not isinstance(probabilities, Mapping):
        raise schema.wrong_type(probabilities, "dict")
    names = [given] if isinstance(given, str) else list(given)
    rows = probabilities if names else {(): probabilities}
    return LabelledTable(rows, names, variable, values, repeated)


def build(
    root: BranchSpec,
    /,
    *,
    variables: Mapping[str, Entry | Variable] | None = None,
    events: Mapping[str, LabelledTable | Event | Mapping[str, Entry]] | None = None,
    **header: Any,
) -> Model:
    """Make the model. Other keywords are the fields of `Header`, such as `title` or `objective`.

    No branch leads to the root, so its label is its name. A node's id is its `id` if it has one,
    or else its label where no earlier node has taken that; the root's is "root".
    Raises `ModelError`. Figures that are missing or do not add up are left for `solve` to list.
    """
    _require_branch(root, "root")
    for key, items in (("variables", variables), ("events", events)):
        if not isinstance(items, Mapping | None):
            raise schema.unusable(key, tr("the model"), tr("it must be a dict"))
    model = Model(_nodes(root))
    typed = {k: v if isinstance(v, Variable) else Variable(v) for k, v in (variables or {}).items()}
    model.configure(variables=typed, **header)
    _add_events(model, events or {})
    return model


def _branch(
    kind: Kind, label: str, children: tuple[BranchSpec, ...], fields: dict[str, Any]
) -> BranchSpec:
    if not isinstance(label, str):
        message = tr(
            "The first argument is the branch’s label, as text, and not {found}.",
            found=shortened(repr(label), 40),
        )
        raise ModelError(message)
    for child in children:
        _require_branch(child, label)
    for key in fields:
        if key in _SET_BY_BUILD or key not in Node.__struct_fields__:
            raise schema.unknown_key(key, schema.node_place(label))
    if not isinstance(fields.get("id", ""), str):
        raise schema.unusable("id", schema.node_place(label), repr(fields["id"]))
    return BranchSpec(kind, label, fields, children)


def _require_branch(value: object, label: str) -> None:
    if not isinstance(value, BranchSpec):
        cause = tr(
            "{found} is not a branch. Make one with decision, chance, end or link, and unpack a "
            "list of them with *.",
            found=shortened(repr(value), 40),
        )
        raise ModelError(tr("Node “{name}”: {cause}", name=label, cause=cause))


def _placed(root: BranchSpec) -> set[BranchSpec]:
    """The subtrees that stand somewhere in the tree as themselves, and not only through links."""
    placed, seen, waiting = {root}, set(), [root]
    while waiting:
        if (each := waiting.pop()) not in seen:
            seen.add(each)
            placed.update(each.children)
            waiting += [each.master] if each.master else each.children
    return placed


def _walk(root: BranchSpec) -> Iterator[tuple[BranchSpec, BranchSpec | None, int]]:
    """For each node, parents first: its branch, what it holds (None for a link), and its parent."""
    placed, waiting, count = _placed(root), [(root, -1)], 0
    while waiting:
        branch, parent = waiting.pop()
        body: BranchSpec | None = branch
        if branch.master:
            body = None if branch.master in placed else branch.master
            placed.add(branch.master)
        yield branch, body, parent
        waiting += [(child, count) for child in reversed(body.children if body else ())]
        if (count := count + 1) > limits.NODES:
            raise ModelError(tr("A model can have up to {n:,} nodes.", n=limits.NODES))


def _ids(branches: list[BranchSpec]) -> list[str]:
    taken = {branch.fields["id"] for branch in branches if "id" in branch.fields}
    # Ids that begin with a link's id and a slash belong to the nodes inside that link.
    reserved = tuple({f"{b.fields.get('id', b.label)}/" for b in branches if b.is_link})
    ids: list[str] = []
    for number, branch in enumerate(branches):
        if (node_id := branch.fields.get("id")) is None:
            node_id = branch.label if number else "root"
            if not node_id or node_id in taken or node_id.startswith(reserved):
                node_id = f"x{number}"
            while node_id in taken:
                node_id += "'"
        taken.add(node_id)
        ids.append(node_id)
    return ids


def _nodes(root: BranchSpec) -> Iterator[Node]:
    steps = list(_walk(root))
    ids = _ids([branch for branch, _, _ in steps])
    holders = {body: node_id for (_, body, _), node_id in zip(steps[::-1], ids[::-1], strict=True)}
    by_id = {node_id: branch for (branch, _, _), node_id in zip(steps, ids, strict=True)}
    for (branch, body, parent), node_id in zip(steps, ids, strict=True):
        fields: dict[str, Any] = branch.fields | {"id": node_id, "kind": branch.kind}
        if branch.master_id is not None:
            fields |= {"link": branch.master_id, "kind": _kind_of(branch, by_id)}
        elif body is None:
            fields["link"] = holders[branch.master]
        elif body is not branch:
            inherited = {k: v for k, v in body.fields.items() if k not in _KEPT_BY_A_LINK}
            fields = _named_by_label(body) | inherited | fields
        if parent < 0:
            yield Node(**_named_by_label(branch) | fields)
        else:
            yield Node(parent=ids[parent], branch=branch.label, **fields)


def _kind_of(link: BranchSpec, by_id: Mapping[str, BranchSpec]) -> Kind:
    """That of the master which a link names. The model itself refuses one that is not there."""
    master, seen = link, set()
    while master.master_id in by_id and master not in seen:
        seen.add(master)
        master = by_id[master.master_id or ""]
    _require_master(master, link.label)
    return master.kind


def _require_master(master: BranchSpec, label: str) -> None:
    if master.kind == "end":
        cause = tr("Only a decision or a chance node can have linked copies.")
        raise ModelError(tr("Node “{name}”: {cause}", name=label, cause=cause))


def _named_by_label(branch: BranchSpec) -> dict[str, Any]:
    return {} if branch.label == branch.fields.get("event") else {"name": branch.label}


def _add_events(model: Model, events: Mapping[str, Any]) -> None:
    """First with outcomes alone, which give the order of the rows of the events that follow."""
    tables = {
        name: each if isinstance(each, LabelledTable) else event(each)
        for name, each in events.items()
        if isinstance(each, LabelledTable | Mapping)
    }
    bare = {name: Event(_outcomes(name, table), table.given) for name, table in tables.items()}
    model.configure(events={**events, **bare})
    filled = {name: _in_order(model.header, name, table) for name, table in tables.items()}
    model.configure(events=model.header.events | filled)


def _outcomes(name: str, table: LabelledTable) -> list[str]:
    for key, row in table.rows.items():
        if not isinstance(row, Mapping):
            raise schema.unusable(str(key), f"“{name}”", tr("it must be a dict"))
    return list(dict.fromkeys(outcome for row in table.rows.values() for outcome in row))


def _in_order(header: Header, name: str, table: LabelledTable) -> Event:
    place, outcomes = f"“{name}”", header.events[name].outcomes
    for other in table.given:
        if other not in header.events:
            cause = tr("There is no uncertainty “{name}”.", name=other)
            raise ModelError(tr("{place}: {cause}", place=place, cause=cause))
    rows = {key if isinstance(key, tuple) else (key,): row for key, row in table.rows.items()}
    cases = conditions(header, table.given)
    for key in rows.keys() - set(cases):
        message = tr(
            "{place} has a row for {row}, which is not an outcome of {given}.",
            place=place,
            row=listed(map(str, key)),
            given=listed(table.given),
        )
        raise ModelError(message)
    for case in cases:
        if case not in rows:
            raise schema.missing_key(", ".join(case), place)
        for outcome in outcomes:
            if outcome not in rows[case]:
                raise schema.missing_key(outcome, f"{place} › {listed(case)}")
    return Event(
        outcomes,
        table.given,
        [[rows[case][o] for o in outcomes] for case in cases],
        variable=table.variable,
        values=_values(place, table, outcomes),
        repeated=table.repeated,
    )


def _values(place: str, table: LabelledTable, outcomes: list[str]) -> Any:
    """In the order of the outcomes. Anything but a dict is left for the schema to check."""
    if table.values is None:
        return [] if table.variable is None else list(map(value_from, outcomes))
    if not isinstance(table.values, Mapping):
        return table.values
    for key in table.values.keys() - set(outcomes):
        raise schema.unknown_key(str(key), f"{place} › values")
    for outcome in outcomes:
        if outcome not in table.values:
            raise schema.missing_key(outcome, f"{place} › values")
    return [table.values[outcome] for outcome in outcomes]
