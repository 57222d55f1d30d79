"""Fonts, and text that has been wrapped and measured. Users' text is never markup here."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QTextLayout, QTextOption

from ..common.resources import RESOURCES

FAMILIES = ["Inter", "WenQuanYi Micro Hei"]
PILL_PADDING = 7
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_JOINER = "\u2060"
_MOST_LINES = 60
_WHOLE = 60  # characters of the longest number or factor that is kept on one line
# What a line must not end within, the longest first. A later one counts if that fills a line.
_NUMBER = r"[-−]?[0-9.]+(?:[eE][-+]?[0-9]+)?%?"
_FACTOR = rf"[(（][PFA]/{_JOINER}[PFA][^()（）]*[)）]"
_FACTOR_SLASH = re.compile("(?<=[(（][PFA])/(?=[PFA])", re.IGNORECASE)
_WHOLES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{_NUMBER})?{_FACTOR}",
        rf"[-−]?[0-9]{{1,3}}(?:,[0-9]{{3}})+(?:\.[0-9]+)?|[A-Z_][A-Z0-9_]*|{_NUMBER}",
        _NUMBER,
    )
]


class Face(NamedTuple):
    size: int
    bold: bool = False
    italic: bool = False

    @property
    def leading(self) -> int:
        return round(self.size * 1.3)


BODY = Face(13)
STRONG = Face(13, bold=True)
COMPUTED = Face(13, italic=True)
SMALL = Face(11)
SMALL_STRONG = Face(11, bold=True)
TITLE = Face(20, bold=True)


class Text(NamedTuple):
    lines: tuple[str, ...]
    width: float
    height: float
    face: Face
    ink: str  # a role in the theme
    pill: bool = False


NOTHING = Text((), 0, 0, BODY, "ink")


@cache
def load_fonts() -> None:
    """The bundled fonts give the same picture, Chinese included, on every machine."""
    for pattern in ("*.otf", "*.ttc"):
        for path in sorted((RESOURCES / "fonts").glob(pattern)):
            QFontDatabase.addApplicationFont(str(path))


@cache
def font(face: Face) -> QFont:
    load_fonts()
    result = QFont(FAMILIES)
    result.setPixelSize(face.size)
    result.setWeight(QFont.Weight.Bold if face.bold else QFont.Weight.Normal)
    result.setItalic(face.italic)
    # Hinted widths would not scale with the zoom.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # no fringes in a picture
    for feature in ("calt", "liga"):  # substituted glyphs cannot be searched in a PDF
        result.setFeature(QFont.Tag(feature), 0)
    return result


@cache
def _metrics(face: Face) -> QFontMetricsF:
    return QFontMetricsF(font(face))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def unbroken(text: str) -> str:
    """Join − to a currency sign, or Qt may break the line there and a loss look like a gain."""
    return re.sub("−(?=[$€£¥￥])", "−" + _JOINER, text)


def breakable(text: str) -> str:
    """Undo `unbroken`, for text that leaves the program."""
    return text.replace(_JOINER, "")


@lru_cache(maxsize=1 << 17)
def typeset(text: str, face: Face = BODY, ink: str = "ink", limit: float = 190) -> Text:
    """Wrap text to `limit` wide."""
    if not text:
        return NOTHING
    measure = _metrics(face).horizontalAdvance
    if text.isprintable() and len(text) < 200 and (width := measure(text)) <= limit:
        return Text((text,), width, face.leading, face, ink)
    paragraphs = text[: _MOST_LINES * 200].split("\n")
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph, face, limit)]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["…"]
    return Text(tuple(lines), max(map(measure, lines)), face.leading * len(lines), face, ink)


def typesetter(face: Face, ink: str) -> Callable[[str], Text]:
    return lambda text: typeset(text, face, ink)


def figure(text: str, face: Face = BODY, ink: str = "ink") -> Text:
    """A number, which must never break across lines."""
    return typeset(text, face, ink, 1000)


@lru_cache(maxsize=1 << 15)
def pill(text: str, ink: str = "information") -> Text:
    """Text on a rounded, coloured badge."""
    inner = typeset(text, SMALL, ink, 280)
    return inner._replace(width=inner.width + 2 * PILL_PADDING, height=inner.height + 4, pill=True)


def wrapped(paragraph: str, face: Face, limit: float) -> list[str]:
    """No line ends within a number, a name or an interest factor that would fit on the next."""
    rest, lines = _FACTOR_SLASH.sub("/" + _JOINER, unbroken(printable(paragraph))), []
    while rest:
        first = 0
        for line in _broken(rest, face, limit):
            end = first + len(line)
            wholes = (
                m.span() for each in _WHOLES for m in each.finditer(rest, first, end + _WHOLE)
            )
            end = next((start for start, stop in wholes if first < start < end < stop), end)
            lines.append(breakable(rest[first:end].rstrip()))
            is_cut, first = end < first + len(line), end
            if is_cut:
                break
        rest = rest[first:]
    return lines or [""]


def _broken(paragraph: str, face: Face, limit: float) -> Iterator[str]:
    """The paragraph's lines as Qt breaks them, with their spaces."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(paragraph, font(face))
    layout.setTextOption(option)
    units = paragraph.encode("utf-16-le")  # Qt counts in these
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(limit)
        start = 2 * line.textStart()
        yield units[start : start + 2 * line.textLength()].decode("utf-16-le")
    layout.endLayout()
