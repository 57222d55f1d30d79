"""Tests as decisions: two hypotheses, or several actions."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ...common.errors import DecisionTreeError
from ...common.text import either_formula, listed, tr
from ...explain.findings import Block, Chart, Figure, Series, Table, Words, chance_figure
from ...model.numbers import probability
from ..actions import ActionRisks
from ..curves import with_theta
from ..hypotheses import HypothesisResult, HypothesisVerdict, chances
from ..pairs import SampleSummary
from ..reading import exact
from ..regions import Region
from .figures import digits, figure, shown
from .posterior import sample_words, view_of


def _hypotheses(verdict: HypothesisResult) -> tuple[str, str]:
    a, b = exact(verdict.values[0]), exact(verdict.values[-1])
    return {
        "at_most": (f"θ ≤ {a}", f"θ > {a}"),
        "at_least": (f"θ ≥ {a}", f"θ < {a}"),
        "between": (f"{a} ≤ θ ≤ {b}", either_formula([f"θ < {a}", f"θ > {b}"])),
        "equal": (f"θ = {a}", f"θ ≠ {a}"),
        "simple": (f"θ = {a}", f"θ = {b}"),
    }[verdict.null]


def verdict_parts(verdict: HypothesisVerdict, names: Sequence[str]) -> tuple[list[Block], Table]:
    """What every test begins with, and its table. `names` are the two hypotheses."""
    k0, k1 = verdict.losses
    headline = (
        tr("Reject H₀ in favour of {other}", other=names[1])
        if verdict.reject
        else tr("Accept H₀: {null}", null=names[0])
    )
    rule = tr(
        "The probability of H₁ is {p}. Reject H₀ when it is above "
        "k₁ ÷ (k₀ + k₁) = {k1} ÷ ({k0} + {k1}) = {threshold}.",
        p=probability(verdict.after[1]),
        k0=exact(k0),
        k1=exact(k1),
        threshold=probability(verdict.threshold),
    )
    rows: list[list[str | Figure]] = [
        [
            f"H{'₀₁'[n]}: {names[n]}",
            chance_figure(verdict.before[n]) if verdict.before else "–",
            chance_figure(verdict.after[n]),
            figure(verdict.risks[n]),
        ]
        for n in (0, 1)
    ]
    columns = [tr("Hypothesis"), tr("Prior"), tr("Posterior"), tr("Risk of accepting it")]
    table = Table(tr("Working"), columns, rows, frozenset({(int(verdict.reject), 3)}))
    return [Words(headline, "headline"), Words(rule)], table


def verdict_findings(verdict: HypothesisResult) -> list[Block]:
    blocks, table = verdict_parts(verdict, _hypotheses(verdict))
    if (sample := verdict.sample) and (region := verdict.region):
        blocks += [Words(_region_words(verdict, sample, region)), table]
        blocks.append(_region_chart(verdict, sample, region))
        blocks += [] if verdict.belief else [sample_words(verdict.pair, sample)]
    else:
        blocks += [Words(tr("Add data to see the rejection region."), "hint"), table]
    if verdict.null == "equal":
        blocks.append(Words(tr("All that follows supposes that H₁ is true.")))
    return blocks


def _region_words(verdict: HypothesisResult, sample: SampleSummary, region: Region) -> str:
    pair, n = verdict.pair, exact(sample.size)
    if region.always:
        return tr("With n = {n}, every possible result rejects H₀.", n=n)
    sides = [
        f"{pair.symbol} {sign} {exact(value if pair.counts else float(f'{value:.7g}'))}"
        for sign, value in zip(
            "≤≥" if pair.counts else "<>", (region.below, region.above), strict=True
        )
        if value is not None
    ]
    if not sides:
        return tr("With n = {n}, no possible result rejects H₀.", n=n)
    return tr(
        "Rejection region for n = {n}: {region}. Observed: {statistic} {symbol} = {t}.",
        n=n,
        region=either_formula(sides),
        statistic=pair.wording().statistic,
        symbol=pair.symbol,
        t=exact(sample.statistic),
    )


def _region_chart(verdict: HypothesisResult, sample: SampleSummary, region: Region) -> Chart:
    pair, seen = verdict.pair, sample.statistic
    edges = [edge for edge in (region.below, region.above) if edge is not None]
    low, high = min([seen, *edges]), max([seen, *edges])
    room = max(high - low, 5 * pair.counts) or abs(seen) / 2 or 1
    first, last = pair.statistics(sample.size)
    t = np.clip(np.linspace(low - room, high + room, 201), first, last)
    t = np.unique(np.rint(t).astype(np.int64) if pair.counts else t)
    against = chances(verdict.odds(t))[1]
    t, against = t[np.isfinite(against)].tolist(), against[np.isfinite(against)].tolist()
    series = [
        Series(tr("Probability of H₁"), t, against),
        Series(tr("Reject H₀ above this"), t, [verdict.threshold] * len(t), "dashed"),
    ]
    return Chart(
        tr("What each result would decide"),
        f"{pair.wording().statistic} {pair.symbol}",
        tr("Probability"),
        series,
        [(seen, tr("observed: {value}", value=digits(seen)))],
    )


def actions_findings(answer: ActionRisks) -> list[Block]:
    best = answer.best
    rows: list[list[str | Figure]] = [
        [name, figure(risk), with_theta(loss.formula.text)]
        for name, loss, risk in zip(answer.names, answer.losses, answer.risks, strict=True)
    ]
    belief = answer.target.belief
    x, series = np.linspace(*view_of(belief), 201)[1:-1], []
    for name, loss in zip(answer.names, answer.losses, strict=True):
        with suppress(DecisionTreeError):  # where only the prior reaches, it may have no value
            series.append(Series(name, x.tolist(), loss(x).tolist()))
    return [
        best_action([answer.names[n] for n in best]),
        Words(
            tr(
                "It has the least posterior risk (expected loss): {risk}.",
                risk=shown(answer.risks[best[0]]),
            )
        ),
        Table(
            tr("Working"),
            [tr("Action"), tr("Posterior risk"), tr("Loss formula")],
            rows,
            frozenset((n, column) for n in best for column in (0, 1)),
        ),
        Chart(tr("Loss of each action"), belief.name, tr("Loss"), series),
    ]


def best_action(names: list[str]) -> Words:
    if len(names) > 1:
        return Words(tr("Equally good: {names}", names=listed(names)), "headline")
    return Words(tr("Best action: {name}", name=names[0]), "headline")
