"""What a report says, and in what order. The writers add nothing to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.sensitivity import Sweep, full_tornado, tornado
from decisiontree.analysis.simulation import simulate
from decisiontree.common.progress import Progress, stage
from decisiontree.common.text import tr
from decisiontree.continuous.studies import all_findings
from decisiontree.explain import briefing
from decisiontree.explain.advice import advise
from decisiontree.explain.findings import Block, Table, Words
from decisiontree.explain.risk import risk_findings
from decisiontree.explain.simulation import simulation_findings, variables_worth_knowing
from decisiontree.explain.tornado import bars, changes_in_words, notes, ranges, what_would_change
from decisiontree.solver.dial import SPREAD, WIDE, Dial
from decisiontree.solver.grouping import Grouping
from decisiontree.solver.random_draws import FEWEST_DRAWS

from ...drawing.stages.patch import Frame
from ..options import Options
from ..pages import READABLE
from ..parts import scene_for, split
from ..picture import Picture
from . import paper

_ON_THE_PAGE = Frame(paper.BODY.width(), paper.BODY.height() - 200, 0.64)
_MOST_PARTS, _MOST_RANGES, _MOST_LINES = 12, 15, 3
_MOST_LATER, _MOST_FOR_LATER = 8, 100  # decisions, and the inputs that are varied for each
_DRAWS, _DRAWN_CELLS = 20_000, 20_000_000
_MOST_SWEPT_AGAIN = 100_000  # branches; a larger model gets only its first tornado
_MOST_VALUED = 15  # variables, each valued alone


@dataclass(frozen=True)
class Section:
    """A section with no blocks is left out of the report."""

    title: str
    blocks: Sequence[Block | Picture]
    new_page: bool = False


def outline(
    solution: Solution, *, appendix: bool, progress: Progress, opened: frozenset[str] = frozenset()
) -> list[Section]:
    annotations = Annotations(solution)
    advice = advise(annotations)
    changes, sensitivity = _sensitivity(solution, stage(progress, 0, 0.6))
    worth_knowing, simulation = _simulation(solution, stage(progress, 0.6, 0.2))
    information = advice.information + worth_knowing or [briefing.no_information(annotations)]
    slips = [Words(slip.message, "hint") for slip in advice.warnings]
    sections = [
        Section(
            tr("Recommendation"),
            [Words(advice.headline, "headline"), Words(advice.summary), *slips],
        ),
        Section(tr("The plan"), [Words("\n".join(advice.plan))] if advice.plan else []),
        Section(tr("The options and their risk"), briefing.options(solution)),
        Section(tr("What would change the decision"), changes),
        Section(tr("What more information is worth"), [Words(line) for line in information]),
        Section(tr("The decision tree"), _tree(annotations, opened), new_page=True),
        Section(tr("Risk"), risk_findings(solution, _first_choice(solution)), new_page=True),
        Section(tr("Sensitivity"), sensitivity),
        Section(tr("Simulation"), simulation, new_page=True),
        *(Section(title, blocks) for title, blocks in all_findings(solution.tree.header)),
        Section(tr("Assumptions"), briefing.assumptions(solution), new_page=True),
    ]
    progress(0.9)
    if appendix:
        tables = briefing.bayes_tables(solution)
        sections += [
            Section(tr("Appendix: Bayes tables"), tables, new_page=True),
            Section(tr("Appendix: the working"), briefing.workings(solution), new_page=not tables),
        ]
    return [section for section in sections if section.blocks]


def _first_choice(solution: Solution) -> int | None:
    top = solution.opening()
    return top if solution.tree.kind(top) == "decision" else None


def _simulation(solution: Solution, progress: Progress) -> tuple[list[str], list[Block]]:
    """Lines for page one, and the section."""
    header = solution.tree.header
    if not (count := sum(bool(each.distribution) for each in header.variables.values())):
        return [], []
    draws = min(_DRAWS, max(FEWEST_DRAWS, _DRAWN_CELLS // solution.size))
    try:
        run = simulate(solution, draws, 1, progress, each=count <= _MOST_VALUED)
    except DecisionTreeError as error:
        return [], [Words(tr("This could not be worked out: {why}", why=error))]
    found = simulation_findings(solution, run)
    how = tr("Here the variables are drawn at random, so the figures have a standard error.")
    if header.typed_values:
        how = tr("The rest of this report takes each variable at its value. Here they are drawn.")
    kept = (
        b for b in found if isinstance(b, Table) or (isinstance(b, Words) and b.style == "body")
    )
    return [] if header.typed_values else variables_worth_knowing(run), [Words(how), *kept]


def _later_sweeps(
    solution: Solution, first: int, dials: list[Dial], progress: Progress
) -> list[Sweep]:
    """Vary the inputs at the plan's later decisions, those likeliest to be reached."""
    # The counts of a large sample would each repeat the one decision.
    grouping = Grouping(solution)
    later = [
        place
        for place in solution.reached_decisions
        if place != first and place >= solution.opening() and not grouping.is_pooled(place)
    ]
    chosen = sorted(later, key=lambda place: -solution.at(place).reach)[:_MOST_LATER]
    sweeps = []
    for number, place in enumerate(chosen):
        share = 1 / len(chosen)
        sweeps += tornado(solution, place, dials, SPREAD, stage(progress, number * share, share))
    return sweeps


