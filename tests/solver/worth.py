"""A model with one payoff, for checking means over distributions."""

from ..building import build, decision, end, uncertain


def worth(payoff, utility=None, **distributions):
    known = dict.fromkeys(distributions, 1)
    return uncertain(
        build(decision("", end("go", payoff)), known, utility=utility), **distributions
    )
