"""The sections on what is not known: risk, what would change the choice, and what to find out."""

from dataclasses import replace
from functools import partial

from decisiontree import Solution
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.risk import TAIL, risk_profile
from decisiontree.analysis.sensitivity import Sweep, full_tornado, tornado
from decisiontree.analysis.simulation import quick_simulation
from decisiontree.analysis.swings import swings
from decisiontree.common.progress import Progress, stage
from decisiontree.common.text import tr
from decisiontree.explain import briefing
from decisiontree.explain.answers import what_to_find_out
from decisiontree.explain.findings import Block, Chart, Table, Words
from decisiontree.explain.information import about_distributions
from decisiontree.explain.input_names import in_words, is_cryptic
from decisiontree.explain.risk import compared_profiles, profile_charts, statistics
from decisiontree.explain.simulation import simulation_findings
from decisiontree.explain.swings import swing_bars, swing_findings, telling_outcomes
from decisiontree.explain.tornado import (
    bars,
    changes_in_words,
    named_in_words,
    notes,
    ranges,
    what_would_change,
)
from decisiontree.model.numbers import percentage
from decisiontree.solver.dial import SPREAD, WIDE
from decisiontree.solver.grouping import Grouping

from .section import Material, Section, top_rows

_MOST_BARS, _MOST_CURVES, _MOST_RANGES, _MOST_LINES = 8, 4, 10, 3
_MOST_LATER, _MOST_FOR_LATER = 8, 100  # decisions, and the inputs that are varied for each
_MOST_SWEPT, _MOST_SWEPT_AGAIN = 300_000, 500  # branches × options; branches, for further tornados
_MOST_AGAIN = 15  # inputs, in those further ones


def risk(material: Material, _: Progress) -> Section | None:
    say, profile = material.say, risk_profile(material.solution)
    every = compared_profiles(say, material.first_decision)
    if not any(each.sd for each in every.values()):
        return None
    headline, lines = _downside(material), list[str]()
    if material.first_decision is not None and material.solution.best(material.first_decision)[1:]:
        first = material.solution.best(material.first_decision)[0]
        lines.append(tr("Of the options that tie, this is “{name}”.", name=say.tree.label(first)))
    low, high = say.apart(profile.percentile(0.05), profile.percentile(0.95))
    if low != high and {low, high} != {*say.apart(profile.worst, profile.best)}:
        line = tr("At least 9 times in 10, the total is from {low} to {high}.", low=low, high=high)
        lines.append(line)
    brief = [Words("\n".join([headline, *lines]))]
    lines += [
        tr(
            "With “{plan}”, the worst {share} of cases average {mean}.",
            plan=name,
            share=percentage(TAIL),
            mean=say.money(each.tail_mean()),
        )
        for name, each in list(every.items())[:_MOST_LINES]
        if say.money(each.tail_mean()) != say.money(each.worst)
    ]
    chart = profile_charts(say, dict(list(every.items())[:_MOST_CURVES]))[1]
    how = tr("Each curve gives the chance of that total or less. A steeper one is more certain.")
    slide: list[Block] = [*map(Words, lines), chart, Words(how, "hint")]
    return Section(headline, brief, [*slide, statistics(say, every)], slide)


def _downside(material: Material) -> str:
    profile, money = risk_profile(material.solution), material.say.money
    if not profile.sd:
        return tr("This plan has no risk: it always comes to {total}.", total=money(profile.mean))
    if profile.drawn:  # a distribution may have no worst case
        bad = money(float(f"{profile.bad_case:.3g}"))
        worst = (
            tr("one time in 20 it costs about {bad} or more", bad=bad)
            if profile.sign < 0
            else tr("one time in 20 it gives about {bad} or less", bad=bad)
        )
    elif profile.sign < 0:
        worst = tr("at worst it costs {worst}", worst=money(profile.worst))
    else:
        worst = tr("at worst it gives {worst}", worst=money(profile.worst))
    if profile.sign > 0 and profile.chance_of_loss:
        chance = percentage(profile.chance_of_loss)
        return tr("The plan’s chance of a loss is {chance}; {worst}.", chance=chance, worst=worst)
    if profile.sign > 0 and not profile.drawn:
        return tr("The plan cannot make a loss; {worst}.", worst=worst)
    return tr("The plan’s outcome is uncertain; {worst}.", worst=worst)


def is_quick_to_vary(solution: Solution) -> bool:
    decision = solution.main_decision()
    options = 1 if decision is None else len(solution.tree.children(decision))
    return solution.size * options <= _MOST_SWEPT


def widest_swings(material: Material, progress: Progress) -> Section | None:
    """Where the inputs are varied too, one or two uncertainties are not worth a section."""
    solution = material.solution
    found = swings(solution, progress)
    if len(found) < (3 if is_quick_to_vary(solution) else 1) or not found[0].width:
        return None
    words, _, table, how = swing_findings(solution, found[:_MOST_RANGES])
    assert isinstance(words, Words)
    lines = telling_outcomes(solution, found, _MOST_LINES)
    # Where the inputs are not varied, it is this section that says what would change the choice.
    lines.insert(0 if is_quick_to_vary(solution) else 1, words.text)
    slide: list[Block] = [
        Words("\n".join(lines[1:])),
        swing_bars(solution, found[:_MOST_BARS]),
        how,
    ]
    brief = lines[: 1 if is_quick_to_vary(solution) else _MOST_LINES]
    return Section(lines[0], [Words("\n".join(brief))], [*slide, table], slide)


