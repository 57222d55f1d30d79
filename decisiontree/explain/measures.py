"""Money against a further measure: each option's totals, the efficient strategies, the trades."""

import itertools
import re

from ..analysis.frontier import Frontier, Point, PricedPlan, point_of
from ..analysis.measures import direction_of
from ..common.text import tr, with_unit
from ..model.naming import numbered
from ..solver.attitudes import NEUTRAL
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words, input_figure
from .titles import mean_title
from .wording import Wording

_MOST_OPTIONS, _MOST_TRADES, _MOST_NAMED, _MOST_CHANGES = 30, 8, 14, 2


def _options(say: Wording) -> dict[int, str]:
    """Those that the plan may begin with, or else the root."""
    options = say.opening_options().items()
    on_offer = ((place, name) for place, name in options if say.solution.at(place).is_taken)
    return dict(itertools.islice(on_offer, _MOST_OPTIONS))


def totals_table(solution: Solution) -> Table:
    """Each opening option's expected money and measures, with the best plan after it."""
    say, measures = Wording(solution), solution.tree.header.measures
    options, rows = _options(say), Rows()
    priced = any(
        each.price and solution.scope.number_or_nan(each.price) for each in measures.values()
    )
    for place, name in options.items():
        money, *others = solution.totals(place).values()
        row = [*say.amounts([money])]
        for measure, total in zip(measures, others, strict=True):
            row += Wording(solution, measure=measure).amounts([total])
        rows.append([name, *row, *say.amounts([solution.at(place).value] * priced)])
    columns = [
        "",
        with_unit(mean_title(say.header), say.header.unit),
        *(with_unit(name, each.unit) for name, each in measures.items()),
        *[with_unit(tr("With the measures priced"), say.header.unit)] * priced,
    ]
    bold = frozenset((row, 0) for row, place in enumerate(options) if solution.at(place).is_best)
    return Table(
        tr("Each option’s totals"), columns, rows, bold, nodes=list(map(say.tree.id_of, options))
    )


def frontier_findings(solution: Solution, found: Frontier) -> list[Block]:
    say, direction = Wording(solution), direction_of(solution, found.measure)
    efficient, first = found.efficient(direction), solution.main_decision()
    middle = efficient.index(found.strategies[found.best_for_money])
    # Those that begin alike are numbered outwards from the one that is best for money.
    order = sorted(range(len(efficient)), key=lambda n: (n > middle, abs(n - middle)))
    labels = (
        say.tree.label(choices[first]) if first in choices else tr("Best strategy")
        for choices in (efficient[n].choices for n in order)
    )
    names = dict(zip(order, numbered(labels), strict=True))
    named = [(names[n], each) for n, each in enumerate(efficient)]
    trades = [
        _trade(say, found, before, after)
        for side in (named[middle::-1], named[middle:])
        for before, after in itertools.islice(itertools.pairwise(side), _MOST_TRADES)
    ]
    begun = {option for each in efficient for option in each.choices.values()}
    points = {
        p: point_of(solution, found.measure, p) for p in _options(say) if p and p not in begun
    }
    beaten = {p: point for p, point in points.items() if not found.holds(point, direction)}
    lines = [*trades, *(_why_beaten(say, found, named, *each) for each in beaten.items())]
    headline = tr("On money alone, “{plan}” is best.", plan=names[middle])
    if len(efficient) == 1:
        headline = tr("“{plan}” is best at any price of {name}.", plan=names[0], name=found.measure)
    return [
        Words(headline, "headline"),
        *[Words("\n".join(lines))] * bool(lines),
        _chart(say, found, named, beaten),
        _strategies(say, found, named, middle),
        totals_table(solution),
        Words(" ".join(_notes(say, found)), "hint"),
    ]


def _changes(say: Wording, before: PricedPlan, after: PricedPlan) -> str:
    """Where the second chooses otherwise than the first."""
    changed = [
        tr("“{option}” at {node}", option=say.tree.label(option), node=say.tree.describe(decision))
        for decision, option in after.choices.items()
        if before.choices.get(decision, option) != option
    ]
    more = tr(", among others") * (len(changed) > _MOST_CHANGES)
    return tr(", ").join(changed[:_MOST_CHANGES]) + more if changed else tr("other later choices")


