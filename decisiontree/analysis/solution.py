"""Solve a model, and read its figures by node."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import limits
from ..arrays import Floats, Ints
from ..bulk import in_bulk
from ..errors import DecisionTreeError
from ..model.graph import Model
from ..model.tree import Tree, kind_name
from ..text import tr
from . import information
from .beliefs import Beliefs
from .inference import UNKNOWN
from .inputs import Inputs
from .problems import Problem
from .strategy import Strategy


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
        self.probabilities = self.beliefs.branch_probabilities()
        self.strategy = Strategy(inputs, self.probabilities)
        self.values: Floats = self.strategy.sign * self.strategy.value + 0.0  # never -0
        self.values_ahead: Floats = self.strategy.sign * self.strategy.ahead + 0.0
        self.problems: list[Problem] = inputs.problems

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
        if not (0 <= place < len(self.tree) and self.strategy.schedule.choosing[place]):
            return {}
        at = self.decisions.searchsorted(place)
        return {
            name: float(values[at])
            for name, values in self.event_information.items()
            if self.beliefs.known(name, place) == UNKNOWN
        }

    @cached_property
    def decisions(self) -> Ints:
        return np.flatnonzero(self.strategy.schedule.choosing)

    @cached_property
    def event_information(self) -> dict[str, Floats]:
        """Each event's value at each of `decisions`; NaN where it is known."""
        return information.of_events(self.inputs, self.beliefs, self.strategy)

    @cached_property
    def outcome_information(self) -> Floats:
        """Of a plain chance node: the value of its outcome at the nearest decision above."""
        return information.of_plain_nodes(self.strategy)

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
            strategy.schedule.choosing & (strategy.reach > 0)
        ).tolist()
        return found

    def first_decision(self) -> int:
        if not self.reached_decisions:
            raise DecisionTreeError(tr("The tree has no decision to make."))
        return self.reached_decisions[0]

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
    with in_bulk():
        return Solution(Tree(model), observed)


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
