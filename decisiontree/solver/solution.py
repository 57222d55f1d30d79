"""Solve a model, and read its figures by node."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common import limits
from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.garbage import collector_paused
from ..common.text import tr
from ..model.graph import Model
from ..model.naming import kind_name
from ..model.tree import Tree
from . import information
from .batches import Batcher
from .beliefs import Beliefs
from .inference import UNKNOWN
from .informed import Informed
from .inputs import Inputs
from .joint import joint_chances
from .mixture import Mixture
from .offers import Offers
from .problems import Problem
from .reliance import reliance
from .rollback import Schedule
from .strategy import Strategy
from .usage import Usage


@dataclass(frozen=True)
class NodeResult:
    """docs/command-line.md defines each figure. None is one that does not exist or apply."""

    value: float | None
    value_ahead: float | None
    probability: float | None
    reach: float | None
    best: list[str]
    information: dict[str, float | None]
    outcome_information: float | None


class Solution:
    """The figures of one snapshot of a model. Arrays are by place, with NaN for no figure."""

    def __init__(self, tree: Tree, observed: Mapping[str, str] | None = None) -> None:
        self.tree = tree
        self.observed = {**tree.header.observed, **(observed or {})}
        self.inputs = inputs = Inputs(tree)
        if len(tree) * sum(inputs.structure.sizes.values()) > limits.NODES_TIMES_OUTCOMES:
            raise DecisionTreeError(
                tr(
                    "The nodes times the outcomes of all uncertainties come to more than {n:,}.",
                    n=limits.NODES_TIMES_OUTCOMES,
                )
            )
        self.beliefs = Beliefs(inputs, self.observed if len(tree) else {})
        self.offers = Offers(inputs)
        self._past = self.offers.past(self.observed)
        self.sunk = self._past.taken  # the payoffs of these branches are not counted
        self.probabilities = self.beliefs.branch_probabilities()
        self.payoffs = inputs.payoffs
        if self.sunk:
            self.payoffs = self.payoffs.copy()
            self.payoffs[self.sunk] *= 0
        self.reliance = reliance(inputs)
        self.mixture: Mixture | None = None
        gains = self._expected_gains() if self.reliance.to_draw else tree.header.sign * self.payoffs
        self.strategy = Strategy(inputs, self._schedule(forcing=True), gains, self.probabilities)
        self.values: Floats = self.strategy.sign * self.strategy.value + 0.0  # never -0
        self.values_ahead: Floats = self.strategy.sign * self.strategy.ahead + 0.0
        self.problems: list[Problem] = inputs.problems

    def _expected_gains(self) -> Floats:
        """Also makes the payoffs and probabilities their means over the distributions."""
        inputs, sign = self.inputs, self.tree.header.sign
        if not inputs.problems:
            mixture = Mixture(self.batcher, self.reliance, self.reliance.to_draw)
            if (problem := mixture.problem()) is None:
                self.mixture, found = mixture, mixture.expectation
                self.payoffs = sign * found.payoffs[:, 0] + 0.0
                self.probabilities = found.probabilities[:, 0]
                return found.gains[:, 0]
            inputs.report(problem)
        inputs.unsound[:] = True  # the figures at the means would mislead
        return sign * self.payoffs

    def _schedule(self, *, forcing: bool) -> Schedule:
        schedule = self.tree.of_shape(Schedule)
        if not forcing:
            return schedule.barring(self._past.passed_over)
        if not self._past.passed_over.any():
            return schedule
        free = ~(schedule.barred | schedule.forced)  # a forced branch is taken even so
        return schedule.barring(schedule.barred | self._past.passed_over & free)

    def unforced(self) -> Strategy:
        """The best strategy, were no branch forced."""
        gains = self.strategy.payoffs
        return Strategy(self.inputs, self._schedule(forcing=False), gains, self.probabilities)

    @property
    def typed_payoffs(self) -> Floats:
        """`payoffs`, but with the cost of a test that is already bought."""
        if not self.sunk:
            return self.payoffs
        payoffs = self.payoffs.copy()
        payoffs[self.sunk] = self.inputs.payoffs[self.sunk]
        return payoffs

    @cached_property
    def batcher(self) -> Batcher:
        return Batcher(self.inputs, self.beliefs, self.sunk)

    @cached_property
    def all_draws(self) -> Mixture | None:
        """For the spread of the totals, which needs even the variables that their means do not."""
        if self.reliance.everything == self.reliance.to_draw or self.problems:
            return self.mixture
        return Mixture(self.batcher, self.reliance, self.reliance.everything)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.tree, self.inputs.structure)

    def informed(self, names: Sequence[str], top: int, *, below: bool = True) -> Informed:
        """Once these events are known at a place and, if `below`, in all that follows it."""
        places = np.arange(top, self.tree.ends[top] if below else top + 1)
        for name in names:
            self.outcomes(name)
            if self.beliefs.rewritten(name)[places[1:]].any():
                raise DecisionTreeError(
                    tr(
                        "A later branch changes the table of “{name}”, so it cannot be known here.",
                        name=name,
                    )
                )
        draws = self.mixture.batch if self.mixture and self.mixture.tells_of(names) else None
        cases = joint_chances(self.inputs, self.beliefs, names, places, draws)
        return Informed.of_cases(self.strategy, self.mixture, places, *cases)

    def chances_of(self, name: str) -> Floats:
        """Of an event's outcomes at the start, given what was observed."""
        if self.mixture and self.mixture.tells_of([name]):
            chances: Floats = self.informed([name], 0, below=False).beliefs[0]
            return chances
        return self.beliefs.of(name, 0)

    @property
    def value(self) -> float | None:
        """The value of the whole tree under the best strategy."""
        return _figure(self.values[0]) if len(self.tree) else None

    def __getitem__(self, node_id: str) -> NodeResult:
        place = self.tree.places[node_id]
        return NodeResult(
            _figure(self.values[place]),
            _figure(self.values_ahead[place]),
            _figure(self.probabilities[place]),
            _figure(self.strategy.reach[place]),
            [self.tree.ids[child] for child in self.best(place)],
            {name: _figure(value) for name, value in self.information(place).items()},
            _figure(self.outcome_information[place]),
        )

    def best(self, place: int) -> list[int]:
        return [child for child in self.tree.children[place] if self.strategy.best[child]]

    def information(self, place: int) -> dict[str, float]:
        """At a decision: the value of each event that is not yet known there."""
        if not (0 <= place < len(self.tree) and self.strategy.schedule.is_decision[place]):
            return {}
        at = self.decisions.searchsorted(place)
        return {
            name: float(values[at])
            for name, values in self.event_information.items()
            if self.beliefs.known(name, place) == UNKNOWN
        }

    @cached_property
    def decisions(self) -> Ints:
        return np.flatnonzero(self.strategy.schedule.is_decision)

    @cached_property
    def event_information(self) -> dict[str, Floats]:
        """Each event's value at each of `decisions`; NaN where it is known."""
        return information.of_events(self.inputs, self.beliefs, self.strategy, self.mixture)

    @cached_property
    def outcome_information(self) -> Floats:
        """Of a plain chance node: the value of its outcome at the nearest decision above."""
        return information.of_plain_nodes(self.strategy, self.mixture)

    def place_of(self, node: str, kind: str | None = None) -> int:
        """Find a node by its id or, if only one has it, by its name or branch label."""
        tree = self.tree
        if (place := tree.places.get(node)) is None:
            named = [
                p
                for p, (n, b) in enumerate(zip(tree.nodes, tree.bodies, strict=True))
                if node in (b.name, n.branch)
            ]
            if len(named) != 1:
                raise DecisionTreeError(
                    tr("“{name}” is not the id or the name of one node.", name=node)
                )
            place = named[0]
        if kind and tree.bodies[place].kind != kind:
            raise DecisionTreeError(
                tr(
                    "{node} is not of the kind “{kind}”.",
                    node=tree.describe(place),
                    kind=kind_name(kind),
                )
            )
        return place

    @cached_property
    def reached_decisions(self) -> list[int]:
        """Those that the best strategy can reach, from the top down."""
        strategy = self.strategy
        found: list[int] = np.flatnonzero(
            strategy.schedule.is_decision & (strategy.reach > 0)
        ).tolist()
        return found

    def opening(self, place: int = 0) -> int:
        """Where the plan begins: past what was observed, and past buying those tests."""
        tree, settled = self.tree, {*self._past.done, *self._past.taken}
        while True:
            if tree.bodies[place].event in self.observed and tree.children[place]:
                place = max(tree.children[place], key=self.probabilities.__getitem__)
            elif taken := [child for child in self.best(place) if child in settled]:
                place = taken[0]
            else:
                return place

    def main_decision(self) -> int | None:
        """The plan's first decision or, where chance comes before it, the likeliest first one."""
        top, reach = self.opening(), self.strategy.reach
        ahead = [place for place in self.reached_decisions if top <= place < self.tree.ends[top]]
        return max(ahead, key=lambda place: reach[place].round(12), default=None)

    def first_decision(self) -> int:
        if (place := self.main_decision()) is None:
            raise DecisionTreeError(tr("The tree has no decision to make."))
        return place

    def options(self, decision: int) -> list[int]:
        """A decision's branches; only the forced one, if one is."""
        return [c for c in self.tree.children[decision] if not self.strategy.schedule.barred[c]]

    def outcomes(self, event: str) -> list[str]:
        if event not in self.inputs.structure.outcomes:
            raise DecisionTreeError(tr("There is no uncertainty “{name}”.", name=event))
        return self.inputs.structure.outcomes[event]

    def require_sound(self) -> None:
        """Raise the problems, if there are any, as one error."""
        if self.problems:
            lines = [problem.message for problem in self.problems[:20]]
            if hidden := len(self.problems) - len(lines):
                lines.append(tr("… and {n:,} more.", n=hidden))
            raise DecisionTreeError("\n".join(lines))


def solve(model: Model, observed: Mapping[str, str] | None = None) -> Solution:
    """Roll the tree back. A faulty model does not raise: see `Solution.problems`.

    `observed` maps events to outcomes that are known before the tree starts.
    """
    with collector_paused():
        return Solution(Tree(model), observed)


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
