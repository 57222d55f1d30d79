"""What a tree loses by cutting a quantity into slices."""

import numpy as np

from ...common.errors import DecisionTreeError
from ...common.text import tr
from ...explain.findings import Block, Figure, Table, Words, amount_figure
from ...formula.scope import Scope
from ...model.records import Header
from ...model.studies import QuantityStudy
from ..belief import Belief
from ..linear import Lines
from ..summaries import mean_of, sd_of
from ..trees import slices_of
from .figures import figure, width_of
from .linear import value_title
from .posterior import stages


def slices_findings(
    study: QuantityStudy, belief: Belief, header: Header, lines: Lines | None = None
) -> list[Block]:
    """Each exact figure beside the one that a tree gives."""
    rows: list[list[str | Figure]] = []
    known, count, reason = stages(belief), 0, ""
    for stage, distribution in reversed(known.items()):
        try:
            points = slices_of(study, distribution, Scope(header.variables))
        except DecisionTreeError as error:
            reason = str(error)
            continue
        values, width, count = np.array(points)[:, 0], width_of(distribution), len(points)
        figures = {
            tr("Mean"): [figure(mean_of(distribution), width), figure(values.mean(), width)],
            tr("Standard deviation"): [figure(sd_of(distribution)), figure(values.std())],
        }
        if lines and distribution is belief.posterior:
            exact = lines.expected_payoffs(distribution)
            gains = lines.sign * np.array([lines.at(value) for value in values])
            choice = gains[:, exact.best[0]]
            for title, both in {
                value_title(header): (exact.payoffs[exact.best[0]], lines.sign * choice.mean()),
                "EVPI": (exact.evpi, (gains.max(axis=1) - choice).mean()),
            }.items():
                figures[title] = [amount_figure(each, header.display) for each in both]
        rows += [[stage, title, *both] for title, both in figures.items()]
    if not rows:
        return [Words(tr("{place}: {cause}", place=tr("Into the tree"), cause=reason), "hint")]
    title = tr("If put in a tree, as {n} equally likely outcomes", n=count)
    return [Table(title, ["", "", tr("Exact"), tr("In the tree")], rows)]
