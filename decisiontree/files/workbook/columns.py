"""Where things stand on the Rollback sheet, which the other sheets refer to."""

from ...common.text import tr
from ...model.tree import Tree
from .grid import Worksheet

BRANCH = 2
PROBABILITY, PAYOFF, TOTAL, POSSIBLE, VALUE, TERM, CHOSEN, REACH, SUM, TAKEN, GOES_ON = range(5, 16)


class RollbackRows:
    """A row for each node, with the branches of one node side by side. The sheet is still empty.

    The last two columns are there only if `gated`: if a node can be out of reach.
    """

    def __init__(self, tree: Tree) -> None:
        order = [0, *(child for place in tree.subtree() for child in tree.children(place))]
        self.of = {place: row for row, place in enumerate(order, 2)}
        self.gated = any(node.when is not None for node in tree.records()) or (
            tree.has_time and tree.header.horizon is not None
        )
        widths = (7, 7, 28, 10, 24, *[14] * (9 + 2 * self.gated))
        self.sheet = Worksheet(tr("Rollback"), widths, frozen=True)

    def address(self, column: int, place: int) -> str:
        return self.sheet.address(column, self.of[place])
