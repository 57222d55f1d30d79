"""One slide: the tree, which glides to the part in question, above its words in large type."""

import re

from PySide6.QtCore import QEasingCurve, QMarginsF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from decisiontree.common.text import shortened

from ...common.overrides import guarded
from ...drawing.layout import RADIUS, Mark, mark_at
from ...drawing.painter import paint, paint_marks, pen
from ...drawing.scene import Scene
from ...drawing.typeset import Face, figure, typeset
from ...widgets.style import theme
from .slides import RollbackSlide

_TREE_SHARE = 0.66  # of the height
_CLOSEST = 210  # the least height of the drawing that fills the tree's share
_AROUND = QMarginsF(30, 24, 30, 24)
_GLIDE = 350  # milliseconds
_LONGEST = 700  # characters of one passage


@guarded
class Screen(QWidget):
    def __init__(self, scene: Scene, slide: RollbackSlide) -> None:
        super().__init__()
        self.scene, self.slide, self.footer, self.dark = scene, slide, "", False
        self.glide = QVariantAnimation(self)
        self.glide.setDuration(_GLIDE)
        self.glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.glide.valueChanged.connect(self._look)
        self._view = slide.view

    def show_slide(self, scene: Scene, slide: RollbackSlide, footer: str) -> None:
        if slide.view != self.slide.view:
            self.glide.stop()
            self.glide.setKeyValues([(0.0, self._view), (1.0, slide.view)])
            self.glide.start()
        self.scene, self.slide, self.footer = scene, slide, footer
        self.setAccessibleName("\n".join((slide.heading, slide.body, slide.verdict)))
        self.update()

    def _look(self, view: QRectF) -> None:
        self._view = view
        self.update()

    @property
    def zoom(self) -> float:
        view, height = self._view + _AROUND, self.height() * _TREE_SHARE
        return min(self.width() / view.width(), height / max(view.height(), _CLOSEST))

    def visible(self) -> QRectF:
        """The part of the drawing that is in view."""
        seen = QRectF(0, 0, self.width() / self.zoom, self.height() * _TREE_SHARE / self.zoom)
        seen.moveCenter(self._view.center())
        return seen

    def words(self) -> list[Mark]:
        """The slide's text, in the largest type that fits."""
        slide, side, unit = self.slide, self.width() * 0.04, self.height() / 100
        body = re.sub(" ([−+]) ", " \\1\xa0", slide.body)  # a sign stays on the line of its term
        passages = (
            (slide.heading, 0.72, False, "muted"),
            (body, 1, False, "ink"),
            (slide.verdict, 0.9, True, "best"),
        )
        for size in (5.6, 5, 4.5, 4, 3.5, 3, 2.5, 2):
            marks, top = [], self.height() * _TREE_SHARE + 2 * unit
            for words, share, bold, ink in passages:
                face = Face(max(6, round(size * share * unit)), bold)
                words = words if len(words) <= _LONGEST else shortened(words, _LONGEST)
                text = typeset(words, face, ink, self.width() - 2 * side)
                marks.append(mark_at("words", text, side, top))
                top += text.height + unit * bool(words)
            if top <= 97 * unit:
                break
        footer = figure(self.footer, Face(max(6, round(1.8 * unit))), "muted")
        corner = self.width() - side / 2 - footer.width, 99.4 * unit - footer.height
        return [*marks, mark_at("footer", footer, *corner)]

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, visible = theme(), QRectF(self.rect()), self.visible()
        with QPainter(self) as painter:
            painter.fillRect(whole, "black" if self.dark else colours.paper)
            if self.dark:
                return
            painter.scale(self.zoom, self.zoom)
            painter.translate(-visible.topLeft())
            if (node := self.slide.node) is not None:
                self._paint_halo(painter, node)
            paint(painter, self.scene, colours, visible, zoom=self.zoom)
            painter.resetTransform()
            painter.fillRect(whole.adjusted(0, whole.height() * _TREE_SHARE, 0, 0), colours.panel)
            paint_marks(painter, colours, self.words(), whole)

    def _paint_halo(self, painter: QPainter, centre: QPointF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(theme().chance_fill, RADIUS))
        painter.setBrush(Qt.GlobalColor.transparent)
        painter.drawEllipse(centre, 1.4 * RADIUS, 1.4 * RADIUS)
