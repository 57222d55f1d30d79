"""The Word document that a report is written into: a company's template, or our plain one."""

import math
from pathlib import Path
from typing import Any

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, RGBColor
from PySide6.QtCore import QMarginsF, QSizeF

from decisiontree.common.text import shortened, tr

from ...common.language import current_language
from ...drawing.theme import LIGHT
from ...drawing.typeset import printable
from ..office.package import CHINESE, LATIN, emu, restyle
from ..office.templates import opened
from .paper import STYLES, Paper, Style

# Word keeps its own styles under these names in every language.
NAMES = {
    "body": "Normal",
    "title": "Title",
    "heading": "Heading 1",
    "label": "Heading 2",
    "headline": "Recommendation",
    "finding": "Finding",
    "hint": "Note",
    "caption": "Caption",
    "cell": "Table Text",
}
_OF_THE_TEXT = (
    "image",
    "hyperlink",
    "chart",
    "oleObject",
    "package",
    "comments",
    "diagram",
    "people",
)
_LEAST_BODY = 200  # pixels either way; with less between its margins, ours are used


def xml(tag: str, inside: str = "", attributes: str = "") -> Any:
    return parse_xml(f"<w:{tag} {nsdecls('w')} {attributes}>{inside}</w:{tag}>")


class HouseDocument:
    """A document with no text yet, its paper, and the id of the style for each role."""

    def __init__(self, template: Path | None, title: str) -> None:
        self.paper = Paper()
        self.document: Any
        if template is None:
            self.document = _plain(self.paper, title)
        else:
            with opened(template, Document, tr(" or ").join((".docx", ".dotx"))) as self.document:
                _empty(self.document)
                self.paper = _paper_of(self.document)
        self.styles = {role: self.document.styles[name].style_id for role, name in NAMES.items()}


def _define(document: Any, role: str, *, in_our_look: bool) -> None:
    styles, name = document.styles, NAMES[role]
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for old in style.element.xpath("w:rPr|w:pPr/w:pBdr|w:pPr/w:contextualSpacing"):
        old.getparent().remove(old)
    own, spacing = STYLES[role], style.paragraph_format
    style.font.size, style.font.bold = Emu(emu(own.face.size)), own.face.bold
    if in_our_look:
        style.font.name = LATIN
        style.element.rPr.rFonts.set(qn("w:eastAsia"), CHINESE)
    elif role != "body":
        style.base_style = styles[NAMES["body"]]
    if in_our_look or own.ink != "ink":
        style.font.color.rgb = RGBColor.from_string(LIGHT.colour(own.ink)[1:])
    if own.ink == "best":
        style.element.rPr.color.set(qn("w:themeColor"), "accent1")
    spacing.space_before, spacing.space_after = Emu(emu(own.before)), Emu(emu(own.after))
    # Exact, or the tall lines of a Chinese font would push page one over.
    spacing.line_spacing = Emu(emu(own.face.leading if role == "cell" else own.leading))
    spacing.first_line_indent = Emu(0)
    style.element.pPr.ind.set(qn("w:firstLineChars"), "0")
    spacing.keep_with_next = role in ("heading", "label", "finding", "caption")


