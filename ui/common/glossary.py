"""The terms on screen, each in one plain line. Tooltips and the manual both show these."""

import re
from functools import cache
from typing import NamedTuple

from decisiontree.common.text import tr

from .language import current_language


class Term(NamedTuple):
    name: str
    meaning: str
    cue: str = ""  # other words by which it appears on screen


def meanings(text: str) -> str:
    """A line for each term that the text uses, or nothing."""
    known, pattern = _vocabulary(current_language())
    used = pattern.findall(text.lower())
    return "\n".join(
        tr("{place}: {cause}", place=term.name, cause=term.meaning)
        for term in dict.fromkeys(known[word] for word in used)
    )


@cache
def _vocabulary(_language: str) -> tuple[dict[str, Term], re.Pattern[str]]:
    known = {word.lower(): term for term in terms() for word in (term.name, term.cue) if word}
    # Longest first, so that a posterior risk is not taken for a posterior. Chinese has no spaces.
    words = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return known, re.compile(f"(?<![a-z])({words})s?(?![a-z])")


def with_meanings(text: str) -> str:
    """For the tooltip of a text that may be cut short."""
    return f"{text}\n\n{meanings(text)}".strip()


def terms() -> list[Term]:
    return [
        Term(
            "EVPI",
            tr(
                "Expected value of perfect information: the most that knowing the outcome "
                "first is worth."
            ),
        ),
        Term(
            "EVSI",
            tr("Expected value of sample information: the most that a test’s result is worth."),
        ),
        Term(
            "ENGS",
            tr("Expected net gain of sampling: a test’s worth less its cost. Above zero, it pays."),
            tr("net gain"),
        ),
        Term(
            tr("Efficiency"),
            tr("The share of the worth of perfect information that a test delivers."),
        ),
        Term(
            tr("Expected value"),
            tr("The average of the possible totals, each weighted by its chance."),
        ),
        Term(
            tr("Expected cost"),
            tr("The average of the possible costs, each weighted by its chance."),
        ),
        Term(
            tr("Payoff"), tr("What is gained or paid on one branch. Payoffs add up along a path.")
        ),
        Term(
            tr("Value ahead"),
            tr("What is still to come from a node, leaving out the payoffs so far."),
        ),
        Term(
            tr("Rollback"),
            tr(
                "Solving from right to left: average at each chance node, take the best at "
                "each decision."
            ),
        ),
        Term(tr("Best strategy"), tr("What to choose at every decision that you may come to.")),
        Term(
            tr("State of nature"),
            tr("How things really stand, which you neither know nor control."),
        ),
        Term(tr("Prior"), tr("The chance of a state before you see the evidence.")),
        Term(
            tr("Likelihood"), tr("The chance of a test’s result if a given state is the true one.")
        ),
        Term(
            tr("Joint"), tr("The chance of a state and a result together: prior times likelihood.")
        ),
        Term(tr("Marginal"), tr("The chance of a test’s result, over all the states.")),
        Term(tr("Posterior"), tr("The chance of a state after you see the evidence.")),
        Term(tr("Regret"), tr("How much better you could have done, had you known the state.")),
        Term(tr("Decision rule"), tr("A plan that names an action for each result of a test.")),
        Term(tr("Risk function"), tr("A decision rule’s expected regret in each state.")),
        Term(
            tr("Bayes risk"),
            tr("A decision rule’s expected regret over all the states. The least is best."),
        ),
        Term(
            tr("Posterior risk"),
            tr("The loss to expect from an action, given the evidence. The least is best."),
        ),
        Term(
            tr("Reverse analysis"), tr("Finding the best action for each result of a test in turn.")
        ),
        Term(
            tr("Forward analysis"),
            tr("Listing every decision rule, and taking the one with the least Bayes risk."),
        ),
        Term(tr("Maximax"), tr("Choosing the option whose best case is best.")),
        Term(tr("Maximin"), tr("Choosing the option whose worst case is best.")),
        Term(tr("Minimax regret"), tr("Choosing the option whose largest regret is smallest.")),
        Term(
            tr("Hurwicz"),
            tr(
                "Scoring an option by a mix of its best and worst cases, weighted by your optimism."
            ),
        ),
        Term(tr("Laplace"), tr("Choosing as if all states were equally likely.")),
        Term(tr("Risk profile"), tr("Each total that you could end with, and its chance.")),
        Term(tr("Standard deviation"), tr("How far results typically fall from their average.")),
        Term(
            tr("Percentile"), tr("An amount that results stay at or below with the stated chance.")
        ),
        Term(
            tr("Dominance"),
            tr(
                "One option beats another for everyone (first order), or for all who "
                "dislike risk (second)."
            ),
            tr("dominates"),
        ),
        Term(
            tr("Utility"),
            tr(
                "A score for how much an amount matters to you. It expresses your attitude to risk."
            ),
        ),
        Term(
            tr("Certainty equivalent"), tr("The sure amount that is as good to you as the gamble.")
        ),
        Term(
            tr("Risk premium"),
            tr("The expected value that you would give up to be rid of the risk."),
        ),
        Term(
            tr("Risk tolerance"),
            tr(
                "About the largest sum that you would toss a coin to win, at the risk of "
                "losing half of it."
            ),
        ),
        Term(
            tr("Switching value"),
            tr("The value of an input at which another option becomes the best."),
            tr("Switches at"),
        ),
        Term(
            tr("Tornado"),
            tr("A chart of how far each input alone moves the result, the largest first."),
        ),
        Term(
            tr("Simulation"), tr("Trying the model on many random draws of its uncertain inputs.")
        ),
        Term(
            tr("Standard error"),
            tr("How far a simulated figure may be off by luck. More draws make it smaller."),
        ),
        Term(
            tr("Seed"),
            tr("The number that fixes the random draws. The same seed gives the same result."),
        ),
        Term(
            tr("Credible interval"),
            tr("A range that holds the unknown quantity with the stated chance."),
        ),
        Term(
            tr("Bayes estimate"),
            tr("The guess at an unknown quantity that has the least expected loss."),
        ),
        Term(
            tr("Rejection region"),
            tr("The sample results on which you would reject the hypothesis H₀."),
        ),
        Term(
            tr("Break-even"),
            tr("The value of the unknown quantity at which two actions pay the same."),
        ),
    ]
