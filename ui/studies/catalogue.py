"""The studies in the Analysis menu."""

from ..analyses.analysis import Entry


def studies() -> dict[str, Entry]:
    return {}
