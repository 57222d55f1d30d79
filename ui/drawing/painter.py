"""The one painter, for the canvas, thumbnails and every exported picture."""

from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from decisiontree.common.arrays import Ints
from decisiontree.common.progress import Progress, unwatched
from decisiontree.model.shape import KIND_CODES

from .layout import RADIUS, Mark
from .ruler import RULER_HEIGHT
from .scene import SAMPLE, Scene
from .theme import Theme
from .typeset import PILL_PADDING, Face, figure, font

THIN, HEAVY = 1.2, 2.8
TEXT_ZOOM = 0.3  # below this, text could not be read
_SHAPE_ZOOM = 0.08  # below this, only the branches are drawn
_BATCH = 500  # rows between reports of progress
_CROWDED = 100  # with more branches than this in view, those that overlap are left out
END_SHAPE = ((-6, 0), (6, -7), (6, 7))
NODE_PEN, STRIKE_PEN, LEADER_PEN = 1.6, 1.4, 1
# Puts a line of text on its baseline, in the painter's font and pen.
Lettering = Callable[[QPainter, QPointF, str], None]


def pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    visible: QRectF,
    *,
    zoom: float = 1,
    figures: bool = True,
    progress: Progress = unwatched,
    lettering: Lettering = QPainter.drawText,
) -> None:
    """Paint the visible part, with less detail at a small `zoom`.

    Without `figures`, only the shape and the labels show: the rest is out of date.
    """
    theme, layout = scene.styled(theme), scene.layout
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_branches(painter, scene, theme, visible, zoom, figures)
    if zoom < _SHAPE_ZOOM:
        return
    rows, taken, faded = layout.rows_within(visible), scene.visible.taken, theme.faded()
    _paint_lines(painter, pen(theme.rule, LEADER_PEN), layout.leaders_of_rows(rows))
    for start in range(0, len(rows), _BATCH):
        progress(start / len(rows))
        batch = rows[start : start + _BATCH]
        near = layout.node_rows(batch[layout.centres[batch, 0] + RADIUS >= visible.left()])
        for kind in ("decision", "chance", "end"):
            paint_nodes(painter, theme, kind, _centres(scene, near[taken[near]], kind))
            paint_nodes(painter, faded, kind, _centres(scene, near[~taken[near]], kind))
        if zoom >= TEXT_ZOOM:
            marks = [mark for row in batch.tolist() for mark in layout.marks_of_row(row)]
            marks = [m for m in marks if figures or m.part in ("label", "name")]
            marks += numerals(scene, scene.visible.places_at(near))
            paint_marks(painter, theme, marks, visible, lettering)
            _paint_strikes(painter, theme, layout.strikes_of_rows(near) if figures else [])
    if zoom >= TEXT_ZOOM:
        paint_marks(painter, theme, scene.marks, visible, lettering)
        for kind, x, y in scene.samples:
            painter.setPen(pen(theme.best, HEAVY) if kind == "heavy" else pen(theme.line, THIN))
            painter.drawLine(QLineF(x, y, x + SAMPLE, y))
            _paint_strikes(painter, theme, [(x + SAMPLE / 2, y)] if kind == "struck" else [])
        _paint_ruler(painter, scene, theme, visible)


def _paint_ruler(painter: QPainter, scene: Scene, theme: Theme, visible: QRectF) -> None:
    """Paint the ruler's lines. Once the canvas has scrolled past it, pin it to the top."""
    layout, line = scene.layout, pen(theme.line, LEADER_PEN)
    hidden = visible.top() - layout.bounds.top()
    if not (layout.ruler_marks and scene.editing and 0 < hidden < layout.bounds.height()):
        _paint_lines(painter, line, layout.ruler_lines)
        return
    painter.fillRect(QRectF(visible.topLeft(), QSizeF(visible.width(), RULER_HEIGHT)), theme.paper)
    painter.translate(0, hidden)
    _paint_lines(painter, line, layout.ruler_lines)
    paint_marks(painter, theme, layout.ruler_marks, layout.bounds)
    painter.translate(0, -hidden)


def _paint_lines(painter: QPainter, stroke: QPen, lines: list[QLineF]) -> None:
    if lines:
        painter.setPen(stroke)
        painter.drawLines(lines)


def _centres(scene: Scene, rows: Ints, kind: str) -> list[QPointF]:
    layout, kinds = scene.layout, scene.visible.outline.shape.kinds
    return [
        QPointF(x, y) for x, y in layout.centres[rows[kinds[rows] == KIND_CODES[kind]]].tolist()
    ]


