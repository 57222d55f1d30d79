"""One-way, two-way, tornado and spider charts, and what would change the decision."""

import numpy as np

from ..analysis.advice import opening, outcomes_before
from ..analysis.dials import SPREAD, Dial, all_dials
from ..analysis.regrouping import grouped_samples
from ..analysis.sensitivity import INVALID, Sweep, TwoWay, tornado
from ..analysis.solution import Solution
from ..findings import Block, Chart, Figure, Regions, Rows, Series, Table, Words
from ..numbers import amount
from ..progress import Progress, unwatched
from ..text import listed, tr, with_unit
from .wording import Wording

_MOST_BARS, _MOST_LEGS, _MOST_LINES = 15, 6, 12


def default_decision(solution: Solution) -> int | None:
    return next((place for place in solution.reached_decisions if place >= opening(solution)), None)


def held_groups(solution: Solution) -> list[Block]:
    if not (names := grouped_samples(solution)):
        return []
    text = tr(
        "The counts of {names} keep their groups here. Regrouped, a sample may do better.",
        names=listed(names[:5]),
    )
    return [Words(text, "hint")]


def _names(say: Wording, options: list[int]) -> list[str]:
    return say.labels(options) if options != [0] else [tr("Best strategy")]


def _axis(say: Wording, dial: Dial) -> str:
    return with_unit(dial.label, say.header.unit if dial.kind == "payoff" else "")


def one_way_findings(solution: Solution, found: Sweep) -> list[Block]:
    say, switches, name = Wording(solution), found.switches, found.dial.label
    written = found.dial.written
    names, points = _names(say, found.options), [written(switch.at) for switch in switches]
    if switches:
        lines = [
            tr(
                "“{action}” while {name} is less than {high}.",
                action=names[found.first],
                name=name,
                high=points[0],
            )
        ]
        lines += [
            tr(
                "“{action}” while it is between {low} and {high}.",
                action=names[switch.after],
                low=low,
                high=high,
            )
            for switch, low, high in zip(switches, points, points[1:], strict=False)
        ]
        lines.append(
            tr(
                "“{action}” once it is more than {low}.",
                action=names[switches[-1].after],
                low=points[-1],
            )
        )
    else:
        lines = [
            tr(
                "“{action}” stays best for {name} from {low} to {high}.",
                action=names[found.first],
                name=name,
                low=written(found.x[0]),
                high=written(found.x[-1]),
            )
        ]
    series = [
        Series(label, found.x.tolist(), row.tolist(), colour=rank)
        for label, row, rank in zip(names, found.values, say.ranks(found.options), strict=True)
        if rank < _MOST_LINES
    ]
    markers = [(switch.at, text) for switch, text in zip(switches, points, strict=True)]
    if found.x[0] <= found.dial.base <= found.x[-1]:
        markers.append((found.dial.base, tr("now {value}", value=written(found.dial.base))))
    return [
        Words("\n".join(lines)),
        Chart(
            tr("Sensitivity to {name}", name=name),
            _axis(say, found.dial),
            say.value_label,
            series,
            markers,
        ),
        *held_groups(solution),
    ]


def two_way_findings(solution: Solution, found: TwoWay) -> list[Block]:
    say, (across, up) = Wording(solution), found.dials
    regions = Regions(
        say.labels(found.options),
        found.x.tolist(),
        found.y.tolist(),
        found.winners.tolist(),
        say.ranks(found.options),
    )
    now = Series(tr("Now"), [across.base], [up.base], "points")
    blocks: list[Block] = [
        Chart(
            tr("Which option is best where"),
            _axis(say, across),
            _axis(say, up),
            [now],
            regions=regions,
        )
    ]
    if (found.winners == INVALID).any():
        blocks.append(
            Words(tr("Where the chart is blank, those values make the model invalid."), "hint")
        )
    return blocks


