"""Counts that shared a branch may, after an edit, call for different actions."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..errors import DecisionTreeError
from .highlights import Highlights, Purchase
from .normal_form import payoff_table, require_simple
from .sample_size import acceptance_rule, sample_of
from .samples import Trials, log_counts
from .solution import Solution


class Regrouping(NamedTuple):
    signal: str
    cuts: list[int]
    gain: float  # in the sample's value


def grouped_samples(solution: Solution) -> list[str]:
    events = solution.tree.header.events
    return [name for name, event in events.items() if event.sample and event.sample.cuts]


def better_groups(highlights: Highlights) -> Regrouping | None:
    """For a sample that is offered before a decision, as Best sample size leaves it."""
    for name in grouped_samples(highlights.solution):
        bought = (highlights.purchases.get(place) for place in highlights.drawn[name])
        if purchase := next(filter(None, bought), None):
            with suppress(DecisionTreeError):  # a problem that has no simple rule
                if found := _regrouped(highlights.solution, purchase):
                    return found
    return None


def _regrouped(solution: Solution, purchase: Purchase) -> Regrouping | None:
    tree, decision = solution.tree, purchase.baseline
    after = {tree.bodies[place].id for place in (decision, *tree.children[purchase.place])}
    if len(after) > 1 or tree.bodies[decision].kind != "decision":
        return None
    state, sample = sample_of(solution, purchase.event)
    table = payoff_table(solution, decision, state)
    require_simple(solution, table, purchase.event)
    scope = solution.inputs.scope_at(decision)
    trials, size = Trials.read(sample, scope), int(scope.number(sample.size))
    gains = (np.nan_to_num(table.gains) * table.prior) @ np.exp(log_counts(trials, size))
    gain = float(gains.max(axis=0).sum() - solution.strategy.ahead[purchase.place])
    cuts = acceptance_rule(table, trials, size)[0]
    if gain <= 1e-9 * solution.strategy.scale[purchase.place] or not cuts or cuts == sample.cuts:
        return None
    return Regrouping(purchase.event, cuts, gain)
