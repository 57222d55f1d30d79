"""The variables, events and measures that subtrees take along into another model."""

from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from ..distributions.families import parameters_of
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.addresses import OF_A_VARIABLE
from ..model.graph import Model
from ..model.records import Assumption, Entry, Event, Header, Node
from ..spreadsheet.links import WorkbookLink
from . import events, measures, trials, variables
from .names import unused
from .substitution import substitute


def needed_by(header: Header, nodes: Sequence[Node]) -> Header:
    """A header with just what these nodes rest on: the clock too, if they take time."""
    counted = {name for node in nodes for name in node.measures}
    part = Header(
        unit=header.unit,
        objective=header.objective,
        measures={name: each for name, each in header.measures.items() if name in counted},
    )
    if any(node.takes_time for node in nodes):
        part = replace(part, discount_rate=header.discount_rate, horizon=header.horizon)
    entries = [*part.timing_entries(), *(entry for node in nodes for entry in node.entries())]
    entries += [entry for node in nodes for each in node.assumptions for entry in each.entries()]
    wanted = trials.drawn_by(nodes)
    while True:  # an event's figures may read the variable of another
        needed = events.with_ancestors(header, wanted)
        of_events = (entry for event in needed.values() for entry in _entries_of(event))
        names = _names_needed(header, [*entries, *of_events])
        supplied = variables.quantities(replace(header, events=needed))
        setting = variables.quantities(header)
        if not (more := {setting[name] for name in (names & setting.keys()) - supplied.keys()}):
            break
        wanted |= more
    used = {name: each for name, each in header.variables.items() if name in names}
    pairs = [each for each in header.correlations if {each.first, each.second} <= used.keys()]
    return replace(
        part,
        variables=used,
        events=needed,
        correlations=pairs,
        scenarios=_values_of(header, used.keys()),
        assumptions=_said_of(header, used.keys()),
        workbooks=_giving(header, names),
    )


def _entries_of(event: Event) -> list[Entry | None]:
    said = (entry for each in event.assumptions for entry in each.entries())
    return [*event.entries(), *event.values, *said]


def _names_needed(header: Header, entries: list[Entry | None]) -> set[str]:
    """`names_behind`, and what those variables' ranges, distributions and scenarios read."""
    names = names_behind(entries, header.variables)
    while True:
        typed: list[Entry | None] = [
            e for s in _values_of(header, names).values() for e in s.values()
        ]
        for variable in filter(None, map(header.variables.get, names)):
            typed += [variable.low, variable.high, *parameters_of(variable.distribution)]
        if not (more := names_behind(typed, header.variables) - names):
            return names
        names |= more


def _values_of(header: Header, names: Set[str]) -> dict[str, dict[str, Entry]]:
    """Each scenario's values of these variables."""
    return {
        scenario: {name: entry for name, entry in own.items() if plain(name) in names}
        for scenario, own in header.scenarios.items()
    }


def _said_of(header: Header, names: Set[str]) -> tuple[Assumption, ...]:
    """The assumptions about the numbers in these variables' formulas and distributions."""
    return tuple(a for a in header.assumptions if a.of in OF_A_VARIABLE and a.name in names)


def _giving(header: Header, names: Set[str]) -> list[WorkbookLink]:
    """The workbooks that work out any of these names, with no other outputs."""
    links = (
        replace(link, outputs={k: v for k, v in link.outputs.items() if k in names})
        for link in header.workbooks
    )
    return [link for link in links if link.outputs]


def add_missing(model: Model, clip: Model) -> None:
    """Give the model what the clip needs. What is here keeps its place and its value.

    A model in which no time passes takes the clip's clock, which may be what ends its loop.
    """
    ours, theirs = model.header, clip.header
    adopts = (
        _has_clock(theirs)
        and not _has_clock(ours)
        and not any(node.takes_time for node in model.nodes())
    )
    setting = variables.quantities(ours)
    joint = replace(
        theirs if adopts else ours,
        variables={k: v for k, v in theirs.variables.items() if k not in setting},
        events=theirs.events | ours.events,
        workbooks=theirs.workbooks,
        scenarios={name: theirs.scenarios.get(name, {}) for name in ours.scenarios},
        measures=theirs.measures | ours.measures,
        correlations=[
            c for c in theirs.correlations if not {c.first, c.second} <= ours.variables.keys()
        ],
    )
    new = needed_by(joint, clip.nodes())
    arriving = new.variables.keys() - ours.variables
    values = _values_of(new, arriving)
    model.configure(
        variables=ours.variables | new.variables | ours.variables,
        events=ours.events | new.events,
        workbooks=ours.workbooks + _giving(new, arriving),
        scenarios={name: own | values[name] for name, own in ours.scenarios.items()},
        assumptions=ours.assumptions + _said_of(theirs, arriving),
        measures=ours.measures | new.measures,
        correlations=[*ours.correlations, *new.correlations],
    )
    if adopts:
        model.configure(discount_rate=new.discount_rate, horizon=new.horizon)


def _has_clock(header: Header) -> bool:
    return bool(header.discount_rate) or header.horizon is not None


def avoid_clashes(model: Model, clip: Model) -> None:
    """Rename what is defined differently here. That can change what refers to it, so repeat."""
    ours = model.header
    while True:
        theirs = clip.header
        if clash := _first_clash(theirs.variables, ours.variables) or _quantity_clash(theirs, ours):
            taken = {*variables.all_names(model), *variables.all_names(clip)}
            substitute(clip, {clash: unused(clash, taken, "_")})
        elif clash := _first_clash(theirs.events, ours.events):
            events.rename(clip, clash, unused(clash, {*ours.events, *theirs.events}))
        elif clash := _first_clash(theirs.measures, ours.measures):
            measures.rename(clip, clash, unused(clash, {*ours.measures, *theirs.measures}))
        else:
            return


def _first_clash(theirs: Mapping[str, object], ours: Mapping[str, object]) -> str | None:
    return next((name for name, item in theirs.items() if ours.get(name, item) != item), None)


def _quantity_clash(theirs: Header, ours: Header) -> str | None:
    """A name that an event sets in one model, and that means something else in the other."""
    setting = variables.quantities(ours)
    new = (e for name, e in theirs.events.items() if e.variable and ours.events.get(name) != e)
    clashes = {plain(e.variable or "") for e in new} & {*ours.variables, *setting}
    return min(clashes | (theirs.variables.keys() & setting), default=None)
