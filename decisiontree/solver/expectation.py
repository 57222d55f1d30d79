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
from .branch_figures import BranchFigures


class Expectation:
    """The averaged tree of each scenario. Results are places × scenarios.

    Columns hold all the draws of one scenario, then those of the next, and so on. `weights` are the
    root's, as scenarios × draws. Unless `learning`, no probability depends on the draw, and every
    place has the root's weights.
    """

    def __init__(
        self,
        figures: BranchFigures,
        attitude: Attitude,
        payoffs: Floats,
        probabilities: Floats,
        weights: Floats,
        *,
        learning: bool,
    ) -> None:
        self.learning = learning
        schedule = self._schedule = figures.tree.flat.shape
        # The worst-case and best-case criteria pick among branches. The draws are still averaged.
        self.attitude = NEUTRAL if isinstance(attitude, Extreme) else attitude
        shape = (len(schedule.parents), *weights.shape)
        self._payoffs = payoffs.reshape(shape)
        # Places × scenarios: the stubs at which the path goes on, so that its total is not final.
        self._going_on = np.zeros(shape[:2], dtype=bool)
        for stub in figures.tree.flat.stubs if self.attitude is not NEUTRAL else ():
            reached = np.broadcast_to(figures.reached_at(stub), figures.shape)
            self._going_on[stub] = reached.reshape(weights.shape).any(axis=1)
        self.weights: Floats = np.broadcast_to(weights, self._payoffs.shape)
        chances = np.broadcast_to(probabilities, payoffs.shape).reshape(shape)
        self.probabilities: Floats = chances[:, np.arange(len(weights)), weights.argmax(axis=1)]
        if learning:
            self._revise(chances, figures.flags()[0].reshape(shape))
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
            self.gains[self.ends] += self.worth(self.ends, totals, weights) - _mean(totals, weights)

    @cached_property
    def ends(self) -> Ints:
        return np.flatnonzero(self._schedule.leaves)

    @cached_property
    def totals(self) -> Floats:
        """Places × scenarios × draws: the gains so far."""
        totals = self._schedule.along_paths(np.add, self._payoffs.reshape(len(self._payoffs), -1))
        return totals.reshape(self._payoffs.shape)

    def worth(self, ends: Ints, totals: Floats, weights: Floats) -> Floats:
        """Over the last axis: the certainty equivalent or, where the path goes on, the mean."""
        if self.attitude is NEUTRAL:
            return _mean(totals, weights)
        values, chances = (each.reshape(-1, each.shape[-1]).T for each in (totals, weights))
        found = self.attitude.worth(values, chances).reshape(totals.shape[:-1])
        if self._going_on.any():
            found = np.where(
                self._going_on[ends].reshape(found.shape), _mean(totals, weights), found
            )
        return np.where(np.ptp(totals, axis=-1) == 0, totals[..., 0], found)

    def _revise(self, chances: Floats, taken: Flags) -> None:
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
            # Nothing is seen past the horizon.
            seen = telling & taken[level].any(axis=-1, keepdims=True)
            weights[level] = np.where(seen, joint / np.where(seen, total, 1), before)
            undefined = (np.isnan(own) | (before == 0)).all(axis=-1)
            found = np.where(telling | (total == 0), total, own[..., :1])[..., 0]
            self.probabilities[level] = np.where(undefined, np.nan, found)
        self.weights = weights


def _mean(values: Floats, weights: Floats) -> Floats:
    """Over the last axis. A figure that is the same in every draw stays exactly as it is."""
    middle = np.take_along_axis(values, weights.argmax(axis=-1)[..., None], axis=-1)
    result: Floats = middle[..., 0] + np.einsum("...k,...k->...", values - middle, weights)
    return result
