"""Start Decision Tree Studio from a checkout."""

import sys

from ui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
