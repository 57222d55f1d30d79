"""Edit an event, and keep its tables, its dependants and the nodes that draw it in step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from ..common import limits
from ..common.errors import EditError
from ..common.text import listed, tr
from ..formula.entry import REMAINDER, is_remainder
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.outcomes import conditions, outcomes_of, row_count, value_from
from ..model.records import Assumption, Entry, Event, Header, Node, Sample, SampleModel
from .names import check_new_name, new_label, unused
from .structure import labels, prune, restructures

_OF_CELLS = ("probabilities", "rates")  # the keys under which a table's figures are typed


def named(model: Model, name: str) -> Event:
    if name not in model.header.events:
        raise EditError(tr("There is no uncertainty “{name}”.", name=name))
    return model.header.events[name]


def drawn(model: Model, name: str) -> list[str]:
    """The chance nodes that reveal the event."""
    return model.in_order(model.revealing.get(name, ()))


def dependants(model: Model, name: str) -> list[str]:
    return [other for other, event in model.header.events.items() if name in event.given]


def with_ancestors(header: Header, names: Iterable[str]) -> dict[str, Event]:
    """The named events, and all that they depend on."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) in header.events and name not in found:
            found.add(name)
            waiting += header.events[name].given
    return {name: event for name, event in header.events.items() if name in found}


def create(model: Model, wanted: str, event: Event | None = None) -> str:
    """Add an event under a free name, and return that name."""
    name = unused(wanted.strip() or tr("Uncertainty"), model.header.events)
    if event is None:
        outcomes = [tr("Outcome {n}", n=n) for n in (1, 2)]
        event = Event(outcomes, probabilities=[[REMAINDER, REMAINDER]])
    _refuse_repeated(model.header, event.given)
    model.configure(events=model.header.events | {name: event})
    return name


def update(model: Model, name: str, **fields: Any) -> None:
    events = model.header.events
    _refuse_repeated(model.header, set(fields.get("given", ())) - set(events[name].given))
    model.configure(events=events | {name: replace(events[name], **fields)})


def is_repeated(header: Header, name: str | None) -> bool:
    return name in header.events and header.events[name or ""].repeated


def _refuse_repeated(header: Header, given: Iterable[str]) -> None:
    for name in sorted(given):
        if is_repeated(header, name):
            raise EditError(
                tr("“{name}” is drawn afresh each time, so nothing can depend on it.", name=name)
            )


def rename(model: Model, old: str, new: str) -> str:
    new = new.strip()
    check_new_name(old, new, list(model.header.events))
    events = {
        new if name == old else name: replace(e, given=[new if g == old else g for g in e.given])
        for name, e in model.header.events.items()
    }
    observed = {new if k == old else k: v for k, v in model.header.observed.items()}
    model.configure(events=events, observed=observed)
    for node_id in drawn(model, old):
        model.update(node_id, event=new)
    for node_id, records in list(model.former.items()):
        if records and records[0].event == old:
            model.remember(node_id, [replace(records[0], event=new), *records[1:]])
    return new


def remove(model: Model, name: str) -> None:
    if users := dependants(model, name):
        raise EditError(tr("“{name}” is needed by {others}.", name=name, others=listed(users)))
    if drawn(model, name):
        raise EditError(tr("“{name}” is still drawn in the tree.", name=name))
    observe(model, name, None)
    model.configure(events={k: v for k, v in model.header.events.items() if k != name})


def observe(model: Model, name: str, outcome: str | None) -> None:
    """Take an outcome as known before the tree starts or, with None, no longer."""
    observed = {**model.header.observed, name: outcome}
    model.configure(observed={k: v for k, v in observed.items() if v is not None})


