"""The plan in brief: the rules of the later decisions, in words."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..analysis.plan.policy import Condition, Policy, Rule, policy
from ..common.text import listed, shortened, tr
from ..model.numbers import amount, money, percentage
from ..model.outcomes import joined_counts
from ..model.records import Display
from ..solver.plan.cases import Action, Cases, plan_cases
from ..solver.plan.histories import Fact
from ..solver.solution import Solution

_MOST_LINES, _FEW_CASES, _FEWEST_MERGED = 12, 5, 3


class Paragraph(NamedTuple):
    """What the plan does at a decision, with the id of a node for it."""

    lines: list[str]
    node: str
    decisions: int = 1


def plan_in_lines(solution: Solution) -> list[tuple[str, str | None]]:
    """For the recommendation: the nearest decisions, each line with the id of its node.

    The rules of one decision are never cut short.
    """
    writer, lines = PlanWriter(solution), list[tuple[str, str | None]]()
    left = len(writer.plan.stages)
    for paragraph in writer.paragraphs(_FEW_CASES):
        lines += [(line, paragraph.node) for line in paragraph.lines]
        left -= paragraph.decisions
        if len(lines) >= _MOST_LINES:
            break
    return lines + [(tr("… and more decisions further on."), None)] * bool(
        left or writer.plan.has_more
    )


class PlanWriter:
    def __init__(self, solution: Solution) -> None:
        self._solution, self._tree, self._header = solution, solution.tree, solution.tree.header
        self.plan = plan_cases(solution)
        self._numbering = sum(not each.stage.name for each in self.plan.stages) >= _FEWEST_MERGED

    def paragraphs(self, likeliest: int) -> Iterator[Paragraph]:
        """Many decisions that always go one way are told together, where the first comes."""
        alike: dict[Action, list[Cases]] = defaultdict(list)
        for cases in self.plan.stages:
            if len(cases.actions) == 1 and self.title(cases):
                alike[cases.actions[0]].append(cases)
        many = sum(map(len, alike.values())) >= _FEWEST_MERGED
        for cases in self.plan.stages:
            same = alike[cases.actions[0]]
            if cases not in same or len(same) < 2 or not many:
                lines = self._decision(cases, policy(cases, likeliest))
                yield Paragraph(lines, self._node(cases))
            elif cases is same[0]:
                line = tr(
                    "{action} at {decisions}.",
                    action=in_quotes(cases.actions[0]),
                    decisions=_in_runs([self.title(each) for each in same]),
                )
                yield Paragraph([line], self._node(cases), len(same))

    def title(self, cases: Cases) -> str:
        """Decisions with no name are numbered, unless they are few."""
        if cases.stage.name:
            return _in_turn(*cases.stage)
        return tr("decision {n}", n=cases.stage.turn + 1) if self._numbering else ""

    def _node(self, cases: Cases) -> str:
        """The copy that the plan is likeliest to reach, or else the model's own node."""
        tree, at = self._tree, self._solution.at
        own = min(map(tree.place_of, cases.nodes))
        reached = (p for p in self._solution.reached_decisions if tree.body(p).id in cases.nodes)
        return tree.id_of(max(reached, key=lambda place: at(place).reach, default=own))

    def _decision(self, cases: Cases, found: Policy) -> list[str]:
        # The rules make the context plain, unless the last of them is for all other cases.
        told = {c.fact for rule in found.rules for c in rule.conditions}
        context = [c for c in found.context if c.fact not in told or not found.rules[-1].conditions]
        context = context[-1 if cases.stage.name else -2 :]
        values = {"name": self.title(cases), "conditions": self._all_of(context, cases)}
        if values["name"]:
            head = (
                tr("If {conditions}, at {name}:", **values)
                if context
                else tr("At {name}:", **values)
            )
        else:
            head = tr("If {conditions}:", **values) if context else tr("Then:")
        if len(cases.actions) == 1:
            return [tr("{head} {action}.", head=head, action=in_quotes(cases.actions[0]))]
        rules = [self._rule(rule, cases) for rule in found.rules]
        if found.is_complete:
            return [head, *rules]
        if not found.rules:
            return [head, tr("No short rule was found. The tree shows each case.")]
        share = math.floor(100 * sum(rule.share for rule in found.rules) + 1e-9) / 100
        line = tr(
            "No short rule was found for every case. These cover at least {share} of the times "
            "that it is decided:",
            share=percentage(share or sum(rule.share for rule in found.rules) * 0.99),
        )
        return [head, line, *rules]

    def _rule(self, rule: Rule, cases: Cases) -> str:
        action, conditions = in_quotes(rule.action), self._all_of(rule.conditions, cases)
        if not conditions:
            return "• " + tr("Otherwise {action}.", action=action)
        return "• " + tr("{action} if {conditions}.", action=action, conditions=conditions)

    def _all_of(self, conditions: list[Condition], cases: Cases) -> str:
        return tr(" and ").join(
            self._outcome(each, cases) if each.fact.outcomes else self._figure(each)
            for each in conditions
        )

    def _outcome(self, condition: Condition, cases: Cases) -> str:
        fact, outcomes = condition.fact, condition.outcomes
        name = _in_turn(fact.name, fact.turn, quoted=False)
        if not fact.name:  # its outcomes say which it is, unless another node has them too
            others = {o for other in cases.seen if other != fact for o in other.outcomes}
            is_plain = outcomes and not condition.or_unknown and others.isdisjoint(fact.outcomes)
            name = tr("the outcome") if is_plain else tr("outcome {n}", n=fact.turn + 1)
        if fact.kind == "latest":
            name = tr("the latest {name}", name=name if fact.name else tr("outcome"))
        if not outcomes:
            if condition.or_unknown:
                return tr("{name} is not yet known", name=name)
            return tr("{name} is known", name=name)
        if fact.is_sample and len(outcomes) > 1:
            outcomes = (joined_counts(outcomes[0], outcomes[-1]),)
        elif len(outcomes) == len(fact.outcomes):
            return tr("{name} is known", name=name)
        values = {"name": name, "outcomes": tr(" or ").join(map(_label, outcomes))}
        if condition.negated and len(outcomes) > 1:
            none = tr(", ").join(map(_label, outcomes))
            return tr("{name} is none of {outcomes}", name=name, outcomes=none)
        if condition.negated:
            return tr("{name} is not {outcomes}", **values)
        if condition.or_unknown:
            return tr("{name} is {outcomes} or not yet known", **values)
        if values["outcomes"][:1].isdigit():
            return tr("{name} is {value}", name=name, value=values["outcomes"])
        return tr("{name} is {outcomes}", **values)

    def _figure(self, condition: Condition) -> str:
        name, unit = self.quantity(condition.fact)
        least, most = (_exactly(bound, unit) for bound in (condition.least, condition.most))
        if least == most:
            return tr("{name} is {value}", name=name, value=least)
        if least and most:
            return tr("{name} is from {least} to {most}", name=name, least=least, most=most)
        if least:
            return tr("{name} is at least {least}", name=name, least=least)
        return tr("{name} is at most {most}", name=name, most=most)

    def quantity(self, fact: Fact) -> tuple[str, str]:
        """Its name and its unit."""
        if fact.kind == "time":
            return tr("the time passed"), tr("years")
        if fact.kind == "total":
            return tr("the total so far"), self._header.unit
        if fact.kind == "count":
            return tr("the count of “{name}”", name=shortened(fact.name)), ""
        unit = variable.unit if (variable := self._header.variables.get(fact.name)) else ""
        return shortened(self._header.called(fact.name)), unit if unit != "%" else ""


