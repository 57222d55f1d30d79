"""The one place from which the engine reaches the `ui` package, and only when it is asked to."""

from importlib import import_module, util
from types import ModuleType


def ui_module(name: str) -> ModuleType:
    """Import a module of `ui`, such as "cli.main"."""
    # The wheel holds `ui` inside this package; a checkout holds it beside it.
    package = "decisiontree.ui" if util.find_spec("decisiontree.ui") else "ui"
    return import_module(f"{package}.{name}")
