"""The scene that export options ask for: whole, or in parts that each fit a slide or a page."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from decisiontree.analysis.annotation import Annotations

from ..drawing.layout import FAN, RADIUS
from ..drawing.ruler import RULER_HEIGHT
from ..drawing.scene import ON_A_SLIDE, Scene
from ..drawing.stages.layout import StageLayout
from ..drawing.stages.patch import Frame
from ..drawing.tree_layout import ROW_GAP, TreeLayout
from ..drawing.visible import Part
from .options import Options
from .picture import Picture

_COLUMNS, _HEADINGS = 150, 40  # the room for totals and chances, and for their headings
_ON_PAPER = Frame(940, 600, 0.64)  # turned sideways; many rows of stages are then one page wide


def scene_for(
    annotations: Annotations, options: Options, part: Part | None = None, frame: Frame = ON_A_SLIDE
) -> Scene:
    display = replace(annotations.solution.tree.header.display, **options.switches)
    if options.best_only is not None:
        display = replace(display, best_only=options.best_only)
    if options.solved is not None:
        display = replace(display, unsolved=not options.solved)
    if options.view is not None:
        display = replace(display, view=options.view)
    tree = annotations.solution.tree
    way_in = {tree.id_of(options.top)} if options.top else set()
    return Scene(
        annotations,
        display=display,
        part=part or Part(options.top),
        title=options.title,
        legend=options.legend,
        opened=options.opened | way_in,
        frame=frame,
    )


def picture_for(annotations: Annotations, options: Options) -> Picture:
    frame = _ON_PAPER if options.paper in ("a4", "letter") else ON_A_SLIDE
    return Picture(scene_for(annotations, options, frame=frame))


def split(scene: Scene, room: QSizeF, name: Callable[[int], str]) -> list[Part]:
    """Cut the tree at nodes, so that each part's tree takes about `room` at most.

    `name(number)` is the text that points to a part from the node where it was cut off.
    """
    if scene.stages:
        return _runs_of_rows(scene.stages, room.height(), name)
    children = scene.visible.children
    height = room.height() - _HEADINGS - RULER_HEIGHT * bool(scene.layout.ruler_marks)
    heights, cut = _cuts(scene, room.width() - _COLUMNS, height)
    pieces = [
        (top, run)
        for top in sorted(cut | {scene.visible.top})
        for run in _runs(children(top), heights, height)
    ]
    numbers = {top: number for number, (top, _) in reversed(list(enumerate(pieces, 1)))}
    parts = []
    for top, run in pieces:
        continued, waiting = {}, list(run)
        while waiting:
            if (place := waiting.pop()) in cut:
                continued[place] = name(numbers[place])
            else:
                waiting += children(place)
        parts.append(Part(top, sorted(set(children(top)).difference(run)), continued))
    return parts


def _runs_of_rows(layout: StageLayout, height: float, name: Callable[[int], str]) -> list[Part]:
    """Stages are cut where they wrap."""
    tree, tops, used_from = layout.visible.typed, [layout.visible.top], layout.bounds.top()
    bottoms = [*layout.row_starts.values(), layout.bounds.bottom()][1:]
    for (stage, top), bottom in zip(layout.row_starts.items(), bottoms, strict=True):
        if bottom - used_from > height:
            tops.append(tree.place_of(stage))
            used_from = top
    names = {top: name(number) for number, top in enumerate(tops, 1)}
    return [Part(top, (), {p: n for p, n in names.items() if p != top}, True) for top in tops]


def _cuts(scene: Scene, width: float, height: float) -> tuple[dict[int, float], set[int]]:
    """The height of each subtree once it is cut, and the nodes to cut at.

    It works from the ends up, so that the many parts near the ends fill their pages.
    """
    layout, children = scene.layout, scene.visible.children
    assert isinstance(layout, TreeLayout)
    own_heights, own_widths = (
        dict(zip(scene.visible.places, sizes.tolist(), strict=True))
        for sizes in (layout.above + layout.below + ROW_GAP, layout.needs + RADIUS + FAN)
    )
    heights: dict[int, float] = {}
    widths: dict[int, float] = {}
    cut: set[int] = set()

    def close(place: int) -> None:
        cut.add(place)
        heights[place], widths[place] = own_heights[place], own_widths[place]

    for place in reversed(scene.visible.places):
        row = children(place)
        inner = [child for child in row if children(child)]
        for child in inner:
            if own_widths[place] + widths[child] > width or heights[child] > height:
                close(child)
        # Siblings are cut alike, which reads better than some here and some elsewhere.
        if sum(own_heights[c] for c in row) <= height < sum(heights[c] for c in row):
            for child in inner:
                close(child)
        heights[place] = max(own_heights[place], sum(heights[child] for child in row))
        widths[place] = own_widths[place] + max((widths[child] for child in row), default=0)
    return heights, cut


def _runs(row: list[int], heights: dict[int, float], height: float) -> Iterator[list[int]]:
    """A node with more below it than fits is repeated, with some of its branches each time."""
    run: list[int] = []
    used = 0.0
    for child in row:
        if run and used + heights[child] > height:
            yield run
            run, used = [], 0
        run.append(child)
        used += heights[child]
    yield run
