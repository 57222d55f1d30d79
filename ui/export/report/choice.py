"""The sections on what to do: the recommendation, the options and the plan."""

from collections import Counter
from dataclasses import replace

from decisiontree.analysis.options import best_first
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr, with_unit
from decisiontree.continuous.studies import work_out
from decisiontree.explain import briefing
from decisiontree.explain.advice import recommendation
from decisiontree.explain.answers import options_chart
from decisiontree.explain.findings import Chart, Figure, Table, Words
from decisiontree.explain.plan_findings import plan_findings
from decisiontree.explain.titles import value_title
from decisiontree.model.numbers import percentage
from decisiontree.model.studies import LinearStudy, Study
from decisiontree.solver.visits import times_taken

from .drawings import tree_drawing
from .section import Content, Material, Section, top_rows

_LONGEST_DESCRIPTION = 420  # on the first page
_MOST_OPTIONS = 6
_SHORT_PLAN = 8  # lines, which go above the tree


def _quoted_best(material: Material, decision: int) -> str:
    labels = material.say.labels(material.solution.best(decision)[:3])
    return tr(" or ").join(f"“{shortened(label, 50)}”" for label in labels)


def _what_the_value_means(material: Material) -> Words:
    header = material.tree.header
    if header.criterion != "expected":
        text = tr("Each option is judged by that one outcome, whatever its chance.")
    elif header.utility:
        text = tr(
            "A certainty equivalent is the sure amount that is as good as the plan, given the "
            "attitude to risk."
        )
    else:
        text = tr("An expected figure is the average of all outcomes, each weighted by its chance.")
    if header.discount_rate:
        text += tr(" A present value counts later amounts at what they are worth today.")
    return Words(text, "hint")


def recommended(material: Material, _: Progress) -> Section:
    solution, decision = material.solution, material.first_decision
    action, worth = recommendation(material.annotations)
    if decision is not None:
        options = _quoted_best(material, decision)
        action = tr("Choose {options}", options=options)
        if solution.best(decision)[0] in solution.forced:
            action = tr("{options} is forced", options=options)
    if any(map(comes_first, material.tree.header.studies)):
        action = with_unit(action, tr("by the tree alone"))
    headline = tr(
        "{action}: the {measure} is {value}",
        action=action,
        measure=value_title(solution).lower(),
        value=material.say.money(solution.at(0).value),
    )
    *cautions, worth = worth.removesuffix(_lead_in_to_risk(material)).split("\n")
    slips = [Words(slip.message, "hint") for slip in material.advice.warnings]
    notes = [*map(Words, filter(None, [" ".join(cautions)])), _what_the_value_means(material)]
    about = shortened(material.tree.header.description, _LONGEST_DESCRIPTION)
    brief = [Words(action, "headline"), Words(worth), *notes, *slips]
    if scenario := material.tree.header.in_force:  # page one has it under the title
        notes.insert(0, Words(tr("Scenario: {name}", name=shortened(scenario.name))))
    return Section(headline, [*brief, *[Words(about, "hint")] * bool(about)], slide=notes)


def _lead_in_to_risk(material: Material) -> str:
    """After a tie, the advice names the option whose risk it gives. Here the risk is apart."""
    decision = material.first_decision
    first = (
        material.say.labels(material.solution.best(decision)[:1]) if decision is not None else []
    )
    return "".join(tr(" With “{name}”:", name=name) for name in first)


def options(material: Material, _: Progress) -> Section | None:
    solution, decision = material.solution, material.first_decision
    chart = [
        top_rows(each, _MOST_OPTIONS) for each in options_chart(solution) if isinstance(each, Chart)
    ]
    if not chart:
        return None
    table = briefing.options(solution)
    if decision is None:
        return Section(_after_chance(material), [*chart, *table], slide=[*chart, *table])
    brief = [_with_gaps(material, each) if isinstance(each, Table) else each for each in table]
    return Section(_margin(material, decision), [*brief, *chart], slide=[*chart, *table])


def _with_gaps(material: Material, table: Table) -> Table:
    """The options' table, with how far each value is from that of the first, which is chosen."""
    values = [row[1].value if isinstance(row[1], Figure) else 0 for row in table.rows]
    gaps = material.say.amounts(value - values[0] for value in values)
    # An option that ties is bold, and differs only by rounding.
    rows = [
        [*row, "" if (n, 0) in table.strong else gap]
        for n, (row, gap) in enumerate(zip(table.rows, gaps, strict=True))
    ]
    return replace(table, columns=[*table.columns, tr("Difference in value")], rows=rows)


