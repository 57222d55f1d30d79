"""The tornado and the spider, and what would change the decision."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..analysis.dial_names import branch_names
from ..analysis.dial_nodes import nodes_of
from ..analysis.sensitivity import Sweep, Tornado
from ..analysis.typed_entries import said_of
from ..common.text import listed, tr, with_unit
from ..model.numbers import amount, percentage
from ..solver.dial import Dial
from ..solver.solution import Solution
from .advice import outcomes_in_words
from .findings import Block, Chart, Figure, Rows, Series, Table, Words
from .input_names import in_words
from .sensitivity import how_it_moves, stored_groups_hint, winning
from .wording import Wording

_MOST_BARS, _MOST_LEGS, _MOST_IDLE = 15, 6, 4


def named_in_words(solution: Solution, sweeps: list[Sweep]) -> list[Sweep]:
    dials = in_words(solution.tree, [sweep.dial for sweep in sweeps])
    return [replace(sweep, dial=dial) for sweep, dial in zip(sweeps, dials, strict=True)]


def _as_cost(say: Wording, dial: Dial, at: float) -> tuple[Dial, float]:
    """What an option pays out is told as a cost, since “rises from −900 to −861” is misread."""
    tree = say.tree
    if dial != Dial("payoff", dial.key) or tree.header.sign < 0 or dial.base >= 0 or at > 0:
        return dial, at
    if said_of(tree, dial).label or tree.kind(tree.parent(tree.place_of(dial.key))) != "decision":
        return dial, at
    branch = tree.node(tree.place_of(dial.key)).branch
    namesakes = {node.id for node in tree.records() if node.branch == branch}
    label = tr("the cost of “{where}”", where=branch_names(tree, namesakes)[dial.key])
    return replace(dial, label=label, base=-dial.base, unit=dial.unit or tree.header.unit), 0 - at


def _changes(say: Wording, sweep: Sweep) -> Iterator[tuple[float, str]]:
    """The nearest switch on each side of the input's value, and a sentence on it."""
    for at, best in sweep.nearest_switches():
        is_tied = sweep.is_present_value(at)
        dial, told = (sweep.dial, at) if is_tied else _as_cost(say, sweep.dial, at)
        now, value = dial.spoken(dial.base, told)
        fields = {
            "name": dial.label,
            "now": now,
            "value": value,
            "action": winning(say, sweep.options, best),
        }
        if is_tied:
            yield at, tr("If {name} rises at all from {now}, {action} is best.", **fields)
        elif told < dial.base:
            yield at, tr("If {name} falls from {now} to below {value}, {action} is best.", **fields)
        else:
            yield at, tr("If {name} rises from {now} to above {value}, {action} is best.", **fields)


def _changes_if_known(say: Wording, sweep: Sweep) -> Iterator[tuple[float, str]]:
    """`_changes` for a variable with a distribution: each range in which another option wins.

    It has no present value to rise or fall from. Even knowing that it is at its mean may change the
    plan.
    """
    dial, now = sweep.dial, say.solution.best(say.tree.parent(sweep.options[0]))
    for low, high, best in sweep.stretches():
        if best and [sweep.options[n] for n in best] != now:
            fields = dict(zip(("low", "high"), dial.spoken(low, high), strict=True))
            fields |= {"name": dial.label, "action": winning(say, sweep.options, best)}
            if dial.correlated:  # to know it would tell of others too, which is not worked out
                line = tr(
                    "If {name} were fixed between {low} and {high}, {action} would be best.",
                    **fields,
                )
            else:
                line = tr(
                    "If {name} were known to lie between {low} and {high}, {action} would be best.",
                    **fields,
                )
            yield min(max(dial.base, low), high), line


def changes_in_words(
    solution: Solution, sweeps: list[Sweep], most: int = 8, *, with_paths: bool = False
) -> list[str]:
    """Sentences on what would change the choice, the smallest relative change first."""
    say, found = Wording(solution), []
    for each in (sweep for sweep in sweeps if sweep.options != [0]):
        dial = each.dial
        for at, line in (_changes_if_known if dial.uncertain else _changes)(say, each):
            if with_paths:
                seen = listed(outcomes_in_words(solution, each.options[0]))
                path = seen or f"“{say.tree.label(say.tree.parent(each.options[0]))}”"
                line = tr("After {path}: {change}", path=path, change=line)
            found.append((abs(each.relative_change(at)), line))
    lines = [line for _, line in sorted(found)]
    return lines[:most] + (
        [tr("… and {n:,} more.", n=len(lines) - most)] if len(lines) > most else []
    )


def what_would_change(solution: Solution, found: Tornado) -> Words:
    say = Wording(solution)
    if found.decision is None:
        return Words("")
    tied = len(solution.best(found.decision)) > 1  # then nearly any change decides
    if changes := changes_in_words(solution, found.sweeps, 3 if tied else 8):
        return Words("\n".join([*say.which_decision(solution.options(found.decision)), *changes]))
    fields = {
        "n": found.varied,
        "node": say.decision(found.decision),
        "share": percentage(found.spread),
    }
    if not found.varied:
        return Words(tr("The model has no typed figure or variable to vary."))
    if found.whole:
        return Words(
            tr(
                "Varied alone, over its stated range or else {share} either way, no single input "
                "changes the choice at {node}. Inputs varied: {n:,}.",
                **fields,
            )
        )
    return Words(
        tr(
            "Varied alone, over its stated range or else {share} either way, none of the {n:,} "
            "weightiest inputs changes the choice at {node}. The others were not varied.",
            **fields,
        )
    )


