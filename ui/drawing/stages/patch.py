"""Part of a drawing of stages, with the lines that have yet to reach their nodes."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ..layout import RADIUS

Point: TypeAlias = tuple[float, float]
TURN = 7  # how much of a corner is cut off
APART = 14  # the gap between a line and whatever it goes round
LARGE_ENOUGH = 0.85  # what fits its frame at this scale is not wrapped


class Frame(NamedTuple):
    """What a drawing wraps to fill. Below the `least` scale, it fills only the width."""

    width: float
    height: float
    least: float

    def scale(self, width: float, height: float) -> float:
        return min(self.width / width, max(self.least, self.height / height))


class Extent(NamedTuple):
    """The room that something takes along a level line, above it and below it."""

    width: float = 0
    above: float = 0
    below: float = 0


class Lane(NamedTuple):
    """Branches that run on together to a stage. To the right of its height, the patch is empty."""

    target: str
    y: float
    branches: list[str]

    def lowered(self, dy: float) -> "Lane":
        return Lane(self.target, self.y + dy, self.branches)


class Stretch(NamedTuple):
    """The level part of a branch, along which its text stands."""

    left: float
    right: float
    y: float


class Slot(NamedTuple):
    """Room in which a dropped node goes before a stage, or after all its ends."""

    stage: str
    after: bool
    left: float
    right: float
    top: float
    bottom: float


class Signpost(NamedTuple):
    """Stands for a line that would have to cross to another row."""

    lane: Lane
    x: float


@dataclass
class Patch:
    """Part of a drawing, entered from the left at (0, 0). Its keys are stage or branch ids."""

    width: float = 0
    top: float = 0
    bottom: float = 0
    centres: dict[str, Point] = field(default_factory=dict)  # of stages and of ends
    headings: dict[str, Point] = field(default_factory=dict)  # their bottom left corners
    stretches: dict[str, Stretch] = field(default_factory=dict)
    routes: dict[str, list[Point]] = field(default_factory=dict)
    arrows: list[tuple[list[str], Point, int]] = field(default_factory=list)  # 1 points right
    signposts: list[Signpost] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    row_starts: dict[str, float] = field(default_factory=dict)  # the top of each row of its chain

    def put(self, other: "Patch", dx: float, dy: float) -> list[Lane]:
        """Add another patch, entered at this point. The caller leads on the lanes returned."""
        self.cover(dx + other.width, dy + other.top, dy + other.bottom)
        for key, (x, y) in other.centres.items():
            self.centres[key] = x + dx, y + dy
        for key, (x, y) in other.headings.items():
            self.headings[key] = x + dx, y + dy
        for key, (left, right, y) in other.stretches.items():
            self.stretches[key] = Stretch(left + dx, right + dx, y + dy)
        for key, route in other.routes.items():
            self.routes[key] = [(x + dx, y + dy) for x, y in route]
        for keys, (x, y), way in other.arrows:
            self.arrows.append((keys, (x + dx, y + dy), way))
        for lane, x in other.signposts:
            self.signposts.append(Signpost(lane.lowered(dy), x + dx))
        for stage, after, left, right, top, bottom in other.slots:
            self.slots.append(Slot(stage, after, left + dx, right + dx, top + dy, bottom + dy))
        return [lane.lowered(dy) for lane in other.lanes]

    def cover(self, right: float, top: float, bottom: float) -> None:
        self.width = max(self.width, right)
        self.top, self.bottom = min(self.top, top), max(self.bottom, bottom)

    def lead(self, branches: list[str], *points: Point) -> None:
        """Draw these branches on through the points."""
        for branch in branches:
            self.routes[branch] += points

    def go_round(
        self, lanes: list[Lane], right: float, y: float, left: float, centre: Point
    ) -> None:
        """Lead lanes out to `right`, back along the height `y` to `left`, and into a node."""
        for lane in lanes:
            corners = [(right, lane.y), (right, y), (left, y), (left, centre[1])]
            self.lead(lane.branches, *cut_corners([(right - APART, lane.y), *corners, centre]))
        if lanes:
            self.cover(right + 4, y - 6, y + 6)
            self.arrows.append((branches_of(lanes), ((left + right) / 2, y), -1))
            self.arrows.append((branches_of(lanes), (centre[0] - RADIUS - 2, centre[1]), 1))


def branches_of(lanes: list[Lane]) -> list[str]:
    return [branch for lane in lanes for branch in lane.branches]


def cut_corners(points: list[Point]) -> list[Point]:
    """Bevel the corners of a line of level and upright parts. Its first point is left out."""

    def towards(corner: Point, other: Point) -> Point:
        dx, dy = (max(-TURN, min(TURN, (b - a) / 2)) for a, b in zip(corner, other, strict=True))
        return corner[0] + dx, corner[1] + dy

    cut = [
        towards(points[n], points[other])
        for n in range(1, len(points) - 1)
        for other in (n - 1, n + 1)
    ]
    return [*cut, points[-1]]