def _margin(material: Material, decision: int) -> str:
    """The options that forcing has closed count too, as the table shows them."""
    solution, best = material.solution, _quoted_best(material, decision)
    on_offer = [place for place in material.tree.children(decision) if solution.at(place).is_taken]
    others = best_first(solution, (place for place in on_offer if not solution.at(place).is_best))
    if len(on_offer) == 1:
        return tr("{best} is the only option on offer", best=best)
    if len(on_offer) - len(others) > 1:
        return tr("It makes no difference to the value whether you choose {best}", best=best)
    margin = solution.at(decision).gain - solution.at(others[0]).gain
    other = shortened(material.tree.label(others[0]), 50)
    fields = {"best": best, "other": other, "margin": material.say.money(abs(margin))}
    if margin < 0:
        return tr("{best} is forced, and falls short of “{other}” by {margin}", **fields)
    return tr("{best} beats the next best option, “{other}”, by {margin}", **fields)


def _after_chance(material: Material) -> str:
    tree, top = material.tree, material.solution.opening()
    reached = [material.solution.at(place) for place in tree.children(top)]
    values = [each.value for each in reached if each.reach > 0]
    low, high = material.say.apart(min(values), max(values))
    fields = {"name": shortened(tree.title(top), 50), "low": low, "high": high}
    if low == high:
        return tr("The value is {low}, however “{name}” turns out", low=low, name=fields["name"])
    return tr("The value lies between {low} and {high}, as “{name}” turns out", **fields)


def plan(material: Material, _: Progress) -> Section:
    lines, drawing = material.advice.plan, tree_drawing(material)
    headline, told = _plan_headline(material), Words("\n".join(lines))
    brief = [Words(tr("{sentence}.", sentence=headline)), told] * bool(lines)
    rules = plan_findings(material.solution)
    words = [block.text for block in rules if isinstance(block, Words)]
    is_short = len(words) == len(rules) and "\n".join(words).count("\n") < _SHORT_PLAN
    body: list[Content] = [*rules, drawing] if is_short else [drawing, *rules]
    return Section(headline, brief, body, [told, drawing])


def _plan_headline(material: Material) -> str:
    solution, decision = material.solution, material.first_decision
    if decision is None:
        start = material.advice.headline
    else:
        first = material.tree.label(solution.best(decision)[0])
        start = tr("Start with “{option}”", option=shortened(first, 50))
    if not (
        solution.plan_goes_on or any(p > solution.opening() for p in solution.reached_decisions)
    ):
        return start if decision is None else tr("{start}; no later decision follows", start=start)
    if found := _later_step(material):
        option, chance = shortened(found[0], 50), percentage(found[1])
        line = tr(
            "{start}; there is a chance of {chance} that “{option}” follows",
            start=start,
            option=option,
            chance=chance,
        )
        return (
            line
            if found[1] < 1 - 1e-9
            else tr("{start}, and then “{option}”", start=start, option=option)
        )
    return tr("{start}, and make each later decision as it comes", start=start)


def _later_step(material: Material) -> tuple[str, float] | None:
    """An option of the plan's next decision, and the chance that the plan ever takes it.

    None where a path may take it twice, so that the times it is taken are no chance.
    """
    solution, tree = material.solution, material.tree
    if solution.has_loop:
        return None
    if not tree.is_whole:
        nodes = {node.id: node for node in tree.records()}
        labels, taken = Counter(node.branch for node in nodes.values()), times_taken(solution)
        later = (
            (node.branch, taken[key])
            for key, node in nodes.items()
            if taken.get(key) and node.parent and nodes[node.parent].kind == "decision"
            if tree.place_of(node.parent) > solution.opening() and labels[node.branch] == 1
        )
        return next(later, None)
    chosen = [solution.best(p)[0] for p in solution.reached_decisions if p > solution.opening()]
    label = tree.label(
        min(chosen, key=lambda p: (tree.depth(p), tree.children(tree.parent(p)).index(p)))
    )
    places = {place for place in chosen if tree.label(place) == label}
    is_repeated = any(
        tree.label(step) == label for place in places for step in tree.path(place)[:-1]
    )
    return None if is_repeated else (label, sum(solution.at(place).reach for place in places))


def comes_first(study: Study) -> bool:
    """One that weighs a sample may advise waiting, which the tree cannot know."""
    return isinstance(study, LinearStudy) and study.sampling is not None


def of_study(study: Study, material: Material, progress: Progress) -> Section:
    outcome = work_out(study, material.tree.header, progress)
    (headline, *lines), blocks = outcome.brief(), outcome.findings()
    # With no tree the summary is short, and the body runs on below it.
    told = [headline] if len(material.tree) else [headline, *lines]
    body = [block for block in blocks if not (isinstance(block, Words) and block.text in told)]
    chart = [block for block in blocks if isinstance(block, Chart)][:1]
    brief = [Words(headline, "headline"), *map(Words, lines)]
    if len(material.tree) and not comes_first(study):
        brief = [Words("\n".join([tr("{sentence}.", sentence=headline.rstrip(".。")), *lines]))]
    return Section(headline, brief, body, [*map(Words, lines), *chart])
