"""The findings that only a report has: the options side by side, assumptions and working."""

from dataclasses import replace

import numpy as np

from ..analysis.annotation import Annotations
from ..analysis.inventory import Inventory
from ..analysis.risk import risk_profile
from ..checked_editing.correlating import correlations
from ..common.text import listed, tr, with_unit
from ..distributions.families import with_spread_named
from ..formula.entry import as_literal, as_text, is_remainder
from ..formula.scope import names_in
from ..model.addresses import entry_at, said_at
from ..model.numbers import amount
from ..model.outcomes import conditions
from ..model.records import Assumption, Entry, Event, Header, Node, Utility
from ..solver.grouping import Grouping
from ..solver.solution import Solution
from .advice import timing_in_words
from .findings import Block, Figure, Rows, Table, Words, input_figure, percent_figure
from .information import about_distributions
from .revision import revision_findings
from .terms import terms_of
from .titles import payoff_title, value_title
from .wording import MOST_ROWS, Wording
from .working import working

_MOST_OPTIONS, _MOST_ASSUMPTIONS, _MOST_TABLES, _MOST_OUTCOMES = 6, 120, 20, 30


def _more(count: int) -> list[Block]:
    return [Words(tr("… and {n:,} more.", n=count), "hint")] if count > 0 else []


def capped(table: Table, most: int) -> list[Block]:
    """The first rows, and how many are left out. Nothing, if it has none."""
    if not table.rows:
        return []
    return [replace(table, rows=table.rows[:most]), *_more(len(table.rows) - most)]


def options(solution: Solution) -> list[Block]:
    """A table of the opening options, the best first, with the value and risk of each."""
    say, at = Wording(solution), solution.at
    names = say.opening_options()
    places = sorted(names, key=lambda place: (not at(place).is_best, -at(place).gain))
    rows: Rows = []
    profiles = {place: risk_profile(solution, place) for place in places[:_MOST_OPTIONS]}
    drawn = any(profile.drawn for profile in profiles.values())
    for place, profile in profiles.items():
        cases = (profile.bad_case, profile.good_case) if drawn else (profile.worst, profile.best)
        figures = say.amounts([solution.at(place).value, *cases])
        loss = percent_figure(profile.chance_of_loss)
        rows.append([names[place], *figures, *[loss] * (say.sign > 0)])
    columns = [
        say.header.unit,
        value_title(solution),
        tr("Bad case (1 in 20)") if drawn else tr("Worst case"),
        tr("Good case (1 in 20)") if drawn else tr("Best case"),
        *[tr("Chance of a loss")] * (say.sign > 0),
    ]
    best = frozenset(
        (row, column)
        for row, place in enumerate(places[:_MOST_OPTIONS])
        for column in range(len(columns))
        if at(place).is_best
    )
    nodes = [say.tree.id_of(place) for place in profiles]
    return [Table("", columns, rows, best, nodes), *_more(len(places) - _MOST_OPTIONS)]


def no_information(annotations: Annotations) -> str:
    """What to say where the advice names no information that is worth having."""
    if annotations.questions:
        return tr("It depends on whether the look-alike chance nodes are one uncertainty.")
    solution, tree = annotations.solution, annotations.solution.tree
    if any(each.distribution for each in tree.header.variables.values()):
        return about_distributions()
    # A chance node without an event is valued only at the nearest decision above it.
    later = any(
        not tree.body(place).event and tree.decision_above(place) != 0
        for place in tree.of_kind("chance")
    )
    unknown = np.isnan(list(solution.information(0).values())).any()
    if later or unknown or not tree.is_whole or tree.kind(0) != "decision":
        return tr("The tree shows what information is worth at each decision.")
    return tr("Knowing any one outcome before the first decision would not improve this plan.")


def assumptions(solution: Solution) -> list[Block]:
    """The aim, the attitude to risk, and every typed figure."""
    say = Wording(solution)
    header = say.header
    blocks: list[Block] = [Words(header.description)] if header.description else []
    aim = tr("Lowest cost") if say.sign < 0 else tr("Highest payoff")
    lines = [
        tr("{place}: {cause}", place=tr("Aim"), cause=aim),
        tr("Options are compared by: {measure}", measure=say.value_label),
    ]
    if header.utility and header.criterion == "expected":
        lines.append(attitude_in_words(say, header.utility))
    if solution.at_means.distributions:
        lines.append(tr("Figures are averaged over the distributions. No decision sees a draw."))
    lines += [
        tr(
            "The rank correlation of {first} and {second} is {rank}.",
            first=header.called(each.first),
            second=header.called(each.second),
            rank=amount(round(each.rank, 3)),
        )
        for each in correlations(header)[:_MOST_TABLES]
    ]
    blocks.append(Words("\n".join(lines + timing_in_words(solution))))
    blocks += capped(_variables(solution), _MOST_ASSUMPTIONS)
    blocks += capped(_described(solution), _MOST_ASSUMPTIONS)
    for name, event in list(header.events.items())[:_MOST_TABLES]:
        blocks += event_table(say, name, event)
    blocks += _more(len(header.events) - _MOST_TABLES)
    return blocks + _branches(say)


