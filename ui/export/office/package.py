"""What slides and Word documents have in common."""

import io
import re
from datetime import UTC, datetime
from typing import Any

from ...drawing.theme import Theme
from ...drawing.typeset import printable
from ..options import SCREEN_DPI

# The bundled fonts are not on the reader's machine. Arial is no wider, so text keeps its place.
LATIN, CHINESE = "Arial", "Microsoft YaHei"
# These colours are the file's theme, so that one change there restyles every shape and chart.
# The accents are in the order of a chart's colours.
SLOTS = {
    "ink": "dk1",
    "muted": "dk2",
    "best": "accent1",
    "decision": "accent2",
    "chance": "accent3",
    "information": "accent4",
    "loss": "accent5",
    "line": "accent6",
}


def emu(pixels: float) -> Any:
    """A length as Office counts it."""
    return round(pixels * 914_400 / SCREEN_DPI)


def restyle(part: Any, theme: Theme) -> None:
    """Give our colours and fonts to the theme of a slide master or of a document."""
    file = next(each.target_part for each in part.rels.values() if each.reltype.endswith("/theme"))
    text = file.blob.decode()
    for role, slot in SLOTS.items():
        colour = f'<a:{slot}><a:srgbClr val="{theme.colour(role)[1:]}"/></a:{slot}>'
        text = re.sub(f"<a:{slot}>.*?</a:{slot}>", colour, text, flags=re.DOTALL)
    for script, name in (("latin", LATIN), ("ea", CHINESE)):
        text = re.sub(f'<a:{script} typeface="[^"]*"', f'<a:{script} typeface="{name}"', text)
    file._blob = text.encode()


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
