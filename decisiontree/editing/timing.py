"""Set when a branch is on offer, how long it lasts and what it pays, and the model's clock.

A blank entry is taken as none.
"""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import as_text, from_text
from ..formula.phrases.clauses import has_words
from ..formula.phrases.reading import Terms, is_phrase, read_phrase
from ..formula.phrases.rows import is_pasted, read_yearly
from ..formula.phrases.writing import phrase
from ..formula.scope import names_in
from ..model.graph import Model
from ..model.records import MONEY, Entry, Flows, Header, Node
from . import measures, variables


def set_condition(model: Model, node_id: str, entry: Entry | None) -> None:
    """Offer an option only where the entry is not 0 or, with None, always."""
    parent, entry = model[node_id].parent, _typed(entry)
    if entry is not None and (parent is None or model[parent].kind != "decision"):
        raise EditError(tr("Only a branch of a decision can have a condition."))
    model.update(node_id, when=entry)


def set_years(model: Model, node_id: str, entry: Entry | None) -> None:
    _require_branch(model, node_id)
    model.update(node_id, years=_typed(entry))


def set_yearly(
    model: Model, node_id: str, entry: Entry | list[Entry] | None, measure: str = MONEY
) -> None:
    """What falls at the end of each of the branch's years: one entry for all, or one for each."""
    yearly = [_typed(e) or 0 for e in entry] or None if isinstance(entry, list) else _typed(entry)
    _set_flows(model, node_id, measure, yearly=yearly)


def payoff_text(header: Header, node: Node) -> str:
    """What `type_payoff` reads: a phrase if the branch has a yearly amount, or else its payoff."""
    if node.yearly is None or (node.years is None and not isinstance(node.yearly, list)):
        return as_text(node.payoff or None)
    return phrase(Terms(node.payoff, node.years, node.yearly), header.sign)


def type_payoff(model: Model, node_id: str, text: str) -> None:
    """One amount sets the payoff alone. A phrase or a row says all that the branch pays."""
    header, node, names = model.header, model[node_id], partial(variables.all_names, model)
    if is_phrase(text, names):
        terms = read_phrase(text, header.sign, header.unit, names)
    elif text.strip() or node.yearly is None:
        model.update(node_id, payoff=from_text(text, header.unit) or 0)
        return
    else:
        terms = Terms()
    # The branch keeps years that were not shown in the text, or that a measure runs over.
    keeps_years = node.yearly is None or any(e.yearly is not None for e in node.measures.values())
    if keeps_years and terms.years is None and terms.yearly is None:
        terms = terms._replace(years=_years_of(node))
    model.update(node_id, **terms._asdict())


def type_yearly(model: Model, node_id: str, text: str) -> None:
    """One amount or a row, from year 1. A phrase also gives the years, and perhaps the payoff."""
    header, names = model.header, partial(variables.all_names, model)
    if is_pasted(text) or not (is_phrase(text, names) and has_words(text)):
        if not isinstance(yearly := read_yearly(text, header.unit), list) and text.strip():
            set_years(model, node_id, _years_of(model[node_id]))  # kept, though the list goes
        set_yearly(model, node_id, yearly)
        return
    terms = read_phrase(text, header.sign, header.unit, names)
    model.update(node_id, **terms._replace(payoff=terms.payoff or model[node_id].payoff)._asdict())


def set_measure_payoff(model: Model, node_id: str, measure: str, entry: Entry | None) -> None:
    _set_flows(model, node_id, measure, payoff=_typed(entry) or 0)


def set_discount_rate(model: Model, entry: Entry | None) -> None:
    model.configure(discount_rate=_typed(entry) or 0)


def read_rate(text: str) -> Entry:
    """A typed discount rate. Nobody who types 8 means 800%."""
    rate = from_text(text) or 0
    if not isinstance(rate, str) and abs(rate) >= 1:
        raise EditError(tr("Type the rate as a percentage: {n}%.", n=as_text(rate)))
    return rate


def _rate_variable(header: Header) -> str | None:
    """The variable that the discount rate merely names, if that is a plain figure."""
    variable = header.variables.get(name := str(header.discount_rate))
    return name if variable and not (variable.distribution or names_in(variable.value)) else None


def discount_rate_text(header: Header) -> str:
    name = _rate_variable(header)
    return as_text(header.variables[name].value if name else header.discount_rate or None)


def type_discount_rate(model: Model, text: str) -> None:
    """A figure goes to the variable that holds the rate, if one does, so that there is one rate."""
    rate, name = read_rate(text), _rate_variable(model.header)
    if name and not names_in(rate):
        variables.describe(model, name, value=rate)
    else:
        set_discount_rate(model, rate)


def set_horizon(model: Model, entry: Entry | None) -> None:
    model.configure(horizon=_typed(entry))


def _years_of(node: Node) -> Entry | None:
    """As typed, or else as many as it lists amounts."""
    return len(node.yearly) if node.years is None and isinstance(node.yearly, list) else node.years


def _set_flows(model: Model, node_id: str, measure: str, **fields: Any) -> None:
    _require_branch(model, node_id)
    if measure == MONEY:
        model.update(node_id, **fields)
        return
    before = model[node_id].measures
    if measure not in before:
        measures.require(model, measure)
    after = before | {measure: replace(before.get(measure, Flows()), **fields)}
    if after[measure] == Flows():
        del after[measure]
    model.update(node_id, measures=after)


def _require_branch(model: Model, node_id: str) -> None:
    if model[node_id].parent is None:
        raise EditError(tr("No branch leads to the first node."))


def _typed(entry: Entry | None) -> Entry | None:
    return None if isinstance(entry, str) and not entry.strip() else entry
