"""Where in the tree each input can be seen."""

from collections.abc import Iterable
from functools import cache

from ..model.addresses import Address
from ..model.tree import Tree
from ..solver.dial import Dial
from .inventory import Inventory


def nodes_of(tree: Tree, dials: Iterable[Dial]) -> list[str | None]:
    """For each, the id of the node that it is typed on, or else of the first that depends on it.

    None for a setting of the whole model, such as the discount rate.
    """
    inventory = cache(lambda: Inventory(tree))  # slow on a large tree, and not always needed

    def node_of(address: Address) -> str | None:
        found = [address]
        for each in found:  # it grows, through the variables that are derived from it
            if each.holder == "node":
                return each.key
            found += [use for use in inventory().uses(each) if use not in found]
        return None

    return [node_of(dial.address(tree.header)) for dial in dials]
