"""Try an edit on a copy of the model, and see which of its figures would move."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..common.errors import EditError
from ..common.text import shortened, tr
from ..editing import sharing
from ..editing.figures import Row, same
from ..editing.fitting import located, quoted
from ..editing.structure import labels
from ..formula.entry import as_operand, is_remainder
from ..formula.scope import Scope
from ..formula.tokens import plain, renamed
from ..model.graph import Model
from ..model.records import Entry
from ..model.tree import Tree
from ..solver.solution import Solution, solve

Change = Callable[[Model], object]


@dataclass(frozen=True)
class Shift:
    """The probability of the branch to a place, before and after."""

    place: int
    old: float
    new: float


@dataclass(frozen=True)
class Trial:
    change: Change
    model: Model
    value: float | None
    shifts: list[Shift]  # the largest first
    faults: list[str]  # that the model did not have before


class Before:
    """The model's figures as they stand."""

    def __init__(self, model: Model) -> None:
        self.model, self.tree, self.solution = model, Tree(model), solve(model)
        self._scope = Scope(model.header.variables)

    def places_of(self, node_ids: list[str]) -> list[int]:
        wanted = {self.model.body(each).id for each in node_ids}
        return [place for place in self.tree.subtree() if self.tree.body(place).id in wanted]

    def chance(self, branch: int) -> float | None:
        return _chance(self.solution, branch)

    def has_figures(self, place: int) -> bool:
        return None not in map(self.chance, self.tree.children(place))

    def row_at(self, place: int) -> Row:
        """A chance node's entries, where they give its figures by themselves; else the figures."""
        if not self.has_figures(place):
            raise EditError(
                tr("First put right the probabilities at {node}.", node=located(self.tree, place))
            )
        values = [self.chance(child) or 0.0 for child in self.tree.children(place)]
        for typed in self._rows_behind(place):
            entries = [self._unset(entry, place) for entry in typed]
            if all(
                is_remainder(entry) or same(self._scope.number_or_nan(entry), value)
                for entry, value in zip(entries, values, strict=True)
            ) and _one_share(entries, values):
                return Row.typed(entries, values)
        return Row.exact(values)

    def _rows_behind(self, place: int) -> list[list[Entry]]:
        body = self.tree.body(place)
        if (event := self.model.header.events.get(body.event or "")) is None:
            return [[entry or 0 for entry in sharing.typed_on(self.model, body.id)]]
        rows = (dict(zip(event.outcomes, row, strict=False)) for row in event.probabilities)
        return [[row.get(label, "") for label in labels(self.model, body.id)] for row in rows]

    def _unset(self, entry: Entry, place: int) -> Entry:
        """The entry with what its path has `set` written in, so that it holds anywhere."""
        for step in reversed(self.tree.path(place)) if isinstance(entry, str) else ():
            for name, value in reversed(self.tree.node(step).set.items()):
                entry = renamed(str(entry), {plain(name): as_operand(value)})
        return entry

    def attempt(self, change: Change, free: list[str]) -> Trial:
        """The probabilities of the `free` nodes may change."""
        model = Model(self.model.nodes(), self.model.header)
        change(model)
        after, tree = solve(model), self.tree
        shifts = []
        for place in range(1, len(tree)):
            owner = tree.body(tree.parent(place))
            # Only what has an event, now or before, can have changed.
            shared = owner.id in model and (owner.event or model[owner.id].event)
            if shared and owner.id not in free:
                old = self.chance(place)
                other = after.tree.find(tree.id_of(place))
                new = 0 if other is None else _chance(after, other)
                if old is not None and new is not None and not same(old, new):
                    shifts.append(Shift(place, old, new))
        shifts.sort(key=lambda shift: -round(abs(shift.new - shift.old), 9))
        worse = len(after.problems) > len(self.solution.problems)
        faults = [problem.message for problem in after.problems] if worse else []
        return Trial(change, model, after.value, shifts, faults)

    def drift(self, trial: Trial) -> float:
        """How far the tree's value has moved."""
        old, new = self.solution.value, trial.value
        return 0 if old is None or new is None or same(old, new) else abs(new - old)

    def worded(self, shift: Shift) -> str:
        return tr(
            "“{outcome}” at {node} goes from {old} to {new}.",
            outcome=shortened(self.tree.label(shift.place), 30),
            node=located(self.tree, self.tree.parent(shift.place)),
            old=quoted(shift.old),
            new=quoted(shift.new),
        )


def _chance(solution: Solution, branch: int) -> float | None:
    """Not by `solution[id]`, which would work out the value of information too."""
    chance = solution.at(branch).probability
    return None if math.isnan(chance) else chance


def _one_share(entries: list[Entry], values: list[float]) -> bool:
    shares = [value for entry, value in zip(entries, values, strict=True) if is_remainder(entry)]
    return all(same(share, shares[0]) for share in shares)
