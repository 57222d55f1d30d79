"""Where the bundled files are, in a checkout and in the wheel alike."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
