"""A manager's four questions, each answered in a sentence and a chart, with nothing to choose."""

import math
from contextlib import suppress
from itertools import takewhile

from ..analysis.annotation import Annotations
from ..analysis.dial_nodes import nodes_of
from ..analysis.options import best_first
from ..analysis.risk import risk_profile
from ..analysis.sensitivity import full_tornado
from ..analysis.simulation import Simulation, quick_simulation
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr, with_unit
from ..solver.dial import Dial
from ..solver.purchases import Purchase
from ..solver.solution import Solution
from .advice import advise, downside, purchase_in_words, recommendation
from .briefing import no_information, options
from .findings import Block, Chart, Series, Words
from .information import Valued, valued_at, worth_chart
from .risk import profile_charts
from .simulation import variables_worth_knowing
from .tornado import bars, changes_in_words, named_in_words, what_would_change
from .wording import Wording

_MOST_OPTIONS, _MOST_NAMES = 12, 3
_BEST, _WORTH, _REST = 0, 3, 5  # colours


def what_to_do(solution: Solution, _: Progress = unwatched) -> list[Block]:
    headline, worth = recommendation(Annotations(solution))
    return [_headline(solution, headline), Words(worth), *options_chart(solution)]


def recommendation_findings(solution: Solution) -> list[Block]:
    """`what_to_do` in full, with the later decisions and each option's risk."""
    advice = advise(Annotations(solution))
    plan = zip(advice.plan, advice.plan_nodes, strict=True)
    return [
        _headline(solution, advice.headline),
        Words(advice.summary),
        *options_chart(solution),
        *(Words(line, node=node) for line, node in plan),
        *options(solution),
        *(Words(line, "hint") for line in advice.information),
    ]


def _headline(solution: Solution, text: str) -> Words:
    tree, top = solution.tree, solution.opening()
    place = solution.best(top)[0] if tree.kind(top) == "decision" else top
    return Words(text, "headline", node=tree.id_of(place))


def options_chart(solution: Solution) -> list[Block]:
    """The options of the plan's first decision or, where chance comes first, its outcomes."""
    solution = Annotations(solution).shown.solution
    say, top = Wording(solution), solution.opening()
    if say.tree.kind(top) == "decision":
        offered = (p for p in say.tree.children(top) if math.isfinite(solution.at(p).value))
        ranked = best_first(solution, offered)
        places = sorted(ranked, key=lambda place: not solution.at(place).is_best)
        title = tr("What each option costs") if say.sign < 0 else tr("What each option is worth")
    else:
        places = [p for p in say.tree.children(top) if solution.at(p).reach > 0]
        title = tr("What the plan is worth after each outcome")
    if not (places := places[:_MOST_OPTIONS]):
        return []
    series = []
    for best, colour in ((True, _BEST), (False, _REST)):
        if rows := [n for n, place in enumerate(places) if solution.at(place).is_best == best]:
            values = [solution.at(places[n]).value for n in rows]
            series.append(Series("", rows, values, "span", colour=colour))
    nodes = [say.tree.id_of(place) for place in places]
    return [Chart(title, say.value_label, "", series, categories=say.labels(places), nodes=nodes)]


def how_bad(solution: Solution, _: Progress = unwatched) -> list[Block]:
    say, profile = Wording(solution), risk_profile(solution)
    certain = tr(
        "This plan has no risk: it always comes to {total}.", total=say.money(profile.mean)
    )
    if not (text := downside(Annotations(solution))):
        text = certain
    elif say.sign < 0:
        text += tr(" On average it costs {mean}.", mean=say.money(profile.mean))
    elif not (profile.chance_of_loss or profile.drawn):
        text += tr(" It cannot make a loss.")
    return [Words(text.strip()), profile_charts(say, {"": profile})[0]]


