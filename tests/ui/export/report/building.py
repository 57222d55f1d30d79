"""Reports for the tests to read."""

from decisiontree import solve
from decisiontree.common.progress import unwatched
from ui.export.report.outline import ReportOutline
from ui.export.report.paper import Passage
from ui.export.report.writing import Report, Request


def section(model, key):
    (found,) = ReportOutline(solve(model)).sections([key], unwatched) or [None]
    return found


def leaves(model, kind=".pdf", sections=None, template=None):
    return Report(solve(model)).leaves(kind, Request("en", sections, template), unwatched)


def written(model, path, language="en", *, appendix=False, template=None):
    report = Report(solve(model))
    report.write(path, Request(language, report.usual(appendix=appendix), template))
    return path


def passages(leaf, *roles):
    found = (piece for piece, _ in leaf.placed if isinstance(piece, Passage))
    return [each.text for each in found if not roles or each.role in roles]
