"""What the canvas paints around the tree, and a picture never shows."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from decisiontree.common.text import tr
from decisiontree.explain.titles import payoff_title

from ..document.document import Document
from ..drawing.layout import RADIUS, Layout, Mark
from ..drawing.painter import TEXT_ZOOM, paint, paint_marks, pen
from ..drawing.scene import Scene
from ..drawing.typeset import SMALL, Face, figure, font
from ..widgets.style import icon, theme
from .hits import HANDLE, Hit, handle_centre

_PATH_WIDTH = 12
_MOST_MARKED = 3000  # more nodes than this in view are too small to mark one by one


def translucent(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def paint_halo(painter: QPainter, layout: Layout, place: int, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(translucent(colour, 80))
    painter.drawEllipse(layout.centre(place), RADIUS + 7, RADIUS + 7)


def paint_invitation(painter: QPainter, frame: QRect) -> None:
    painter.setFont(font(Face(16)))
    painter.setPen(QColor(theme().muted))
    hint = tr("Drag a Decision here to begin,\nor open a case from the left.")
    painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, hint)


def paint_document(
    painter: QPainter, document: Document, view: QRectF, zoom: float, hover: Hit | None
) -> None:
    """Paint the tree and its overlays. An outdated drawing gets no overlays or figures."""
    scene, current = document.drawn, document.scene is not None
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    few = current and len(scene.layout.rows_within(view)) < _MOST_MARKED
    shown = set(scene.layout.places_within(view) if few else ())
    if current:
        _paint_behind(painter, document, scene, shown, hover)
    paint(painter, scene, theme(), view, zoom=zoom, figures=current)
    if current:
        _paint_in_front(painter, document, scene, shown, hover, zoom)


def _paint_behind(
    painter: QPainter, document: Document, scene: Scene, shown: set[int], hover: Hit | None
) -> None:
    """Highlight the selection, the nodes that share its record or event, changes and problems."""
    layout, tree = scene.layout, scene.tree
    selected, nodes = _selected_branches(document, scene), layout.nodes_among(shown)
    if scene.stages and len(document.selection) == 1:
        _paint_path(painter, scene, document.picked_path)
    painter.setPen(Qt.PenStyle.NoPen)
    hovered = {hover.place} if hover and hover.in_tree else set()
    if scene.stages and hover and hover.in_tree and hover.on_stage(tree):
        hovered = set()
    for places, alpha in ((hovered - selected, 14), (selected, 34)):
        painter.setBrush(translucent(theme().accent, alpha))
        for place in places & shown:
            painter.drawRoundedRect(layout.box(place).adjusted(-2, -2, 5, 2), 6, 6)
    painter.setBrush(translucent(theme().chance, 50))
    for place in shown if (marked := document.marks.nodes) else ():
        if tree.node(place).id in marked:
            painter.drawRoundedRect(layout.box(place).adjusted(-2, -2, 5, 2), 6, 6)
    if (current := document.place) is not None:
        body = tree.body(current)
        for place in nodes if scene.stages else nodes - selected:
            other = tree.body(place)
            if other is body or (body.event is not None and other.event == body.event):
                paint_halo(painter, layout, place, theme().accent)
    for problem in document.problems:
        faulty = tree.find(problem.node or "")
        if faulty is not None and scene.visible.node_place(faulty) in shown:
            paint_halo(painter, layout, scene.visible.node_place(faulty), theme().loss)


def _selected_branches(document: Document, scene: Scene) -> set[int]:
    on_stage = document.selected_stage is not None
    return set() if on_stage else set(map(scene.visible.stand_in, document.places))


def _paint_path(painter: QPainter, scene: Scene, path: list[str]) -> None:
    """Paint the picked path in one stroke, so that it is no darker where its lines meet."""
    lines = QPainterPath()
    for line in scene.layout.branch_lines(list(map(scene.tree.place_of, path))):
        lines.moveTo(line.p1())
        lines.lineTo(line.p2())
    stroke = pen(theme().accent, _PATH_WIDTH)
    stroke.setColor(translucent(theme().accent, 85))
    painter.strokePath(lines, stroke)


def _paint_in_front(
    painter: QPainter,
    document: Document,
    scene: Scene,
    shown: set[int],
    hover: Hit | None,
    zoom: float,
) -> None:
    layout, tree = scene.layout, scene.tree
    if zoom < TEXT_ZOOM:
        return
    nodes = layout.nodes_among(shown)
    for place in nodes:
        badges = ["link"] * bool(tree.node(place).link) + ["sticky-note"] * bool(
            tree.body(place).note
        )
        for number, name in enumerate(badges, 1):
            centre = layout.centre(place) - QPointF(RADIUS - 4 + 15 * number, 0)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().paper))
            painter.drawEllipse(centre, 7, 7)
            icon(name).paint(
                painter, QRectF(centre - QPointF(6, 6), centre + QPointF(6, 6)).toRect()
            )
    active = _selected_branches(document, scene) if scene.stages else set(document.places[-1:])
    if hover and hover.in_tree and hover.place in shown:
        active |= set() if scene.stages and hover.on_stage(tree) else {hover.place}
        if hover.place in nodes and not scene.visible.is_closed(hover.place):
            _paint_handle(painter, handle_centre(layout, hover.place), hover.part == "handle")
    prompts = {"label": tr("Label"), "payoff": payoff_title(document.model.header)}
    placeholders = [
        Mark(mark.part, mark.rect.translated(0, 1), figure(prompts[mark.part], SMALL, "line"))
        for place in active & shown
        for mark in layout.marks(place)
        if mark.part in prompts and not mark.text.lines
    ]
    paint_marks(painter, theme(), placeholders, scene.bounds)


def _paint_handle(painter: QPainter, centre: QPointF, pointed_at: bool) -> None:
    painter.setPen(pen(theme().accent, 1.2))
    painter.setBrush(QColor(theme().accent if pointed_at else theme().paper))
    painter.drawEllipse(centre, HANDLE, HANDLE)
    painter.setPen(pen(theme().paper if pointed_at else theme().accent, 1.6))
    for arm in (QPointF(3.5, 0), QPointF(0, 3.5)):
        painter.drawLine(QLineF(centre - arm, centre + arm))
