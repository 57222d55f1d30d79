"""The nodes that differ from an earlier version of the model, kept up to date for the canvas."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from decisiontree.analysis.differences import Differences
from decisiontree.model.tree import Tree

from ..common.background import LatestJob


class ChangeMarks(QObject):
    updated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.nodes: set[str] = set()
        self.earlier: Tree | None = None
        self._worker = LatestJob(self)
        self._worker.finished.connect(self._receive)

    def compare(self, earlier: Tree | None, tree: Tree) -> None:
        """With None, nothing is marked."""
        self.earlier = earlier
        if earlier is not None:
            self._worker.start(lambda _: Differences(earlier.model(), tree.model()).nodes())
        else:
            self._worker.cancel()
            self._show(set())

    def _receive(self, future: Future[set[str]]) -> None:
        self._show(future.result())

    def _show(self, nodes: set[str]) -> None:
        if nodes != self.nodes:
            self.nodes = nodes
            self.updated.emit()

    @property
    def busy(self) -> bool:
        return self._worker.busy
