"""The form for one uncertainty, which Add a test and the Uncertainties panel both show."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton

from decisiontree import DecisionTreeError, EditError, Model
from decisiontree.checked_editing.tabulating import tabulate
from decisiontree.common import limits
from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing import event_values, events
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.tokens import plain
from decisiontree.model.outcomes import conditions, outcomes_of

from ..document.document import Document
from ..document.fields import syntax_for
from ..document.panel import Panel
from ..widgets.controls import Choice, button, caption, column, form, framed, label, row
from ..widgets.grid import Cell, Edits
from ..widgets.more import More
from ..widgets.text_fields import LineField, Syntax
from .probability_entry import EnterAsButton


class EventEditor(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.event_name = ""
        self.name_line, self.size_line, self.lot_line, self.cuts_line = (
            LineField() for _ in range(4)
        )
        self.cuts_line.setPlaceholderText(tr("such as 1, 2, 5"))
        self.enter_as = EnterAsButton(document)
        self.kind = Choice(
            self._change_kind,
            [
                ("table", tr("A table of outcomes")),
                ("binomial", tr("A count in a sample (binomial)")),
                ("hypergeometric", tr("A count from a lot (hypergeometric)")),
                ("poisson", tr("A count of occurrences (Poisson)")),
            ],
        )
        self.given = QPushButton()
        self.given.setAutoDefault(False)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_others)
        self.given.setMenu(self._menu)
        self.variable_line, self.repeated = LineField(), QCheckBox(tr("Each node is a fresh draw"))
        self.variable_line.setPlaceholderText(tr("a name for formulas, such as demand"))
        self.repeated.setToolTip(tr("Otherwise it turns out the same way at every node on a path."))
        self.repeated.clicked.connect(
            lambda flag: self._edit(partial(event_values.set_repeated, flag=flag))
        )
        self.values = self.grid(tr("Value at each outcome"), self._store_values)
        self._variable = form((tr("Sets the variable"), self.variable_line))
        self.more = More(tr("A value for each outcome, and fresh draws"), self.refresh)
        self.fields = form(
            (tr("Name"), self.name_line),
            (tr("Kind"), self.kind),
            (tr("Depends on"), self.given),
            (tr("Sample size"), self.size_line),
            (tr("Lot size"), self.lot_line),
            (tr("Group counts from"), self.cuts_line),
        )
        self.direction = label(role="hint")
        self.table = self.grid(tr("Probabilities"), self._store)
        self._buttons = framed(
            row(
                button(tr("Add an outcome"), lambda: self._edit(events.add_outcome)),
                button(tr("Delete the outcome"), self._delete_outcome),
            )
        )
        self.setLayout(
            column(
                self.fields,
                self.direction,
                self.table,
                self._buttons,
                self._variable,
                self.values,
                self.repeated,
                row(self.enter_as, None, self.more),
            )
        )

    def show_event(self, name: str) -> None:
        self.event_name = name
        self.refresh()

    def refresh(self) -> None:
        header, name = self.document.model.header, self.event_name
        if (event := header.events.get(name)) is None:
            return
        sample = event.sample
        self.name_line.show_value(name, self._rename)
        self.kind.show_key(sample.model if sample else "table")
        self.given.setText(caption(shortened(tr(", ").join(event.given), 28)) or tr("Nothing"))
        for line, part in ((self.size_line, "size"), (self.lot_line, "lot")):
            entry = getattr(sample, part, None)
            self.fields.setRowVisible(line, entry is not None)
            line.show_value(as_text(entry), partial(self._resize, part), syntax_for(self.document))
        self._buttons.setVisible(sample is None)
        self.fields.setRowVisible(self.cuts_line, sample is not None)
        cuts = ", ".join(map(str, sample.cuts or [])) if sample else ""
        self.cuts_line.show_value(cuts, self._group)
        self.enter_as.offer(event=name)
        if sample and sample.model == "poisson":
            direction = tr("Each row is the mean count for one unit of the sample.")
        elif sample:
            direction = tr("Each row is the chance that one item in the sample counts.")
        elif event.given:
            direction = tr(
                "Each row is one case of {given}, and gives the chance of each outcome of “{name}” "
                "in that case. Each row adds up to 1; # is the rest.",
                given=listed(event.given),
                name=name,
            )
        else:
            direction = tr("The chance of each outcome before anything is known; # is the rest.")
        self.direction.setText(direction)
        self.variable_line.show_value(event.variable or "", self._name_variable)
        self.more.offer(self.variable_line, self._variable, used=event.variable is not None)
        self.repeated.setChecked(event.repeated)
        self.more.offer(self.repeated, used=event.repeated)
        self.more.show_if_needed()
        self.values.setVisible(event.variable is not None)
        try:
            self._show_values()
            self._show_table()
        except DecisionTreeError as error:
            self.table.show_cells([])
            self.direction.setText(str(error))

    def _show_values(self) -> None:
        header, name = self.document.model.header, self.event_name
        if variable := header.events[name].variable:
            syntax = Syntax(syntax_for(self.document).names)
            cells = [[Cell(as_text(entry), syntax)] for entry in events.values_of(header, name)]
            self.values.show_cells(cells, [variable], outcomes_of(header, name))

    def _name_variable(self, text: str) -> None:
        self._edit(lambda model, name: event_values.set_variable(model, name, text))

    def _store_values(self, edits: Edits) -> None:
        def change(model: Model, name: str) -> None:
            for (position, _), text in edits.items():
                event_values.set_value(model, name, position, from_text(text))

        self._edit(change)

    def _show_table(self) -> None:
        header = self.document.model.header
        event, syntax = header.events[self.event_name], syntax_for(self.document, probability=True)
        table = events.table_of(header, self.event_name)
        if sum(map(len, table)) > limits.EDITOR_CELLS:
            raise DecisionTreeError(
                tr("A table can have up to {n:,} cells.", n=limits.EDITOR_CELLS)
            )
        rows = [[Cell(as_text(entry), syntax) for entry in entries] for entries in table]
        titles = [
            tr("If {case}", case=tr(", ").join(case)) if case else tr("Probability")
            for case in conditions(header, event.given)
        ]
        if event.sample:
            self.table.show_cells(rows, [tr("Rate")], titles)
        else:
            names = [Cell(outcome, strong=True) for outcome in event.outcomes]
            self.table.show_cells([names, *rows], titles=[tr("Outcome"), *titles])

    def _edit(self, change: Callable[[Model, str], object]) -> None:
        self.document.edit(tr("Uncertainty"), lambda model: change(model, self.event_name))
        self.refresh()  # a refused choice goes back

    def _rename(self, text: str) -> None:
        def rename(model: Model, name: str) -> None:
            self.event_name = events.rename(model, name, text)

        self._edit(rename)

    def _store(self, edits: Edits) -> None:
        def change(model: Model, name: str) -> None:
            event = model.header.events[name]
            first = 0 if event.sample else 1  # a table's first row names the outcomes
            cells = {
                (r - first, c): from_text(text) for (r, c), text in edits.items() if r >= first
            }
            events.set_cells(model, name, cells)
            if names := {event.outcomes[c]: text for (r, c), text in edits.items() if r < first}:
                events.rename_outcomes(model, name, names)

        self._edit(change)

    def _delete_outcome(self) -> None:
        if outcomes := self.document.model.header.events[self.event_name].outcomes:
            chosen = outcomes[self.table.currentIndex().column()]
            self._edit(partial(events.remove_outcome, label=chosen))

    def _change_kind(self, kind: Any) -> None:
        self._edit(tabulate if kind == "table" else partial(events.set_kind, kind=kind))

    def _resize(self, part: str, text: str) -> None:
        if sample := self.document.model.header.events[self.event_name].sample:
            self._edit(
                lambda m, name: events.set_sample(
                    m, name, replace(sample, **{part: from_text(text)})
                )
            )

    def _group(self, text: str) -> None:
        def change(model: Model, name: str) -> None:
            words = re.findall(r"[^\s,;、]+", plain(text))
            if not all(word.isdecimal() and len(word) < 9 for word in words):
                raise EditError(tr("List the count at which each group begins, such as 1, 2, 5."))
            if sample := model.header.events[name].sample:
                cuts = sorted({int(word) for word in words} - {0})
                events.set_sample(model, name, replace(sample, cuts=cuts or None))

        self._edit(change)

    def _list_others(self) -> None:
        known = self.document.model.header.events
        given = known[self.event_name].given
        self._menu.clear()
        for other in dict.fromkeys([*known, *given]):
            if other != self.event_name or other in given:
                action = self._menu.addAction(caption(shortened(other)))
                action.setCheckable(True)
                action.setChecked(other in given)
                chosen = [g for g in given if g != other] if other in given else [*given, other]
                action.triggered.connect(
                    lambda _=False, g=chosen: self._edit(partial(events.set_given, given=g))
                )
        if self._menu.isEmpty():
            self._menu.addAction(tr("There is no other uncertainty")).setEnabled(False)
