"""The pages of the Inputs place."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from decisiontree.common.text import tr
from decisiontree.model.addresses import Address

from ...document.document import Document
from ...widgets.controls import column, framed, row, scrolling
from ..conversion_offer import ConversionOffer
from ..events import EventsPanel
from ..settings import SettingsPanel
from ..workbooks import WorkbooksPanel
from .quantities import QuantitiesPanel
from .sheet import InputsSheet
from .verdict import Verdict

_FORM_WIDTH = 720


class InputsPlace(QWidget):
    node_wanted = Signal(str)  # the id of a node to show in the tree

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.sheet = InputsSheet(document)
        self.sheet.use_wanted.connect(self._show_use)
        self.events, self.settings = EventsPanel(document), SettingsPanel(document)
        self.quantities, self.verdict = QuantitiesPanel(document), Verdict(document)
        self.settings.setMaximumWidth(_FORM_WIDTH)
        uncertainties = row(self.quantities, self.events, spacing=12)
        for each in (self.quantities, self.events):
            uncertainties.setStretchFactor(each, 1)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Inputs"))
        self.tabs.addTab(self.sheet, tr("Figures"))
        self.tabs.addTab(scrolling(framed(uncertainties)), tr("Uncertainties"))
        self.tabs.addTab(scrolling(self.settings), tr("Model"))
        self._document, self.workbooks = document, WorkbooksPanel(document)
        self.tabs.addTab(self.workbooks, tr("Workbook"))
        document.changed.connect(self._offer_workbooks)
        self._offer_workbooks()
        self.tabs.setCornerWidget(self.verdict)
        self.setLayout(column(ConversionOffer(document), self.tabs, spacing=0))
        self.setFocusProxy(self.tabs)

    def show_figures(self) -> None:
        self.tabs.setCurrentIndex(0)

    def show_events(self) -> None:
        self.tabs.setCurrentIndex(1)

    def show_settings(self) -> None:
        self.tabs.setCurrentIndex(2)

    def show_workbooks(self) -> None:
        self.tabs.setCurrentWidget(self.workbooks)

    def _offer_workbooks(self) -> None:
        is_linked = bool(self._document.model.header.workbooks)
        self.tabs.setTabVisible(self.tabs.indexOf(self.workbooks), is_linked)

    def show_variable(self, name: str) -> None:
        self.show_figures()
        self.sheet.show_variable(name)

    def show_event(self, name: str) -> None:
        self.show_events()
        self.events.show_event(name)

    def _show_use(self, use: Address) -> None:
        if use.holder == "node":
            self.node_wanted.emit(use.key)
        elif use.holder == "event":
            self.show_event(use.key)
        else:
            self.show_settings()
