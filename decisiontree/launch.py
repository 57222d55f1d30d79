"""The entry point of the installed program."""

from importlib import import_module, util


def main() -> int:
    # The wheel holds `ui` inside this package; a checkout holds it beside it.
    package = "decisiontree.ui" if util.find_spec("decisiontree.ui") else "ui"
    status: int = import_module(f"{package}.cli.main").main()
    return status
