"""What the edits that build a whole pattern of nodes share."""

import math
from typing import Any

from msgspec.structs import replace

from ...common.errors import EditError, FormulaError
from ...common.text import tr
from ...formula.entry import negated
from ...formula.scope import Scope
from ...model.graph import Model
from ...model.numbers import amount
from ...model.records import Entry, Kind, Node, Variable
from .. import branches, variables
from ..add_test import price_as_payoff
from ..names import check_new_name, unused
from ..structure import relink


class Assembly:
    """Adds nodes and variables. Use it inside an edit that `restructures`."""

    def __init__(self, model: Model) -> None:
        self._model, self._names = model, set(variables.all_names(model))
        self._scope = Scope(model.header.variables)

    def number(
        self, title: str, entry: Entry, least: float = -math.inf, most: float = math.inf
    ) -> float:
        """The value of what was typed for `title`. Raises EditError if it is out of bounds."""
        try:
            value = self._scope.number(entry)
        except FormulaError as error:
            raise refusal(title, str(error)) from None
        if value < least:
            raise refusal(title, tr("it cannot be below {n}.", n=amount(least)))
        if value > most:
            raise refusal(title, tr("it cannot be above {n}.", n=amount(most)))
        return value

    def count(self, title: str, entry: Entry, least: int, most: int) -> None:
        if not self.number(title, entry, least, most).is_integer():
            raise refusal(title, tr("it must be a whole number."))

    def variable(self, label: str, value: Entry, unit: str = "") -> str:
        """Add one with a free name like its label, and return the name."""
        self._names.add(name := unused(variables.name_from(label), self._names, "_"))
        added = Variable(value, label=label if label != name else "", unit=unit)
        self._model.configure(variables=self._model.header.variables | {name: added})
        return name

    def cost(self, entry: Entry) -> Entry:
        return price_as_payoff(self._model, entry)

    def gain(self, entry: Entry) -> Entry:
        return negated(entry) if self._model.header.sign < 0 else entry

    def decision_at(self, target: str | None, name: str, label: str) -> str:
        """A decision with no branches yet. It starts the tree, continues an end, or else is a new
        option of the decision `target`, with this `label`.
        """
        model = self._model
        if target is None:
            target = branches.start(model, "end")
        elif model.body(target).kind == "decision":
            taken = [model[child].branch for child in model.children(model.body(target).id)]
            target = branches.add(model, target, label=unused(label, taken))
        elif model.body(target).kind == "chance":
            raise EditError(tr("Select an end or a decision first."))
        end = model.body(target)
        model.put(replace(end, kind="decision", name=name))
        relink(model, end.id, end.id)
        return end.id

    def branch(self, parent: str, label: str, kind: Kind = "end", /, **fields: Any) -> str:
        node = Node(id=self._model.new_id(), parent=parent, branch=label, kind=kind, **fields)
        self._model.put(node)
        return node.id

    def link(self, parent: str, label: str, master: str, **fields: Any) -> str:
        return self.branch(parent, label, self._model[master].kind, link=master, **fields)


def refusal(title: str, cause: str) -> EditError:
    return EditError(tr("{place}: {cause}", place=title, cause=cause))


def require_names(names: list[str], most: int) -> None:
    """Of the rows of a table."""
    if not 0 < len(names) <= most:
        raise EditError(tr("Fill in from 1 to {n:,} rows.", n=most))
    for number, name in enumerate(names):
        check_new_name("", name.strip(), [each.strip() for each in names[:number]])
