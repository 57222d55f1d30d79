"""What differs between two versions of a model. Nodes are matched by their ids."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from ..common.errors import FormulaError
from ..distributions.families import split_call
from ..editing.scenarios import in_scenario
from ..formula.computed import Computed
from ..formula.scope import names_behind
from ..model.addresses import Address
from ..model.graph import Model
from ..model.outcomes import outcomes_of
from ..model.records import Entry, Header, Node, Variable
from ..model.tree import Tree
from ..model.workbooks import is_from_workbook
from .typed_figures import TypedFigures

# The header's keys that bear on the value, and are not figures.
_SETTINGS = ("objective", "criterion", "typed_values", "observed")
Change: TypeAlias = Literal["added", "removed", "altered", "renamed"]
Subject: TypeAlias = Literal["branch", "uncertainty", "variable", "measure", "model"]


class Retyped(NamedTuple):
    address: Address
    name: str
    old: Entry
    new: Entry


class Reshaped(NamedTuple):
    """`key` is an id, a name, or a key of the header. Renaming changes no value."""

    change: Change
    subject: Subject
    key: str


class Differences:
    """Of their base cases. `figures` are in groups: the probabilities of one row move together."""

    def __init__(self, old: Model, new: Model) -> None:
        self.old, self.new = old, new = in_scenario(old, None), in_scenario(new, None)
        self.before, self.after = Tree(old), Tree(new)
        self._typed = TypedFigures(self.before), TypedFigures(self.after)
        self.settings = _changed_settings(old.header, new.header)
        self._same = self._matched()
        self.shape = list(
            dict.fromkeys([*self._of_nodes(), *self._of_header(), *self._of_figures()])
        )
        self.figures = self._retyped()

    def _matched(self) -> set[str]:
        """Another file may use an id for something else, so its parent must match too."""
        same: set[str] = set()
        for node in self.new.nodes():
            if node.id in self.old and (node.parent is None or node.parent in same):
                former = self.old[node.id]
                is_alike = former.kind == node.kind or former.branch == node.branch
                if former.parent == node.parent and is_alike:
                    same.add(node.id)
        return same

    def _of_nodes(self) -> Iterator[Reshaped]:
        sides: tuple[tuple[Change, Model], ...] = (("added", self.new), ("removed", self.old))
        for change, model in sides:
            for node in model.nodes():
                is_topmost = node.parent is None or node.parent in self._same
                if is_topmost and node.id not in self._same:
                    yield Reshaped(change, "branch", node.id)
        for node in self.new.nodes():
            if node.id in self._same and (former := self.old[node.id]) != node:
                if _wiring(former) != _wiring(node) or self._is_other_outcome(former, node):
                    yield Reshaped("altered", "branch", node.id)
                elif (former.branch, former.name) != (node.branch, node.name):
                    yield Reshaped("renamed", "branch", node.id)

    def _is_other_outcome(self, former: Node, node: Node) -> bool:
        """Under an event, a branch's label says which outcome it is."""
        event = node.parent and self.new[node.parent].event
        if not event or former.branch == node.branch:
            return False
        return former.branch in outcomes_of(self.new.header, event)

    def _of_header(self) -> Iterator[Reshaped]:
        old, new = self.old.header, self.new.header
        sections: dict[Subject, str] = {
            "uncertainty": "events", "variable": "variables", "measure": "measures"
        }  # fmt: skip
        for subject, section in sections.items():
            before, after = getattr(old, section), getattr(new, section)
            yield from (Reshaped("added", subject, key) for key in after if key not in before)
            yield from (Reshaped("removed", subject, key) for key in before if key not in after)
        for name in new.events:
            if name in old.events and _event_shape(old, name) != _event_shape(new, name):
                yield Reshaped("altered", "uncertainty", name)
        for name, variable in new.variables.items():
            if name in old.variables and _family(old.variables[name]) != _family(variable):
                yield Reshaped("altered", "variable", name)
        # Under another criterion than the expected value, a utility has no figures to compare.
        curves = [h.utility and (h.utility.kind, h.utility.points) for h in (old, new)]
        if curves[0] != curves[1] or (
            old.criterion != new.criterion and old.utility != new.utility
        ):
            yield Reshaped("altered", "model", "utility")
        if _linked_names(old) != _linked_names(new):
            yield Reshaped("altered", "model", "workbooks")
        if _ranks(old) != _ranks(new) and "correlations" not in self.settings:
            yield Reshaped("altered", "model", "correlations")
        if old.forced != new.forced:
            yield Reshaped("altered", "model", "forced")

    def _of_figures(self) -> Iterator[Reshaped]:
        """A figure that only one has, such as a branch's first yearly amount."""
        before, after = (typed.entries for typed in self._typed)
        for address in (at for at in (*before, *after) if (at in before) != (at in after)):
            if address.holder == "node" and address.key in self._same:
                yield Reshaped("altered", "branch", address.key)
            elif address.of in ("horizon", "discount_rate") and not address.name:
                yield Reshaped("altered", "model", address.of)

    def _retyped(self) -> list[list[Retyped]]:
        before, after = self._typed
        changed = filter(self._is_comparable, after.changed_in(before))
        groups: dict[object, list[Retyped]] = {}
        for at, name in after.names(changed).items():
            row = {
                "probability": self.new[at.key].parent if at.holder == "node" else None,
                "probabilities": (at.key, at.case[:-1]),
            }.get(at.of, at)
            groups.setdefault(row, []).append(
                Retyped(at, name, before.entries[at], after.entries[at])
            )
        return list(groups.values())

    def _is_comparable(self, address: Address) -> bool:
        """False if it changed with the shape, as a probability does when an outcome is added."""
        entries = [typed.entries[address] for typed in self._typed]
        if all(map(is_from_workbook, entries)) or Computed in map(type, entries):
            return False  # it changes with its workbook
        if address.holder == "node":
            if address.key not in self._same:
                return False
            parent = self.new[address.key].parent or ""
            return address.of != "probability" or (
                {*self.old.children(parent)} == {*self.new.children(parent)}
            )
        if address.of == "distribution":
            return Reshaped("altered", "variable", address.name) not in self.shape
        return address.holder != "event" or (
            Reshaped("altered", "uncertainty", address.key) not in self.shape
        )

    def nodes(self) -> set[str]:
        """The ids in the new model of the nodes that differ, or that read a figure which does."""
        addresses = [each.address for group in self.figures for each in group]
        found = {address.key for address in addresses if address.holder == "node"}
        events = {address.key for address in addresses if address.holder == "event"}
        variables = {address.key for address in addresses if address.holder == "variable"}
        variables |= {address.name for address in addresses if address.of == "distribution"}
        for change, subject, key in self.shape:
            if subject == "branch":
                found.add((self.old[key].parent or "") if change == "removed" else key)
            elif subject == "uncertainty":
                events.add(key)
            elif subject == "variable" and change == "altered":
                variables.add(key)
        known = self.new.header.variables
        for node in self.new.nodes():
            if node.event in events or (
                variables and variables & names_behind(node.entries(), known)
            ):
                found.add(node.id)
        return {node for node in found if node in self.new}


