"""The way into the program, whether it is installed or run from a checkout."""

from importlib import import_module

from .common.front_end import ui_module
from .common.garbage import collector_paused


def main() -> int:
    """Run the command line, and return its exit status."""
    with collector_paused():  # numpy and networkx load a fifth faster
        import_module("decisiontree.solver.solution")
        command_line = ui_module("cli.main")
    status: int = command_line.main()
    return status
