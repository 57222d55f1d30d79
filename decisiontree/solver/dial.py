"""Dials, and the edits that give them other values.

A dial is one input of a model that an analysis can vary: a variable, a payoff, a probability, or a
single number inside a formula. It records where the input is typed and its present value. To turn a
dial is to type another value there.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ..common.arrays import Floats
from ..editing import assumptions, events, variables
from ..formula.constants import constants_in
from ..formula.entry import as_operand, is_remainder
from ..formula.functions import TIME
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.addresses import Address, entry_at
from ..model.graph import Model
from ..model.numbers import amount, money_apart
from ..model.outcomes import condition_of, outcomes_of
from ..model.records import Display, Entry, Header
from .probabilities import rescaled

_OF_EVENTS = {"value": "values", "cell": "probabilities", "rate": "rates"}
SPREAD = 0.25  # the default range, either side of the typed value
WIDE = 2.0  # the same, for an input that is charted alone


@dataclass(frozen=True)
class Dial:
    """Where one input is typed. Two dials are equal if they point to the same input.

    `key` names a variable, a node, an event or a field of the utility. `cell` is the row and column
    of a table. Its column also picks a branch among its siblings, a sample's rate, or a
    distribution's parameter. The kinds "when" and "sample" are only listed, and never turned.
    """

    kind: Literal[
        "variable", "parameter", "payoff", "set", "probability", "cell", "rate", "utility",
        "years", "yearly", "value", "header", "when", "sample",
    ]  # fmt: skip
    key: str
    cell: tuple[int, int] = (0, 0)
    name: str = ""  # of the variable that a branch sets
    constant: int | None = None  # which number of the formula, if not the whole of it
    scaled: bool = False  # the value is a factor on the formula
    label: str = field(default="", compare=False)
    unit: str = field(default="", compare=False)  # as the user gave it
    base: float = field(default=0, compare=False)  # its present value
    # The low and high ends that the model gives for it.
    stated: tuple[float | None, float | None] = field(default=(None, None), compare=False)
    # Of a probability: all those of its node, so that the others can keep their proportions as it
    # moves. Empty if only the remainder, #, makes up the difference.
    row: tuple[float, ...] = field(default=(), compare=False)
    room: float = field(default=1, compare=False)  # how far a probability can rise
    # If the input is 0, a value that its variable has elsewhere in the tree, to size its range by.
    elsewhere: float = field(default=0, compare=False)
    # Whether it is a variable or a rate that is used as a probability.
    serves_as_chance: bool = field(default=False, compare=False)
    in_percent: bool = field(default=False, compare=False)
    uncertain: bool = field(default=False, compare=False)  # a value replaces its distribution
    correlated: bool = field(default=False, compare=False)  # with variables that keep theirs

    def name_set(self, header: Header) -> str:
        """The name that formulas read it by, or else ""."""
        if self.kind == "value":
            return plain(header.events[self.key].variable or "")
        return {"variable": self.key, "set": self.name, "years": TIME}.get(self.kind, "")

    def address(self, header: Header) -> Address:
        """Where it is typed, in terms that outlast edits to the rest of the model."""
        kind, key, (row, column), number = self.kind, self.key, self.cell, self.constant
        if kind == "variable" and number is None:
            return Address("variable", key)
        if kind in ("variable", "parameter"):
            of = "value" if kind == "variable" else "distribution"
            return Address("model", "", of, key, (), column, number)
        if kind in ("utility", "header"):
            return Address("model", "", key, self.name, number=number)
        if kind == "sample":
            return Address("event", key, self.name, number=number)
        if kind not in _OF_EVENTS:
            return Address("node", key, kind, self.name, (), column * (kind == "yearly"), number)
        given = [] if kind == "value" else header.events[key].given
        case = condition_of(header, given, column if kind == "rate" else row)
        own = () if kind == "rate" else (outcomes_of(header, key)[column],)
        return Address("event", key, _OF_EVENTS[kind], "", (*case, *own), 0, number)

    @property
    def is_ranged(self) -> bool:
        return self.stated != (None, None)

    def written(self, value: float) -> str:
        """The value as text: a percentage, if the input was typed as one."""
        return amount(100 * value) + "%" if self.in_percent else amount(value)

    def spoken(self, *values: float) -> list[str]:
        """The values for one sentence: with its unit, if it has one, and never two as equal."""
        if self.in_percent or not self.unit:
            if len({*(texts := [*map(self.written, values)])}) == len(texts):
                return texts
            scale, sign = (100, "%") if self.in_percent else (1, "")
            return [text + sign for text in money_apart([scale * v for v in values], Display())]
        return money_apart(values, Display(), self.unit)

    @property
    def is_typed_chance(self) -> bool:
        return self.kind in ("probability", "cell") and self.constant is None

    @property
    def is_chance(self) -> bool:
        return self.serves_as_chance or self.is_typed_chance

    @property
    def is_whole_variable(self) -> bool:
        return self.kind == "variable" and self.constant is None

    def range(self, spread: float = SPREAD) -> tuple[float, float]:
        """As stated, or else `spread` of the value either side, on the value's side of zero."""
        low, high = sorted((self.base * max(0, 1 - spread), self.base * (1 + spread)))
        if self.is_chance and spread >= 1:
            low, high = 0, 1
        elif self.is_typed_chance:
            # Using the smaller of p and 1 − p gives both branches of a pair the same swing.
            step = spread * (min(self.base, self.room) or 1)
            low, high = max(0, self.base - step), self.base + min(self.room, step)
        elif not self.base and self.elsewhere:
            low, high = sorted((0, spread * self.elsewhere))
        elif not self.base:
            low, high = (0, spread) if self.is_chance else (-1, 1)
        elif self.is_chance:
            high = min(1, high)
        stated_low, stated_high = self.stated
        if stated_low is not None and stated_high is None and stated_low >= high:
            return self.base, stated_low  # the value has since been typed below its range
        if stated_high is not None and stated_low is None and stated_high <= low:
            return stated_high, self.base
        return (
            low + 0.0 if stated_low is None else stated_low,
            high + 0.0 if stated_high is None else stated_high,
        )

    def between(self, low: float | None, high: float | None) -> tuple[float, float]:
        """The range for a chart of this input alone. An end that is None gets a wide default."""
        wide = self.range(WIDE)
        return wide[0] if low is None else low, wide[1] if high is None else high


