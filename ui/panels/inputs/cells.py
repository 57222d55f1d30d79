"""One figure as a row of cells, and what typing in each of them does."""

from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum
from math import isnan

from decisiontree import EditError, Model
from decisiontree.analysis.inventory import Inventory
from decisiontree.common.text import tr
from decisiontree.distributions.families import is_call, with_spread_named
from decisiontree.editing import assumptions, scenarios, variables
from decisiontree.editing.names import unused
from decisiontree.formula.computed import Computed
from decisiontree.formula.entry import REMAINDER, as_literal, as_text, from_text
from decisiontree.formula.scope import Scope, names_behind, names_in
from decisiontree.model.addresses import Address, entry_at, said_at
from decisiontree.model.numbers import amount
from decisiontree.model.records import Entry, Variable

from ...document.document import Document
from ...document.fields import syntax_for
from ...widgets.grid import Cell
from ...widgets.text_fields import Syntax

_CHANCES = ("probability", "probabilities")
_BLANKS: dict[str, Entry] = {
    **dict.fromkeys(("payoff", "yearly", "discount_rate", "price", "wealth"), 0),
    **dict.fromkeys(_CHANCES, REMAINDER),
}


class Heading(IntEnum):
    """The columns."""

    NAME, VALUE, LOW, HIGH, UNIT, SOURCE, SYMBOL, USES = range(8)


def titles() -> list[str]:
    return [
        tr("Name"), tr("Value"), tr("Low"), tr("High"), tr("Unit"), tr("Source"),
        tr("In formulas"), tr("Used in"),
    ]  # fmt: skip


def name_of(model: Model, inventory: Inventory, address: Address) -> str:
    listed = inventory.figures.get(address)
    made = listed.name if listed and address.holder != "variable" else address.key
    return said_at(model, address).label or made


def symbol_of(model: Model, address: Address) -> str:
    """The name by which formulas read the figure, if they do."""
    if address.number is not None:
        return ""
    if address.of == "values" and address.key in model.header.events:
        return model.header.events[address.key].variable or ""
    return {"": address.key, "set": address.name}.get(address.of, "")


def unit_of(model: Model, address: Address) -> str:
    """The unit that was typed for it, or else the one that follows from where it stands."""
    header, of = model.header, address.of
    if (typed := said_at(model, address).unit) or address.number is not None:
        return typed
    if of in ("payoff", "yearly") and address.name in header.measures:
        return header.measures[address.name].unit
    if of == "set" and address.name in header.variables:
        return header.variables[address.name].unit
    if of in ("years", "horizon"):
        return tr("years")
    return header.unit if of in ("payoff", "yearly", "risk_tolerance", "wealth") else ""


class RowMaker:
    """Reads the model as it is now, so that an edit shows before the list is made again."""

    def __init__(self, document: Document, inventory: Inventory) -> None:
        self._model, self._inventory, self._solution = document.model, inventory, document.solution
        self._scope = (
            self._solution.scope if self._solution else Scope(self._model.header.variables)
        )
        self._names = syntax_for(document).names

    def number(self, entry: Entry | None) -> float:
        return self._scope.number_or_nan("" if entry is None else entry)

    def blank(self) -> list[Cell]:
        """The row in which a variable is added."""
        row = [Cell("") for _ in Heading]
        row[Heading.NAME] = Cell("", hint=tr("New variable…"))
        row[Heading.VALUE] = Cell("", Syntax(self._names, distribution=True))
        row[Heading.USES] = Cell("", editable=False)
        return row

    def row(self, address: Address) -> list[Cell]:
        model, said = self._model, said_at(self._model, address)
        syntax = Syntax(self._names, unit_of(model, address))
        fixed = self._inventory.why_fixed(address, self._solution)
        value, unit = self.number(entry_at(model, address)), unit_of(model, address)
        ends = []
        for end, side in ((said.low, -1), (said.high, 1)):
            if side * self.number(end) < side * value:
                tip = tr("The value is outside this range.")
                ends.append(Cell(as_text(end), syntax, tip=tip, look="wrong"))
            else:
                ends.append(Cell(as_text(end), syntax, not fixed or end is not None, tip=fixed))
        return [
            Cell(name_of(model, self._inventory, address)),
            self._beside_the_base(self._value(address, syntax), address),
            *ends,
            Cell(said.unit, hint="" if said.unit else unit),
            Cell(said.source),
            Cell(symbol_of(model, address), editable=address.holder == "variable"),
            self._uses(address),
        ]

    def _beside_the_base(self, cell: Cell, address: Address) -> Cell:
        """A figure that the scenario in force has changed stands out."""
        if (base := scenarios.base_entry(self._model, address.whole)) is None:
            return cell
        return cell._replace(strong=True, tip=tr("Base case: {value}", value=as_text(base)))

    def _value(self, address: Address, syntax: Syntax) -> Cell:
        header, entry = self._model.header, entry_at(self._model, address)
        if address.holder != "variable" or address.key not in header.variables:
            return Cell(as_text(entry), replace(syntax, probability=address.of in _CHANCES))
        syntax, text = replace(syntax, distribution=True), as_text(entry)
        value, drawn = self.number(address.key), header.variables[address.key].distribution
        if drawn and not header.typed_values:
            return Cell(
                with_spread_named(drawn), syntax, tip=tr("mean {value}", value=amount(value))
            )
        is_plain = as_literal(text.removesuffix("%")) is not None
        solution = self._solution
        by_path = solution and names_behind([entry], header.variables) & solution.set_names
        if isinstance(entry, Computed):
            shown = text if by_path or isnan(value) else f"{amount(value)} = {text}"
            return Cell(shown, editable=False, tip=tr("A linked workbook works it out."))
        if is_plain or by_path or isnan(value):
            return Cell(text, syntax)
        return Cell(text, syntax, hint=f"{amount(value)} = {text.lstrip('= ')}")

    def _uses(self, address: Address) -> Cell:
        solution = self._solution if address.holder == "variable" else None
        if not (uses := self._inventory.uses(address)):
            in_study = (
                solution and solution.tree.header.studies and solution.usage.is_read(address.key)
            )
            return Cell("", editable=False, hint=tr("A study") if in_study else tr("Not used"))
        if solution and solution.has_settings and solution.usage.is_overridden(address.key):
            tip = solution.usage.no_effect(address.key)
            return Cell("", editable=False, hint=tr("No effect: set on branches"), tip=tip)
        text = self.place_name(uses[0])
        if len(uses) > 1:
            text = tr("{n:,} places: {first}, …", first=text, n=len(uses))
        return Cell(text, editable=False, look="link", tip=f"{text}\n" + tr("Click to go there."))

    def place_name(self, use: Address) -> str:
        tree = self._inventory.tree
        if use.holder == "node":
            place = tree.place_of(use.key)
            steps = [tree.names.step(step) for step in tree.path(place, 2)]
            return tree.title(place) if use.of == "event" or not steps else " › ".join(steps)
        if use.holder == "variable":
            return self._model.header.called(use.key)
        return use.key or tr("Model")


