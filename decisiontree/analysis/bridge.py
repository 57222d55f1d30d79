"""From an old version's value to the new one's, a difference at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..editing.assumptions import retype
from ..model.graph import Model
from ..solver.solution import Solution, solve
from .differences import Differences, Reshaped, Retyped

Cause: TypeAlias = Reshaped | Retyped | str  # or a key of the header
_MOST_STEPS = 40  # the rest make one last step


class BridgeStep(NamedTuple):
    causes: list[Cause]
    before: float
    after: float
    choice: tuple[str, ...]  # the ids of the best options at the first decision, after it

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class Bridge:
    """Each step's size depends on those before it. The shape changes first, then the figures."""

    differences: Differences
    old: Solution
    new: Solution
    steps: list[BridgeStep]
    turning: BridgeStep | None  # from which on the choice is the new one, if that differs
    suffices: bool  # that step, made to the old model alone, gives the new choice too


def choice_of(solution: Solution) -> tuple[str, ...]:
    decision = solution.main_decision()
    return () if decision is None else tuple(map(solution.tree.id_of, solution.best(decision)))


def bridge(old: Model, new: Model, progress: Progress = unwatched) -> Bridge:
    """Of their base cases. Raises DecisionTreeError if either has a problem."""
    differences = Differences(old, new)
    first = _solved(differences.old, tr("The earlier model"))
    last = _solved(differences.new, tr("The later model"))
    moves, steps, causes = _moves(differences), list[BridgeStep](), list[Cause]()
    model, value = _new_shape_with_old_figures(differences), first.at(0).value
    for number, own in enumerate(moves, 1):
        progress(number / len(moves))
        _make(differences, own, model)
        causes += own
        if len(steps) >= _MOST_STEPS and number < len(moves):
            continue
        solution = last if number == len(moves) else solve(model)
        # Half of a change may leave the model unsound. It then joins the next step.
        if not solution.problems:
            steps.append(BridgeStep(causes, value, solution.at(0).value, choice_of(solution)))
            causes, value = [], steps[-1].after
    turning = _turning_step(choice_of(first), steps)
    suffices = turning is not None and _suffices(differences, turning, steps)
    return Bridge(differences, first, last, steps, turning, suffices)


def _solved(model: Model, which: str) -> Solution:
    try:
        (solution := solve(model)).require_sound()
    except DecisionTreeError as error:
        raise DecisionTreeError(tr("{place}: {cause}", place=which, cause=error)) from error
    return solution


def _new_shape_with_old_figures(differences: Differences) -> Model:
    model, header = differences.new.copy(), differences.old.header
    for each in (each for group in differences.figures for each in group):
        retype(model, each.address, each.old)
    model.configure(**{key: getattr(header, key) for key in differences.settings})
    return model


def _make(differences: Differences, causes: list[Cause], model: Model) -> None:
    for cause in causes:
        if isinstance(cause, Retyped):
            retype(model, cause.address, cause.new)
        elif isinstance(cause, str):
            model.configure(**{cause: getattr(differences.new.header, cause)})


def _moves(differences: Differences) -> list[list[Cause]]:
    shape = [each for each in differences.shape if each.change != "renamed"]
    groups: list[Sequence[Cause]] = [shape, *differences.figures]
    groups += [[key] for key in differences.settings]
    return [list(group) for group in groups if group]


def _turning_step(first: tuple[str, ...], steps: list[BridgeStep]) -> BridgeStep | None:
    if not steps or first == steps[-1].choice:
        return None
    choices = [first, *(step.choice for step in steps)]
    return steps[max(n for n, choice in enumerate(choices) if choice != choices[-1])]


def _suffices(differences: Differences, turning: BridgeStep, steps: list[BridgeStep]) -> bool:
    if turning is steps[0]:
        return True
    model = differences.old.copy()
    _make(differences, turning.causes, model)
    solution = solve(model)
    return not solution.problems and choice_of(solution) == steps[-1].choice