def _in_turn(name: str, turn: int, *, quoted: bool = True) -> str:
    """A name, with a number if the path has met a namesake before."""
    name = f"“{name}”" if quoted else shortened(name)
    return f"{name} ({turn + 1})" if turn else name


def _in_runs(titles: list[str]) -> str:
    """
    >>> _in_runs(["Year 2", "Year 3", "Year 4", "Year 6", "Year 7", "Sale"])
    'Year 2 to Year 4, Year 6, Year 7, Sale'
    """

    def run_of(item: tuple[int, str]) -> object:
        match = re.fullmatch(r"(.*?)(\d{1,9})(\D*)", item[1])
        return (match[1], int(match[2]) - item[0], match[3]) if match else item

    parts = []
    for _, items in itertools.groupby(enumerate(titles), run_of):
        run = [title for _, title in items]
        parts += [tr("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else run
    return tr(", ").join(parts)


def in_quotes(action: Action) -> str:
    return tr(" or ").join(listed([label]) for label in action[:_MOST_LINES])


def _label(outcome: str) -> str:
    return listed([shortened(outcome)]) if any(map(str.isalpha, outcome)) else shortened(outcome)


def _exactly(bound: float, unit: str) -> str:
    """With every digit, as a rounded bound could take in other cases. Empty if there is none."""
    if not math.isfinite(bound):
        return ""
    decimals = next((n for n in range(16) if round(bound, n) == bound), 16)
    unit = tr("year") if bound == 1 and unit == tr("years") else unit
    return money(bound, Display(decimals=decimals), unit) if unit else amount(bound, decimals)
