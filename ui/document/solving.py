"""All that is worked out for the window after an edit. It runs on a worker thread."""

from collections.abc import Collection
from typing import NamedTuple

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress, still_working, unwatched
from decisiontree.common.text import tr
from decisiontree.explain.advice import Advice, advise
from decisiontree.explain.titles import value_title
from decisiontree.model.numbers import money
from decisiontree.model.tree import Tree

from ..common.background import hand_over
from ..drawing.scene import Scene
from ..drawing.visible import steps_in_view

_MANY_CELLS = 500_000  # places × draws, past which the advice is not waited for


class Solved(NamedTuple):
    scene: Scene
    advice: Advice | None  # None while it and the values of information are still to come


def solve_and_draw(
    tree: Tree,
    opened: Collection[str] = (),
    steps: int | None = None,
    known: Solved | None = None,
    progress: Progress = unwatched,
) -> Solved:
    """`known` is an earlier result for the same model. Its tree may have other copies open."""
    is_solved = known is not None and known.scene.tree is tree
    annotations = known.scene.annotations if known and is_solved else Annotations(Solution(tree))
    advice = known.advice if known else None
    done = None if steps is None else set(steps_in_view(annotations, opened)[:steps])

    def draw(*, worths: bool) -> Scene:
        still_working()
        return Scene(annotations, editing=True, solved_upto=done, opened=opened, worths=worths)

    if tree.is_whole and len(tree) * annotations.solution.draws < _MANY_CELLS:
        return Solved(draw(worths=True), advice or advise(annotations))
    scene = draw(worths=False)
    hand_over(progress, Solved(scene, advice))
    try:
        scene = draw(worths=True)
        return Solved(scene, advice or advise(annotations))
    except DecisionTreeError as error:  # these can pass a limit that the values are within
        return Solved(scene, value_alone(annotations.solution, str(error)))


def value_alone(solution: Solution, why: str) -> Advice:
    """In place of the advice, with the reason."""
    if solution.value is None:
        return Advice("", why)
    value = money(solution.value, solution.tree.header.display, solution.tree.header.unit)
    summary = tr("{measure}: {value}.", measure=value_title(solution), value=value)
    return Advice("", summary, information=[why])
