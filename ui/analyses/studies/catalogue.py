"""The studies in the Analysis menu. Their panels load on first use."""

from functools import partial

from decisiontree.continuous.kinds import kind_of, kind_titles
from decisiontree.model.studies import Study

from ...document.document import Document
from ..analysis import Analysis, AnalysisEntry


def studies() -> dict[str, AnalysisEntry]:
    return {
        f"{kind}_study": AnalysisEntry(title, partial(_panel, kind))
        for kind, title in kind_titles().items()
    }


def panel_name(study: Study) -> str:
    return f"{kind_of(study)}_study"


def _panel(kind: str, document: Document) -> Analysis:
    from .panel import StudyPanel

    return StudyPanel(document, kind)
