"""Join chance nodes into one uncertainty, or part them, while their figures stay."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from ..common.text import listed, shortened, tr
from ..editing import branches, events, sharing
from ..editing.asking import Answer, QuestionError
from ..editing.fitting import MisfitError, TableFit
from ..editing.probability_rows import ProbabilityRow
from ..editing.trials import any_in_sequence
from ..model.graph import Model
from ..model.numbers import amount
from ..model.outcomes import outcomes_of
from .rehearsal import Baseline, Change, Rehearsal


def unite(model: Model, node_ids: list[str]) -> str:
    """Make look-alikes one uncertainty that has, at each of them, the probabilities typed there.

    Returns what the user should be told. Where no table fits, the error names the figures.
    """
    first = sharing.first_with_figures(model, node_ids)
    by_path = sharing.reads_set_variable(model, sharing.typed_probabilities(model, first))
    if not by_path and sharing.typed_alike(model, node_ids):
        sharing.unite(model, node_ids)
        return ""
    joining = [each for each in node_ids if model.body(each).event is None]
    return _join(model, joining, model.body(first).event, first)


def choose_event(model: Model, node_id: str, name: str) -> str:
    """As `unite`, for one node and an event that exists."""
    node = model.body(node_id)
    if node.event == name or _is_untyped(model, node.id):
        sharing.reveal(model, node.id, name)
        return ""
    return _join(model, [node.id], name, node.id)


def _is_untyped(model: Model, node_id: str) -> bool:
    name = model.body(node_id).event
    event = model.header.events.get(name or "")
    return events.is_untyped(
        event.entries() if event else sharing.typed_probabilities(model, node_id)
    )


def _join(model: Model, joining: list[str], name: str | None, first: str) -> str:
    """Join the nodes to the named event or, with none, to one made from the `first` node."""
    before = Baseline(model)
    free = [model.body(each).id for each in joining if _is_untyped(model, each)]

    def reveal(model: Model) -> str:
        event = name or sharing.share(model, first)
        for node_id in joining:
            sharing.reveal(model, node_id, event)
        return event

    as_it_is = before.rehearse(reveal, free)
    typed = before.places_of([each for each in joining if model.body(each).id not in free])
    rows = {place: before.row_at(place) for place in typed if _has_figures_to_keep(before, place)}
    event = as_it_is.model.body(first).event or ""
    if (
        not events.is_repeated(as_it_is.model.header, event)
        and any_in_sequence(as_it_is.model, as_it_is.model.revealing[event])
        and not any_in_sequence(model, model.revealing.get(event, ()))
    ):
        cause = tr("One path would meet it twice, and know its outcome the second time.")
        raise _conflict(cause, name, reveal)
    # A table that reads variables set by branches gives the right figures, but its value of
    # information is undefined before those branches. So a fitted table is tried first.
    by_path = name is None and sharing.reads_set_variable(
        model, as_it_is.model.header.events[event].entries()
    )
    if not before.tree.is_whole:
        if as_it_is.shifts or as_it_is.faults or (before.drift(as_it_is) and not free):
            cause = tr(
                "A table cannot be fitted to a tree that loops or is too large to write out."
            )
            raise _conflict(cause, name, reveal)
        reveal(model)
        return ""
    if not (as_it_is.shifts or as_it_is.faults or by_path):
        reveal(model)
        return ""
    rehearsals = [as_it_is] * _only_rounding(before, as_it_is, rows)
    cause = ""
    try:
        if name is None or name in model.revealing:  # a table that is drawn nowhere must stay
            drawn = before.places_of(events.drawn(model, name)) if name else []
            rows |= {place: before.row_at(place) for place in drawn if before.has_figures(place)}
            rehearsals[:0] = _fitted(before, as_it_is.model, event, rows, reveal, free)
    except MisfitError as error:
        cause = str(error)
    if not rehearsals:
        raise _conflict(cause or _objection(before, as_it_is), name, reveal)
    # Of equally good ones, that which rewrites no table comes first.
    best = min(
        rehearsals,
        key=lambda t: (bool(t.shifts), before.drift(t), bool(t.shifts) and t is not as_it_is),
    )
    return _adopt(before, best)


def _conflict(cause: str, name: str | None, reveal: Change) -> QuestionError:
    """Where there is an event already, the user may still choose its figures."""
    text = tr("No one table fits these figures, so nothing has changed. {cause}", cause=cause)
    title = tr("Use the probabilities of “{name}”", name=shortened(name or "", 30))
    return QuestionError(text, _as_answers({title: reveal} if name else {}))


def _has_figures_to_keep(before: Baseline, place: int) -> bool:
    """False for an event's node on a path that cannot occur, which has no figures to keep."""
    return before.tree.body(place).event is None or before.has_figures(place)


