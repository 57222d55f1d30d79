"""Find the inputs that can be varied: variables, and figures typed on branches and in tables.

Each is returned as a dial, which `solver.dial` defines, for the functions in `sensitivity`. Asking
for one that cannot be varied raises DecisionTreeError with the reason.
"""

import math
from collections.abc import Sequence
from itertools import chain, islice

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.entry import as_text
from ..formula.functions import TIME
from ..formula.scope import names_behind, names_in
from ..formula.tokens import plain
from ..model.records import Entry
from ..solver.dial import Dial
from ..solver.probabilities import is_blank, read_distribution
from ..solver.solution import Solution
from .annotation import Annotations
from .dial_names import labelled
from .dial_sources import (
    can_be_typed_alone,
    of_branches,
    of_ranged,
    of_settings,
    of_tables,
    of_variable,
    of_variables,
    sample_sizes,
    set_on_branch,
    typed_alone,
    with_range,
    with_siblings,
)

_FEWEST = 60  # typed figures to vary, however large the tree
_CELLS = 3_000_000  # the most figures × nodes × draws, beyond those


def variable_dial(solution: Solution, name: str) -> Dial:
    name, header = plain(name), solution.tree.header
    if name not in header.variables:
        raise DecisionTreeError(tr("There is no variable “{name}” to set.", name=name))
    if name in sample_sizes(header):
        raise DecisionTreeError(
            tr("“{name}” is the size of a sample. Use Best sample size to vary it.", name=name)
        )
    if why := solution.usage.no_effect(name):
        raise DecisionTreeError(why)
    return of_variable(solution, name)


def _is_one_figure(solution: Solution, entries: Sequence[Entry | None], places: list[int]) -> bool:
    """Whether the entries have one value each, in all these linked copies and every draw."""
    names = names_behind(entries, solution.at_means.variables)
    if names & solution.at_means.distributions.keys():
        return False
    assigned = names & solution.set_names
    if assigned and (solution.at_means.distributions or not solution.tree.is_whole):
        return False
    values = {tuple(map(solution.at(place).scope.number_or_nan, assigned)) for place in places}
    return len(values) == 1


def payoff_dial(solution: Solution, place: int) -> Dial:
    """A branch's payoff. If copies or draws give it many values, a factor on its formula."""
    if not place:
        raise DecisionTreeError(tr("The root has no branch, and so no payoff or probability."))
    node = solution.tree.node(place)
    dial = Dial("payoff", node.id, base=solution.at(place).scope.number_or_nan(node.payoff))
    if (
        math.isnan(dial.base)
        or (node.is_timed and solution.scope.reads(node.payoff, TIME))
        or not _is_one_figure(solution, [node.payoff], solution.tree.copies(node.id))
    ):
        dial = Dial("payoff", node.id, scaled=True, base=1, in_percent=True)
    else:
        dial = with_range(solution, dial)
    return labelled(solution.tree, [dial])[0]


def set_dial(solution: Solution, place: int, name: str) -> Dial:
    """The number that a branch gives to a variable; in a formula, the first number."""
    for dial in set_on_branch(solution, place):
        if dial.name == plain(name):
            return labelled(solution.tree, [dial])[0]
    where = solution.tree.describe_branch(place) if place else solution.tree.describe(place)
    raise DecisionTreeError(tr("{branch} sets “{name}” to no number.", branch=where, name=name))


def probability_dial(solution: Solution, place: int) -> Dial:
    """A branch's probability, or the table cell or variable in which it is typed."""
    tree = solution.tree
    parent = tree.parent(place)
    if not place or tree.kind(parent) != "chance":
        raise DecisionTreeError(tr("Only a branch of a chance node has a probability."))
    if (name := tree.body(parent).event) is None:
        siblings, copies = tree.children(parent), solution.tree.copies(tree.node(place).id)
        dial = Dial("probability", tree.node(place).id, (0, siblings.index(place)))
        entries = [tree.node(child).probability or 0 for child in siblings]
        nodes = [tree.parent(copy) for copy in copies]
    elif (cell := Annotations(solution).typed_cell(place)) is None:
        raise DecisionTreeError(
            tr("This probability is calculated. Change the table that it comes from.")
        )
    else:
        dial, entries = Dial("cell", name, cell), tree.header.events[name].probabilities[cell[0]]
        nodes = [0, *solution.offers.drawn[name]]
    entry, scope = entries[dial.cell[1]], solution.at(parent).scope
    if is_blank(entries):
        raise DecisionTreeError(tr("This path cannot occur."))
    if any(map(names_in, entries)) and can_be_typed_alone(entry, entries):
        dial = typed_alone(dial, entries, scope)
    elif _is_one_figure(solution, entries, nodes):
        dial = with_siblings(dial, read_distribution(entries, scope))
    elif as_text(entry).strip() in tree.header.variables:
        return variable_dial(solution, as_text(entry).strip())
    else:
        raise DecisionTreeError(tr("This probability follows from variables. Vary one of those."))
    return labelled(tree, [with_range(solution, dial)])[0]


def chosen_dials(solution: Solution, most: int | None = None) -> tuple[list[Dial], bool]:
    """The variables that count, the ranged figures, up to `most` more, and whether that is all.

    By default they are as many as can be varied in a second or so.
    """
    if most is None:
        most = max(_FEWEST, _CELLS // (solution.size * solution.draws))
    cells = chain(of_settings(solution), of_tables(solution))
    branches = of_branches(solution)
    typed = [*islice(cells, most // 2)]
    typed += islice(chain(branches, cells), most - len(typed))
    whole = next(chain(branches, cells), None) is None
    found = dict.fromkeys((*of_variables(solution), *typed, *of_ranged(solution)))
    # A figure on a branch that is never taken may have no value.
    dials = [dial for dial in found if math.isfinite(sum(dial.range()))]
    return labelled(solution.tree, dials), whole


def all_dials(solution: Solution, most: int | None = None) -> list[Dial]:
    return chosen_dials(solution, most)[0]
