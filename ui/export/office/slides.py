"""The tree as PowerPoint's own shapes and text, each where the layout puts it."""

from collections.abc import Collection
from functools import partial
from typing import Any

import numpy as np
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF, QTransform

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.arrays import Ints
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr

from ...drawing import painter
from ...drawing.layout import RADIUS, Mark
from ...drawing.scene import SAMPLE
from ...drawing.stages.patch import Point
from ...drawing.theme import Theme
from ...drawing.typeset import Face, Text, printable, typeset
from ..options import PAPERS, Options
from ..parts import scene_for
from .deck import HEADING, Slide, parts_of
from .package import SLOTS, emu, restyle, saved
from .shape_templates import ShapeTemplates, descendant, glue

# Each kind's shape, and the numbers of its left and right connection points.
_NODES = {
    "decision": (MSO_SHAPE.RECTANGLE, 1, 3),
    "chance": (MSO_SHAPE.OVAL, 2, 6),
    "end": (MSO_SHAPE.ISOSCELES_TRIANGLE, 0, 3),
}
_ALIGNED_RIGHT = {"name", "value", "total", "heading", "probability", "share", "worth"}
_TITLE_ONLY = 5  # among the template's layouts
_TITLE = Face(30, bold=True)


def slides(annotations: Annotations, options: Options, progress: Progress) -> bytes:
    parts = parts_of(annotations, options)
    deck: Any = Presentation()
    widen(deck)
    templates = ShapeTemplates()
    for number, piece in enumerate(parts, 1):
        progress((number - 1) / len(parts))
        scene = scene_for(annotations, options, piece)
        theme = scene.styled(options.theme)
        slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
        count = tr("Slide {n}", n=number) if len(parts) > 1 else ""
        _set_title(slide.shapes.title, "  ·  ".join(filter(None, (shortened(scene.title), count))))
        SlidePainter(slide.shapes, Slide.of(scene), theme, templates).draw()
    restyle(deck.slide_master.part, theme)
    return saved(deck, deck.part.package._rels, scene.title)


