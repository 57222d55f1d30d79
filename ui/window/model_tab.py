"""The tab of one open model, with its three places: Tree, Inputs and Results."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from decisiontree import Problem
from decisiontree.common.text import tr

from ..analyses.analysis import Analysis
from ..analyses.pane import AnalysisPane
from ..analyses.studies.catalogue import panel_name
from ..canvas.view import Canvas
from ..canvas.viewport import Viewport
from ..commands.interfaces import Place
from ..common.preferences import recalled_text, remember, remembered_splitter
from ..document.document import Document
from ..panels import lookalikes
from ..panels.advice import AdvicePanel
from ..panels.banner import Banner
from ..panels.edit_prompt import EditPrompt
from ..panels.find import FindBar, go_to
from ..panels.inputs.place import InputsPlace
from ..panels.inspector import Inspector
from ..panels.library import Library
from ..panels.workbook_watch import WorkbookWatch
from ..widgets.controls import Notice, column, framed, row, scrolling
from ..widgets.pop_up import pop_up
from .tree_views import TreeViews

_ROOM_FOR_ALL = 1800  # pixels of width for the tree, a result and the side panel


class ModelTab(QWidget):
    rearranged = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.place: Place = "tree"
        self.docked = False  # a result stands beside the tree
        self._side_open = not recalled_text("collapsed/side")
        self._palette_open = not recalled_text("collapsed/palette")
        self.canvas = Canvas(document)
        self.views, self.find_bar = TreeViews(self.canvas), FindBar(self.canvas)
        self.library = Library(self.canvas)
        self.advice, self.inspector = AdvicePanel(document), Inspector(document)
        self.inputs, self.analyses = InputsPlace(document), AnalysisPane(document)
        self.side = remembered_splitter(
            "side",
            Qt.Orientation.Vertical,
            {scrolling(self.advice): 220, scrolling(self.inspector): 430},
            1,
        )
        self.side.setMinimumWidth(336)
        self._drawing = framed(column(self.find_bar, self.views, spacing=0))
        self._middle = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._middle.addWidget(self._drawing)
        self._middle.addWidget(self.analyses)
        self._middle.setStretchFactor(0, 1)
        self._split = remembered_splitter(
            "tab", Qt.Orientation.Horizontal, {self._middle: 950, self.side: 340}, 0
        )
        places = row(self.library, self._split, self.inputs, spacing=0)
        self.banner, self.workbook_watch = Banner(document), WorkbookWatch(document)
        layout = column(self.banner, self.workbook_watch, places, spacing=0)
        layout.setStretchFactor(places, 1)
        self.setLayout(layout)
        self.notice = Notice(self)
        self._connect()
        self._arrange()
        if studies := document.model.header.studies:
            self.analyse(panel_name(studies[0]))

    def _connect(self) -> None:
        EditPrompt(self.canvas)
        self.document.said.connect(self._say)
        self.advice.problem_chosen.connect(self._show_problem)
        self.advice.node_wanted.connect(self.show_node)
        self.advice.results_wanted.connect(self.analyses.show_overview)
        self.canvas.question_clicked.connect(self._ask_about_lookalikes)
        self.canvas.event_wanted.connect(self.show_event)
        self.canvas.inspector_wanted.connect(self.show_inspector)
        self.inspector.event_wanted.connect(self.show_event)
        self.views.switched.connect(self._arrange_banner)
        self.views.diagram.node_wanted.connect(self.show_node)
        self.views.diagram.event_wanted.connect(self.show_event)
        self.views.diagram.variable_wanted.connect(self.show_variable)
        self.workbook_watch.details_wanted.connect(self.show_workbooks)
        self.inputs.node_wanted.connect(self.show_node)
        self.banner.analysis_wanted.connect(self.analyse)
        self.analyses.node_wanted.connect(self.show_node)
        self.analyses.opened.connect(self._show_result)
        self.analyses.docking_wanted.connect(self.dock_results)
        self.analyses.closed.connect(self.close_results)

    def show_place(self, place: Place) -> None:
        self.place = place
        if place == "results" and self.analyses.most_height:
            self.analyses.show_overview()
        self._arrange()
        self.setFocus()

    @property
    def viewport(self) -> Viewport:
        return self.views.in_sight

    def show_canvas(self) -> None:
        self.views.show_canvas()
        if self.place != "tree":
            self.show_place("tree")

    def show_diagram(self) -> None:
        self.show_place("tree")
        self.views.show_view("diagram")

    def _arrange(self) -> None:
        place, under = self.place, bool(self.analyses.most_height)
        in_tree = place == "tree"
        shown = {
            self.library: in_tree and self._palette_open,
            self._drawing: in_tree,
            self.side: in_tree and self._side_open,
            self.analyses: place == "results" or (in_tree and (self.docked or under)),
            self.inputs: place == "inputs",
            self._split: place != "inputs",
        }
        for widget in sorted(shown, key=shown.__getitem__):  # hide first, to keep the window's size
            widget.setVisible(shown[widget])
        self._drawing.setEnabled(in_tree)  # or it could take the keyboard while out of sight
        self.analyses.set_docked(in_tree)
        self.setFocusProxy(
            {"tree": self.views, "inputs": self.inputs, "results": self.analyses}[place]
        )
        self._arrange_banner()
        self.rearranged.emit()

    def _arrange_banner(self) -> None:
        on_canvas = self.place == "tree" and self.viewport is self.canvas
        self.banner.stand_over(canvas=on_canvas, inputs=self.place == "inputs")

    def analyse(self, name: str) -> Analysis:
        return self.analyses.open(name)

    def _show_result(self) -> None:
        most, middle = self.analyses.most_height, self._middle
        by_the_tree = most or (self.docked and self.place == "tree")
        orientation = Qt.Orientation.Vertical if most else Qt.Orientation.Horizontal
        turned = middle.orientation() != orientation
        middle.setOrientation(orientation)
        self.show_place("tree" if by_the_tree else "results")
        if most:
            middle.setSizes([self.height() - most, most])
        elif turned:
            self._share_width()

    def _share_width(self) -> None:
        room = self.width() - self.library.width() - self.side.width() * self._side_open
        self._middle.setSizes([room - (share := min(room * 45 // 100, 760)), share])

    def dock_results(self, docked: bool) -> None:
        """Stand the open result beside the tree, or give it the whole window."""
        self._set_docked(docked)
        self.show_place("tree" if docked else "results")
        self._share_width()

    def close_results(self) -> None:
        """Give the Tree place back to the tree."""
        self._set_docked(False)
        if self.analyses.most_height:
            self.analyses.show_overview()
        self.show_place("tree")

    def _set_docked(self, docked: bool) -> None:
        self.docked = docked
        crowded = docked and self.width() < _ROOM_FOR_ALL
        self._side_open = not (crowded or recalled_text("collapsed/side"))

    def arrange_like(self, other: "ModelTab") -> None:
        """Show what another tab of the same document shows."""
        self.canvas.look(other.canvas.origin, other.canvas.zoom)
        self.views.show_view(other.views.view)
        self.inputs.tabs.setCurrentIndex(other.inputs.tabs.currentIndex())
        if name := other.analyses.name:
            self.analyse(name)
        else:
            self.analyses.show_overview()
        if other.docked:
            self.dock_results(True)
        self.show_place(other.place)

    def toggle_side(self) -> None:
        self._side_open = not self.side.isVisible()
        remember("collapsed/side", "" if self._side_open else "yes")
        self.show_place("tree")

    def toggle_palette(self) -> None:
        self._palette_open = not self.library.isVisible()
        remember("collapsed/palette", "" if self._palette_open else "yes")
        self.show_place("tree")

    def show_inspector(self) -> None:
        self._side_open = True
        self.show_place("tree")

    def show_node(self, node_id: str) -> None:
        """Select a node in the tree. If it is in a copy that is closed, select its original."""
        tree = self.document.tree
        if found := [each for each in (node_id, node_id.rpartition("/")[2]) if each in tree]:
            self.show_canvas()
            go_to(self.canvas, tree.place_of(found[0]))

    def show_events(self) -> None:
        self.show_place("inputs")
        self.inputs.show_events()

    def show_variables(self) -> None:
        self.show_place("inputs")
        self.inputs.show_figures()

    def show_workbooks(self) -> None:
        self.show_place("inputs")
        self.inputs.show_workbooks()

    def show_event(self, name: str) -> None:
        self.show_place("inputs")
        self.inputs.show_event(name)

    def show_variable(self, name: str) -> None:
        self.show_place("inputs")
        self.inputs.show_variable(name)

    def open_find_bar(self) -> None:
        self.find_bar.open()

    def switch_focus(self) -> None:
        if self.canvas.hasFocus():
            self.show_inspector()
            self.inspector.setFocus()
            self.focusNextChild()
        else:
            self.show_place("tree")

    def _say(self, text: str) -> None:
        """The canvas shows messages itself while it is in sight."""
        self.notice.say("" if self.canvas.isVisible() else text)

    def _show_problem(self, problem: Problem) -> None:
        if problem.node and problem.node.rpartition("/")[2] in self.document.model:
            self.show_node(problem.node)
            self.show_inspector()
        elif problem.event is not None:
            self.show_event(problem.event)
        elif problem.variable is not None:
            self.show_variable(problem.variable)

    def _ask_about_lookalikes(self, at: QPoint) -> None:
        answers = {
            title: partial(lookalikes.answer, self.document, same=same)
            for title, same in ((tr("One uncertainty"), True), (tr("Separate ones"), False))
        }
        pop_up(self, at, answers, lookalikes.wording(self.document))
