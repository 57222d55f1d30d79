"""Forward analysis (正序分析): payoff and regret tables, decision rules and their risks."""

from dataclasses import dataclass
from functools import cached_property

import networkx as nx
import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.rounding import denoised
from ..common.text import tr
from ..solver.attitudes import NEUTRAL
from ..solver.solution import Solution
from .knowing import Knowing
from .revision import Revision, revise

ALL_RULES = 256  # more rules than this are counted, and only the best few listed
BEST_FEW = 12


def winners(scores: Floats) -> Flags:
    """Which scores are the highest along the last axis, counting ties within rounding."""
    top = scores.max(axis=-1, keepdims=True)
    tied: Flags = top - scores <= 1e-12 * np.maximum(abs(top), abs(scores))
    return tied


@dataclass(frozen=True)
class PayoffTable:
    """Gains from the decision onwards, as actions × states. An impossible state's are NaN."""

    decision: int
    state: str
    actions: list[int]
    prior: Floats
    gains: Floats
    is_last: bool  # no decision follows

    @property
    def regrets(self) -> Floats:
        """How far each gain falls short of the best in its state."""
        best = self.gains.max(axis=0)
        return denoised(best - self.gains, abs(best))

    @property
    def least_expected_regret(self) -> float:
        """If no decision follows, this is the EVPI of the state."""
        return float(self.expected(self.prior)[1].min())

    def expected(self, chances: Floats) -> tuple[Floats, Floats]:
        """Each action's expected gain and expected regret, were these the states' chances."""
        gains, regrets = self._without_nan
        return gains @ chances, regrets @ chances

    @cached_property
    def _without_nan(self) -> tuple[Floats, Floats]:
        return np.nan_to_num(self.gains), np.nan_to_num(self.regrets)

    def criteria(self, optimism: float) -> dict[str, Floats]:
        """Each action's score, more being better, by the rules that need no probabilities."""
        if not 0 <= optimism <= 1:
            raise DecisionTreeError(tr("Optimism must be from 0 to 1."))
        gains, regrets = self.gains[:, self.prior > 0], self.regrets[:, self.prior > 0]
        best, worst = gains.max(axis=1), gains.min(axis=1)
        return {
            "maximax": best,
            "maximin": worst,
            "minimax_regret": -regrets.max(axis=1),
            "hurwicz": optimism * best + (1 - optimism) * worst,
            "laplace": gains.mean(axis=1),
        }


def payoff_table(solution: Solution, decision: int, state: str) -> PayoffTable:
    """Other chances are averaged out, and any later decisions keep to the best plan."""
    if solution.attitude is not NEUTRAL:
        raise DecisionTreeError(
            tr("This analysis goes by expected values. Set the attitude to risk to neutral.")
        )
    knowing, actions = Knowing(solution, decision, [state]), solution.options(decision)
    sizes = [[abs(solution.at(action).counted_payoff)] for action in actions]
    gains = denoised(knowing.on_present_plan(actions), sizes)
    is_last = all(place == decision for place in solution.tree.ahead("decision", decision))
    is_last &= not solution.tree.loops_back(decision)
    return PayoffTable(
        decision,
        state,
        actions,
        knowing.chances,
        np.where(knowing.chances > 0, gains, np.nan),
        is_last,
    )


def require_simple(solution: Solution, table: PayoffTable, signal: str) -> None:
    """Raise unless the signal bears on the payoffs only through the state.

    A table of rules assumes that. It fails if a decision follows, or if the signal still tells of
    another event in the payoffs once the state is known (the two are not d-separated).
    """
    tree, events = solution.tree, solution.event_graph
    solution.outcomes(signal)
    if not table.is_last:
        raise DecisionTreeError(
            tr(
                "Other decisions follow {node}. Choose one that is last on its path.",
                node=tree.describe(table.decision),
            )
        )
    known = {name for name in events.sizes if solution.at(table.decision).known(name) is not None}
    for name in (table.state, signal):
        if name in known:
            raise DecisionTreeError(tr("“{name}” is known already at this decision.", name=name))
    if drawn := solution.drawn_events:
        between = (nx.ancestors(events.graph, signal) | {signal}) - {table.state}
        for name in sorted(drawn & between):
            raise DecisionTreeError(
                tr(
                    "The table of “{name}” uses a variable with a distribution, so “{signal}” "
                    "tells of more than “{state}”.",
                    name=name,
                    signal=signal,
                    state=table.state,
                )
            )
    below = {
        event for place in tree.ahead("chance", table.decision) if (event := tree.body(place).event)
    }
    others = below - known - {table.state}
    if signal in others or (
        others and not nx.is_d_separator(events.graph, {signal}, others, known | {table.state})
    ):
        raise DecisionTreeError(
            tr(
                "“{signal}” also tells of other uncertainties than “{state}” that follow this "
                "decision.",
                signal=signal,
                state=table.state,
            )
        )


