"""The one rollback (反序分析), over a trailing axis of scenarios.

Amounts here are gains: a model that minimizes has its signs turned before and after.
"""

import itertools
from dataclasses import dataclass

import numpy as np

from ..model.tree import Tree
from .arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Step:
    """Nodes of one kind and depth, which are solved together."""

    parents: Ints
    children: Ints  # grouped by parent
    starts: Ints  # where each parent's group begins
    choosing: bool


class Schedule:
    """The steps of a rollback, right to left."""

    def __init__(self, tree: Tree) -> None:
        self.parents = np.array(tree.parents, dtype=np.intp)
        self.choosing: Flags = np.array([b.kind == "decision" for b in tree.bodies], dtype=bool)
        above = self.parents[1:]
        stage = self.choosing[above] - 2 * np.array(tree.depths, dtype=np.intp)[above]
        order = np.argsort(stage, kind="stable")
        children, above = order + 1, above[order]
        starts = np.flatnonzero(np.diff(above, prepend=-1))
        firsts = np.flatnonzero(np.diff(stage[order][starts], prepend=2)).tolist()
        bounds = [*starts.tolist(), len(children)]
        self.steps = [
            Step(
                above[starts[first:last]],
                children[bounds[first] : bounds[last]],
                starts[first:last] - bounds[first],
                bool(self.choosing[above[bounds[first]]]),
            )
            for first, last in itertools.pairwise([*firsts, len(starts)])
        ]


def expect(values: Floats, weights: Floats, starts: Ints, risk_tolerance: float | None) -> Floats:
    """The mean of each group of rows or, with a risk tolerance, its certainty equivalent.

    A row of weight zero is ignored, even if its value is NaN because it cannot occur.
    """
    counts = weights != 0
    if risk_tolerance is None:
        return np.add.reduceat(np.where(counts, values * weights, 0), starts)
    # Measured from the worst case, exponential utility cannot overflow.
    worst = np.minimum.reduceat(np.where(counts, values, np.inf), starts)
    with np.errstate(all="ignore"):
        spread = np.repeat(worst, np.diff(starts, append=len(values)), axis=0)
        scaled = np.where(counts, (spread - values) / risk_tolerance, 0)
        near_one = np.add.reduceat(weights * np.expm1(scaled), starts)
        near_zero = np.add.reduceat(weights * np.exp(scaled), starts)
        logs = np.where(near_zero > 0.5, np.log1p(near_one), np.log(near_zero))
        result: Floats = worst - risk_tolerance * logs
    return result


def roll_back(
    schedule: Schedule,
    payoffs: Floats,
    weights: Floats,
    risk_tolerance: float | None = None,
    *,
    choose: bool = True,
) -> Floats:
    """The value ahead of each place, as places × scenarios.

    `payoffs` and `weights` belong to the branch into each place, and have one column or one
    for each scenario. Unless `choose`, decisions follow `weights` as chance nodes do.
    """
    ahead = np.zeros(np.broadcast_shapes(payoffs.shape, weights.shape))
    for step in schedule.steps:
        values = ahead[step.children] + payoffs[step.children]
        if step.choosing and choose:
            ahead[step.parents] = np.maximum.reduceat(values, step.starts)
        else:
            ahead[step.parents] = expect(
                values, weights[step.children], step.starts, risk_tolerance
            )
    return ahead
