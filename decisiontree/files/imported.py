"""What an import gives."""

from dataclasses import dataclass, field

from ..common.text import tr
from ..model.graph import Model


@dataclass(frozen=True)
class Imported:
    """`notes` names whatever was left out or changed. They are for the user to read."""

    model: Model
    notes: list[str] = field(default_factory=list)


def in_brief(notes: list[str], most: int = 12) -> str:
    """One to a line, and no more than fit a message."""
    notes = list(dict.fromkeys(notes))
    rest = [tr("… and {n:,} more.", n=len(notes) - most)] if len(notes) > most else []
    return "\n".join(notes[:most] + rest)
