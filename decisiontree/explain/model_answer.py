"""The answers to an exercise, with the working that a student would write."""

from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from ..analysis.annotation import Annotations
from ..analysis.bayes_steps import BayesSteps
from ..analysis.interest import factors_used
from ..analysis.normal_form import DecisionRules, PayoffTable, winners
from ..common.text import tr, with_unit
from ..model.numbers import amount, difference
from .advice import recommendation
from .findings import Block, Figure, Rows, Table, Words
from .interest import table_findings
from .numerals import in_a_sentence, node_numerals
from .plan import plan_in_lines
from .revision import revision_table
from .rules import result_names, rule_in_words
from .titles import value_title
from .wording import Wording
from .working import rollback_order, step_at

TABLE_DECIMALS = 4  # of a printed table of interest factors
_MOST_RULES = 64
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def listable_rules(steps: BayesSteps) -> dict[int, DecisionRules]:
    """Those that are few enough for a student to list."""
    return {
        place: rules
        for place, rules in steps.rules.items()
        if len(rules.table.actions) ** rules.choices.shape[1] <= _MOST_RULES
    }


class ModelAnswer:
    def __init__(self, annotations: Annotations, steps: BayesSteps) -> None:
        self._annotations, self._steps = annotations, steps
        self._solution, self._say = annotations.solution, Wording(annotations.solution)
        self._tree = self._solution.tree
        self._numerals = in_a_sentence(node_numerals(self._tree, annotations.grouping))

    def _node(self, place: int) -> str:
        return tr("Node {number}", number=self._numerals[place])

    def _known_at(self, place: int) -> str:
        node, outcomes = self._solution.at(place), self._solution.outcomes
        return tr(", ").join(
            f"{name} = {outcomes(name)[n]}"
            for name in self._say.header.events
            if (n := node.known(name)) is not None
        )

    def bayes_tables(self) -> list[Block]:
        blocks: list[Block] = []
        for place, revision in self._steps.revisions.items():
            table, *hints = revision_table(self._say, revision)
            assert isinstance(table, Table)
            title = table.title
            if known := self._known_at(place):
                title = tr("{table}, after {evidence}", table=title, evidence=known)
            size = len(revision.prior) + 1  # the rows of one result
            rows = [
                list(map(self._in_full, row))
                for n, row in enumerate(table.rows)
                if revision.marginal[n // size] > 0
            ]
            blocks.append(Table(title, table.columns, rows, table.strong))
        return blocks + hints

    def _in_full(self, cell: str | Figure) -> str | Figure:
        """A probability that ends soon is not rounded, so that a student's own agrees."""
        if isinstance(cell, str) or "/" in cell.text or not cell.value > 0:
            return cell
        digits = 6 if abs(cell.value - round(cell.value, 6)) < 1e-13 else 4
        return Figure(f"{cell.value:.{digits}g}", cell.value)

    def rollback(self) -> list[Block]:
        say = self._say
        blocks: list[Block] = [
            Words(self._step(place), node=self._tree.id_of(place))
            for place in rollback_order(self._tree)
            if (node := self._solution.at(place)).is_reached and not np.isnan(node.value)
        ]
        headline, value = recommendation(self._annotations)[0], self._solution.at(0).value
        worth = tr(
            "{measure}: {value}.",
            measure=with_unit(value_title(self._solution), say.header.unit),
            value=amount(value, say.header.display.decimals),
        )
        plan = [line for line, _ in plan_in_lines(self._solution)]
        blocks.append(Words(tr("Conclusion: {plan}", plan=headline), "headline"))
        blocks.append(Words("\n".join([*plan, worth])))
        if factors_used(self._solution):
            exact, *others = table_findings(self._solution, TABLE_DECIMALS)
            sentences = [each.text for each in (exact, *others) if isinstance(each, Words)]
            blocks.append(Words("\n".join(sentences), "hint"))
        return blocks

    def _step(self, place: int) -> str:
        _, line, pruning = step_at(self._solution, place)
        if line.startswith(("max(", "min(")) or not ("u(" in line or line[0].isalpha()):
            text = f"{self._node(place)} = {line}"
        else:  # it is a sentence, or a sum of utilities, which is not the node's value
            text = tr("{place}: {cause}", place=self._node(place), cause=line)
        return tr("{working}. {pruning}", working=text, pruning=pruning) if pruning else text

    def information(self) -> list[Block]:
        say, blocks = self._say, list[Block]()
        decimals = say.header.display.decimals

        def subtracted(first: float, second: float) -> str:
            a, b, gap = difference(first, second, decimals)
            return f"{a} − {f'({b})' if b.startswith('−') else b} = {gap}"

        for place, purchase in self._annotations.purchases.items():
            lines, evsi = [], amount(purchase.evsi, decimals)
            if rules := self._steps.rules.get(place):
                table = rules.table
                best = table.regrets[int(table.expected(table.prior)[1].argmin())]
                text = tr(
                    "EVPI is the expected regret of the best action under the prior: {sum}.",
                    sum=self._sum(table.prior, best),
                )
                lines.append(text)
            if self._solution.attitude.shiftable:
                base = self._solution.at(purchase.baseline)
                without = base.counted_payoff + base.value_ahead
                evsi = subtracted(*[without + say.sign * purchase.evsi, without][:: int(say.sign)])
            lines += [
                tr(
                    "EVSI is the difference that the result makes, before its cost: {sum}.",
                    sum=evsi,
                ),
                tr(
                    "The net gain (ENGS) is EVSI less the cost: {sum}.",
                    sum=subtracted(purchase.evsi, purchase.cost),
                ),
            ]
            names = {"node": self._node(self._tree.parent(place)), "test": self._tree.label(place)}
            if purchase.net_gain > 0:
                verdict = tr("{node}: “{test}” is worth its cost.", **names)
            else:
                verdict = tr("{node}: “{test}” gains nothing, after its cost.", **names)
            blocks += [Words("\n".join(lines)), Words(verdict, "headline")]
        return blocks

    def _regret_table(self, table: PayoffTable) -> Table:
        say, possible = self._say, ~np.isnan(table.regrets[0])
        states = np.array(self._solution.outcomes(table.state))[possible].tolist()
        rows: Rows = [
            [action, *say.amounts(regrets[possible])]
            for action, regrets in zip(say.labels(table.actions), table.regrets, strict=True)
        ]
        return Table(tr("Regret table"), [table.state, *states], rows, matrix=True)

    def posterior_losses(self) -> list[Block]:
        say, blocks, last = self._say, list[Block](), None
        for table in self._steps.decisions:
            rules = self._steps.rules.get(self._tree.parent(table.decision))
            if (regrets := self._regret_table(rules.table if rules else table)) != last:
                blocks.append(last := regrets)
            best = say.either(table.actions, winners(-table.expected(table.prior)[1]))
            heading = tr(
                "{node}, after {evidence}: the best action is “{action}”.",
                node=self._node(table.decision),
                evidence=self._known_at(table.decision),
                action=best,
            )
            lines = [
                f"L({action}) = {self._sum(table.prior, row)}"
                for action, row in zip(say.labels(table.actions), table.regrets, strict=True)
            ]
            blocks += [Words(heading, "headline"), Words("\n".join(lines))]
        return blocks

    def rules(self) -> list[Block]:
        blocks, every = list[Block](), listable_rules(self._steps)
        for place, rules in every.items():
            blocks += [Words(self._node(place), "headline")] * (len(every) > 1)
            blocks += self._rules(rules)
        return blocks

    def _rules(self, rules: DecisionRules) -> list[Block]:
        """They are numbered in the order of their actions, as a student would list them."""
        say, table, revision = self._say, rules.table, rules.revision
        results, states = (
            result_names(self._solution, revision.signal),
            self._solution.outcomes(table.state),
        )
        seen = revision.marginal > 0  # what a rule does after any other result makes no new rule
        distinct = np.flatnonzero(~rules.choices[:, ~seen].any(axis=1)).tolist()
        order = sorted(distinct, key=lambda n: rules.choices[n].tolist())
        results = list(compress(results, seen))
        names = {n: f"δ{number}".translate(_SUBSCRIPTS) for number, n in enumerate(order, 1)}
        actions, possible = say.labels(table.actions), np.flatnonzero(table.prior > 0).tolist()
        chosen = {n: [actions[choice] for choice in rules.choices[n, seen]] for n in order}
        best = [n for n in order if n < rules.tied_for_best]
        risks: Rows = [
            [
                names[n],
                *(
                    self._sum(revision.likelihood[s], table.regrets[rules.choices[n], s])
                    for s in possible
                ),
                self._sum(table.prior, rules.risks[n]),
            ]
            for n in order
        ]
        method = tr(
            "The risk R(θ, δ) adds up each result’s likelihood in the state θ, times the regret "
            "of the action that δ then takes. The Bayes risk r(δ) is its mean under the prior. "
            "Terms of 0 are left out."
        )
        verdict = tr(
            "The least Bayes risk is {risk}, of {rules}.",
            risk=amount(rules.bayes_risks[0], say.header.display.decimals),
            rules=tr(", ").join(names[n] for n in best),
        )
        return [
            Table(
                tr("The {count} rules, by “{signal}”", count=len(order), signal=revision.signal),
                ["", *(tr("If {case}", case=each) for each in results)],
                [[names[n], *chosen[n]] for n in order],
            ),
            Table(
                tr("Risk functions and Bayes risks"),
                ["", *(f"R({states[s]}, δ)" for s in possible), "r(δ)"],
                risks,
                frozenset((order.index(n), c) for n in best for c in (0, len(possible) + 1)),
            ),
            Words(method, "hint"),
            Words(verdict, "headline"),
            Words(rule_in_words(results, chosen[best[0]])),
        ]

    def _sum(self, chances: Iterable[float], amounts: Iterable[float]) -> str:
        terms = [(p, x) for p, x in zip(chances, amounts, strict=True) if p > 0 and x]
        return sum_of_products(terms, self._say.header.display.decimals)


def sum_of_products(terms: Sequence[tuple[float, float]], decimals: int | None = None) -> str:
    """With the fewest digits that make it come out on a calculator.

    >>> sum_of_products([(4 / 7, 150), (0.25, 2)]), sum_of_products([])
    ('0.5714 × 150 + 0.25 × 2 = 86.21', '0')
    """
    if not terms:
        return "0"
    result = amount(sum(p * x for p, x in terms), decimals)
    for digits in range(4, 13):
        short = [[float(f"{each:.{digits}g}") for each in term] for term in terms]
        if amount(sum(p * x for p, x in short), decimals) == result:
            break
    return " + ".join(f"{p:.12g} × {x:,.12g}" for p, x in short) + f" = {result}"
