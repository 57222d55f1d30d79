"""The scenarios side by side, and what has changed since the last save or another file."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox

from decisiontree import DecisionTreeError, import_file
from decisiontree.analysis.bridge import bridge
from decisiontree.analysis.scenarios import side_by_side
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr
from decisiontree.explain.bridge import bridge_findings
from decisiontree.explain.findings import Block
from decisiontree.explain.scenarios import scenario_findings
from decisiontree.files.dtree import SUFFIX
from decisiontree.model.tree import Tree

from ..dialogs.saving import attempt, sources
from ..dialogs.scenario_name import new_scenario
from ..document.document import Document
from ..widgets.controls import Choice, button, label
from .analysis import Analysis, Job
from .choices import titled


class ScenariosPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        hint = tr("A scenario is a named set of figures. Add one, and type its figures anywhere.")
        self.arrange(
            button(tr("New scenario…"), lambda: new_scenario(self, document)), label(hint, "hint")
        )

    def prepare(self) -> Job:
        if not self.document.model.header.scenarios:
            raise DecisionTreeError(tr("The model has no scenario yet."))
        solution = self.sound_solution()
        return lambda progress: scenario_findings(side_by_side(solution, progress))


class ChangesPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._other: tuple[str, Tree] | None = None  # a file's name, and its model
        self.earlier = Choice(lambda _: self.refresh())
        self.marking = QCheckBox(tr("Mark the differences on the tree"))
        self.marking.setChecked(True)
        self.marking.clicked.connect(self.refresh)
        document.saved.connect(self._follow)
        document.marks.updated.connect(self._show_marking)
        choose = button(tr("Another file…"), self._choose)
        self.arrange(titled((tr("Compare with"), self.earlier)), choose, self.marking)

    def _choose(self) -> None:
        filters = [f"{tr('Decision trees')} (*{SUFFIX})", f"{tr('All files')} (*)"]
        chosen = sources(self, tr("Compare with"), filters, self.document)
        if chosen and (imported := attempt(self, tr("Opening…"), lambda _: import_file(chosen[0]))):
            self._other = chosen[0].name, Tree(imported.model)
            self._offer()
            self.earlier.show_key("other")
            self.refresh()

    def _show_marking(self) -> None:
        """The marks can be cleared from their own strip too."""
        self.marking.setChecked(self.document.marks.earlier is not None)

    def _offer(self) -> None:
        saved = tr("The last save") if self.document.path else tr("The model as it was opened")
        other = [("other", shortened(self._other[0], 30))] if self._other else []
        self.earlier.offer([("saved", saved), *other])

    def prepare(self) -> Job:
        self._offer()
        document = self.document
        old = self._other[1] if self._other and self.earlier.key == "other" else document.saved_tree
        document.marks.compare(old if self.marking.isChecked() else None, document.tree)
        solution = self.sound_solution()

        def job(progress: Progress) -> Sequence[Block]:
            return bridge_findings(bridge(old.model(), solution.tree.model(), progress))

        return job
