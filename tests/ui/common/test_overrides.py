import importlib
import pkgutil

import ui
from ui.common.overrides import overrides_of


def test_every_override_of_a_qt_method_is_guarded():
    methods = [
        method
        for module in pkgutil.walk_packages(ui.__path__, "ui.")
        for kind in vars(importlib.import_module(module.name)).values()
        if isinstance(kind, type) and kind.__module__ == module.name
        for method in overrides_of(kind).values()
    ]
    assert len(methods) > 50
    assert [m.__qualname__ for m in methods if not hasattr(m, "__wrapped__")] == []
