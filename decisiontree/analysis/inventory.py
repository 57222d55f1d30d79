"""A list of every assumption in a model, with its name and where it is used."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias, get_args

from ..common import limits
from ..common.text import tr
from ..formula.entry import is_remainder
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.addresses import UNSAID, Address
from ..model.records import Entry
from ..model.tree import Tree
from ..solver.dial import Dial
from ..solver.solution import Solution
from .dial_names import names_of
from .dial_sources import has_fixed_years, loop_counters, sample_sizes
from .typed_entries import numbers_in, said_of, typed_entries

Group: TypeAlias = Literal["variables", "settings", "amounts", "values", "chances", "numbers"]
_GROUPS: dict[str, Group] = {
    "variable": "variables", "parameter": "numbers", "value": "values",
    **dict.fromkeys(("utility", "header", "sample"), "settings"),
    **dict.fromkeys(("probability", "cell", "rate"), "chances"),
}  # fmt: skip


class Listed(NamedTuple):
    dial: Dial
    group: Group
    name: str  # for as long as the user gives it no label


class Inventory:
    """A formula on a branch or in a table is no assumption, but each number in it is one."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._readers: dict[str, list[Dial]] = defaultdict(list)
        found = self._dials()
        dials = [*islice(found, limits.LISTED_FIGURES)]
        self.left_out = sum(1 for _ in found)
        rank = {group: n for n, group in enumerate(get_args(Group))}
        dials.sort(key=lambda dial: rank[_group(dial)])
        self.figures = {
            dial.address(tree.header): Listed(dial, _group(dial), name)
            for dial, name in zip(dials, names_of(tree, dials), strict=True)
        }
        self.groups = {each.group for each in self.figures.values()}
        self._revealing: dict[str, list[str]] = defaultdict(list)
        for node in tree.records():
            if node.event:
                self._revealing[node.event].append(node.id)

    def _dials(self) -> Iterator[Dial]:
        for dial, entry in typed_entries(self.tree):
            for name in (names := names_in(entry)):
                self._readers[name].append(dial)
            if dial.kind == "variable" or (not names and self._is_stated(dial, entry)):
                yield dial
            if names and dial.kind not in ("parameter", "rate", "utility", "sample"):
                yield from numbers_in(dial, entry)

    def _is_stated(self, dial: Dial, entry: Entry) -> bool:
        """A # only follows from other figures, and a payoff or a rate of 0 was never typed."""
        if is_remainder(entry):
            return False
        left_blank = entry == 0 and dial.kind in ("payoff", "header", "utility")
        return not left_blank or said_of(self.tree, dial) is not UNSAID

    def uses(self, address: Address) -> list[Address]:
        """What the figure is typed on or, for a variable, what reads it.

        Each is a node, or else a variable, an event or the model as a whole.
        """
        if address.holder == "variable":
            header = self.tree.header
            found = [dial.address(header) for dial in self._readers.get(plain(address.key), ())]
        else:
            found = [address]
        return list(dict.fromkeys(use for each in found for use in self._holders(each)))

    def _holders(self, address: Address) -> list[Address]:
        if address.holder == "event" and address.key in self._revealing:
            return [Address("node", node_id, "event") for node_id in self._revealing[address.key]]
        if address.of in ("value", "distribution"):
            return [Address("variable", address.name)]
        return [Address(address.holder, address.key)]

    def why_fixed(self, address: Address, solution: Solution | None) -> str:
        """Why no analysis varies the figure, so that it takes no range. Empty if one does."""
        if (listed := self.figures.get(address)) is None:
            return ""
        dial, tree = listed.dial, self.tree
        named = dial.key if dial.kind == "variable" else dial.name if dial.kind == "set" else ""
        if dial.kind == "sample" or named in sample_sizes(tree.header):
            return tr("Use Best sample size to vary the size of a sample.")
        if dial.kind == "when" or (named and solution and named in loop_counters(solution)):
            return tr("The numbers in conditions are not inputs.")
        if dial.kind == "years" and has_fixed_years(
            tree.node(tree.place_of(dial.key)), in_loop=bool(solution and solution.has_loop)
        ):
            return tr("Years are not varied in a loop, or beside a list of yearly amounts.")
        row = self._row(dial)
        if any(map(names_in, row)) and not any(map(is_remainder, row)):
            return tr("To vary it, type # as one of the other probabilities.")
        return ""

    def _row(self, dial: Dial) -> list[Entry | None]:
        """The probabilities that it must add up with."""
        tree = self.tree
        if dial.kind == "cell":
            return [*tree.header.events[dial.key].probabilities[dial.cell[0]]]
        if dial.kind != "probability" or not (place := tree.place_of(dial.key)):
            return []
        return [tree.node(each).probability for each in tree.children(tree.parent(place))]


def _group(dial: Dial) -> Group:
    return "numbers" if dial.constant is not None else _GROUPS.get(dial.kind, "amounts")
