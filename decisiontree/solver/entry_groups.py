"""A tree's typed figures, sorted so that they can be worked out in bulk.

It depends on the nodes alone, so a change of variable or table does not make it again.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..common.arrays import Flags, Floats
from ..formula.batch import Entries
from ..formula.functions import TIME
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.outcomes import outcomes_of
from ..model.records import Entry
from ..model.tree import Tree


class ValuedOutcome(NamedTuple):
    event: str
    outcome: int


def entry_groups(tree: Tree) -> "EntryGroups":
    header = tree.header
    valued = tuple(
        (name, plain(event.variable), tuple(outcomes_of(header, name)))
        for name, event in header.events.items()
        if event.variable
    )
    return tree.of_nodes(EntryGroups, valued)


class EntryGroups:
    """Payoffs and probabilities by their setter: the place whose scope they are worked out in.

    A setter is a branch that sets a variable, has a condition, or is timed.
    """

    def __init__(self, tree: Tree, valued: tuple[tuple[str, str, tuple[str, ...]], ...]) -> None:
        """`valued` has the name, the variable and the outcomes of each event that sets one."""
        flat = self._flat = tree.flat
        nodes, parents = flat.nodes, flat.parents
        special = [
            place
            for place, n in enumerate(nodes)
            if n.set
            or n.when is not None
            or n.years is not None
            or n.yearly is not None
            or n.measures
        ]
        self.timed = {place for place in special if nodes[place].is_timed}
        self.yearly = {
            p for p in self.timed if any(f.yearly is not None for f in nodes[p].flows().values())
        }
        conditions = [place for place in special if nodes[place].when is not None]
        self.misplaced = [place for place in conditions if tree.kind(parents[place]) != "decision"]
        self.conditional = sorted({parents[place] for place in {*conditions} - {*self.misplaced}})
        self.assigned = {place: set(map(plain, nodes[place].set)) for place in special}
        for place in self.timed:
            self.assigned[place].add(TIME)
        self.valued: dict[int, ValuedOutcome] = {}
        events = {name: (variable, outcomes) for name, variable, outcomes in valued}
        for place, body in enumerate(flat.bodies if valued else ()):
            variable, outcomes = events.get(body.event or "", ("", ()))
            for child in flat.children[place]:
                if nodes[child].branch in outcomes:
                    self.valued[child] = ValuedOutcome(
                        body.event or "", outcomes.index(nodes[child].branch)
                    )
                    self.assigned.setdefault(child, set()).add(variable)
        self.names: set[str] = set().union(*self.assigned.values())
        self.setters = sorted(self.assigned)
        self.setter_of = self._nearest(self.setters)

        paying: dict[int, list[int]] = defaultdict(list)
        for place, node in enumerate(nodes):
            if node.payoff and place not in self.timed:
                paying[self.setter_of[place]].append(place)
        self.payoffs = {
            setter: (np.array(places), Entries([nodes[place].payoff for place in places]))
            for setter, places in paying.items()
        }

        # Plain chance nodes with the same probabilities in the same scope are read once.
        alike: dict[tuple[int, tuple[Entry | None, ...]], list[int]] = defaultdict(list)
        self.others: list[int] = []  # event nodes and faulty ones, which are read one by one
        typed = [node.probability for node in nodes]
        for place, (body, children) in enumerate(
            zip(tree.flat.bodies, tree.flat.children, strict=True)
        ):
            if body.event is not None or (body.kind == "end") == bool(children):
                if place not in flat.stubs:
                    self.others.append(place)
            elif children:
                entries = tuple([typed[child] for child in children])
                if body.kind == "chance":
                    alike[self.setter_of[place], entries].append(place)
                elif entries.count(None) < len(entries):
                    self.others.append(place)
        self.chances = {
            key: (places, np.array([tree.children(place) for place in places]))
            for key, places in alike.items()
        }

    def _nearest(self, marked: list[int]) -> list[int]:
        """For each place, the nearest of these at or above it, or else the root."""
        found, parents = [0] * len(self._flat), self._flat.parents
        if marked:
            for place in marked:
                found[place] = place
            for place in range(marked[0], len(found)):
                found[place] = found[place] or found[parents[place]]
        return found

    @cached_property
    def revealer_of(self) -> list[int]:
        """For each place, the nearest branch at or above it that is an event's outcome."""
        nodes = (place for place in self.others if self._flat.bodies[place].event is not None)
        return self._nearest(sorted(child for node in nodes for child in self._flat.children[node]))

    def fill_payoffs(
        self, payoffs: Floats, scopes: Mapping[int, Scope], wanted: Flags | None = None
    ) -> None:
        """Write into places × scenarios each wanted payoff, or NaN if it has no value.

        `scopes` are by setter. The row of a place that has no payoff is left as it is.
        """
        for setter, (places, entries) in self.payoffs.items():
            own = np.ones(len(places), dtype=bool) if wanted is None else wanted[places]
            if own.any():
                for rows, values in entries.evaluate(scopes[setter], own, payoffs.shape[1:]):
                    payoffs[places[rows]] = values
