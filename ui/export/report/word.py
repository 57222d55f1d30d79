"""The pages as a Word document, in Word's own styles so that a house style can replace them.

Word breaks the pages itself, but for after the summary and around a turned page.
"""

import io
from collections.abc import Sequence
from typing import Any

from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.part import Part
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu
from PySide6.QtCore import QPointF, QSizeF

from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Chart

from ...drawing.theme import LIGHT
from ...drawing.typeset import printable
from ..images import as_png, photograph
from ..office.charts import embed
from ..office.package import emu, saved
from ..options import PLAIN
from ..pages import PaperPage
from ..picture import Picture
from .house_document import HouseDocument, xml
from .paper import CELL, FittedRow, FittedTable, Leaf, Passage, source_of

_UNBROKEN = 12  # a table of up to this many rows is kept on one page
_CHART_POINTS = 9
_PICTURE_SHARE = 0.95  # of its place, so that it stays on its page if the text above runs longer


def word(title: str, leaves: Sequence[Leaf], house: HouseDocument, progress: Progress) -> bytes:
    writer, size = _WordWriter(house), house.paper.size
    for number, leaf in enumerate(leaves):
        if leaf.size != size:
            writer.turn(size := leaf.size)
        elif leaf.is_fresh and not isinstance(leaf.placed[0].piece, FittedTable):
            writer.break_page()
        for piece, rect in leaf.placed:
            progress(number / len(leaves))
            if isinstance(piece, Passage):
                writer.paragraph(piece.role).add_run(printable(piece.text))
            elif isinstance(piece, FittedTable):
                writer.table(piece)
            elif isinstance(piece, Chart):
                writer.chart(piece, rect.size())
            else:
                writer.picture(piece, rect.size() * _PICTURE_SHARE)
    return saved(house.document, house.document.part.package.rels, title)


def _twips(pixels: float) -> int:
    return round(pixels * 15)


class _WordWriter:
    def __init__(self, house: HouseDocument) -> None:
        self._document, self._styles = house.document, house.styles
        self._breaks = False
        self._table: Any = None

    def break_page(self) -> None:
        self._breaks = True

    def turn(self, size: QSizeF) -> None:
        page = self._document.add_section()
        page.orientation = (
            WD_ORIENT.LANDSCAPE if size.width() > size.height() else WD_ORIENT.PORTRAIT
        )
        page.page_width, page.page_height = emu(size.width()), emu(size.height())
        page.different_first_page_header_footer = False
        # The section ends with the last paragraph. One of its own might spill onto a blank page.
        *_, last, ending = self._document.paragraphs
        if last._p.getnext() is ending._p:
            last._p.set_sectPr(ending._p.pPr.sectPr)
            ending._p.getparent().remove(ending._p)

    def paragraph(self, role: str) -> Any:
        paragraph = self._document.add_paragraph()
        paragraph._p.style = self._styles[role]  # by name, it is looked up each time
        if role in ("heading", "label", "caption"):  # a template's styles may not ask for it
            paragraph.paragraph_format.keep_with_next = True
        if self._breaks:
            paragraph.paragraph_format.page_break_before, self._breaks = True, False
        return paragraph

    def table(self, fitted: FittedTable) -> None:
        if not fitted.continues:
            self._table = self._new_table(fitted.widths)
        for number, row in enumerate(fitted.rows):
            if number or not fitted.continues:
                keep = not number or number + 1 < len(fitted.rows) <= _UNBROKEN
                self._table.append(self._row(fitted, row, is_heading=not number, keep=keep))

    def _new_table(self, widths: list[float]) -> Any:
        line = f'w:val="single" w:sz="4" w:color="{LIGHT.rule[1:]}"'
        sides = {
            "top": CELL.top(),
            "left": CELL.left(),
            "bottom": CELL.bottom(),
            "right": CELL.right(),
        }
        margins = "".join(
            f'<w:{side} w:w="{_twips(n)}" w:type="dxa"/>' for side, n in sides.items()
        )
        grid = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
        table = xml(
            "tbl",
            f'<w:tblPr><w:tblW w:w="{_twips(sum(widths))}" w:type="dxa"/>'
            f"<w:tblBorders><w:bottom {line}/><w:insideH {line}/></w:tblBorders>"
            f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>'
            f"<w:tblGrid>{grid}</w:tblGrid>",
        )
        gap = self.paragraph("cell")  # or Word would join it to the next table
        gap.paragraph_format.line_spacing = Emu(emu(8))
        gap._p.addprevious(table)
        return table

    def _row(self, fitted: FittedTable, row: FittedRow, *, is_heading: bool, keep: bool) -> Any:
        """Written as XML, as the library takes a millisecond for a cell."""
        shade = f'<w:shd w:val="clear" w:fill="{LIGHT.panel[1:]}"/>' * is_heading
        cells = "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{_twips(width)}" w:type="dxa"/>{shade}</w:tcPr>'
            f"<w:p><w:pPr><w:pStyle/>{'<w:keepNext/>' * keep}"
            f'<w:jc w:val="{"right" if numeric else "left"}"/></w:pPr>'
            f"<w:r><w:rPr>{'<w:b/>' * cell.face.bold}</w:rPr></w:r></w:p></w:tc>"
            for cell, width, numeric in zip(row.cells, fitted.widths, fitted.numeric, strict=True)
        )
        made = xml("tr", f"<w:trPr><w:cantSplit/>{'<w:tblHeader/>' * is_heading}</w:trPr>{cells}")
        for (settings, run), text in zip(made.iter(qn("w:p")), row.texts, strict=True):
            settings[0].set(qn("w:val"), self._styles["cell"])
            run.add_t(printable(text))
        return made

    def _run_for_a_drawing(self) -> Any:
        paragraph = self.paragraph("cell")
        paragraph.paragraph_format.line_spacing = 1
        paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Emu(
            emu(4)
        )
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        return paragraph.add_run()

    def chart(self, chart: Chart, size: QSizeF) -> None:
        number = self._document.part.next_id
        drawing = xml(
            "drawing",
            f"<wp:inline {nsdecls('wp')}>"
            f'<wp:extent cx="{emu(size.width())}" cy="{emu(size.height())}"/>'
            f'<wp:docPr id="{number}" name="Chart {number}"/>'
            f"{embed(chart, _CHART_POINTS, self._document.part, Part)}</wp:inline>",
        )
        drawing[0][1].set("descr", printable(chart.title))
        self._run_for_a_drawing()._r.append(drawing)

    def picture(self, picture: Picture, size: QSizeF) -> None:
        source = source_of(picture)
        page = PaperPage(size, source, QPointF(), size.width() / source.width())
        image = io.BytesIO(as_png(photograph(picture, page, PLAIN, 3)))
        shape = self._run_for_a_drawing().add_picture(image, emu(size.width()), emu(size.height()))
        shape._inline.docPr.set("descr", tr("Decision tree"))
