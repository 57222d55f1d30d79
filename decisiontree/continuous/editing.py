"""Changes to studies, as functions from a record to a new one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ..errors import EditError
from ..formula.scope import Scope, names_in
from ..formula.tokens import renamed
from ..model.base import Record
from ..model.studies import Prior, Quantity, Study, Summary, VectorStudy
from ..text import tr
from .belief import revise
from .curves import LOSS_NAMES, THETA
from .reading import as_entry

Path = Sequence[str | int]  # field names and positions, from a study down to one of its parts
_NOT_FORMULAS = {"name", "likelihood", "by", "kind", "null"}
_RESERVED = {"of": THETA, "weight": THETA, "loss": THETA, "formula": (*THETA, *LOSS_NAMES)}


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


def with_quantity(study: VectorStudy, quantity: Quantity) -> VectorStudy:
    matrix = [*([*row, 0] for row in study.matrix), [*[0] * len(study.quantities), 1]]
    return replace(study, quantities=[*study.quantities, quantity], matrix=matrix)


def without_quantity(study: VectorStudy, at: int) -> VectorStudy:
    def rest(items: list[Any]) -> list[Any]:
        return items[:at] + items[at + 1 :]

    return replace(
        study, quantities=rest(study.quantities), matrix=list(map(rest, rest(study.matrix)))
    )


def with_names(studies: list[Study], names: dict[str, str]) -> list[Study]:
    """The studies after model variables are renamed. In a loss, x and d are not variables."""

    def rewrite(part: Any, field: str) -> Any:
        if isinstance(part, Record):
            fields = set(part.__struct_fields__) - _NOT_FORMULAS
            return replace(part, **{name: rewrite(getattr(part, name), name) for name in fields})
        if isinstance(part, list | tuple):
            return type(part)(rewrite(item, field) for item in part)
        if not isinstance(part, str) or field == "data":
            return part
        reserved = _RESERVED.get(field, ())
        used = {old: names[old] for old in names_in(part) if old in names and old not in reserved}
        if taken := set(used.values()).intersection(reserved):
            raise EditError(tr("The name “{name}” is already in use.", name=min(taken)))
        return renamed(part, used)

    return [rewrite(study, "") for study in studies]
