"""What keeps a model from being solved, and how it might be mended."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..common.errors import DecisionTreeError, FormulaError
from ..common.text import tr
from ..editing import variables
from ..editing.substitution import substitute
from ..formula.scope import Scope
from ..model.graph import Model


@dataclass(frozen=True)
class Fix:
    label: str
    apply: Callable[[Model], object]


@dataclass(frozen=True)
class Problem:
    """A fault, worded with its place and cause. The other fields say where to look."""

    message: str
    node: str | None = None
    event: str | None = None
    variable: str | None = None
    fix: Fix | None = None


class FaultError(DecisionTreeError):
    """The cause of a problem. Whoever catches it knows the place, and makes it a `Problem`."""

    def __init__(self, cause: str, fix: Fix | None = None) -> None:
        super().__init__(cause)
        self.fix = fix


def changed_table(name: str, *, repeated: bool) -> str:
    """Bayes' rule would use the new table for a result that the old one produced."""
    if repeated:
        return tr(
            "it changes the table of “{name}” between its draws. "
            "Use one uncertainty for each table.",
            name=name,
        )
    return tr("it changes the table of “{name}” after its outcome is known.", name=name)


def located(place: str, cause: object) -> str:
    return tr("{place}: {cause}", place=place, cause=cause)


def fix_for(error: DecisionTreeError, scope: Scope) -> Fix | None:
    """The edit to offer for an error, if any. An unknown name is respelled, or else added."""
    if isinstance(error, FaultError):
        return error.fix
    if not (isinstance(error, FormulaError) and error.unknown):
        return None
    if similar := scope.similar(error.unknown):
        use = partial(substitute, names={error.unknown: similar})
        return Fix(tr("Use “{name}”", name=similar), use)
    add = partial(variables.define, name=error.unknown, value="")
    return Fix(tr("Add the variable “{name}”", name=error.unknown), add)