def _starts_alike(say: Wording, a: PricedPlan, b: PricedPlan) -> bool:
    first = say.solution.main_decision() or 0
    return a.choices.get(first) == b.choices.get(first)


def _trade(
    say: Wording, found: Frontier, before: tuple[str, PricedPlan], after: tuple[str, PricedPlan]
) -> str:
    (_, old), (name, new) = before, after
    more = new.point.measure - old.point.measure
    unit = say.header.measures[found.measure].unit
    is_plural = re.fullmatch(r"[A-Za-z -]{3,}s|people", unit)  # there is no “1 posts”
    fields = {
        "plan": f"“{name}”",
        "unit": tr("1 {unit}", unit=unit) if unit and not is_plural else tr("one unit"),
        "name": found.measure,
        "price": say.money(abs((new.point.money - old.point.money) / more)),
    }
    if _starts_alike(say, old, new):
        fields["plan"] = tr("“{plan}”, with {changes},", plan=name, changes=_changes(say, old, new))
    if more < 0:
        return tr("{plan} wins once {unit} of {name} costs more than {price}.", **fields)
    return tr("{plan} wins once {unit} of {name} is worth more than {price}.", **fields)


def _why_beaten(
    say: Wording, found: Frontier, named: list[tuple[str, PricedPlan]], option: int, point: Point
) -> str:
    label, direction = say.tree.label(option), direction_of(say.solution, found.measure)
    if better := found.dominating(point, direction):
        return tr(
            "“{option}” is dominated: “{plan}” does at least as well on both counts.",
            option=label,
            plan=next(name for name, each in named if each is better),
        )
    if not found.complete:
        return tr("“{option}” won at none of the prices that were tried.", option=label)
    return tr("“{option}” wins at no price of {name}.", option=label, name=found.measure)


def _axes(say: Wording, found: Frontier) -> tuple[str, str]:
    return (
        with_unit(found.measure, say.header.measures[found.measure].unit),
        with_unit(mean_title(say.header), say.header.unit),
    )


def _chart(
    say: Wording, found: Frontier, named: list[tuple[str, PricedPlan]], beaten: dict[int, Point]
) -> Chart:
    x, y = zip(*(each.point for _, each in named), strict=True)
    names = [name for name, _ in named] if len(named) <= _MOST_NAMED else []
    series = [Series(tr("Efficient"), x, y, "joined", names=names)]
    if beaten:
        x, y = zip(*beaten.values(), strict=True)
        series.append(Series(tr("Dominated"), x, y, "crosses", colour=4, names=say.labels(beaten)))
    return Chart(tr("The efficient strategies"), *_axes(say, found), series)


def _strategies(
    say: Wording, found: Frontier, named: list[tuple[str, PricedPlan]], middle: int
) -> Table:
    in_measure, rows = Wording(say.solution, measure=found.measure), Rows()
    for n, (name, each) in enumerate(named):
        rows.append(
            [name, *in_measure.amounts([each.point.measure]), *say.amounts([each.point.money])]
        )
        nearer = named[n + (1 if n < middle else -1)][1] if n != middle else None
        if nearer is None:
            rows[-1] += ["", ""]
            continue
        more, money = (a - b for a, b in zip(each.point, nearer.point, strict=True))
        changes = _changes(say, nearer, each) if _starts_alike(say, nearer, each) else ""
        rows[-1] += [input_figure(abs(money / more)), changes]
    columns = [tr("Strategy"), *_axes(say, found), tr("Wins from a price of"), tr("What changes")]
    width = len(columns) - (not any(row[-1] for row in rows))
    return Table(tr("The efficient strategies"), columns[:width], [row[:width] for row in rows])


def _notes(say: Wording, found: Frontier) -> list[str]:
    notes = [tr("A strategy is efficient if it is best at some price of the measure.")]
    if say.solution.attitude is not NEUTRAL:
        notes.append(tr("They are found by expected values, without the attitude to risk."))
    if any(each.price for name, each in say.header.measures.items() if name != found.measure):
        notes.append(tr("Money here takes in the other measures at their prices."))
    if not found.complete:
        notes.append(
            tr("There are more of them, between those shown, so the prices are approximate.")
        )
    return notes
