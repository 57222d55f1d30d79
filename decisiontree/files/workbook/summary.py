"""The Summary sheet: the recommendation, a check on the probabilities, and notes."""

from ...analysis.risk import risk_profile
from ...common.text import evidence_in_words, listed, tr, with_unit
from ...explain.advice import ignores_distributions
from ...explain.titles import value_title
from ...solver.solution import Solution
from . import columns
from . import tables as table_columns
from .grid import Worksheet, XlsxCell, headings
from .payments import SPARE_YEARS, PaymentSheet
from .rollback import RollbackSheet
from .tables import EventTables

_MOST_OPTIONS = 30


def summary_sheet(
    solution: Solution,
    rollback: RollbackSheet,
    tables: EventTables,
    paths: Worksheet,
    payments: list[PaymentSheet],
) -> Worksheet:
    tree, source = solution.tree, rollback.sheet
    sheet = Worksheet(tr("Summary"), (52, 40))
    sheet.add(XlsxCell(tree.header.title or tr("Decision tree"), look="title"))
    sheet.add()

    def value(place: int) -> XlsxCell:
        return XlsxCell(
            rollback.value(place), source.address(columns.VALUE, rollback.rows.of[place]), "amount"
        )

    top = solution.opening()
    options = tree.children(top) if tree.kind(top) == "decision" and solution.best(top) else []
    if options:
        rows = rollback.rows.of[options[0]], rollback.rows.of[options[-1]]
        labels, chosen = (source.column(n, *rows) for n in (columns.BRANCH, columns.CHOSEN))
        best = source.rows[rollback.rows.of[solution.best(top)[0]] - 1][columns.BRANCH]
        formula = f'INDEX({labels},MATCH(1,{chosen},0))&""'
        label = str(best.value) if isinstance(best, XlsxCell) else ""
        if options == solution.preferred(top) and all(tree.node(p).when is None for p in options):
            values, most = source.column(columns.VALUE, *rows), value(top).formula
            winners, tie = (
                f"--(ABS({values}-{most})<=1E-13*ABS({most}))",
                tr(" (ties with another)"),
            )
            formula += f'&IF(SUMPRODUCT({winners})>1,"{tie}","")'
            label += tie * (len(solution.best(top)) > 1)
        sheet.add(tr("Recommendation"), XlsxCell(label, formula, "strong right wrap"))
    worth = with_unit(value_title(solution), tree.header.unit)
    sheet.add(worth, value(0).styled("strong"))
    for each in payments if tree.header.measures else ():
        unit = tree.header.measures[each.measure].unit if each.measure else tree.header.unit
        sheet.add(with_unit(each.measure or tr("Money alone"), unit), each.total_cell())
    if tree.header.sign > 0 and (profile := risk_profile(solution)).drawn:
        sheet.add(
            tr("Chance of a loss, as exported"), XlsxCell(profile.chance_of_loss, look="percent")
        )
    elif tree.header.sign > 0:
        losing = profile.chance_of_loss
        formula = f'SUMIF({paths.column(1)},"<0",{paths.column(2)})'
        sheet.add(tr("Chance of a loss"), XlsxCell(losing, formula, "percent"))
    sheet.add(tr("Do the probabilities add up to 1?"), _check(rollback, tables))
    if options:
        sheet.add()
        sheet.add(*headings([tree.title(top)], [worth]))
        for option in options[:_MOST_OPTIONS]:
            sheet.add(tree.node(option).branch, value(option))
        if len(options) > _MOST_OPTIONS:
            sheet.add(tr("… and {n:,} more.", n=len(options) - _MOST_OPTIONS))
    sheet.add()
    for note in _notes(solution):
        sheet.add_paragraph(note)
    return sheet


def _check(rollback: RollbackSheet, tables: EventTables) -> XlsxCell:
    """A cell that says whether each list of probabilities adds up to 1, with none negative."""
    sums = [rollback.sheet.column(columns.SUM)]
    sums += [tables.sheet.column(table_columns.SUM)] if tables.sheet.rows else []
    every, chances = ",".join(sums), rollback.sheet.column(columns.PROBABILITY)
    test = f"AND(MAX({every},1)-MIN({every},1)<1E-8,MIN({chances},0)>-1E-12)"
    yes, no = tr("Yes"), tr("No: the figures are wrong")
    return XlsxCell(yes, f'IF(IFERROR({test},FALSE),"{yes}","{no}")', "right")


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
    if scenario := solution.tree.header.in_force:
        notes.insert(0, tr("Scenario: {name}", name=scenario.name))
    if ignores_distributions(solution.tree.header):
        notes.append(tr("Solved on typed values, without the distributions."))
    if solution.draws > 1:
        note = tr(
            "A variable with a distribution stands here at its mean. What its spread adds is on "
            "the sheet “{name}”, and does not recalculate: after a large change, export again.",
            name=tr("Allowances"),
        )
        notes.append(note)
    if solution.draws > 1 and any(node.is_timed for node in solution.tree.records()):
        notes.append(tr("The payments, the cash flow and the measures’ totals are at those means."))
    if solution.tree.has_time:
        note = tr(
            "Values are present values. A branch with a yearly amount has room for up to {n} more "
            "years. Past its room it shows #N/A: change it in the model, and export again.",
            n=SPARE_YEARS,
        )
        notes.append(note)
    if solution.tree.header.workbooks:
        note = tr(
            "The results of linked workbooks stand here as exported. If one of their inputs is "
            "changed, they show #N/A: change it in the model, and export again."
        )
        notes.append(note)
    if not solution.tree.is_whole:
        note = tr(
            "Loops are written out as far as they can be reached. A change that leads further "
            "shows #N/A."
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
