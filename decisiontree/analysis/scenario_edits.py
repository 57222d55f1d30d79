"""While a scenario is in force, a figure that is retyped belongs to it and not to the base case."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ..common.errors import EditError
from ..common.text import tr
from ..distributions.families import split_call
from ..editing import scenarios, variables
from ..formula.functions import TIME, YEAR
from ..formula.scope import names_in
from ..model.addresses import Address
from ..model.graph import Model
from ..model.tree import Tree
from ..model.workbooks import is_from_workbook
from .figures import TypedFigures


@contextmanager
def sparing_the_base(model: Model) -> Iterator[None]:
    """Around any edit. Names and looks are shared by all scenarios, and change as usual.

    So is the model's shape, but an edit to that may drop a hidden figure, and raises EditError.
    Use it within `Model.recording`, so that a refused edit is undone.
    """
    name, size = scenarios.in_force(model), len(model)
    before = None if name is None else TypedFigures(Tree(model))
    yield
    if scenarios.in_force(model) != name:
        if len(model) != size:
            raise EditError(tr("A scenario cannot change the size of a sample."))
    elif name is not None and before is not None:
        _keep_the_base(model, name, before, TypedFigures(Tree(model)))


def _keep_the_base(model: Model, name: str, before: TypedFigures, after: TypedFigures) -> None:
    old, new = before.tree.header.variables, model.header.variables
    fixed = {key for key in old.keys() & new.keys() if not new[key].distribution}
    if _shape(before, fixed) != _shape(after, fixed):
        raise EditError(
            tr("A scenario changes only figures. Switch to the base case to make this edit.")
        )
    names = {*variables.all_names(model), TIME, YEAR}
    for address in before.changed_in(after):
        if is_from_workbook(after.entries[address]):  # its workbook changed, for every scenario
            continue
        hidden = scenarios.base_entry(model, address)
        # A formula that reads a name which has gone was only rewritten, for a new name.
        if hidden is None and names.issuperset(names_in(before.entries[address])):
            scenarios.hold(model, name, address, before.entries[address])
        elif hidden == after.entries[address] and not _hides_distribution(model, address.key):
            scenarios.hold(model, name, address, None)
    for key in sorted(fixed):
        if old[key].distribution:
            if scenarios.base_entry(model, address := Address("variable", key)) is None:
                scenarios.hold(model, name, address, old[key].value)
            scenarios.set_aside_distribution(model, key, old[key].distribution)


def _hides_distribution(model: Model, variable: str) -> bool:
    return bool(model.header.in_force and variable in model.header.in_force.distributions)


def _shape(figures: TypedFigures, fixed: set[str]) -> object:
    """What renaming leaves alone. The `fixed` variables may have lost their distributions."""
    kept = (at for at in figures.entries if not (at.of == "distribution" and at.name in fixed))
    variables = figures.tree.header.variables.items()
    families = [
        split_call(v.distribution)[0] for k, v in variables if v.distribution and k not in fixed
    ]
    return Counter((at.key if at.holder == "node" else at.holder, at.of) for at in kept), families
