"""Give two uncertain quantities, or two variables with distributions, a rank correlation.

Each keeps its own distribution. Between quantities in the tree it is held as one's table given the
other, so that all the solver's inference applies. Between variables it is held as the number.
"""

import math

import numpy as np

from ..common import limits
from ..common.arrays import Floats
from ..common.errors import DecisionTreeError, EditError
from ..common.text import listed, tr
from ..distributions.copula import joint_table, rank_correlation
from ..editing import events, variables
from ..editing.probability_rows import ProbabilityRow
from ..formula.scope import Scope, names_in
from ..model.graph import Model
from ..model.numbers import amount
from ..model.records import Correlation, Header, Node
from ..solver.draws import copula_of
from ..solver.solution import Solution, solve

_PLACES = 4  # of the probabilities in a table that is made here


def correlatable(header: Header) -> list[str]:
    """The names of the uncertain quantities, then of the variables that have distributions."""
    drawn = (name for name, each in header.variables.items() if each.distribution)
    return [*variables.quantities(header), *drawn]


def correlations(header: Header) -> list[Correlation]:
    """Those in force. One between quantities is worked out from their tables as they now are."""
    found, named = [], {event: name for name, event in variables.quantities(header).items()}
    for name, event in header.events.items():
        if name in named and len(event.given) == 1 and (parent := event.given[0]) in named:
            try:
                joint = _joint(header, parent, name)
                rank = rank_correlation(joint, _values(header, parent), _values(header, name))
            except DecisionTreeError:  # it is listed as a problem, or follows from the path
                continue
            found += [] if math.isnan(rank) else [Correlation(named[parent], named[name], rank)]
    return [*found, *(Correlation(*pair) for pair in copula_of(header).pairs)]


def correlate(model: Model, first: str, second: str, rank: float) -> None:
    """Set Spearman's rank correlation of two names. At 0 they are independent."""
    header, setting = model.header, variables.quantities(model.header)
    if first == second or not {first, second} <= {*correlatable(header)}:
        raise EditError(tr("Choose two different uncertain quantities."))
    if not -1 <= rank <= 1:
        raise EditError(tr("A correlation lies between −1 and 1."))
    if first in setting and second in setting:
        _correlate_events(model, setting[first], setting[second], rank)
    elif first in setting or second in setting:
        raise EditError(
            tr(
                "One is drawn in the tree, and the other is a variable with a distribution. "
                "Enter both in the same way to correlate them."
            )
        )
    else:
        _correlate_variables(model, first, second, rank)


def _correlate_variables(model: Model, first: str, second: str, rank: float) -> None:
    copula, pair = copula_of(model.header), {first, second}
    if copula.is_possible and not copula.with_pair(first, second, rank).is_possible:
        now = next((each[2] for each in copula.pairs if {*each[:2]} == pair), 0)
        raise EditError(
            tr(
                "Beside the other correlations, this one can only lie between {low} and {high}. "
                "A pair that is not listed counts as 0.",
                **_ends(*copula.reach(first, second, now)),
            )
        )
    others = [each for each in model.header.correlations if {each.first, each.second} != pair]
    model.configure(correlations=[*others, *[Correlation(first, second, rank)] * bool(rank)])


def _ends(low: float, high: float) -> dict[str, str]:
    """Rounded inwards, so that each can be typed."""
    ends = math.ceil(100 * low - 1e-6) / 100, math.floor(100 * high + 1e-6) / 100
    return {"low": amount(ends[0]), "high": amount(ends[1])}


