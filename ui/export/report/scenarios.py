"""The section that sets the scenarios side by side."""

from decisiontree.analysis.scenarios import side_by_side
from decisiontree.common.progress import Progress
from decisiontree.explain.findings import Table, Words
from decisiontree.explain.scenarios import robust_choice, scenario_findings

from .section import Material, Section


def compared(material: Material, progress: Progress) -> Section:
    found = side_by_side(material.solution, progress)
    verdict, findings = robust_choice(found), scenario_findings(found)
    where = findings[: findings.index(verdict)]
    body = [block for block in findings if block != verdict]
    # The slide has the chart and the first table, which is of the values.
    further = [block for block in body if isinstance(block, Table)][1:]
    brief = [block for block in (*where, verdict) if isinstance(block, Words)]
    return Section(verdict.text, brief, body, [block for block in body if block not in further])
