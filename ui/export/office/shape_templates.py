"""Setting a property in python-pptx is slow, so one shape of each look is made, then copied."""

import copy
from collections.abc import Callable, Hashable, Sequence
from typing import Any


class ShapeTemplates:
    def __init__(self) -> None:
        self._made: dict[Hashable, Any] = {}
        self._count = 100  # above the ids of a slide's own placeholders

    def put(self, shapes: Any, look: Hashable, make: Callable[[], Any], box: Sequence[int]) -> Any:
        """Add a shape, and return its XML.

        `make` is called only for the first shape with this `look`. `box` is left, top, width and
        height.
        """
        if look not in self._made:
            made = self._made[look] = make().element
            for unwanted in (
                *made.findall("{*}style"),
                made,
            ):  # drop its shadow; take it off the slide
                unwanted.getparent().remove(unwanted)
        shape = copy.deepcopy(self._made[look])
        shapes.element.append(shape)
        self._count += 1
        identity = descendant(shape, "cNvPr")
        identity.set("id", str(self._count))
        identity.set("name", f"{identity.get('name').rpartition(' ')[0]} {self._count}")
        left, top, width, height = box
        frame = descendant(shape, "xfrm")
        frame.attrib.update(
            {k: "1" for k, side in (("flipH", width), ("flipV", height)) if side < 0}
        )
        frame[0].attrib.update({"x": str(left + min(0, width)), "y": str(top + min(0, height))})
        frame[1].attrib.update({"cx": str(abs(width)), "cy": str(abs(height))})
        return shape


def descendant(shape: Any, tag: str) -> Any:
    return next(shape.iter(f"{{*}}{tag}"))


def glue(line: Any, end: str, shape: Any, site: int) -> None:
    """Fasten a connector's `end`, "st" or "end", to one of a shape's connection points."""
    joints = descendant(line, "cNvCxnSpPr")
    tag = f"{{{descendant(line, 'xfrm').nsmap['a']}}}{end}Cxn"
    joints.append(joints.makeelement(tag, id=descendant(shape, "cNvPr").get("id"), idx=str(site)))