def attitude_in_words(say: Wording, utility: Utility) -> str:
    number = say.solution.scope.number
    if utility.kind == "exponential":
        tolerance = say.money(number(utility.risk_tolerance or 0))
        return tr("Utility is exponential, with a risk tolerance of {amount}.", amount=tolerance)
    if utility.kind == "points":
        points = (f"u({amount(number(x))}) = {amount(number(u))}" for x, u in utility.points)
        return tr("Utility runs straight between: {points}.", points="; ".join(points))
    wealth = f"{amount(number(utility.wealth))} {'+' if say.sign > 0 else '−'} x"
    exponent = number(utility.exponent or 0) if utility.kind == "power" else 0
    curve = f"({wealth})^{amount(exponent)}" if exponent else f"ln({wealth})"
    return tr("The utility of a total x is {curve}.", curve="−" * (exponent < 0) + curve)


def _formula(entry: Entry | None) -> str:
    return "" if entry is None or as_literal(entry) is not None else as_text(entry)


def _equation(title: str, entry: Entry | None) -> str:
    """The title and formula, if the entry uses variables, whose names the tornado shows."""
    return tr("{place}: {cause}", place=title, cause=as_text(entry)) if names_in(entry) else ""


def without_blank_columns(title: str, columns: list[str], rows: Rows) -> Table:
    """A table without its empty columns."""
    used = [n for n in range(len(columns)) if any(row[n] != "" for row in rows)]
    return Table(title, [columns[n] for n in used], [[row[n] for n in used] for row in rows])


def _number(solution: Solution, entry: Entry | None) -> str | Figure:
    return "" if entry is None else input_figure(solution.scope.number_or_nan(entry))


def _variables(solution: Solution) -> Table:
    rows: Rows = []
    for name, v in solution.tree.header.variables.items():
        value = solution.at_means.variables[name].value  # a distribution's mean
        symbol = name if v.label else ""
        figures = [_number(solution, entry) for entry in (value, v.low, v.high)]
        typed = [_formula(value), with_spread_named(v.distribution or "")]
        remark = "" if solution.usage.is_read(name) else tr("Not used")
        if solution.usage.is_overridden(name):
            figures, typed, remark = ["", "", ""], ["", ""], tr("Set on branches")
        rows.append([v.label or name, *figures, v.unit, symbol, *typed, v.source, remark])
    columns = [tr("Name"), tr("Value"), tr("Low"), tr("High"), tr("Unit"), tr("In formulas")]
    columns += [tr("Formula"), tr("Distribution"), tr("Source"), ""]
    return without_blank_columns(tr("Variables"), columns, rows)


def _described(solution: Solution) -> Table:
    """The other figures that have a label, a range or a source."""
    tree, rows = solution.tree, list[list[str | Figure]]()
    holders: list[Header | Event | Node] = [
        tree.header,
        *tree.header.events.values(),
        *tree.records(),
    ]
    if any(each.assumptions for each in holders):
        model = tree.model()
        for address, figure in Inventory(tree).figures.items():
            said = said_at(model, address)
            is_described = said.label or said.source or (said.low, said.high) != (None, None)
            if isinstance(said, Assumption) and is_described:
                entries = (entry_at(model, address), said.low, said.high)
                numbers = (_number(solution, entry) for entry in entries)
                rows.append([said.label or figure.name, *numbers, said.unit, said.source])
    columns = [tr("Name"), tr("Value"), tr("Low"), tr("High"), tr("Unit"), tr("Source")]
    return without_blank_columns(tr("Ranges and sources"), columns, rows)


