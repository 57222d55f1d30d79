"""From a workbook to a solved tree, in two steps beside its sheets."""

import math
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QSplitter, QStackedWidget, QWidget

from decisiontree import DecisionTreeError, Display, Header, Model
from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing import from_workbook, variables, workbooks
from decisiontree.editing.from_workbook import MarkedInputs
from decisiontree.explain.workbooks import agreement_in_words
from decisiontree.formula.scope import Scope
from decisiontree.model.workbooks import is_output
from decisiontree.spreadsheet.addresses import Area, CellAddress
from decisiontree.spreadsheet.book import WorkbookError
from decisiontree.spreadsheet.following import relocated
from decisiontree.spreadsheet.linking import linked
from decisiontree.spreadsheet.links import WorkbookLink, cautions
from decisiontree.spreadsheet.number_formats import is_percent

from ...common.background import CancelledError, LatestJob, with_progress
from ...document.document import Document
from ...drawing.theme import LIGHT
from ...widgets.controls import Choice, button, column, framed, label, row
from ...widgets.validating_dialog import ValidatingDialog
from .inputs_step import InputsStep
from .marks import InputMark, currency_in, free_name, marked_decisions, names_of
from .result_step import ResultStep
from .sheet_view import OpenWorkbook, SheetView

_MOST_LISTED = 300
_COLOURS = {"uncertain": LIGHT.chance, "decision": LIGHT.decision}


