"""Reverse and forward analysis of one decision with one test."""

import numpy as np

from ..analysis.knowing import Knowing
from ..analysis.normal_form import PayoffTable, Rules, winners
from ..common.arrays import Floats
from ..common.text import tr
from ..formula.functions import FUNCTIONS
from ..model.numbers import amount
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Words
from .wording import Wording, cells_where

_MOST_RESULTS = 12  # to name one by one


def _expected(say: Wording) -> str:
    return tr("Expected cost") if say.sign < 0 else tr("Expected value")


def table_findings(solution: Solution, table: PayoffTable, optimism: float = 0.5) -> list[Block]:
    say, states = Wording(solution), solution.outcomes(table.state)
    actions = say.labels(table.actions)

    def laid_out(title: str, values: Floats, last: str, sign: float) -> Table:
        means = np.nan_to_num(values) @ table.prior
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
            _expected(say),
            say.sign,
        ),
        laid_out(tr("Regret table"), table.regrets, tr("Expected regret"), -1),
        Table(
            tr("Choices that need no probabilities"),
            [tr("Criterion"), *actions, tr("Best action")],
            rows,
            cells_where(winners(np.array(list(scores.values()))), 0, 1),
        ),
    ]
    if not table.is_last:
        blocks.insert(0, Words(tr("Later decisions are held to the best plan."), "hint"))
    return blocks


def rule_in_words(results: list[str], actions: list[str]) -> str:
    """Runs of results that lead to one action are named together."""
    starts = [n for n, action in enumerate(actions) if not n or action != actions[n - 1]]
    lines = []
    for start, stop in zip(starts, [*starts[1:], len(actions)], strict=True):
        run = results[start:stop]
        named = tr(" or ").join(run) if len(run) < 4 else f"{run[0]} … {run[-1]}"
        lines.append(tr("If {outcomes}: {action}", outcomes=named, action=actions[start]))
    return "\n".join(lines[:_MOST_RESULTS])


def forward_findings(solution: Solution, rules: Rules) -> list[Block]:
    say, table, signal = Wording(solution), rules.table, rules.revision.signal
    results, states, actions = (
        solution.outcomes(signal),
        solution.outcomes(table.state),
        say.labels(table.actions),
    )
    named = [[actions[choice] for choice in rule] for rule in rules.choices.tolist()]
    columns = [tr("If {case}", case=result) for result in results]
    if len(results) > _MOST_RESULTS:
        columns, cells = (
            [tr("Decision rule")],
            [[rule_in_words(results, rule).replace("\n", "; ")] for rule in named],
        )
    else:
        cells = named
    columns += [*(tr("Risk if {state}", state=state) for state in states), tr("Bayes risk")]
    rows: Rows = [
        [*rule, *say.amounts([*risk, total])]
        for rule, risk, total in zip(cells, rules.risks, rules.bayes_risks, strict=True)
    ]
    # Reverse analysis here is the tree's own rollback, so the two really are worked out apart.
    evpi, evsi = (
        Knowing(solution, table.decision, [name]).value() for name in (table.state, signal)
    )
    by_rollback = evpi - evsi
    tied = int((rules.bayes_risks - rules.bayes_risks[0] <= 1e-12 * evpi).sum())
    best = tr("The best rule:") if tied == 1 else tr("Several rules tie. One of the best:")
    return [
        Table(
            tr("Decision rules: all {count}, the best first", count=rules.count)
            if str(len(rows)) == str(rules.count)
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
                reverse=say.money(by_rollback if by_rollback > 1e-11 * evpi else 0),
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


def rounded_as_in_books(chances: Floats, places: int) -> Floats:
    """The last takes what is left, so that they add up to 1. Failing that, the largest does.

    >>> rounded_as_in_books(np.array([57, 54, 25.5]) / 136.5, 3).tolist()
    [0.418, 0.396, 0.186]
    """
    rounded: Floats = FUNCTIONS["round"].call(chances, places)
    left = 1 - rounded.sum()
    taker = -1 if rounded[-1] > 0 and rounded[-1] + left >= 0 else int(rounded.argmax())
    rounded[taker] = round(rounded[taker] + left, places) + 0.0
    return rounded


def reverse_findings(solution: Solution, rules: Rules, places: int | None = None) -> list[Block]:
    """With `places`, also the working from posteriors rounded as a textbook rounds them."""
    say, table, revision = Wording(solution), rules.table, rules.revision
    results, states, actions = (
        solution.outcomes(revision.signal),
        solution.outcomes(table.state),
        say.labels(table.actions),
    )
    possible = np.flatnonzero(~np.isnan(revision.posterior[:, 0]))
    gains, regrets = np.nan_to_num(table.gains), np.nan_to_num(table.regrets)
    rows: Rows = []
    strong, rule = set(), []
    for r in possible.tolist():
        versions = [(results[r], revision.posterior[r])]
        if places is not None:
            versions.append((tr("  rounded"), rounded_as_in_books(revision.posterior[r], places)))
        for title, posterior in versions:
            losses = regrets @ posterior
            best = winners(-losses)
            chances = say.chances(posterior)
            strong |= {
                (len(rows), 2 + len(states) + len(actions) * k + int(n))
                for n in np.flatnonzero(best)
                for k in (0, 1)
            }
            figures = say.amounts([*(say.sign * gains @ posterior), *losses])
            rows.append(
                [
                    title,
                    *say.chances([revision.marginal[r]]),
                    *chances,
                    *figures,
                    say.either(table.actions, best),
                ]
            )
        rule.append(str(rows[-len(versions)][-1]))
    first, second = 2 + len(states), 2 + len(states) + len(actions)

    def part(title: str, columns: list[str], start: int, stop: int) -> Table:
        bold = frozenset((r, c - start + 1) for r, c in strong if start <= c < stop)
        return Table(
            title, [revision.signal, *columns], [[row[0], *row[start:stop]] for row in rows], bold
        )

    risk = revision.marginal[possible] @ rules.posterior_losses[possible].min(axis=1)
    return [
        part(
            tr("Posterior of “{state}” after each result", state=table.state),
            [tr("Marginal"), *states],
            1,
            first,
        ),
        part(tr("{measure} of each action", measure=_expected(say)), actions, first, second),
        part(
            tr("Posterior loss (expected regret) of each action"),
            [*actions, tr("Best action")],
            second,
            second + len(actions) + 1,
        ),
        Words(tr("The best rule:") + "\n" + rule_in_words([results[r] for r in possible], rule)),
        Words(
            tr(
                "Its Bayes risk, the mean of the least posterior losses, is {risk}.",
                risk=say.money(risk),
            )
        ),
    ]