def notes(solution: Solution, found: Tornado) -> list[Block]:
    """What was varied and how, and what was not."""
    lines = [
        tr(
            "Each input is varied alone, over its stated range or else {share} either way.",
            share=percentage(found.spread),
        )
    ]
    dials = [sweep.dial for sweep in found.sweeps]
    if any(dial.is_typed_chance for dial in dials):
        lines.append(tr("For a probability, that share is of it or of the rest, if that is less."))
    lines += dict.fromkeys(
        how_it_moves(dial) for dial in dials if len(dial.row) > 2 or dial.correlated
    )
    if any(dial.uncertain for dial in dials):
        lines.append(
            tr("A variable with a distribution is fixed at its 5th to its 95th percentile.")
        )
    header = solution.tree.header
    if header.variables or solution.usage.setters:
        lines.append(tr("In formulas, powers and changes of unit are not inputs."))
    nodes = solution.tree.records()
    if solution.has_loop:
        lines.append(
            tr("In a model with a loop, its counters and its branches’ years are not inputs.")
        )
    if any(node.when is not None for node in nodes):
        lines.append(tr("The numbers in conditions are not inputs."))
    if not found.whole:
        lines.append(
            tr("Only the {n:,} inputs that could move the value most were varied.", n=found.varied)
        )
    idle = [name for name in header.variables if solution.usage.is_overridden(name)]
    if idle:
        names = listed(map(header.called, idle[:_MOST_IDLE])) + " …" * (len(idle) > _MOST_IDLE)
        text = tr(
            "The variables {names} have no effect, as every path that uses them sets them first. "
            "The figures that are set were varied instead.",
            names=names,
        )
        lines.append(text if len(idle) > 1 else solution.usage.no_effect(idle[0]))
    return [Words(" ".join(filter(None, lines)), "hint"), *stored_groups_hint(solution)]


def bars(solution: Solution, sweeps: list[Sweep]) -> Chart:
    say, base, top = Wording(solution), solution.at(0).value, sweeps[:_MOST_BARS]
    rows = range(len(top))
    lows, highs = ([float(each.root[end]) for each in top] for end in (0, -1))
    series = [
        Series(tr("Input at its low end"), rows, lows, "span", base, 1),
        Series(tr("Input at its high end"), rows, highs, "span", base, 2),
    ]
    if flips := [(row, say.sign * s.gain) for row, each in enumerate(top) for s in each.switches]:
        series.append(Series(tr("The decision changes"), *_columns(flips), "points"))
    return Chart(
        tr("Tornado: each input varied alone"),
        say.value_label,
        "",
        series,
        [(base, amount(base))],
        [each.dial.label for each in top],
        nodes=nodes_of(solution.tree, [each.dial for each in top]),
    )


def _columns(points: Sequence[tuple[float, float]]) -> tuple[list[float], list[float]]:
    return [x for x, _ in points], [y for _, y in points]


def _spider(say: Wording, sweeps: list[Sweep]) -> Chart:
    series, turns = [], []
    for each in [sweep for sweep in sweeps if sweep.dial.base][:_MOST_LEGS]:
        own = [(100 * each.relative_change(s.at), say.sign * s.gain) for s in each.switches]
        changes = [100 * each.relative_change(x) for x in each.x.tolist()]
        grid = zip(changes, each.root.tolist(), strict=True)
        series.append(Series(each.dial.label, *_columns(sorted([*grid, *own]))))
        turns += own
    if turns:
        series.append(Series(tr("The decision changes"), *_columns(turns), "points"))
    return Chart(
        tr("Spider: the value as each input moves"),
        with_unit(tr("Change in the input"), "%"),
        say.value_label,
        series,
    )


def ranges(solution: Solution, sweeps: list[Sweep]) -> Table:
    say = Wording(solution)
    rows: Rows = [
        [
            each.dial.label,
            *(Figure(each.dial.written(x), x) for x in (each.x[0], each.dial.base, each.x[-1])),
            *say.amounts([each.root[0], each.root[-1]]),
            tr(", ").join(each.dial.written(switch.at) for switch in each.switches),
        ]
        for each in sweeps
    ]
    columns = [
        tr("Input"),
        tr("Low"),
        tr("Now"),
        tr("High"),
        tr("Value at low"),
        tr("Value at high"),
        tr("Switches at"),
    ]
    nodes = nodes_of(solution.tree, [each.dial for each in sweeps])
    return Table(tr("Ranges"), columns, rows, nodes=nodes)


def tornado_findings(solution: Solution, found: Tornado) -> list[Block]:
    """Words on what would change the decision, the tornado, the spider, and their table."""
    words = what_would_change(solution, found)
    if not (sweeps := found.sweeps):
        still = Words(tr("No input that was varied changes the value over its range."))
        return [words if words.text else still, *notes(solution, found)]
    return [
        *[words] * bool(words.text),
        bars(solution, sweeps),
        _spider(Wording(solution), sweeps),
        ranges(solution, sweeps),
        *notes(solution, found),
    ]
