"""The stages of solving a tree, and the arrays that each leaves. `Solution` reads them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Protocol

import numpy as np

from ..common import limits
from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..model.tree import Tree
from . import information
from .batches import Batcher, even_where
from .beliefs import Beliefs
from .draws import use_typed_values
from .informed import Informed
from .inputs import Inputs
from .joint import joint_chances
from .mixture import Mixture
from .offers import Offers
from .prices import Pricer
from .problems import FaultError, Problem
from .reliance import reliance
from .rollback import Schedule
from .situations.continuation import Continuation
from .situations.refusals import SituationsError
from .situations.setting import Setting
from .strategy import Strategy
from .turning import AS_TYPED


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
        self._flags = inputs.taken, inputs.reached
        if inputs.figures.is_gated:
            even_where(~inputs.taken, self.probabilities, tree)
        self.mixture: Mixture | None = None
        self._at_means = self._continuation_at_means(forcing=True)
        self.reliance = reliance(inputs)
        gains = tree.header.sign * self.payoffs
        if self.reliance.to_draw or self.reliance.of_conditions:
            gains = self._expected_gains()
        below = self.mixture.continuation if self.mixture else self._at_means
        self.strategy = self._strategy(gains, below, forcing=True)
        self.values: Floats = self.strategy.sign * self.strategy.value + 0.0  # never -0
        self.values_ahead: Floats = self.strategy.sign * self.strategy.ahead + 0.0
        if not (taken := self.strategy.taken).all():
            self.values_ahead[~taken] = np.nan
            self.probabilities = np.where(taken, self.probabilities, np.nan)

    def _continuation_at_means(self, *, forcing: bool) -> Continuation | None:
        """None if the tree is whole. Where there is a fault, the stubs have no figures."""
        inputs, tree = self.inputs, self.tree
        if tree.is_whole:
            return None
        if problem := inputs.segments.endless_loop():
            self.faults.report(problem)
        if not self.faults:
            top = AS_TYPED.top_scope(inputs.at_means.variables)
            setting = Setting(inputs, self.past, top, AS_TYPED, forcing=forcing)
            gains = tree.header.sign * self.payoffs[:, None]
            try:
                below = Continuation(setting, inputs.figures, self.beliefs.observed, gains)
                below.beyond()  # meets every fault
                return below
            except SituationsError as error:
                self.faults.report(error.problem)
            except FaultError as error:
                self.faults.report(Problem(str(error)))
        self.faults.unsound[[stub for stub in tree.flat.stubs if inputs.reached[stub]]] = True
        return None

    def _expected_gains(self) -> Floats:
        """The gains averaged over the draws. Also averages `payoffs` and `probabilities`."""
        sign = self.tree.header.sign
        for name in sorted(self.reliance.of_conditions)[:1]:
            message = tr(
                "A condition depends on “{name}”, which has a distribution. No decision sees a "
                "draw, so make it an uncertainty in the tree.",
                name=name,
            )
            self.faults.report(Problem(message, variable=name, fix=use_typed_values()))
        if not self.faults:
            try:
                mixture = Mixture(self.batcher, self.reliance, self.reliance.to_draw)
                problem = mixture.problem(lambda tree: SolvedArrays(tree, {}).faults.problems)
            except SituationsError as error:
                problem = replace(error.problem, fix=use_typed_values())
            if problem is None:
                self.mixture, found = mixture, mixture.expectation
                self.payoffs = sign * found.payoffs[:, 0] + 0.0
                self.probabilities = found.probabilities[:, 0]
                taken, reached = mixture.batch.figures.flags()
                self._flags = np.asarray(taken.any(axis=1)), np.asarray(reached.any(axis=1))
                return found.gains[:, 0]
            self.faults.report(problem)
        self.faults.unsound[:] = True  # the figures at the means would mislead
        return sign * self.payoffs

    def _strategy(self, gains: Floats, below: Continuation | None, *, forcing: bool) -> Strategy:
        schedule = self.tree.of_shape(Schedule)
        barred = schedule.barred_with(self.past.passed_over, forcing=forcing)
        figures = self.mixture.batch.figures if self.mixture else self.inputs.figures
        if closed := figures.closed(barred):
            barred = barred.copy()
            barred[list(closed)] = [where.any() for where in closed.values()]
        chances = self.strategy.probabilities if not forcing else self.probabilities
        unsound = self.faults.unsound
        return Strategy(
            self.inputs, schedule.barring(barred), gains, chances, unsound, self._flags, below
        )

    def unforced(self) -> Strategy:
        """The best strategy, were no branch forced."""
        if mixture := self.mixture:
            below = mixture.batch.continuation(
                self.inputs.attitude, mixture.expectation, forcing=False
            )
        else:
            below = self._continuation_at_means(forcing=False)
        return self._strategy(self.strategy.payoffs, below, forcing=False)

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
        return Batcher(self.inputs, self.beliefs, self.past, self._at_means)

    @cached_property
    def all_draws(self) -> Mixture | None:
        """Draws of every variable that is read. Unlike a mean, a risk profile needs them all."""
        if self.reliance.everything == self.reliance.to_draw or self.faults:
            return self.mixture
        return Mixture(self.batcher, self.reliance, self.reliance.everything)

    def informed(self, names: Sequence[str], top: int, *, below: bool = True) -> Informed:
        """Once these events are known at a place and, if `below`, in all that follows it."""
        places = np.arange(top, self.tree.flat.ends[top] if below else top + 1)
        unrelated = self.inputs.event_graph.around(names) not in self.inputs.event_graph.groups
        for name in names:
            self.inputs.event_graph.require(name)
            if self.beliefs.rewritten(name, even_unread=unrelated)[places[1:]].any():
                raise DecisionTreeError(
                    tr(
                        "A later branch changes the table of “{name}”, so it cannot be known here.",
                        name=name,
                    )
                )
        draws = self.mixture.batch if self.mixture and self.mixture.tells_of(names) else None
        cases = joint_chances(self.inputs, self.beliefs, names, places, draws)
        sizes = self.inputs.event_graph.sizes
        known = [
            tuple(zip(names, each, strict=True))
            for each in product(*(range(sizes[name]) for name in names))
        ]
        return Informed.of_cases(self.strategy, self.mixture, places, *cases, known)

    def worth_of(self, informed: Informed, decision: int) -> float:
        """What to pay at one decision, however long a large tree takes to say."""
        strategy = self.strategy
        pricer = Pricer(strategy, math.inf) if strategy.continuation else Pricer(strategy)
        return float(information.worth_of(informed, strategy, np.array([decision]), pricer)[0])

    @property
    def decisions(self) -> Ints:
        return self.strategy.decisions

    @cached_property
    def event_information(self) -> dict[str, Floats]:
        """Each event's value at each of `decisions`; NaN where it is known."""
        return information.of_events(self.inputs, self.beliefs, self.strategy, self.mixture)

    @cached_property
    def outcome_information(self) -> Floats:
        """Of a plain chance node: the value of its outcome at the nearest decision above."""
        return information.of_plain_nodes(self.strategy, self.mixture)


class HasArrays(Protocol):
    """A `Solution`, to the modules that it is itself built on."""

    arrays: SolvedArrays