def event_table(say: Wording, name: str, event: Event) -> list[Block]:
    """Its probabilities as they are given, and then how many are left out."""
    network, outcomes = say.solution.at(0).network, say.solution.outcomes(name)
    cases = [" · ".join(case) or tr("Probability") for case in conditions(say.header, event.given)]
    given = tr("Given {evidence}", evidence=listed(event.given)) if event.given else ""
    number, columns = say.solution.scope.number_or_nan, outcomes[:_MOST_OUTCOMES]
    rows: Rows
    if sample := event.sample:
        models = {"binomial": tr("binomial"), "poisson": tr("Poisson")}
        lot = tr("from a lot of {lot}", lot=amount(number(sample.lot or 0)))
        name = tr(
            "{name}: a sample of {size}, {model}",
            name=name,
            size=amount(number(sample.size)),
            model=models.get(sample.model, lot),
        )
        columns = outcomes = [tr("Rate")]
        rows = [[input_figure(number(rate))] for rate in sample.rates]
    elif name in network.problems:  # it needs a name that only branches set
        rows = [
            [tr("the rest") if is_remainder(e) else as_text(e) for e in row[:_MOST_OUTCOMES]]
            for row in event.probabilities
        ]
    else:
        chances = network.typed_table(name)
        rows = [[*say.chances(row[:_MOST_OUTCOMES])] for row in chances]
    rows = [[case, *row] for case, row in zip(cases, rows, strict=True)]
    typed = [[rate] for rate in sample.rates] if sample else event.probabilities
    formulas = ["; ".join(filter(None, map(_equation, columns, entries))) for entries in typed]
    if any(formulas) and name not in network.problems:
        columns = [*columns, tr("Formula")]
        rows = [[*row, formula] for row, formula in zip(rows, formulas, strict=True)]
    if event.variable and not sample:
        values = [
            _formula(entry) or input_figure(number(entry))
            for entry in event.values[:_MOST_OUTCOMES]
        ]
        title = with_unit(say.header.called(event.variable), event.unit)
        rows.append([title, *values, *[""] * (len(columns) - len(values))])
    if event.repeated:
        name = with_unit(name, tr("drawn afresh each time"))
    table = Table(name, [given, *columns], rows)
    return capped(table, _MOST_ASSUMPTIONS) + _more(len(outcomes) - _MOST_OUTCOMES)


def _branches(say: Wording) -> list[Block]:
    """Each typed figure once, however many linked copies show it."""
    tree, solution = say.tree, say.solution
    rows: Rows = []
    typed = [
        node
        for node in tree.records()
        if node.parent is not None
        and (
            node.payoff or any(entry is not None for entry in node.entries()[:-1]) or node.is_timed
        )
    ]
    typed.sort(key=lambda node: tree.place_of(node.id))
    for node in typed[:_MOST_ASSUMPTIONS]:
        place = tree.place_of(node.id)
        chance = say.chances([solution.at(place).probability])[0]
        notes = [
            _equation(tr("Probability"), node.probability),
            *(words for _, words in terms_of(node, tree.header, in_full=True)),
            _formula(node.payoff),
        ]
        payoffs = say.amounts(
            [
                solution.at(place).start_scope.number_or_nan(node.payoff)
                if solution.tree.header.discounted or node.is_timed
                else solution.at(place).typed_payoff
            ]
        )
        rows.append(
            [
                tree.names.describe(tree.parent(place), in_master=True),
                tree.label(place),
                "" if node.probability is None else chance,
                payoffs[0] if node.payoff else "",
                "; ".join(filter(None, notes)),
            ]
        )
    payoff = with_unit(payoff_title(say.header), say.header.unit)
    columns = [tr("Node"), tr("Branch"), tr("Probability"), payoff, tr("Formula")]
    table = without_blank_columns(tr("Branches"), columns, rows)
    return capped(table, _MOST_ASSUMPTIONS) + _more(len(typed) - len(rows))


def bayes_tables(solution: Solution) -> list[Block]:
    events, unusable = solution.tree.header.events, solution.at(0).network.unusable
    pairs = [
        (state, signal)
        for signal, event in events.items()
        for state in event.given
        if signal not in unusable
    ]
    blocks = [
        block
        for state, signal in pairs[:_MOST_TABLES]
        for block in revision_findings(solution, state, signal, trees=False)
    ]
    return blocks + _more(len(pairs) - _MOST_TABLES)


def workings(solution: Solution) -> list[Block]:
    """In the order of the tree, each node named by the path to it."""
    grouping = Grouping(solution)
    solution, tree = grouping.solution, grouping.solution.tree
    shown = [p for p in tree.subtree() if solution.at(p).is_taken and not grouping.hides(p)]
    rows: Rows = []
    for place in shown[:MOST_ROWS]:
        path = tree.path(place)
        steps = ["…"] * (len(path) > 6) + [tree.label(step) for step in path[-6:]]
        line = working(solution, place, ahead=tree.header.display.ahead)
        rows.append([" → ".join(steps) or tree.title(0), line or tr("It cannot occur.")])
    table = Table("", [tr("Path"), tr("Working")], rows)
    return [table, *_more(len(shown) - MOST_ROWS)]
