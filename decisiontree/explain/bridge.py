"""What changed between two versions of a model, and what each change did to its value."""

from itertools import accumulate

from ..analysis.bridge import Bridge, BridgeStep, Cause, choice_of
from ..analysis.differences import Differences, Reshaped, Retyped
from ..common.text import shortened, tr, with_unit
from ..formula.entry import as_text
from ..model.numbers import amount
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words
from .wording import Wording

_MOST_BARS, _MOST_NAMED, _MOST_LISTED = 14, 3, 200


def in_words(differences: Differences, cause: Cause) -> str:
    if isinstance(cause, Retyped):
        old, new = (
            shortened(as_text(entry).replace("-", "−"), 40) for entry in (cause.old, cause.new)
        )
        return tr("{name}: {old} → {new}", name=cause.name, old=old, new=new)
    if isinstance(cause, str):
        return tr("Changed: {what}", what=_setting(cause))
    what = _subject(differences, cause)
    if cause.change == "renamed":
        was, now = differences.old[cause.key], differences.new[cause.key]
        names = (was.name, now.name) if was.branch == now.branch else (was.branch, now.branch)
        return tr("Renamed: “{old}” → “{new}”", old=shortened(names[0]), new=shortened(names[1]))
    return {
        "added": tr("Added: {what}", what=what),
        "removed": tr("Removed: {what}", what=what),
        "altered": tr("Changed: {what}", what=what),
    }[cause.change]


def _setting(key: str) -> str:
    return {
        "objective": tr("whether the amounts are gains or costs"),
        "criterion": tr("how chance nodes roll back"),
        "typed_values": tr("whether distributions are used"),
        "observed": tr("what was observed"),
        "utility": tr("the attitude to risk"),
        "forced": tr("which branches are forced"),
        "correlations": tr("the correlations"),
        "workbooks": tr("the linked workbook"),
        "horizon": tr("Horizon"),
        "discount_rate": tr("Discount rate"),
    }[key]


def _subject(differences: Differences, cause: Reshaped) -> str:
    tree = differences.before if cause.change == "removed" else differences.after
    if cause.subject == "branch":
        place = tree.place_of(cause.key)
        return tree.describe_branch(place) if place else tree.describe(place)
    if cause.subject == "model":
        return _setting(cause.key)
    return {
        "uncertainty": tr("the uncertainty “{name}”", name=cause.key),
        "variable": tr("the variable “{name}”", name=tree.header.called(cause.key)),
        "measure": tr("the measure “{name}”", name=cause.key),
    }[cause.subject]


def step_in_words(found: Bridge, step: BridgeStep) -> str:
    lines = [in_words(found.differences, cause) for cause in step.causes[:_MOST_NAMED]]
    if (more := len(step.causes) - _MOST_NAMED) > 0:
        lines.append(tr("… and {n:,} more.", n=more))
    return tr("; ").join(lines)


def _choice(solution: Solution) -> str:
    labels = Wording(solution).labels(map(solution.tree.place_of, choice_of(solution)))
    return tr(" or ").join(f"“{label}”" for label in labels)


def _headline(found: Bridge) -> str:
    say, before, after = Wording(found.new), found.old.at(0).value, found.new.at(0).value
    if abs(after - before) <= 1e-12 * found.new.at(0).scale:
        return tr("The value is still {value}.", value=say.money(after))
    high, low, gap = say.difference(max(before, after), min(before, after))
    if after > before:
        return tr("The value has risen by {gap}, from {old} to {new}.", gap=gap, old=low, new=high)
    return tr("The value has fallen by {gap}, from {old} to {new}.", gap=gap, old=high, new=low)


def _of_the_choice(found: Bridge) -> list[Words]:
    old, new = _choice(found.old), _choice(found.new)
    if not (old and new):
        return []
    if found.turning is None or old == new:
        return [Words(tr("The choice is still {option}.", option=new))]
    text = tr("The choice has turned from {old} to {new}.", old=old, new=new)
    change = step_in_words(found, found.turning)
    if found.suffices:
        return [Words(text + tr(" This change is enough to turn it: {change}", change=change))]
    cause = tr(" Added to those listed before it, this change turns it: {change}", change=change)
    return [Words(text + cause)]


def waterfall(found: Bridge) -> Chart:
    """The smallest steps are gathered in one bar, if there are many."""
    say, before, after = Wording(found.new), found.old.at(0).value, found.new.at(0).value
    moving = [step for step in found.steps if step.change]
    largest = sorted(moving, key=lambda step: -abs(step.change))[:_MOST_BARS]
    bars = [(step_in_words(found, step), step.change) for step in moving if step in largest]
    if rest := [step.change for step in moving if step not in largest]:
        bars.append((tr("The other {n:,} changes", n=len(rest)), sum(rest)))
    levels = list(accumulate((change for _, change in bars), initial=before))
    series = [Series("", [0, len(bars) + 1], [before, after], "span", colour=5)]
    for way, title, colour in ((1, tr("Better"), 0), (-1, tr("Worse"), 4)):
        if own := [n for n, (_, change) in enumerate(bars) if way * say.sign * change > 0]:
            ends, starts = [levels[n + 1] for n in own], [levels[n] for n in own]
            series.append(
                Series(title, [n + 1 for n in own], ends, "span", 0, colour, starts=starts)
            )
    names = [with_unit(text, "+" * (change > 0) + amount(change)) for text, change in bars]
    first, last = with_unit(tr("Before"), amount(before)), with_unit(tr("Now"), amount(after))
    title = tr("From the old value to the new")
    return Chart(title, say.value_label, "", series, categories=[first, *names, last])


def _steps_table(found: Bridge) -> Table:
    say = Wording(found.new)
    rows: Rows = [[tr("Before"), "", *say.amounts([found.old.at(0).value])]]
    rows += [[step_in_words(found, s), *say.amounts([s.change, s.after])] for s in found.steps]
    turning = frozenset((n, 0) for n, step in enumerate(found.steps, 1) if step is found.turning)
    return Table(tr("Steps"), [tr("Change"), tr("Effect"), say.value_label], rows, turning)


def bridge_findings(found: Bridge) -> list[Block]:
    differences = found.differences
    figures = (each for group in differences.figures for each in group)
    causes: list[Cause] = [*differences.shape, *figures, *differences.settings]
    if not causes:
        return [Words(tr("The two have the same branches, figures and settings."))]
    blocks: list[Block] = [Words(_headline(found)), *_of_the_choice(found)]
    if found.steps:
        blocks += [waterfall(found), _steps_table(found)]
    if len(found.steps) > 1:
        hint = tr(
            "Each step is measured after those above it. In another order their sizes may differ."
        )
        blocks.append(Words(hint, "hint"))
    if sum(min(len(step.causes), _MOST_NAMED) for step in found.steps) < len(causes):
        rows = [[in_words(differences, cause)] for cause in causes[:_MOST_LISTED]]
        if (more := len(causes) - _MOST_LISTED) > 0:
            rows.append([tr("… and {n:,} more.", n=more)])
        blocks.append(Table(tr("All the differences"), [tr("Change")], rows))
    return blocks
