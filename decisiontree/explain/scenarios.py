"""The scenarios side by side, and the choice that holds up across them."""

import numpy as np

from ..analysis.scenarios import SideBySide
from ..common.text import listed, tr
from ..formula.entry import as_text
from .findings import Block, Chart, Rows, Series, Table, Words
from .wording import Wording, cells_where

_MOST_LINES = 6  # options on the chart


def robust_choice(found: SideBySide) -> Words:
    """The finding, in a sentence or two."""
    say = Wording(found.solutions[0])
    if not (robust := found.robust):
        values = [each.at(0).value for each in found.solutions]
        low, high = say.apart(min(values), max(values))
        return Words(
            tr("The value runs from {low} to {high} across the scenarios.", low=low, high=high)
        )
    regrets = found.regrets[robust[0]]
    option = tr(" or ").join(f"“{say.tree.label(found.options[n])}”" for n in robust)
    if not regrets.any():
        return Words(tr("{option} is best in every scenario.", option=option))
    text = tr(
        "No option is best in every scenario. The robust choice is {option}: it falls short of the "
        "best by at most {regret}, and every other option may fall further.",
        option=option,
        regret=say.money(regrets.max()),
    )
    if len(robust) == 1:
        cases = [found.names[n] for n in np.flatnonzero(regrets)]
        text += tr(" It is not the best in {scenarios}.", scenarios=listed(cases))
    return Words(text)


def scenario_chart(found: SideBySide) -> Chart:
    say, cases = Wording(found.solutions[0]), range(len(found.names))
    title = tr("The value in each scenario")
    if not found.options:
        bars = Series("", cases, [each.at(0).value for each in found.solutions], "span")
        return Chart(title, say.value_label, "", [bars], categories=found.names)
    ranks = say.ranks(found.options)
    series = [
        Series(label, cases, (say.sign * gains).tolist(), "joined", colour=rank)
        for label, gains, rank in zip(say.labels(found.options), found.gains, ranks, strict=True)
        if rank < _MOST_LINES
    ]
    return Chart(title, "", say.value_label, series, categories=found.names)


def scenario_tables(found: SideBySide) -> list[Table]:
    """The values, the regrets, and the figures that make each scenario."""
    say, regrets, tables = Wording(found.solutions[0]), found.regrets, []
    labels = say.labels(found.options)
    rows: Rows = [[n, *say.amounts(say.sign * g)] for n, g in zip(labels, found.gains, strict=True)]
    rows.append([tr("Best strategy"), *say.amounts(s.at(0).value for s in found.solutions)])
    best = cells_where(regrets == 0, column=1)
    tables.append(Table(say.value_label, [tr("Option"), *found.names], rows, best))
    if regrets.size:
        rows = [
            [n, *say.amounts([*own, own.max()])] for n, own in zip(labels, regrets, strict=True)
        ]
        columns = [tr("Option"), *found.names, tr("Largest regret")]
        strong = frozenset((n, len(columns) - 1) for n in found.robust)
        tables.append(
            Table(tr("Regret: the shortfall from the best option"), columns, rows, strong)
        )
    if figures := found.figures:
        rows = [[name, *map(as_text, entries)] for name, entries in figures.items()]
        differs = np.array([[entry != own[0] for entry in own] for own in figures.values()])
        title, columns = tr("The figures that differ"), [tr("Input"), *found.names]
        tables.append(Table(title, columns, rows, cells_where(differs, column=1)))
    return tables


def scenario_findings(found: SideBySide) -> list[Block]:
    say = Wording(found.solutions[0])
    where = say.which_decision(found.options) if found.options else []
    hint = tr("In each scenario, later decisions are made as is best in that scenario.")
    return [
        *map(Words, where),
        robust_choice(found),
        scenario_chart(found),
        *scenario_tables(found),
        Words(hint, "hint"),
    ]
