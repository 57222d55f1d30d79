"""What a solution says of one node, or of many at once. NaN is a figure that does not exist."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..formula.functions import TIME
from ..formula.scope import Scope, names_in
from ..model.records import MONEY
from .cash_flows import discount_name
from .inference import UNKNOWN
from .network import Network
from .solved import SolvedArrays


class SolvedNode(NamedTuple):
    """A node with the branch that leads to it. Amounts are in the model's own terms."""

    arrays: SolvedArrays
    place: int

    @property
    def value(self) -> float:
        """The value of the whole path, under the best strategy from here on."""
        return float(self.arrays.values[self.place])

    @property
    def value_ahead(self) -> float:
        """`value`, without the payoffs on the way here."""
        return float(self.arrays.values_ahead[self.place])

    @property
    def gain(self) -> float:
        """`value`, with the sign that makes more better."""
        return float(self.arrays.strategy.value[self.place])

    @property
    def total_so_far(self) -> float:
        strategy = self.arrays.strategy
        return float(strategy.sign * strategy.behind[self.place]) + 0.0

    @property
    def scale(self) -> float:
        """The expected size of the amounts ahead, by which to judge their rounding."""
        return float(self.arrays.strategy.scale[self.place])

    @property
    def path_scale(self) -> float:
        """`scale`, with the amounts on the way here."""
        steps = [self.place, *self.arrays.tree.above(self.place)]
        return self.scale + float(abs(self.arrays.strategy.payoffs[steps]).sum())

    @property
    def payoff(self) -> float:
        """Its mean over any distributions. The cost of a test that is already bought is 0."""
        return float(self.arrays.payoffs[self.place])

    @property
    def typed_payoff(self) -> float:
        """`payoff`, even where it is spent already."""
        return float(self.arrays.typed_payoffs[self.place])

    @property
    def counted_payoff(self) -> float:
        """`payoff`, plus what the distributions add to its worth. These sum to `total_so_far`."""
        strategy = self.arrays.strategy
        return float(strategy.sign * strategy.payoffs[self.place]) + 0.0

    @property
    def payoff_at_means(self) -> float:
        """Its formula, with each variable at its mean."""
        return float(self.arrays.inputs.payoffs[self.place])

    @property
    def probability(self) -> float:
        return float(self.arrays.probabilities[self.place])

    @property
    def probability_at_means(self) -> float:
        """As typed under a chance node that has no event, with each variable at its mean."""
        return float(self.arrays.inputs.probabilities[self.place])

    @property
    def reach(self) -> float:
        """The chance of getting here under the best strategy."""
        return float(self.arrays.strategy.reach[self.place])

    @property
    def is_best(self) -> bool:
        """Whether it wins its decision, alone or in a tie."""
        return bool(self.arrays.strategy.best[self.place])

    @property
    def is_taken(self) -> bool:
        """False for an option that is not on offer, and below one, or below the horizon."""
        return bool(self.arrays.strategy.taken[self.place])

    @property
    def is_reached(self) -> bool:
        """`is_taken`, and false too for a node that falls past the horizon and so is an end."""
        return bool(self.arrays.strategy.reached[self.place])

    @property
    def is_chosen(self) -> bool:
        """Whether the best strategy takes this option. Of those that tie, it takes the first."""
        return self.is_best and bool(self.arrays.strategy.weights[self.place] == 1)

    @property
    def is_open(self) -> bool:
        """Whether its decision may take it: no other is forced, or was taken already."""
        return not self.arrays.strategy.schedule.barred[self.place]

    @property
    def outcome_information(self) -> float:
        """Of a chance node with no event: the value of its outcome at the decision above."""
        return float(self.arrays.outcome_information[self.place])

    @property
    def scope(self) -> Scope:
        """The values of names, after the branch's own `set`."""
        return self.arrays.inputs.scope_at(self.place)

    @property
    def start_scope(self) -> Scope:
        """`scope` before the branch's years have passed, in which its amounts are worked out."""
        start = self.arrays.inputs.figures.starts.get(self.place)
        return start.scope if start else self.scope

    @property
    def time(self) -> float:
        """The years that have passed at the node."""
        return float(SolvedNodes(self.arrays, np.array([self.place])).time[0])

    @property
    def discount(self) -> float:
        """What one unit of money at the node's date is worth today."""
        return float(SolvedNodes(self.arrays, np.array([self.place])).discount[0])

    @property
    def network(self) -> Network:
        """The events' tables, as the branches above have left them."""
        inputs = self.arrays.inputs
        return inputs.networks[inputs.network_at[self.place] if len(inputs.tree) else 0]

    def known(self, event: str) -> int | None:
        """The position of the event's outcome, if it is observed or the path has revealed it."""
        outcome = int(self.arrays.beliefs.known(event, self.place))
        return None if outcome == UNKNOWN else outcome

    def chances(self, event: str) -> Floats:
        """The probabilities of its outcomes, given the path, with each variable at its mean."""
        return self.arrays.beliefs.of(event, self.place)


