"""Prior, likelihood and posterior: their chart, and the working between them."""

import math
from dataclasses import replace

import numpy as np

from ...common.arrays import Floats
from ...common.text import tr
from ...distributions.families import Distribution, quantiles
from ...explain.findings import Block, Chart, Figure, Series, Table, Words
from ...model.numbers import percentage
from ..belief import Belief
from ..pairs import Pair, SampleSummary
from ..priors import is_proper
from ..reading import exact
from ..summaries import interval, mean_of, mode_of, sd_of, written
from .figures import digits, figure, shown, width_of


def stages(belief: Belief) -> dict[str, Distribution]:
    """The proper ones of prior and posterior, by title."""
    found = {tr("Prior distribution"): belief.prior}
    if belief.sample or belief.posterior != belief.prior:  # another quantity's data can revise it
        found[tr("Posterior distribution")] = belief.posterior
    return {title: each for title, each in found.items() if is_proper(each)}


def interval_words(belief: Belief, level: float) -> Words:
    (low, high), width = interval(belief.posterior, level), width_of(belief.posterior)
    return Words(
        tr(
            "{name} is between {low} and {high}, with probability {level}.",
            name=belief.name,
            low=shown(low, width),
            high=shown(high, width),
            level=percentage(level),
        )
    )


def posterior_headline(belief: Belief) -> Words:
    stage = list(stages(belief))[-1]
    return Words(tr("{place}: {cause}", place=stage, cause=written(belief.posterior)), "headline")


def belief_findings(belief: Belief, level: float) -> list[Block]:
    """What every study of one quantity shows of it."""
    return [
        interval_words(belief, level),
        *density_chart(belief, level),
        *revision(belief),
        _summary(belief, level),
    ]


def view_of(belief: Belief) -> tuple[float, float]:
    """The posterior's range, and as much of the prior's as leaves the posterior visible."""

    def central_range(distribution: Distribution) -> tuple[float, float]:
        low, high = interval(distribution, 0.999)
        return low, min(high, low + 6 * (interval(distribution, 0.7)[1] - low), 1e100)

    low, high = central_range(belief.posterior)
    room = 2 * (high - low)
    start, end = central_range(belief.prior) if is_proper(belief.prior) else (low, high)
    return max(low - room, min(low, start)), min(high + room, max(high, end))


def _density(distribution: Distribution, theta: Floats) -> Floats:
    """Through logarithms, as scipy's beta density raises an error close to 0."""
    heights: Floats = np.exp(distribution.frozen().logpdf(theta))
    return heights


def density_chart(belief: Belief, level: float) -> list[Chart]:
    low, high = view_of(belief)
    if not 1e-100 < high - low < math.inf:
        return []
    start, end = interval(belief.posterior, level)
    # Both sides of the jump at a Pareto minimum.
    floors = [each.parameters[1] for each in stages(belief).values() if each.family == "pareto"]
    x = np.union1d(
        np.linspace(low, high, 241), [start, end, *floors, *np.nextafter(floors, -np.inf)]
    )
    x = x[(low - (high - low) / 20 <= x) & (x <= high) & (x > belief.pair.support[0])]
    inner = x[(start <= x) & (x <= end)]
    # A density can be infinite at an edge, and a narrow one must not flatten the rest.
    top = 4 * float(_density(belief.posterior, x[3:-3]).max())

    def line(title: str, at: Floats, heights: Floats, colour: int) -> Series:
        kept = np.isfinite(heights) & (heights <= top)
        return Series(title, at[kept].tolist(), heights[kept].tolist(), colour=colour)

    series = [
        line(title, x, _density(each, x), int(each is not belief.posterior))
        for title, each in stages(belief).items()
    ]
    if belief.sample:
        logs = belief.pair.log_likelihood(x, *belief.sample)
        shape = np.exp(logs - logs.max())
        area = np.trapezoid(shape, x)
        heights = shape * min(1 / area, top / 4)
        series.insert(-1, replace(line(tr("Likelihood (scaled)"), x, heights, 2), kind="dashed"))
    band = line(
        tr("{level} credible interval", level=percentage(level)),
        inner,
        _density(belief.posterior, inner),
        0,
    )
    title = tr("Prior, likelihood and posterior") if belief.sample else list(stages(belief))[-1]
    return [Chart(title, belief.name, tr("Density"), [*series, replace(band, kind="area")])]


def sample_words(pair: Pair, sample: SampleSummary) -> Words:
    words = pair.wording()
    return Words(
        tr(
            "Data: {size} n = {n}; {statistic} {symbol} = {t}.",
            size=words.size,
            n=exact(sample.size),
            statistic=words.statistic,
            symbol=pair.symbol,
            t=exact(sample.statistic),
        )
    )


def revision(belief: Belief) -> list[Block]:
    if belief.sample is None:
        text = tr(
            "There is no data yet, so the prior {distribution} stands.",
            distribution=written(belief.prior),
        )
        return [Words(text, "hint")]
    rows: list[list[str | Figure]] = [
        [name, "∞" if math.isinf(old) else Figure(digits(old), old), rule, Figure(digits(new), new)]
        for name, old, rule, new in zip(
            belief.pair.wording().parameters,
            belief.prior.parameters,
            belief.pair.rule,
            belief.posterior.parameters,
            strict=True,
        )
    ]
    title = f"{written(belief.prior)} → {written(belief.posterior)}"
    blocks: list[Block] = [
        sample_words(belief.pair, belief.sample),
        Table(
            title,
            [
                tr("Parameter"),
                tr("Prior distribution"),
                tr("Formula"),
                tr("Posterior distribution"),
            ],
            rows,
        ),
    ]
    if not is_proper(belief.prior):
        blocks.append(
            Words(tr("The prior is improper, so it has no curve, mean or interval."), "hint")
        )
    return blocks


def _summary(belief: Belief, level: float) -> Table:
    def figures(each: Distribution) -> list[str | Figure]:
        width, mode = width_of(each), mode_of(each)
        moments = [mean_of(each), sd_of(each)]
        return [
            *(tr("does not exist") if math.isinf(v) else figure(v, width) for v in moments),
            tr("does not exist") if math.isinf(moments[1]) else figure(moments[1] ** 2),
            figure(quantiles(each, 0.5), width),
            tr("no single one") if mode is None else figure(mode, width),
            *(figure(value, width) for value in interval(each, level)),
        ]

    tails = ((1 - level) / 2, (1 + level) / 2)
    titles = [tr("Mean"), tr("Standard deviation"), tr("Variance"), tr("Median"), tr("Mode")]
    titles += [tr("{chance} quantile", chance=f"{100 * tail:.10g}%") for tail in tails]
    known = stages(belief)
    rows = list(zip(titles, *map(figures, known.values()), strict=True))
    return Table(belief.name, ["", *known], rows)
