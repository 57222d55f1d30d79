"""Where the bundled files are: in a checkout, the wheel and the self-contained app alike."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
RESOURCES = _ROOT / "resources"
MANUAL = _ROOT / "docs"
DESKTOP_NAME = "decisiontree-studio"
ICON = RESOURCES / "desktop" / f"{DESKTOP_NAME}.svg"
