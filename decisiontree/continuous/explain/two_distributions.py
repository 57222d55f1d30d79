"""A test between two distributions: the likelihood ratio, and where it rejects."""

import math

import numpy as np

from ...common.text import either_formula, tr
from ...distributions.families import with_spread_named
from ...explain.findings import Block, Chart, Series, Words
from ..reading import exact
from ..two_distributions import Contest, Interval, log_density
from .decisions import verdict_parts
from .figures import digits


def contest_findings(contest: Contest) -> list[Block]:
    names = [f"X ~ {with_spread_named(text)}" for text in contest.texts]
    blocks, table = verdict_parts(contest, names)
    lines = [
        tr(
            "That is so when the likelihood ratio L₁ ÷ L₀ is above k₁P(H₀) ÷ k₀P(H₁) = {ratio}.",
            ratio=digits(contest.critical_ratio),
        )
    ]
    if contest.data:
        lines.append(
            tr(
                "With n = {n}, the likelihood ratio is {ratio}.",
                n=len(contest.data),
                ratio=_ratio(contest),
            )
        )
    if contest.region:
        region = either_formula(_interval(each, counts=contest.counts) for each in contest.region)
        lines.append(tr("Rejection region for one observation: {region}.", region=region))
    elif contest.region is not None:
        lines.append(tr("With n = {n}, no possible result rejects H₀.", n=1))
    return [*blocks, *map(Words, lines), table, _chart(contest, names)]


def _ratio(contest: Contest) -> str:
    """With both likelihoods, unless they are too small or too large to write."""
    null, other = contest.log_likelihoods
    ratio = digits(contest.ratio).replace("inf", "∞")
    if max(abs(null), abs(other)) > 30:
        return ratio
    return f"{digits(math.exp(other))} ÷ {digits(math.exp(null))} = {ratio}"


def _interval(interval: Interval, *, counts: bool) -> str:
    low, high = (exact(end if counts else float(f"{end:.7g}")) for end in interval)
    less, more = "≤≥" if counts else "<>"
    if math.isinf(interval[0]):
        return f"x {less} {high.replace('inf', '∞')}"
    if math.isinf(interval[1]):
        return f"x {more} {low}"
    return f"x = {low}" if low == high else f"{low} {less} x {less} {high}"


def _chart(contest: Contest, names: list[str]) -> Chart:
    ends = [end for each in contest.frozen for end in each.ppf([0.03, 0.97])]
    low, high = min(ends + contest.data), max(ends + contest.data)
    x = np.linspace(low - (high - low) / 6, high + (high - low) / 6, 301)
    x = np.unique(np.rint(x).clip(0).astype(np.int64)) if contest.counts else x
    series = []
    for n, each in enumerate(contest.frozen):
        y = np.exp(log_density(each, x))
        kept, label = np.isfinite(y), f"H{'₀₁'[n]}: {names[n]}"
        series.append(
            Series(label, x[kept].tolist(), y[kept].tolist(), "stem" if contest.counts else "line")
        )
    seen = [(value, tr("observed: {value}", value=digits(value))) for value in contest.data[:1]]
    return Chart(
        tr("One observation, under each hypothesis"),
        "x",
        tr("Probability") if contest.counts else tr("Density"),
        series,
        seen * (len(contest.data) == 1),
    )