def _paint_branches(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    visible: QRectF,
    zoom: float,
    figures: bool,
    across: float = 0,
) -> None:
    """`across` is the horizontal zoom, if that is not `zoom`."""
    layout = scene.layout
    rows = layout.branch_rows_within(visible)
    heavy, taken = scene.visible.heavy[rows] & figures, scene.visible.taken[rows]
    for chosen, colour, width in (
        (~taken, theme.rule, THIN),
        (taken & ~heavy, theme.line, THIN),
        (heavy, theme.best, HEAVY),
    ):
        some = rows[chosen]
        if zoom < _SHAPE_ZOOM:  # many branches fall on the same pixels
            pixels = np.rint(layout.y[some] * zoom / 2) * 1e6 + np.rint(
                layout.x[some] * (across or zoom) / 2
            )
            some = some[np.unique(pixels, return_index=True)[1]]
        elif len(some) > _CROWDED:
            some = layout.uncrowded(some, visible, zoom)
        # Qt draws a hairline many times faster than a wide line.
        painter.setPen(pen(colour, width if width * zoom > 0.7 else 0))
        painter.drawLines(layout.lines_of_rows(some))


def strike_lines(x: float, y: float) -> list[QLineF]:
    return [QLineF(x + d - 2.5, y + 6, x + d + 2.5, y - 6) for d in (-2.5, 2.5)]


def _paint_strikes(painter: QPainter, theme: Theme, points: list[tuple[float, float]]) -> None:
    lines = [line for x, y in points for line in strike_lines(x, y)]
    _paint_lines(painter, pen(theme.ink, STRIKE_PEN), lines)


def paint_nodes(painter: QPainter, theme: Theme, kind: str, centres: Iterable[QPointF]) -> None:
    painter.setPen(pen(theme.colour(kind), NODE_PEN))
    painter.setBrush(QColor(theme.colour(f"{kind}_fill")))
    for centre in centres:
        x, y = centre.x(), centre.y()
        if kind == "decision":
            painter.drawRoundedRect(QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS), 2, 2)
        elif kind == "chance":
            painter.drawEllipse(centre, RADIUS, RADIUS)
        else:
            painter.drawPolygon([QPointF(x + dx, y + dy) for dx, dy in END_SHAPE])


def numerals(scene: Scene, places: list[int]) -> list[Mark]:
    marks = []
    for place in places:
        if numeral := scene.captions.numerals.get(place):
            text = figure(numeral, Face(min(12, max(3, 24 // len(numeral)))))
            rect = QRectF(0, 0, text.width, text.height)
            rect.moveCenter(scene.layout.centre(place))
            marks.append(Mark("numeral", rect, text))
    return marks


def paint_marks(
    painter: QPainter,
    theme: Theme,
    marks: list[Mark],
    visible: QRectF,
    lettering: Lettering = QPainter.drawText,
) -> None:
    groups: dict[tuple[Face, str], list[Mark]] = {}
    painter.setPen(Qt.PenStyle.NoPen)
    for mark in marks:
        if mark.text.lines and visible.intersects(mark.rect):
            groups.setdefault((mark.text.face, mark.text.ink), []).append(mark)
            if mark.text.pill:
                painter.setBrush(QColor(theme.colour(f"{mark.text.ink}_fill")))
                painter.drawRoundedRect(mark.rect, 9, 9)
    for (face, ink), group in groups.items():
        painter.setFont(font(face))
        painter.setPen(QColor(theme.colour(ink)))
        for _, rect, text in group:
            left, top = rect.left(), rect.top() + face.leading / 2 + face.size * 0.36
            if text.pill:
                left, top = left + PILL_PADDING, top + 2
            for number, line in enumerate(text.lines):
                lettering(painter, QPointF(left, top + number * face.leading), line)


def fitting(scene: Scene, frame: QRectF) -> QTransform:
    """Stretch the tree over a frame. A big tree is far taller than it is wide."""
    page = scene.layout.bounds
    transform = QTransform().translate(frame.left(), frame.top())
    transform.scale(frame.width() / page.width(), frame.height() / page.height())
    return transform.translate(-page.left(), -page.top())


def paint_sketch(painter: QPainter, scene: Scene, theme: Theme, frame: QRectF) -> None:
    """Paint the tree's shape alone over a frame, for a thumbnail or a map."""
    layout, transform = scene.layout, fitting(scene, frame)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(transform, combine=True)
    _paint_branches(
        painter,
        scene,
        theme,
        layout.bounds,
        min(_SHAPE_ZOOM / 2, transform.m22()),
        True,
        transform.m11(),
    )
    painter.restore()
    if len(scene.visible.places) < 100:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(0.3, 0.3)
        for kind in ("decision", "chance"):
            centres = _centres(scene, layout.node_rows(np.arange(len(layout.x))), kind)
            paint_nodes(painter, theme, kind, (transform.map(each) / 0.3 for each in centres))
        painter.restore()
