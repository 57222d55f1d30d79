"""The outline as a Word document, in Word's own styles so that a house style can replace them."""

import io
import math
from collections.abc import Sequence
from typing import Any

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, RGBColor
from PySide6.QtCore import QPointF, QSizeF

from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Chart, Words

from ...common.language import current_language
from ...drawing.theme import LIGHT
from ...drawing.typeset import printable
from ..images import as_png, photograph
from ..office.package import CHINESE, LATIN, emu, saved
from ..options import PLAIN
from ..pages import PaperPage
from ..picture import Picture
from . import paper
from .outline import Section
from .paper import BODY, CELL, PAGE, STYLES, FittedTable

_NAMES = {
    "body": "Normal",
    "title": "Title",
    "heading": "Heading 1",
    "headline": "Recommendation",
    "hint": "Note",
    "caption": "Caption",
    "cell": "Table Text",
}
_UNBROKEN = 12  # a table of up to this many rows is kept on one page


def word(title: str, date: str, sections: Sequence[Section], progress: Progress) -> bytes:
    document: Any = Document()
    _set_styles(document)
    _set_page(document, title)
    _words(document, title, "title")
    _words(document, date, "hint")
    for number, section in enumerate(sections):
        heading = document.add_paragraph(section.title, _NAMES["heading"])
        heading.paragraph_format.page_break_before = section.new_page
        share = number / len(sections)
        for piece in paper.pieces(section.blocks):
            progress(share)
            if isinstance(piece, Words):
                _words(document, piece.text, piece.style)
            elif isinstance(piece, FittedTable):
                _table(document, piece)
            elif isinstance(piece, Chart):
                _picture(document, *paper.chart_picture(piece), piece.title)
            else:
                _tree(document, piece)
    return saved(document, document.part.package.rels, title)


def _xml(tag: str, inside: str = "", attributes: str = "") -> Any:
    return parse_xml(f"<w:{tag} {nsdecls('w')} {attributes}>{inside}</w:{tag}>")


def _twips(pixels: float) -> int:
    return round(pixels * 15)


def _set_styles(document: Any) -> None:
    styles = document.styles
    for role, name in _NAMES.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        for old in style.element.xpath("w:rPr|w:pPr/w:pBdr|w:pPr/w:contextualSpacing"):
            old.getparent().remove(old)  # the template's own look
        face, ink, before, after = STYLES[role]
        style.font.name, style.font.size, style.font.bold = LATIN, Emu(emu(face.size)), face.bold
        style.element.rPr.rFonts.set(qn("w:eastAsia"), CHINESE)
        style.font.color.rgb = RGBColor.from_string(LIGHT.colour(ink)[1:])
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after = Emu(emu(before)), Emu(emu(after))
        # Exact, or the tall lines of a Chinese font would push page one over.
        spacing.line_spacing = Emu(emu(math.ceil(face.size * 1.35)))
        spacing.keep_with_next = role in ("heading", "caption")
    for language in styles.element.xpath("w:docDefaults//w:lang"):
        language.set(qn("w:eastAsia"), "zh-CN")
    document.core_properties.language = current_language()
    # The template would open in Word's compatibility mode.
    for setting in document.settings.element.xpath("//*[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")


def _set_page(document: Any, title: str) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = emu(PAGE.width()), emu(PAGE.height())
    page.left_margin = page.right_margin = emu(BODY.left())
    page.top_margin, page.bottom_margin = emu(BODY.top()), emu(PAGE.height() - BODY.bottom())
    page.footer_distance = emu(36)
    footer = page.footer.paragraphs[0]
    footer.style = _NAMES["hint"]
    footer.paragraph_format.tab_stops.add_tab_stop(emu(BODY.width()), WD_TAB_ALIGNMENT.RIGHT)
    footer.add_run(f"{shortened(printable(title), 50)}\t")
    footer._p.append(_xml("fldSimple", "<w:r><w:t>1</w:t></w:r>", 'w:instr="PAGE"'))


def _words(document: Any, text: str, role: str) -> None:
    for line in printable(text).split("\n") if text else ():
        document.add_paragraph(line, _NAMES[role])


def _table(document: Any, fitted: FittedTable) -> None:
    _words(document, fitted.title, "caption")
    table = document.add_table(0, len(fitted.widths))
    table.autofit = False
    for column, width in zip(table.columns, fitted.widths, strict=True):
        column.width = emu(width)
    line = f'w:val="single" w:sz="4" w:color="{LIGHT.rule[1:]}"'
    sides = {"top": CELL.top(), "left": CELL.left(), "bottom": CELL.bottom(), "right": CELL.right()}
    margins = "".join(f'<w:{side} w:w="{_twips(n)}" w:type="dxa"/>' for side, n in sides.items())
    layout = table._tbl.tblPr.find(qn("w:tblLayout"))
    layout.addprevious(_xml("tblBorders", f"<w:bottom {line}/><w:insideH {line}/>"))
    layout.addnext(_xml("tblCellMar", margins))
    style = document.styles[_NAMES["cell"]].style_id  # by name, it is looked up for every cell
    for number, texts in enumerate(fitted.rows):
        row = table.add_row()
        row._tr.get_or_add_trPr().extend(map(_xml, ["cantSplit"] + ["tblHeader"] * (not number)))
        for column, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style
            paragraph.add_run(printable(text)).bold = fitted.is_strong(number, column) or None
            if fitted.numeric[column]:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if not number or number + 1 < len(fitted.rows) <= _UNBROKEN:
                paragraph.paragraph_format.keep_with_next = True
            if not number:
                shade = f'w:val="clear" w:fill="{LIGHT.panel[1:]}"'
                cell._tc.get_or_add_tcPr().append(_xml("shd", "", shade))
    gap = document.add_paragraph().paragraph_format  # or Word would join it to the next table
    gap.line_spacing, gap.space_after = Emu(emu(6)), Emu(0)


def _picture(document: Any, data: bytes, size: QSizeF, description: str) -> None:
    paragraph = document.add_paragraph()
    paragraph.paragraph_format.line_spacing = 1
    shape = paragraph.add_run().add_picture(io.BytesIO(data), emu(size.width()), emu(size.height()))
    shape._inline.docPr.set("descr", printable(description))


def _tree(document: Any, picture: Picture) -> None:
    source, scale = paper.source_of(picture), paper.scale_of(picture)
    page = PaperPage(source.size() * scale, source, QPointF(), scale)
    _words(document, picture.caption, "caption")
    _picture(document, as_png(photograph(picture, page, PLAIN, 4)), page.size, tr("Decision tree"))
