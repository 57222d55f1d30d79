"""The presentation that a deck is written into: a company's template, or our plain one.

Layouts are told apart by their placeholders, as their names depend on the language.
"""

import copy
import re
from pathlib import Path
from typing import Any

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER as KIND
from pptx.opc.constants import RELATIONSHIP_TYPE
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from decisiontree.common.text import tr

from ...drawing.theme import DARK, LIGHT, Theme
from .package import SLOTS, emu, restyle
from .slides import widen
from .templates import opened

TITLES = (KIND.TITLE, KIND.CENTER_TITLE)
BODIES = (KIND.OBJECT, KIND.BODY, KIND.SUBTITLE)
_FOOTERS = (KIND.DATE, KIND.FOOTER, KIND.SLIDE_NUMBER)
_TITLE, _ROOM = QRectF(56, 30, 1168, 88), QRectF(56, 132, 1168, 536)  # on a slide of 1280 × 720
_SIZES = {"titleStyle": 2400, "bodyStyle": 1600}  # hundredths of a point


def rect_of(shape: Any) -> QRectF:
    sides = (shape.left, shape.top, shape.width, shape.height)
    return QRectF(*((side or 0) / emu(1) for side in sides))


def place(shape: Any, rect: QRectF) -> None:
    sides = (rect.left(), rect.top(), rect.width(), rect.height())
    shape.left, shape.top, shape.width, shape.height = map(emu, sides)


def holders(page: Any, kinds: tuple[KIND, ...]) -> list[Any]:
    return [each for each in page.placeholders if each.placeholder_format.type in kinds]


class HouseSlides:
    """A presentation with no slides yet, and its layouts for a cover and for content."""

    def __init__(self, template: Path | None) -> None:
        self.is_ours = template is None
        if template is None:
            self._read(_plain())
            return
        with opened(template, Presentation, tr(" or ").join((".pptx", ".potx"))) as deck:
            self._read(deck)
            _empty(deck)

    def _read(self, deck: Any) -> None:
        self.deck, self.size = deck, QSizeF(deck.slide_width, deck.slide_height) / emu(1)
        layouts = [layout for master in deck.slide_masters for layout in master.slide_layouts]
        # Where it has several masters, its own slides show which is for a cover.
        first, *later = [slide.slide_layout for slide in deck.slides] or [None]
        self._in_use = [layout.slide_master.part for layout in later]
        self.content = min(layouts, key=self._unsuitability)
        covers = (each for each in layouts if holders(each, (KIND.CENTER_TITLE,)))
        typed = (each for each in layouts if each.element.get("type") == "title")
        self.cover = next(covers, None) or (later and first) or next(typed, self.content)
        self.title, self.room = self._boxes(self.content)
        self.theme: Theme = DARK if _is_dark(self.content) else LIGHT
        # A company's other colours do not mean what ours do.
        self.themed = [*SLOTS] if self.is_ours else ["ink", "best"]

    def _boxes(self, layout: Any) -> tuple[QRectF, QRectF]:
        """Where the title goes, and the content. Ours stand in for those that it lacks."""
        across, down = self.size.width() / 1280, self.size.height() / 720
        title, room = (
            QRectF(r.left() * across, r.top() * down, r.width() * across, r.height() * down)
            for r in (_TITLE, _ROOM)
        )
        title = next(filter(self._is_at_the_top, map(rect_of, holders(layout, TITLES))), title)
        bodies = map(rect_of, (*holders(layout, BODIES), *holders(layout.slide_master, BODIES)))
        room.setTop(min(max(room.top(), title.bottom()), room.center().y()))
        footers = (rect_of(each).top() for each in holders(layout, _FOOTERS))
        room.setBottom(min([room.bottom(), *(y for y in footers if y > room.center().y())]))
        large = (
            body for body in bodies if _area(body) > 0.3 * self.size.width() * self.size.height()
        )
        return title, next(large, room)

    def _is_at_the_top(self, rect: QRectF) -> bool:
        return rect.isValid() and rect.center().y() < self.size.height() / 3

    def _unsuitability(self, layout: Any) -> tuple[object, ...]:
        """The best has a title above one large placeholder for anything."""
        others = [
            p for p in layout.placeholders if p.placeholder_format.type not in TITLES + _FOOTERS
        ]
        title, room = self._boxes(layout)
        is_upright = not layout.element.xpath(".//p:ph[@orient='vert']")
        has_body = any(rect_of(each) == room for each in others)
        return (
            not holders(layout, (KIND.TITLE,)),
            not is_upright,
            -self._in_use.count(layout.slide_master.part),
            title not in map(rect_of, holders(layout, TITLES)),
            len(others) - has_body,
            not has_body,
            layout.element.get("type") != "obj",
        )

    def title_size(self, layout: Any) -> float:
        """The size of the title's letters, in pixels."""
        own = [each.element.xpath(".//a:lvl1pPr/a:defRPr/@sz") for each in holders(layout, TITLES)]
        master = layout.slide_master.element.xpath(".//p:titleStyle/a:lvl1pPr/a:defRPr/@sz")
        return int(next((size for sizes in (*own, master) for size in sizes), 2400)) / 75

    def add_slide(self, layout: Any) -> Any:
        """Add a slide, with the layout's footer and slide number. The library omits those."""
        slide = self.deck.slides.add_slide(layout)
        for number, footer in enumerate(holders(layout, _FOOTERS[1:]), 50):
            if layout is self.content and footer.has_text_frame and footer.text_frame.text:
                slide.shapes.element.append(shape := copy.deepcopy(footer.element))
                shape.xpath(".//p:cNvPr")[0].set("id", str(number))
                for link in shape.xpath(".//*[@r:id or @r:embed]"):  # they are the layout's
                    link.getparent().remove(link)
        return slide


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _plain() -> Any:
    deck: Any = Presentation()
    widen(deck)
    restyle(deck.slide_master.part, LIGHT)
    master, cover = deck.slide_master, deck.slide_layouts[0]
    place(holders(master, TITLES)[0], _TITLE)
    holders(master, TITLES)[0].text_frame.margin_left = 0
    place(holders(master, BODIES)[0], _ROOM)
    for footer in holders(master, _FOOTERS):
        place(footer, rect_of(footer).adjusted(0, 12, 0, 2))
    for name, size in _SIZES.items():
        master.element.xpath(f".//p:{name}/a:lvl1pPr/a:defRPr")[0].set("sz", str(size))
    (heading,) = master.element.xpath(".//p:titleStyle/a:lvl1pPr")
    heading.set("algn", "l")
    heading[-1].set("b", "1")
    place(holders(cover, TITLES)[0], QRectF(96, 200, 1088, 170))
    place(holders(cover, BODIES)[0], QRectF(96, 380, 1088, 120))
    holders(cover, BODIES)[0].text_frame.margin_left = 0
    cover.element.xpath(".//a:lvl1pPr")[0].set("algn", "l")
    return deck


