"""The second step: say which inputs are uncertain, and which are decided."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from decisiontree.common.text import shortened, tr
from decisiontree.model.numbers import amount

from ...common.overrides import guarded
from ...widgets.cell_editor import Index
from ...widgets.controls import button, column, label, row
from ...widgets.grid import Cell, Edits, Grid
from ...widgets.pop_up import pop_up
from ...widgets.style import theme
from ...widgets.text_fields import Syntax
from .marks import DraftDecision, InputMark, add_option, decisions_of, new_decision

_NUMBER = Syntax(list)


class MarkColumn(IntEnum):
    NAME, EFFECT, ROLE, LOW, BASE, HIGH = range(6)


@guarded
class _EffectBar(QStyledItemDelegate):
    def __init__(self, step: "InputsStep") -> None:
        super().__init__(step)
        self._step = step

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        marks, bar = self._step.marks, QRectF(option.rect.adjusted(2, 4, -2, -4))
        most = max(mark.swing or 0 for mark in marks) or 1
        bar.setWidth(bar.width() * (marks[index.row()].swing or 0) / most)
        painter.fillRect(bar, QColor(theme().chance_fill))
        super().paint(painter, option, index)


class InputsStep(QWidget):
    changed = Signal()
    pointed = Signal(object)  # the InputMark of the current row

    def __init__(self) -> None:
        super().__init__()
        self.marks: list[InputMark] = []
        self._model_names: dict[str, str] | None = None
        self.grid = Grid(tr("Inputs"), self._store)
        self.grid.most_rows = None
        self.grid.setItemDelegateForColumn(MarkColumn.EFFECT, _EffectBar(self))
        self.grid.clicked.connect(self._offer_roles)
        self.grid.selectionModel().currentRowChanged.connect(self._point)
        space = QShortcut(Qt.Key.Key_Space, self.grid, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(
            lambda: self._offer_roles(self.grid.currentIndex().siblingAtColumn(MarkColumn.ROLE))
        )
        self.options = Grid(tr("Options"), self._store_options)
        self.options.most_rows = 5
        self._more = button(tr("Add an option"), self._add_option)
        self._fewer = button(tr("Remove the last"), self._remove_option)
        self.may_decline = QCheckBox(tr("Add the option of doing nothing, worth 0"))
        self.pays = QCheckBox(tr("Pay the result at every end of the tree"))
        hint = tr(
            "Low, base and high get chances of 30%, 40% and 30%: give a low and a high that are "
            "each passed one time in ten. To use any other cell, click it on the sheet."
        )
        layout = column(
            label(tr("Mark the inputs that matter"), "title"),
            label(hint, "hint"),
            self.grid,
            self.options,
            row(self.may_decline, self.pays, None, self._more, self._fewer),
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def start(self, marks: list[InputMark], model_names: dict[str, str] | None) -> None:
        """`model_names` has what a tree that exists calls each of its names."""
        self.marks, self._model_names = marks, model_names
        self.may_decline.setVisible(model_names is None)
        self.pays.setVisible(model_names is not None)
        self._show()
        header = self.grid.horizontalHeader()
        for number, width in enumerate((104, 112, 72, 82, 72), 1):
            header.setSectionResizeMode(number, QHeaderView.ResizeMode.Interactive)
            header.resizeSection(number, width)

    def go_to(self, mark: InputMark) -> None:
        if mark not in self.marks:
            self.marks.insert(0, mark)
            self._show()
        self.grid.setCurrentIndex(self.grid.model().index(self.marks.index(mark), MarkColumn.ROLE))

    def _point(self, index: Index) -> None:
        if index.isValid():
            self.pointed.emit(self.marks[index.row()])

    def _role_title(self, mark: InputMark) -> str:
        if mark.role == "named":
            return f"= {(self._model_names or {}).get(mark.name, mark.name)}"
        return _role_titles()[mark.role]

    def _show(self) -> None:
        rows = []
        for mark in self.marks:
            values = [Cell(text, _NUMBER) for text in mark.estimates]
            if mark.role != "uncertain":
                blank = Cell("", editable=mark.role == "fixed")
                values = [blank, blank._replace(text=mark.text(), hint=mark.shown), blank]
            effect = "" if mark.swing is None else amount(mark.swing)
            is_marked = mark.role != "fixed"
            rows.append(
                [
                    Cell(mark.label, strong=is_marked, tip=f"{mark.label}\n{mark.cell}"),
                    Cell(effect, editable=False, value=mark.swing),
                    Cell(
                        f"{self._role_title(mark)} ▾", editable=False, strong=is_marked, look="link"
                    ),
                    *values,
                ]
            )
        titles = [
            tr("Name"),
            tr("Effect of ±10%"),
            tr("Treat as"),
            tr("Low"),
            tr("Base"),
            tr("High"),
        ]
        self.grid.show_cells(rows, titles)
        self._show_options()
        self.changed.emit()

    def _store(self, edits: Edits) -> None:
        """Typing a low or a high value also marks the input as uncertain."""
        for (number, part), text in edits.items():
            mark = self.marks[number]
            if part == MarkColumn.NAME:
                mark.label = text.strip() or mark.label
            elif text or mark.role == "uncertain":
                if mark.role != "uncertain":
                    mark.make_uncertain()
                mark.estimates[part - MarkColumn.LOW] = text
        self._show()

    def _offer_roles(self, index: Index) -> None:
        if not index.isValid() or index.column() != MarkColumn.ROLE:
            return
        mark, titles = self.marks[index.row()], _role_titles()
        roles: dict[str, Callable[[], None]] = {
            titles[role]: partial(self._set_role, mark, role) for role in ("fixed", "uncertain")
        }
        if self._model_names is None:
            for each in decisions_of(self.marks):
                title = tr("Part of the decision “{name}”", name=shortened(each.name, 30))
                roles[title] = partial(self._set_role, mark, "decision", each)
            fresh = new_decision(mark, self.marks)
            roles[tr("A new decision")] = partial(self._set_role, mark, "decision", fresh)
        roles[tr("A variable, to vary later")] = partial(self._set_role, mark, "variable")
        for name, words in (self._model_names or {}).items():
            roles[f"= {shortened(words, 40)}"] = partial(self._set_role, mark, "named", name=name)
        corner = self.grid.visualRect(index).bottomLeft()
        pop_up(self, self.grid.viewport().mapToGlobal(corner), roles)

    def _set_role(
        self, mark: InputMark, role: str, decision: DraftDecision | None = None, name: str = ""
    ) -> None:
        mark.role, mark.decision, mark.name = role, decision, name
        if role == "uncertain":
            mark.make_uncertain()
        self._show()

    def _option_rows(self) -> list[DraftDecision | InputMark]:
        """Each decision, with the names of its options, and then its inputs."""
        items: list[DraftDecision | InputMark] = []
        for decision in decisions_of(self.marks):
            items += [decision, *(mark for mark in self.marks if mark.decision is decision)]
        return items

    def _show_options(self) -> None:
        items = self._option_rows()
        most = max((len(each.options) for each in decisions_of(self.marks)), default=0)
        rows = []
        for item in items:
            if isinstance(item, DraftDecision):
                cells = [Cell(text, strong=True) for text in (item.name, *item.options)]
            else:
                values = (Cell(text, _NUMBER) for text in item.option_texts())
                cells = [Cell(item.label, editable=False), *values]
            rows.append(cells + [Cell("", editable=False)] * (most + 1 - len(cells)))
        self.options.show_cells(rows)
        for widget in (self.options, self._more, self._fewer):
            widget.setVisible(bool(items))

    def _store_options(self, edits: Edits) -> None:
        items = self._option_rows()
        for (number, position), text in edits.items():
            if isinstance(item := items[number], InputMark):
                item.by_option[position - 1] = text
            elif position:
                item.options[position - 1] = text.strip()
            else:
                item.name = text.strip() or item.name
        self._show()

    def _current_decision(self) -> DraftDecision:
        above = self._option_rows()[: max(self.options.currentIndex().row(), 0) + 1]
        return next(item for item in reversed(above) if isinstance(item, DraftDecision))

    def _add_option(self) -> None:
        add_option(self._current_decision())
        self._show()

    def _remove_option(self) -> None:
        options = self._current_decision().options
        del options[max(len(options) - 1, 2) :]
        self._show()


def _role_titles() -> dict[str, str]:
    return {
        "fixed": tr("Fixed"),
        "uncertain": tr("Uncertain"),
        "decision": tr("Decided"),
        "variable": tr("Variable"),
    }
