"""Which variables, and which values that branches set, are ever read."""

import difflib
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from ..common.errors import FormulaError
from ..common.text import listed, tr
from ..distributions.families import split_call
from ..editing.study_formulas import with_names
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.records import Entry, Variable
from ..model.tree import Tree
from .event_graph import EventGraph

# A name that is read, with the variables through whose formulas it is reached. A branch that sets
# any of them hides the earlier value from this read.
_Read: TypeAlias = tuple[str, frozenset[str]]


class Unread(NamedTuple):
    """A name that a branch sets, and that nothing after it reads."""

    place: int
    name: str
    likely: str | None  # the name that was probably meant


class Usage:
    """Live-variable analysis, as in a compiler, from the ends to the root.

    A branch needs the names that are read at or below it, less those that it sets.
    """

    def __init__(self, tree: Tree, event_graph: EventGraph) -> None:
        self._tree, self._event_graph, self._variables = tree, event_graph, tree.header.variables
        self.setters: dict[str, list[int]] = {}  # by name, each branch once
        for place, node in enumerate(tree.flat.nodes):
            for name in node.set if node.id == tree.id_of(place) else ():
                self.setters.setdefault(plain(name), []).append(place)
        self._reads_of: dict[str, set[_Read]] = {}
        self._of_tables = {name: self._reads(e.entries()) for name, e in tree.header.events.items()}
        self.unread: list[Unread] = []
        has_names = self._variables or self.setters
        self._read = {n for n, _ in self._of_tree() | self._of_header()} if has_names else set()

    @cached_property
    def typed_chances(self) -> set[Entry | None]:
        """Every entry that stands as a probability."""
        tables = (row for event in self._tree.header.events.values() for row in event.probabilities)
        return {node.probability for node in self._tree.flat.nodes} | {
            cell for row in tables for cell in row
        }

    def is_read(self, variable: str) -> bool:
        """Whether its own value counts anywhere."""
        return variable in self._read or self._is_in_study(variable)

    def is_overridden(self, variable: str) -> bool:
        """Whether branches set it on every path that reads it."""
        return variable in self.setters and not self.is_read(variable)

    def no_effect(self, variable: str) -> str:
        """Why its own value changes nothing, and what does. Empty if it counts."""
        if self.is_read(variable):
            return ""
        called = self._tree.header.called(variable)
        if variable not in self.setters:
            return tr("“{name}” has no effect, as nothing uses it.", name=called)
        places = self.setters[variable]
        branches = [self._tree.names.step(p).removeprefix(f"{variable} = ") for p in places[:6]]
        return tr(
            "“{name}” has no effect, as every path that uses it sets it first. "
            "Change the figures that are set on {branches}.",
            name=called,
            branches=listed(branches) + " …" * (len(places) > 6),
        )

    def _is_in_study(self, variable: str) -> bool:
        if not (studies := self._tree.header.studies):
            return False
        readers = [name for name in self._variables if variable in dict(self._of_name(name))]
        return with_names(studies, dict.fromkeys(readers, "_")) != studies

    def _reads(self, entries: Iterable[Entry | None]) -> set[_Read]:
        found: set[_Read] = set()
        for entry in entries:
            for name in names_in(entry):
                found |= self._of_name(name)
        return found

    def _of_name(self, name: str) -> set[_Read]:
        if name in self._reads_of:
            return self._reads_of[name]
        found = self._reads_of[name] = set()
        waiting: list[_Read] = [(name, frozenset())]
        while waiting:
            if (read := waiting.pop()) not in found:
                found.add(read)
                name, through = read
                if (variable := self._variables.get(name)) is not None:
                    formula = through | {name} if name in self.setters else through
                    waiting += [(used, formula) for used in _written_in(variable)]
        return found

    def _of_event(self, name: str) -> set[_Read]:
        """What an event's probabilities read: the related tables, except those downstream."""
        if not any(self._of_tables.values()) or name not in self._of_tables:
            return set()
        later = self._event_graph.later(name) - {name}
        related = (each for each in self._event_graph.around([name]) if each not in later)
        return set().union(*map(self._of_tables.__getitem__, related))

    def _of_tree(self) -> set[_Read]:
        """A loop is followed again until that finds no more."""
        tree, needs = self._tree, dict[int, set[_Read]]()  # by a master's own place
        order = self._ends_first()
        while True:
            self.unread, grew = [], False
            for place in order:
                body, children = tree.body(place), tree.children(place)
                own = self._of_event(body.event) if body.event else set()
                event = tree.header.events.get(body.event or "")
                for child in children:
                    needed = self._of_branch(child, needs.get(self._own_place(child), set()))
                    if event and event.variable:
                        name = plain(event.variable)
                        needed = {read for read in needed if read[0] != name} | self._reads(
                            event.values
                        )
                    own |= needed | self._reads(
                        [tree.node(child).probability, tree.node(child).when]
                    )
                grew |= own != needs.get(place)
                needs[place] = own
            if tree.is_whole or not grew:
                self.unread.sort()
                return needs.get(0, set())

    def _own_place(self, place: int) -> int:
        return self._tree.place_of(self._tree.body(place).id)

    def _ends_first(self) -> list[int]:
        """The model's own nodes that have branches, each after those that it leads to."""
        tree, order, seen = self._tree, [], set()
        waiting = [(0, False)] if len(tree) else []
        while waiting:
            place, is_done = waiting.pop()
            if is_done:
                order.append(place)
            elif place not in seen and (children := tree.children(place)):
                seen.add(place)
                waiting += [(place, True), *((self._own_place(child), False) for child in children)]
        return order

    def _of_branch(self, place: int, below: set[_Read]) -> set[_Read]:
        node = self._tree.node(place)
        needs = below | self._reads(node.amounts())
        if node.is_timed:
            needs |= self._reads(self._tree.header.timing_entries()[1:])
        for typed, entry in reversed(node.set.items()):
            name = plain(typed)
            left = {read for read in needs if name != read[0] and name not in read[1]}
            if len(left) < len(needs):
                needs = left | self._reads([entry])
            else:
                likely = _likeliest(name, {read[0] for read in needs} - set(map(plain, node.set)))
                self.unread.append(Unread(self._tree.place_of(node.id), name, likely))
        return needs

    def _of_header(self) -> set[_Read]:
        header = self._tree.header
        drawn = {body.event for body in self._tree.flat.bodies}
        entries = [header.horizon, *(header.utility.entries() if header.utility else [])]
        for name, event in header.events.items():
            entries += event.entries() if name not in drawn or name in header.observed else []
            if sample := event.sample:
                entries += [sample.size, sample.fixed_cost, sample.unit_cost]
        return self._reads(entries)


def _written_in(variable: Variable) -> set[str]:
    entries = [variable.value]
    if variable.distribution:
        try:
            entries += split_call(variable.distribution)[1]
        except FormulaError:
            return set(names_in(variable.value))
    return {name for entry in entries for name in names_in(entry)}


def _likeliest(name: str, among: Iterable[str]) -> str | None:
    known = {other.casefold(): other for other in sorted(among)}
    matches = difflib.get_close_matches(name.casefold(), known, n=1, cutoff=0.7)
    return known[matches[0]] if matches else None
