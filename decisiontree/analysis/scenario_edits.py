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
from .typed_figures import TypedFigures


@contextmanager
def sparing_the_base(model: Model) -> Iterator[None]:
    """Wrap an edit in it, so that the figures which it retypes go to the scenario in force.

    Names and looks are shared by all scenarios, and change as usual. An edit to the model's shape
    raises EditError, as it could drop a figure of the base case. Use it within `Model.recording`,
    so that a refused edit is undone.
    """
    name, size = scenarios.in_force(model), len(model)
    before = None if name is None else Tree(model)
    yield
    if scenarios.in_force(model) != name:
        if len(model) != size:
            raise EditError(tr("A scenario cannot change the size of a sample."))
    elif name is not None and before is not None:
        after = Tree(model)
        _keep_the_base(model, name, _figures_unlike(before, after), _figures_unlike(after, before))


def _figures_unlike(tree: Tree, other: Tree) -> TypedFigures:
    """The tree's figures, less those of the nodes that the edit left alone, which are most."""
    untouched = set(map(id, other.records()))
    return TypedFigures(tree, [node for node in tree.records() if id(node) not in untouched])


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
    """All that a scenario cannot change. Names are left out, so that renaming is allowed.

    The `fixed` variables may have lost their distributions.
    """
    header = figures.tree.header
    kept = (at for at in figures.entries if not (at.of == "distribution" and at.name in fixed))
    drawn = (each.distribution for name, each in header.variables.items() if name not in fixed)
    points = header.utility.points if header.utility else []
    return (
        Counter((at.key if at.holder == "node" else at.holder, at.of) for at in kept),
        [split_call(text)[0] for text in drawn if text],
        [each.rank for each in header.correlations],
        [entry for point in points for entry in point if not names_in(entry)],
    )