def table_of(header: Header, name: str) -> list[list[Entry]]:
    """The typed rows, padded with blanks to the shape that they should have.

    A sample's rows hold its rates.
    """
    event = header.events[name]
    rows = [[rate] for rate in event.sample.rates] if event.sample else event.probabilities
    width, height = 1 if event.sample else len(event.outcomes), row_count(header, event.given)
    if width * height > limits.TABLE_CELLS:
        raise EditError(tr("A table can have up to {n:,} cells.", n=limits.TABLE_CELLS))
    blank: list[Entry] = [""] * width
    return [[*row, *blank][:width] for row in [*rows, *[blank] * (height - len(rows))][:height]]


def values_of(header: Header, name: str) -> list[Entry]:
    """The typed values, one for each outcome. Any that is lacking starts from its label."""
    outcomes, typed = outcomes_of(header, name), header.events[name].values
    return [*typed[: len(outcomes)], *map(value_from, outcomes[len(typed) :])]


def _set_table(model: Model, name: str, rows: list[list[Entry]]) -> None:
    if sample := model.header.events[name].sample:
        update(model, name, sample=replace(sample, rates=[row[0] for row in rows]))
    else:
        update(model, name, probabilities=rows)


def set_cells(model: Model, name: str, cells: Mapping[tuple[int, int], Entry]) -> None:
    rows = table_of(model.header, name)
    for (row, column), entry in cells.items():
        rows[row][column] = entry
    _set_table(model, name, rows)


def transpose(model: Model, name: str) -> None:
    """In a square table, what is said of each probability moves with it."""
    header, event = model.header, model.header.events[name]
    rows, columns = conditions(header, event.given), conditions(header, [name])
    said = []
    for each in event.assumptions:
        is_cell = each.case[:-1] in rows and each.case[-1:] in columns
        if each.of == "probabilities" and is_cell and len(rows) == len(columns):
            row, column = rows.index(each.case[:-1]), columns.index(each.case[-1:])
            each = replace(each, case=rows[column] + columns[row])
        said.append(each)
    _set_table(model, name, [list(row) for row in zip(*table_of(header, name), strict=True)])
    update(model, name, assumptions=tuple(said))


def set_given(model: Model, name: str, given: list[str]) -> None:
    """Make the event depend on others. Each new row starts as the old row nearest to it."""
    known = model.header.events
    update(model, name, given=[other for other in known[name].given if other in known])
    old = model.header
    update(model, name, given=given)
    _refit(model, name, old)


def _refit(model: Model, name: str, old: Header) -> None:
    """Rebuild the rows after the given events, or their outcomes, have changed from `old`."""
    before, given = old.events[name].given, model.header.events[name].given
    rows = dict(zip(conditions(old, before), table_of(old, name), strict=True))
    firsts = {other: next(iter(outcomes_of(old, other)), "") for other in before}
    filler = "" if old.events[name].sample else REMAINDER
    table, said = table_of(model.header, name), model.header.events[name].assumptions
    of_rows: dict[tuple[str, ...], list[Assumption]] = defaultdict(list)
    for each in said:
        if each.of in _OF_CELLS:
            of_rows[each.case if each.of == "rates" else each.case[:-1]].append(each)
    kept = [each for each in said if each.of not in _OF_CELLS]
    for row, condition in zip(table, conditions(model.header, given), strict=True):
        known = firsts | dict(zip(given, condition, strict=True))
        source = tuple(known[other] for other in before)
        row[:] = rows.get(source, [filler] * len(row))
        kept += [replace(a, case=condition + a.case[len(source) :]) for a in of_rows[source]]
    _set_table(model, name, table)
    update(model, name, assumptions=tuple(kept))


def replace_table(model: Model, name: str, given: list[str], rows: list[list[Entry]]) -> None:
    """Put in rows that were worked out from the base case's figures, perhaps for other `given`."""
    if given != model.header.events[name].given:
        require_no_scenario(model.header, said_of_cells(model.header.events[name]))
    update(model, name, given=given, probabilities=rows)


def said_of_cells(event: Event) -> list[Assumption]:
    return [each for each in event.assumptions if each.of in _OF_CELLS]


