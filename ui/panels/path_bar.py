"""Under the stages: the picked path, with its figures and its values of information."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from decisiontree.common.text import tr
from decisiontree.explain.situation import Situation, situation_at

from ..common.overrides import guarded
from ..document.document import Document
from ..document.panel import Panel
from ..drawing.layout import Mark
from ..drawing.painter import paint_marks, pen
from ..drawing.typeset import BODY, STRONG, Face, Text, pill, typeset
from ..widgets.controls import tip
from ..widgets.style import theme

_MARGIN, _LINE, _GAP = 12, 21, 14


def _words(text: str, face: Face = BODY, ink: str = "ink") -> Text:
    return typeset(text, face, ink, 1e5)


@guarded
class PathBar(Panel):
    """Its height is fixed, so that the drawing stays still when a path is picked."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, follows_selection=True)
        self._lines: list[list[Text]] = []
        self.setFixedHeight(3 * _LINE + 10)
        self.setAccessibleName(tr("The picked path"))

    def refresh(self) -> None:
        self._lines = [[text for text in line if text.lines] for line in self._texts()]
        words = "\n".join("   ".join(t.lines[0] for t in line) for line in self._lines).strip()
        self.setAccessibleDescription(words)
        self.setToolTip(tip(words))
        self.update()

    def _texts(self) -> list[list[Text]]:
        found, document = self._situation(), self.document
        if len(document.selection) == 1:
            first = [_words(found.path, STRONG, "accent"), _words(found.reach, BODY, "muted")]
        else:
            hint = tr("Click branches, from left to right, to see the figures of one path.")
            first = [_words(found.path, STRONG, "muted"), _words(hint, BODY, "muted")]
        branches = (
            _words(text, STRONG, "best") if best else _words(text) for text, best in found.branches
        )
        return [first, [_words(found.value, STRONG), *branches], [*map(pill, found.information)]]

    def _situation(self) -> Situation:
        document, scene = self.document, self.document.solved.scene
        place = (document.place or 0) if len(document.selection) == 1 else 0
        if not len(document.tree):
            return Situation("")
        if document.solution is None or document.is_picking or document.tree.is_stub(place):
            return Situation(tr("Solving…") if document.solving else "")
        # Unless the drawing has worked them out, they would hold up the window.
        worths = scene.has_worths and scene.display.information
        return situation_at(scene.annotations, place, worths=worths)

    def paintEvent(self, event: QPaintEvent) -> None:
        marks, more = [], _words("…", BODY, "muted")
        for number, line in enumerate(self._lines):
            left, middle = float(_MARGIN), 5 + (number + 0.5) * _LINE
            for text in line:
                fits = left == _MARGIN or left + text.width < self.width() - 2 * _MARGIN
                shown = text if fits else more
                rect = QRectF(left, middle - shown.height / 2, shown.width, shown.height)
                marks.append(Mark("path", rect, shown))
                left += shown.width + (_GAP / 2 if shown.pill else _GAP)
                if not fits:
                    break
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().panel))
            painter.setPen(pen(theme().rule, 0))
            painter.drawLine(0, 0, self.width(), 0)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_marks(painter, theme(), marks, QRectF(self.rect()))
