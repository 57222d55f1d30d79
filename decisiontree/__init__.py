"""Decision trees with Bayes revision and the value of information.

>>> model = Model([
...     Node(id="root", kind="decision"),
...     Node(id="bet", parent="root", branch="Bet", kind="chance"),
...     Node(id="win", parent="bet", branch="Win", payoff=100, probability="30%", kind="end"),
...     Node(id="lose", parent="bet", branch="Lose", payoff=-20, probability="#", kind="end"),
...     Node(id="pass", parent="root", branch="Pass", kind="end"),
... ])
>>> solution = solve(model)
>>> solution.value, solution["root"].best, solution["bet"].outcome_information
(16.0, ['bet'], 14.0)
"""

from .common.garbage import collector_paused

with collector_paused():  # numpy and networkx load a fifth faster
    from .common.errors import DecisionTreeError, EditError, FileError, FormulaError
    from .files.dtree import dumps, load, loads, save
    from .files.imported import Imported
    from .files.opening import import_file
    from .files.tables.layout import Reading
    from .model.graph import Edit, Model
    from .model.records import Display, Event, Header, Node, Sample, Utility, Variable
    from .solver.problems import Problem
    from .solver.solution import NodeResult, Solution, solve

__version__ = "0.1.0"
__all__ = [
    "DecisionTreeError", "Display", "Edit", "EditError", "Event", "FileError", "FormulaError",
    "Header", "Imported", "Model", "Node", "NodeResult", "Problem", "Reading", "Sample",
    "Solution", "Utility", "Variable", "dumps", "import_file", "load", "loads", "save", "solve",
]  # fmt: skip
