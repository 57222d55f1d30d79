"""Where the bundled files are: in a checkout, the wheel and the self-contained app alike."""

from pathlib import Path

from decisiontree.files import disk

_ROOT = disk.real(Path(__file__)).parents[2]
RESOURCES = _ROOT / "resources"
MANUAL = _ROOT / "docs"
DESKTOP_NAME = "decisiontree-studio"
ICON = RESOURCES / "desktop" / f"{DESKTOP_NAME}.svg"