def require_no_scenario(header: Header, lost: Iterable[Assumption]) -> None:
    """Refuse an edit that would drop probabilities to which a scenario gives other values."""
    for name in (name for each in lost for name in each.scenarios if name in header.scenarios):
        raise EditError(
            tr(
                "The scenario “{name}” has its own probabilities here, and they would be lost. "
                "Type the base case’s in that scenario first.",
                name=name,
            )
        )


@contextmanager
def changing_outcomes(model: Model) -> Iterator[None]:
    """After the block, fit tables, values and branches to any outcomes that it has changed."""
    old = model.header
    yield
    if model.header is old:
        return
    for name in [name for name in old.events if name in model.header.events]:
        before, after = outcomes_of(old, name), outcomes_of(model.header, name)
        # An unusable sample size gives no outcomes. Keep the branches until it is corrected.
        if after and before != after:
            for other in dependants(model, name) if before else ():
                _refit(model, other, old)
            _refit_values(model, name, old)
            _refit_branches(model, name, before, after)


def _refit_values(model: Model, name: str, old: Header) -> None:
    if model.header.events[name].variable is not None:
        typed = dict(zip(outcomes_of(old, name), old.events[name].values, strict=False))
        values = [typed.get(each, value_from(each)) for each in outcomes_of(model.header, name)]
        update(model, name, values=values if typed else values_of(model.header, name))


@restructures
def _refit_branches(model: Model, name: str, before: list[str], outcomes: list[str]) -> None:
    counts = model.header.events[name].sample is not None
    removed: list[str] = []
    for node_id in drawn(model, name):
        spare = [child for child in model.children(node_id) if model[child].branch not in outcomes]
        free = [outcome for outcome in outcomes if outcome not in labels(model, node_id)]
        # A sample reuses its subtrees for the new counts, and links any further count to the last.
        for child, outcome in zip(spare, free if counts else [], strict=False):
            model.update(child, branch=outcome)
        # A branch that never was an outcome is probably mistyped, so it is kept.
        removed += spare[len(free) :] if counts else [c for c in spare if model[c].branch in before]
        present = model.children(node_id)
        complete_branches(model, node_id)
        if counts and present and (last := model.body(present[-1])).kind != "end":
            for child in model.children(node_id)[len(present) :]:
                model.update(child, kind=last.kind, link=last.id)
        if counts:
            order = {outcome: index for index, outcome in enumerate(outcomes)}
            model.reorder(
                node_id,
                sorted(model.children(node_id), key=lambda c: order.get(model[c].branch, 0)),
            )
    prune(model, removed)


def complete_branches(model: Model, node_id: str) -> None:
    """Add an end for each outcome that the node has no branch for."""
    present = set(labels(model, node_id))
    for outcome in outcomes_of(model.header, model[node_id].event or ""):
        if outcome not in present:
            model.put(Node(id=model.new_id(), parent=node_id, branch=outcome, kind="end"))


def _table_event(model: Model, name: str) -> Event:
    if named(model, name).sample:
        raise EditError(
            tr("The outcomes of “{name}” are counts. Change its sample size.", name=name)
        )
    return model.header.events[name]


def probability_for_new_outcome(row: Sequence[Entry | None]) -> Entry:
    """The entry for one more outcome: #, or 0 where a second # would change a typed row.

    >>> [probability_for_new_outcome(row) for row in ([0.8, "#"], [0.3, 0.3], ["#", "#"])]
    [0, '#', '#']
    """
    return 0 if any(map(is_remainder, row)) and not is_untyped(row) else REMAINDER


def is_untyped(row: Iterable[Entry | None]) -> bool:
    """Whether probabilities are still as a new chance node has them."""
    return all(entry in (None, "") or is_remainder(entry) for entry in row)