def with_constants(formula: Entry, texts: Mapping[int, str]) -> str:
    """The formula with some of its numbers, counted from the left, replaced."""
    text = str(formula)
    constants = constants_in(text)
    for number in sorted(texts, reverse=True):
        text = constants[number].replaced(text, texts[number])
    return text


def turn_together(model: Model, values: Mapping[Dial, float]) -> None:
    """Edit the model so that each of these inputs has its new value."""
    figures: dict[Address, dict[Dial, float]] = {}
    rows: dict[tuple[str, str, int], dict[Dial, float]] = {}
    for dial, value in values.items():
        if dial.kind in ("probability", "cell"):
            owner = dial.key if dial.kind == "cell" else model[dial.key].parent or ""
            rows.setdefault((dial.kind, owner, dial.cell[0]), {})[dial] = value
        else:
            address = dial.address(model.header).whole
            figures.setdefault(address, {})[dial] = _reachable(model.header, dial, value)
    for address, own in figures.items():
        assumptions.retype(model, address, _retyped(entry_at(model, address) or 0, own))
        if (dial := next(iter(own))).kind == "variable" and not model.header.typed_values:
            variables.describe(model, dial.key, distribution=None)
    for (kind, owner, number), own in rows.items():
        if kind == "cell":
            row = _retyped_row(model.header.events[owner].probabilities[number], own)
            events.set_cells(model, owner, {(number, n): p for n, p in enumerate(row)})
        else:
            children = model.children(owner)
            row = _retyped_row([model[child].probability or 0 for child in children], own)
            for child, entry in zip(children, row, strict=True):
                model.update(child, probability=entry)


def _reachable(header: Header, dial: Dial, value: float) -> float:
    """The rate of a lot is a whole number of its items."""
    sample = header.events[dial.key].sample if dial.kind == "rate" else None
    if sample is None or sample.lot is None:
        return value
    lot = Scope(header.variables).number(sample.lot)
    return round(value * lot) / lot


def _retyped(entry: Entry, values: Mapping[Dial, float]) -> Entry:
    if texts := {d.constant: _operand(d, v) for d, v in values.items() if d.constant is not None}:
        entry = with_constants(entry, texts)
    for dial, value in values.items():
        if dial.scaled:
            entry = f"{_operand(dial, value)} * {as_operand(entry)}"
        elif dial.constant is None:
            entry = _operand(dial, value) if dial.in_percent and value >= 0 else value
    return entry


def _operand(dial: Dial, value: float) -> str:
    return as_operand(f"{100 * value:.15g}%" if dial.in_percent else value)


def _retyped_row(entries: list[Entry], values: Mapping[Dial, float]) -> list[Entry]:
    entries = [
        _retyped(
            entry, {d: v for d, v in values.items() if d.constant is not None and d.cell[1] == n}
        )
        for n, entry in enumerate(entries)
    ]
    whole = {dial: value for dial, value in values.items() if dial.constant is None}
    targets: Floats = np.full(len(entries), np.nan)
    targets[[dial.cell[1] for dial in whole]] = list(whole.values())
    if row := max((dial.row for dial in whole), default=()):
        targets = rescaled(np.array(row)[:, None], targets[:, None])[:, 0]
    # A single # already comes to the right figure, so it stays as typed.
    lone = sum(map(is_remainder, entries)) == 1
    return [
        entry if np.isnan(p) or (lone and is_remainder(entry)) else float(f"{p:.14g}")
        for entry, p in zip(entries, targets.tolist(), strict=True)
    ]
