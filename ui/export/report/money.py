"""The sections on money over time, and on what is traded for it."""

from dataclasses import replace

from decisiontree.analysis.flexibility import flexibilities
from decisiontree.analysis.frontier import frontier
from decisiontree.common.progress import Progress
from decisiontree.explain.cash_flow import cash_flow_findings
from decisiontree.explain.control import control_findings
from decisiontree.explain.findings import Chart, Words
from decisiontree.explain.flexibility import flexibility_findings
from decisiontree.explain.measures import frontier_findings

from .section import Material, Section


def cash_flow(material: Material, progress: Progress) -> Section:
    findings = cash_flow_findings(material.solution, material.first_decision, progress=progress)
    section = Section.of(findings)
    # The table has the running total.
    further = [block for block in findings if isinstance(block, Chart)][1:-1]
    return replace(section, body=[block for block in section.body if block not in further])


def flexibility(material: Material, progress: Progress) -> Section | None:
    found, left_out = flexibilities(material.solution, progress)
    if not any(each.value > 0 for each in found):
        return None
    section = Section.of(flexibility_findings(material.solution, found, left_out))
    return section if len(found) > 1 else replace(section, slide=())  # the summary has its headline


def control(material: Material, progress: Progress) -> Section:
    solution = material.solution
    return Section.of(control_findings(solution, solution.first_decision(), progress))


def trade_off(measure: str, material: Material, progress: Progress) -> Section:
    found = frontier(material.solution, measure, progress)
    section = Section.of(frontier_findings(material.solution, found))
    trades = [block.text for block in section.slide if isinstance(block, Words)]
    first = "\n".join([section.headline, *trades]).split("\n")[:2]
    return replace(section, brief=[Words("\n".join(first))])