class SolvedNodes:
    """The figures of `SolvedNode` that a drawing needs, as one column for each."""

    def __init__(self, arrays: SolvedArrays, places: Ints) -> None:
        self._arrays, self._places = arrays, places

    @property
    def value(self) -> Floats:
        return self._arrays.values[self._places]

    @property
    def value_ahead(self) -> Floats:
        return self._arrays.values_ahead[self._places]

    @property
    def typed_payoff(self) -> Floats:
        return self._arrays.typed_payoffs[self._places]

    @property
    def probability(self) -> Floats:
        return self._arrays.probabilities[self._places]

    @property
    def reach(self) -> Floats:
        return self._arrays.strategy.reach[self._places]

    @property
    def is_best(self) -> Flags:
        return self._arrays.strategy.best[self._places]

    @property
    def is_taken(self) -> Flags:
        return self._arrays.strategy.taken[self._places]

    @property
    def is_reached(self) -> Flags:
        return self._arrays.strategy.reached[self._places]

    @property
    def has_terms(self) -> Flags:
        """Whether the branch sets a name, has a condition, or is timed."""
        return np.isin(self._places, self._arrays.inputs.entries.setters)

    @property
    def time(self) -> Floats:
        """NaN below a branch whose years may depend on a distribution."""
        inputs, times = self._arrays.inputs, self._assigned(TIME, 0)
        if self._arrays.reliance.of_years:
            by_formula = [bool(names_in(node.years)) for node in inputs.tree.flat.nodes]
            times[inputs.tree.flat.shape.within(np.array(by_formula))[self._places]] = np.nan
        return times

    @property
    def discount(self) -> Floats:
        """NaN where the date or the rate depends on a distribution."""
        factors, times = self._assigned(discount_name(MONEY), 1), self.time
        factors[times != 0 if self._arrays.reliance.of_rate else np.isnan(times)] = np.nan
        return factors

    def _assigned(self, name: str, at_first: float) -> Floats:
        figures = self._arrays.inputs.figures
        if not figures.starts:
            return np.full(len(self._places), float(at_first))
        setters = map(figures.groups.setter_of.__getitem__, self._places.tolist())
        return np.array([figures.scopes[s].assigned.get(name, at_first) for s in setters], float)

    @property
    def outcome_information(self) -> Floats:
        return self._arrays.outcome_information[self._places]

    @property
    def information(self) -> Mapping[str, Floats]:
        """Of decisions: each event's value there, or NaN where it is known."""
        decisions = self._arrays.decisions
        at = decisions.searchsorted(self._places)
        at[np.append(decisions, -1)[at] != self._places] = len(decisions)  # a stub, or out of reach
        found = self._arrays.event_information
        return {name: np.append(values, np.nan)[at] for name, values in found.items()}

    def knows(self, event: str) -> Flags:
        known: Flags = self._arrays.beliefs.known(event, self._places) != UNKNOWN
        return known

    def table_rows(self, event: str) -> list[int | None]:
        """The row of the event's table that gives its chances as they stand, if one does."""
        rows = self._arrays.beliefs.table_rows(event, np.asarray(self._places))
        return [None if row == UNKNOWN else row for row in rows.tolist()]
