"""Every file that `export` writes, for the window and the command line alike."""

from pathlib import Path

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress, unwatched
from decisiontree.files import disk

from . import images
from .options import Options
from .parts import picture_for


def export(
    annotations: Annotations, path: Path, options: Options, progress: Progress = unwatched
) -> None:
    """Write the format that the path's suffix names. Raises FileError if it cannot."""
    kind = images.ending(path, [*images.WRITERS, ".pptx", ".xlsx"])
    if kind == ".pptx":
        from .office.slides import slides

        data = slides(annotations, options, progress)
    elif kind == ".xlsx":
        from decisiontree.files.workbook import workbook

        data = workbook(annotations.solution, progress)
    else:
        data = images.WRITERS[kind](picture_for(annotations, options), options, progress)
    progress(1)  # work that was cancelled leaves no file
    disk.write(path, data)
