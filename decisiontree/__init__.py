"""Decision trees with Bayes revision and the value of information. See docs/python.md.

>>> import decisiontree as dt
>>> bet = dt.chance(
...     "Bet", dt.end("Win", 100, probability="30%"), dt.end("Lose", -20, probability="#")
... )
>>> solution = dt.solve(dt.build(dt.decision("Play?", bet, dt.end("Pass"))))
>>> solution.value, solution["root"].best, solution["Bet"].outcome_information
(16.0, ['Bet'], 14.0)
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "DecisionTreeError", "Display", "Edit", "EditError", "Event", "FileError", "Flows",
    "FormulaError", "Header", "Imported", "Measure", "Model", "ModelError", "Node", "NodeResult",
    "Problem", "Reading", "Sample", "Solution", "UnknownNodeError", "Utility", "Variable",
    "WorkbookLink", "build", "chance", "decision", "dumps", "end", "event", "import_file", "link",
    "load", "loads", "save", "solve",
]  # fmt: skip

if TYPE_CHECKING:
    from .common.errors import (
        DecisionTreeError,
        EditError,
        FileError,
        FormulaError,
        ModelError,
        UnknownNodeError,
    )
    from .files.dtree import dumps, load, loads, save
    from .files.imported import Imported
    from .files.opening import import_file
    from .files.tables.layout import Reading
    from .model.builder import build, chance, decision, end, event, link
    from .model.graph import Edit, Model
    from .model.records import (
        Display,
        Event,
        Flows,
        Header,
        Measure,
        Node,
        Sample,
        Utility,
        Variable,
    )
    from .solver.problems import Problem
    from .solver.solution import NodeResult, Solution, solve
    from .spreadsheet.links import WorkbookLink
else:
    # The names load on first use, so that the launcher runs before numpy and networkx are read.
    _MODULES = (
        "common.errors", "model.records", "model.graph", "model.builder", "solver.problems",
        "solver.solution", "files.dtree", "files.imported", "files.tables.layout", "files.opening",
    )  # fmt: skip

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            found = getattr(import_module(f"{__name__}.{module}"), name, None)
            if found is not None:
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
