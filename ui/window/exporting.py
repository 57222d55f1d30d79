"""The File menu's ways out: pictures and documents."""

from decisiontree import Solution
from decisiontree.analysis.highlights import Highlights
from decisiontree.progress import Progress
from decisiontree.text import tr

from ..dialogs import attempt, destination, picture_kinds
from ..drawing import pictures
from ..drawing.scene import Scene
from ..drawing.sheet import Sheet
from .action import Action, drawn
from .page import Page


def actions() -> dict[str, Action]:
    """In the order of the menu."""
    return {"export": Action(tr("Export…"), export, ("Ctrl+E",), "image-down", drawn)}


def export(page: Page) -> None:
    document, tree = page.document, page.document.tree
    if (path := destination(page, document, tr("Export"), picture_kinds())) is None:
        return

    def write(progress: Progress) -> bool:
        pictures.export(Sheet(Scene(Highlights(Solution(tree)))), path, progress)
        return True

    if attempt(page, tr("Exporting…"), write):
        document.said.emit(tr("Exported to {path}", path=path))
