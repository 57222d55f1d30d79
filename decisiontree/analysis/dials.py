"""The inputs that can be varied: variables, typed payoffs, and typed probabilities."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from typing import Literal

import numpy as np

from ..arrays import Floats
from ..continuous.families import read_call
from ..editing import branches, events, variables
from ..errors import DecisionTreeError
from ..formula.entry import as_operand, as_text, is_remainder
from ..formula.scope import names_behind, names_in
from ..formula.tokens import plain, tokenize
from ..model.graph import Model
from ..model.outcomes import conditions
from ..model.records import Entry
from ..model.tree import Tree
from ..numbers import amount
from ..text import shortened, tr
from .highlights import Highlights
from .probabilities import read_distribution
from .solution import Solution

SPREAD = 0.25  # the default range, either side of the typed value
WIDE = 2.0


@dataclass(frozen=True)
class Dial:
    """`key` is a variable's name, a node's id or, with a `cell`, an event's name."""

    kind: Literal["variable", "payoff", "probability", "cell"]
    key: str
    cell: tuple[int, int] = (0, 0)
    label: str = field(default="", compare=False)
    base: float = field(default=0, compare=False)
    stated: tuple[float | None, float | None] = field(default=(None, None), compare=False)
    row: tuple[float, ...] = field(default=(), compare=False)  # a probability, with its siblings
    serves_as_chance: bool = field(default=False, compare=False)
    in_percent: bool = field(default=False, compare=False)

    def written(self, value: float) -> str:
        """In the way that the user typed it."""
        return amount(100 * value) + "%" if self.in_percent else amount(value)

    @property
    def is_chance(self) -> bool:
        return self.serves_as_chance or self.kind in ("probability", "cell")

    def range(self, spread: float = SPREAD) -> tuple[float, float]:
        """As stated, or else `spread` of the value either side, on the value's side of zero."""
        low, high = sorted((self.base * max(0, 1 - spread), self.base * (1 + spread)))
        if not self.base:
            low, high = (0, min(1, spread)) if self.is_chance else (-1, 1)
        elif self.is_chance:
            high = 1 if spread >= 1 else min(1, high)
        stated_low, stated_high = self.stated
        return (
            low + 0.0 if stated_low is None else stated_low,
            high + 0.0 if stated_high is None else stated_high,
        )

    def between(self, low: float | None, high: float | None) -> tuple[float, float]:
        """A range for looking at this input alone: wide, where an end is not given."""
        wide = self.range(WIDE)
        return wide[0] if low is None else low, wide[1] if high is None else high


def turn_together(model: Model, values: Mapping[Dial, float]) -> None:
    """Give inputs new values. The other siblings of a probability keep their proportions."""
    rows: dict[tuple[bool, str, int], tuple[Floats, Floats]] = {}
    for dial, value in values.items():
        if dial.kind == "variable":
            variables.define(model, dial.key, value)
        elif dial.kind == "payoff":
            entry, shift = model[dial.key].payoff, float(f"{value - dial.base:.12g}")
            shifted = f"{as_operand(entry)} + {as_operand(shift)}" if shift else entry
            model.update(dial.key, payoff=shifted if names_in(entry) else value)
        else:
            in_table, chances = dial.kind == "cell", np.array(dial.row)[:, None]
            owner = dial.key if in_table else model[dial.key].parent or ""
            _, targets = rows.setdefault(
                (in_table, owner, dial.cell[0]), (chances, chances * np.nan)
            )
            targets[dial.cell[1]] = value
    for (in_table, owner, number), (chances, targets) in rows.items():
        row = [float(f"{p:.12g}") for p in rescaled(chances, targets)[:, 0]]
        if in_table:
            events.set_cells(model, owner, {(number, n): p for n, p in enumerate(row)})
        else:
            branches.set_probabilities(model, owner, row)


