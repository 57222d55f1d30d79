"""What slides and Word documents have in common."""

import io
from datetime import UTC, datetime
from typing import Any

from ...drawing.typeset import printable
from ..options import SCREEN_DPI

# The bundled fonts are not on the reader's machine. Arial is no wider, so text keeps its place.
LATIN, CHINESE = "Arial", "Microsoft YaHei"


def emu(pixels: float) -> Any:
    """A length as Office counts it."""
    return round(pixels * 914_400 / SCREEN_DPI)


def saved(document: Any, relations: Any, title: str) -> bytes:
    """The file, with none of the names, dates and leftovers of the library's template."""
    properties = document.core_properties
    properties.title = printable(title)[:255]
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    for related in (relations, document.part.rels):
        for key, relation in list(related.items()):
            if relation.reltype.endswith(("/thumbnail", "/printerSettings")):
                related.pop(key)
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()
