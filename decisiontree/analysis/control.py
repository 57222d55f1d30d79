"""The value of control: the gain from making an uncertainty's best outcome certain.

What depends on the uncertainty follows, and what it depends on is unchanged. So its table is
replaced, which is not the same as learning its outcome.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ..common.errors import DecisionTreeError
from ..common.progress import Progress, still_working, unwatched
from ..common.rounding import denoised
from ..editing import branches
from ..model.graph import Model
from ..solver.knowing import Knowing, require_possible
from ..solver.solution import Solution

_MOST_OUTCOMES = 50  # that are each tried by solving again
_MOST_CHANCE_NODES = 20
_NOISE = 1e-11


class Control(NamedTuple):
    """The gain is below 0 where certainty only takes away what a test would have told."""

    outcome: str
    gain: float


def control_of_events(
    solution: Solution, decision: int, progress: Progress = unwatched
) -> dict[str, Control]:
    """Of each event that is not yet known at the decision."""
    require_possible(solution, decision)
    node, found = solution.at(decision), {}
    names = [name for name in solution.tree.header.events if node.known(name) is None]
    for done, name in enumerate(names):
        progress(done / len(names))
        if control := _best(
            solution, decision, solution.outcomes(name), _gains(solution, decision, name)
        ):
            found[name] = control
    return found


def control_of_chance_nodes(solution: Solution, decision: int) -> dict[int, Control]:
    """Of the first few chance nodes ahead that have no event, in all their copies at once."""
    tree, found = solution.tree, {}
    first = {tree.body(p).id: p for p in reversed(tree.ahead("chance", decision))}
    plain = sorted(place for place in first.values() if tree.body(place).event is None)
    for place in plain[:_MOST_CHANCE_NODES]:
        outcomes = list(map(tree.label, tree.children(tree.master_of(place))))
        edit = partial(_fix_chance_node, tree.body(place).id)
        gains = _by_solving(solution, decision, len(outcomes), edit)
        if control := _best(solution, decision, outcomes, gains):
            found[place] = control
    return found


def _best(
    solution: Solution, decision: int, outcomes: Sequence[str], gains: list[float]
) -> Control | None:
    if np.isnan(gains).all():
        return None
    best, node = int(np.nanargmax(gains)), solution.at(decision)
    return Control(
        outcomes[best], float(denoised(gains[best] - node.gain, node.path_scale, _NOISE))
    )


def _gains(solution: Solution, decision: int, name: str) -> list[float]:
    """The decision's, with each outcome made certain."""
    event, node = solution.tree.header.events[name], solution.at(decision)
    if not (event.given or event.repeated or solution.draws > 1) and node.chances(name).all():
        with suppress(DecisionTreeError):  # a later branch changes its table
            # It depends on nothing, so setting it comes to the same as knowing it.
            behind = solution.tree.header.sign * node.total_so_far
            gains: list[float] = (Knowing(solution, decision, [name]).ahead() + behind).tolist()
            return gains
    outcomes = solution.outcomes(name)
    return _by_solving(solution, decision, len(outcomes), partial(_fix_event, name, outcomes))


def _by_solving(
    solution: Solution, decision: int, count: int, fix: Callable[[list[int], Model], None]
) -> list[float]:
    """NaN for an outcome that the model, or the path to the decision, rules out."""
    gains = []
    for outcome in range(count if count <= _MOST_OUTCOMES else 0):
        still_working()
        fixed = solution.after(partial(fix, [int(n == outcome) for n in range(count)]))
        place = fixed.tree.find(solution.tree.id_of(decision))
        gains.append(math.nan if fixed.problems or place is None else fixed.at(place).gain)
    return gains


def _fix_event(name: str, outcomes: list[str], row: list[int], model: Model) -> None:
    events = model.header.events
    certain = replace(events[name], outcomes=outcomes, given=[], probabilities=[row], sample=None)
    model.configure(events=events | {name: certain})


def _fix_chance_node(node_id: str, row: list[int], model: Model) -> None:
    branches.set_probabilities(model, node_id, row)
