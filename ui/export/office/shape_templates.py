"""python-pptx takes long over each property, so one shape of each look is made, and then copied."""

import copy
from collections.abc import Callable, Hashable, Sequence
from typing import Any


class ShapeTemplates:
    def __init__(self) -> None:
        self._made: dict[Hashable, Any] = {}
        self._count = 100  # above the ids of a slide's own placeholders

    def put(self, shapes: Any, look: Hashable, make: Callable[[], Any], box: Sequence[int]) -> Any:
        """Add a shape, and return its XML. `box` is left, top, width and height."""
        if look not in self._made:
            made = self._made[look] = make().element
            for unwanted in (*made.findall("{*}style"), made):  # the template's shadow, and itself
                unwanted.getparent().remove(unwanted)
        shape = copy.deepcopy(self._made[look])
        shapes.element.append(shape)
        self._count += 1
        identity = part(shape, "cNvPr")
        identity.set("id", str(self._count))
        identity.set("name", f"{identity.get('name').rpartition(' ')[0]} {self._count}")
        left, top, width, height = box
        frame = part(shape, "xfrm")
        frame.attrib.update(
            {k: "1" for k, side in (("flipH", width), ("flipV", height)) if side < 0}
        )
        frame[0].attrib.update({"x": str(left + min(0, width)), "y": str(top + min(0, height))})
        frame[1].attrib.update({"cx": str(abs(width)), "cy": str(abs(height))})
        return shape


def part(shape: Any, tag: str) -> Any:
    return next(shape.iter(f"{{*}}{tag}"))


def glue(line: Any, end: str, shape: Any, site: int) -> None:
    """Fasten a connector's `end`, "st" or "end", to one of a shape's connection points."""
    joints = part(line, "cNvCxnSpPr")
    tag = f"{{{part(line, 'xfrm').nsmap['a']}}}{end}Cxn"
    joints.append(joints.makeelement(tag, id=part(shape, "cNvPr").get("id"), idx=str(site)))