def changes(material: Material, progress: Progress) -> Section | None:
    solution, decision = material.solution, material.solution.main_decision()
    found = full_tornado(solution, decision, SPREAD, stage(progress, 0, 0.4))
    if not (sweeps := named_in_words(solution, found.sweeps)):
        return None
    found = replace(found, sweeps=sweeps)
    # Inputs that can change the choice come first. A number within a formula says little.
    ranked = sorted(sweeps, key=lambda each: (not each.switches, each.dial.constant is not None))
    telling = [each for each in ranked if each.switches or each.dial.constant is None]
    charted = {each.dial for each in (telling if telling[2:] else ranked)[:_MOST_BARS]}
    chart = bars(solution, [each for each in sweeps if each.dial in charted])
    details = [*briefing.capped(ranges(solution, ranked), _MOST_RANGES), *notes(solution, found)]
    if decision is None:
        headline = tr(
            "Of the inputs varied, {name} moves the value most.", name=sweeps[0].dial.label
        )
        return Section(headline, [Words(headline)], [chart, *details], [chart])
    where = material.say.which_decision(solution.options(decision))
    named = [each for each in sweeps if each.switches and not is_cryptic(solution.tree, each.dial)]
    sentences = partial(changes_in_words, solution, most=1_000, with_paths=bool(where))
    lines = sentences(named or sweeps)[:_MOST_LINES]
    wide, later = _further_sweeps(solution, decision, sweeps, stage(progress, 0.4, 0.6))
    if lines:
        headline, *told = lines
        others = sum(
            bool(each.switches) and {*lines}.isdisjoint(sentences([each])) for each in sweeps
        )
        told += [tr(" Other inputs that can change it: {n:,}.", n=others).strip()] * (others > 0)
    else:
        headline = tr("Within its range, no single input that was varied changes the choice.")
        told = [what_would_change(solution, found).text]
        if larger := sentences(wide)[:2]:
            told += [tr("It would take a larger change:"), *larger]
    words = Words("\n".join([*where, *told]))
    after = changes_in_words(solution, later, _MOST_LINES, with_paths=True)
    return Section(
        headline,
        [Words("\n".join([*where, *lines[:1], *told]))],
        [words, chart, Words("\n".join(after)), *details],
        [words, chart],
    )


def _further_sweeps(
    solution: Solution, first: int, sweeps: list[Sweep], progress: Progress
) -> tuple[list[Sweep], list[Sweep]]:
    """Over wider ranges, if nothing has switched; and at the plan's likeliest later decisions."""
    if solution.size > _MOST_SWEPT_AGAIN:
        return [], []
    dials, wide, found = [sweep.dial for sweep in sweeps[:_MOST_AGAIN]], [], []
    if not any(sweep.switches for sweep in sweeps):
        wide = tornado(solution, first, dials, WIDE, stage(progress, 0, 0.2))
    # The counts of a large sample would each repeat the one decision.
    grouping = Grouping(solution)
    later = [
        place
        for place in solution.reached_decisions
        if place != first and place >= solution.opening() and not grouping.is_pooled(place)
    ]
    chosen = sorted(later, key=lambda place: -solution.at(place).reach)[:_MOST_LATER]
    if chosen and solution.size * solution.draws < 200:
        dials = in_words(solution.tree, all_dials(solution, _MOST_FOR_LATER))
    for number, place in enumerate(chosen):
        share = 0.8 / len(chosen)
        found += tornado(
            solution, place, dials, SPREAD, stage(progress, 0.2 + number * share, share)
        )
    return wide, found


def information(material: Material, progress: Progress) -> Section | None:
    if material.solution.main_decision() is None:
        return None
    words, *rest = what_to_find_out(material.solution, progress)
    assert isinstance(words, Words)
    *where, headline = words.text.split("\n")
    chart = next((top_rows(each, _MOST_BARS) for each in rest if isinstance(each, Chart)), None)
    lines = material.advice.information
    if chart is None:
        if lines:
            return Section(lines[0], [Words("\n".join(lines[:2]))])
        # Such sentences point to the window.
        elsewhere = (
            tr("The tree shows what information is worth at each decision."),
            about_distributions(),
        )
        return None if headline in elsewhere else Section(headline, [words])
    # One of the advice's lines usually says what the headline does.
    name, worth = f"“{chart.categories[0]}”", material.say.money(chart.series[0].y[0])
    others = [line for line in lines if line != headline and not (name in line and worth in line)]
    brief = lines[:2] if others != lines else [words.text, *lines[:1]]
    shown: list[Block] = [Words("\n".join([*where, *others]))] * bool(where or others)
    shown += [chart] * (len(chart.categories) > 1)
    return Section(headline, [Words("\n".join(brief))], shown, shown)


def has_distributions(solution: Solution) -> bool:
    return any(each.distribution for each in solution.tree.header.variables.values())


def simulation(material: Material, progress: Progress) -> Section:
    solution, header = material.solution, material.tree.header
    run = quick_simulation(solution, progress)
    how = tr("Here the variables are drawn at random, so the figures have a standard error.")
    if header.typed_values:
        how = tr("The rest of this report takes each variable at its value. Here they are drawn.")
    kept = [
        block
        for block in simulation_findings(solution, run)
        if isinstance(block, Table) or (isinstance(block, Words) and block.style == "body")
    ]
    return Section("", body=[Words(how), *kept])