@dataclass(frozen=True)
class DecisionRules:
    """Decision rules, each of which picks an action for every result of the signal.

    A rule δ has the risk R(θ) = Σₓ P(x, given θ)·regret(δ(x), θ) in the state θ. Its Bayes risk is
    the mean of R(θ) under the prior.
    """

    table: PayoffTable
    revision: Revision
    choices: Ints  # rules × results, least Bayes risk first: positions among the actions
    risks: Floats  # rules × states
    bayes_risks: Floats

    @property
    def count(self) -> str:
        """How many rules there are, listed or not. It is text, as it may be as large as 2^201."""
        actions, results = len(self.table.actions), self.choices.shape[1]
        return (
            f"{actions**results:,}"
            if results < 200 and actions**results < 1e15
            else f"{actions}^{results}"
        )

    @property
    def posterior_losses(self) -> Floats:
        """Results × actions: what reverse analysis compares."""
        return self.revision.posterior @ np.nan_to_num(self.table.regrets).T

    @property
    def mean_least_loss(self) -> float:
        """The least Bayes risk as reverse analysis finds it, from the best action per result."""
        possible = self.revision.possible_results
        return float(self.revision.marginal[possible] @ self.posterior_losses[possible].min(axis=1))

    @property
    def tied_for_best(self) -> int:
        """How many of the listed rules share the least Bayes risk."""
        noise = 1e-12 * self.table.least_expected_regret
        return int((self.bayes_risks - self.bayes_risks[0] <= noise).sum())


def bayes_risk_by_rollback(solution: Solution, rules: DecisionRules) -> float:
    """EVPI − EVSI, from the tree itself: an independent check on the least Bayes risk."""
    evpi, evsi = (
        Knowing(solution, rules.table.decision, [name]).value()
        for name in (rules.table.state, rules.revision.signal)
    )
    return evpi - evsi if evpi - evsi > 1e-11 * evpi else 0


def decision_rules(solution: Solution, decision: int, state: str, signal: str) -> DecisionRules:
    """The rules for acting on the signal, least Bayes risk first: all, or the best few of many."""
    table = payoff_table(solution, decision, state)
    require_simple(solution, table, signal)
    return rules_of(table, revise(solution, state, signal, decision))


def rules_of(table: PayoffTable, revision: Revision) -> DecisionRules:
    """The Bayes risk is a sum with one term for each result, Σ_θ P(θ, x)·regret(δ(x), θ).

    So the best rules are found without listing the rest.
    """
    shares = (np.nan_to_num(table.regrets) @ revision.joint).T  # results × actions
    few = len(shares) * np.log2(len(table.actions)) > np.log2(ALL_RULES) + 1e-9
    choices = _cheapest(shares, BEST_FEW if few else ALL_RULES)
    risks = np.einsum("krs,sr->ks", table.regrets[choices], revision.likelihood)
    return DecisionRules(table, revision, choices, risks, np.nan_to_num(risks) @ table.prior)


def _cheapest(costs: Floats, keep: int) -> Ints:
    """The `keep` ways to pick one column in each row that have the least sums, as ways × rows.

    Each of the best ways begins with one of the best ways through the rows before. So only `keep`
    partial sums need be carried from row to row.
    """
    sums, trail = np.zeros(1), []
    for row in costs:
        longer = (sums[:, None] + row).ravel()
        trail.append(np.argsort(longer, kind="stable")[:keep])
        sums = longer[trail[-1]]
    picks, at = [], np.arange(len(sums))
    for kept in reversed(trail):
        at, column = np.divmod(kept[at], costs.shape[1])
        picks.append(column)
    return np.array(picks[::-1]).T
