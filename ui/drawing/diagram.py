"""The influence diagram, laid out and painted."""

from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from decisiontree.analysis.influence import Arrow, Influence, Role
from decisiontree.common.text import tr

from .layering import layered
from .layout import Mark
from .painter import NODE_PEN, THIN, Lettering, paint_marks, pen
from .theme import Theme
from .typeset import BODY, SMALL, STRONG, TITLE, Text, typeset

_PADDING = {"decision": (14, 11), "chance": (20, 13), "variable": (10, 6), "measure": (26, 14)}
_COLOURS = {"decision": "decision", "chance": "chance", "variable": "end", "measure": "best"}
_HEAD, _PORT_GAP, _MARGIN, _SAMPLE = 8, 8, 28, 26


class Diagram:
    """`rects` and `paths` are in the order of the influence's boxes and arrows."""

    def __init__(self, influence: Influence) -> None:
        self.influence, self.boxes = influence, influence.boxes
        texts = [
            typeset(box.title, BODY if box.role == "variable" else STRONG, limit=130)
            for box in self.boxes
        ]
        sizes = [
            (max(text.width, 30) + 2 * across, text.height + 2 * down)
            for box, text in zip(self.boxes, texts, strict=True)
            for across, down in [_PADDING[box.role]]
        ]
        layering = layered(sizes, influence.arrows)
        self.rects = [
            QRectF(x - width / 2, y - height / 2, width, height)
            for (x, y), (width, height) in zip(layering.centres, sizes, strict=True)
        ]
        self.paths = self._paths([[QPointF(*at) for at in route] for route in layering.routes])
        self._marks = [mark for each in map(_centred, texts, self.rects) for mark in each]
        drawn = QRectF()
        for rect in (*self.rects, *(path.boundingRect() for path in self.paths)):
            drawn |= rect
        title = typeset(influence.title, TITLE, limit=max(500, drawn.width()))
        self._marks.append(_mark(title, drawn.left(), drawn.top() - title.height - 24))
        self._key = self._legend(drawn.left(), drawn.bottom() + 34)
        for mark in self._marks:
            drawn |= mark.rect
        self.bounds = drawn.marginsAdded(QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN))

    def _paths(self, routes: list[list[QPointF]]) -> list[QPainterPath]:
        """Arrows into one side of a box are spread over it, in the order that they arrive."""
        arrows = self.influence.arrows
        arriving: dict[tuple[int, bool], set[tuple[float, bool]]] = defaultdict(set)
        forwards = [route[-1].x() > route[0].x() for route in routes]
        for arrow, route, forward in zip(arrows, routes, forwards, strict=True):
            arriving[arrow.target, forward].add((route[-2].y(), arrow.informs))
        paths = []
        for arrow, route, forward in zip(arrows, routes, forwards, strict=True):
            source, target = self.rects[arrow.source], self.rects[arrow.target]
            ports = sorted(arriving[arrow.target, forward])
            gap = min(_PORT_GAP, 0.6 * target.height() / len(ports))
            y = gap * (ports.index((route[-2].y(), arrow.informs)) - (len(ports) - 1) / 2)
            start = QPointF(source.right() if forward else source.left(), route[0].y())
            end = QPointF(target.left() if forward else target.right(), route[-1].y() + y)
            if not forward:  # clear of an arrow that runs the other way
                start, end = (at + QPointF(0, _PORT_GAP + 2) for at in (start, end))
            neck = end.x() + _HEAD * (-1 if forward else 1)
            turn = (min if forward else max)(neck, route[-1].x())
            turning = [QPointF(route[0].x(), start.y()), *route[1:-1], QPointF(turn, end.y())]
            paths.append(_curve([start, *turning, end]))
        return paths

    def _legend(self, left: float, top: float) -> list[tuple[Role | bool, QRectF]]:
        """A sample of each kind of box and arrow that the diagram has."""
        titles: dict[Role | bool, str] = {
            "decision": tr("Decision"),
            "chance": tr("Uncertainty"),
            "variable": tr("Variable"),
            False: tr("Bears on"),
            True: tr("Is known before"),
        }
        used = {box.role for box in self.boxes} | {a.informs for a in self.influence.arrows}
        samples = []
        for kind in filter(used.__contains__, titles):
            text = typeset(titles[kind], SMALL, "muted")
            samples.append((kind, QRectF(left, top, _SAMPLE, text.height)))
            self._marks.append(_mark(text, left + _SAMPLE + 6, top))
            left += _SAMPLE + text.width + 24
        return samples

    def box_at(self, point: QPointF) -> int | None:
        return next((n for n, rect in enumerate(self.rects) if rect.contains(point)), None)

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        selected: Collection[int] = (),
        lettering: Lettering = QPainter.drawText,
    ) -> None:
        """The arrows of the `selected` boxes stand out."""

        def is_lit(arrow: Arrow) -> bool:
            return arrow.source in selected or arrow.target in selected

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        arrows = zip(self.influence.arrows, self.paths, strict=True)
        for arrow, path in sorted(arrows, key=lambda each: is_lit(each[0])):
            paint_arrow(painter, theme, path, informs=arrow.informs, lit=is_lit(arrow))
        for n, (box, rect) in enumerate(zip(self.boxes, self.rects, strict=True)):
            _paint_box(painter, theme, box.role, rect, lit=n in selected)
        for kind, rect in self._key:
            if isinstance(kind, bool):
                ends = [QPointF(x, rect.center().y()) for x in (rect.left(), rect.right())]
                paint_arrow(painter, theme, _curve(ends), informs=kind)
            else:
                _paint_box(painter, theme, kind, rect)
        paint_marks(painter, theme, self._marks, self.bounds, lettering)


