"""The stages of solving a tree, and the arrays that each leaves. `Solution` reads them."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ..common import limits
from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..model.tree import Tree
from . import information
from .batches import Batcher
from .beliefs import Beliefs
from .informed import Informed
from .inputs import Inputs
from .joint import joint_chances
from .mixture import Mixture
from .offers import Offers
from .reliance import reliance
from .rollback import Schedule
from .strategy import Strategy


class SolvedArrays:
    """Runs the stages in order. Arrays are by place, with NaN where there is no figure."""

    def __init__(self, tree: Tree, observed: Mapping[str, str]) -> None:
        self.tree = tree
        self.inputs = inputs = Inputs(tree)
        if len(tree) * sum(inputs.event_graph.sizes.values()) > limits.NODES_TIMES_OUTCOMES:
            raise DecisionTreeError(
                tr(
                    "The nodes times the outcomes of all uncertainties come to more than {n:,}.",
                    n=limits.NODES_TIMES_OUTCOMES,
                )
            )
        self.beliefs = Beliefs(inputs, observed if len(tree) else {})
        self.faults = self.beliefs.faults.copy()
        self.offers = Offers(inputs)
        self.past = self.offers.past(observed)
        self.sunk = self.past.taken  # the payoffs of these branches are not counted
        self.probabilities = self.beliefs.branch_probabilities()
        self.payoffs = inputs.payoffs
        if self.sunk:
            self.payoffs = self.payoffs.copy()
            self.payoffs[self.sunk] *= 0
        self.reliance = reliance(inputs)
        self.mixture: Mixture | None = None
        gains = self._expected_gains() if self.reliance.to_draw else tree.header.sign * self.payoffs
        self.strategy = Strategy(
            inputs, self._schedule(forcing=True), gains, self.probabilities, self.faults.unsound
        )
        self.values: Floats = self.strategy.sign * self.strategy.value + 0.0  # never -0
        self.values_ahead: Floats = self.strategy.sign * self.strategy.ahead + 0.0

    def _expected_gains(self) -> Floats:
        """The gains averaged over the draws. Also averages `payoffs` and `probabilities`."""
        sign = self.tree.header.sign
        if not self.faults:
            mixture = Mixture(self.batcher, self.reliance, self.reliance.to_draw)
            if (problem := mixture.problem()) is None:
                self.mixture, found = mixture, mixture.expectation
                self.payoffs = sign * found.payoffs[:, 0] + 0.0
                self.probabilities = found.probabilities[:, 0]
                return found.gains[:, 0]
            self.faults.report(problem)
        self.faults.unsound[:] = True  # the figures at the means would mislead
        return sign * self.payoffs

    def _schedule(self, *, forcing: bool) -> Schedule:
        schedule = self.tree.of_shape(Schedule)
        if not forcing:
            return schedule.barring(self.past.passed_over)
        if not self.past.passed_over.any():
            return schedule
        free = ~(schedule.barred | schedule.forced)  # a forced branch is taken even so
        return schedule.barring(schedule.barred | self.past.passed_over & free)

    def unforced(self) -> Strategy:
        """The best strategy, were no branch forced."""
        gains = self.strategy.payoffs
        return Strategy(
            self.inputs,
            self._schedule(forcing=False),
            gains,
            self.probabilities,
            self.faults.unsound,
        )

    @cached_property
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
        """Draws of every variable that is read. Unlike a mean, a risk profile needs them all."""
        if self.reliance.everything == self.reliance.to_draw or self.faults:
            return self.mixture
        return Mixture(self.batcher, self.reliance, self.reliance.everything)

    def informed(self, names: Sequence[str], top: int, *, below: bool = True) -> Informed:
        """Once these events are known at a place and, if `below`, in all that follows it."""
        places = np.arange(top, self.tree.flat.ends[top] if below else top + 1)
        for name in names:
            self.inputs.event_graph.require(name)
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
