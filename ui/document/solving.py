"""All that is worked out for the window after an edit. It runs on a worker thread."""

from collections.abc import Collection
from typing import NamedTuple

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress, still_working, unwatched
from decisiontree.explain.advice import Advice, advise
from decisiontree.model.tree import Tree

from ..common.background import hand_over
from ..drawing.scene import Scene
from ..drawing.visible import steps_in_view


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
    """`known` is an earlier result for the same tree."""
    annotations = known.scene.annotations if known else Annotations(Solution(tree))
    advice = known.advice if known else None
    done = None if steps is None else set(steps_in_view(annotations, opened)[:steps])

    def draw(*, worths: bool) -> Scene:
        still_working()
        return Scene(annotations, editing=True, solved_upto=done, opened=opened, worths=worths)

    if not tree.is_whole:
        hand_over(progress, Solved(draw(worths=False), advice))
    return Solved(draw(worths=True), advice or advise(annotations))
