"""Put the program in a Linux user's applications menu, and have it open .dtree files."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from decisiontree import FileError
from decisiontree.common.text import tr
from decisiontree.files import disk

from .resources import DESKTOP_NAME, ICON

_FOLDERS = {
    ".desktop": "applications",
    ".xml": "mime/packages",
    ".svg": "icons/hicolor/scalable/apps",
}


def own_command() -> list[str]:
    """What starts this copy of the program, which is seldom on the desktop's PATH."""
    frozen = getattr(sys, "frozen", False)
    return [sys.executable] if frozen else [sys.executable, str(Path(sys.argv[0]).absolute())]


def register(command: list[str]) -> Path:
    """Install the menu entry, the file type and the icon. Returns the entry's path."""
    data = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    )
    for suffix, name in _FOLDERS.items():
        source, folder = ICON.with_suffix(suffix), data / name
        text = source.read_text("utf-8").replace(
            f"Exec={DESKTOP_NAME}", f"Exec={' '.join(map(_quoted, command))}"
        )
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(tr("The folder {path} cannot be made.", path=folder)) from error
        disk.write(folder / source.name, text.encode(errors="surrogateescape"))
    # The self-contained app points this at its own libraries, which may not suit these tools.
    plain = {key: value for key, value in os.environ.items() if key != "LD_LIBRARY_PATH"}
    for kind, name in (("mime", "mime"), ("desktop", "applications")):
        if tool := shutil.which(f"update-{kind}-database"):
            subprocess.run([tool, data / name], env=plain, capture_output=True, check=False)
    return data / _FOLDERS[".desktop"] / f"{DESKTOP_NAME}.desktop"


def _quoted(argument: str) -> str:
    """Escape twice, as a desktop entry's Exec is read as a string and then as a command."""
    inner = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + inner.replace("\\", "\\\\").replace("%", "%%") + '"'
