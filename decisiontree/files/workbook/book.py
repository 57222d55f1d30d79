"""The whole workbook: a summary, the inputs, the rollback and the paths."""

import math

from ...analysis.risk import risk_profile
from ...common.progress import Progress, stage, unwatched
from ...common.text import evidence_in_words, listed, tr, with_unit
from ...explain.advice import ignores_distributions, measure
from ...solver.solution import Solution
from . import rollback as columns
from . import tables as table_columns
from .bayes import Bayes
from .figures import InputCells
from .grid import Worksheet, WorksheetCell, as_xlsx, headings
from .rollback import Rollback
from .tables import EventTables

_MOST_OPTIONS, _LONGEST_PATH = 30, 500


def workbook(solution: Solution, progress: Progress = unwatched) -> bytes:
    """An .xlsx file. Raises if the model has problems, or holds what Excel cannot express."""
    solution.require_sound()
    header = solution.tree.header
    figures = InputCells(solution)
    tables = EventTables(solution, figures)
    bayes = Bayes(solution, tables)
    rollback = Rollback(solution, figures, bayes, stage(progress, 0, 0.25))
    paths = _paths(solution, rollback)
    grids = [figures.inputs, tables.grid, figures.settings, figures.allowances]
    grids += [bayes.grid, rollback.grid, paths]
    return as_xlsx(
        [_summary(solution, rollback, tables, paths), *(g for g in grids if len(g.rows) > 1)],
        header.title,
        _decimals(solution),
        stage(progress, 0.25, 0.7),
    )


def _decimals(solution: Solution) -> int:
    """Two, or enough for three digits where all the amounts are small."""
    if (chosen := solution.tree.header.display.decimals) is not None:
        return chosen
    largest = max(abs(solution.at(p).payoff_at_means) for p in solution.tree.subtree()) or 1
    return min(15, max(2, 2 - math.floor(math.log10(largest))))


def _paths(solution: Solution, rollback: Rollback) -> Worksheet:
    tree, source = solution.tree, rollback.grid
    grid = Worksheet(tr("Paths"), (80, 18, 22), frozen=True)
    total = with_unit(tr("Total"), tree.header.unit)
    grid.add(*headings([tr("Path")], [total, tr("Chance under the best strategy")]))
    words = [""] * len(tree)
    for place in tree.subtree():
        if place:
            text = " → ".join(filter(None, (words[tree.parent(place)], tree.node(place).branch)))
            words[place] = text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
        if not tree.children(place):
            row = rollback.rows[place]
            grid.add(
                WorksheetCell(words[place], look="wrap"),
                WorksheetCell(solution.at(place).value, source.at(columns.TOTAL, row), "amount"),
                WorksheetCell(solution.at(place).reach, source.at(columns.REACH, row), "percent"),
            )
    return grid


def _summary(
    solution: Solution, rollback: Rollback, tables: EventTables, paths: Worksheet
) -> Worksheet:
    tree, source = solution.tree, rollback.grid
    grid = Worksheet(tr("Summary"), (52, 40))
    grid.add(WorksheetCell(tree.header.title or tr("Decision tree"), look="title"))
    grid.add()

    def value(place: int) -> WorksheetCell:
        return WorksheetCell(
            rollback.value(place), source.at(columns.VALUE, rollback.rows[place]), "amount"
        )

    top = solution.opening()
    options = tree.children(top) if tree.kind(top) == "decision" else []
    if options:
        rows = rollback.rows[options[0]], rollback.rows[options[-1]]
        labels, chosen = (source.column(n, *rows) for n in (columns.BRANCH, columns.CHOSEN))
        best = source.rows[rollback.rows[solution.best(top)[0]] - 1][columns.BRANCH]
        formula = f'INDEX({labels},MATCH(1,{chosen},0))&""'
        label = str(best.value) if isinstance(best, WorksheetCell) else ""
        if options == solution.options(top):
            values, most = source.column(columns.VALUE, *rows), value(top).formula
            winners, tie = (
                f"--(ABS({values}-{most})<=1E-13*ABS({most}))",
                tr(" (ties with another)"),
            )
            formula += f'&IF(SUMPRODUCT({winners})>1,"{tie}","")'
            label += tie * (len(solution.best(top)) > 1)
        grid.add(tr("Recommendation"), WorksheetCell(label, formula, "strong right wrap"))
    worth = with_unit(measure(solution), tree.header.unit)
    grid.add(worth, value(0).styled("strong"))
    if tree.header.sign > 0 and (profile := risk_profile(solution)).drawn:
        grid.add(
            tr("Chance of a loss, as exported"),
            WorksheetCell(profile.chance_of_loss, look="percent"),
        )
    elif tree.header.sign > 0:
        ends = solution.at_each(tree.of_kind("end"))
        losing = ends.reach[ends.value < 0].sum()
        formula = f'SUMIF({paths.column(1)},"<0",{paths.column(2)})'
        grid.add(tr("Chance of a loss"), WorksheetCell(losing, formula, "percent"))
    grid.add(tr("Do the probabilities add up to 1?"), _check(rollback, tables))
    if options:
        grid.add()
        grid.add(*headings([tree.title(top)], [worth]))
        for option in options[:_MOST_OPTIONS]:
            grid.add(tree.node(option).branch, value(option))
        if len(options) > _MOST_OPTIONS:
            grid.add(tr("… and {n:,} more.", n=len(options) - _MOST_OPTIONS))
    grid.add()
    for note in _notes(solution):
        grid.say(note)
    return grid


def _check(rollback: Rollback, tables: EventTables) -> WorksheetCell:
    sums = [rollback.grid.column(columns.SUM)]
    sums += [tables.grid.column(table_columns.SUM)] if tables.grid.rows else []
    every, chances = ",".join(sums), rollback.grid.column(columns.PROBABILITY)
    test = f"AND(MAX({every},1)-MIN({every},1)<1E-8,MIN({chances},0)>-1E-12)"
    yes, no = tr("Yes"), tr("No: the figures are wrong")
    return WorksheetCell(yes, f'IF(IFERROR({test},FALSE),"{yes}","{no}")', "right")


def _notes(solution: Solution) -> list[str]:
    """How to use it, and everything that a change of an input does not reach."""
    notes = [
        tr(
            "Change the blue figures on yellow, and everything recalculates. Values include "
            "the payoffs of the whole path. A dash marks a path that cannot occur."
        ),
        tr(
            "The shape of the tree is fixed here, and the value of information is not "
            "calculated. For those, go back to the model."
        ),
    ]
    if ignores_distributions(solution.tree.header):
        notes.append(tr("Solved on typed values, without the distributions."))
    if solution.draws > 1:
        note = tr(
            "A variable with a distribution stands here at its mean. What its spread adds is on "
            "the sheet “{name}”, and does not recalculate: after a large change, export again.",
            name=tr("Allowances"),
        )
        notes.append(note)
    events = solution.tree.header.events
    if samples := [name for name, e in events.items() if e.sample and e.sample.cuts is None]:
        note = tr(
            "The size of {samples} sets the number of branches, so change it only in the model.",
            samples=listed(samples),
        )
        notes.append(note)
    if solution.observed:
        seen = evidence_in_words(solution.observed)
        notes.append(tr("Taken as known from the start: {evidence}.", evidence=seen))
    if any(solution.at(place).typed_payoff for place in solution.spent):
        notes.append(tr("What was paid on the way to that test is spent, and is not counted."))
    if solution.forced:
        notes.append(tr("A forced branch is taken whatever it is worth."))
    return notes