def _mark(text: Text, left: float, top: float) -> Mark:
    return Mark("name", QRectF(QPointF(left, top), QSizeF(text.width, text.height)), text)


def _centred(text: Text, rect: QRectF) -> list[Mark]:
    top, lines = rect.center().y() - text.height / 2, (typeset(s, text.face) for s in text.lines)
    return [
        _mark(line, rect.center().x() - line.width / 2, top + n * text.face.leading)
        for n, line in enumerate(lines)
    ]


def _curve(points: list[QPointF]) -> QPainterPath:
    """A curve that passes through each point, and is horizontal there."""
    path = QPainterPath(points[0])
    for start, end in pairwise(points):
        middle = (start.x() + end.x()) / 2
        path.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end)
    return path


def paint_arrow(
    painter: QPainter, theme: Theme, path: QPainterPath, *, informs: bool, lit: bool = False
) -> None:
    colour = theme.information if informs else theme.accent if lit else theme.line
    style = Qt.PenStyle.DashLine if informs else Qt.PenStyle.SolidLine
    painter.strokePath(path, pen(colour, 2 if lit else THIN, style))
    painter.save()
    painter.translate(path.currentPosition())
    painter.rotate(-path.angleAtPercent(0.99))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon([QPointF(), QPointF(-_HEAD, -3.5), QPointF(-_HEAD, 3.5)])
    painter.restore()


def _paint_box(
    painter: QPainter, theme: Theme, role: Role, rect: QRectF, *, lit: bool = False
) -> None:
    ink = _COLOURS[role]
    width = THIN if role == "variable" else NODE_PEN
    painter.setPen(pen(theme.accent, 3) if lit else pen(theme.colour(ink), width))
    painter.setBrush(QColor(theme.paper if role == "measure" else theme.colour(f"{ink}_fill")))
    if role == "measure":
        inner = rect.adjusted(12, 0, -12, 0)
        tips = [QPointF(x, rect.center().y()) for x in (rect.left(), rect.right())]
        corners = [inner.topLeft(), inner.topRight(), tips[1], inner.bottomRight()]
        painter.drawPolygon(QPolygonF([*corners, inner.bottomLeft(), tips[0]]))
    else:
        radius = {"decision": 1, "chance": rect.height() / 2, "variable": 5}[role]
        painter.drawRoundedRect(rect, radius, radius)
