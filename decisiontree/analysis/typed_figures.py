"""Every figure that is typed in a model, by its address, so that two models can be compared."""

from collections.abc import Iterable
from itertools import chain

from ..model.addresses import Address
from ..model.records import Entry, Node
from ..model.tree import Tree
from ..solver.dial import Dial
from .dial_names import labelled
from .typed_entries import typed_entries


class TypedFigures:
    """A formula counts as one figure, and so does a payoff that was left at 0.

    Given `nodes`, it leaves out the figures of all other nodes.
    """

    def __init__(self, tree: Tree, nodes: list[Node] | None = None) -> None:
        self.tree, nodes = tree, tree.records() if nodes is None else nodes
        self.entries: dict[Address, Entry] = {}
        self._dials: dict[Address, Dial] = {}
        unpaid = ((Dial("payoff", node.id), 0) for node in nodes if not node.payoff)
        for dial, entry in chain(typed_entries(tree, nodes), unpaid):
            address = dial.address(tree.header)
            self.entries[address], self._dials[address] = entry, dial

    def changed_in(self, other: "TypedFigures") -> list[Address]:
        """Those that both have, with different entries."""
        return [at for at, entry in self.entries.items() if other.entries.get(at, entry) != entry]

    def names(self, addresses: Iterable[Address]) -> dict[Address, str]:
        known = [address for address in addresses if address in self._dials]
        dials = labelled(self.tree, [self._dials[address] for address in known])
        return {address: dial.label for address, dial in zip(known, dials, strict=True)}