def _sensitivity(solution: Solution, progress: Progress) -> tuple[list[Block], list[Block]]:
    """The words for page one, and the tornado with its ranges."""
    decision, wide, later = solution.main_decision(), [], []
    try:
        found = full_tornado(solution, decision, SPREAD, stage(progress, 0, 0.4))
        dials = [sweep.dial for sweep in found.sweeps]
        affordable = solution.size <= _MOST_SWEPT_AGAIN
        if decision is not None and affordable:
            # A large tree can afford only the inputs that swing it most.
            small = solution.size * solution.draws < 1000
            some = all_dials(solution, _MOST_FOR_LATER) if small else dials[:_MOST_RANGES]
            later = _later_sweeps(solution, decision, some, stage(progress, 0.4, 0.5))
        if decision is not None and affordable and not changes_in_words(solution, found.sweeps):
            some = dials[:_MOST_RANGES]
            wide = tornado(solution, decision, some, WIDE, stage(progress, 0.9, 0.1))
    except DecisionTreeError as error:  # the rest of the report still stands
        return [Words(tr("This could not be worked out: {why}", why=error))], []
    changes: list[Block] = [what_would_change(solution, found)]
    details: list[Block] = [bars(solution, found.sweeps)] if found.sweeps else []
    details += briefing.capped(ranges(solution, found.sweeps), _MOST_RANGES)
    for heading, swept in (([tr("It would take a larger change:")], wide), ([], later)):
        few, many = (
            changes_in_words(solution, swept, most, with_paths=swept is later)
            for most in (_MOST_LINES, _MOST_RANGES)
        )
        changes += [Words("\n".join([*heading, *few]))] * bool(few)
        details += [Words("\n".join([*heading, *many]))] * (many != few)
    how = notes(solution, found)
    return ([], details + how * bool(details)) if decision is None else (changes + how, details)


def _tree(annotations: Annotations, opened: frozenset[str]) -> list[Block | Picture]:
    """The whole tree if legible; else in parts; and if those are many, the best strategy."""
    blocks: list[Block | Picture] = []
    for best_only in (None, True):
        options = Options(opened=opened, best_only=best_only, solved=True, title=False)
        scene = scene_for(annotations, options, frame=_ON_THE_PAGE)
        if paper.scale_of(Picture(scene)) >= READABLE:
            return [Picture(scene)]
        parts = split(scene, paper.TREE_ROOM, lambda number: tr("Part {n}", n=number))
        if len(parts) <= _MOST_PARTS:
            break
    for number, part in enumerate(parts[:_MOST_PARTS], 1):
        caption = tr("Part {n}", n=number)
        blocks.append(Picture(scene_for(annotations, options, part, _ON_THE_PAGE), caption=caption))
    if len(parts) > _MOST_PARTS:
        rest = tr(
            "These are the first {n} of {count:,} parts. Export the tree as PDF to see it all.",
            n=_MOST_PARTS,
            count=len(parts),
        )
        blocks.append(Words(rest, "hint"))
    return blocks
