"""The best size for a sample that is taken before a decision."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..common import limits
from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..model.records import Sample
from ..solver.samples import Trials, log_counts
from ..solver.solution import Solution
from .net_gain import Costs, NetGain
from .normal_form import PayoffTable, payoff_table, require_simple


@dataclass(frozen=True)
class SamplePlan:
    signal: str
    table: PayoffTable
    evpi: float
    curve: NetGain
    size: int
    cuts: list[int]  # the counts at which the best action changes
    actions: list[int]  # the place of the best action for each run of counts


def evsi_by_size(table: PayoffTable, trials: Trials) -> Iterator[float]:
    """EVSI for n = 0, 1, 2, …: the expected regret that the sample removes.

    After the count x the best action a is taken, so the regret left is

        Σₓ minₐ Σ_θ P(θ)·P(x, given θ)·regret(a, θ).

    With no sample it is the EVPI.
    """
    losses = np.nan_to_num(table.regrets) * table.prior
    evpi = losses.sum(axis=1).min()
    for chances in _chances_by_size(trials):
        saved = evpi - (losses @ chances).min(axis=0).sum()
        yield saved if saved > 1e-12 * evpi else 0.0


def _chances_by_size(trials: Trials) -> Iterator[Floats]:
    """P(count, given state) as states × counts, for each size. Each overwrites the last."""
    if trials.poisson:
        yield from (np.exp(log_counts(trials, size)) for size in itertools.count())
    chances = np.zeros((len(trials.rates), limits.SAMPLE_SIZE + 2))
    chances[:, 0] = 1
    counts = np.arange(chances.shape[1], dtype=float)
    for size in range(limits.SAMPLE_SIZE + 1):
        now = chances[:, : size + 1]
        yield now
        if size == trials.lot:
            return
        # Pascal's recurrence: one more item either counts or does not.
        hits = now * trials.hit_chances(counts[: size + 1], size)
        now -= hits
        chances[:, 1 : size + 2] += hits


def sample_of(solution: Solution, signal: str) -> tuple[str, Sample]:
    """The state that a sample tells of, and the sample."""
    event = solution.tree.header.events.get(signal)
    if event is None or event.sample is None or len(event.given) != 1:
        raise DecisionTreeError(
            tr("“{name}” is not a sample that depends on one uncertainty.", name=signal)
        )
    return event.given[0], event.sample


def stated_costs(
    solution: Solution, signal: str, fixed: float | None = None, unit: float | None = None
) -> Costs:
    """The costs that are saved with the sample, where others are not given."""
    sample, number = sample_of(solution, signal)[1], solution.scope.number
    return Costs(
        number(sample.fixed_cost) if fixed is None else fixed,
        number(sample.unit_cost) if unit is None else unit,
    )


def best_sample(
    solution: Solution, decision: int, signal: str, costs: Costs, progress: Progress = unwatched
) -> SamplePlan:
    """The size with the greatest net gain, and the action to take after each count.

    Sizes are tried in turn until no larger one can win, and then a little further for the chart.
    Raises DecisionTreeError if the best may lie beyond the limit on a sample's size.
    """
    state, sample = sample_of(solution, signal)
    table = payoff_table(solution, decision, state)
    require_simple(solution, table, signal)
    trials = Trials.read(sample, solution.at(decision).scope)
    evpi = table.least_expected_regret
    bound = trials.lot if trials.lot and not costs.unit else costs.largest_worthwhile(evpi)

    values: list[float] = []
    best_size, best_gain = 0, 0.0
    for size, evsi in enumerate(evsi_by_size(table, trials)):
        values.append(evsi)
        cost = costs.fixed + costs.unit * size
        if size and evsi - cost > best_gain:
            best_size, best_gain = size, evsi - cost
        # No larger sample can win once even perfect information would not, at this cost.
        settled = evpi - cost <= best_gain
        if size >= limits.SAMPLE_SIZE and not (settled or size == trials.lot):
            raise DecisionTreeError(
                tr(
                    "At this cost the best sample may be larger than {n:,}, which is the limit.",
                    n=limits.SAMPLE_SIZE,
                )
            )
        if settled and size >= min(limits.SAMPLE_SIZE, max(20, min(bound, 3 * best_size))):
            break
        progress(min(1, size / (bound + 1)))
    curve = NetGain(np.arange(len(values)), np.array(values), costs)
    return SamplePlan(
        signal, table, evpi, curve, curve.best, *acceptance_rule(table, trials, curve.best)
    )


def acceptance_rule(table: PayoffTable, trials: Trials, size: int) -> tuple[list[int], list[int]]:
    """The counts at which the best action changes, and the best action for each run of counts.

    The best has the least posterior regret. Scaling a count's joint probabilities does not change
    which that is, so they are divided by their largest to avoid underflow.
    """
    with np.errstate(divide="ignore"):
        logs = log_counts(trials, size) + np.log(table.prior)[:, None]
    counts = np.flatnonzero(np.isfinite(logs).any(axis=0))  # those that can occur
    logs = logs[:, counts]
    best = (np.nan_to_num(table.regrets) @ np.exp(logs - logs.max(axis=0))).argmin(axis=0)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    return counts[starts[1:]].tolist(), [table.actions[index] for index in best[starts]]
