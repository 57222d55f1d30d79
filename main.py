"""Start Decision Tree Studio from a checkout."""

import sys
from typing import TYPE_CHECKING

from decisiontree.launch import main

if TYPE_CHECKING:  # PyInstaller finds what to bundle by reading import statements
    import ui.cli.main  # noqa: F401

if __name__ == "__main__":
    sys.exit(main())
