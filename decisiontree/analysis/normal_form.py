"""Forward analysis (正序分析): payoff and regret tables, decision rules and their risks."""

from dataclasses import dataclass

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
    """The highest along the last axis, and any that only rounding keeps from it."""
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
        best = self.gains.max(axis=0)
        return denoised(best - self.gains, abs(best))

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
    is_last = all(place == decision for place in solution.tree.of_kind("decision", decision))
    return PayoffTable(
        decision,
        state,
        actions,
        knowing.chances,
        np.where(knowing.chances > 0, gains, np.nan),
        is_last,
    )


def require_simple(solution: Solution, table: PayoffTable, signal: str) -> None:
    """A table of rules is right only if the signal bears on the payoffs through the state alone."""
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
    for name in known & {table.state, signal}:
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
        event
        for place in tree.of_kind("chance", table.decision)
        if (event := tree.body(place).event)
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
class Rules:
    table: PayoffTable
    revision: Revision
    choices: Ints  # rules × results, least Bayes risk first: positions among the actions
    risks: Floats  # rules × states
    bayes_risks: Floats

    @property
    def count(self) -> str:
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


def decision_rules(solution: Solution, decision: int, state: str, signal: str) -> Rules:
    table = payoff_table(solution, decision, state)
    require_simple(solution, table, signal)
    revision = revise(solution, state, signal, decision)
    shares = (np.nan_to_num(table.regrets) @ revision.joint).T  # results × actions
    few = len(shares) * np.log2(len(table.actions)) > np.log2(ALL_RULES) + 1e-9
    choices = _cheapest(shares, BEST_FEW if few else ALL_RULES)
    risks = np.einsum("krs,sr->ks", table.regrets[choices], revision.likelihood)
    return Rules(table, revision, choices, risks, np.nan_to_num(risks) @ table.prior)


def _cheapest(costs: Floats, keep: int) -> Ints:
    """The picks of one column in each row that have the least sums.

    Each of the best picks begins with one of the best picks of the rows before, so `keep` are
    all that need be carried along.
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
