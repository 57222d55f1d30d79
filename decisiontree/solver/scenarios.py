"""A tree's values in many scenarios, each as if its inputs had been typed and solved."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from ..common.arrays import WORKING_CELLS, Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..formula.scope import Scope, names_behind
from ..model.graph import Model
from ..model.records import Header
from .attitudes import Attitude, read_attitude
from .batches import MOST_INVALID, Batch
from .dial import Dial, turn_together
from .draws import VariablesAtMeans, draws_given, draws_of
from .reliance import reliance
from .rollback import Schedule, roll_back
from .situations.refusals import TooLargeError
from .situations.setting import OUTSIDE_SITUATIONS
from .solution import Solution, solve
from .turning import Settings, of_variables


class _Kind(NamedTuple):
    """What a scenario needs worked out again. Those of one kind are solved in one batch."""

    to_draw: frozenset[str]
    learning: bool
    moves_events: bool
    moves_distributions: bool
    moves_attitude: bool
    moves_situations: bool
    # These keep apart situations that would merge, and together would multiply their number.
    splitting: frozenset[Dial]


class Scenarios:
    """Solves one tree for many values of its inputs.

    Settings map each dial to an array with a value for each scenario. NaN leaves it as typed.
    A value of the variable `learnt` is no edit, but news of those that are correlated with it.
    """

    def __init__(self, solution: Solution, learnt: str | None = None) -> None:
        self._solution, self._tree, self._batcher = solution, solution.tree, solution.arrays.batcher
        header, uncertain = solution.tree.header, solution.arrays.inputs.at_means
        self._reliance = cache(partial(reliance, solution.arrays.inputs))
        self._at_means, self._distributions = uncertain, uncertain.distributions
        self._learnt = learnt if learnt in uncertain.copula.names else None
        self._of_distributions = uncertain.parameters()
        utility = header.utility.entries() if header.utility else []
        self._of_attitude = names_behind(utility, header.variables)
        tables = [entry for event in header.events.values() for entry in event.entries()]
        self._of_events = names_behind(tables, header.variables)
        self._room = np.zeros((2, 0))

    def values(
        self,
        settings: Settings,
        places: list[int],
        progress: Progress = unwatched,
        price: float = 0,
    ) -> Floats:
        """The whole-path gains at some places, as places × scenarios, after paying a `price`.

        NaN where the scenario is invalid or the place out of reach. −∞ for an option not on offer.
        """
        count, done = len(next(iter(settings.values()))), 0
        result = np.empty((len(places), count))
        for kind, columns in self._by_kind(settings, count):
            step = self._batcher.width
            if kind.to_draw:  # an expectation keeps several arrays of a batch's size
                rows, draws = (
                    2 * self._batcher.stored + len(kind.to_draw),
                    self._batcher.slices(len(kind.to_draw)),
                )
                step = min(WORKING_CELLS // rows, step) // draws
            step = 1 if kind.moves_attitude else max(1, step)
            for start in range(0, len(columns), step):
                progress(done / count)
                some = columns[start : start + step]
                result[:, some] = self._in_halves(settings, some, kind, places, price)
                done += len(some)
        return result

    def _in_halves(
        self, settings: Settings, columns: Ints, kind: _Kind, places: list[int], price: float
    ) -> Floats:
        """Situations merge only if they agree in all scenarios, so fewer may be far quicker."""
        own = {dial: x for dial, v in settings.items() if not np.isnan(x := v[columns]).all()}
        try:
            return self._solved(own, len(columns), kind, places, price)
        except TooLargeError:
            if len(columns) == 1:
                return np.full((len(places), 1), np.nan)
        halves = np.array_split(columns, 2)
        return np.hstack([self._in_halves(settings, half, kind, places, price) for half in halves])

    def _by_kind(self, settings: Settings, count: int) -> Iterator[tuple[_Kind, Ints]]:
        telling = [dial for dial in settings if self._kind([dial]) != self._kind([])]
        if not telling:
            yield self._kind([]), np.arange(count)
            return
        # Two variables that each leave the draws as they are may change them together.
        telling += [dial for dial in settings if dial.is_whole_variable and dial not in telling]
        active = np.packbits([~np.isnan(settings[dial]) for dial in telling], axis=0)
        _, examples, pattern_of = np.unique(active, axis=1, return_index=True, return_inverse=True)
        patterns = defaultdict(list)
        for pattern, column in enumerate(examples):
            dials = [dial for dial in telling if not np.isnan(settings[dial][column])]
            patterns[self._kind(dials)].append(pattern)
        for kind, own in patterns.items():
            yield kind, np.flatnonzero(np.isin(pattern_of.ravel(), own))

    def _kind(self, dials: list[Dial]) -> _Kind:
        relying = self._solution.arrays.reliance
        if relying.to_draw and (fixed := [dial.key for dial in dials if dial.is_whole_variable]):
            revised = relying.to_draw - {*fixed} if self._learnt else ()
            relying = self._reliance(frozenset(fixed))
            relying = relying._replace(to_draw=relying.to_draw.union(revised))
        names = {dial.key for dial in dials if dial.kind == "variable"}
        assigned = {dial.name_set(self._tree.header) for dial in dials}
        kinds = {dial.kind for dial in dials}
        return _Kind(
            relying.to_draw,
            bool(relying.of_chances),
            bool(kinds & {"cell", "rate"} or (names | assigned) & self._of_events),
            "parameter" in kinds or bool(names & self._of_distributions),
            "utility" in kinds or bool(names & self._of_attitude),
            not kinds.issubset(OUTSIDE_SITUATIONS) and self._batcher.merges,
            frozenset(d for d in dials if d.kind in ("set", "years") and self._batcher.merges),
        )

    def _solved(
        self, settings: Settings, count: int, kind: _Kind, places: list[int], price: float
    ) -> Floats:
        strategy = self._solution.arrays.strategy
        attitude = self._attitude(settings) if kind.moves_attitude else strategy.attitude
        if attitude is None:
            return np.full((len(places), count), np.nan)
        drawn, prior, invalid = self._draws(settings, count, kind)
        spread = {dial: np.repeat(x, len(prior)) for dial, x in settings.items()}
        for dial, x in of_variables(drawn).items():
            spread[dial] = (
                np.where(np.isnan(spread[dial]), x, spread[dial]) if dial in spread else x
            )
        if (cells := len(self._tree) * count * len(prior)) > self._room.shape[1]:
            self._room = np.zeros((2, cells))
        batch = Batch(self._batcher, spread, count * len(prior), room=self._room)
        if not attitude.shiftable:
            batch.check_totals(attitude.domain)
        batch.payoffs[0] -= price
        gains, probabilities, mean = batch.payoffs, batch.probabilities, None
        schedule, closed = self._choices(batch, count)
        with np.errstate(all="ignore"):
            if kind.to_draw:
                mean = batch.averaged(attitude, prior, learning=kind.learning)
                gains, probabilities = mean.gains, mean.probabilities
            below = batch.continuation(attitude, mean, room=self._batcher.room_for(count))
            beyond = below.beyond() if below else None
            ahead = roll_back(
                schedule, gains, probabilities, attitude, beyond=beyond, closed=closed
            )
            behind = [gains[[place, *self._tree.above(place)]].sum(axis=0) for place in places]
            worth = ahead[places] + behind
        worth[~np.isfinite(worth)] = np.nan
        for row, place in zip(worth, places if batch.figures.is_gated else (), strict=False):
            reached = np.broadcast_to(
                batch.figures.reached_at(max(0, self._tree.parent(place))), batch.invalid.shape
            )
            if closed is not None:
                row[closed[place]] = -np.inf
            row[~reached.reshape(count, -1).any(axis=1)] = np.nan
        invalid |= batch.invalid.reshape(count, -1) @ prior > MOST_INVALID
        return np.where(invalid, np.nan, worth)

    def _choices(self, batch: Batch, count: int) -> tuple[Schedule, Flags | None]:
        """Conditions may open other options in each scenario."""
        arrays = self._solution.arrays
        if not batch.figures.offered:
            return arrays.strategy.schedule, None
        barred = self._batcher.schedule.barred_with(arrays.past.passed_over).copy()
        closed = np.zeros((len(self._tree), len(batch.invalid)), dtype=bool)
        for option, where in batch.figures.closed(barred.copy()).items():
            closed[option], barred[option] = where, False
        return self._batcher.schedule.barring(barred), closed[:, :: closed.shape[1] // count]

    def _header(self, settings: Settings, column: int) -> Header:
        """With one scenario's variables, distributions and utility typed in."""
        model = Model.unchecked([], self._tree.header)
        kinds = ("variable", "parameter", "utility")
        own = {dial: float(x[column]) for dial, x in settings.items() if dial.kind in kinds}
        turn_together(model, {dial: x for dial, x in own.items() if not np.isnan(x)})
        return model.header

    def _attitude(self, settings: Settings) -> Attitude | None:
        header = self._header(settings, 0)
        try:
            return read_attitude(header, Scope(header.variables))
        except DecisionTreeError:
            return None

    def _draws(
        self, settings: Settings, count: int, kind: _Kind
    ) -> tuple[dict[str, Floats], Floats, Flags]:
        """The draws of each scenario in turn, their weights, and which scenarios have none."""
        slices, invalid = self._batcher.slices(len(kind.to_draw)), np.zeros(count, bool)
        draws = draws_of(self._at_means, kind.to_draw, slices)
        if (known := self._learnt) and kind.to_draw:
            given = partial(draws_given, self._at_means, kind.to_draw, slices, known)
            each = [given(x).values for x in settings[Dial("variable", known)].tolist()]
            return (
                {n: np.hstack([d[n] for d in each]) for n in draws.values},
                draws.weights,
                invalid,
            )
        if not kind.moves_distributions:
            return {n: np.tile(x, count) for n, x in draws.values.items()}, draws.weights, invalid
        values = {
            name: np.full((count, len(draws.weights)), np.nan) for name in self._distributions
        }
        for column in range(count):
            uncertain = VariablesAtMeans(self._header(settings, column))
            invalid[column] = bool(uncertain.problems)
            if not uncertain.problems:
                own = draws_of(uncertain, kind.to_draw, slices).values
                for name, distribution in uncertain.distributions.items():
                    values[name][column] = own.get(name, distribution.mean())
        return {name: x.ravel() for name, x in values.items()}, draws.weights, invalid


def why_invalid(solution: Solution, setting: Mapping[Dial, float]) -> str:
    """A sentence on why the model cannot take these values, found by solving it with them."""
    model = solution.tree.model()
    turn_together(model, setting)
    problems = (solved := solve(model, solution.observed)).problems
    values = tr(", ").join(
        f"{dial.label or dial.key} = {dial.written(value)}"
        for dial, value in list(setting.items())[:6]
    )
    cause = problems[0].message if problems else tr("the decision cannot be reached.")
    if not problems and solved.size > solution.size:
        cause = tr("the model grows too large to vary that far. Type the value to solve it.")
    return tr("With {values}: {cause}", values=values, cause=cause)
