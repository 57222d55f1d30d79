"""SVG that looks the same everywhere.

An SVG carries no fonts, so each letter is drawn from an outline that is stored once. The
words lie over the outlines unseen, where they can be searched, selected and read aloud.
"""

from xml.sax.saxutils import escape

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QPainterPath, QRawFont, QTextLayout, QTextOption
from PySide6.QtSvg import QSvgGenerator

from decisiontree.common.progress import Progress

from ..drawing.typeset import FAMILIES, printable
from .options import SCREEN_DPI, Options
from .pages import single
from .picture import Picture

# Qt names one font. Without more, a viewer that lacks it falls back to a serif.
_FONTS = f"{FAMILIES[0]}, Helvetica, Arial, 'Microsoft YaHei', '{FAMILIES[1]}', sans-serif"
_DETAIL = 20  # outlines are taken at this many times their size, so that whole numbers will do


def svg(picture: Picture, options: Options, progress: Progress) -> bytes:
    page, buffer, outlines = single(picture, options), QBuffer(), _Outlines()
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(SCREEN_DPI)
    generator.setSize(page.size.toSize())
    generator.setViewBox(QRectF(QPointF(), page.size))
    generator.setTitle(printable(picture.title))
    generator.setDescription("")
    with QPainter(generator) as painter:
        page.paint(
            painter, picture, options, progress, outlines if options.outlines else QPainter.drawText
        )
    drawing = bytes(buffer.data().data()).decode()
    drawing = drawing.replace(f'font-family="{FAMILIES[0]}"', f'font-family="{_FONTS}"')
    return f"{drawing.rpartition('</svg>')[0]}{outlines.markup()}</svg>\n".encode()


class _Outlines:
    """Lettering that the painter hands over, to be written after all else."""

    def __init__(self) -> None:
        self._letters: dict[tuple[str, str, int], int] = {}
        self._words: dict[tuple[str, str], int] = {}
        self._definitions: list[str] = []
        self._lines: list[str] = []

    def __call__(self, painter: QPainter, at: QPointF, line: str) -> None:
        font, transform = painter.font(), painter.worldTransform()
        if (key := (font.key(), line)) not in self._words:
            self._words[key] = self._define("g", f">{self._spell(font, line)}</g>")
        at = transform.map(at)
        self._lines.append(
            f'<g transform="translate({at.x():.2f} {at.y():.2f}) '
            f'scale({transform.m11() / _DETAIL:.6g})" color="{painter.pen().color().name()}">'
            f'<use xlink:href="#s{self._words[key]}" fill="currentColor"/>'
            f'<text font-size="{font.pixelSize() * _DETAIL}" fill-opacity="0">{escape(line)}</text>'
            "</g>"
        )

    def markup(self) -> str:
        if not self._lines:
            return ""
        start = f'<g font-family="{_FONTS}">'
        return "\n".join(["<defs>", *self._definitions, "</defs>", start, *self._lines, "</g>\n"])

    def _define(self, tag: str, rest: str) -> int:
        self._definitions.append(f'<{tag} id="s{len(self._definitions)}"{rest}')
        return len(self._definitions) - 1

    def _spell(self, font: QFont, line: str) -> str:
        large, option = QFont(font), QTextOption()
        large.setPixelSize(font.pixelSize() * _DETAIL)
        option.setUseDesignMetrics(True)
        layout = QTextLayout(line, large)
        layout.setTextOption(option)
        layout.beginLayout()
        first = layout.createLine()
        layout.endLayout()
        uses = []
        for face, glyph, at in _glyphs(layout):
            if (key := (font.key(), face.familyName(), glyph)) not in self._letters:
                data = _path_data(face.pathForGlyph(glyph))
                # The Chinese font has no bold. Qt thickens it on a screen, but not in outline.
                thick = font.bold() and face.familyName() == FAMILIES[1]
                stroke = f' stroke="currentColor" stroke-width="{large.pixelSize() / 48:.0f}"'
                self._letters[key] = self._define("path", f' d="{data}"{stroke * thick}/>')
            place = f'x="{at.x():.0f}" y="{at.y() - first.ascent():.0f}"'
            uses.append(f'<use xlink:href="#s{self._letters[key]}" {place}/>')
        return "".join(uses)


def _glyphs(layout: QTextLayout) -> list[tuple[QRawFont, int, QPointF]]:
    """Each glyph's font, index and position, from left to right.

    Qt groups them by font, in an order that differs from one process to the next.
    """
    glyphs = [
        (run.rawFont(), glyph, at)
        for run in layout.glyphRuns()
        for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True)
    ]
    return sorted(glyphs, key=lambda each: (each[2].x(), each[0].familyName()))


def _path_data(path: QPainterPath) -> str:
    steps = []
    for number in range(path.elementCount()):
        point = path.elementAt(number)
        verb = "M" if point.isMoveTo() else "L" if point.isLineTo() else " "
        steps.append(f"{'C' if point.isCurveTo() else verb}{point.x:.0f} {point.y:.0f}")
    return "".join(steps)