def _plain(paper: Paper, title: str) -> Any:
    document: Any = Document()
    restyle(document.part, LIGHT)
    for role in NAMES:
        _define(document, role, in_our_look=True)
    for language in document.styles.element.xpath("w:docDefaults//w:lang"):
        language.set(qn("w:eastAsia"), "zh-CN")
    document.core_properties.language = current_language()
    # The library's template would open in Word's compatibility mode.
    for setting in document.settings.element.xpath("//*[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    page = document.sections[0]
    _set_page(page, paper)
    page.footer_distance = emu(36)
    footer = page.footer.paragraphs[0]
    footer.style = NAMES["hint"]
    footer.paragraph_format.tab_stops.add_tab_stop(emu(paper.body.width()), WD_TAB_ALIGNMENT.RIGHT)
    footer.add_run(f"{shortened(printable(title), 50)}\t")
    footer._p.append(xml("fldSimple", "<w:r><w:t>1</w:t></w:r>", 'w:instr="PAGE"'))
    return document


def _set_page(page: Any, paper: Paper) -> None:
    page.page_width, page.page_height = emu(paper.size.width()), emu(paper.size.height())
    page.left_margin, page.right_margin = emu(paper.margins.left()), emu(paper.margins.right())
    page.top_margin, page.bottom_margin = emu(paper.margins.top()), emu(paper.margins.bottom())


def _empty(document: Any) -> None:
    """Remove the text. The last section stays, with the headers and footers that it inherits."""
    body = document.element.body
    last = body.get_or_add_sectPr()
    for reference in reversed(body.xpath(".//w:p//w:headerReference | .//w:p//w:footerReference")):
        kinds = [(each.tag, each.get(qn("w:type"))) for each in last]
        if (reference.tag, reference.get(qn("w:type"))) not in kinds:
            last.insert(0, reference)
    for element in [each for each in body if each is not last] + last.xpath("w:cols"):
        element.getparent().remove(element)
    for key, relation in list(document.part.rels.items()):
        if relation.reltype.rpartition("/")[2].startswith(_OF_THE_TEXT):
            document.part.rels.pop(key)
    if not any(each.reltype == RELATIONSHIP_TYPE.THEME for each in document.part.rels.values()):
        restyle(ours := Document().part, LIGHT)  # charts take their colours from a theme
        theme = ours.part_related_by(RELATIONSHIP_TYPE.THEME)
        document.part.relate_to(theme, RELATIONSHIP_TYPE.THEME)
    for role, name in NAMES.items():
        if name not in document.styles:
            _define(document, role, in_our_look=False)


def _paper_of(document: Any) -> Paper:
    page = document.sections[0]
    sides = (page.left_margin, page.top_margin, page.right_margin, page.bottom_margin)
    size = QSizeF(page.page_width or 0, page.page_height or 0) / emu(1)
    margins = QMarginsF(*(abs(side or 0) / emu(1) for side in sides))
    if min(size.shrunkBy(margins).toTuple()) < _LEAST_BODY:
        size, margins = Paper().size, Paper().margins
        _set_page(page, Paper())
    # In East Asian documents, lines snap to a grid.
    pitch = page._sectPr.xpath("w:docGrid[@w:type='lines' or @w:type='linesAndChars']/@w:linePitch")
    grid = int(pitch[0]) / 15 if pitch else 0
    return Paper(size, margins, {role: _style_of(document, role, grid) for role in NAMES})


def _style_of(document: Any, role: str, grid: float) -> Style:
    """The room that a style takes, so that pages are filled as Word will fill them."""
    chain = [document.styles[NAMES[role]]]
    while chain[-1].base_style is not None and len(chain) < 10:
        chain.append(chain[-1].base_style)
    sources = [style.element for style in chain]
    sources += document.styles.element.xpath("w:docDefaults/*")

    def setting(tag: str, name: str, default: str) -> str:
        found = (each.get(qn(f"w:{name}")) for source in sources for each in source.iter(qn(tag)))
        return next(filter(None, found), default)

    size = max(6, round(float(setting("w:sz", "val", "20")) * 2 / 3))
    before, after = (float(setting("w:spacing", side, "0")) / 15 for side in ("before", "after"))
    line = float(setting("w:spacing", "line", "240"))
    leading = line / 15
    if setting("w:spacing", "lineRule", "auto") != "exact":
        single = math.ceil(1.25 * size / grid) * grid if grid else 1.25 * size
        leading = max(single, leading) if line > 720 else single * line / 240
    ours = STYLES[role]
    return Style(ours.face._replace(size=size), ours.ink, before, after, max(1, leading / size))
