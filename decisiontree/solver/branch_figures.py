"""Follow a tree's branches from the top: what is on offer, what is set, the time, the payoffs.

The same code serves one scenario, many scenarios, and many situations. A value is a number, or
an array that broadcasts to `shape`. Where a branch is not taken, its faults do not count.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.arrays import Flags, Floats
from ..common.errors import FormulaError
from ..common.text import tr
from ..formula.functions import TIME, YEAR, Value
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.records import MONEY, Entry
from ..model.tree import Tree
from .cash_flows import discount_name, is_within, tidy_years, worth_of_yearly
from .dial import Dial
from .entry_groups import entry_groups
from .problems import FaultError
from .turning import AS_TYPED, Turning

NODE = "node"  # in place of a setting, for a fault of the node and not of the branch to it
_NAN, _ZERO, _ONE = np.float64(np.nan), np.float64(0), np.float64(1)


class BranchFault(NamedTuple):
    place: int
    error: FaultError | FormulaError
    scope: Scope
    setting: str = ""  # of the whole model, if the fault lies there and not in the branch


class _Start(NamedTuple):
    """Of a branch that has years or measures."""

    scope: Scope
    taken: Value
    years: Value


class BranchFigures:
    """`scopes` and `reached` are by setter, and hold for all that follows it.

    A node is reached if every branch on the way is on offer, and the horizon has not passed.
    """

    def __init__(
        self,
        tree: Tree,
        top: Scope,
        shape: tuple[int, ...] = (),
        turning: Turning = AS_TYPED,
        reached: Value = np.True_,
    ) -> None:
        self.tree, self.groups, self._header = tree, entry_groups(tree), tree.header
        self.shape, self.turning = shape, turning
        self.scopes, self.reached = {0: top}, {0: reached}
        self.offered: dict[int, Value] = {}  # by place, of the branches that have a condition
        self.starts: dict[int, _Start] = {}
        self.faults: list[BranchFault] = []
        self.invalid: Value = np.False_
        self._horizon: Value | None = None
        if (horizon := self._header.horizon) is not None:
            self._horizon = self._setting(0, tr("Horizon"), "horizon", horizon, top.top, np.True_)
        for place in self.groups.setters:
            self._follow(place)
        for decision in self.groups.conditional:
            self._require_offer(decision)

    @property
    def is_gated(self) -> bool:
        """Whether any node may be out of reach."""
        return bool(self.starts or self.offered or self.reached[0].ndim or not self.reached[0])

    def flags(self) -> tuple[Flags, Flags]:
        """Places × `shape`: whether each branch is taken, and whether its node is reached."""
        reached = np.ones((len(self.tree), *self.shape), dtype=bool)
        if not self.is_gated:
            return reached, reached
        for setter, value in self.reached.items():  # from the top down
            reached[setter : self.tree.flat.ends[setter]] = value
        taken = reached.copy()
        for place, start in self.starts.items():
            taken[place] = start.taken
        return taken, reached

    def scope_at(self, place: int) -> Scope:
        return self.scopes[self.groups.setter_of[place]]

    def reached_at(self, place: int) -> Value:
        return self.reached[self.groups.setter_of[place]]

    def taken_at(self, place: int) -> Value:
        """Whether the branch to a place is taken, though it may end past the horizon."""
        return start.taken if (start := self.starts.get(place)) else self.reached_at(place)

    def require(
        self,
        holds: Value,
        where: Value,
        place: int,
        error: FaultError | FormulaError,
        title: str = "",
    ) -> None:
        if (broken := where & ~holds).any():
            self.invalid = self.invalid | broken
            scope = self.scopes.get(place) or self.scope_at(max(0, self.tree.parent(place)))
            self.faults.append(BranchFault(place, error, scope, title))

    def _value(
        self, place: int, entry: Entry, dials: Sequence[Dial], scope: Scope, taken: Value
    ) -> Value:
        try:
            value = self.turning.figure(entry, dials, scope)
        except FormulaError as error:
            if taken.any():
                self.invalid = self.invalid | taken
                self.faults.append(BranchFault(place, error, scope))
            return _NAN
        if scope.has_gaps:
            self.invalid = self.invalid | (taken & np.isnan(value))
        return value

    def _setting(
        self,
        place: int,
        title: str,
        key: str,
        entry: Entry,
        scope: Scope,
        taken: Value,
        measure: str = MONEY,
    ) -> Value:
        """A figure of the whole model, as it stands on one branch."""
        before = len(self.faults)
        value = self._value(place, entry, self.turning.on("header", key, measure), scope, taken)
        self.faults[before:] = [each._replace(setting=title) for each in self.faults[before:]]
        return value

    def _follow(self, place: int) -> None:
        node, groups, on = self.tree.node(place), self.groups, self.turning.on
        above = groups.setter_of[self.tree.parent(place)]
        scope, taken = self.scopes[above], self.reached[above]
        if node.when is not None:
            self.offered[place] = self._value(place, node.when, (), scope, taken) != 0
            taken = taken & self.offered[place]
        if valued := groups.valued.get(place):
            event = self._header.events[valued.event]
            if valued.outcome < len(event.values):
                dials = on("value", valued.event, column=valued.outcome)
                entry = event.values[valued.outcome]
                scope = self._assigning(place, event.variable or "", entry, dials, scope, taken)
        for name, entry in node.set.items():
            dials = on("set", node.id, plain(name))
            scope = self._assigning(place, name, entry, dials, scope, taken)
        self.scopes[place], self.reached[place] = scope, taken
        if place in groups.timed:
            start = self.starts[place] = _Start(scope, taken, self._years(place, scope, taken))
            self._let_time_pass(place, start)

    def _assigning(
        self, place: int, name: str, entry: Entry, dials: list[Dial], scope: Scope, taken: Value
    ) -> Scope:
        value = self._value(place, entry, dials, scope, taken)
        # A name that could not be set keeps its error, so that its readers add no new problems.
        return scope.assigning(name, entry) if value is _NAN else scope.with_value(name, value)

    def _years(self, place: int, scope: Scope, taken: Value) -> Value:
        node = self.tree.node(place)
        lists = [
            len(each.yearly) for each in node.flows().values() if isinstance(each.yearly, list)
        ]
        if node.years is None:
            years: Value = np.float64(lists[0] if lists else 0)
        else:
            dials = self.turning.on("years", node.id)
            years = self._value(place, node.years, dials, scope, taken)
            if not (years >= 0).all():
                cause = FaultError(tr("its years cannot be below 0."))
                self.require(~(years < 0), taken, place, cause)
                years = np.where(years >= 0, years, 0)[()]
        if place in self.groups.yearly:
            years = tidy_years(years)
            if node.years is None and not lists:
                cause = FaultError(tr("it has a yearly amount, but no years."))
                self.require(np.False_, taken, place, cause)
            for count in lists:
                message = tr("it lists {n} yearly amounts, but not one for each year.", n=count)
                self.require(np.ceil(years) == count, taken, place, FaultError(message))
            message = tr("yearly amounts can run for up to {n:,} years.", n=limits.YEARS)
            self.require(years <= limits.YEARS, taken, place, FaultError(message))
            years = np.minimum(years, limits.YEARS)
        return years

    def _let_time_pass(self, place: int, start: _Start) -> None:
        scope = start.scope
        time = tidy_years(scope.assigned.get(TIME, _ZERO) + start.years)
        values = {TIME: time}
        with np.errstate(all="ignore"):
            for measure in self._header.discounted:
                growth = (1 + self._rate(place, measure, start)) ** start.years
                name = discount_name(measure)
                values[name] = scope.assigned.get(name, _ONE) / growth
        self.scopes[place] = scope.with_values(values)
        if self._horizon is not None:
            self.reached[place] = start.taken & is_within(time, self._horizon)

    def _rate(self, place: int, measure: str, start: _Start) -> Value:
        header, title = self._header, tr("Discount rate")
        entry = header.measures[measure].discount_rate if measure else header.discount_rate
        rate = self._setting(place, title, "discount_rate", entry, *start[:2], measure)
        if not (rate > -1).all():
            cause = FaultError(tr("it must be above −100%."))
            self.require(~(rate <= -1), start.taken, place, cause, title)
            rate = np.where(rate > -1, rate, 0)[()]
        return rate

    def _require_offer(self, decision: int) -> None:
        some: Value = np.False_
        for option in self.tree.children(decision):
            some = some | self.offered.get(option, np.True_)
        cause = FaultError(tr("none of its branches is on offer."))
        self.require(some, self.reached_at(decision), decision, cause, NODE)

    def closed(self, barred: Flags) -> dict[int, Value]:
        """Where each option of a decision that has conditions cannot be chosen.

        An option that is `barred`, as when another is forced, is chosen if nothing else can be.
        """
        found = {}
        for decision in self.groups.conditional:
            options, reached = self.tree.children(decision), self.reached_at(decision)
            offered = [self.offered.get(option, np.True_) | ~reached for option in options]
            preferred: Value = np.False_
            for option, on_offer in zip(options, offered, strict=True):
                preferred = preferred if barred[option] else preferred | on_offer
            for option, on_offer in zip(options, offered, strict=True):
                found[option] = ~on_offer | preferred if barred[option] else ~on_offer
        return found

    def fill_payoffs(
        self, payoffs: Floats, wanted: Flags | None = None, measure: str | None = None
    ) -> None:
        """Write present values into places × `shape`, with NaN for one that has no value.

        They are of one `measure`, or else of money plus each measure at its price. The row of a
        branch that has no payoff is left as it is.
        """
        tree, groups = self.tree, self.groups
        if not measure:
            groups.fill_payoffs(payoffs, self.scopes, wanted)
            for key in self.turning.keys("payoff"):
                for place in tree.flat.copies.get(key, ()):
                    dials, scope = self.turning.on("payoff", key), self.scope_at(place)
                    if place and place not in groups.timed:  # the top of a segment has no branch
                        entry, taken = tree.node(place).payoff, self.reached_at(place)
                        payoffs[place] = self._value(place, entry, dials, scope, taken)
                        if not entry:  # the others are discounted with their group
                            payoffs[place] = self._present(payoffs[place], MONEY, scope, taken)
            for setter, (places, _) in groups.payoffs.items() if self._may_scale else ():
                scope, reached = self.scopes[setter], self.reached[setter]
                payoffs[places] = self._present(payoffs[places], MONEY, scope, reached)
        for place, start in self.starts.items():
            payoffs[place] = self._timed_payoff(place, start, measure)

    @property
    def _may_scale(self) -> bool:
        top = self.scopes[0].assigned
        return self.is_gated or discount_name(MONEY) in top

    def _present(self, amount: Value, measure: str, scope: Scope, taken: Value) -> Value:
        if (factor := scope.assigned.get(discount_name(measure))) is not None:
            amount = amount * factor
        return amount if not taken.ndim and taken else np.where(taken, amount, 0)

    def _timed_payoff(self, place: int, start: _Start, only: str | None) -> Value:
        node, total = self.tree.node(place), _ZERO
        for measure, flows in node.flows().items():
            if only not in (None, measure):
                continue
            if measure and measure not in self._header.measures:
                cause = FaultError(tr("there is no measure “{name}”.", name=measure))
                self.require(np.False_, np.True_, place, cause)
                continue
            dials = self.turning.on("payoff", node.id, measure)
            if not (dials or flows.payoff or flows.yearly is not None):
                continue
            amount = self._value(place, flows.payoff, dials, *start[:2])
            if flows.yearly is not None:
                amount = amount + self._yearly(place, measure, flows.yearly, start)
            if measure and only is None:
                title, price = (
                    tr("Price of {name}", name=measure),
                    self._header.measures[measure].price,
                )
                amount = amount * self._setting(place, title, "price", price, *start[:2], measure)
            total = total + self._present(amount, measure, *start[:2])
        return total

    def _yearly(
        self, place: int, measure: str, yearly: Entry | list[Entry], start: _Start
    ) -> Value:
        scope, taken, key = start.scope, start.taken, self.tree.node(place).id

        def of_years(year: Floats) -> Value:
            if not isinstance(yearly, list):
                dials = self.turning.on("yearly", key, measure)
                try:
                    return self.turning.figure(yearly, dials, scope.with_value(YEAR, year))
                except FormulaError as error:
                    self.require(np.False_, taken, place, error)
                    return _NAN
            amounts = np.zeros((len(year), *self.shape))
            for row, (n, entry) in enumerate(
                list(enumerate(yearly))[int(year.min()) - 1 : int(year.max())]
            ):
                dials, then = self.turning.on("yearly", key, measure, n), scope
                if isinstance(entry, str):
                    then = scope.with_value(YEAR, np.float64(n + 1))
                amounts[row] = self._value(place, entry, dials, then, taken)
            return amounts

        amounts: Value = of_years
        if not isinstance(yearly, list) and not scope.reads(yearly, YEAR):
            amounts = self._value(
                place, yearly, self.turning.on("yearly", key, measure), scope, taken
            )
        time = scope.assigned.get(TIME, _ZERO)
        left = None if self._horizon is None else self._horizon - time
        with np.errstate(all="ignore"):
            rate = self._rate(place, measure, start)
            return worth_of_yearly(amounts, start.years, rate, left, self.shape)

    def row_at(self, place: int, *, turned: bool = True) -> list[Value]:
        """The probabilities of a chance node that has no event. Where they fail, equal ones."""
        nodes = [self.tree.node(child) for child in self.tree.children(place)]
        dials = [
            dial for node in nodes for dial in self.turning.on("probability", node.id) if turned
        ]
        entries = [node.probability or 0 for node in nodes]
        chances, valid = self.turning.row(entries, dials, self.scope_at(place))
        self.invalid = self.invalid | (self.reached_at(place) & ~valid)
        return chances

    def ends_at(self, place: int) -> Value:
        """Where a path ends at this place: at an end, or past the horizon."""
        if self.tree.kind(place) == "end":
            return self.taken_at(place)
        return self.taken_at(place) & ~self.reached_at(place)

    def outside(self, totals: Floats, domain: tuple[float, float]) -> Flags:
        """Places × `shape`: the paths that end with a total which the utility does not cover."""
        found: Flags = (totals < domain[0]) | (totals > domain[1])
        if not self.is_gated:
            found[~self.tree.flat.shape.is_end] = False
            return found
        for place in np.flatnonzero(found.reshape(len(found), -1).any(axis=1)).tolist():
            found[place] &= self.ends_at(place)
        return found
