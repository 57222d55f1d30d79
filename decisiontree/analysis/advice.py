"""The recommendation in words, for the window and the command line alike."""

from dataclasses import dataclass, field

import numpy as np

from ..model.outcomes import is_evidence
from ..model.records import Header
from ..numbers import amount, money, percentage
from ..text import evidence_in_words, listed, shortened, tr
from .highlights import Highlights
from .regrouping import Regrouping, better_groups
from .risk import risk_profile
from .solution import Solution
from .strategy import Strategy, denoised

_MOST_LINES = 12


@dataclass(frozen=True)
class Advice:
    headline: str
    summary: str
    plan: list[str] = field(default_factory=list)
    information: list[str] = field(default_factory=list)
    regrouping: Regrouping | None = None


def measure(solution: Solution) -> str:
    """What the value of a node is called in this model."""
    header = solution.tree.header
    if header.criterion != "expected":
        return tr("Worst case") if header.criterion == "worst" else tr("Best case")
    if header.utility:
        return tr("Certainty equivalent")
    return tr("Expected cost") if header.objective == "minimize" else tr("Expected value")


def payoff_title(header: Header) -> str:
    return tr("Cost") if header.objective == "minimize" else tr("Payoff")


def advise(highlights: Highlights) -> Advice:
    solution = highlights.solution
    tree = solution.tree
    if not len(tree):
        return Advice(tr("Nothing to solve yet"), tr("Drag a Decision onto the canvas to begin."))
    if solution.value is None:
        return Advice(tr("Not solved yet"), tr("Mend the problems to get a recommendation."))
    words = _Words(highlights)
    worth = words.cautions() + tr(
        "{measure}: {value}.", measure=measure(solution), value=words.money(solution.value)
    )
    if tree.bodies[words.top].kind == "decision":
        return Advice(
            words.choice(words.top),
            worth + words.margin() + words.downside(),
            words.plan(),
            words.information(),
            words.regrouping,
        )
    plan = words.plan()
    headline = (
        tr("Wait for “{name}”", name=tree.title(words.top))
        if words.decisions
        else tr("No decision to make")
    )
    return Advice(headline, worth + words.downside(), plan, words.information(), words.regrouping)


def opening(solution: Solution) -> int:
    """Where the plan begins: past what was observed, and past whether to buy that test."""
    tree, place = solution.tree, 0
    while True:
        if tree.bodies[place].event in solution.observed:
            place = max(tree.children[place], key=solution.probabilities.__getitem__)
        elif (best := solution.best(place)) and any(
            _is_done(solution, c) for c in tree.children[place]
        ):
            if not (tree.bodies[best[0]].kind == "decision" or _is_done(solution, best[0])):
                return place
            place = best[0]
        else:
            return place


def _is_done(solution: Solution, place: int) -> bool:
    """Whether the branch leads to a test whose result is in."""
    name = solution.tree.bodies[place].event
    return name in solution.observed and is_evidence(solution.tree.header, name)


def outcomes_before(solution: Solution, place: int) -> list[str]:
    """On the way to a place. One that would be unclear alone says what it is the outcome of."""
    tree, found = solution.tree, list[str]()
    for step in tree.path(place):
        body = tree.bodies[tree.parents[step]]
        if body.kind == "chance" and body.event not in solution.observed:
            name = body.event or shortened(body.name)
            label, events = tree.nodes[step].branch, tree.header.events
            shared = sum(label in event.outcomes for event in events.values()) > 1
            named = name and (found or shared or (body.event and events[name].sample))
            found.append(f"{name} = {tree.label(step)}" if named else tree.label(step))
    return found


