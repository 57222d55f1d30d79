"""The slides as a PowerPoint file: its own placeholders, tables, charts and shapes."""

from collections.abc import Sequence
from typing import Any

from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.package import Part
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu
from PySide6.QtCore import QRectF

from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Chart

from ...common.language import current_language
from ...drawing.typeset import printable
from ..office.charts import embed
from ..office.deck import Slide
from ..office.house_slides import BODIES, TITLES, HouseSlides, holders, place, rect_of
from ..office.package import emu, saved
from ..office.shape_templates import ShapeTemplates
from ..office.slides import SlidePainter
from ..picture import Picture
from .paper import CELL, FittedTable, Leaf, Passage, source_of
from .slideshow import INSETS, SlideForm, fitted

_NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's table with no fill or grid
_CHART_POINTS = 9


def form_of(house: HouseSlides) -> SlideForm:
    return SlideForm(house.size, house.title, house.room, house.title_size(house.content))


def presentation(
    title: str, leaves: Sequence[Leaf], house: HouseSlides, progress: Progress
) -> bytes:
    _cover(house, leaves[0])
    for number, leaf in enumerate(leaves[1:]):
        progress(number / len(leaves))
        slide = house.add_slide(house.content)
        free = {"headline": holders(slide, TITLES)[:1], "body": holders(slide, BODIES)[:1]}
        for piece, rect in leaf.placed:
            if isinstance(piece, Passage):
                _passage(slide, free.pop(piece.role, []), piece, rect)
            elif isinstance(piece, FittedTable):
                _table(slide, piece, rect)
            elif isinstance(piece, Chart):
                _chart(slide, piece, rect, _CHART_POINTS * leaf.chart_zoom)
            else:
                _tree(slide, house, piece, rect)
        _drop_unused(slide)
    return saved(house.deck, house.deck.part.package._rels, title)


def _cover(house: HouseSlides, leaf: Leaf) -> None:
    """The words go where the cover's own layout has them, at its size if they fit."""
    slide = house.add_slide(house.cover)
    for (passage, rect), kinds in zip(leaf.placed, (TITLES, BODIES), strict=True):
        assert isinstance(passage, Passage)
        if not (own := holders(slide, kinds)):
            _passage(slide, [], passage, rect)
        elif kinds is TITLES:
            largest = passage.style.face.size if house.is_ours else house.title_size(house.cover)
            room = (rect_of(own[0]) - INSETS).size()
            _write(own[0], fitted(passage.text, "title", room, largest, largest / 3))
        else:
            own[0].text_frame.text = printable(passage.text)
    _drop_unused(slide)


def _drop_unused(slide: Any) -> None:
    for holder in list(slide.placeholders):
        if not (holder.has_text_frame and holder.text_frame.text):
            holder.element.getparent().remove(holder.element)


def _run(paragraph: Any, text: str, size: float) -> Any:
    run = paragraph.add_run()
    run.text, run.font.size = printable(text), emu(max(2, size))
    run.font._element.set("lang", {"en": "en-GB", "zh": "zh-CN"}[current_language()])
    return run


def _write(shape: Any, passage: Passage) -> list[Any]:
    frame = shape.text_frame
    for number, line in enumerate(passage.text.split("\n")):
        paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
        _run(paragraph, line, passage.style.face.size)
    return list(frame.paragraphs)


def _passage(slide: Any, own: list[Any], passage: Passage, rect: QRectF) -> None:
    """Write the passage in the layout's `own` placeholder, or else in a new text box."""
    shape = own[0] if own else slide.shapes.add_textbox(0, 0, 1, 1)
    paragraphs, frame = _write(shape, passage), shape.text_frame
    if own and passage.role == "headline" and rect_of(shape) == rect:
        return
    place(shape, rect)
    frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
    frame.vertical_anchor = MSO_ANCHOR.TOP
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    for paragraph in paragraphs:
        paragraph.alignment, paragraph.line_spacing = PP_ALIGN.LEFT, 1.0
        paragraph.space_before, paragraph.space_after = Emu(0), Emu(emu(passage.style.after))
        settings = paragraph._p.get_or_add_pPr()
        settings.attrib.update({"marL": "0", "indent": "0"})
        settings.append(parse_xml(f"<a:buNone {nsdecls('a')}/>"))
        font = paragraph.runs[0].font
        font.bold = passage.style.face.bold
        if passage.role == "hint":
            font.color.theme_color = MSO_THEME_COLOR.TEXT_1
            font.color._color._xClr.append(parse_xml(f'<a:alpha {nsdecls("a")} val="70000"/>'))


def _border(side: str, colour: str, width: int) -> Any:
    fill = f"<a:solidFill>{colour}</a:solidFill>" if width else "<a:noFill/>"
    return parse_xml(f'<a:ln{side} {nsdecls("a")} w="{width}">{fill}</a:ln{side}>')


def _table(slide: Any, grid: FittedTable, rect: QRectF) -> None:
    sides = map(emu, (rect.left(), rect.top(), rect.width(), rect.height()))
    table = slide.shapes.add_table(len(grid.rows), len(grid.widths), *sides).table
    table.horz_banding = False
    table._tbl.tblPr[0].text = _NO_STYLE
    for column, width in zip(table.columns, grid.widths, strict=True):
        column.width = emu(width)
    for number, (row, own) in enumerate(zip(table.rows, grid.rows, strict=True)):
        row.height = emu(own.height)
        rule = (
            ('<a:srgbClr val="C9CED6"/>', 6350)
            if number
            else ('<a:schemeClr val="accent1"/>', 19050)
        )
        for cell, text, typeset, numeric in zip(
            row.cells, own.texts, own.cells, grid.numeric, strict=True
        ):
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.RIGHT if numeric else PP_ALIGN.LEFT
            _run(paragraph, text or " ", typeset.face.size).font.bold = typeset.face.bold
            cell.margin_left = cell.margin_right = emu(CELL.left())
            cell.margin_top = cell.margin_bottom = 0
            cell.vertical_anchor = MSO_ANCHOR.MIDDLE
            cell._tc.get_or_add_tcPr().extend(
                [_border("L", "", 0), _border("R", "", 0), _border("B", *rule)]
            )


def _chart(slide: Any, chart: Chart, rect: QRectF, points: float) -> None:
    number = slide.shapes._next_shape_id
    frame = parse_xml(
        f"<p:graphicFrame {nsdecls('p', 'a')}><p:nvGraphicFramePr>"
        f'<p:cNvPr id="{number}" name="Chart {number}"/><p:cNvGraphicFramePr/><p:nvPr/>'
        f"</p:nvGraphicFramePr><p:xfrm/>{embed(chart, points, slide.part, Part)}</p:graphicFrame>"
    )
    frame[0][0].set("descr", printable(chart.title))
    slide.shapes.element.append(frame)
    place(slide.shapes[-1], rect)


def _tree(slide: Any, house: HouseSlides, picture: Picture, rect: QRectF) -> None:
    """Add the tree as one group of shapes, so that it moves and scales as a whole."""
    (scene,), source, group = picture.scenes, source_of(picture), slide.shapes.add_group_shape()
    shown = source.translated(scene.bounds.topLeft())
    view = Slide(scene, shown, rect.topLeft(), rect.width() / source.width())
    SlidePainter(
        group.shapes, view, scene.styled(house.theme), ShapeTemplates(), house.themed
    ).draw()
    group.element.recalculate_extents()
    group.name = tr("Decision tree")
