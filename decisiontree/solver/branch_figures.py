"""Follow a tree's branches from the top: what is on offer, what is set, and the time.

The same code serves one scenario, many scenarios, and many situations. A value is a number, or
an array that broadcasts to `shape`. Where a branch is not taken, its faults do not count.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.arrays import Flags, Floats, any_of
from ..common.errors import FormulaError
from ..common.text import tr
from ..formula.functions import TIME, Value
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.records import MONEY, Entry
from ..model.tree import Tree
from .cash_flows import discount_name, is_within, tidy_years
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


class BranchStart(NamedTuple):
    """Of a branch that has years or measures."""

    scope: Scope
    taken: Value
    years: Value


class TimeStep(NamedTuple):
    """How long a branch takes, and what one unit grows to meanwhile, by `discount_name`."""

    years: Value
    rates: dict[str, Value]  # by measure, of those that are discounted
    growth: dict[str, Value]


class _Clock(NamedTuple):
    """The time and the discounts after a step. Paths that took the same steps share one."""

    step: TimeStep
    values: dict[str, Value]
    in_time: Value  # within the horizon


class BranchFigures:
    """`scopes` and `reached` are by setter, and hold for all that follows it.

    A node is reached if every branch on the way is on offer, and the horizon has not passed.
    `steady` has a key for each place whose step is the same in every situation. It is filled in
    here, so that a loop works out each such step once.
    """

    def __init__(
        self,
        tree: Tree,
        top: Scope,
        shape: tuple[int, ...] = (),
        turning: Turning = AS_TYPED,
        reached: Value = np.True_,
        steady: dict[int, TimeStep | None] | None = None,
    ) -> None:
        self._steady = steady or {}
        self._alike: dict[Hashable, TimeStep] = {}
        self._clocks: dict[tuple[int, int], _Clock] = {}
        self.tree, self.groups, self._header = tree, entry_groups(tree), tree.header
        self.shape, self.turning = shape, turning
        self.scopes, self.reached = {0: top}, {0: reached}
        self.offered: dict[int, Value] = {}  # by place, of the branches that have a condition
        self.starts: dict[int, BranchStart] = {}
        self.steps: dict[int, TimeStep] = {}  # by place, as `starts`
        self.faults: list[BranchFault] = []
        self.invalid: Value = np.False_
        self.horizon: Value | None = None
        if (horizon := self._header.horizon) is not None:
            self.horizon = self.setting_at(0, tr("Horizon"), "horizon", horizon, top.top, np.True_)
            if any_of(self.horizon < 0):
                cause = FaultError(tr("it cannot be below 0."))
                self.require(~(self.horizon < 0), np.True_, 0, cause, tr("Horizon"))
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
        if any_of(broken := where & ~holds):
            self.invalid = self.invalid | broken
            scope = self.scopes.get(place) or self.scope_at(self.tree.parent(place))
            self.faults.append(BranchFault(place, error, scope, title))

    def value_of(
        self, place: int, entry: Entry, dials: Sequence[Dial], scope: Scope, taken: Value
    ) -> Value:
        """NaN if it has none, which is a fault where the branch is `taken`."""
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

    def setting_at(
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
        value = self.value_of(place, entry, self.turning.on("header", key, measure), scope, taken)
        for n in range(before, len(self.faults)):
            self.faults[n] = self.faults[n]._replace(setting=title)
        return value

    def _follow(self, place: int) -> None:
        node, groups, on = self.tree.node(place), self.groups, self.turning.on
        above = groups.setter_of[self.tree.parent(place)]
        scope, taken = self.scopes[above], self.reached[above]
        if node.when is not None:
            self.offered[place] = self.value_of(place, node.when, (), scope, taken) != 0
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
            step = self._steady.get(place) or self._step(place, scope, taken)
            self.starts[place], self.steps[place] = BranchStart(scope, taken, step.years), step
            self._let_time_pass(place, step)

    def _assigning(
        self, place: int, name: str, entry: Entry, dials: list[Dial], scope: Scope, taken: Value
    ) -> Scope:
        value = self.value_of(place, entry, dials, scope, taken)
        # A name that could not be set keeps its error, so that its readers add no new problems.
        return scope.assigning(name, entry) if value is _NAN else scope.with_value(name, value)

    def _years(self, place: int, lists: Sequence[int], scope: Scope, taken: Value) -> Value:
        node = self.tree.node(place)
        if node.years is None:
            years: Value = np.float64(lists[0] if lists else 0)
        else:
            dials = self.turning.on("years", node.id)
            years = self.value_of(place, node.years, dials, scope, taken)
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

    def _step(self, place: int, scope: Scope, taken: Value) -> TimeStep:
        """Branches that are timed alike share one, unless a path can change its years or rates."""
        node = self.tree.node(place)
        lists = scope.lengths_of_lists(each.yearly for each in node.flows().values())
        turned = node.id if self.turning.on("years", node.id) else None
        key = node.years, place in self.groups.yearly, turned, *lists
        if (step := self._alike.get(key)) is None:
            start = BranchStart(scope, taken, self._years(place, lists, scope, taken))
            rates = {each: self.rate_at(place, each, start) for each in self._header.discounted}
            with np.errstate(all="ignore"):
                growth = {discount_name(m): (1 + rate) ** start.years for m, rate in rates.items()}
            step = TimeStep(start.years, rates, growth)
            if not taken.all() or self.invalid.any():  # a fault must be met on each branch
                return step
            if not self._can_change([node.years, *self._header.timing_entries()], scope):
                self._alike[key] = step
        if place in self._steady:
            self._steady[place] = step
        return step

    def _can_change(self, entries: list[Entry | None], scope: Scope) -> bool:
        names = {*self.groups.names, *self.scopes[0].assigned}
        return any(scope.reads(e, name) for e in entries if isinstance(e, str) for name in names)

    def _let_time_pass(self, place: int, step: TimeStep) -> None:
        scope = self.scopes[place]
        # The scopes keep each time alive, and a clock its step, so neither id is used again.
        key = id(scope.assigned.get(TIME)), id(step)
        if (clock := self._clocks.get(key)) is None:
            clock = self._clocks[key] = self._clock_after(step, scope)
        self.scopes[place] = scope.with_values(clock.values)
        if self.horizon is not None:
            self.reached[place] = self.reached[place] & clock.in_time

    @np.errstate(all="ignore")
    def _clock_after(self, step: TimeStep, scope: Scope) -> _Clock:
        time = tidy_years(scope.assigned.get(TIME, _ZERO) + step.years)
        values = {TIME: time}
        for name, growth in step.growth.items():
            values[name] = scope.assigned.get(name, _ONE) / growth
        in_time = np.True_ if self.horizon is None else is_within(time, self.horizon)
        return _Clock(step, values, in_time)

    def rate_at(self, place: int, measure: str, start: BranchStart) -> Value:
        header, title = self._header, tr("Discount rate")
        entry = header.measures[measure].discount_rate if measure else header.discount_rate
        rate = self.setting_at(place, title, "discount_rate", entry, *start[:2], measure)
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
