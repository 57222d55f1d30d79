"""Changes to studies, as functions from a record to a new one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ..formula.scope import Scope
from ..model.base import Entry
from ..model.studies import Joint, Prior, Quantity, Summary, VectorStudy
from .belief import revise
from .reading import as_entry

Path = Sequence[str | int]  # field names and positions, from a study down to one of its parts


def part_of(record: Any, path: Path) -> Any:
    """A position past the end of a list is blank."""
    for step in path:
        if isinstance(step, str):
            record = getattr(record, step)
        else:
            record = record[step] if step < len(record) else ""
    return record


def changed(record: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    step, inner = path[0], changed(part_of(record, path[:1]), path[1:], value)
    if isinstance(step, str):
        return replace(record, **{step: inner})
    items = [*record, *[""] * (step + 1 - len(record))]
    items[step] = inner
    return type(record)(items)


def carried_forward(quantity: Quantity, scope: Scope) -> Quantity:
    """The posterior as the prior of data still to come."""
    prior = Prior("parameters", list(map(as_entry, revise(quantity, scope).posterior.parameters)))
    data = "" if isinstance(quantity.data, str) else Summary("", "")
    return replace(quantity, prior=prior, data=data)


def squared_up(rows: list[list[Entry]], count: int) -> list[list[Entry]]:
    """A matrix of this size, filled out from the identity."""
    return [
        [rows[r][c] if r < len(rows) and c < len(rows[r]) else int(r == c) for c in range(count)]
        for r in range(count)
    ]


def with_joint(study: VectorStudy, joint: Joint) -> VectorStudy:
    """With a row for each quantity in the tables that this way of depending uses."""
    count, correlations, shares = len(study.quantities), study.correlations, study.shares
    if correlations or joint == "correlated":
        correlations = squared_up(correlations, count)
    if shares or joint == "shares":
        shares = [*shares, *[(1, "")] * count][:count]
    return replace(study, joint=joint, correlations=correlations, shares=shares)


def with_quantity(study: VectorStudy, quantity: Quantity) -> VectorStudy:
    quantities = [*study.quantities, quantity]
    grown = replace(study, quantities=quantities, matrix=squared_up(study.matrix, len(quantities)))
    return with_joint(grown, study.joint)


def without_quantity(study: VectorStudy, at: int) -> VectorStudy:
    def rest(items: list[Any]) -> list[Any]:
        return items[:at] + items[at + 1 :]

    return replace(
        study,
        quantities=rest(study.quantities),
        matrix=list(map(rest, rest(study.matrix))),
        correlations=list(map(rest, rest(study.correlations))),
        shares=rest(study.shares),
    )