class _Words:
    def __init__(self, highlights: Highlights) -> None:
        self.highlights = highlights
        self.solution = highlights.solution
        self.tree = self.solution.tree
        self.label = self.tree.label
        self.top, self.regrouping = opening(self.solution), better_groups(highlights)
        self.decisions = [place for place in self.solution.reached_decisions if place >= self.top]

    def money(self, value: float) -> str:
        return money(value, self.tree.header.display, self.tree.header.unit)

    def choice(self, decision: int) -> str:
        return tr(" or ").join(map(self.label, self.solution.best(decision)[:_MOST_LINES]))

    def margin(self) -> str:
        strategy = self.solution.strategy
        if len(self.solution.best(self.top)) > 1:
            return tr(" These options tie.")
        others = [
            child
            for child in self.solution.options(self.top)
            if not (strategy.best[child] or _is_done(self.solution, child))
        ]
        if not others:
            return ""
        second = max(others, key=lambda child: strategy.value[child])
        margin = self.money(float(strategy.value[self.top] - strategy.value[second]))
        if strategy.sign < 0:
            return tr(
                " That is {margin} less than “{other}”.", margin=margin, other=self.label(second)
            )
        return tr(" That is {margin} more than “{other}”.", margin=margin, other=self.label(second))

    def downside(self) -> str:
        profile = risk_profile(self.solution)
        if profile.sign > 0 and profile.chance_of_loss:
            return tr(
                " Chance of a loss: {chance}; at worst {worst}.",
                chance=percentage(profile.chance_of_loss),
                worst=self.money(profile.worst),
            )
        return tr(" At worst {worst}.", worst=self.money(profile.worst)) if profile.sd else ""

    def cautions(self) -> str:
        """What the recommendation rests on that is easy to forget."""
        solution, text = self.solution, ""
        if self.tree.header.studies:
            text += tr("This is the tree’s answer. Each study has its own.") + "\n"
        if solution.observed:
            seen = evidence_in_words(solution.observed)
            text += tr("Given {evidence}", evidence=seen) + "\n"
            if any(
                each.cost and _is_done(solution, place) and not solution.strategy.reach[place]
                for place, each in self.highlights.purchases.items()
            ):
                text += tr("What that test cost is spent, and is not counted.") + "\n"
        if better := self.regrouping:
            line = tr(
                "The counts of “{name}” are no longer grouped well. "
                "Regrouping them adds {gain} to the sample’s worth.",
                name=better.signal,
                gain=self.money(better.gain),
            )
            text += line + "\n"
        if forced := np.flatnonzero(solution.strategy.schedule.forced).tolist():
            free = Strategy(solution.inputs, solution.probabilities, forcing=False)
            cost = self.money(float(denoised(free.value - solution.strategy.value, free.scale)[0]))
            names = listed(list(dict.fromkeys(map(self.label, forced)))[:5])
            if solution.strategy.sign < 0:
                text += tr("Forcing {names} costs {cost} more.", names=names, cost=cost) + "\n"
            else:
                text += tr("Forcing {names} costs {cost}.", names=names, cost=cost) + "\n"
        return text

    def plan(self) -> list[str]:
        later = [place for place in self.decisions if place != self.top]
        lines = [
            tr("If {outcomes}: {action}", outcomes=listed(seen), action=self.choice(place))
            if (seen := outcomes_before(self.solution, place))
            else tr("Then: {action}", action=self.choice(place))
            for place in later[:_MOST_LINES]
        ]
        if len(later) > len(lines):
            lines.append(tr("… and {n:,} more.", n=len(later) - len(lines)))
        return self.samples() + lines

    def samples(self) -> list[str]:
        """The size of each sample that the plan takes."""
        solution, lines = self.solution, []
        for name, event in self.tree.header.events.items():
            if not event.sample or name in solution.observed:
                continue
            if taken := [p for p in self.highlights.drawn[name] if solution.strategy.reach[p] > 0]:
                size = amount(solution.inputs.scope_at(taken[0]).number(event.sample.size))
                lines.append(
                    tr("“{name}” is the count in a sample of {size}.", name=name, size=size)
                )
        return lines[:3]

    def information(self) -> list[str]:
        tree, highlights = self.tree, self.highlights
        reached = set(self.decisions)
        lines: list[str] = []
        for place, purchase in sorted(highlights.purchases.items()):
            if (
                tree.parents[place] in reached
                and not _is_done(self.solution, place)
                and len(lines) < _MOST_LINES
            ):
                line = tr(
                    "“{test}” is worth up to {evsi}, compared with “{baseline}”. "
                    "It costs {cost}, so the net gain is {gain}.",
                    test=self.label(place),
                    evsi=self.money(purchase.evsi),
                    baseline=self.label(purchase.baseline),
                    cost=self.money(purchase.cost),
                    gain=self.money(purchase.net_gain),
                )
                if seen := outcomes_before(self.solution, place):
                    line = tr("If {outcomes}: {action}", outcomes=listed(seen), action=line)
                lines.append(line)
        worths = [(worth.value, worth.event) for worth in highlights.at_decision(self.top)]
        worths += [
            (value, tree.title(place))
            for place, decider in enumerate(tree.deciders)
            if decider == self.top and (value := highlights.at_chance(place))
        ]
        return lines + [
            self.knowing(name, v) for v, name in sorted(worths, reverse=True)[:3] if v > 0
        ]

    def knowing(self, name: str, value: float) -> str:
        line = tr(
            "Knowing “{name}” from the start would improve this plan by {value}.",
            name=name,
            value=self.money(value),
        )
        # Beside a test that the plan buys, that figure alone would seem too small.
        bought = (self.highlights.purchases.get(place) for place in self.solution.best(self.top))
        for purchase in filter(None, bought):
            if (evpi := self.solution.information(purchase.baseline).get(name, 0)) > value:
                return line + tr(
                    " It would improve “{baseline}” by {value}.",
                    baseline=self.label(purchase.baseline),
                    value=self.money(evpi),
                )
        return line