def rescaled(chances: Floats, targets: Floats) -> Floats:
    """Outcomes × scenarios: set those with a target, and share the rest in proportion."""
    free = np.isnan(targets)
    others = np.where(free, chances, 0)
    others = np.where(others.sum(axis=0) > 0, others, free)  # equally, if they had nothing
    share = others / np.maximum(others.sum(axis=0), 1e-300)
    return np.where(free, (1 - np.nansum(targets, axis=0)) * share, targets)


def _sample_sizes(solution: Solution) -> set[str]:
    header = solution.tree.header
    samples = [event.sample for event in header.events.values() if event.sample]
    return names_behind(
        [entry for each in samples for entry in (each.size, each.lot)], header.variables
    )


def variable_dial(solution: Solution, name: str) -> Dial:
    name, scope = plain(name), solution.inputs.scope
    variable = solution.tree.header.variables.get(name)
    if variable is None:
        raise DecisionTreeError(tr("There is no variable “{name}” to set.", name=name))
    if name in _sample_sizes(solution):
        raise DecisionTreeError(
            tr("“{name}” is the size of a sample. Use Best sample size to vary it.", name=name)
        )
    low, high = (
        None if entry is None else scope.number(entry) for entry in (variable.low, variable.high)
    )
    if variable.distribution and (low is None or high is None):
        ends = read_call(variable.distribution, scope).frozen().ppf([0.05, 0.95]).tolist()
        low, high = ends[0] if low is None else low, ends[1] if high is None else high
    chance = name in solution.inputs.typed_chances
    return Dial(
        "variable",
        name,
        label=name,
        base=scope.number(name),
        stated=(low, high),
        serves_as_chance=chance,
        in_percent=plain(as_text(variable.value)).endswith("%"),
    )


def _where(solution: Solution, place: int, most: int = 0) -> str:
    """An option goes by its own label, and an outcome with the branch before it, or `most`."""
    tree = solution.tree
    most = most or (1 if tree.bodies[tree.parents[place]].kind == "decision" else 2)
    # What leads to a master does not lead to its copies.
    masters = tree.of_shape(_masters)
    above = takewhile(lambda step: step and tree.ids[step] not in masters, tree.above(place))
    steps = [place, *islice(above, most - 1)][::-1]
    return " › ".join(shortened(tree.label(step), 22) for step in steps)


def _masters(tree: Tree) -> set[str | None]:
    return {node.link for node in tree.nodes}


def payoff_dial(solution: Solution, place: int) -> Dial:
    if not place:
        raise DecisionTreeError(tr("The root has no branch, and so no payoff or probability."))
    tree, base = solution.tree, float(solution.inputs.payoffs[place])
    where = _where(solution, tree.places[tree.nodes[place].id])  # in the master, for a linked copy
    return Dial("payoff", tree.nodes[place].id, label=_as_payoff(solution, where), base=base)


def _as_payoff(solution: Solution, where: str) -> str:
    if solution.strategy.sign < 0:
        return tr("cost of {where}", where=where)
    return tr("payoff of {where}", where=where)


def probability_dial(solution: Solution, place: int) -> Dial:
    tree = solution.tree
    parent = tree.parents[place]
    if not place or tree.bodies[parent].kind != "chance":
        raise DecisionTreeError(tr("Only a branch of a chance node has a probability."))
    if (name := tree.bodies[parent].event) is not None:
        if (cell := Highlights(solution).typed_cell(place)) is None:
            raise DecisionTreeError(
                tr("This probability is calculated. Change the table that it comes from.")
            )
        return _cell_dials(solution, name, cell[0])[cell[1]]
    chances, index = (
        solution.probabilities[tree.children[parent]].tolist(),
        tree.children[parent].index(place),
    )
    label = f"P({_where(solution, tree.places[tree.nodes[place].id])})"
    return Dial(
        "probability", tree.nodes[place].id, (0, index), label, chances[index], row=tuple(chances)
    )


