"""The influence diagram as a picture, for the writers of PNG, SVG and PDF."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from decisiontree.common.progress import Progress, unwatched

from ..drawing.diagram import Diagram
from ..drawing.painter import Lettering
from ..drawing.theme import Theme
from .picture import Picture


class DiagramPicture(Picture):
    def __init__(self, diagram: Diagram) -> None:
        self.scenes, self.caption, self.title = (), "", diagram.influence.title
        self.bounds, self._diagram = QRectF(QPointF(), diagram.bounds.size()), diagram

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        visible: QRectF,
        progress: Progress = unwatched,
        lettering: Lettering = QPainter.drawText,
    ) -> None:
        painter.translate(-self._diagram.bounds.topLeft())
        self._diagram.paint(painter, theme, lettering=lettering)
        painter.translate(self._diagram.bounds.topLeft())
