"""Show a table as it will be read, and let the user correct the reading."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QHeaderView, QWidget

from decisiontree import Event, Model, Reading
from decisiontree.common.text import shortened, tr
from decisiontree.editing import events
from decisiontree.editing.add_test import Offer, add_test
from decisiontree.files.imported import in_brief
from decisiontree.files.tables.kinds import TableKind
from decisiontree.files.tables.layout import NOWHERE
from decisiontree.files.tables.sheets import Sheet, column_name, tidy
from decisiontree.files.tables.variables import merge
from decisiontree.formula.entry import as_text
from decisiontree.solver.problems import located

from ..common.background import LatestJob
from ..common.overrides import guarded
from ..document.document import Change, Document
from ..document.fields import read_cost, syntax_for
from ..widgets.controls import Choice, button, column, form, framed, label, row, show_text
from ..widgets.grid import Cell, Edits, Grid
from ..widgets.text_fields import LineField
from .import_preview import ImportPreview, preview

_MOST_CHOICES = 200
_PATIENCE = 0.2  # seconds


@guarded
class ImportDialog(QDialog):
    """A payoff table becomes a new `model`. Likelihoods and variables edit `document`."""

    def __init__(
        self, sheets: list[Sheet], first: int, kind: TableKind, document: Document, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import a table"))
        self.model: Model | None = None
        self._document, self._reading, self._seen = document, Reading(), ImportPreview()
        self._sheets = list(sheets)
        self._reader = LatestJob(self)
        self._reader.finished.connect(self._show)
        self._make_choices(first, kind)
        self.grid = Grid(tr("Table"), self._correct)
        self.grid.most_rows = 9
        self.chances = Grid(tr("Probabilities"), self._supply_probabilities)
        equal = button(tr("Equally likely"), self._share_equally)
        asking = label(tr("The table gives no probabilities. Type one for each state."))
        self._probability_fields = framed(column(row(asking, equal), self.chances))
        self.summary, self.notes, self.message = label(), label(role="hint"), label(role="error")
        for grid in (self.grid, self.chances):
            grid.refused.connect(lambda text: show_text(self.message, text))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton(tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._import)
        buttons.rejected.connect(self.reject)
        hint = tr(
            "Type over a cell to correct it. Empty a row to leave it out. The source never changes."
        )
        parts = (self.grid, label(hint, "hint"), self._probability_fields, self.summary, self.notes)
        choices = row(*self._forms, spacing=24)
        self.setLayout(column(choices, *parts, self.message, None, buttons, margin=14))
        self.setMinimumWidth(780)
        self._start_again()

    def _make_choices(self, first: int, kind: TableKind) -> None:
        self.sheet, self.kind = Choice(self._start_again), Choice(self._start_again)
        self.sheet.offer([(str(n), each.name) for n, each in enumerate(self._sheets)], str(first))
        kinds = {
            "payoffs": tr("Payoffs, for a new tree"),
            "likelihoods": tr("Likelihoods of a test, for this tree"),
            "variables": tr("Variables, for this tree"),
        }
        self.kind.offer(kinds.items(), kind)
        self.header = Choice(self._choose_header)
        self.direction = Choice(self._choose_direction)
        self.probabilities = Choice(lambda key: self._read(probabilities=int(key)))
        marks = {"": tr("As the table shows"), ".": tr("Point: 1,234.5"), ",": tr("Comma: 1.234,5")}
        self.decimal = Choice(lambda key: self._read(decimal=key), marks.items())
        aims = [("", tr("Gains: more is better")), ("costs", tr("Costs: less is better"))]
        self.aim = Choice(lambda key: self._read(minimize=bool(key)), aims)
        self.given = Choice(lambda _: self._read())
        self.name_line, self.cost = LineField(), LineField()
        self.name_line.setText(tr("Test"))
        self.cost.setPlaceholderText("0")
        self.cost.syntax = syntax_for(self._document)
        self.offered = QCheckBox(tr("Offer it before the first decision"))
        self.offered.toggled.connect(self.cost.setEnabled)
        self.offered.setChecked(self._first_decision() is not None)
        self.offered.setEnabled(self.offered.isChecked())
        self._forms = (
            form(
                (tr("Sheet"), self.sheet),
                (tr("Import as"), self.kind),
                (tr("Header"), self.header),
                (tr("Layout"), self.direction),
            ),
            form(
                (tr("Decimal mark"), self.decimal),
                (tr("Probabilities"), self.probabilities),
                (tr("The figures are"), self.aim),
                (tr("To learn about"), self.given),
                (tr("Name"), self.name_line),
                (tr("Cost"), self.cost),
            ),
        )
        for each in self._forms:
            each.setSpacing(7)
        self._forms[1].insertRow(5, "", self.offered)
        self._forms[0].setRowVisible(self.sheet, len(self._sheets) > 1)

    @property
    def _sheet(self) -> Sheet:
        return self._sheets[int(self.sheet.key)]

    def _first_decision(self) -> str | None:
        tree = self._document.tree
        return next((tree.node(place).id for place in tree.of_kind("decision")), None)

    def _start_again(self, _: str = "") -> None:
        kind = self.kind.key
        for widget in (self.probabilities, self.aim):
            self._forms[1].setRowVisible(widget, kind == "payoffs")
        for field in (self.given, self.name_line, self.offered, self.cost):
            self._forms[1].setRowVisible(field, kind == "likelihoods")
        down, across = {
            "payoffs": (tr("Each row is an alternative"), tr("Each column is an alternative")),
            "likelihoods": (tr("Each row is a true state"), tr("Each column is a true state")),
            "variables": (tr("Each row is a variable"), tr("Each column is a variable")),
        }[kind]
        self.direction.offer([("", down), ("across", across)])
        self._read(header=None, transposed=None, probabilities=None, unnamed_states=False)

    def _choose_header(self, key: str) -> None:
        unnamed = int(key) == NOWHERE
        header = self._reading.header if unnamed else int(key)
        self._read(header=header, unnamed_states=unnamed, probabilities=None)

    def _choose_direction(self, key: str) -> None:
        self._read(transposed=bool(key), probabilities=None)

    def _correct(self, edits: Edits) -> None:
        rows = [list(cells) for cells in self._sheet.rows]
        for (down, across), text in edits.items():
            rows[down][across] = tidy(text)
        self._sheets[int(self.sheet.key)] = replace(self._sheet, rows=rows)
        self._read()

    def _supply_probabilities(self, edits: Edits) -> None:
        typed = {self._seen.unweighted[n]: tidy(text) for (_, n), text in edits.items()}
        self._read(supplied={**self._reading.supplied, **typed})

    def _share_equally(self) -> None:
        states = self._seen.unweighted
        self._read(supplied=dict.fromkeys(states, f"1/{len(states)}"))

    def _read(self, **changes: Any) -> None:
        self._reading = replace(self._reading, **changes)
        self.go.setEnabled(False)
        kind, header = cast(TableKind, self.kind.key), self._document.model.header
        asked = (self._sheet, kind, self._reading, header, self.given.key)
        self._reader.start(lambda _: preview(*asked), _PATIENCE)

    def _show(self, future: Future[ImportPreview]) -> None:
        before, seen = self._seen, future.result()
        self._seen = seen
        self._show_choices(seen)
        self._show_sheet(seen)
        self._probability_fields.setVisible(bool(seen.unweighted))
        typed = [Cell(self._reading.supplied.get(state, "")) for state in seen.unweighted]
        self.chances.show_cells([typed] if typed else [], seen.unweighted)
        self.given.offer([(name, name) for name in seen.candidates])
        asking = bool(seen.unweighted) and not seen.culprit and not any(c.text for c in typed)
        show_text(self.summary, seen.summary)
        show_text(self.notes, in_brief(seen.notes, 3))
        show_text(self.message, "" if asking else seen.fault)
        self.go.setEnabled(seen.result is not None)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        if seen.culprit and seen.culprit.row != NOWHERE and seen.culprit != before.culprit:
            self.grid.setCurrentIndex(self.grid.model().index(*seen.culprit[:2]))
            if before.block is None:
                self.grid.setFocus()

    def _show_choices(self, seen: ImportPreview) -> None:
        def titled(number: int, text: object, *, across: bool = False) -> tuple[str, str]:
            where = (
                tr("Column {name}", name=column_name(number))
                if across
                else tr("Row {n}", n=number + 1)
            )
            return str(number), shortened(located(where, text), 40)

        block = seen.block
        rows = [
            titled(n, tr(", ").join(as_text(cell) for cell in cells[:8] if cell != ""))
            for n, cells in enumerate(self._sheet.rows[:_MOST_CHOICES])
            if any(cell != "" for cell in cells)
        ]
        if seen.may_lack_names:
            rows.insert(0, (str(NOWHERE), tr("The states have no names")))
        self.header.offer(rows, str(block.header[0].row) if block else None)
        options = [(str(NOWHERE), tr("In no row or column"))]
        if block:
            self.direction.show_key("across" if block.transposed else "")
            options += [
                titled(block.position(line), line[0].text, across=block.transposed)
                for n, line in enumerate(block.lines[1:])
                if n < _MOST_CHOICES or block.position(line) == seen.probabilities
            ]
        self.probabilities.offer(options, str(seen.probabilities))

    def _show_sheet(self, seen: ImportPreview) -> None:
        """Names are bold, and what is outside the table is grey."""
        lines = seen.block.lines if seen.block else [[]]
        names = {spot[:2] for spot in (*lines[0], *(line[0] for line in lines[1:]))}
        inside = seen.used or {spot[:2] for line in lines for spot in line}
        cells = [
            [
                Cell(text, strong=(r, c) in names, hint="" if (r, c) in inside else text)
                for c, text in enumerate(map(as_text, contents))
            ]
            for r, contents in enumerate(self._sheet.rows)
        ]
        width = len(cells[0]) if cells else 0
        modes = QHeaderView.ResizeMode
        self.grid.horizontalHeader().setSectionResizeMode(
            modes.Stretch if width < 8 else modes.Interactive
        )
        numbers = [str(n + 1) for n in range(len(cells))]
        self.grid.show_cells(cells, list(map(column_name, range(width))), numbers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a table, Enter only finishes a cell."""
        focus = self.focusWidget()
        in_table = focus and any(grid.isAncestorOf(focus) for grid in (self.grid, self.chances))
        if not (in_table and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._reader.cancel()
        super().done(result)

    def _import(self) -> None:
        self.setFocus()  # commits a cell that is being typed in
        result = self._seen.result
        if result is None or self._reader.busy:
            return
        if isinstance(result, Model):
            self.model = result
        else:
            change: Change = (
                (lambda model: self._add_test(model, result))
                if isinstance(result, Event)
                else (lambda model: merge(model, result))
            )
            if objection := self._document.objection(change):
                show_text(self.message, objection)
                return
            self._document.edit(tr("Import a table"), change)
        self.accept()

    def _add_test(self, model: Model, event: Event) -> None:
        name, decision = self.name_line.text().strip() or tr("Test"), self._first_decision()
        if decision is None or not self.offered.isChecked():
            events.create(model, name, event)
            return
        add_test(model, decision, Offer(name, event, read_cost(self.cost.text(), model.header)))
