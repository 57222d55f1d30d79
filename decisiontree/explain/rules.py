"""Reverse and forward analysis of one decision with one test."""

import numpy as np

from ..analysis.normal_form import DecisionRules, PayoffTable, bayes_risk_by_rollback, winners
from ..analysis.revision import rounded_as_in_books
from ..common.arrays import Floats
from ..common.text import tr
from ..model.numbers import amount
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Words
from .titles import mean_title
from .wording import Wording, cells_where

_MOST_RESULTS = 12  # to name one by one


def table_findings(solution: Solution, table: PayoffTable, optimism: float = 0.5) -> list[Block]:
    """The payoff table, the regret table, and the criteria that need no probabilities."""
    say, states = Wording(solution), solution.outcomes(table.state)
    actions = say.labels(table.actions)
    mean_gains, mean_regrets = table.expected(table.prior)

    def laid_out(title: str, values: Floats, last: str, means: Floats, sign: float) -> Table:
        rows: Rows = [[tr("Prior"), *say.chances(table.prior), ""]]
        rows += [
            [a, *say.amounts([*row, mean])]
            for a, row, mean in zip(actions, values, means, strict=True)
        ]
        return Table(
            title,
            [table.state, *states, last],
            rows,
            cells_where(winners(sign * means)[:, None], 1, len(states) + 1),
            matrix=True,
        )

    titles = {
        "maximax": tr("Maximax (optimist)"),
        "maximin": tr("Maximin (pessimist)"),
        "minimax_regret": tr("Minimax regret"),
        "hurwicz": tr("Hurwicz, optimism {share}", share=amount(optimism)),
        "laplace": tr("Laplace (equal chances)"),
    }
    scores = table.criteria(optimism)
    rows: Rows = [
        [
            titles[key],
            *say.amounts(row * (-1 if key == "minimax_regret" else say.sign)),
            say.either(table.actions, winners(row)),
        ]
        for key, row in scores.items()
    ]
    blocks: list[Block] = [
        laid_out(
            tr("Cost table") if say.sign < 0 else tr("Payoff table"),
            say.sign * table.gains,
            mean_title(say.header),
            say.sign * mean_gains,
            say.sign,
        ),
        laid_out(tr("Regret table"), table.regrets, tr("Expected regret"), mean_regrets, -1),
        Table(
            tr("Choices that need no probabilities"),
            [tr("Criterion"), *actions, tr("Best action")],
            rows,
            cells_where(winners(np.array(list(scores.values()))), 0, 1),
            matrix=True,
        ),
    ]
    if not table.is_last:
        blocks.insert(0, Words(tr("Later decisions are held to the best plan."), "hint"))
    return blocks


def result_names(solution: Solution, signal: str) -> list[str]:
    """As a rule names them. A bare count would not read as a condition."""
    outcomes = solution.outcomes(signal)
    return count_names(outcomes) if solution.tree.header.events[signal].sample else outcomes


def count_names(counts: list[str]) -> list[str]:
    return [tr("X = {count}", count=each) if each[:1].isdecimal() else each for each in counts]


def rule_in_words(results: list[str], actions: list[str]) -> str:
    """Runs of results that lead to one action are named together."""
    starts = [n for n, action in enumerate(actions) if not n or action != actions[n - 1]]
    lines = []
    for start, stop in zip(starts, [*starts[1:], len(actions)], strict=True):
        run = results[start:stop]
        named = tr(" or ").join(run) if len(run) < 4 else f"{run[0]} … {run[-1]}"
        lines.append(
            tr("{place}: {cause}", place=tr("If {case}", case=named), cause=actions[start])
        )
    return "\n".join(lines[:_MOST_RESULTS])


def forward_findings(solution: Solution, rules: DecisionRules) -> list[Block]:
    """The decision rules with their risks, and the best of them in words."""
    say, table, signal = Wording(solution), rules.table, rules.revision.signal
    results, states = result_names(solution, signal), solution.outcomes(table.state)
    actions = say.labels(table.actions)
    named = [[actions[choice] for choice in rule] for rule in rules.choices.tolist()]
    columns = [tr("If {case}", case=result) for result in results]
    if len(results) > _MOST_RESULTS:
        columns = [tr("Decision rule")]
        cells = [[rule_in_words(results, rule).replace("\n", "; ")] for rule in named]
    else:
        cells = named
    columns += [*(tr("Risk if {state}", state=state) for state in states), tr("Bayes risk")]
    rows: Rows = [
        [*rule, *say.amounts([*risk, total])]
        for rule, risk, total in zip(cells, rules.risks, rules.bayes_risks, strict=True)
    ]
    tied = rules.tied_for_best
    best = tr("The best rule:") if tied == 1 else tr("Several rules tie. One of the best:")
    return [
        Table(
            tr("Decision rules: all {count}, the best first", count=rules.count)
            if str(len(rows)) == rules.count
            else tr(
                "Decision rules: the best {shown} of {count}", shown=len(rows), count=rules.count
            ),
            columns,
            rows,
            frozenset((row, n) for row in range(tied) for n in range(len(columns))),
        ),
        Words(best + "\n" + rule_in_words(results, named[0])),
        Words(
            tr(
                "Its Bayes risk is {forward}. Reverse analysis, by rolling the tree back, leaves "
                "an expected regret of {reverse}.",
                forward=say.money(rules.bayes_risks[0]),
                reverse=say.money(bayes_risk_by_rollback(solution, rules)),
            )
        ),
        Words(
            tr(
                "A rule’s risk in a state is its expected regret there. "
                "Bayes risk is the prior mean of those."
            ),
            "hint",
        ),
    ]


def reverse_findings(
    solution: Solution, rules: DecisionRules, places: int | None = None
) -> list[Block]:
    """After each result: the posterior, and each action's expected value and regret under it.

    With `places`, each result has a second row, from posteriors rounded as a textbook does.
    """
    say, table, revision = Wording(solution), rules.table, rules.revision
    results, states = solution.outcomes(revision.signal), solution.outcomes(table.state)
    actions, possible = say.labels(table.actions), revision.possible_results.tolist()
    posteriors: Rows = []
    values: Rows = []
    losses: Rows = []
    winning, rule = [], []
    for r in possible:
        versions = [(results[r], revision.posterior[r])]
        if places is not None:
            versions.append((tr("  rounded"), rounded_as_in_books(revision.posterior[r], places)))
        for title, posterior in versions:
            gains, regrets = table.expected(posterior)
            winning.append(best := winners(-regrets))
            posteriors.append([title, *say.chances([revision.marginal[r], *posterior])])
            values.append([title, *say.amounts(say.sign * gains)])
            losses.append([title, *say.amounts(regrets), say.either(table.actions, best)])
        rule.append(say.either(table.actions, winning[-len(versions)]))
    bold, names = cells_where(np.array(winning), 0, 1), result_names(solution, revision.signal)
    return [
        Table(
            tr("Posterior of “{state}” after each result", state=table.state),
            [revision.signal, tr("Marginal"), *states],
            posteriors,
        ),
        Table(
            tr("{measure} of each action", measure=mean_title(say.header)),
            [revision.signal, *actions],
            values,
            bold,
        ),
        Table(
            tr("Posterior loss (expected regret) of each action"),
            [revision.signal, *actions, tr("Best action")],
            losses,
            bold,
        ),
        Words(tr("The best rule:") + "\n" + rule_in_words([names[r] for r in possible], rule)),
        Words(
            tr(
                "Its Bayes risk, the mean of the least posterior losses, is {risk}.",
                risk=say.money(rules.mean_least_loss),
            )
        ),
    ]
