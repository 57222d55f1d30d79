"""One picture of the tree that can be read in the room that there is, and the diagram."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QSizeF

from decisiontree import DecisionTreeError
from decisiontree.analysis.influence import influence
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Words
from decisiontree.model.stages import differs_as_stages, shows_stages

from ...drawing.diagram import Diagram
from ...drawing.stages.patch import Frame
from ...drawing.visible import WHOLE, Part
from ..diagram_picture import DiagramPicture
from ..options import Options
from ..pages import READABLE
from ..parts import scene_for, split
from ..picture import Picture
from .paper import Paper, scale_in
from .section import Content, Drawing, Material, Section

_COMFORTABLE = 0.72  # the scale that gives labels of 7 points
_ROW, _AROUND = 24, 130  # the least height of a branch; that of the subtitle and the legend
_MOST_PARTS, _MOST_NODES = 12, 5_000
_MOST_BRANCHES = 6  # of one node, in a tree that is cut short


def is_whole(picture: Picture) -> bool:
    return all(s.visible.part == WHOLE and not s.display.best_only for s in picture.scenes)


def _options(material: Material) -> Options:
    """The values of information have a section of their own."""
    return Options(
        opened=material.opened, solved=True, title=False, switches={"information": False}
    )


def tree_drawing(material: Material) -> Drawing:
    @cache
    def to_fit(width: float, height: float) -> Picture:
        room = QSizeF(width, height)
        for picture in _candidates(material, room):
            if scale_in(picture, room) >= READABLE:
                break
        return picture

    return Drawing(tr("The decision tree"), lambda room: to_fit(room.width(), room.height()))


def _candidates(material: Material, room: QSizeF) -> Iterator[Picture]:
    """Pictures of the tree, the most complete first. Those that cannot fit are skipped."""
    tree, options = material.tree, _options(material)
    height = min(room.height() - _AROUND * _COMFORTABLE, 0.7 * room.width())
    frame = Frame(room.width(), height, _COMFORTABLE)
    most = room.height() / READABLE / _ROW

    def drawn(options: Options, part: Part | None = None) -> Picture:
        return Picture(scene_for(material.annotations, options, part, frame))

    has_stages = differs_as_stages(tree) or shows_stages(tree, tree.header.display)
    as_tree, as_stages = replace(options, view="tree"), replace(options, view="stages")
    if tree.is_whole and len(tree) < 10 * most and not shows_stages(tree, tree.header.display):
        yield drawn(as_tree)
    if has_stages:
        yield (stages := drawn(as_stages))
    if tree.is_whole and len(tree) < _MOST_NODES:
        yield drawn(replace(as_tree, best_only=True))
    if has_stages:
        rows = QSizeF(room.width() / READABLE, room.height() / READABLE - _AROUND)
        yield drawn(as_stages, split(stages.scenes[0], rows, lambda _: tr("It goes on"))[0])
    for levels in (4, 3, 2, 1):
        if part := _first_levels(material, levels, most):
            yield drawn(as_tree, part)


def _first_levels(material: Material, levels: int, most: float) -> Part | None:
    """The best plan so far down, with the options that it passes over. None if too tall."""
    tree, at = material.tree, material.solution.at
    level, left_out, closed = [0], list[int](), list[int]()
    for _ in range(levels):
        ranked = [
            sorted(tree.children(place), key=lambda child: (-at(child).reach, -at(child).gain))
            for place in level
        ]
        left_out += [child for row in ranked for child in row[_MOST_BRANCHES:]]
        shown = [child for row in ranked for child in row[:_MOST_BRANCHES]]
        closed += [place for place in shown if not (at(place).reach > 0 and tree.children(place))]
        level = [place for place in shown if place not in closed]
        if len(level) + len(closed) > max(most, _MOST_BRANCHES):
            return None
    ahead = [place for place in (*closed, *level) if tree.children(place)]
    return Part(0, sorted(left_out), dict.fromkeys(ahead, tr("It goes on")))


def tree_in_parts(material: Material, progress: Progress) -> Section | None:
    """Where one page cannot hold it. If the parts would be many, the best strategy alone."""
    page = Paper().body.size() - QSizeF(0, _AROUND)
    if is_whole(tree_drawing(material).to_fit(page)):
        return None
    room, frame = page / _COMFORTABLE - QSizeF(0, _AROUND), Frame(*page.toTuple(), _COMFORTABLE)
    for best_only in (None, True):
        options = replace(_options(material), best_only=best_only)
        scene = scene_for(material.annotations, options, frame=frame)
        parts = split(scene, room, lambda number: tr("Part {n}", n=number))
        if len(parts) <= _MOST_PARTS:
            break
    blocks: list[Content] = []
    for number, part in enumerate(parts[:_MOST_PARTS], 1):
        progress(number / _MOST_PARTS)
        picture = Picture(scene_for(material.annotations, options, part, frame))
        blocks.append(replace(Drawing.of(tr("Part {n}", n=number), picture), largest=_COMFORTABLE))
    if len(parts) > _MOST_PARTS:
        rest = tr(
            "These are the first {n} of {count:,} parts. Export the tree as PDF to see it all.",
            n=_MOST_PARTS,
            count=len(parts),
        )
        blocks.append(Words(rest, "hint"))
    return Section("", body=blocks)


def diagram(material: Material, _: Progress) -> Section | None:
    with suppress(DecisionTreeError):  # it would have too many boxes
        found = replace(influence(material.tree), title="")
        drawing = Drawing.of("", DiagramPicture(Diagram(found)))
        return Section(tr("What bears on what, and what is known at each decision"), body=[drawing])
    return None
