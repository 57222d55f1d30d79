"""The Bayesian steps that a tree holds: its revisions, posterior decisions and decision rules."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.progress import still_working
from ..solver.solution import Solution
from .normal_form import DecisionRules, PayoffTable, payoff_table, rules_of
from .revision import Revision, revise


@dataclass
class BayesSteps:
    revisions: dict[int, Revision] = field(default_factory=dict)  # by the place of the signal
    decisions: list[PayoffTable] = field(default_factory=list)  # each one's prior is a posterior
    rules: dict[int, DecisionRules] = field(default_factory=dict)  # by the place of the signal


def bayes_steps(solution: Solution) -> BayesSteps:
    """At each chance node that tells of one state, which is still unknown there.

    A revision that repeats an earlier one is left out. Rules are given only for the first signal
    on a path, as a later one's would be just a part of each rule.
    """
    tree, steps = solution.tree, BayesSteps()
    signals = set[int]()
    for place in tree.of_kind("chance"):
        still_working()
        if not (revision := _revision_at(solution, place)):
            continue
        signals.add(place)
        if not any(_are_alike(revision, each) for each in steps.revisions.values()):
            steps.revisions[place] = revision
        children = [c for c in tree.children(place) if solution.at(c).probability > 0]
        tables = [t for c in children if (t := _last_decision(solution, c, revision.state))]
        steps.decisions += tables
        is_first = signals.isdisjoint(tree.above(place)) and place in steps.revisions
        if is_first and len(tables) == len(children) and (table := _shared(solution, tables)):
            steps.rules[place] = rules_of(replace(table, prior=revision.prior), revision)
    return steps


def _revision_at(solution: Solution, place: int) -> Revision | None:
    node, signal = solution.at(place), solution.tree.body(place).event
    if not (signal and node.is_reached and node.known(signal) is None):
        return None
    match [name for name in solution.tree.header.events[signal].given if node.known(name) is None]:
        case [state]:
            with suppress(DecisionTreeError):  # its path cannot occur
                revision = revise(solution, state, signal, place)
                return None if np.isnan(revision.prior).any() else revision
    return None


def _are_alike(first: Revision, second: Revision) -> bool:
    same = (first.state, first.signal) == (second.state, second.signal)
    return same and np.allclose(first.joint, second.joint, rtol=1e-12, atol=0)


def _last_decision(solution: Solution, place: int, state: str) -> PayoffTable | None:
    if solution.tree.kind(place) == "decision" and solution.at(place).is_reached:
        with suppress(DecisionTreeError):  # regrets need expected values
            table = payoff_table(solution, place, state)
            return table if table.is_last and len(table.actions) > 1 else None
    return None


def _shared(solution: Solution, tables: list[PayoffTable]) -> PayoffTable | None:
    """The one payoff table behind them all, if the signal bears on payoffs only by the state."""
    if len({tuple(map(solution.tree.label, table.actions)) for table in tables}) != 1:
        return None
    every = np.array([table.gains for table in tables])
    gains = np.fmax.reduce(every)  # a state that one result rules out is NaN there
    agree = np.isclose(every, gains, rtol=1e-9, atol=0) | np.isnan(every)
    return replace(tables[0], gains=gains) if agree.all() else None
