"""What it is worth to control each uncertainty, beside what it is worth to know it."""

import math
from typing import NamedTuple

from ..analysis.annotation import Annotations
from ..analysis.control import Control, control_of_chance_nodes, control_of_events
from ..common.progress import Progress, unwatched
from ..common.text import tr, with_unit
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words
from .wording import Wording

_MOST_BARS = 15


class _Uncertainty(NamedTuple):
    name: str
    control: Control
    information: float
    place: int | None  # its first chance node


def _uncertainties(
    solution: Solution, decision: int, of_events: dict[str, Control]
) -> list[_Uncertainty]:
    """The most worth controlling first. A test whose result is only news is left out."""
    tree, annotations = solution.tree, Annotations(solution)
    known = solution.information(decision, thorough=True)
    found = [
        _Uncertainty(
            name, control, known.get(name, math.nan), next(iter(annotations.drawn[name]), None)
        )
        for name, control in of_events.items()
        if name not in annotations.withheld and (control.gain > 0 or name not in annotations.tests)
    ]
    for place, control in control_of_chance_nodes(solution, decision).items():
        if place not in annotations.question_at:
            value = annotations.at_chance(place) if tree.decision_above(place) == decision else None
            name = tree.names.describe(tree.place_of(tree.body(place).id), in_master=True)
            name = tree.title(place) if name == f"“{tree.title(place)}”" else name
            found.append(_Uncertainty(name, control, math.nan if value is None else value, place))
    return sorted(found, key=lambda each: -each.control.gain)


def control_findings(
    solution: Solution,
    decision: int,
    progress: Progress = unwatched,
    of_events: dict[str, Control] | None = None,
) -> list[Block]:
    """`of_events` saves working those out again."""
    if of_events is None:
        of_events = control_of_events(solution, decision, progress)
    say, found = Wording(solution), _uncertainties(solution, decision, of_events)
    if not found:
        return [Words(tr("There is no uncertainty ahead whose control can be valued."))]
    name, (outcome, gain), *_ = found[0]
    headline = tr("No uncertainty is worth controlling.")
    if gain > 0:
        headline = tr(
            "Making sure that {name} turns out “{outcome}” would add {value}.",
            name=name if "“" in name else f"“{name}”",
            outcome=outcome,
            value=say.gain(gain),
        )
    rows: Rows = [
        [each.name, each.control.outcome, *say.amounts([each.control.gain, each.information])]
        for each in found
    ]
    shown, titles = found[:_MOST_BARS], [tr("Value of control"), "EVPI"]
    at = range(len(shown))
    nodes = [None if each.place is None else say.tree.id_of(each.place) for each in found]
    series = [
        Series(titles[0], at, [each.control.gain for each in shown], "span", colour=2),
        Series(titles[1], at, [each.information for each in shown], "points"),
    ]
    title = tr("To control it, or only to know it")
    about = tr(
        "Control makes the best outcome certain. "
        "What depends on the uncertainty follows; what it depends on is unchanged."
    )
    return [
        Words(headline, "headline"),
        *map(Words, say.which_decision(say.tree.children(decision))),
        Chart(
            title,
            say.header.unit,
            "",
            series,
            categories=[each.name for each in shown],
            nodes=nodes[:_MOST_BARS],
        ),
        Table(
            with_unit(title, say.header.unit),
            [tr("Uncertainty"), tr("Best outcome"), *titles],
            rows,
            nodes=nodes,
        ),
        Words(about, "hint"),
    ]
