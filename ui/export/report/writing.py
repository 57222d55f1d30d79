"""Write a report, in either language whatever the window's."""

from pathlib import Path

from PySide6.QtCore import QDate, QLocale

from decisiontree import Solution
from decisiontree.common.progress import Progress, stage, unwatched
from decisiontree.common.text import tr
from decisiontree.files import disk

from ...common.language import speaking
from ..formats import report_formats
from ..images import ending
from .outline import outline


def write_report(
    solution: Solution,
    path: Path,
    language: str,
    *,
    appendix: bool = False,
    opened: frozenset[str] = frozenset(),
    progress: Progress = unwatched,
) -> None:
    if ending(path, report_formats()) == ".pdf":
        from .pdf import pdf as write
    else:
        from .word import word as write
    solution.require_sound()
    with speaking(language):
        sections = outline(
            solution, appendix=appendix, opened=opened, progress=stage(progress, 0, 0.6)
        )
        title = solution.tree.header.title or tr("Decision report")
        date = QLocale(language).toString(QDate.currentDate(), tr("d MMMM yyyy"))
        data = write(title, date, sections, stage(progress, 0.6, 0.4))
    progress(1)  # work that was cancelled leaves no file
    disk.write(path, data)
