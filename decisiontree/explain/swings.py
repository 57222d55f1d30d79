"""The tornado of uncertainties, in words, bars and a table."""

from itertools import compress

from ..analysis.swings import Swing
from ..common.rounding import denoised
from ..common.text import tr
from ..model.numbers import amount, percentage
from ..solver.purchases import purchases
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words
from .wording import Wording

_MOST_BARS, _MOST_TIED = 15, 3


def _ends(say: Wording, swing: Swing) -> tuple[int, int]:
    """The positions of its worst outcome and of its best."""
    gains = say.sign * swing.values
    return int(gains.argmin()), int(gains.argmax())


def _alike(say: Wording, swing: Swing, end: int, quotes: str = "") -> str:
    """That outcome and those that tie with it, as when the plan would avoid them all."""
    tied = denoised(swing.values - swing.values[end], say.solution.at(0).scale) == 0
    names = list(compress(swing.outcomes, tied))
    joint = quotes[1:] + tr(" or ") + quotes[:1]
    return joint.join(names[:_MOST_TIED] + ["…"] * (len(names) > _MOST_TIED))


def _nodes(say: Wording, swings: list[Swing]) -> list[str | None]:
    return [None if each.place is None else say.tree.id_of(each.place) for each in swings]


def widest_swing(solution: Solution, swings: list[Swing]) -> Words:
    if not swings:
        return Words(tr("The model has no uncertainty with one outcome for the whole plan."))
    say, top = Wording(solution), swings[0]
    if not top.width > 1e-12 * solution.at(0).scale:
        return Words(tr("Known from the start, no outcome of one uncertainty moves the value."))
    worst, best = _ends(say, top)
    low, high = say.apart(top.values[worst], top.values[best])
    text = tr(
        "“{name}” moves the value most: from {low} if it is known to be “{worst}”, to {high} if "
        "“{best}”.",
        name=top.name,
        low=low,
        high=high,
        worst=_alike(say, top, worst, "“”"),
        best=_alike(say, top, best, "“”"),
    )
    return Words(text, node=_nodes(say, [top])[0])


def telling_outcomes(solution: Solution, swings: list[Swing], most: int) -> list[str]:
    """The likeliest outcomes that would change the first choice, one of each uncertainty.

    That nobody would buy a test who knew its result, or the truth, goes without saying.
    """
    bought = [
        each.event for place, each in purchases(solution).items() if place in solution.best(0)
    ]
    obvious = {name for test in bought for name in (test, *solution.tree.header.events[test].given)}
    found = [
        max(own)
        for each in swings
        if each.name not in obvious
        and (
            own := [
                (chance, each.name, outcome, option)
                for chance, outcome, option in zip(
                    each.chances.tolist(), each.outcomes, each.instead, strict=True
                )
                if option is not None
            ]
        )
    ]
    return [
        tr(
            "If “{name}” were known to be “{outcome}” (a chance of {chance}), "
            "“{option}” would be best.",
            name=name,
            outcome=outcome,
            chance=percentage(chance),
            option=solution.tree.label(option),
        )
        for chance, name, outcome, option in sorted(found, key=lambda each: -each[0])[:most]
    ]


def swing_bars(solution: Solution, swings: list[Swing]) -> Chart:
    say, base, top = Wording(solution), solution.at(0).value, swings[:_MOST_BARS]
    ends, rows = [_ends(say, each) for each in top], range(len(top))
    worst, best = (
        [float(each.values[own[side]]) for each, own in zip(top, ends, strict=True)]
        for side in (0, 1)
    )
    return Chart(
        tr("Tornado: each uncertainty from its worst outcome to its best"),
        say.value_label,
        "",
        [
            Series(tr("Worst outcome"), rows, worst, "span", base, 1),
            Series(tr("Best outcome"), rows, best, "span", base, 2),
        ],
        [(base, amount(base))],
        [each.name for each in top],
        nodes=_nodes(say, top),
    )


def _table(say: Wording, swings: list[Swing]) -> Table:
    rows: Rows = []
    for each in swings:
        worst, best = _ends(say, each)
        figures = say.amounts([each.values[worst], each.values[best], each.width])
        rows.append([each.name, _alike(say, each, worst), _alike(say, each, best), *figures])
    columns = [
        tr("Uncertainty"),
        tr("Worst outcome"),
        tr("Best outcome"),
        tr("Value at worst"),
        tr("Value at best"),
        tr("Swing"),
    ]
    return Table(tr("Swings"), columns, rows, nodes=_nodes(say, swings))


def swing_findings(solution: Solution, swings: list[Swing]) -> list[Block]:
    words = widest_swing(solution, swings)
    if not swings:
        return [words]
    hint = tr(
        "Each value is that of the best plan, were that outcome known from the start. The other "
        "uncertainties stay uncertain, and those that are related to it are revised."
    )
    table = _table(Wording(solution), swings)
    return [words, swing_bars(solution, swings), table, Words(hint, "hint")]
