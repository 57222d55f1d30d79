"""Average a tree over the draws of its variables, to give one ordinary tree.

No decision sees the draw. But a branch may be likelier under some draws than others, so each place
has its own weights on them. Let w(k) be the weight of draw k at a chance node, and p(k) the
probability of one of its branches under that draw. By Bayes' rule the branch has

    probability P = Σ w(k)·p(k), and weights w′(k) = w(k)·p(k) ÷ P.

The root's weights are the prior's, times the likelihood of what was observed.

An end is worth the mean of its total under its own weights, so the gains along a path must add up
to that. With T(k) the total before a branch and x(k) its payoff, the branch's gain is

    Σ w′·(T + x) − Σ w·T  =  Σ w′·x + Σ (w′ − w)·T.

The last term revises the earlier payoffs by what the branch reveals. Under a utility, each end's
gain is also moved from the mean of its total to its certainty equivalent.
"""

from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from .attitudes import NEUTRAL, Attitude, Extreme
from .batches import Batch
from .rollback import Schedule

# Invalid draws are left out if together they are no likelier than this. A normal variable that is
# used as a probability, for one, always has a far tail outside 0 to 1.
MOST_INVALID = 1e-4


class Expectation:
    """The averaged tree of each scenario. Results are places × scenarios.

    `batch` holds all the draws of one scenario, then those of the next, and so on. `learning` says
    whether any probability depends on the draw. If none does, every place has the root's weights.
    """

    def __init__(
        self, schedule: Schedule, attitude: Attitude, batch: Batch, prior: Floats, *, learning: bool
    ) -> None:
        self._schedule, self._batch = schedule, batch
        # The worst-case and best-case criteria pick among branches. The draws are still averaged.
        self.attitude = NEUTRAL if isinstance(attitude, Extreme) else attitude
        shape = (len(schedule.parents), -1, len(prior))
        self.spoilt: Flags = batch.invalid.reshape(shape[1:])  # scenarios × draws
        self.invalid: Flags = self.spoilt @ prior > MOST_INVALID
        batch.payoffs[:, batch.invalid] = 0
        self._payoffs = batch.payoffs.reshape(shape)
        weights = np.where(self.spoilt, 0, prior)
        if learning:
            logs = batch.log_chance_of_observed().reshape(weights.shape)
            weights *= np.exp(logs - np.nan_to_num(logs.max(axis=1, keepdims=True), neginf=0))
        self.invalid |= ~weights.any(axis=1)
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
        self.weights: Floats = np.broadcast_to(weights, self._payoffs.shape)
        chances = np.broadcast_to(batch.probabilities, batch.payoffs.shape).reshape(shape)
        self.probabilities: Floats = chances[:, np.arange(len(weights)), weights.argmax(axis=1)]
        if learning:
            self._revise(chances)
        self.payoffs = _mean(self._payoffs, self.weights)
        self.gains = self.payoffs.copy()  # these add up, along a path, to what the path is worth
        if learning:
            # Σ (w′ − w)·T. As Σ (w′ − w) = 0, T may be measured from its first draw, which
            # makes the term exactly 0 where T is the same in every draw.
            parents = schedule.parents[1:]
            change = self.weights[1:] - self.weights[parents]
            before = self.totals[parents]
            self.gains[1:] += np.einsum("psk,psk->ps", change, before - before[..., :1])
        if self.attitude is not NEUTRAL:
            totals, weights = self.totals[self.ends], self.weights[self.ends]
            self.gains[self.ends] += self.worth(totals, weights) - _mean(totals, weights)

    @cached_property
    def ends(self) -> Ints:
        return np.flatnonzero(self._schedule.leaves)

    @cached_property
    def totals(self) -> Floats:
        """Places × scenarios × draws: the gains so far."""
        totals = self._schedule.along_paths(np.add, self._batch.payoffs)
        return totals.reshape(self._payoffs.shape)

    def worth(self, totals: Floats, weights: Floats) -> Floats:
        """The mean or certainty equivalent, over the last axis."""
        if self.attitude is NEUTRAL:
            return _mean(totals, weights)
        values, chances = (each.reshape(-1, each.shape[-1]).T for each in (totals, weights))
        found = self.attitude.worth(values, chances).reshape(totals.shape[:-1])
        return np.where(np.ptp(totals, axis=-1) == 0, totals[..., 0], found)

    def _revise(self, chances: Floats) -> None:
        """Apply Bayes' rule from the root down, for each place's probability and weights."""
        schedule, weights = self._schedule, self.weights.copy()
        self.probabilities = np.full(chances.shape[:2], np.nan)
        for level in schedule.levels:
            parents = schedule.parents[level]
            before, own = weights[parents], chances[level]
            joint = before * np.nan_to_num(own)
            total = joint.sum(axis=-1, keepdims=True)
            # A decision tells nothing of the draw, and nor does a branch that cannot occur.
            telling = (total > 0) & (np.ptp(own, axis=-1, keepdims=True) != 0)
            weights[level] = np.where(telling, joint / np.where(telling, total, 1), before)
            undefined = (np.isnan(own) | (before == 0)).all(axis=-1)
            found = np.where(telling | (total == 0), total, own[..., :1])[..., 0]
            self.probabilities[level] = np.where(undefined, np.nan, found)
        self.weights = weights


def _mean(values: Floats, weights: Floats) -> Floats:
    """Over the last axis. A figure that is the same in every draw stays exactly as it is."""
    middle = np.take_along_axis(values, weights.argmax(axis=-1)[..., None], axis=-1)
    result: Floats = middle[..., 0] + np.einsum("...k,...k->...", values - middle, weights)
    return result
