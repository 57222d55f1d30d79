"""Rename model variables in the formulas of studies."""

from typing import Any

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..distributions.families import renamed_in_distribution
from ..formula.rewriting import renamed
from ..formula.scope import names_in
from ..model.base import Record
from ..model.studies import LOSS_NAMES, THETA, Study

_NOT_FORMULAS = {"name", "likelihood", "by", "kind", "null", "joint"}
_RESERVED = {"of": THETA, "weight": THETA, "loss": THETA, "formula": (*THETA, *LOSS_NAMES)}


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
        if field in ("written", "distributions"):
            return renamed_in_distribution(part, names)
        reserved = _RESERVED.get(field, ())
        used = {old: names[old] for old in names_in(part) if old in names and old not in reserved}
        if taken := set(used.values()).intersection(reserved):
            raise EditError(tr("The name “{name}” is already in use.", name=min(taken)))
        return renamed(part, used)

    return [rewrite(study, "") for study in studies]
