"""Every file that `export` writes, for the window and the command line alike."""

from pathlib import Path

from decisiontree.analysis.highlights import Highlights
from decisiontree.files import disk
from decisiontree.progress import Progress, unwatched

from .drawing import pictures
from .drawing.options import Options
from .drawing.parts import scene_for
from .drawing.sheet import Sheet


def export(
    highlights: Highlights, path: Path, options: Options, progress: Progress = unwatched
) -> None:
    kind = pictures.ending(path, [*pictures.WRITERS, ".pptx", ".xlsx"])
    if kind == ".pptx":
        from .office.slides import slides

        data = slides(highlights, options, progress)
    elif kind == ".xlsx":
        from decisiontree.files.workbook import workbook

        data = workbook(highlights.solution, progress)
    else:
        data = pictures.WRITERS[kind](Sheet(scene_for(highlights, options)), options, progress)
    progress(1)  # work that was cancelled leaves no file
    disk.write(path, data)
