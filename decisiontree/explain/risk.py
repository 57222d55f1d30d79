"""Risk profiles, and the user's attitude to risk."""

import itertools

import numpy as np

from ..analysis.risk import RiskProfile, dominance, risk_premiums, risk_profile, utility_curve
from ..common.arrays import Floats
from ..common.text import tr, with_unit
from ..model.naming import numbered
from ..model.records import MONEY
from ..solver.attitudes import NEUTRAL, Extreme
from ..solver.knowing import require_possible
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words, percent_figure
from .titles import mean_title, value_title
from .wording import Wording

_MOST_STEMS, _BANDS = 60, 40  # with more totals than that, they are counted in bands


def statistics(say: Wording, profiles: dict[str, RiskProfile]) -> Table:
    each = profiles.values()
    drawn = any(profile.drawn for profile in each)  # a distribution may have no worst case
    rows: Rows = [
        [tr("{n}th percentile", n=n), *say.amounts(p.percentile(n / 100) for p in each)]
        for n in (5, 25, 50, 75, 95)
    ]
    if drawn:
        rows.insert(0, [tr("1st percentile"), *say.amounts(p.percentile(0.01) for p in each)])
        rows.append([tr("{n}th percentile", n=99), *say.amounts(p.percentile(0.99) for p in each)])
    elif say.measure:
        rows.insert(0, [tr("Lowest"), *say.amounts(p.totals[0] for p in each)])
        rows.append([tr("Highest"), *say.amounts(p.totals[-1] for p in each)])
    else:
        rows.insert(0, [tr("Worst case"), *say.amounts(p.worst for p in each)])
        rows.append([tr("Best case"), *say.amounts(p.best for p in each)])
    rows[:0] = [
        [tr("Mean"), *say.amounts(p.mean for p in each)],
        [tr("Standard deviation"), *say.amounts(p.sd for p in each)],
    ]
    if say.sign > 0 and not say.measure:
        losses = (percent_figure(p.chance_of_loss) for p in each)
        rows.append([tr("Chance of a loss"), *losses])
    title = with_unit(say.measure or tr("Total"), say.header.unit)
    return Table(title, ["", *profiles], rows, matrix=True)


def _chances(name: str, profile: RiskProfile, edges: Floats) -> Series:
    if len(profile.totals) <= _MOST_STEMS:
        return Series(name, profile.totals.tolist(), (100 * profile.chances).tolist(), "stem")
    chances = profile.histogram(edges)
    middles = (edges[1:] + edges[:-1]) / 2
    return Series(name, middles.tolist(), (100 * chances).tolist(), "bins", edges[1] - edges[0])


def _cumulative(name: str, profile: RiskProfile, low: float, high: float) -> Series:
    totals, chances = profile.cumulative(low, high)
    return Series(name, totals.tolist(), (100 * chances).tolist(), "step")


def profile_charts(say: Wording, profiles: dict[str, RiskProfile]) -> list[Chart]:
    extents = np.array([profile.extent for profile in profiles.values()])
    low, high = float(extents.min()), float(extents.max())
    margin = 0.06 * ((high - low) or max(1, abs(low)))
    edges = np.linspace(low, high if high > low else low + margin, _BANDS + 1)
    marks = [_chances(name, profile, edges) for name, profile in profiles.items()]
    curves = [_cumulative(n, each, low - margin, high + margin) for n, each in profiles.items()]
    total = with_unit(say.measure or tr("Total"), say.header.unit)
    chance = with_unit(tr("Probability"), "%")
    return [
        Chart(tr("Risk profile"), total, chance, marks),
        Chart(tr("Chance of a total at or below each amount"), total, chance, curves),
    ]


def _dominance_in_words(profiles: dict[str, RiskProfile]) -> list[str]:
    lines = []
    for (name, one), (rival, other) in itertools.permutations(profiles.items(), 2):
        if (order := dominance(one, other)) == 1:
            line = tr(
                "“{one}” dominates “{other}” in the first order: it is at least as "
                "likely to reach any target.",
                one=name,
                other=rival,
            )
            lines.append(line)
        elif order:
            line = tr(
                "“{one}” dominates “{other}” in the second order: anyone averse to "
                "risk prefers it.",
                one=name,
                other=rival,
            )
            lines.append(line)
    if lines or len(profiles) < 2:
        return lines
    return [tr("No option dominates another, so the choice can turn on your attitude to risk.")]


def compared_profiles(say: Wording, decision: int | None) -> dict[str, RiskProfile]:
    """By name: that of the best strategy or, at a decision, of each option, the best first."""
    if decision is None:
        return {tr("Best strategy"): risk_profile(say.solution, measure=say.measure)}
    require_possible(say.solution, decision)
    options = say.compared(decision)
    profiles = (risk_profile(say.solution, place, say.measure) for place in options)
    return dict(zip(numbered(say.labels(options)), profiles, strict=True))


def risk_findings(
    solution: Solution, decision: int | None = None, measure: str = MONEY
) -> list[Block]:
    """The risk profile of the best strategy or, at a decision, of each option."""
    say, blocks = Wording(solution, measure=measure), list[Block]()
    profiles = compared_profiles(say, decision)
    if decision is not None:
        blocks += map(Words, say.which_decision(say.tree.children(decision)))
        blocks += map(Words, _dominance_in_words(profiles) if say.has_direction else [])
        blocks += say.others_left_out(decision)
    bars, curves = profile_charts(say, profiles)
    return [*blocks, bars, statistics(say, profiles), curves]


def attitude_findings(solution: Solution) -> list[Block]:
    """Each opening option's mean, certainty equivalent and risk premium, and the utility curve."""
    say, attitude = Wording(solution), solution.attitude
    names = say.opening_options()
    places = list(names)
    means = np.array([risk_profile(solution, place).mean for place in places])
    worths = solution.at_each(places).value
    columns = [say.amounts(means)]
    titles = [mean_title(say.header)]
    if attitude is not NEUTRAL:
        columns.append(say.amounts(worths))
        titles.append(value_title(solution))
    curved = attitude is not NEUTRAL and not isinstance(attitude, Extreme)
    if curved:
        columns.append(say.amounts(risk_premiums(means, worths, say.sign)))
        titles.append(tr("Risk premium"))
    bold = frozenset((row, 0) for row, place in enumerate(places) if solution.at(place).is_best)
    blocks: list[Block] = [
        Table(
            with_unit(tr("What each option is worth"), say.header.unit),
            ["", *titles],
            list(zip(names.values(), *columns, strict=True)),
            bold,
        )
    ]
    if curved and (curve := utility_curve(solution)):
        x, levels = (each.tolist() for each in curve)
        series = [
            Series(tr("Your utility"), x, levels),
            Series(tr("Neutral to risk"), [x[0], x[-1]], [0, 1], "dashed", colour=5),
        ]
        blocks += [
            Words(
                tr(
                    "A certainty equivalent is the sure amount that is as good as the gamble. "
                    "The risk premium is what that gives up."
                ),
                "hint",
            ),
            Chart(
                tr("Utility curve"), with_unit(tr("Total"), say.header.unit), tr("Utility"), series
            ),
        ]
    return blocks
