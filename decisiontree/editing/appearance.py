"""Edits that change the picture and never the arithmetic."""

from typing import Any

from msgspec.structs import replace

from ..model.graph import Model
from ..model.records import TextBox


def set_display(model: Model, **fields: Any) -> None:
    model.configure(display=replace(model.header.display, **fields))


def nudge(model: Model, node_id: str, right: float, down: float) -> None:
    """Shift a node, with all that follows it, from its automatic place."""
    x, y = model[node_id].nudge or (0, 0)
    model.update(node_id, nudge=(_coordinate(x + right), _coordinate(y + down)))


def reset_nudges(model: Model) -> None:
    for node in model.nodes():
        if node.nudge:
            model.update(node.id, nudge=None)


def unfold_all(model: Model) -> None:
    for node in model.nodes():
        if node.folded:
            model.update(node.id, folded=False)


def write_text(model: Model, number: int, text: str, x: float, y: float) -> None:
    """Change a text box, or add one after the last. An empty one is removed."""
    texts = model.header.texts
    box = [TextBox(text, _coordinate(x), _coordinate(y))] if text.strip() else []
    model.configure(texts=[*texts[:number], *box, *texts[number + 1 :]])


def move_text(model: Model, number: int, x: float, y: float) -> None:
    write_text(model, number, model.header.texts[number].text, x, y)


def _coordinate(value: float) -> float:
    return float(round(max(-1e8, min(1e8, value))))
