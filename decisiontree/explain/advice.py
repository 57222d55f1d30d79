"""The recommendation in words, for the window and the command line alike."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from ..analysis.annotation import Annotations
from ..analysis.options import runner_up
from ..analysis.regrouping import stored_groups
from ..analysis.risk import risk_profile
from ..common.text import evidence_in_words, listed, tr
from ..editing.variables import rename_setting
from ..formula.entry import as_text
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.numbers import amount, percentage
from ..model.records import Entry, Header
from ..model.tree import Tree
from ..solver.problems import Fix, Problem
from ..solver.purchases import Purchase
from ..solver.solution import Solution
from ..solver.usage import Unread
from .plan import plan_in_lines
from .titles import value_title
from .wording import Wording

_MOST_LINES, _MOST_WARNINGS = 12, 3
_Line = tuple[str, str | None]  # of the plan, with the node that it is about


@dataclass(frozen=True)
class Advice:
    headline: str
    summary: str
    plan: list[str] = field(default_factory=list)
    information: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)  # likely mistakes that still solve
    grouped: list[str] = field(default_factory=list)  # samples whose counts are stored in groups
    plan_nodes: list[str | None] = field(default_factory=list)  # one for each line of the plan


def advise(annotations: Annotations) -> Advice:
    solution = annotations.solution
    tree = solution.tree
    if not len(tree):
        return Advice(tr("Nothing to solve yet"), tr("Drag a Decision onto the canvas to begin."))
    if solution.value is None:
        return Advice(tr("Not solved yet"), tr("Mend the problems to get a recommendation."))
    writer = _AdviceWriter(annotations)
    headline, worth = recommendation(annotations)
    plan = writer.samples() + plan_in_lines(solution)
    return Advice(
        headline,
        worth + downside(annotations),
        [line for line, _ in plan],
        writer.information(),
        unread_settings(solution),
        writer.groups.signals if writer.groups else [],
        [node for _, node in plan],
    )


def recommendation(annotations: Annotations) -> tuple[str, str]:
    """What to do first, and what that is worth. The tree must be solved."""
    solution, writer = annotations.solution, _AdviceWriter(annotations)
    tree, value = solution.tree, writer.money(solution.at(0).value)
    worth = writer.cautions() + tr(
        "{measure}: {value}.", measure=value_title(solution), value=value
    )
    if tree.kind(writer.top) == "decision":
        headline, worth = writer.choice(writer.top), worth + writer.margin()
    elif writer.decisions or solution.plan_goes_on:
        named = tree.body(writer.top).name or tree.body(writer.top).event
        title = tree.title(writer.top)
        headline = tr("Wait for “{name}”", name=title) if named else tr("Wait for the outcome")
    else:
        headline = tr("No decision to make")
    return headline, worth


def downside(annotations: Annotations) -> str:
    """Sentences to follow another, on how badly the plan may end. Empty if it has no risk."""
    shown, top = annotations.shown.solution, annotations.solution.opening()
    text = _downside(annotations.solution)
    if text and shown.tree.kind(top) == "decision" and len(best := shown.best(top)) > 1:
        # Options that tie may differ in risk, so name the one that this is about.
        return tr(" With “{name}”:", name=shown.tree.label(best[0])) + text
    return text


def _downside(solution: Solution) -> str:
    profile, money = risk_profile(solution), Wording(solution).money
    loss = percentage(profile.chance_of_loss) if profile.sign > 0 else ""
    if profile.drawn:  # a distribution may have no worst case
        bad = money(float(f"{profile.bad_case:.3g}"))
        if profile.sign < 0:
            return tr(" One time in 20 it costs about {bad} or more.", bad=bad)
        text = tr(" Chance of a loss: {chance}.", chance=loss) * bool(profile.chance_of_loss)
        return text + tr(" One time in 20 it gives about {bad} or less.", bad=bad)
    worst = money(profile.worst)
    if loss and profile.chance_of_loss:
        return tr(" Chance of a loss: {chance}; at worst {worst}.", chance=loss, worst=worst)
    return tr(" At worst {worst}.", worst=worst) if profile.sd else ""


def purchase_in_words(say: Wording, purchase: Purchase) -> str:
    evsi, cost, gain = say.difference(purchase.evsi, purchase.cost)
    return tr(
        "“{test}” is worth up to {evsi}, compared with “{baseline}”. "
        "It costs {cost}, so the net gain is {gain}.",
        test=say.tree.label(purchase.place),
        evsi=evsi,
        baseline=say.tree.label(purchase.baseline),
        cost=cost,
        gain=gain,
    )


def ignores_distributions(header: Header) -> bool:
    return header.typed_values and any(each.distribution for each in header.variables.values())


def timing_in_words(solution: Solution) -> list[str]:
    """What discounting, the horizon and the measures' prices do to every value."""
    header, lines = solution.tree.header, []

    def shown(entry: Entry, word: Callable[[float], str]) -> str:
        varies = any(solution.scope.reads(entry, name) for name in solution.set_names)
        value = solution.scope.number_or_nan(entry)
        return as_text(entry) if varies or math.isnan(value) else word(value)

    if header.discount_rate:
        rate = shown(header.discount_rate, lambda value: f"{amount(100 * value)}%")
        lines.append(tr("Present values, at {rate} a year.", rate=rate))
    if header.horizon is not None:
        lines.append(tr("Nothing counts after {n} years.", n=shown(header.horizon, amount)))
    for name, each in header.measures.items():
        if (price := shown(each.price, amount)) != "0":
            lines.append(tr("Each unit of “{name}” counts as {price}.", name=name, price=price))
    return lines


