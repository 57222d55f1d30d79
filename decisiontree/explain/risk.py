"""Risk profiles, and the user's attitude to risk."""

import itertools

import numpy as np

from ..analysis.risk import Profile, dominance, risk_profile
from ..common.arrays import Floats
from ..common.rounding import denoised
from ..common.text import tr, with_unit
from ..model.numbers import percentage
from ..solver.attitudes import NEUTRAL, Extreme
from ..solver.knowing import require_possible
from ..solver.solution import Solution
from .advice import measure
from .findings import Block, Chart, Figure, Rows, Series, Table, Words
from .wording import Wording

_MOST_PLANS = 6
_MOST_STEMS, _BANDS = 60, 40  # with more totals than that, they are counted in bands
_UNSEEN = 0.001  # of each tail of a distribution


def statistics(say: Wording, profiles: dict[str, Profile]) -> Table:
    each = profiles.values()
    drawn = any(profile.drawn for profile in each)  # a distribution may have no worst case
    rows: Rows = [
        [tr("{n}th percentile", n=n), *say.amounts(p.percentile(n / 100) for p in each)]
        for n in (5, 25, 50, 75, 95)
    ]
    if drawn:
        rows.insert(0, [tr("1st percentile"), *say.amounts(p.percentile(0.01) for p in each)])
        rows.append([tr("{n}th percentile", n=99), *say.amounts(p.percentile(0.99) for p in each)])
    else:
        rows.insert(0, [tr("Worst case"), *say.amounts(p.worst for p in each)])
        rows.append([tr("Best case"), *say.amounts(p.best for p in each)])
    rows[:0] = [
        [tr("Mean"), *say.amounts(p.mean for p in each)],
        [tr("Standard deviation"), *say.amounts(p.sd for p in each)],
    ]
    if say.sign > 0:
        losses = (Figure(percentage(p.chance_of_loss), p.chance_of_loss) for p in each)
        rows.append([tr("Chance of a loss"), *losses])
    return Table(with_unit(tr("Total"), say.header.unit), ["", *profiles], rows)


def _extent(profile: Profile) -> tuple[float, float]:
    """A distribution's far tails would squeeze all the rest into one band."""
    if profile.drawn:
        return profile.percentile(_UNSEEN), profile.percentile(1 - _UNSEEN)
    return float(profile.totals[0]), float(profile.totals[-1])


def _chances(name: str, profile: Profile, edges: Floats) -> Series:
    if len(profile.totals) <= _MOST_STEMS:
        return Series(name, profile.totals.tolist(), (100 * profile.chances).tolist(), "stem")
    chances = np.histogram(profile.totals, edges, weights=profile.chances)[0]
    middles = (edges[1:] + edges[:-1]) / 2
    return Series(name, middles.tolist(), (100 * chances).tolist(), "bins", edges[1] - edges[0])


def _cumulative(name: str, profile: Profile, low: float, high: float) -> Series:
    """A step wherever it has risen by a thousandth, so that no likely total is moved."""
    below = np.cumsum(profile.chances)
    some = np.flatnonzero(np.diff(np.floor(below * 1000), prepend=-1))
    if len(below) <= 1000:
        some = np.arange(len(below))
    some = some[(profile.totals[some] > low) & (profile.totals[some] < high)]
    ends = [profile.chances[profile.totals <= x].sum() for x in (low, high)]
    levels = 100 * np.r_[ends[0], below[some], ends[1]]
    return Series(name, [low, *profile.totals[some].tolist(), high], levels.tolist(), "step")


def profile_charts(say: Wording, profiles: dict[str, Profile]) -> list[Block]:
    extents = np.array([_extent(profile) for profile in profiles.values()])
    low, high = float(extents.min()), float(extents.max())
    margin = 0.06 * ((high - low) or max(1, abs(low)))
    edges = np.linspace(low, high if high > low else low + margin, _BANDS + 1)
    marks = [_chances(name, profile, edges) for name, profile in profiles.items()]
    curves = [_cumulative(n, each, low - margin, high + margin) for n, each in profiles.items()]
    total, chance = with_unit(tr("Total"), say.header.unit), with_unit(tr("Probability"), "%")
    return [
        Chart(tr("Risk profile"), total, chance, marks),
        Chart(tr("Chance of a total at or below each amount"), total, chance, curves),
    ]


def risk_findings(solution: Solution, decision: int | None = None) -> list[Block]:
    """Of the best strategy or, at a decision, of each of its options, the best first."""
    say = Wording(solution)
    profiles = {tr("Best strategy"): risk_profile(solution)}
    blocks: list[Block] = []
    if decision is not None:
        require_possible(solution, decision)
        options = sorted(say.tree.children(decision), key=lambda place: -solution.at(place).gain)
        profiles = {say.tree.label(p): risk_profile(solution, p) for p in options[:_MOST_PLANS]}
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
        blocks[:0] = map(Words, say.which(options))
    bars, curves = profile_charts(say, profiles)
    return [*blocks, bars, statistics(say, profiles), curves]


def attitude_findings(solution: Solution) -> list[Block]:
    say, attitude = Wording(solution), solution.attitude
    deciding = say.tree.kind(top := solution.opening()) == "decision"
    places = say.tree.children(top) if deciding else [0]
    names = say.labels(places) if deciding else [tr("Best strategy")]
    means, worths = (
        np.array([risk_profile(solution, place).mean for place in places]),
        solution.at_each(places).value,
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
    bold = frozenset((row, 0) for row, place in enumerate(places) if solution.at(place).is_best)
    blocks: list[Block] = [
        Table(
            with_unit(tr("What each option is worth"), say.header.unit),
            ["", *titles],
            list(zip(names, *columns, strict=True)),
            bold,
        )
    ]
    if curved and (ends := solution.range_of_gains()) and ends[0] < ends[1]:
        gains = np.linspace(*ends, 101)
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
