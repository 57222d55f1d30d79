"""Short rules that say what the best plan does at a decision.

This is sequential covering. A rule starts from one case, and takes on the condition with the
greatest FOIL gain until no case with another action is left. It is then made as wide as it can be.
So each rule holds in every case that the plan reaches, though a shorter set of rules may exist.
"""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ...common.arrays import Flags, Ints
from ...common.progress import still_working
from ...solver.plan.cases import Action, Cases
from ...solver.plan.histories import Fact
from .scales import EASE, SAME, Cuts, Scale, scales, settle

_MOST_RULES, _MOST_EACH, _MOST_CONDITIONS = 12, 4, 4  # that still count as short
_MOST_REMEMBERED = 64
_MOST_STEPS = 24  # in growing one rule
_SAMPLE = 2_000  # cases by which to choose a condition; all of them then check it
_Draft: TypeAlias = dict[int, Flags]  # by the number of a scale, the levels that a rule allows


class Condition(NamedTuple):
    """An outcome is one of `outcomes` or, if `negated`, none. A figure lies within the bounds."""

    fact: Fact
    outcomes: tuple[str, ...] = ()
    negated: bool = False
    or_unknown: bool = False
    least: float = -math.inf
    most: float = math.inf


class Rule(NamedTuple):
    action: Action
    conditions: list[Condition]
    share: float  # of the times that the decision is made, less what the rules before it cover


@dataclass(frozen=True)
class Policy:
    """Unless `is_complete`, the rules are only those of the likeliest cases.

    A last rule with no conditions stands for all other cases. `context` holds in every case.
    """

    rules: list[Rule]
    is_complete: bool
    context: list[Condition]


_remembered: dict[object, tuple[list[Rule], bool]] = {}


def policy(cases: Cases, likeliest: int = _MOST_RULES) -> Policy:
    """Where no short rules are found, it has up to `likeliest` longer ones."""
    if len(cases.actions) == 1:
        return Policy([Rule(cases.actions[0], [], 1)], True, _context(cases))
    # Most edits change figures and leave the plan as it was, so they need no new search.
    known = scales(cases)
    arrays = [
        cases.chosen,
        cases.chances,
        cases.steps,
        *(a for s in known for a in (s.levels, s.low, s.high)),
    ]
    digest = hashlib.blake2b(b"".join(each.tobytes() for each in arrays)).digest()
    key = (digest, likeliest, *cases.actions, *(each.fact for each in known))
    if (found := _remembered.get(key)) is None:
        covering = _Covering(cases, known)
        rules = covering.short_rules()
        found = rules or covering.likeliest(likeliest), bool(rules)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = found
    return Policy(*found, _context(cases))


def _context(cases: Cases) -> list[Condition]:
    """The outcomes without which the decision does not arise, the earliest first."""
    everyone, found = np.arange(len(cases.chances)), []
    for fact, (low, high) in cases.seen.items() if cases.chances.sum() < 1 - SAME else ():
        if fact.kind == "outcome" and low.min() > 0:
            scale = Scale(fact, np.arange(len(fact.outcomes) + 1.0), low, high)
            allowed = scale.spanned(everyone)
            if fact.is_sample:
                allowed[low.min() : high.max()] = True
            if not allowed[1:].all():
                found.append(_condition(scale, allowed, alone=True))
    return found


