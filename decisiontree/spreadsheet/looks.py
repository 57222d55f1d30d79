"""How a workbook's cells look: their number formats, fonts, fills and rules."""

import colorsys
import re
from typing import NamedTuple

from .number_formats import BUILT_IN
from .xlsx import Element, Package, is_on, refusing_damage

_THEME_ORDER = (1, 0, 3, 2, *range(4, 12))  # styles count the light colours before the dark
_FIRST_INDEXED = ("000000", "FFFFFF", "FF0000", "00FF00", "0000FF", "FFFF00", "FF00FF", "00FFFF")


class CellLook(NamedTuple):
    """Colours are as #rrggbb, or empty for the usual one."""

    number_format: str = ""
    bold: bool = False
    italic: bool = False
    colour: str = ""
    fill: str = ""
    alignment: str = ""
    indent: int = 0
    rules: frozenset[str] = frozenset()  # the sides that have a border


def read_looks(package: Package) -> list[CellLook]:
    """By the number of a cell's style. Raises FileError."""
    with refusing_damage():
        themes = package.related(package.main, "theme").values()
        scheme = [x for part in themes for x in package.xml(part).iterfind(".//{*}clrScheme/*/*")]
        palette = [each.get("lastClr") or each.get("val", "") for each in scheme]
        palette = [palette[n] for n in _THEME_ORDER if n < len(palette)]
        parts = package.related(package.main, "styles").values()
        return [look for part in parts for look in _looks(package.xml(part), palette)]


def _looks(styles: Element, palette: list[str]) -> list[CellLook]:
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    formats = BUILT_IN | {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in own}
    fonts, fills, borders = (styles.findall(f"{{*}}{x}/*") for x in ("fonts", "fills", "borders"))
    looks = []
    for style in styles.iterfind("{*}cellXfs/{*}xf"):
        font, fill, border = (
            items[n] if (n := int(style.get(key, 0))) < len(items) else Element("")
            for items, key in ((fonts, "fontId"), (fills, "fillId"), (borders, "borderId"))
        )
        placing = {key: value for x in style.iterfind("{*}alignment") for key, value in x.items()}
        sides = (x.tag.rpartition("}")[2] for x in border if x.get("style", "none") != "none")
        looks.append(
            CellLook(
                formats.get(int(style.get("numFmtId", 0)), ""),
                any(is_on(each.get("val", "1")) for each in font.iterfind("{*}b")),
                any(is_on(each.get("val", "1")) for each in font.iterfind("{*}i")),
                _colour(font.find("{*}color"), palette),
                _colour(fill.find("{*}patternFill[@patternType='solid']/{*}fgColor"), palette),
                placing.get("horizontal", ""),
                min(int(placing.get("indent", 0)), 15),
                frozenset(sides),
            )
        )
    return looks


def _colour(element: Element | None, palette: list[str]) -> str:
    if element is None:
        return ""
    theme, indexed = int(element.get("theme", -1)), int(element.get("indexed", -1))
    code = palette[theme] if 0 <= theme < len(palette) else element.get("rgb", "")[-6:]
    code = _FIRST_INDEXED[indexed % 8] if 0 <= indexed < 16 else code
    if not re.fullmatch("[0-9A-Fa-f]{6}", code):
        return ""
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(code)))
    tint = max(-1, min(1, float(element.get("tint", 0))))
    light += tint * (1 - light if tint > 0 else light)
    return "#" + bytes(round(255 * x) for x in colorsys.hls_to_rgb(hue, light, strength)).hex()
