"""What a picture shows, and how large it is. The dialog and the command line both fill these in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from decisiontree.model.records import View

from ..drawing.theme import BLACK_AND_WHITE, LIGHT, Theme

SCREEN_DPI = 96  # all lengths are in pixels of such a screen
PER_MM = SCREEN_DPI / 25.4
PAPERS = {
    "slide": (1280.0, 720.0),
    "a4": (210 * PER_MM, 297 * PER_MM),
    "letter": (816.0, 1056.0),
}
WIDTHS = (20, 5000)  # millimetres; no PDF page is larger
DPIS = (50, 2400)


@dataclass(frozen=True)
class Options:
    top: int = 0  # the place whose subtree is shown
    opened: frozenset[str] = frozenset()  # the ids of the copies that show their branches
    best_only: bool | None = None  # None, here and in `solved` and `view`: as on the canvas
    solved: bool | None = None
    switches: Mapping[str, bool] = field(default_factory=dict)  # in place of the Display's own
    view: View | None = None
    title: bool = True
    legend: bool = True
    black_and_white: bool = False
    transparent: bool = False
    paper: str = ""  # one of PAPERS; with neither this nor a width, the tree sets the size
    width: float | None = None  # millimetres
    dpi: int | None = None
    outlines: bool = True  # an SVG draws its letters, and so needs no font

    @property
    def theme(self) -> Theme:
        return BLACK_AND_WHITE if self.black_and_white else LIGHT

    @property
    def background(self) -> str | None:
        return None if self.transparent else self.theme.paper


PLAIN = Options()