def unread_settings(solution: Solution) -> list[Problem]:
    """Each `set` that nothing reads, those that look like a misspelling first."""
    tree, found = solution.tree, []
    unread = solution.usage.unread if solution.has_settings else []
    # The last addition to a running total is read by nothing, and is no slip.
    unread = [each for each in unread if each.likely or not _adds_to_itself(tree, each)]

    firsts = {each.name: each for each in reversed(unread)}  # outcomes often set one name alike
    for place, name, likely in sorted(firsts.values(), key=lambda e: not e.likely)[:_MOST_WARNINGS]:
        message = tr(
            "{branch} sets “{name}”, which nothing after it uses.",
            branch=tree.describe_branch(place),
            name=name,
        )
        fix = None
        if likely:
            message += tr(" Did you mean “{name}”?", name=likely)
            rename = partial(rename_setting, node_id=tree.node(place).id, old=name, new=likely)
            fix = Fix(tr("Use “{name}”", name=likely), rename)
        found.append(Problem(message, tree.id_of(place), fix=fix))
    return found


def _adds_to_itself(tree: Tree, setting: Unread) -> bool:
    entries = tree.node(setting.place).set.items()
    return any(plain(name) == setting.name in names_in(entry) for name, entry in entries)


def outcomes_in_words(solution: Solution, place: int) -> list[str]:
    """The outcomes on the way to a place. Any that is unclear alone also names its event."""
    tree, found = solution.tree, list[str]()
    for step in tree.path(place):
        body = tree.body(tree.parent(step))
        if body.kind == "chance" and not solution.is_observed(body.event):
            sampled = body.event in tree.header.events and tree.header.events[body.event].sample
            found.append(tree.names.step(step, in_full=bool(found or sampled)))
    return found


