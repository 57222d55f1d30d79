"""The first step: which cells are the result, and how the tree pays it."""

from concurrent.futures import Future

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from decisiontree import DecisionTreeError, EditError
from decisiontree.common.text import tr
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.model.numbers import amount
from decisiontree.model.records import Entry
from decisiontree.spreadsheet.addresses import Area
from decisiontree.spreadsheet.number_formats import formatted
from decisiontree.spreadsheet.ranking import RankedDrivers, drivers

from ...common.background import LatestJob
from ...widgets.controls import Choice, column, form, label, show_text
from .sheet_view import OpenWorkbook


class ResultStep(QWidget):
    changed = Signal()

    def __init__(self, workbook: OpenWorkbook) -> None:
        super().__init__()
        self._workbook = workbook
        self.area: Area | None = None
        self.ranked: RankedDrivers | None = None  # once it is known that the result can be used
        self._job = LatestJob(self)
        self._job.finished.connect(self._receive)
        self._value, self._note, self._fault = label(role="headline"), label(), label(role="error")
        self.name, self.rate = QLineEdit(), QLineEdit(placeholderText=tr("such as 8%"))
        self.starts_now = QCheckBox(tr("The first amount falls now, and not after a year"))
        objectives = [("maximize", tr("More is better")), ("minimize", tr("Less is better"))]
        self.objective = Choice(lambda _: None, objectives)
        self._form = form(
            (tr("Name"), self.name),
            (tr("Objective"), self.objective),
            (tr("Discount rate"), self.rate),
        )
        self._form.addRow(self.starts_now)
        self._is_new_tree = self._may_split = True
        hint = tr("Such as the NPV. Or drag along a row of yearly cash flows.")
        self.setLayout(
            column(
                label(tr("Click the result"), "title"),
                label(hint, "hint"),
                self._value,
                self._note,
                self._fault,
                self._form,
                None,
                spacing=10,
            )
        )
        self._show()

    @property
    def busy(self) -> bool:
        return self._job.busy

    @property
    def is_yearly(self) -> bool:
        return self.area is not None and self.area.size > 1

    def set_new_tree(self, flag: bool) -> None:
        """A tree that exists keeps its own objective and discount rate."""
        self._is_new_tree = flag
        self._show_fields()

    def pick(self, area: Area, name: str = "") -> None:
        """`name` is given for a result that is linked already. Its year 0 is not split off."""
        self.area, self.ranked, self._may_split = area, None, not name
        self.name.setText(name or self._workbook.labels.title(area))
        self._show(note=tr("Working it out…"))
        self._job.start(lambda _: drivers(self._workbook.file.book, area), patience=0.05)

    def _receive(self, future: Future[RankedDrivers]) -> None:
        try:
            ranked = future.result()
        except DecisionTreeError as error:
            self._show(fault=str(error))
            return
        self.ranked = ranked
        is_outlay = len(ranked.result) > 2 and ranked.result[0] < 0
        self.starts_now.setChecked(is_outlay and self._may_split)
        self._show(note=tr("Typed numbers that feed it: {n:,}.", n=len(ranked.drivers)))

    def _show(self, note: str = "", fault: str = "") -> None:
        values, text = self.ranked.result if self.ranked else [], ""
        if self.area and len(values) == 1:
            code = self._workbook.look(self.area.first).number_format
            text = formatted(values[0], code).text.strip() if code else amount(values[0])
        elif values:
            text = tr("{n} yearly amounts", n=len(values))
        for widget, said in ((self._value, text), (self._note, note), (self._fault, fault)):
            show_text(widget, said)
        self._show_fields()
        self.changed.emit()

    def _show_fields(self) -> None:
        count = len(self.ranked.result) if self.ranked else 0
        rows = (
            True,
            self._is_new_tree,
            self._is_new_tree and count > 1,
            count > 2 and self._may_split,
        )
        for number, is_shown in enumerate(rows):
            self._form.setRowVisible(number, count > 0 and is_shown)

    def discount_rate(self) -> Entry:
        if not (self._is_new_tree and self.is_yearly):
            return 0
        if not self.rate.text().strip():
            raise EditError(tr("Type the rate at which the yearly amounts are discounted."))
        if not -1 < Scope({}).number(rate := from_text(self.rate.text())) < 1:
            raise EditError(tr("Type the discount rate with its % sign, such as 8%."))
        return rate

    def parts(self) -> tuple[Area | None, Area | None]:
        """The cell that is paid at once, and the cells that are paid year by year."""
        if (area := self.area) is None or not self.is_yearly:
            return area, None
        if not self.starts_now.isChecked():
            return None, area
        rest = area._replace(top=area.top + (area.height > 1), left=area.left + (area.width > 1))
        return area.first.area, rest
