"""A Bayes estimate, why it is that value, and how the risk rises away from it."""

import math
from contextlib import suppress

import numpy as np

from ...common.errors import DecisionTreeError
from ...common.text import shortened, tr
from ...explain.findings import Block, Chart, Series, Words
from ...model.numbers import probability
from ..curves import with_theta
from ..estimates import BayesEstimate
from ..reading import is_blank
from .figures import digits, shown


def estimate_findings(estimate: BayesEstimate, title: str = "") -> list[Block]:
    """A `title` stands in the headline in place of a formula."""
    target = estimate.target
    name = (
        shortened(with_theta(target.curve.formula.text), 40) if target.curve else target.belief.name
    )
    low, high = target.central_range()
    value = shown(estimate.value, (high - low) / 5)
    lines = [tr("Estimate of {name}: {value}", name=name, value=value), _reason(estimate)]
    if title and target.curve:
        lines[0] = tr("{place}: {cause}", place=shortened(title), cause=value)
        lines.insert(1, tr("This is the estimate of {name}.", name=name))
    blocks: list[Block] = [Words(lines[0], "headline"), *map(Words, lines[1:])]
    if math.isinf(estimate.risk):
        text = tr("The posterior risk of every estimate is infinite, or too large to work out.")
        return [*blocks, Words(text)]
    if estimate.loss.kind == "zero-one" and is_blank(estimate.loss.epsilon):
        text = tr(
            "No estimate is exactly right, so the posterior risk is 1. "
            "The chart shows the chance of missing by more than {near}.",
            near=digits(estimate.figures[0]),
        )
    else:
        text = tr("Posterior risk (the expected loss): {risk}.", risk=shown(estimate.risk))
    return [*blocks, Words(text), *_risk_chart(estimate, value)]


def _reason(estimate: BayesEstimate) -> str:
    figures = [digits(each).replace("inf", "∞") for each in estimate.figures]
    match estimate.loss.kind:
        case "squared":
            return tr("Under squared loss it is the posterior mean, and its risk is the variance.")
        case "weighted":
            return tr(
                "Under weighted squared loss it is the weighted posterior mean: {top} ÷ {bottom}, "
                "where {bottom} is the mean of the weight.",
                top=figures[0],
                bottom=figures[1],
            )
        case "absolute":
            return tr("Under absolute loss it is the posterior median.")
        case "linear":
            return tr(
                "Under linear loss it is the posterior quantile at {k0} ÷ ({k0} + {k1}) = {share}.",
                k0=figures[0],
                k1=figures[1],
                share=probability(estimate.figures[2]),
            )
        case "zero-one" if is_blank(estimate.loss.epsilon):
            return tr("Under zero-one loss it is the posterior mode.")
        case "zero-one":
            return tr(
                "Under zero-one loss it is the middle of the likeliest interval of width 2ε, "
                "with ε = {epsilon}. That runs from {low} to {high}, and has probability {chance}.",
                epsilon=figures[0],
                low=digits(
                    round(estimate.value / estimate.figures[0] - 1, 9) * estimate.figures[0]
                ),
                high=digits(estimate.value + estimate.figures[0]),
                chance=probability(1 - estimate.risk),
            )
    return tr(
        "It gives {loss} the least posterior mean, by a numerical search from {low} to {high}.",
        loss=shortened(with_theta(estimate.loss.formula)),
        low=figures[0],
        high=figures[1],
    )


def _risk_chart(estimate: BayesEstimate, value: str) -> list[Chart]:
    (low, high), best = estimate.target.central_range(), estimate.value
    if not low <= best <= high:
        low, high = min(low, best - (high - best) / 4), max(high, best + (best - low) / 4)
    risks = {}
    for d in np.union1d(np.linspace(low, high, 41), [best]).tolist():
        with suppress(DecisionTreeError):  # a typed loss need not have a value everywhere
            if math.isfinite(risk := estimate.risk_of(d)):
                risks[d] = risk
    if len(risks) < 3:
        return []
    return [
        Chart(
            tr("Posterior risk of each estimate"),
            tr("Estimate"),
            tr("Posterior risk"),
            [Series("", list(risks), list(risks.values()))],
            [(best, tr("best: {value}", value=value))],
        )
    ]
