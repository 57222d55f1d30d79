"""One-way and two-way sensitivity, in words and charts."""

import itertools

from ..analysis.regrouping import grouped_samples
from ..analysis.sensitivity import Sweep, TwoWay
from ..analysis.switches import INVALID, Best
from ..common.text import listed, tr, with_unit
from ..solver.dial import Dial
from ..solver.solution import Solution
from .findings import Block, Chart, Regions, Series, Words
from .wording import Wording

_MOST_LINES = 12


def stored_groups_hint(solution: Solution) -> list[Block]:
    if not (names := grouped_samples(solution)):
        return []
    text = tr(
        "The counts of {names} keep their stored groups here. With every count kept, a sample "
        "may do better.",
        names=listed(names[:5]),
    )
    return [Words(text, "hint")]


def option_names(say: Wording, options: list[int]) -> list[str]:
    return say.labels(options) if options != [0] else [tr("Best strategy")]


def winning(say: Wording, options: list[int], best: Best) -> str:
    """The option that wins, or all that tie."""
    names = option_names(say, options)
    quoted = tr(" or ").join(f"“{names[n]}”" for n in best[:6]) + " …" * (len(best) > 6)
    return tr("{options} (a tie)", options=quoted) if len(best) > 1 else quoted


def how_it_moves(dial: Dial) -> str:
    """A sentence on what else changes when this input is varied. Empty if nothing does."""
    if dial.correlated:
        return tr(
            "Here {name} is fixed, and what is correlated with it keeps its own distribution.",
            name=dial.label,
        )
    if dial.uncertain:
        return tr("Here {name} is taken as known, in place of its distribution.", name=dial.label)
    if sum(map(bool, dial.row)) > 2:
        return tr("As a probability moves, those of the other outcomes keep their proportions.")
    if dial.scaled:
        return tr("Its formula is multiplied by this percentage, wherever it is used.")
    return ""


def _axis(say: Wording, dial: Dial) -> str:
    in_money = dial.kind == "payoff" and dial.constant is None and not dial.scaled
    return with_unit(dial.label, dial.unit or (say.header.unit if in_money else ""))


def _stretches(say: Wording, found: Sweep) -> list[str]:
    name, spoken = found.dial.label, found.dial.spoken
    first = winning(say, found.options, found.first)
    if not found.switches:
        low, high = spoken(*found.checked)
        fields = {"action": first, "name": name, "low": low, "high": high}
        if found.options == [0]:
            return []
        return [tr("{action} stays best for {name} from {low} to {high}.", **fields)]
    points = spoken(*(switch.at for switch in found.switches))
    *middle, last = (winning(say, found.options, switch.after) for switch in found.switches)
    return [
        tr("{action} while {name} is less than {high}.", action=first, name=name, high=points[0]),
        *(
            tr("{action} while it is between {low} and {high}.", action=action, low=low, high=high)
            for action, (low, high) in zip(middle, itertools.pairwise(points), strict=True)
        ),
        tr("{action} once it is more than {low}.", action=last, low=points[-1]),
    ]


def one_way_findings(solution: Solution, found: Sweep) -> list[Block]:
    say, dial = Wording(solution), found.dial
    names, ranks = option_names(say, found.options), say.ranks(found.options)
    series = [
        Series(label, found.x.tolist(), row.tolist(), colour=rank)
        for label, row, rank in zip(names, found.values, ranks, strict=True)
        if rank < _MOST_LINES
    ]
    markers = [(switch.at, dial.written(switch.at)) for switch in found.switches]
    now = dial.written(dial.base)
    markers.append(
        (
            dial.base,
            tr("mean {value}", value=now) if dial.uncertain else tr("now {value}", value=now),
        )
    )
    chart = Chart(
        tr("Sensitivity to {name}", name=dial.label),
        _axis(say, dial),
        say.value_label,
        series,
        [marker for marker in markers if found.x[0] <= marker[0] <= found.x[-1]],
    )
    low, high = map(dial.written, found.checked)
    checked = tr("It was varied from {low} to {high}.", low=low, high=high) * bool(found.switches)
    hint = " ".join(filter(None, [checked, how_it_moves(dial)]))
    lines = [*say.which_decision(found.options), *_stretches(say, found)]
    return [
        *[Words("\n".join(lines))] * bool(lines),
        chart,
        *[Words(hint, "hint")] * bool(hint),
        *stored_groups_hint(solution),
    ]


def two_way_findings(solution: Solution, found: TwoWay) -> list[Block]:
    say, (across, up) = Wording(solution), found.dials
    ties = [winning(say, found.options, best) for best in found.ties]
    regions = Regions(
        say.labels(found.options) + ties,
        found.x.tolist(),
        found.y.tolist(),
        found.regions.tolist(),
        say.ranks(found.options) + [len(found.options) + n for n in range(len(ties))],
    )
    now = Series(tr("Now"), [across.base], [up.base], "points")
    chart = Chart(
        tr("Which option is best where"), _axis(say, across), _axis(say, up), [now], regions=regions
    )
    hints = list(dict.fromkeys(filter(None, map(how_it_moves, found.dials))))
    if (found.winners == INVALID).any():
        hints.append(tr("Where the chart is blank, those values make the model invalid."))
    return [
        *map(Words, say.which_decision(found.options)),
        chart,
        *(Words(each, "hint") for each in hints),
    ]
