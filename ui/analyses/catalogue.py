"""Every analysis, in the groups of the Analysis menu."""

from ..studies.catalogue import studies
from .analysis import Entry


def catalogue() -> list[dict[str, Entry]]:
    return [studies()]