class WorkbookDialog(ValidatingDialog):
    """It ends with a new `model`, or with the link made in the open tree, or with `wants_table`.

    `position` is that of a link which is being changed.
    """

    def __init__(
        self,
        parent: QWidget,
        workbook: OpenWorkbook,
        document: Document,
        *,
        into_open_tree: bool,
        position: int | None = None,
    ) -> None:
        super().__init__(parent, tr("Link “{name}”", name=workbook.path.name), self._finish)
        self._workbook, self._document, self._position = workbook, document, position
        self.model: Model | None = None
        self.wants_table = False
        self._marks: dict[CellAddress, InputMark] = {}
        self._link, self._lost = WorkbookLink(str(workbook.path)), dict[str, str]()
        self.sheets, self.result_step = SheetView(workbook), ResultStep(workbook)
        self.inputs_step, self._steps = InputsStep(), QStackedWidget()
        targets = [
            ("new", tr("Make a new tree")),
            ("open", tr("Link it to “{name}”", name=shortened(document.name, 40))),
        ]
        self.target = Choice(lambda _: self._refresh(), targets)
        self.target.show_key("open" if into_open_tree and len(document.model) else "new")
        self._steps.addWidget(framed(column(self.result_step, self.target)))
        self._steps.addWidget(self.inputs_step)
        self.target.setVisible(position is None and len(document.model) > 0)
        self.checked, self._checker = label(role="hint"), LatestJob(self)
        self._as_table = button(tr("Import as a table instead"), self._import_table)
        self._back, self._next = button(tr("Back"), self._go_back), button("", self._go_on)
        self._next.setText(tr("&Next"))
        self._finishing = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._finishing.setText(tr("&Finish"))
        self._offers_table = not into_open_tree
        self._lay_out()
        self._connect()
        if position is not None:
            self._take_up(document.model.header.workbooks[position])
        self._show_step(0)

    def _lay_out(self) -> None:
        self._halves = QSplitter(childrenCollapsible=False, handleWidth=12)
        self._halves.setStyleSheet("QSplitter::handle { background: none; }")
        self._halves.addWidget(self.sheets)
        self._halves.addWidget(self._steps)
        actions = row(self._as_table, None, self._back, self._next, self.buttons)
        layout = column(self._halves, self.checked, self.message, actions, margin=14)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        room = self.screen().availableSize()
        self.resize(min(1280, max(1100, room.width() - 60)), min(800, max(600, room.height() - 90)))

    def _connect(self) -> None:
        self.sheets.picked.connect(self._pick)
        self.result_step.changed.connect(self._refresh)
        self.inputs_step.changed.connect(self._check)
        self.inputs_step.pointed.connect(lambda mark: self.sheets.point_at(mark.cell.area))
        self._checker.finished.connect(self._show_check)
        self.finished.connect(self._checker.cancel)

    def _take_up(self, link: WorkbookLink) -> None:
        """Start from a link that exists, less the cells that can no longer be found."""
        book = self._workbook.file.book
        found, self._lost = relocated(link, self._workbook.file, self._workbook.labels)
        outputs = {}
        for name, address in (found.inputs | found.outputs).items():
            try:
                area = book.find(address)
            except WorkbookError:
                self._lost[name] = address
                continue
            if name in found.outputs:
                outputs[name] = address
            else:
                mark = self._mark_at(area.first)
                mark.role, mark.name = "named", name
        self._link = replace(self._link, outputs=outputs)
        if outputs and self._lost.keys().isdisjoint(link.outputs):
            self.sheets.point_at(area := book.find(next(iter(outputs.values()))))
            self._pick(area)

    @property
    def _is_new_tree(self) -> bool:
        return self.target.key == "new" and self._position is None

    @property
    def _base(self) -> Model:
        return Model() if self._is_new_tree else self._document.model

    @property
    def busy(self) -> bool:
        return self.result_step.busy or self._checker.busy

    def _refresh(self) -> None:
        is_first = self._steps.currentIndex() == 0
        self.result_step.set_new_tree(self._is_new_tree)
        self._next.setEnabled(self.result_step.ranked is not None)
        self._as_table.setVisible(is_first and self._offers_table)
        for widget in (self._back, self._finishing, self.checked):
            widget.setVisible(not is_first)
        self._next.setVisible(is_first)
        for each in self.buttons.findChildren(QPushButton):  # Enter must not end the dialog
            each.setAutoDefault(False)
        self._next.setDefault(True)
        self.message.setText("")

    def _show_step(self, number: int) -> None:
        self._steps.setCurrentIndex(number)
        width = 680 if number else 360
        self._steps.setMinimumWidth(width - 60)
        self._halves.setSizes([self.width() - 40 - width, width])
        self._refresh()

    def _import_table(self) -> None:
        self.wants_table = True
        self.accept()

    def _pick(self, area: Area) -> None:
        if self._steps.currentIndex() == 0:
            header, book = self._base.header, self._workbook.file.book
            same = (
                name for name, address in self._link.outputs.items() if book.find(address) == area
            )
            lost = (name for name in self._lost if is_output(header, name))
            self.result_step.pick(area, header.called(next(same, next(lost, ""))))
        elif area.size == 1 and isinstance(self._workbook.shown.get(area.first), float):
            self.inputs_step.go_to(self._mark_at(area.first))

    def _mark_at(self, cell: CellAddress) -> InputMark:
        if cell not in self._marks:
            workbook, value = self._workbook, self._workbook.shown.get(cell)
            title = shortened(workbook.labels.title(cell.area), 60)
            is_taken = any(mark.label == title for mark in self._marks.values())
            self._marks[cell] = InputMark(
                cell,
                f"{title} {cell.local}" if is_taken else title,
                value if isinstance(value, float) else math.nan,
                None,
                is_percent(workbook.look(cell).number_format),
                workbook.text(cell).text.strip(),
            )
        return self._marks[cell]

    def _go_back(self) -> None:
        self._checker.cancel()
        self._show_step(0)

    def _go_on(self) -> None:
        try:
            self.result_step.discount_rate()
        except DecisionTreeError as error:
            self.message.setText(str(error))
            return
        assert self.result_step.ranked
        model, listed_marks = self._base, []
        for driver in self.result_step.ranked.drivers[:_MOST_LISTED]:
            listed_marks.append(mark := self._mark_at(driver.cell))
            mark.swing = driver.swing
        usable = (name for name in variables.all_names(model) if not is_output(model.header, name))
        names = None if self._is_new_tree else {name: model.header.called(name) for name in usable}
        for mark in self._marks.values():  # the user may have gone back, and chosen another tree
            if mark.role == ("named" if self._is_new_tree else "decision"):
                mark.role, mark.decision = "fixed", None
        others = [m for m in self._marks.values() if m.role != "fixed" and m not in listed_marks]
        ends = [node for node in model.nodes() if node.kind == "end"]
        is_unpaid = not any(node.payoff or node.is_timed for node in ends)
        self.inputs_step.pays.setChecked(is_unpaid and self._position is None)
        self.inputs_step.may_decline.setChecked(self.result_step.objective.key == "maximize")
        self._show_step(1)
        self.inputs_step.start(others + listed_marks, names)
        self.inputs_step.grid.setFocus()

    def _outputs(self) -> tuple[dict[str, str], dict[str, str], list[str]]:
        """The link's outputs, their labels, and the names to pay at once and yearly."""
        model, words = self._base, self.result_step.name.text().strip() or tr("Result")
        outputs, labels, paid = dict(self._link.outputs), {}, []
        once, yearly = self.result_step.parts()
        first = tr("{name} in year 0", name=words) if yearly else words
        known = {model.header.called(name): name for name in (*outputs, *self._lost)}
        for area, title in ((once, first), (yearly, words)):
            taken = {*variables.all_names(model), *outputs}
            paid.append(name := (known.get(title) or free_name(title, taken)) if area else "")
            if area:
                outputs[name], labels[name] = self._workbook.labels.address(area), title
        return outputs, labels, paid

    def _planned(self) -> tuple[WorkbookLink, dict[str, InputMark]]:
        outputs = self._outputs()[0]
        named = names_of(self.inputs_step.marks, {*variables.all_names(self._base), *outputs})
        inputs = {name: self._workbook.labels.address(m.cell.area) for name, m in named.items()}
        return replace(self._link, inputs=inputs, outputs=outputs), named

    def _linking(self) -> partial[WorkbookLink]:
        """The work of checking the link as it is marked now."""
        (link, named), usual = self._planned(), workbooks.usual_values(self._base)
        for name, mark in named.items():
            with suppress(DecisionTreeError):  # it is still being typed
                usual[name] = usual.get(name) or list(map(Scope({}).number, mark.entries()))
        return partial(linked, link, self._workbook.file, self._workbook.modified, usual)

    def _check(self) -> None:
        marks = (mark for mark in self.inputs_step.marks if mark.role != "fixed")
        self.sheets.mark({mark.cell: _COLOURS.get(mark.role, LIGHT.best) for mark in marks})
        self.message.setText("")
        self.checked.setText(tr("Checking…"))
        try:
            work = self._linking()
        except DecisionTreeError as error:
            self._checker.cancel()
            self.checked.setText(str(error))
        else:
            self._checker.start(lambda _: work())

    def _show_check(self, future: Future[WorkbookLink]) -> None:
        try:
            link = future.result()
        except DecisionTreeError as error:
            self.checked.setText("")
            self.message.setText(str(error))
            return
        assert link.saved
        lines = [*agreement_in_words(link.saved.agreement), *cautions(link)]
        if lost := self._lost.keys() - {*link.inputs, *link.outputs}:
            self.message.setText(
                tr("These no longer have a cell: {names}.", names=listed(sorted(lost)))
            )
        self.checked.setText(" ".join(lines))

    def _finish(self) -> None:
        step, (_, labels, paid), (_, named) = self.inputs_step, self._outputs(), self._planned()
        marked = MarkedInputs(
            labels | {name: mark.label for name, mark in named.items() if mark.role != "named"},
            {name: mark.entries() for name, mark in named.items() if mark.role == "uncertain"},
            marked_decisions(named),
            paid[0] * (pays := self._is_new_tree or step.pays.isChecked()),
            paid[1] * pays,
            self._is_new_tree and step.may_decline.isChecked(),
        )
        work = self._linking()
        try:
            link = with_progress(self, tr("Checking…"), lambda _: work())
        except CancelledError:
            raise DecisionTreeError(tr("Cancelled.")) from None
        build = partial(from_workbook.apply, link=link, marked=marked, position=self._position)
        if not self._is_new_tree:
            self._document.require(tr("Link a workbook"), build)
            return
        header = Header(
            title=self._workbook.path.stem,
            unit=currency_in(self.result_step.name.text()),
            objective="minimize" if self.result_step.objective.key == "minimize" else "maximize",
            display=Display(view="stages" if len(marked.estimates) > 1 else None),
            discount_rate=self.result_step.discount_rate(),
        )
        build(model := Model(header=header))
        self.model = model