class _Covering:
    def __init__(self, cases: Cases, known: list[Scale]) -> None:
        self._cases, self._scales = cases, known
        # A price that the results have moved says more than a count of those results.
        if settle([s for s in self._scales if s.fact.kind in ("variable", "time")], cases):
            self._scales = [s for s in self._scales if s.fact.kind not in ("count", "latest")]
        self._shares = cases.chances / cases.chances.sum()
        self._order = np.argsort(-self._shares, kind="stable")

    def short_rules(self) -> list[Rule]:
        """For all actions but the hardest to describe. Empty if two have no short rules."""
        actions, chosen = self._cases.actions, self._cases.chosen
        found: dict[int, list[Rule]] = {}
        for action in range(len(actions)):
            seeds = self._order[chosen[self._order] == action]
            rules = []
            for rule, left in self._rules(seeds):
                if rule is None or len(rule.conditions) > _MOST_CONDITIONS:
                    break
                rules.append(rule)
                if not left:
                    found[action] = sorted(rules, key=_in_order)
                elif len(rules) == _MOST_EACH:
                    break
            if len(found) < action or sum(map(len, found.values())) > _MOST_RULES + _MOST_EACH:
                return []

        # The usual course is best left to "otherwise", unless it is much the easiest to describe.
        sizes = np.full(len(actions), np.inf)
        sizes[list(found)] = [sum(len(r.conditions) for r in each) for each in found.values()]
        shares = np.bincount(chosen, self._shares)
        if sizes.max() > 1:
            hardest = int(np.argmax(sizes * (0.5 + shares)))
            found.pop(hardest, None)
            found[hardest] = [Rule(actions[hardest], [], float(shares[hardest]))]
        rules = [rule for each in found.values() for rule in each]
        return rules if len(rules) <= _MOST_RULES else []

    def likeliest(self, most: int) -> list[Rule]:
        """The first two rounds come first, so that each result of a first test has its answer.

        Then, if the actions are few, comes the likeliest case of each.
        """
        steps = self._cases.steps[self._order]
        early = steps <= np.unique(steps)[:2][-1]
        turns = np.where(early, steps, steps.max() + 2)
        if len(self._cases.actions) < most:
            firsts = np.unique(self._cases.chosen[self._order], return_index=True)[1]
            turns[firsts] -= ~early[firsts]
        rounds = np.argsort(turns, kind="stable")
        found = []
        for tries, (rule, _) in enumerate(self._rules(self._order[rounds]), 1):
            found += [rule] if rule else []
            if len(found) == most or tries == 2 * most:
                break
        return found

    def _rules(self, seeds: Ints) -> Iterator[tuple[Rule | None, int]]:
        """A rule for the first seed that is still uncovered, and how many seeds that leaves."""
        chosen = self._cases.chosen
        while len(seeds):
            still_working()
            action = chosen[seed := int(seeds[0])]
            others = np.flatnonzero(chosen != action)
            if (draft := self._grown(seed, seeds[chosen[seeds] == action], others)) is None:
                seeds = seeds[1:]
                yield None, len(seeds)
                continue
            draft = self._pruned(draft, others)
            for number in sorted(draft):
                draft[number] = self._widened(draft, number, seed, others)
            draft = self._pruned(draft, others)
            covered = self._holds(draft, seeds)
            conditions = [
                _condition(self._scales[n], draft[n], alone=len(draft) == 1) for n in sorted(draft)
            ]
            share, seeds = float(self._shares[seeds[covered]].sum()), seeds[~covered]
            yield Rule(self._cases.actions[action], conditions, share), len(seeds)

    def _holds(self, draft: _Draft, cases: Ints) -> Flags:
        """Where it holds on every path to a case."""
        found = np.ones(len(cases), dtype=bool)
        for number, allowed in draft.items():
            found &= self._scales[number].holds(allowed, cases)
        return found

    def _may_hold(self, draft: _Draft, cases: Ints) -> Ints:
        """The cases in which it holds on any path."""
        for number, allowed in draft.items():
            cases = cases[self._scales[number].allowed_of(allowed, cases) > 0]
        return cases

    def _grown(self, seed: int, alike: Ints, others: Ints) -> _Draft | None:
        """None if nothing that is known tells the seed from some case with another action."""
        draft: _Draft = {}
        for _ in range(_MOST_STEPS if self._scales else 0):
            sample = alike[:_SAMPLE], others[:: math.ceil(len(others) / _SAMPLE)]
            if (cut := self._cuts.best(seed, *sample)) is None:
                return None
            step = {cut[0]: cut[1] & draft.get(cut[0], True)}
            alike, others = alike[self._holds(step, alike)], self._may_hold(step, others)
            draft |= step
            if not len(others):
                return draft
        return None

    @cached_property
    def _cuts(self) -> Cuts:
        return Cuts(self._scales, self._shares + 1 / len(self._shares))  # rare cases count too

    def _pruned(self, draft: _Draft, others: Ints) -> _Draft:
        for number in sorted(draft, key=lambda n: EASE[self._scales[n].fact.kind]):
            rest = {n: allowed for n, allowed in draft.items() if n != number}
            draft = draft if len(self._may_hold(rest, others)) else rest
        return draft

    def _widened(self, draft: _Draft, number: int, seed: int, others: Ints) -> Flags:
        """One fact's levels, taking in all the cases of the same action that they can."""
        scale, chosen = self._scales[number], self._cases.chosen
        rest = {n: allowed for n, allowed in draft.items() if n != number}
        free = ~scale.spanned(self._may_hold(rest, others))
        if scale.is_ordered:
            runs = np.cumsum(~free)
            free &= runs == runs[scale.low[seed]]
        alike = np.flatnonzero(chosen == chosen[seed])
        used = scale.spanned(alike[self._holds(rest | {number: free}, alike)])
        if scale.is_ordered:  # a bound that rules nothing out is no bound
            first, last = np.flatnonzero(used)[[0, -1]]
            unbounded = not scale.fact.is_sample
            used[0 if unbounded and free[0] else first : None if free[-1] else last] = True
        return used


def _in_order(rule: Rule) -> list[object]:
    """Short rules first, and then by their bounds, so that a staircase reads as one."""
    return [len(rule.conditions), *((each.least, each.most) for each in rule.conditions)]


def _condition(scale: Scale, allowed: Flags, *, alone: bool) -> Condition:
    """One that stands `alone` has room to name two outcomes, where another says “not” the third."""
    fact, levels = scale.fact, scale.levels.tolist()
    if fact.outcomes:
        is_long = allowed[1:].sum() > max(len(fact.outcomes) / 2, 1 + alone)
        negated = bool(is_long and not scale.is_ordered and scale.low.min() > 0)
        named = np.flatnonzero(allowed[1:] != negated).tolist()
        return Condition(fact, tuple(fact.outcomes[n] for n in named), negated, bool(allowed[0]))
    first, last = np.flatnonzero(allowed)[[0, -1]].tolist()
    least = -_round_up(-levels[first], -levels[first - 1]) if first else -math.inf
    most = _round_up(levels[last], levels[last + 1]) if last + 1 < len(levels) else math.inf
    if first == last and _round_up(levels[first], math.inf) == round(levels[first], 12):
        least = most = round(levels[first], 12)
    return Condition(fact, least=least + 0.0, most=most + 0.0)


def _round_up(value: float, below: float) -> float:
    """To three digits, or to as many more as keep it short of `below`.

    >>> _round_up(39.6895, 44.5), _round_up(39.6895, 39.7), _round_up(0.1 + 0.2, 1)
    (39.7, 39.69, 0.3)
    """
    size = max(abs(value), 1e-3 * min(1, abs(below - value)))
    for decimals in range(max(0, 2 - math.floor(math.log10(size))), 16):
        nearest = round(value, decimals)
        if nearest < value - SAME / 100 * max(size, 1e-3):
            nearest = round(nearest + 10**-decimals, decimals)
        if nearest < below - SAME / 10 * size:
            return nearest
    return value
