"""Try an edit on a copy of the model, and see which of its figures would move."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..common import limits
from ..common.errors import EditError
from ..common.garbage import collector_paused
from ..common.text import shortened, tr
from ..editing import sharing
from ..editing.fitting import path_name, precise_text
from ..editing.probability_rows import ProbabilityRow, is_close
from ..editing.structure import labels
from ..formula.entry import as_operand, is_remainder
from ..formula.rewriting import renamed
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Entry
from ..model.tree import Tree
from ..solver.solution import Solution

Change = Callable[[Model], object]


@dataclass(frozen=True)
class ProbabilityShift:
    """The probability of the branch to a place, before and after."""

    place: int
    old: float
    new: float


@dataclass(frozen=True)
class Rehearsal:
    """An edit, the copy of the model that it was made on, and what it did there."""

    change: Change
    model: Model
    value: float | None
    shifts: list[ProbabilityShift]  # the largest first
    faults: list[str]  # that the model did not have before


class Baseline:
    """The model's figures as they stand. Of a loop or a huge tree, those of its first levels."""

    def __init__(self, model: Model) -> None:
        self.model, self.solution = model, _solved(model)
        self.tree = self.solution.tree
        self._scope = Scope(model.header.variables)

    def places_of(self, node_ids: list[str]) -> list[int]:
        wanted = {self.model.body(each).id for each in node_ids}
        tree = self.tree
        return [p for p in tree.subtree() if tree.body(p).id in wanted and not tree.is_stub(p)]

    def chance(self, branch: int) -> float | None:
        return _chance(self.solution, branch)

    def has_figures(self, place: int) -> bool:
        return None not in map(self.chance, self.tree.children(place))

    def row_at(self, place: int) -> ProbabilityRow:
        """A chance node's entries, where they give its figures by themselves; else the figures."""
        if not self.has_figures(place):
            raise EditError(
                tr("First put right the probabilities at {node}.", node=path_name(self.tree, place))
            )
        values = [self.chance(child) or 0.0 for child in self.tree.children(place)]
        for typed in self._rows_behind(place):
            entries = [self._with_settings_inlined(entry, place) for entry in typed]
            if all(
                is_remainder(entry) or is_close(self._scope.number_or_nan(entry), value)
                for entry, value in zip(entries, values, strict=True)
            ) and _remainders_are_equal(entries, values):
                return ProbabilityRow.typed(entries, values)
        return ProbabilityRow.exact(values)

    def _rows_behind(self, place: int) -> list[list[Entry]]:
        body = self.tree.body(place)
        if (event := self.model.header.events.get(body.event or "")) is None:
            return [[entry or 0 for entry in sharing.typed_probabilities(self.model, body.id)]]
        rows = (dict(zip(event.outcomes, row, strict=False)) for row in event.probabilities)
        return [[row.get(label, "") for label in labels(self.model, body.id)] for row in rows]

    def _with_settings_inlined(self, entry: Entry, place: int) -> Entry:
        """The entry with what its path has `set` written in, so that it holds anywhere."""
        for step in reversed(self.tree.path(place)) if isinstance(entry, str) else ():
            for name, value in reversed(self.tree.node(step).set.items()):
                entry = renamed(str(entry), {plain(name): as_operand(value)})
        return entry

    def rehearse(self, change: Change, free: list[str]) -> Rehearsal:
        """Make the change on a copy. Shifts under the `free` nodes are expected, and not listed."""
        model = self.model.copy()
        change(model)
        after, tree = _solved(model), self.tree
        shifts = []
        for place in range(1, len(tree)):
            owner = tree.body(tree.parent(place))
            # Only what has an event, now or before, can have changed.
            shared = owner.id in model and (owner.event or model[owner.id].event)
            if shared and owner.id not in free:
                old = self.chance(place)
                other = after.tree.find(tree.id_of(place))
                gone = 0 if after.tree.is_whole else None  # it may just not be written out
                new = gone if other is None else _chance(after, other)
                if old is not None and new is not None and not is_close(old, new):
                    shifts.append(ProbabilityShift(place, old, new))
        shifts.sort(key=lambda shift: -round(abs(shift.new - shift.old), 9))
        worse = len(after.problems) > len(self.solution.problems)
        faults = [problem.message for problem in after.problems] if worse else []
        return Rehearsal(change, model, after.value, shifts, faults)

    def drift(self, rehearsal: Rehearsal) -> float:
        """How far the tree's value has moved."""
        old, new = self.solution.value, rehearsal.value
        return 0 if old is None or new is None or is_close(old, new) else abs(new - old)

    def worded(self, shift: ProbabilityShift) -> str:
        return tr(
            "“{outcome}” at {node} goes from {old} to {new}.",
            outcome=shortened(self.tree.label(shift.place), 30),
            node=path_name(self.tree, self.tree.parent(shift.place)),
            old=precise_text(shift.old),
            new=precise_text(shift.new),
        )


@collector_paused()
def _solved(model: Model) -> Solution:
    return Solution(Tree(model, most=limits.NODES))


def _chance(solution: Solution, branch: int) -> float | None:
    """Quicker than `solution[id]`, which also works out the value of information."""
    chance = solution.at(branch).probability
    return None if math.isnan(chance) else chance


def _remainders_are_equal(entries: list[Entry], values: list[float]) -> bool:
    shares = [value for entry, value in zip(entries, values, strict=True) if is_remainder(entry)]
    return all(is_close(share, shares[0]) for share in shares)
