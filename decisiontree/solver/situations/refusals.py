"""Why a model's situations cannot be solved, in the user's terms."""

import numpy as np

from ...common import limits
from ...common.errors import DecisionTreeError
from ...common.text import listed, tr
from ...formula.functions import TIME
from ...model.numbers import amount
from ..inference import UNKNOWN
from ..inputs import Inputs
from ..problems import Problem, located
from .block import SegmentBlock
from .segments import Segment
from .setting import Setting
from .states import TOTALS, WEIGHTS, Situations

_MOST_NAMED, _MANY_VALUES = 6, 100


class SituationsError(DecisionTreeError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class TooLargeError(SituationsError):
    """Fewer scenarios at a time may still fit."""


class FaultySituationError(SituationsError):
    """The fault is worded by reading that one situation as a tree of its own."""

    def __init__(self, block: SegmentBlock, index: int) -> None:
        values, whole = block.situations.one(index), block.setting.inputs.tree
        found = Inputs(block.tree, values, float(values.get(TOTALS, 0))).faults.problems
        place = block.segment.places[0]
        events = {block.tree.body(row).event for row in block.tree.subtree()}
        related = block.setting.event_graph.around(filter(None, events))
        own = [each for each in found if each.node] + [
            each for each in found if each.event in related
        ]
        if own or (found and not block.figures.faults):
            problem = (own or found)[0]
        else:
            cause = tr("a figure after it has no value.")
            for fault in block.figures.faults[:1]:
                place, cause = block.segment.places[fault.place], str(fault.error)
            where = (
                whole.describe_branch(place)
                if block.figures.faults and place
                else whole.describe(place)
            )
            problem = Problem(located(where, cause), whole.id_of(place))
        named = [
            f"{name} = {amount(x)}" for name, x in sorted(values.items()) if _is_variable(name)
        ]
        message = problem.message
        if named:
            message += tr(" That is where {values}.", values=tr(", ").join(named[:_MOST_NAMED]))
        super().__init__(
            Problem(message, problem.node, problem.event, problem.variable, problem.fix)
        )


def _is_variable(name: str) -> bool:
    return name == TIME or not name.endswith(")")


def too_many_rounds(setting: Setting, segment: Segment) -> TooLargeError:
    tree, place = setting.inputs.tree, segment.places[0]
    message = tr(
        "The loop through {node} has not ended after {n:,} rounds. Check what should end it.",
        node=tree.names.describe(place, in_master=True),
        n=limits.LOOP_ROUNDS,
    )
    names = sorted(filter(_is_variable, segment.live))
    if names:
        message += tr(" Each round depends on {names}.", names=listed(names[:_MOST_NAMED]))
    return TooLargeError(Problem(message, tree.id_of(place)))


def too_many_situations(
    setting: Setting, segment: Segment, situations: Situations
) -> TooLargeError:
    tree, place = setting.inputs.tree, segment.places[0]
    message = tr(
        "{node} is reached in too many different situations. A model can have up to {n:,}, or "
        "fewer where each has many variables or branches.",
        node=tree.names.describe(place, in_master=True),
        n=limits.SITUATIONS,
    )
    return TooLargeError(Problem(message + _apart(situations), tree.id_of(place)))


def too_many_paths(setting: Setting, segment: Segment, situations: Situations) -> TooLargeError:
    tree, place = setting.inputs.tree, segment.places[0]
    message = tr(
        "More than {n:,} paths follow {node}, and no two of them lead to the same situation.",
        node=tree.names.describe(place, in_master=True),
        n=limits.UNMERGED_PATHS,
    )
    return TooLargeError(Problem(message + _apart(situations), tree.id_of(place)))


def _apart(situations: Situations) -> str:
    """Names those with the most different values first."""
    titles = {TOTALS: tr("the total so far"), WEIGHTS: tr("what is known of the distributions")}
    columns = {
        titles.get(name, f"“{name}”" if _is_variable(name) else f"“{TIME}”"): values
        for name, values in situations.values.items()
        if values.ndim > 1 and values.dtype != bool
    }
    columns |= {
        f"“{c.event}”": x for c, x in situations.evidence.items() if (x != UNKNOWN).ndim > 1
    }
    counts = {name: len(np.unique(x[:: 1 + len(x) // 100_000, 0])) for name, x in columns.items()}
    names = sorted((name for name in counts if counts[name] > 1), key=lambda name: -counts[name])
    if not names:
        return ""
    shown = tr(", ").join(names[:_MOST_NAMED]) + " …" * (len(names) > _MOST_NAMED)
    advice = tr(" Rounding a variable lets more of them merge.") * (counts[names[0]] > _MANY_VALUES)
    return tr(" They differ in {names}.", names=shown) + advice
