"""Sensitivity of a further measure, in charts."""

from ..analysis.dial_nodes import nodes_of
from ..analysis.measure_sensitivity import MeasureSweep, MeasureTornado
from ..analysis.sensitivity import Sweep
from ..common.text import tr
from ..model.numbers import amount, percentage
from ..solver.solution import Solution
from .findings import Block, Chart, Figure, Rows, Series, Table, Words
from .sensitivity import one_way_findings, option_names
from .wording import Wording

_MOST_BARS, _MOST_LINES = 15, 12


def _adapting() -> str:
    return tr("At each value the plan is the best one there, so the total jumps where it changes.")


def measure_sweep_findings(
    solution: Solution, measure: str, of_value: Sweep, found: MeasureSweep
) -> list[Block]:
    """Those of the value, but with the measure's lines on the chart."""
    say, x = Wording(solution, measure=measure), found.x.tolist()
    options = zip(
        option_names(say, of_value.options), found.values, say.ranks(of_value.options), strict=True
    )
    series = [
        Series(name, x, row.tolist(), colour=n) for name, row, n in options if n < _MOST_LINES
    ]
    if len(of_value.options) > 1:
        series.append(Series(tr("Best strategy"), x, found.root.tolist(), "dashed", colour=5))
    return [
        Chart(b.title, b.x_label, say.value_label, series, b.markers) if isinstance(b, Chart) else b
        for b in [*one_way_findings(solution, of_value), Words(_adapting(), "hint")]
    ]


def measure_tornado_findings(solution: Solution, found: MeasureTornado) -> list[Block]:
    say, top = Wording(solution, measure=found.measure), found.sweeps[:_MOST_BARS]
    notes = [
        tr(
            "Each input is varied alone, over its stated range or else {share} either way.",
            share=percentage(found.spread),
        ),
        _adapting(),
    ]
    if not found.whole:
        notes.append(tr("Only {n:,} of the inputs were varied.", n=found.varied))
    hint = Words(" ".join(notes), "hint")
    if not top:
        return [Words(tr("No input that was varied changes {name}.", name=found.measure)), hint]
    series = [
        Series(label, range(len(top)), [each.root[end] for each in top], "span", found.base, colour)
        for label, end, colour in (
            (tr("Input at its low end"), 0, 1),
            (tr("Input at its high end"), -1, 2),
        )
    ]
    names, marker = [each.dial.label for each in top], (found.base, amount(found.base))
    nodes = nodes_of(solution.tree, (each.dial for each in found.sweeps))
    rows: Rows = [
        [
            each.dial.label,
            *(Figure(each.dial.written(x), x) for x in each.x.tolist()),
            *say.amounts(each.root[[0, -1]]),
        ]
        for each in found.sweeps
    ]
    columns = [
        tr("Input"),
        tr("Low"),
        tr("Now"),
        tr("High"),
        tr("Total at low"),
        tr("Total at high"),
    ]
    return [
        Words(
            tr("The input that moves {name} most: {input}.", input=names[0], name=found.measure),
            "headline",
        ),
        Chart(
            tr("Tornado: each input varied alone"),
            say.value_label,
            "",
            series,
            [marker],
            names,
            nodes=nodes[:_MOST_BARS],
        ),
        Table(say.value_label, columns, rows, nodes=nodes),
        hint,
    ]