def _cell_dials(solution: Solution, name: str, row: int) -> list[Dial]:
    header = solution.tree.header
    event = header.events[name]
    chances = read_distribution(event.probabilities[row], solution.inputs.scope)
    given = tr(", ").join(conditions(header, event.given)[row])
    return [
        Dial(
            "cell",
            name,
            (row, n),
            f"P({outcome} | {given})" if given else f"P({name} = {outcome})",
            chance,
            row=tuple(chances),
        )
        for n, (outcome, chance) in enumerate(zip(event.outcomes, chances, strict=True))
    ]


def _is_typed(entry: Entry | None) -> bool:
    """A figure in its own right. A formula over variables is varied through them."""
    return bool(entry) and not is_remainder(entry) and not names_in(entry)


def _holds_a_number(entry: Entry) -> bool:
    """In 210 * factor, the 210 is an input that no variable would vary."""
    return not isinstance(entry, str) or any(token.kind == "number" for token in tokenize(entry))


def all_dials(solution: Solution, most: int = 300) -> list[Dial]:
    """Every variable that is not derived, and up to `most` typed figures, the weightiest first."""
    tree, header, sizes = solution.tree, solution.tree.header, _sample_sizes(solution)
    found = [
        variable_dial(solution, name)
        for name, each in header.variables.items()
        if name not in sizes
        and (each.low is not None or each.distribution or not names_in(each.value))
        and not math.isnan(solution.inputs.scope.number_or_nan(name))
    ]
    typed: dict[Dial, None] = {}
    most = min(most, max(30, 3_000_000 // len(tree)))  # each costs about twenty rollbacks
    for name, event in header.events.items():
        for row, entries in enumerate(event.probabilities[:30] if len(event.outcomes) > 1 else []):
            if all(is_remainder(entry) or not names_in(entry) for entry in entries):
                cells = zip(_cell_dials(solution, name, row), entries, strict=True)
                chosen = [dial for dial, entry in cells if _is_typed(entry) and dial.base < 1]
                typed |= dict.fromkeys(chosen[: 1 if len(entries) == 2 else None])
    for place in _by_weight(solution):
        if len(typed) >= most:
            break
        node, siblings = tree.nodes[place], tree.children[tree.parents[place]]
        if _holds_a_number(node.payoff) and solution.inputs.payoffs[place]:
            typed.setdefault(payoff_dial(solution, place))
        mirrors = (
            len(siblings) == 2
            and place == siblings[1]
            and _is_typed(tree.nodes[siblings[0]].probability)
        )
        if _is_typed(node.probability) and len(siblings) > 1 and not mirrors:
            typed.setdefault(probability_dial(solution, place))
    dials = [*found, *list(typed)[:most]]
    for steps in (2, 4):
        uses = Counter(dial.label for dial in dials)
        dials = [_spelled_out(solution, d, steps) if uses[d.label] > 1 else d for d in dials]
    return dials


def _spelled_out(solution: Solution, dial: Dial, steps: int) -> Dial:
    """Tell apart inputs with the same label, by more of their path or by their table."""
    if dial.kind in ("variable", "cell"):
        return replace(dial, label=f"{dial.key}: {dial.label.removeprefix(f'{dial.key}: ')}")
    where = _where(solution, solution.tree.places[dial.key], steps)
    return replace(dial, label=f"P({where})" if dial.is_chance else _as_payoff(solution, where))


def _by_weight(solution: Solution) -> list[int]:
    """Branches by how likely they are, where a rejected option counts for a fifth."""
    strategy = solution.strategy
    deciding = strategy.schedule.choosing[strategy.schedule.parents]
    weights = np.nan_to_num(np.where(deciding, np.maximum(strategy.weights, 0.2), strategy.weights))
    weights[0] = 1
    reach = strategy.schedule.along_paths(np.multiply, weights)
    order: list[int] = (np.argsort(-reach[1:], kind="stable") + 1).tolist()
    return order
