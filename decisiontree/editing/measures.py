"""Add, change, rename and remove the measures that a model counts besides money."""

from typing import Any

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..model import addresses, schema
from ..model.graph import Model
from ..model.records import Header, Measure, Node
from .names import check_new_name


def add(model: Model, name: str) -> str:
    """Returns the name as it is kept."""
    name = name.strip()
    check_new_name("", name, model.header.measures)
    model.configure(measures=model.header.measures | {name: Measure()})
    return name


def rename(model: Model, old: str, new: str) -> str:
    """Rename a measure, on every branch too. Returns the name as it is kept."""
    require(model, old)
    new, nodes = new.strip(), [node for node in model.nodes() if old in node.measures]
    check_new_name(old, new, {*model.header.measures, *(k for n in nodes for k in n.measures)})

    def changes(record: Header | Node) -> dict[str, Any]:
        return {
            "measures": {new if k == old else k: each for k, each in record.measures.items()},
            "assumptions": addresses.renamed(
                record.assumptions, old, new, of=addresses.OF_A_MEASURE
            ),
        }

    model.configure(**changes(model.header))
    for node in nodes:
        model.update(node.id, **changes(node))
    return new


def describe(model: Model, name: str, /, **fields: Any) -> None:
    """Change a measure's `unit`, `price`, `discount_rate` or `better`."""
    require(model, name)
    schema.require_fields(Measure, fields, f"“{name}”")
    known = model.header.measures
    model.configure(measures=known | {name: replace(known[name], **fields)})


def remove(model: Model, name: str) -> None:
    """Remove a measure, with all that the branches add to it."""
    require(model, name)

    def changes(record: Header | Node) -> dict[str, Any]:
        return {
            "measures": {k: each for k, each in record.measures.items() if k != name},
            "assumptions": addresses.without(record.assumptions, name, of=addresses.OF_A_MEASURE),
        }

    model.configure(**changes(model.header))
    for node in model.nodes():
        if name in node.measures:
            model.update(node.id, **changes(node))


def require(model: Model, name: str) -> None:
    if name not in model.header.measures:
        raise EditError(tr("There is no measure “{name}”.", name=name))