def _correlate_events(model: Model, first: str, second: str, rank: float) -> None:
    from scipy.optimize import brentq

    header = model.header
    parent, child = _in_order(header, first, second)
    chances = [_alone(header, name).chances_of(name) for name in (parent, child)]
    if not rank:
        events.replace_table(model, child, [], [ProbabilityRow.exact(chances[1].tolist()).entries])
        return
    values = [_values(header, name) for name in (parent, child)]
    rows, columns = (np.argsort(each, kind="stable") for each in values)

    def table(angle: float) -> Floats:
        rising = joint_table(chances[0][rows], chances[1][columns], angle)
        return rising[np.ix_(rows.argsort(), columns.argsort())]

    def reached(angle: float) -> float:
        return rank_correlation(table(angle), *values)

    if min(map(len, chances)) < 2 or math.isnan(low := reached(-math.pi / 2)):
        raise EditError(tr("A quantity that has only one possible value cannot be correlated."))
    high = reached(math.pi / 2)
    if not low - 1e-9 <= rank <= high + 1e-9:
        raise EditError(
            tr(
                "With these probabilities, the correlation can only lie between {low} and {high}.",
                **_ends(low, high),
            )
        )
    angle = brentq(lambda x: reached(x) - min(max(rank, low), high), -math.pi / 2, math.pi / 2)
    given = [ProbabilityRow.exact(row).entries for row in _rows(table(angle), *chances).tolist()]
    events.replace_table(model, child, [parent], given)


def _in_order(header: Header, first: str, second: str) -> tuple[str, str]:
    """The one that keeps its table, and the one whose table is to be given it."""
    for name in (first, second):
        event, behind = header.events[name], events.with_ancestors(header, [name]).values()
        if event.sample or event.repeated:
            raise EditError(
                tr("“{name}” is a sample or a fresh draw, so it cannot be correlated.", name=name)
            )
        if any(names_in(entry) for each in behind for entry in each.entries()):
            raise EditError(
                tr(
                    "The probabilities of “{name}” use variables. Edit its table instead.",
                    name=name,
                )
            )
        if len(event.outcomes) > limits.CORRELATED_OUTCOMES:
            raise EditError(
                tr(
                    "A quantity can be correlated if it has up to {n:,} outcomes.",
                    n=limits.CORRELATED_OUTCOMES,
                )
            )
    for parent, child in ((first, second), (second, first)):
        if header.events[child].given == [parent]:
            return parent, child
    if (
        events.with_ancestors(header, [first])
        .keys()
        .isdisjoint(events.with_ancestors(header, [second]))
    ):
        for parent, child in ((first, second), (second, first)):
            if not header.events[child].given:
                return parent, child
    raise EditError(
        tr(
            "{names} are tied to other uncertainties already, and one number cannot say how all "
            "move together. Edit their tables instead.",
            names=listed([first, second]),
        )
    )


def _rows(joint: Floats, of_rows: Floats, of_columns: Floats) -> Floats:
    """Each row's probabilities, short enough to read.

    The likeliest row takes up what rounding moves, so that the columns keep their probabilities.
    """
    possible, likeliest = of_rows[:, None] > 0, of_rows.argmax()
    exact = np.where(possible, joint / np.where(possible, of_rows[:, None], 1), of_columns)
    short: Floats = exact.round(_PLACES)
    short[np.arange(len(short)), short.argmax(axis=1)] += 1 - short.sum(axis=1)
    short[likeliest] += (of_columns - of_rows @ short) / of_rows[likeliest]
    chosen: Floats = (short if short.min() > -1e-13 else exact).round(13) + 0.0
    return chosen


def _alone(header: Header, name: str) -> Solution:
    """Of the event and those that it depends on, before anything is observed."""
    alone = Header(variables=header.variables, events=events.with_ancestors(header, [name]))
    solution = solve(Model.unchecked([Node(id="root", kind="end")], alone))
    for problem in solution.problems:
        if problem.event is not None:
            raise EditError(problem.message)
    return solution


def _joint(header: Header, parent: str, child: str) -> Floats:
    alone = _alone(header, child)
    joint: Floats = alone.chances_of(parent)[:, None] * np.exp(alone.at(0).network.tables[child])
    return joint


def _values(header: Header, name: str) -> Floats:
    return np.array([*map(Scope(header.variables).number, events.values_of(header, name))])
