"""Risk profiles, and the user's attitude to risk."""

import itertools

import numpy as np

from ..analysis.advice import measure
from ..analysis.attitudes import NEUTRAL, Extreme
from ..analysis.knowing import require_possible
from ..analysis.risk import Profile, dominance, risk_profile
from ..analysis.solution import Solution
from ..analysis.strategy import denoised
from ..editing.names import unused
from ..findings import Block, Chart, Figure, Rows, Series, Table, Words
from ..numbers import percentage
from ..text import tr, with_unit
from .wording import Wording

_MOST_PLANS = 6
_MOST_BARS = 40


def statistics(say: Wording, profiles: dict[str, Profile]) -> Table:
    each = profiles.values()
    rows: Rows = [
        [tr("Mean"), *say.amounts(p.mean for p in each)],
        [tr("Standard deviation"), *say.amounts(p.sd for p in each)],
        [tr("Worst case"), *say.amounts(p.worst for p in each)],
    ]
    for n in (5, 25, 50, 75, 95):
        rows.append(
            [tr("{n}th percentile", n=n), *say.amounts(p.percentile(n / 100) for p in each)]
        )
    rows += [
        [tr("Best case"), *say.amounts(p.best for p in each)],
    ]
    if say.sign > 0:
        rows.append(
            [
                tr("Chance of a loss"),
                *(Figure(percentage(p.chance_of_loss), p.chance_of_loss) for p in each),
            ]
        )
    return Table(with_unit(tr("Total"), say.header.unit), ["", *profiles], rows)


def profile_charts(say: Wording, profiles: dict[str, Profile]) -> list[Block]:
    totals = np.unique(np.concatenate([profile.totals for profile in profiles.values()]))
    margin = 0.06 * (np.ptp(totals) or max(1, abs(totals[0])))
    edges = np.linspace(totals[0], totals[-1], _MOST_BARS + 1)
    bars, curves = [], []
    for name, profile in profiles.items():
        x, chances = profile.totals, profile.chances
        if len(totals) > _MOST_BARS:
            x, chances = (edges[1:] + edges[:-1]) / 2, np.histogram(x, edges, weights=chances)[0]
        bars.append(Series(name, x.tolist(), (100 * chances).tolist(), "bar"))
        some = np.unique(
            np.linspace(0, len(profile.totals) - 1, min(500, len(profile.totals)))
            .round()
            .astype(int)
        )
        steps = [totals[0] - margin, *profile.totals[some].tolist(), totals[-1] + margin]
        curves.append(
            Series(
                name, steps, [0, *(100 * np.cumsum(profile.chances)[some]).tolist(), 100], "step"
            )
        )
    axis = with_unit(tr("Total"), say.header.unit)
    return [
        Chart(tr("Risk profile"), axis, with_unit(tr("Probability"), "%"), bars),
        Chart(
            tr("Chance of a total at or below each amount"),
            axis,
            with_unit(tr("Probability"), "%"),
            curves,
        ),
    ]


def risk_findings(solution: Solution, decision: int | None = None) -> list[Block]:
    """Of the best strategy or, at a decision, of each of its options, the best first."""
    say = Wording(solution)
    profiles = {tr("Best strategy"): risk_profile(solution)}
    blocks: list[Block] = []
    if decision is not None:
        require_possible(solution, decision)
        options = sorted(
            say.tree.children[decision], key=lambda place: -solution.strategy.value[place]
        )
        profiles = {}
        for place in options[:_MOST_PLANS]:
            profiles[unused(say.tree.label(place), profiles)] = risk_profile(solution, place)
        for (name, one), (rival, other) in itertools.permutations(profiles.items(), 2):
            if (order := dominance(one, other)) == 1:
                blocks.append(
                    Words(
                        tr(
                            "“{one}” dominates “{other}” in the first order: it is at least as "
                            "likely to reach any target.",
                            one=name,
                            other=rival,
                        )
                    )
                )
            elif order:
                blocks.append(
                    Words(
                        tr(
                            "“{one}” dominates “{other}” in the second order: anyone averse to "
                            "risk prefers it.",
                            one=name,
                            other=rival,
                        )
                    )
                )
        if not blocks and len(profiles) > 1:
            blocks.append(
                Words(
                    tr(
                        "No option dominates another, so the choice can turn on your attitude to "
                        "risk."
                    )
                )
            )
        if len(options) > _MOST_PLANS:
            blocks.append(Words(tr("Only the best {n} options are shown.", n=_MOST_PLANS), "hint"))
    bars, curves = profile_charts(say, profiles)
    return [*blocks, bars, statistics(say, profiles), curves]


def attitude_findings(solution: Solution) -> list[Block]:
    say, strategy = Wording(solution), solution.strategy
    attitude, deciding = strategy.attitude, strategy.schedule.choosing[0]
    places = say.tree.children[0] if deciding else [0]
    names = say.labels(places) if deciding else [tr("Best strategy")]
    means, worths = (
        np.array([risk_profile(solution, place).mean for place in places]),
        solution.values[places],
    )
    columns = [say.amounts(means)]
    titles = [tr("Expected cost") if say.sign < 0 else tr("Expected value")]
    if attitude is not NEUTRAL:
        columns.append(say.amounts(worths))
        titles.append(measure(solution))
    curved = attitude is not NEUTRAL and not isinstance(attitude, Extreme)
    if curved:
        columns.append(say.amounts(say.sign * denoised(means - worths, abs(means), 1e-12)))
        titles.append(tr("Risk premium"))
    bold = frozenset((row, 0) for row, place in enumerate(places) if strategy.best[place])
    blocks: list[Block] = [
        Table(
            with_unit(tr("What each option is worth"), say.header.unit),
            ["", *titles],
            list(zip(names, *columns, strict=True)),
            bold,
        )
    ]
    ends = strategy.value[strategy.schedule.leaves]
    if curved and np.ptp(ends):
        gains = np.linspace(ends.min(), ends.max(), 101)
        levels = attitude.utility(gains)
        x, scaled = (say.sign * gains).tolist(), (levels - levels[0]) / (np.ptp(levels) or 1)
        series = [
            Series(tr("Your utility"), x, scaled.tolist()),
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
