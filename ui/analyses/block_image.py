"""Shows a chart or small trees. They are drawn in the background, at the widget's size."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from decisiontree import DecisionTreeError
from decisiontree.explain.findings import Chart, Trees

from ..common.background import LatestJob
from ..common.overrides import guarded
from ..drawing import charts
from ..export.figures import chart_image, figure_image
from ..widgets.controls import column, label
from ..widgets.style import theme

_WIDEST, _NARROWEST = 1000, 200
_SCROLL_BAR = 12  # pixels; a change of width this small is not worth drawing again


@guarded
class BlockImage(QWidget):
    """`room` gives the height that a chart may take without being scrolled.

    A `brief` chart has no title, fills that room, and leaves out the bars that do not fit.
    """

    node_wanted = Signal(str)

    def __init__(
        self, block: Chart | Trees, room: Callable[[QWidget], int], *, brief: bool = False
    ) -> None:
        super().__init__()
        self._block, self._room, self._brief = block, room, brief
        self.image, self._asked = QImage(), (0, 0)
        self.bars: list[QRectF] = []  # where each of a chart's categories is drawn
        self._worker = LatestJob(self)
        self._worker.finished.connect(self._receive)
        self._soon = QTimer(self, singleShot=True, interval=0)  # once the page is laid out
        self._soon.timeout.connect(self._draw)
        self.setAccessibleName(block.title)
        self.setMouseTracking(True)
        natural = charts.height_of(block) if isinstance(block, Chart) else 200
        self.setFixedHeight(1 if brief else natural)

    @property
    def busy(self) -> bool:
        return self._soon.isActive() or self._worker.busy

    def fit(self) -> None:
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def _draw(self) -> None:
        block, width, height = self._block, min(self.width(), _WIDEST), 0
        if width < _NARROWEST:
            return
        if isinstance(block, Chart):
            block, height = self._fitted(block, width)
            self.setFixedHeight(height)
        if abs(width - self._asked[0]) <= _SCROLL_BAR and height == self._asked[1]:
            return
        self._asked, ratio, colours = (width, height), self.devicePixelRatioF(), theme()
        if isinstance(block, Chart):
            self._worker.start(lambda _: chart_image(block, width, height, ratio, colours))
        else:
            self._worker.start(lambda _: (figure_image(block, width, ratio, colours), []))

    def _fitted(self, chart: Chart, width: int) -> tuple[Chart, int]:
        room = self._room(self)
        if self._brief:
            chart = replace(chart, title="")
            while len(chart.categories) > 2 and charts.least_height(chart, width) > room:
                chart = chart.first(len(chart.categories) - 1)
        fills = self._brief and (len(chart.categories) > 2 or not chart.sideways)
        most = room if fills else min(room, charts.height_of(chart, width))
        return chart, max(most, charts.least_height(chart, width))

    def _receive(self, future: Future[tuple[QImage, list[QRectF]]]) -> None:
        try:
            self.image, self.bars = future.result()
        except DecisionTreeError as error:
            if self.layout() is None:
                self.setLayout(column(label(str(error))))
            return
        if isinstance(self._block, Trees):
            self.setFixedHeight(round(self.image.height() / self.devicePixelRatioF()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.image.isNull():
            size = self.image.size().toSizeF() / self.devicePixelRatioF()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(
                    QRectF(0, 0, min(size.width(), self.width()), size.height()), self.image
                )

    def _node_at(self, point: QPointF) -> str | None:
        nodes = self._block.nodes if isinstance(self._block, Chart) else ()
        return next(
            (n for n, bar in zip(nodes, self.bars, strict=False) if bar.contains(point)), None
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        linked = self._node_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if linked else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            node := self._node_at(event.position())
        ):
            self.node_wanted.emit(node)
