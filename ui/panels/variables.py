"""The model's variables."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox

from decisiontree import EditError, Model, Node
from decisiontree.common.text import tr
from decisiontree.distributions.families import is_call
from decisiontree.editing import variables
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.scope import Scope
from decisiontree.formula.tokens import plain
from decisiontree.model.numbers import amount

from ..document.document import Document
from ..document.fields import syntax_for
from ..document.panel import Panel
from ..widgets.controls import button, column, framed, label, row
from ..widgets.grid import Cell, Edits

_MOST_SETTINGS = 200


def live_variables(document: Document) -> list[str]:
    """The variables whose own value matters: not those that every path sets before using."""
    solution = document.solved.scene.solution
    if not solution.has_settings:
        return list(document.model.header.variables)
    return [n for n in document.model.header.variables if not solution.usage.is_overridden(n)]


class VariablesPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = self.grid(tr("Variables"), self._store, grows=True)
        hint = tr(
            "Name a figure once, and use the name in any payoff or probability. "
            "Type in the last row to add one. It can be a distribution, such as normal(100, 15)."
        )
        delete = button(tr("Delete the variable"), self._delete)
        self.typed = QCheckBox(tr("Solve on typed values"))
        self.typed.setToolTip(tr("Otherwise every figure is averaged over the distributions."))
        self.typed.clicked.connect(self._solve_on_typed)
        self.settings = self.grid(tr("Set on branches"), self._store_settings)
        self._listed: list[tuple[str, str]] = []  # the node and the name of each of its rows
        self._settings = framed(column(label(tr("SET ON BRANCHES"), "heading"), self.settings))
        parts = (self.table, self.typed, row(delete, None), self._settings)
        self.setLayout(column(label(hint, "hint"), *parts, None, margin=11))

    def refresh(self) -> None:
        header = self.document.model.header
        syntax = replace(syntax_for(self.document), distribution=True)
        scene, live = self.document.scene, set(live_variables(self.document))
        scope = scene.solution.scope if scene else Scope({})
        rows = []
        for name, each in header.variables.items():
            value = amount(scope.number_or_nan(name))
            formula = Cell(as_text(each.value), syntax)
            if each.distribution and not header.typed_values:
                formula, value = Cell(each.distribution, syntax), tr("mean {value}", value=value)
            shown = Cell(value if name in live else tr("no effect"), editable=False)
            rows.append([Cell(name), formula, shown])
        rows.append([Cell("", hint=tr("New…")), Cell("", syntax), Cell("", editable=False)])
        self.table.show_cells(rows, [tr("Name"), tr("Formula"), tr("Value")])
        self.typed.setVisible(any(each.distribution for each in header.variables.values()))
        self.typed.setChecked(header.typed_values)
        if self.document.solution:
            self._show_settings()

    def _show_settings(self) -> None:
        """List the values that branches set, which override the variables' own."""
        solution, syntax = self.document.solved.scene.solution, syntax_for(self.document)
        tree, setters = (
            solution.tree,
            solution.usage.setters if solution.has_settings else {},
        )
        pairs = [(place, name) for name, places in setters.items() for place in places]
        pairs = pairs[:_MOST_SETTINGS]
        if (listed := [(tree.node(p).id, name) for p, name in pairs]) != self._listed:
            self.settings.finish_typing()
        self._listed = listed
        rows = [
            [
                Cell(name, editable=False),
                Cell(tree.names.step(place).removeprefix(f"{name} = "), editable=False),
                Cell(as_text(tree.node(place).set[_key(tree.node(place), name)]), syntax),
            ]
            for place, name in pairs
        ]
        self.settings.show_cells(rows, [tr("Name"), tr("Branch"), tr("Formula")])
        self._settings.setVisible(bool(rows))

    def show_variable(self, name: str) -> None:
        if name in (names := list(self.document.model.header.variables)):
            self.table.setCurrentIndex(self.table.model().index(names.index(name), 1))
            self.table.setFocus()

    def _solve_on_typed(self, typed: bool) -> None:
        self.document.edit(tr("Solve on typed values"), lambda m: m.configure(typed_values=typed))

    def _store(self, edits: Edits) -> None:
        def change(model: Model) -> None:
            names = list(model.header.variables)
            for number in sorted({number for number, _ in edits}):
                old = names[number] if number < len(names) else ""
                name, text = edits.get((number, 0), old), edits.get((number, 1))
                if not name:
                    if old:
                        variables.remove(model, old)
                    elif text:
                        raise EditError(tr("Type the variable’s name first."))
                    continue
                if old:
                    variables.rename(model, old, name)
                elif text is None and variables.checked_name(name) in names:
                    raise EditError(tr("The name “{name}” is already in use.", name=name))
                if text is not None or not old:
                    _define(model, variables.checked_name(name), "0" if text is None else text)

        self.document.edit(tr("Variables"), change)

    def _store_settings(self, edits: Edits) -> None:
        chosen = {self._listed[number]: text for (number, _), text in edits.items()}
        self.document.edit(tr("Set variables"), partial(_set, chosen=chosen))

    def _delete(self) -> None:
        self._store({(index.row(), 0): "" for index in self.table.selectedIndexes()})


def _define(model: Model, name: str, text: str) -> None:
    """What is typed replaces what the cell showed, be that a formula or a distribution."""
    if is_call(text):
        variables.give_distribution(model, name, text.strip())
        return
    variables.define(model, name, from_text(text, model.header.unit))
    if not model.header.typed_values:
        variables.describe(model, name, distribution=None)


def _key(node: Node, name: str) -> str:
    return next((typed for typed in node.set if plain(typed) == name), name)


def _set(model: Model, chosen: dict[tuple[str, str], str]) -> None:
    for (node_id, name), text in chosen.items():
        if node_id in model:
            entry = from_text(text, model.header.unit)
            model.update(node_id, set=model[node_id].set | {_key(model[node_id], name): entry})