def _objection(before: Baseline, rehearsal: Rehearsal) -> str:
    if rehearsal.faults:
        return rehearsal.faults[0]
    return tr("As one uncertainty, {change}", change=before.worded(rehearsal.shifts[0]))


def _only_rounding(before: Baseline, rehearsal: Rehearsal, rows: dict[int, ProbabilityRow]) -> bool:
    slack = {
        child: margin
        for place, row in rows.items()
        for child, margin in zip(before.tree.children(place), row.slack, strict=True)
    }
    return not rehearsal.faults and all(
        abs(shift.new - shift.old) <= slack.get(shift.place, 0) + 1e-12
        for shift in rehearsal.shifts
    )


def _fitted(
    before: Baseline,
    joined: Model,
    name: str,
    rows: dict[int, ProbabilityRow],
    reveal: Change,
    free: list[str],
) -> list[Rehearsal]:
    """`joined` shows which outcome each branch becomes."""
    tree, outcomes = before.tree, outcomes_of(joined.header, name)
    typed = {}
    for place, row in sorted(rows.items()):
        ids = [tree.node(child).id for child in tree.children(place)]
        drawn = [joined[each].branch if each in joined else None for each in ids]
        if sorted(drawn, key=str) != sorted(outcomes) or name in {
            joined[tree.body(above).id].event for above in tree.above(place)
        }:
            return []
        typed[place] = row.ordered([drawn.index(outcome) for outcome in outcomes])
    fit = TableFit(tree, outcomes, typed, before.row_at)
    fit.require_answered(before.model)

    def change(model: Model, way: Callable[[Model, str], None]) -> None:
        way(model, str(reveal(model)))

    rehearsals = []
    for way in fit.candidate_edits():
        with suppress(MisfitError):
            rehearsal = before.rehearse(partial(change, way=way), free)
            if not rehearsal.faults and all(fit.allows(s.new - s.old) for s in rehearsal.shifts):
                rehearsals.append(rehearsal)
                if not (rehearsal.shifts and before.drift(rehearsal)):
                    break
    return rehearsals


def _adopt(before: Baseline, rehearsal: Rehearsal) -> str:
    """Make the rehearsed edit and return notes on it, or ask first if it moves the value."""
    old, notes = before.model.header.events, []
    for name, event in rehearsal.model.header.events.items():
        if event.given and (name not in old or old[name].given != event.given):
            notes.append(
                tr(
                    "“{name}” now depends on {given}, by a table made from the typed figures.",
                    name=shortened(name, 30),
                    given=listed(shortened(each, 30) for each in event.given),
                )
            )
    if rehearsal.shifts:
        change = before.worded(rehearsal.shifts[0])
        notes.append(tr("The figures agree only to their rounding: {change}", change=change))
    if before.drift(rehearsal):
        text = " ".join([*notes[-1:], _value_change(before, rehearsal)])
        raise QuestionError(text, _as_answers({tr("Make them one"): rehearsal.change}))
    rehearsal.change(before.model)
    return " ".join(notes[-3:])


def _value_change(before: Baseline, rehearsal: Rehearsal) -> str:
    old, new = (amount(value or 0, 4) for value in (before.solution.value, rehearsal.value))
    old, new = (text.rstrip("0").rstrip(".") for text in (old, new))
    return tr("The tree’s value would go from {old} to {new}.", old=old, new=new)


def _as_answers(changes: Mapping[str, Change]) -> dict[str, Answer]:
    def make(model: Model, change: Change) -> None:
        change(model)

    return {title: partial(make, change=change) for title, change in changes.items()}


def separate(model: Model, node_id: str) -> None:
    """Make a chance node an uncertainty of its own, with the probabilities that it shows."""
    node = model.body(node_id)
    if node.event is None or sharing.typed_alike(model, [node.id]):  # nothing else bears on it
        sharing.detach(model, node.id)
        return
    before = Baseline(model)
    best = before.rehearse(partial(sharing.detach, node_id=node.id), [])
    place = before.tree.place_of(node.id)
    event = model.header.events.get(node.event)
    has_variable = event is not None and event.variable is not None  # only an event can set it
    if best.shifts and before.has_figures(place) and not has_variable:
        shown = before.row_at(place).entries

        def as_shown(model: Model) -> None:
            model.update(node.id, event=None, name=node.name or node.event, separate=True)
            branches.set_probabilities(model, node.id, shown)

        best = min(best, before.rehearse(as_shown, []), key=lambda rehearsal: len(rehearsal.shifts))
    if best.shifts:
        text = tr(
            "Other probabilities are worked out from this one. As a separate uncertainty, {change}",
            change=before.worded(best.shifts[0]),
        )
        raise QuestionError(text, _as_answers({tr("Make it separate"): best.change}))
    if before.drift(best):  # as when the shifts are beyond the first levels
        answers = _as_answers({tr("Make it separate"): best.change})
        raise QuestionError(_value_change(before, best), answers)
    best.change(model)