def _empty(deck: Any) -> None:
    """Remove the slides, and the sections, custom shows and properties that list them."""
    of_the_file = deck.part.package._rels
    for key in [
        k for k, each in of_the_file.items() if each.reltype.endswith("extended-properties")
    ]:
        of_the_file.pop(key)
    listed = "p:sldIdLst/p:sldId | p:custShowLst | p:extLst/p:ext[*[local-name()='sectionLst']]"
    for element in deck.element.xpath(listed):
        element.getparent().remove(element)
    for part in {
        part for part in deck.part.package.iter_parts() if "/slides/" not in part.partname
    }:
        for key, relation in list(part.rels.items()):
            if relation.reltype == RELATIONSHIP_TYPE.SLIDE:
                part.rels.pop(key)
                element = getattr(part, "_element", None)
                for link in () if element is None else element.xpath(f".//*[@r:id='{key}']"):
                    link.getparent().remove(link)
                if element is None:  # the view's settings may list slides too
                    part.blob = re.sub(rb"<p:sldLst>.*</p:sldLst>", b"", part.blob, flags=re.DOTALL)


def _is_dark(layout: Any) -> bool:
    """Whether the layout is dark. Its text's colour tells, as a background may be a picture."""
    master = layout.slide_master
    maps = (
        *layout.element.xpath(".//a:overrideClrMapping/@tx1"),
        *master.element.xpath("p:clrMap/@tx1"),
    )
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob.decode(errors="replace")
    found = re.search(
        rf'<a:{re.escape(maps[0])}>.*?(?:lastClr|val)="([0-9A-Fa-f]{{6}})"', theme, re.DOTALL
    )
    return bool(found and QColor(f"#{found[1]}").lightnessF() > 0.6)