def add_variable(model: Model, typed: Mapping[int, str]) -> Address:
    """A name in words is its label, and formulas get a name that is made from it."""
    if not (words := typed.get(Heading.NAME) or typed.get(Heading.SYMBOL)):
        raise EditError(tr("Type the variable’s name first."))
    name = variables.checked_name(typed.get(Heading.SYMBOL) or variables.name_from(words))
    if name in model.header.variables:
        if typed.get(Heading.SYMBOL) or words == name:
            raise EditError(tr("The name “{name}” is already in use.", name=name))
        name = unused(name, variables.all_names(model), "_")
    variables.define(model, name, 0)
    return store(model, Address("variable", name), {**typed, Heading.SYMBOL: name}, name)


def store(model: Model, address: Address, typed: Mapping[int, str], name: str) -> Address:
    """`typed` is by column, and `name` is what the figure is called. Returns its address."""
    if address.holder == "variable" and Heading.SYMBOL in typed:
        if not typed[Heading.SYMBOL]:
            variables.remove(model, address.key)
            return address
        if (symbol := variables.checked_name(typed[Heading.SYMBOL])) != address.key:
            variables.rename(model, address.key, symbol)
            address = Address("variable", symbol)
    fields: dict[str, Entry | None] = {
        field: typed[part]
        for part, field in (
            (Heading.NAME, "label"),
            (Heading.UNIT, "unit"),
            (Heading.SOURCE, "source"),
        )
        if part in typed and (part, typed[part]) != (Heading.NAME, name)
    }
    assumptions.describe(model, address, **fields)
    unit = unit_of(model, address) or (model.header.unit if address.of in ("", "set") else "")
    if ends := {
        field: from_text(typed[part], unit) if typed[part] else None
        for part, field in ((Heading.LOW, "low"), (Heading.HIGH, "high"))
        if part in typed
    }:
        assumptions.describe(model, address, **ends)
        _check_range(model, address, name)
    if Heading.VALUE in typed:
        _retype(model, address, typed[Heading.VALUE], unit, name)
    return address


def _check_range(model: Model, address: Address, name: str) -> None:
    said, scope = said_at(model, address), Scope(model.header.variables)
    ends = [scope.number(end) for end in (said.low, said.high) if end is not None]
    if ends != sorted(ends):
        raise EditError(tr("The low end of “{name}” must be below its high end.", name=name))
    if address.of in _CHANCES and address.number is None and not all(0 <= x <= 1 for x in ends):
        raise EditError(tr("The range of “{name}” must lie between 0 and 1.", name=name))


def _retype(model: Model, address: Address, text: str, unit: str, name: str) -> None:
    """What is typed for a variable replaces what it showed, be that a formula or a distribution."""
    if address.holder == "variable" and is_call(text):
        variables.give_distribution(model, address.key, text)
    elif address.holder == "variable":
        retype = variables.define if model.header.typed_values else variables.fix
        retype(model, address.key, from_text(text, unit))
    elif text:
        assumptions.retype(model, address, from_text(text, unit))
    elif address.of in _BLANKS and address.number is None:
        assumptions.retype(model, address, _BLANKS[address.of])
    else:
        raise EditError(tr("“{name}” needs a value.", name=name))


def changes_list(model: Model, address: Address, typed: Mapping[int, str]) -> bool:
    """Whether storing these may add or remove a figure, or change what one is called."""
    if address.holder == "variable" and not typed.keys().isdisjoint((Heading.NAME, Heading.SYMBOL)):
        return True
    if Heading.VALUE not in typed:
        return False
    plain = as_literal(typed[Heading.VALUE].removesuffix("%"))
    follows = address.number is not None or address.of in ("size", "distribution")
    drawn = isinstance(said := said_at(model, address), Variable) and said.distribution
    return bool(not plain or follows or drawn or names_in(entry_at(model, address)))
