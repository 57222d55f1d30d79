"""Labels for dials: each as short as it can be while unlike the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..common.text import shortened, tr, with_unit
from ..distributions.families import FAMILIES, split_call
from ..model.addresses import UNSAID
from ..model.naming import MOST_STEPS, numbered
from ..model.outcomes import condition_of, outcomes_of
from ..model.records import Header
from ..model.tree import Tree
from ..solver.dial import Dial
from .typed_entries import ON_BRANCHES, said_of

_BRIEFEST, _WITH_OPTION = 0, 1  # after these, the detail is a number of steps
_DETAILS = (_WITH_OPTION, 2, 3, 4, MOST_STEPS)


def labelled(tree: Tree, dials: Sequence[Dial]) -> list[Dial]:
    """The dials with their labels, which all differ."""
    said = [UNSAID if dial.scaled else said_of(tree, dial) for dial in dials]
    labels = numbered(s.label or made for s, made in zip(said, names_of(tree, dials), strict=True))
    return [
        replace(dial, label=label, unit=own.unit or _shared_unit(tree.header, dial))
        for dial, label, own in zip(dials, labels, said, strict=True)
    ]


def _shared_unit(header: Header, dial: Dial) -> str:
    """That of the quantity or the variable to which it gives a value."""
    if dial.constant is None and dial.kind == "value":
        return header.events[dial.key].unit
    variable = header.variables.get(dial.name) if dial.kind == "set" else None
    return variable.unit if variable and dial.constant is None else ""


def names_of(tree: Tree, dials: Sequence[Dial]) -> list[str]:
    """What to call each that the user has not labelled. Those that clash get more of their path."""
    where = branch_names(tree, {dial.key for dial in dials if dial.kind in ON_BRANCHES})
    return [_label(tree, dial, where.get(dial.key, "")) for dial in dials]


def branch_names(tree: Tree, branches: set[str]) -> dict[str, str]:
    """By id: the last steps to each, as few as tell them apart."""
    where = {key: _where(tree, tree.place_of(key), _BRIEFEST) for key in branches}
    for detail in _DETAILS:
        uses = Counter(where.values())
        for key in [key for key, text in where.items() if uses[text] > 1]:
            where[key] = _where(tree, tree.place_of(key), detail)
    return where


def _label(tree: Tree, dial: Dial, where: str) -> str:
    called = tree.header.called
    if dial.kind == "cell":
        whole = _of_cell(tree, dial)
    elif dial.kind == "probability":
        whole = f"P({where})"
    elif dial.kind == "variable":
        whole = called(dial.key)
    elif dial.kind == "parameter":
        family = split_call(tree.header.variables[dial.key].distribution or "")[0]
        name = FAMILIES[family].parameters.split(", ")[dial.cell[1]]
        whole = f"{called(dial.key)} ~ {family}: {name}"
    elif dial.kind == "rate":
        case = dial.address(tree.header).case
        whole = tr("rate of {name}", name=dial.key) + f" | {tr(', ').join(case)}" * bool(case)
    elif dial.kind == "sample":
        whole = with_unit(tr("Lot size") if dial.name == "lot" else tr("Sample size"), dial.key)
    elif dial.kind == "when":
        whole = tr("condition of {where}", where=where)
    elif dial.kind == "utility":
        names = {"wealth": tr("Wealth"), "exponent": tr("Exponent")}
        whole = names.get(dial.key, tr("Risk tolerance"))
    elif dial.kind == "set":
        # An outcome such as “price = 70” names the variable already.
        named = where.rpartition(" › ")[2].startswith(f"{dial.name} = ")
        outcome = tree.label(tree.place_of(dial.key))
        rest = where.removesuffix(f"{dial.name} = {outcome}") + f"“{outcome}”" if named else where
        whole = tr("{name} on {where}", name=called(dial.name), where=rest)
    elif dial.kind in ("years", "yearly", "value", "header") or dial.name:
        whole = _of_timing(tree, dial, where)
    elif tree.header.sign < 0:
        whole = tr("cost of {where}", where=where)
    else:
        whole = tr("payoff of {where}", where=where)
    if dial.constant is not None:
        return tr("the {number} in {figure}", number=dial.written(dial.base), figure=whole)
    return whole


def _of_timing(tree: Tree, dial: Dial, where: str) -> str:
    if dial.kind == "value":
        event = tree.header.events[dial.key]
        outcome = outcomes_of(tree.header, dial.key)[dial.cell[1]]
        name = event.label or tree.header.called(event.variable or "")
        if event.label or name.replace("_", " ").casefold() in dial.key.casefold():
            return with_unit(event.label or dial.key, outcome)
        return tr("{name} on {where}", name=name, where=f"{dial.key} = {outcome}")
    if dial.kind == "header":
        if dial.key == "price":
            return tr("Price of {name}", name=dial.name)
        title = tr("Horizon") if dial.key == "horizon" else tr("Discount rate")
        return with_unit(title, dial.name)
    if dial.kind == "years":
        return tr("years of {where}", where=where)
    if dial.kind == "payoff":
        return tr("{name} on {where}", name=dial.name, where=where)
    if isinstance(tree.node(tree.place_of(dial.key)).flows()[dial.name].yearly, list):
        return with_unit(tr("year {n} of {where}", n=dial.cell[1] + 1, where=where), dial.name)
    return with_unit(tr("yearly amount of {where}", where=where), dial.name)


def _where(tree: Tree, place: int, detail: int) -> str:
    path, options = tree.path(place, MOST_STEPS), tree.of_shape(_options)
    if detail == _BRIEFEST:
        # A master's branch is also in its linked copies, which have other paths. So the path to the
        # master is left out.
        shared = tree.id_of(tree.parent(place)) in tree.of_shape(_masters)
        steps = path[-1:] if place in options or shared else path[-2:]
    elif detail == _WITH_OPTION:
        steps = [step for step in path[:-1] if step in options][-1:] or path[-2:-1]
        steps.append(place)
    else:
        steps = path[-detail:]
    return " › ".join(shortened(tree.names.step(step), 40) for step in steps)


def _masters(tree: Tree) -> set[str | None]:
    return {node.link for node in tree.records()}


def _options(tree: Tree) -> set[int]:
    return {child for place in tree.of_kind("decision") for child in tree.children(place)}


def _of_cell(tree: Tree, dial: Dial) -> str:
    events, (row, column) = tree.header.events, dial.cell
    event = events[dial.key]

    def outcome(name: str, label: str) -> str:
        shared = any(label in other.outcomes for key, other in events.items() if key != name)
        return f"{name} = {label}" if shared or tree.names.is_vague(label) else label

    if not event.given:
        return f"P({dial.key} = {event.outcomes[column]})"
    given = map(outcome, event.given, condition_of(tree.header, event.given, row))
    return f"P({outcome(dial.key, event.outcomes[column])} | {tr(', ').join(given)})"
