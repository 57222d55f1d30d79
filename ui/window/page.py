"""One open model in a window: its canvas, and the panels beside it."""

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
from ..panels import questions
from ..panels.advice import AdvicePanel
from ..panels.asker import Asker, pop_up
from ..panels.banner import Banner
from ..panels.events import EventsPanel
from ..panels.find import FindBar, go_to
from ..panels.inspector import Inspector
from ..panels.settings import SettingsPanel
from ..panels.variables import VariablesPanel
from ..widgets.plain import column, framed, scrolling


class Page(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.canvas = Canvas(document)
        self.find_bar = FindBar(self.canvas)
        self.advice, self.inspector = AdvicePanel(document), Inspector(document)
        self.events, self.variables = EventsPanel(document), VariablesPanel(document)
        self.settings = SettingsPanel(document)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Inspector"))
        self._panels = {
            self.inspector: tr("Node"),
            self.events: tr("Uncertainties"),
            self.variables: tr("Variables"),
            self.settings: tr("Model"),
        }
        for panel, title in self._panels.items():
            self.tabs.addTab(scrolling(panel), title)
        if document.model.header.description:
            self.show_panel(self.settings)
        side = remembered_splitter(
            "side", Qt.Orientation.Vertical, {scrolling(self.advice): 312, self.tabs: 380}, 1
        )
        side.setMinimumWidth(300)
        drawing = framed(column(Banner(document), self.find_bar, self.canvas, spacing=0))
        self.analyses = AnalysisPane(document)
        self.analyses.enlarged.connect(drawing.setHidden)
        self.analyses.opened.connect(self._make_room)
        self._roomy: list[int] = []  # the split before a low analysis took its turn
        middle = self._middle = remembered_splitter(
            "analyses", Qt.Orientation.Vertical, {drawing: 250, self.analyses: 400}, 0
        )
        self.setLayout(
            column(
                remembered_splitter("page", Qt.Orientation.Horizontal, {middle: 800, side: 350}, 0)
            )
        )
        self.setFocusProxy(self.canvas)
        Asker(self.canvas)
        self.advice.problem_chosen.connect(self._show_problem)
        self.canvas.question_clicked.connect(self._ask)
        self.canvas.event_wanted.connect(self.show_event)
        self.inspector.event_wanted.connect(self.show_event)
        document.selected.connect(self._leave_story)
        if studies := document.model.header.studies:
            self.analyse(panel_name(studies[0]))

    def analyse(self, name: str) -> Analysis:
        return self.analyses.open(name)

    def _make_room(self, most: int) -> None:
        middle = self._middle
        if most:
            self._roomy = self._roomy or middle.sizes()
            middle.setSizes([middle.height() - most, most])
        elif self._roomy:
            middle.setSizes(self._roomy if all(self._roomy) else [250, 400])
            self._roomy = []

    def show_panel(self, panel: QWidget) -> None:
        self.tabs.setCurrentIndex([each is panel for each in self._panels].index(True))

    def show_event(self, name: str) -> None:
        self.show_panel(self.events)
        self.events.show_event(name)

    def _leave_story(self) -> None:
        if self.document.selection and self.settings.isVisible():
            self.show_panel(self.inspector)

    def _show_problem(self, problem: Problem) -> None:
        if problem.node and problem.node in self.document.tree:
            go_to(self.canvas, self.document.tree.place_of(problem.node))
            self.show_panel(self.inspector)
        elif problem.event is not None:
            self.show_event(problem.event)
        elif problem.variable is not None:
            self.show_panel(self.variables)
            self.variables.show_variable(problem.variable)

    def _ask(self, at: QPoint) -> None:
        answers = {
            title: partial(questions.answer, self.document, same=same)
            for title, same in ((tr("One uncertainty"), True), (tr("Separate ones"), False))
        }
        pop_up(self, at, questions.wording(self.document), answers)
