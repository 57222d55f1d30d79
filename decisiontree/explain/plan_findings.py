"""The whole plan as findings: every rule, where a loop acts or waits, and a cohort's states."""

from collections.abc import Iterator

from ..analysis.plan.boundary import boundary
from ..common.text import tr, with_unit
from ..solver.plan.cohort import trace
from ..solver.plan.histories import Fact
from ..solver.solution import Solution
from .findings import Block, Chart, Series, Words
from .plan import PlanWriter, in_quotes

_MOST_CASES, _MOST_CHARTS, _MOST_STATES = 11, 3, 12
_FEW_LINES = 6  # of rules, that leave room for a chart below them


def plan_in_brief(solution: Solution) -> list[Block]:
    """The first step, and then `plan_findings`."""
    tree, top, first = solution.tree, solution.opening(), list[Block]()
    if tree.kind(top) == "decision":
        line = tr("First: {action}.", action=in_quotes(tuple(map(tree.label, solution.best(top)))))
        first = [Words(line, "headline", node=tree.id_of(top))]
    return first + (plan_findings(solution) or [Words(tr("There is no later decision to make."))])


def plan_findings(solution: Solution) -> list[Block]:
    """Every later decision, and the charts. Empty if there is nothing to say."""
    writer = PlanWriter(solution)
    paragraphs = list(writer.paragraphs(_MOST_CASES))
    blocks: list[Block] = [Words("\n".join(each.lines), node=each.node) for each in paragraphs]
    if any(len(cases.actions) > 1 for cases in writer.plan.stages):
        line = tr(
            "Each rule holds in every situation that the plan can reach, if it is followed from "
            "the start."
        )
        blocks.append(Words(line, "hint"))
    if writer.plan.has_more:
        blocks.append(Words(tr("Further decisions have too many cases to go through."), "hint"))
    charts = [*_boundaries(writer), *_states(solution)]
    is_short = sum(len(each.lines) for each in paragraphs) <= _FEW_LINES
    return blocks + charts if is_short else charts + blocks


def _boundaries(writer: PlanWriter) -> Iterator[Block]:
    def axis(fact: Fact) -> str:
        name, unit = writer.quantity(fact)
        name = name.removeprefix("the ")
        return with_unit(name[:1].upper() + name[1:], unit)

    looping = [cases for cases in writer.plan.stages if cases.nodes & writer.plan.looping]
    for cases in [each for each in looping if len(each.actions) > 1][:_MOST_CHARTS]:
        if found := boundary(cases):
            series = [
                Series(tr(" or ").join(action), x.tolist(), y.tolist(), "dots")
                for action, (x, y) in found.points.items()
            ]
            name = writer.title(cases)
            title = tr("What to do at {name}", name=name) if name else tr("What to do")
            yield Chart(title, axis(found.across), axis(found.up), series)
            line = tr("Each dot is a situation that the plan can reach.")
            more = tr(" Of those that are close together or very rare, only some are shown.")
            yield Words(line + more * found.is_thinned, "hint")


def _states(solution: Solution) -> list[Block]:
    if (found := trace(solution)) is None:
        return []
    largest = sorted(found.shares, key=lambda name: -found.shares[name].max())[:_MOST_STATES]
    series = [
        Series(name, found.times.tolist(), (100 * shares).tolist())
        for name, shares in found.shares.items()
        if name in largest
    ]
    title = tr("The states over time, under the best plan")
    chart = Chart(title, tr("Years"), with_unit(tr("Share"), "%"), series)
    line = tr("A state that is left at once, by a branch with no years, has no share at that time.")
    return [chart, Words(line, "hint")]