def _changed_settings(old: Header, new: Header) -> list[str]:
    """The keys that can each be changed in a step of their own.

    Correlations and workbooks can, if both models have the variables that they name.
    """
    changed = [key for key in _SETTINGS if getattr(old, key) != getattr(new, key)]
    correlated = {name for pair in _ranks(old) | _ranks(new) for name in pair}
    if _ranks(old) != _ranks(new) and correlated <= old.variables.keys() & new.variables.keys():
        changed.append("correlations")
    if _linked_names(old) == _linked_names(new) and _linked_cells(old) != _linked_cells(new):
        changed.append("workbooks")
    return changed


def _ranks(header: Header) -> dict[frozenset[str], float]:
    return {frozenset((c.first, c.second)): c.rank for c in header.correlations if c.rank}


def _family(variable: Variable) -> str | None:
    """Of its distribution. One that cannot be read is compared as text."""
    try:
        return variable.distribution and split_call(variable.distribution)[0]
    except FormulaError:
        return variable.distribution


def _linked_names(header: Header) -> object:
    return [(link.inputs.keys(), link.outputs.keys()) for link in header.workbooks]


def _linked_cells(header: Header) -> object:
    return [(x.inputs, x.outputs, x.saved and x.saved.digest) for x in header.workbooks]


def _wiring(node: Node) -> object:
    return node.kind, node.link, node.event, node.forced, list(node.set), node.measures.keys()


def _event_shape(header: Header, name: str) -> object:
    event = header.events[name]
    outcomes = [outcomes_of(header, each) for each in (name, *event.given)]
    return (
        outcomes,
        event.given,
        event.variable,
        event.repeated,
        event.sample and event.sample.model,
    )
