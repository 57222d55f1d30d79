"""What each branch pays, as a present value at time 0."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.errors import FormulaError
from ..common.text import tr
from ..formula.functions import TIME, YEAR, Value
from ..formula.scope import Scope
from ..model.records import MONEY, Entry
from .branch_figures import BranchFigures
from .cash_flows import discount_name, worth_of_yearly
from .problems import FaultError


def fill_payoffs(
    figures: BranchFigures, payoffs: Floats, wanted: Flags | None = None, measure: str | None = None
) -> None:
    """Write into places × the figures' shape, with NaN for a payoff that has no value.

    They are of one `measure`, or else of money plus each measure at its price. The row of a
    branch that pays nothing is left as it is.
    """
    figures.scopes[0].prepare(partial(_amounts, figures, wanted))
    if not measure:
        _fill_untimed(figures, payoffs, wanted)
    for place in figures.starts:
        payoffs[place] = _of_timed_branch(figures, place, measure)


def _amounts(figures: BranchFigures, wanted: Flags | None) -> Iterator[tuple[Scope, Entry]]:
    """The formulas among the wanted payoffs, each with the scope that it is worked out in."""
    untimed = (place for places, _ in figures.groups.payoffs.values() for place in places.tolist())
    for place in (*untimed, *figures.starts):
        if wanted is None or wanted[place]:
            scope = start.scope if (start := figures.starts.get(place)) else figures.scope_at(place)
            amounts = figures.tree.node(place).amounts()
            yield from ((scope, entry) for entry in amounts if isinstance(entry, str))


def _fill_untimed(figures: BranchFigures, payoffs: Floats, wanted: Flags | None) -> None:
    tree, groups = figures.tree, figures.groups
    groups.fill_payoffs(payoffs, figures.scopes, wanted)
    for key in figures.turning.keys("payoff"):
        for place in tree.flat.copies.get(key, ()):
            if place and place not in groups.timed:  # the top of a segment has no branch
                entry, dials = tree.node(place).payoff, figures.turning.on("payoff", key)
                scope, taken = figures.scope_at(place), figures.reached_at(place)
                payoffs[place] = figures.value_of(place, entry, dials, scope, taken)
                if not entry:  # the others are discounted with their group
                    payoffs[place] = _present(payoffs[place], MONEY, scope, taken)
    if figures.is_gated or discount_name(MONEY) in figures.scopes[0].assigned:
        for setter, (places, _) in groups.payoffs.items():
            scope, reached = figures.scopes[setter], figures.reached[setter]
            payoffs[places] = _present(payoffs[places], MONEY, scope, reached)


def _present(amount: Value, measure: str, scope: Scope, taken: Value) -> Value:
    if (factor := scope.assigned.get(discount_name(measure))) is not None:
        amount = amount * factor
    return amount if not taken.ndim and taken else np.where(taken, amount, 0)


def _of_timed_branch(figures: BranchFigures, place: int, only: str | None) -> Value:
    node, measures = figures.tree.node(place), figures.tree.header.measures
    scope, taken, _ = figures.starts[place]
    total: Value = np.float64(0)
    for measure, flows in node.flows().items():
        dials = figures.turning.on("payoff", node.id, measure)
        if measure and measure not in measures:
            cause = FaultError(tr("there is no measure “{name}”.", name=measure))
            figures.require(np.False_, np.True_, place, cause)
        elif only in (None, measure) and (dials or flows.payoff or flows.yearly is not None):
            amount = figures.value_of(place, flows.payoff, dials, scope, taken)
            if flows.yearly is not None:
                amount = amount + _of_years(figures, place, measure, flows.yearly)
            if measure and only is None:
                title, price = tr("Price of {name}", name=measure), measures[measure].price
                price = figures.setting_at(place, title, "price", price, scope, taken, measure)
                amount = amount * price
            total = total + _present(amount, measure, scope, taken)
    return total


def _of_years(
    figures: BranchFigures, place: int, measure: str, yearly: Entry | list[Entry]
) -> Value:
    """The worth of a branch's yearly amounts, at its start."""
    start, turning, key = figures.starts[place], figures.turning, figures.tree.node(place).id
    scope, taken, years = start

    def of_formula(year: Floats) -> Value:
        # A NaN counts only in a year that is paid, so it is left for the total to show.
        assert not isinstance(yearly, list)
        try:
            return turning.figure(yearly, dials, scope.with_value(YEAR, year))
        except FormulaError as error:
            figures.require(np.False_, taken, place, error)
            return np.float64(np.nan)

    def of_list(year: Floats) -> Value:
        assert isinstance(yearly, list)
        amounts, first = np.zeros((len(year), *figures.shape)), int(year.min()) - 1
        for n, entry in enumerate(yearly[first : first + len(year)], first):
            then = scope.with_value(YEAR, np.float64(n + 1)) if isinstance(entry, str) else scope
            own = turning.on("yearly", key, measure, n)
            amounts[n - first] = figures.value_of(place, entry, own, then, taken)
        return amounts

    dials = turning.on("yearly", key, measure)
    amounts: Value
    if isinstance(yearly, list):
        amounts = of_list
    elif scope.reads(yearly, YEAR):
        amounts = of_formula
    else:
        amounts = figures.value_of(place, yearly, dials, scope, taken)
    left = None if figures.horizon is None else figures.horizon - scope.assigned.get(TIME, 0.0)
    with np.errstate(all="ignore"):
        if (rate := figures.steps[place].rates.get(measure)) is None:
            rate = figures.rate_at(place, measure, start)  # it is typed as 0, but may be varied
        return worth_of_yearly(amounts, years, rate, left, figures.shape)