def widen(deck: Any) -> None:
    """Stretch the library's 4:3 template to 16:9."""
    width, height = map(emu, PAPERS["slide"])
    for page in (deck.slide_master, *deck.slide_layouts):
        for box in page.element.xpath(".//p:sp/p:spPr/a:xfrm"):
            box.x, box.cx = (each * width // deck.slide_width for each in (box.x, box.cx))
    deck.slide_width, deck.slide_height = width, height
    deck.element.sldSz.attrib.pop("type", None)


def _set_title(shape: Any, title: str) -> None:
    if not title:
        shape.element.getparent().remove(shape.element)
        return
    box = (HEADING.left(), HEADING.top(), HEADING.width(), HEADING.height())
    shape.left, shape.top, shape.width, shape.height = map(emu, box)
    paragraph = shape.text_frame.paragraphs[0]
    paragraph.alignment = PP_ALIGN.LEFT
    run = paragraph.add_run()
    run.text, run.font.bold = printable(title), True
    width = typeset(title, _TITLE, limit=1e5).width
    run.font.size = emu(_TITLE.size * min(1, 0.95 * HEADING.width() / max(1, width)))


def _spot(point: QPointF) -> Point:
    return round(point.x(), 3), round(point.y(), 3)


class SlidePainter:
    """The `themed` roles take their colours from the presentation's theme."""

    def __init__(
        self,
        shapes: Any,
        slide: Slide,
        theme: Theme,
        templates: ShapeTemplates,
        themed: Collection[str] = SLOTS,
    ) -> None:
        self._shapes, self._scene, self._theme = shapes, slide.scene, theme
        self._scale, self._themed = slide.scale, themed
        self._transform = (
            QTransform()
            .translate(slide.corner.x(), slide.corner.y())
            .scale(slide.scale, slide.scale)
            .translate(-slide.source.left(), -slide.source.top())
        )
        self._add_shape = partial(templates.put, shapes)

    def draw(self) -> None:
        scene, layout, visible = self._scene, self._scene.layout, self._scene.visible
        rows = np.arange(len(visible.places))
        nodes = {place: self._node(place) for place in visible.places_at(layout.node_rows(rows))}
        self._branches(rows[1:], nodes)
        for x, y in layout.strikes_of_rows(rows):
            self._strike(x, y)
        for kind, x, y in scene.samples:
            self._line(QLineF(x, y, x + SAMPLE, y), heavy=kind == "heavy")
            if kind == "struck":
                self._strike(x + SAMPLE / 2, y)
        for line in layout.leaders_of_rows(rows):
            self._connector(line, "rule", painter.LEADER_PEN)
        for line in layout.ruler_lines:
            self._connector(line, "line", painter.LEADER_PEN)
        marks = [mark for place in visible.places for mark in layout.marks(place)]
        for mark in (*marks, *painter.numerals(scene, visible.places), *scene.marks):
            if mark.text.lines and mark.part != "title":
                self._text(mark)

    def _box(self, rect: QRectF) -> list[int]:
        rect = self._transform.mapRect(rect)
        return [emu(side) for side in (rect.left(), rect.top(), rect.width(), rect.height())]

    def _paint(self, colour: Any, role: str) -> None:
        if role in self._themed:
            colour.theme_color = MSO_THEME_COLOR.from_xml(SLOTS[role].replace("dk", "tx"))
        else:
            colour.rgb = RGBColor.from_string(self._theme.colour(role)[1:])  # type: ignore[no-untyped-call]

    def _outlined(self, shape: Any, role: str) -> Any:
        self._paint(shape.line.color, role)
        shape.line.width = 1
        return shape

    def _filled(self, kind: MSO_SHAPE, role: str) -> Any:
        shape = self._shapes.add_shape(kind, 0, 0, 1, 1)
        shape.fill.solid()
        self._paint(shape.fill.fore_color, f"{role}_fill")
        return shape

    def _widen_outline(self, shape: Any, width: float) -> None:
        descendant(shape, "ln").set("w", str(emu(width * self._scale)))

    def _node(self, place: int) -> Any:
        visible = self._scene.visible
        kind, taken = visible.kind(place), visible.taken[visible.outline.rows([place])[0]]
        size = QSizeF(2 * RADIUS, 2 * RADIUS)
        if kind == "end":
            corners = QPolygonF([QPointF(*corner) for corner in painter.END_SHAPE])
            size = corners.boundingRect().size().transposed()
        rect = QRectF(QPointF(), size)
        rect.moveCenter(self._scene.layout.centre(place))

        def make() -> Any:
            shape = self._filled(_NODES[kind][0], kind if taken else "end")
            self._outlined(shape, kind if taken else "line")
            shape.rotation = 270 if kind == "end" else 0
            return shape

        shape = self._add_shape((kind, bool(taken)), make, self._box(rect))
        descendant(shape, "cNvPr").set("name", printable(self._scene.tree.title(place)))
        self._widen_outline(shape, painter.NODE_PEN)
        return shape

    def _branches(self, rows: Ints, nodes: dict[int, Any]) -> None:
        """Lines are glued to the nodes that they leave and reach, and follow when one is moved."""
        layout, visible = self._scene.layout, self._scene.visible
        leaving = {_spot(layout.centre(place) + QPointF(RADIUS, 0)): place for place in nodes}
        reaching = {_spot(layout.centre(place)): place for place in nodes}
        # A line that several branches share is drawn once, and heavy if any of them is.
        lines: dict[tuple[Point, Point], tuple[QLineF, int]] = {}
        for row in sorted(rows.tolist(), key=visible.heavy.__getitem__):
            for line in layout.lines_of_rows(np.array([row])):
                lines.pop(ends := (_spot(line.p1()), _spot(line.p2())), None)
                lines[ends] = line, row
        for (start, end), (line, row) in lines.items():
            if end in reaching:
                kind = visible.kind(reaching[end])
                edge = painter.END_SHAPE[0][0] if kind == "end" else -RADIUS
                line.setP2(line.p2() + QPointF(edge, 0))
            shape = self._line(line, heavy=visible.heavy[row], taken=visible.taken[row])
            if start in leaving:
                glue(shape, "st", nodes[leaving[start]], _NODES[visible.kind(leaving[start])][2])
            if end in reaching:
                glue(shape, "end", nodes[reaching[end]], _NODES[kind][1])

    def _line(self, line: QLineF, *, heavy: bool, taken: bool = True) -> Any:
        role, width = ("best", painter.HEAVY) if heavy else ("line", painter.THIN)
        return self._connector(line, role if taken else "rule", width)

    def _strike(self, x: float, y: float) -> None:
        for line in painter.strike_lines(x, y):
            self._connector(line, "ink", painter.STRIKE_PEN)

    def _connector(self, line: QLineF, role: str, width: float) -> Any:
        line = self._transform.map(line)
        x1, y1, x2, y2 = map(emu, (line.x1(), line.y1(), line.x2(), line.y2()))

        def make() -> Any:
            shape = self._shapes.add_connector(MSO_CONNECTOR.STRAIGHT, 0, 0, 1, 1)
            self._outlined(shape, role).element.spPr.ln.set("cap", "rnd")
            return shape

        shape = self._add_shape(("line", role), make, (x1, y1, x2 - x1, y2 - y1))
        self._widen_outline(shape, width)
        return shape

    def _text(self, mark: Mark) -> None:
        kind, rect, text = mark
        alignment, spare = PP_ALIGN.CENTER, 4 + rect.width() * 0.25
        if kind == "numeral":
            rect = rect + QMarginsF(spare, 0, spare, 0)
        elif not text.pill:
            # Spare room on the free side keeps another font on the same lines.
            right = kind in _ALIGNED_RIGHT and not (kind == "name" and text.face.bold)
            alignment = PP_ALIGN.RIGHT if right else PP_ALIGN.LEFT
            rect = rect + QMarginsF(spare * right, 0, spare * (not right), 0)
        look = (len(text.lines), text.face, text.ink, text.pill, alignment)
        shape = self._add_shape(look, partial(self._frame, text, alignment), self._box(rect))
        size = max(100, round(text.face.size * self._scale * 75))  # hundredths of a point
        for (font, words), line in zip(shape.iter("{*}r"), text.lines, strict=True):
            font.set("sz", str(size))
            words.text = printable(line)

    def _frame(self, text: Text, alignment: PP_ALIGN) -> Any:
        if text.pill:
            shape = self._filled(MSO_SHAPE.ROUNDED_RECTANGLE, text.ink)
            shape.adjustments[0] = min(0.5, 9 / text.height)
        else:
            shape = self._shapes.add_textbox(0, 0, 1, 1)
        frame = shape.text_frame
        frame.word_wrap, frame.auto_size = not text.pill, MSO_AUTO_SIZE.NONE
        frame.vertical_anchor = MSO_ANCHOR.MIDDLE
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
        for number in range(len(text.lines)):
            paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
            paragraph.alignment = alignment
            font = paragraph.add_run().font
            font.bold, font.italic = text.face.bold, text.face.italic
            self._paint(font.color, text.ink)
        return shape