def add_outcome(model: Model, name: str, label: str = "") -> str:
    outcomes = _table_event(model, name).outcomes
    label = unused(label, outcomes) if label else new_label("chance", outcomes)
    rows = [[*row, probability_for_new_outcome(row)] for row in table_of(model.header, name)]
    with changing_outcomes(model):
        update(model, name, outcomes=[*outcomes, label], probabilities=rows)
    return label


def remove_outcome(model: Model, name: str, label: str) -> None:
    outcomes = _table_event(model, name).outcomes
    if len(outcomes) == 1:
        raise EditError(tr("An uncertainty needs at least one outcome."))
    at = outcomes.index(label)
    rows = [row[:at] + row[at + 1 :] for row in table_of(model.header, name)]
    with changing_outcomes(model):
        update(model, name, outcomes=outcomes[:at] + outcomes[at + 1 :], probabilities=rows)


def rename_outcomes(model: Model, name: str, names: Mapping[str, str]) -> None:
    """Rename outcomes all at once, so that two may swap."""
    outcomes = [names.get(old, old).strip() for old in _table_event(model, name).outcomes]
    for index, new in enumerate(outcomes):
        check_new_name("", new, outcomes[:index])
    update(model, name, outcomes=outcomes)
    _rename_cases(model, name, {old: new.strip() for old, new in names.items()})
    if model.header.events[name].variable is not None:  # a typed value stays
        pairs = zip(values_of(model.header, name), outcomes, strict=True)
        update(model, name, values=[value_from(new) if v == "" else v for v, new in pairs])
    if (seen := model.header.observed.get(name)) is not None and seen in names:
        observe(model, name, names[seen].strip())
    for node_id in drawn(model, name):
        for child in model.children(node_id):
            if (label := model[child].branch) in names:
                model.update(child, branch=names[label].strip())


def _rename_cases(model: Model, name: str, names: Mapping[str, str]) -> None:
    """What is said of an event's figures is filed under outcomes, so it follows them."""
    for key, event in model.header.events.items():
        if event.assumptions and name in (key, *event.given):
            said = []
            for each in event.assumptions:
                owners = [key] if each.of == "values" else [*event.given, key]
                pairs = zip(owners, each.case, strict=False)
                case = tuple(names.get(old, old) if of == name else old for of, old in pairs)
                said.append(replace(each, case=case))
            update(model, key, assumptions=tuple(said))


def set_sample(model: Model, name: str, sample: Sample | None) -> None:
    """Make the event a count in a sample or, with None, a blank table over its present outcomes."""
    outcomes = outcomes_of(model.header, name)
    if sample is not None and model.header.events[name].sample is None:
        rename_outcomes(model, name, {old: str(count) for count, old in enumerate(outcomes)})
    with changing_outcomes(model):
        if sample is None:
            rows = [[""] * len(outcomes) for _ in table_of(model.header, name)]
            update(model, name, sample=None, outcomes=outcomes, probabilities=rows)
        else:
            update(model, name, sample=sample, outcomes=[], probabilities=[])


def set_kind(model: Model, name: str, kind: SampleModel | None) -> None:
    """Change to a kind of sample or, with None, to a table, keeping what can be kept."""
    event, sample = model.header.events[name], None
    if kind is not None:
        count = max(2, len(outcomes_of(model.header, name)))
        # States are often named by their rates, such as 5%.
        named = [
            case[0] if len(case) == 1 else "" for case in conditions(model.header, event.given)
        ]
        rates: list[Entry] = [text if Scope({}).number_or_nan(text) >= 0 else "" for text in named]
        sample = event.sample or Sample(kind, count - 1, rates)
        cuts = sample.cuts or (list(range(1, count)) if kind == "poisson" else None)
        lot = sample.lot or 1000 if kind == "hypergeometric" else None
        sample = replace(sample, model=kind, lot=lot, cuts=cuts)
    if sample != event.sample:
        set_sample(model, name, sample)
