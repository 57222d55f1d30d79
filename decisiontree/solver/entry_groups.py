"""A tree's typed figures, sorted so that they can be worked out in bulk.

It depends on the nodes alone, so a change of variable or table does not make it again.
"""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from ..common.arrays import Flags, Floats
from ..formula.batch import Entries
from ..formula.scope import Scope
from ..model.records import Entry
from ..model.tree import Tree


class EntryGroups:
    """Payoffs and probabilities by their setter: the place whose scope they are worked out in."""

    def __init__(self, tree: Tree) -> None:
        nodes = tree.flat.nodes
        self.setters = [place for place, node in enumerate(nodes) if node.set]
        # The nearest place at or above that sets variables, or else the root.
        self.setter_of = [0] * len(tree)
        for place in self.setters:
            self.setter_of[place : tree.flat.ends[place]] = [place] * (
                tree.flat.ends[place] - place
            )

        paying: dict[int, list[int]] = defaultdict(list)
        for place, node in enumerate(nodes):
            if node.payoff:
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