def what_would_change_it(solution: Solution, progress: Progress = unwatched) -> list[Block]:
    decision = solution.main_decision()
    found = full_tornado(solution, decision, progress=progress)
    # The inputs that can change the choice come first, as a card has room for few.
    sweeps = sorted(named_in_words(solution, found.sweeps), key=lambda each: not each.switches)
    if decision is None:
        words = Words(tr("The tree has no decision to make."))
    elif changes := changes_in_words(solution, sweeps, 1):
        sweeps.sort(key=lambda each: changes[0] not in changes_in_words(solution, [each]))
        others = sum(bool(each.switches) for each in found.sweeps) - 1
        rest = tr(" Other inputs that can change it: {n:,}.", n=others) * (others > 0)
        where = Wording(solution).which_decision(solution.options(decision))
        words = Words("\n".join([*where, changes[0] + rest]))
    else:
        words = what_would_change(solution, found)
    return [words, *([bars(solution, sweeps)] if sweeps else [])]


def what_to_find_out(solution: Solution, progress: Progress = unwatched) -> list[Block]:
    if (decision := solution.main_decision()) is None:
        return [Words(tr("The tree has no decision to make."))]
    annotations, say = Annotations(solution), Wording(solution)
    # Once the plan buys a test, any other figure is only what is left to learn after it.
    if purchase := annotations.purchases.get(solution.best(decision)[0]):
        node, where = say.tree.id_of(purchase.place), say.which_decision([purchase.place])
        words = Words("\n".join([*where, purchase_in_words(say, purchase)]), node=node)
        return [words, _purchase_chart(say, purchase)]
    valued = valued_at(annotations, decision)
    ranked = [each for each in valued if each.value > 0]
    run = _simulation(solution, progress)
    if variables := _valued_variables(run) if run else []:
        # A variable is valued from the start, so only figures of the first decision compare.
        ranked = sorted(variables + ranked * (decision == 0), key=lambda each: -each.value)
    if not ranked:
        return [Words(_nothing_to_learn(annotations, decision, valued, run))]
    if run and ranked[0] in variables:
        (line,) = variables_worth_knowing(run, 1)
    else:
        line = tr(
            "It is worth up to {value} to know {name} before choosing at {node}.",
            value=say.money(ranked[0].value),
            name=ranked[0].quoted,
            node=say.decision(decision),
        )
    return [Words(line, node=ranked[0].node), worth_chart(say, ranked)]


def _nothing_to_learn(
    annotations: Annotations, decision: int, valued: list[Valued], run: Simulation | None
) -> str:
    if run and run.each:
        return tr("No single variable is clearly worth knowing, in a simulation.")
    if not valued or annotations.questions or run:
        return no_information(annotations)
    return tr(
        "It would add nothing to know {names} before choosing at {node}.",
        names=tr(" or ").join(each.quoted for each in valued[:_MOST_NAMES]),
        node=Wording(annotations.solution).decision(decision),
    )


def _simulation(solution: Solution, progress: Progress) -> Simulation | None:
    """None if no distribution counts, or the model cannot be simulated."""
    if solution.at_means.distributions and not solution.tree.header.typed_values:
        with suppress(DecisionTreeError):
            return quick_simulation(solution, progress)
    return None


def _valued_variables(run: Simulation) -> list[Valued]:
    """The most valuable first, for as long as their value is clearly above 0."""
    tree = run.solution.tree
    found = dict(takewhile(lambda item: item[1].is_clearly_positive, run.ranked))
    nodes = nodes_of(tree, [Dial("variable", name) for name in found])
    return [
        Valued(called := tree.header.called(name), figure.value, node, f"“{called}”")
        for (name, figure), node in zip(found.items(), nodes, strict=True)
    ]


def _purchase_chart(say: Wording, purchase: Purchase) -> Chart:
    figures = {
        tr("What it is worth"): (purchase.evsi, _WORTH),
        tr("Cost"): (purchase.cost, _REST),
        tr("Net gain"): (purchase.net_gain, _BEST),
    }
    series = [
        Series("", [row], [value], "span", colour=colour)
        for row, (value, colour) in enumerate(figures.values())
    ]
    return Chart(
        say.tree.label(purchase.place),
        with_unit(tr("Value"), say.header.unit),
        "",
        series,
        categories=list(figures),
        nodes=[say.tree.id_of(purchase.place)] * len(figures),
    )
