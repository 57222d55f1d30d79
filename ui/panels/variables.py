"""The model's variables."""

from decisiontree import EditError, Model
from decisiontree.editing import variables
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.scope import Scope
from decisiontree.numbers import amount
from decisiontree.text import tr

from ..document import Document
from ..fields import syntax_for
from ..widgets.grid import Cell, Edits
from ..widgets.plain import button, column, label, row
from .panel import Panel


class VariablesPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = self.grid(tr("Variables"), self._store, grows=True)
        hint = tr(
            "Name a figure once, and use the name in any payoff or probability. "
            "Type in the last row to add one."
        )
        delete = button(tr("Delete the variable"), self._delete)
        self.setLayout(column(label(hint, "hint"), self.table, row(delete, None), None, margin=11))

    def refresh(self) -> None:
        known = self.document.model.header.variables
        scope, syntax = Scope(known), syntax_for(self.document)
        rows = [
            [
                Cell(name),
                Cell(as_text(each.value), syntax),
                Cell(amount(scope.number_or_nan(name)), editable=False),
            ]
            for name, each in known.items()
        ]
        rows.append([Cell("", hint=tr("New…")), Cell("", syntax), Cell("", editable=False)])
        self.table.show_cells(rows, [tr("Name"), tr("Formula"), tr("Value")])

    def show_variable(self, name: str) -> None:
        if name in (names := list(self.document.model.header.variables)):
            self.table.setCurrentIndex(self.table.model().index(names.index(name), 1))
            self.table.setFocus()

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
                    variables.define(
                        model, name, 0 if text is None else from_text(text, model.header.unit)
                    )

        self.document.edit(tr("Variables"), change)

    def _delete(self) -> None:
        self._store({(index.row(), 0): "" for index in self.table.selectedIndexes()})
