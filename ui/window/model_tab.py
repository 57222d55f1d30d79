"""The tab of one open model: its canvas, and the panels beside and under it."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from decisiontree import Problem
from decisiontree.common.text import tr

from ..analyses.analysis import Analysis
from ..analyses.pane import AnalysisPane
from ..analyses.studies.catalogue import panel_name
from ..canvas.view import Canvas
from ..common.preferences import remembered_splitter
from ..document.document import Document
from ..panels import lookalikes
from ..panels.advice import AdvicePanel
from ..panels.banner import Banner
from ..panels.edit_prompt import EditPrompt, pop_up
from ..panels.events import EventsPanel
from ..panels.find import FindBar, go_to
from ..panels.inspector import Inspector
from ..panels.settings import SettingsPanel
from ..panels.variables import VariablesPanel
from ..widgets.controls import column, framed, scrolling


class ModelTab(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.canvas = Canvas(document)
        self.find_bar = FindBar(self.canvas)
        self.advice, self.inspector = AdvicePanel(document), Inspector(document)
        self.events, self.variables = EventsPanel(document), VariablesPanel(document)
        self.settings = SettingsPanel(document)
        self.panel_tabs = QTabWidget()
        self.panel_tabs.setAccessibleName(tr("Inspector"))
        self._panels = {
            self.inspector: tr("Node"),
            self.events: tr("Uncertainties"),
            self.variables: tr("Variables"),
            self.settings: tr("Model"),
        }
        for panel, title in self._panels.items():
            self.panel_tabs.addTab(scrolling(panel), title)
        if document.model.header.description:
            self.show_panel(self.settings)
        side = remembered_splitter(
            "side", Qt.Orientation.Vertical, {scrolling(self.advice): 312, self.panel_tabs: 380}, 1
        )
        side.setMinimumWidth(300)
        drawing = framed(column(Banner(document), self.find_bar, self.canvas, spacing=0))
        self.analyses = AnalysisPane(document)
        self.analyses.enlarged.connect(drawing.setHidden)
        self.analyses.opened.connect(self._make_room)
        self._usual_sizes: list[int] = []  # kept while a short analysis is open
        middle = self._middle = remembered_splitter(
            "analyses", Qt.Orientation.Vertical, {drawing: 250, self.analyses: 400}, 0
        )
        self.setLayout(
            column(
                remembered_splitter("tab", Qt.Orientation.Horizontal, {middle: 800, side: 350}, 0)
            )
        )
        self.setFocusProxy(self.canvas)
        EditPrompt(self.canvas)
        self.advice.problem_chosen.connect(self._show_problem)
        self.canvas.question_clicked.connect(self._ask_about_lookalikes)
        self.canvas.event_wanted.connect(self.show_event)
        self.canvas.inspector_wanted.connect(lambda: self.show_panel(self.inspector))
        self.inspector.event_wanted.connect(self.show_event)
        document.selected.connect(self._show_inspector)
        if studies := document.model.header.studies:
            self.analyse(panel_name(studies[0]))

    def analyse(self, name: str) -> Analysis:
        return self.analyses.open(name)

    def _make_room(self, most: int) -> None:
        """Give the analysis `most` pixels of height or, if that is 0, its usual share."""
        middle = self._middle
        if most:
            self._usual_sizes = self._usual_sizes or middle.sizes()
            middle.setSizes([middle.height() - most, most])
        elif self._usual_sizes:
            middle.setSizes(self._usual_sizes if all(self._usual_sizes) else [250, 400])
            self._usual_sizes = []

    def show_panel(self, panel: QWidget) -> None:
        self.panel_tabs.setCurrentIndex([each is panel for each in self._panels].index(True))

    def show_events(self) -> None:
        self.show_panel(self.events)

    def show_variables(self) -> None:
        self.show_panel(self.variables)

    def open_find_bar(self) -> None:
        self.find_bar.open()

    def switch_focus(self) -> None:
        (self.panel_tabs if self.canvas.hasFocus() else self.canvas).setFocus()

    def show_event(self, name: str) -> None:
        self.show_events()
        self.events.show_event(name)

    def _show_inspector(self) -> None:
        """A case opens on its description, which gives way once a node is selected."""
        if self.document.selection and self.settings.isVisible():
            self.show_panel(self.inspector)

    def _show_problem(self, problem: Problem) -> None:
        tree = self.document.tree
        # A fault deep in a copy is mended at the node that it is a copy of.
        ids = (problem.node, problem.node.rpartition("/")[2]) if problem.node else ()
        if found := [node_id for node_id in ids if node_id in tree]:
            go_to(self.canvas, tree.place_of(found[0]))
            self.show_panel(self.inspector)
        elif problem.event is not None:
            self.show_event(problem.event)
        elif problem.variable is not None:
            self.show_variables()
            self.variables.show_variable(problem.variable)

    def _ask_about_lookalikes(self, at: QPoint) -> None:
        answers = {
            title: partial(lookalikes.answer, self.document, same=same)
            for title, same in ((tr("One uncertainty"), True), (tr("Separate ones"), False))
        }
        pop_up(self, at, lookalikes.wording(self.document), answers)
