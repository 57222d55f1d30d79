"""The tree once one of several scenarios, such as an event's outcomes, is known."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common import limits
from ..common.arrays import WORKING_CELLS, Floats, Ints
from .joint import too_many_combinations
from .mixture import Mixture
from .rollback import roll_back
from .situations.setting import Known, Query
from .strategy import Strategy


@dataclass(frozen=True)
class _Ends:
    """The ends at which a scenario revises the draws: a row for each end and scenario."""

    places: Ints
    scenarios: Ints
    weights: Floats


class Informed:
    """`beliefs` is places × scenarios: each scenario's chance, given the path.

    By Bayes' rule, knowing scenario x turns a branch's probability p into
    p × P(x after the branch) ÷ P(x before it). That revises tests upstream of an event and every
    other copy of it alike.
    """

    def __init__(
        self,
        strategy: Strategy,
        mixture: Mixture | None,
        beliefs: Floats,
        known: Sequence[Known] | None = None,
        ends: _Ends | None = None,
    ) -> None:
        """`known` gives each scenario's outcomes, for what lies below the stubs."""
        self._known = [()] * beliefs.shape[1] if known is None else known
        self._strategy, self._mixture, self._ends = strategy, mixture, ends
        self.beliefs = beliefs
        chance, before = strategy.probabilities[:, None], beliefs[strategy.schedule.parents]
        with np.errstate(invalid="ignore", divide="ignore"):
            self.probabilities = np.where(
                (chance == 0) | (before == 0), 0, chance * beliefs / before
            )
        self.probabilities[~strategy.taken] = chance[~strategy.taken]
        self.gains = strategy.payoffs[:, None]

    @staticmethod
    def of_cases(
        strategy: Strategy,
        mixture: Mixture | None,
        places: Ints,
        chances: Floats,
        case_of: Ints,
        known: Sequence[Known] | None = None,
    ) -> "Informed":
        """Build one from each scenario's chance under each draw.

        `chances` is cases × scenarios × draws, and `case_of` gives the case of each of `places`. A
        scenario's chance at a place is its mean under the weights there. Knowing the scenario
        revises an end's weights by Bayes' rule, to weight × chance ÷ their sum.
        """
        beliefs = np.zeros((len(strategy.payoffs), chances.shape[1]))
        if mixture is None or chances.shape[2] == 1:
            beliefs[places] = chances[case_of, :, 0]
            return Informed(strategy, mixture, beliefs, known)
        if known is None and strategy.continuation:
            raise too_many_combinations()  # each would need the situations found afresh
        step = max(1, WORKING_CELLS // chances[0].size)
        for start in range(0, len(places), step):
            some, cases = places[start : start + step], case_of[start : start + step]
            beliefs[some] = np.einsum("pk,psk->ps", mixture.weights[some], chances[cases])
        telling = (np.ptp(chances, axis=2) > 0)[case_of] & (beliefs[places] > 0)
        rows, scenarios = np.nonzero(telling & strategy.schedule.leaves[places, None])
        if len(rows) * chances.shape[2] > 20 * limits.TABLE_CELLS:
            raise too_many_combinations()
        ends = places[rows]
        weights = mixture.weights[ends] * chances[case_of[rows], scenarios]
        weights /= weights.sum(axis=1, keepdims=True)
        return Informed(strategy, mixture, beliefs, known, _Ends(ends, scenarios, weights))

    @property
    def cells(self) -> int:
        """How many numbers one rollback takes."""
        draws = self._mixture.weights.size if self._mixture else 0
        return self.probabilities.size + draws + (self._ends.weights.size if self._ends else 0)

    @property
    def cells_below(self) -> int:
        """How many more it takes below the stubs, for each price."""
        if not (below := self._strategy.continuation):
            return 0
        return len(self._known) * (
            below.graph.size * below.setting.width + 3000 * len(below.graph.waves)
        )

    @property
    def best_total(self) -> float:
        strategy = self._strategy
        totals = self._mixture.totals if self._mixture else strategy.behind[:, None]
        if strategy.continuation:
            totals = totals + strategy.continuation.beyond([Query(extreme=1)])
        return float(np.nanmax(totals[strategy.schedule.leaves], initial=-np.inf))

    def ahead(self, prices: Floats | None = None, *, choose: bool = True) -> Floats:
        """Places × scenarios, as gains, where a price is paid on the branch to each place.

        Unless `choose`, decisions keep to the present plan.
        """
        strategy, weights = self._strategy, self.probabilities
        if not choose:
            deciding = strategy.schedule.is_decision[strategy.schedule.parents, None]
            weights = np.where(deciding, strategy.weights[:, None], weights)
        gains, beyond = self.payoffs(prices), self._beyond(prices, on_plan=not choose)
        return roll_back(
            strategy.schedule, gains, weights, strategy.attitude, choose=choose, beyond=beyond
        )

    def _beyond(self, prices: Floats | None, *, on_plan: bool) -> Floats | None:
        """Stubs share their situations, so each amount that was paid takes its own rollback."""
        if not (below := self._strategy.continuation):
            return None
        result = below.beyond([Query(known, on_plan=on_plan) for known in self._known])
        if prices is not None:
            paid = self._strategy.schedule.along_paths(np.add, prices)
            for price in set(paid[below.stubs].tolist()) - {0}:
                found = below.beyond([Query(known, price, on_plan) for known in self._known])
                result[paid == price] = found[paid == price]
        return result

    def payoffs(self, prices: Floats | None = None) -> Floats:
        """The gain on each branch, less any price paid there.

        An end's worth over the draws depends on its weights, which the scenario revises, and under
        a utility on what has been paid. The change in that worth is added to the end's own gain.
        """
        strategy, mixture = self._strategy, self._mixture
        payoffs = self.gains if prices is None else self.gains - prices[:, None]
        if mixture is None or (prices is None and self._ends is None):
            return payoffs
        paid = np.zeros(len(payoffs))
        if prices is not None:
            paid = strategy.schedule.along_paths(np.add, prices)

        def revised(ends: Ints, weights: Floats) -> Floats:
            worth = mixture.expectation.worth(
                ends, mixture.totals[ends] - paid[ends, None], weights
            )
            return worth + paid[ends] - strategy.behind[ends]

        shifts = np.zeros(self.beliefs.shape)
        if prices is not None:
            ends = mixture.expectation.ends
            shifts[ends] = revised(ends, mixture.weights[ends])[:, None]
        if own := self._ends:
            shifts[own.places, own.scenarios] = revised(own.places, own.weights)
        return payoffs + shifts
