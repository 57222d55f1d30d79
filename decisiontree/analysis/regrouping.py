"""Samples whose counts are stored in groups, and what keeping every count would gain.

Unlike the groups of `solver.grouping`, which are only for display, these are part of the model.
After an edit, the best action may no longer be the same throughout a group.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.rounding import denoised
from ..editing.sampling import finest_cuts, keep_every_count
from ..solver.solution import Solution, solve

_MOST_NODES = 20_000  # of a tree that is solved a second time, on each edit


class StoredGroups(NamedTuple):
    signals: list[str]
    # What keeping every count adds to the plan or, if nothing, to a sample's own branch.
    gain: float


def grouped_samples(solution: Solution) -> list[str]:
    """The unobserved samples that have several counts in one outcome."""
    header = solution.tree.header
    return [
        name
        for name, event in header.events.items()
        if event.sample and event.sample.cuts is not None and name not in solution.observed
        if (finest := finest_cuts(header, name)) is None or not {*finest} <= {*event.sample.cuts}
    ]


def stored_groups(solution: Solution) -> StoredGroups | None:
    """None if the tree has no such sample. The gain is 0 if it is too costly to work out."""
    tree = solution.tree
    if not (signals := [name for name in grouped_samples(solution) if solution.offers.drawn[name]]):
        return None
    gain = 0.0
    with suppress(DecisionTreeError):
        if len(tree) <= _MOST_NODES:
            model = tree.model()
            keep_every_count(model, signals)
            finer = solve(model, solution.observed)
            for place in [0, *(solution.offers.drawn[name][0] for name in signals)]:
                if not gain and (other := finer.tree.find(tree.id_of(place))) is not None:
                    more = finer.at(other).gain - solution.at(place).gain
                    gain = float(np.fmax(denoised(more, solution.at(place).scale, 1e-9), 0))
    return StoredGroups(signals, gain)