class _AdviceWriter:
    """The sentences of the advice. `solution` has the counts of large samples grouped."""

    def __init__(self, annotations: Annotations) -> None:
        self.ungrouped, self.annotations = annotations.solution, annotations.shown
        self.solution = self.annotations.solution
        self.tree = self.solution.tree
        self.say = Wording(self.solution)
        self.label, self.money = self.tree.label, self.say.money
        self.top, self.groups = self.ungrouped.opening(), stored_groups(self.ungrouped)
        # Whether to buy a test is no longer a question once its result is in.
        self.decisions = [
            place
            for place in self.solution.reached_decisions
            if place >= self.top and self.ungrouped.opening(place) == place
        ]

    def choice(self, decision: int) -> str:
        return tr(" or ").join(map(self.label, self.solution.best(decision)[:_MOST_LINES]))

    def margin(self) -> str:
        if len(self.solution.best(self.top)) > 1:
            return tr(" These options tie.")
        if not (found := runner_up(self.solution, self.top)):
            return ""
        second, margin = found[0], self.money(found[1])
        if self.tree.header.sign < 0:
            return tr(
                " That is {margin} less than “{other}”.", margin=margin, other=self.label(second)
            )
        return tr(" That is {margin} more than “{other}”.", margin=margin, other=self.label(second))

    def cautions(self) -> str:
        """What the recommendation rests on that is easy to forget."""
        solution, header, lines = self.ungrouped, self.tree.header, []
        if header.studies:
            lines.append(tr("This is the tree’s answer. Each study has its own."))
        if ignores_distributions(header):
            lines.append(tr("Solved on typed values, without the distributions."))
        lines += timing_in_words(solution)
        if solution.observed:
            lines.append(tr("Given {evidence}", evidence=evidence_in_words(solution.observed)))
        if any(solution.at(place).typed_payoff for place in solution.spent):
            lines.append(tr("What was paid on the way to that test is spent, and is not counted."))
        if self.groups and self.groups.gain:
            line = tr(
                "The counts of {names} are stored in groups that no longer suit. "
                "Keeping every count adds {gain}.",
                names=listed(self.groups.signals[:5]),
                gain=self.money(self.groups.gain),
            )
            lines.append(line)
        if forced := solution.forced:
            cost = self.money(solution.cost_of_forcing())
            names = listed(list(dict.fromkeys(map(self.label, forced)))[:5])
            if header.sign < 0:
                lines.append(tr("Forcing {names} costs {cost} more.", names=names, cost=cost))
            else:
                lines.append(tr("Forcing {names} costs {cost}.", names=names, cost=cost))
        return "".join(f"{line}\n" for line in lines)

    def samples(self) -> list[_Line]:
        """The size of each sample that the plan takes."""
        solution, lines = self.solution, list[_Line]()
        for name, event in self.tree.header.events.items():
            if not event.sample or name in solution.observed:
                continue
            if taken := [p for p in self.annotations.drawn[name] if solution.at(p).reach > 0]:
                size = amount(solution.at(taken[0]).scope.number(event.sample.size))
                line = tr("“{name}” is the count in a sample of {size}.", name=name, size=size)
                lines.append((line, self.tree.id_of(taken[0])))
        return lines[:3]

    def information(self) -> list[str]:
        tree, annotations = self.tree, self.annotations
        reached = set(self.decisions)
        lines: list[str] = []
        for place, purchase in sorted(annotations.purchases.items()):
            if tree.parent(place) in reached and len(lines) < _MOST_LINES:
                line = purchase_in_words(self.say, purchase)
                if seen := outcomes_in_words(self.solution, place):
                    line = tr("If {outcomes}: {action}", outcomes=listed(seen), action=line)
                lines.append(line)
        worths: list[tuple[float, str | int]] = [
            (worth.value, worth.event) for worth in annotations.at_decision(self.top)
        ]
        worths += [
            (value, place)
            for place in tree.of_kind("chance", self.top)
            if tree.decision_above(place) == self.top and (value := annotations.at_chance(place))
        ]
        worths.sort(key=lambda each: -each[0])
        return lines + [self.knowing(subject, v) for v, subject in worths[:3] if v > 0]

    def knowing(self, name: str | int, value: float) -> str:
        """A sentence on the value of an event, or of the chance node at a place."""
        line = tr(
            "Knowing {name} from the start would improve this plan by {value}.",
            name=f"“{name}”" if isinstance(name, str) else self.tree.names.quoted(name),
            value=self.money(value),
        )
        if isinstance(name, int):
            return line
        if others := self.annotations.independent_of(name):
            line += tr(" It is taken as independent of {names}.", names=listed(others[-3:]))
        # If the plan buys a test, that figure is only what is left after it. So also give the value
        # against the option that buys none.
        bought = (self.annotations.purchases.get(place) for place in self.solution.best(self.top))
        for purchase in filter(None, bought):
            if (evpi := self.solution.information(purchase.baseline).get(name, 0)) > value:
                return line + tr(
                    " It would improve “{baseline}” by {value}.",
                    baseline=self.label(purchase.baseline),
                    value=self.money(evpi),
                )
        return line