def changes_in_words(
    solution: Solution, sweeps: list[Sweep], most: int = 8, *, with_paths: bool = False
) -> list[str]:
    """The nearest switch on each side of each input's value, the nearest of all first."""
    say, found = Wording(solution), []
    for each in sweeps:
        dial, names = each.dial, _names(say, each.options)
        below = [(s.at, s.before) for s in each.switches if s.at < dial.base][-1:]
        for at, option in below + [(s.at, s.after) for s in each.switches if s.at >= dial.base][:1]:
            fields = {"name": dial.label, "now": dial.written(dial.base), "value": dial.written(at)}
            line = (
                tr(
                    "If {name} falls from {now} to below {value}, “{action}” is best.",
                    action=names[option],
                    **fields,
                )
                if at < dial.base
                else tr(
                    "If {name} rises from {now} to above {value}, “{action}” is best.",
                    action=names[option],
                    **fields,
                )
            )
            if with_paths and (seen := outcomes_before(solution, each.options[0])):
                line = tr("After {path}: {change}", path=listed(seen), change=line)
            found.append((abs(at - dial.base) / (abs(dial.base) or 1), line))
    lines = [line for _, line in sorted(found)]
    return lines[:most] + (
        [tr("… and {n:,} more.", n=len(lines) - most)] if len(lines) > most else []
    )


def tornado_findings(
    solution: Solution, sweeps: list[Sweep] | None = None, progress: Progress = unwatched
) -> list[Block]:
    """Words on what would change the decision, the tornado, the spider, and their table."""
    say = Wording(solution)
    if sweeps is None:
        sweeps = tornado(
            solution, default_decision(solution), all_dials(solution), SPREAD, progress
        )
    if not sweeps:
        return [Words(tr("No input changes the value over its range."))]
    base, top = float(solution.values[0]), sweeps[:_MOST_BARS]
    rows = range(len(top))
    flips = [
        (row, float(np.interp(s.at, each.x, each.root)))
        for row, each in enumerate(top)
        for s in each.switches
    ]
    series = [
        Series(
            tr("Input at its low end"), rows, [float(each.root[0]) for each in top], "span", base, 1
        ),
        Series(
            tr("Input at its high end"),
            rows,
            [float(each.root[-1]) for each in top],
            "span",
            base,
            2,
        ),
    ]
    if flips:
        series.append(
            Series(
                tr("The decision changes"),
                [row for row, _ in flips],
                [value for _, value in flips],
                "points",
            )
        )
    legs = [each for each in sweeps if each.dial.base][:_MOST_LEGS]
    spider = [
        Series(
            each.dial.label,
            (100 * (each.x - each.dial.base) / abs(each.dial.base)).tolist(),
            each.root.tolist(),
        )
        for each in legs
    ]
    turns = [
        (
            100 * (s.at - each.dial.base) / abs(each.dial.base),
            float(np.interp(s.at, each.x, each.root)),
        )
        for each in legs
        for s in each.switches
    ]
    if turns:
        spider.append(
            Series(
                tr("The decision changes"), [x for x, _ in turns], [y for _, y in turns], "points"
            )
        )
    table: Rows = [
        [
            each.dial.label,
            *(Figure(each.dial.written(x), x) for x in (each.x[0], each.dial.base, each.x[-1])),
            *say.amounts([each.root[0], each.root[-1]]),
            tr(", ").join(each.dial.written(switch.at) for switch in each.switches),
        ]
        for each in sweeps
    ]
    columns = [
        tr("Input"),
        tr("Low"),
        tr("Now"),
        tr("High"),
        tr("Value at low"),
        tr("Value at high"),
        tr("Switches at"),
    ]
    decision = say.tree.parents[sweeps[0].options[0]]
    steady = tr(
        "Over its range, no single input changes the choice at {node}.",
        node=say.tree.describe(max(0, decision)),
    )
    changes = changes_in_words(solution, sweeps) or ([steady] if decision >= 0 else [])
    return [
        Words("\n".join(changes)),
        Chart(
            tr("Tornado: each input varied alone"),
            say.value_label,
            "",
            series,
            [(base, amount(base))],
            [each.dial.label for each in top],
        ),
        Chart(
            tr("Spider: the value as each input moves"),
            with_unit(tr("Change in the input"), "%"),
            say.value_label,
            spider,
        ),
        Table(tr("Ranges"), columns, table),
        *held_groups(solution),
    ]
