"""What a picture may hold or leave out. The menu, the export dialog and the command line agree."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from decisiontree.common.text import tr

if TYPE_CHECKING:  # the command line lists these without loading Qt
    from .scene import Scene


class Content(NamedTuple):
    title: str
    applies: "Callable[[Scene], object]" = lambda _: True  # false where the tree has none to show


def _has_totals(scene: "Scene") -> bool:
    return not scene.visible.yearly_ends


def contents() -> dict[str, Content]:
    """By their switch in the model's Display."""
    return {
        "information": Content(tr("Value of information badges")),
        "totals": Content(tr("Total of each path"), _has_totals),
        "path_probabilities": Content(tr("Probability of each path"), _has_totals),
        "set_variables": Content(
            tr("Variables set on branches"), lambda scene: scene.solution.has_settings
        ),
        "ruler": Content(tr("Ruler of years"), lambda scene: scene.visible.ruler.times.any()),
    }


def can_be_dated(scene: "Scene") -> bool:
    """Whether the money of any node's date differs from today's."""
    return bool(scene.tree.header.discount_rate and scene.visible.figures.time.any())
