"""Check the fields of records against their declared types, for files and programs alike.

Each function raises a `ModelError` that names the node, event or variable, and the field.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import compress, repeat
from numbers import Integral, Real
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from ..common.errors import ModelError
from ..common.text import listed, shortened, tr
from ..formula.tokens import is_name, plain
from .records import Flows, Header, Node

_T = TypeVar("_T")
_NAMED_ITEMS = ("variables", "events")
_NEVER_TEXT = (bytes, bytearray, date, time, timedelta)  # msgspec would write these as strings
_REFUSALS = (msgspec.ValidationError, UnicodeEncodeError)


class _NodeFields(Node, frozen=True, kw_only=True, gc=False):
    """msgspec trusts a `Node` as a `Node`, but checks each field to convert it to this."""


def node_place(name: object) -> str:
    return tr("node “{name}”", name=name)


def given_twice(key: str) -> ModelError:
    return ModelError(tr("“{key}” is given twice.", key=key))


def unknown_key(key: str, place: str) -> ModelError:
    return ModelError(tr("“{key}” in {place} is not known to this program.", key=key, place=place))


def missing_key(key: str, place: str) -> ModelError:
    return ModelError(tr("“{key}” is missing in {place}.", key=key, place=place))


def unusable(key: str, place: str, cause: str) -> ModelError:
    return ModelError(
        tr("“{key}” in {place} has an unusable value ({cause}).", key=key, place=place, cause=cause)
    )


def wrong_type(value: object, wanted: str) -> ModelError:
    found = shortened(repr(value), 40)
    return ModelError(tr("{wanted} is needed here, and not {found}.", wanted=wanted, found=found))


def unique_dict(pairs: list[tuple[str, _T]]) -> dict[str, _T]:
    """As `dict`, but a repeated key is refused."""
    result = dict(pairs)
    if len(result) < len(pairs):
        raise given_twice(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return result


def require_fields(record: type[msgspec.Struct], names: Iterable[str], place: str) -> None:
    for name in names:
        if name not in record.__struct_fields__:
            raise unknown_key(name, place)


def checked_node(node: Node) -> Node:
    """The node itself or, if it holds numbers such as numpy's, a copy with Python's own."""
    if type(node) is not Node:
        raise wrong_type(node, "Node")
    try:
        msgspec.convert(node, _NodeFields, from_attributes=True)
    except _REFUSALS:
        (node,) = read_nodes([as_builtins(node)])
    return _with_inner_parts_checked(node) if _has_inner_parts(node) else node


def _has_inner_parts(node: Node) -> bool:
    return bool(node.set or node.assumptions) or node.is_timed


def _with_inner_parts_checked(node: Node) -> Node:
    """msgspec trusts a `Flows`, and takes a dict for one and a tuple for a list."""
    for name in node.set:
        _require_variable_name(name, node.id)
    if node.measures or node.assumptions or not isinstance(node.yearly, int | float | str | None):
        (read,) = read_nodes([as_builtins(node)])
        _require_measure_names(read.measures, node_place(node.id))
        return node if repr(read) == repr(node) else read
    return node


def checked_nodes(nodes: list[Node]) -> list[Node]:
    """As `checked_node` for each, in one pass where nothing needs converting."""
    if set(map(type, nodes)) <= {Node}:
        with suppress(*_REFUSALS):
            msgspec.convert(nodes, list[_NodeFields], from_attributes=True)
            return [_with_inner_parts_checked(n) if _has_inner_parts(n) else n for n in nodes]
    return list(map(checked_node, nodes))


def checked_header(header: Header, trusted: Header) -> Header:
    """The header, with plain numbers and names. What it shares with `trusted` is not read again."""
    if not isinstance(header, Header):
        raise wrong_type(header, "Header")
    new = {k: value for k, value in asdict(header).items() if value is not getattr(trusted, k)}
    for section in _NAMED_ITEMS:
        if type(items := new.get(section)) is dict:
            before = map(getattr(trusted, section).get, items, repeat(msgspec.UNSET))
            names = compress(items, map(is_not, items.values(), before))
            new[section] = {name: items[name] for name in names}
    if not new:
        return header
    try:
        read = read_header(msgspec.to_builtins(new, builtin_types=_NEVER_TEXT), tr("the model"))
        is_exact = all(getattr(read, key) == value for key, value in new.items())
    except TypeError:  # it holds something that msgspec does not know, such as an array
        is_exact = False
    if not is_exact:
        read = read_header(as_builtins(new), tr("the model"))
        converted = {key: getattr(read, key) for key in new}
        for section in converted.keys() & _NAMED_ITEMS:
            converted[section] = {**getattr(header, section), **converted[section]}
        header = replace(header, **converted)
    for name in read.variables:
        _require_variable_name(name)
    for name, event in read.events.items():
        if event.variable is not None and not is_name(plain(event.variable)):
            cause = tr("“{name}” cannot be the name of a variable.", name=event.variable)
            raise ModelError(tr("{place}: {cause}", place=f"“{name}”", cause=cause))
    _require_measure_names(read.measures, tr("the model"))
    if any(plain(name) != name for name in read.variables):
        variables = unique_dict([(plain(name), v) for name, v in header.variables.items()])
        header = replace(header, variables=variables)
    return header


def read_nodes(items: Any) -> list[Node]:
    """Records from a list of dicts, as JSON gives them."""
    try:
        return msgspec.convert(items, list[Node])
    except UnicodeEncodeError as error:  # half of a surrogate pair, where a keyword belongs
        raise ModelError(tr("It is not UTF-8 text.")) from error
    except msgspec.ValidationError as error:
        cause, path = _cause_and_path(error)
        if not (match := re.match(r"\[(\d+)\]\.?", path)):
            raise unusable("nodes", tr("the file"), cause) from error
        item = items[int(match[1])]
        name = item.get("id") if isinstance(item, dict) else None
        place = node_place(name or int(match[1]) + 1)
        path = path[match.end() :]
        if path.startswith("measures[...]"):
            flows = item["measures"]
            name = next(key for key, each in flows.items() if _is_faulty(each, Flows))
            path = path.replace("[...]", f".{name}", 1)
        raise _reworded(cause, path, place, Node) from error


def read_header(document: dict[str, Any], place: str) -> Header:
    """A record from a dict, as JSON gives it. `place` is what an error calls the whole."""
    try:
        return msgspec.convert(document, Header)
    except UnicodeEncodeError as error:
        raise ModelError(tr("It is not UTF-8 text.")) from error
    except msgspec.ValidationError as error:
        cause, path = _cause_and_path(error)
        if match := re.match(r"\.(variables|events|measures)\[\.\.\.\]\.?", path):
            items = document[match[1]]
            name = next(
                key for key, item in items.items() if _is_faulty({match[1]: {"": item}}, Header)
            )
            raise _reworded(cause, path[match.end() :], f"“{name}”", Header, match[1]) from error
        raise _reworded(cause, path.lstrip("."), place, Header) from error


def _require_variable_name(name: str, node_id: str | None = None) -> None:
    if not is_name(plain(name)):
        cause = tr("“{name}” cannot be the name of a variable.", name=plain(name))
        if node_id is not None:
            cause = tr("Node “{name}”: {cause}", name=node_id, cause=cause)
        raise ModelError(cause)


def _require_measure_names(names: Iterable[str], place: str) -> None:
    if not all(name.strip() for name in names):
        raise unusable("measures", place, tr("a measure needs a name"))


def as_builtins(value: object) -> Any:
    """Dicts, lists and Python's own scalars. Anything else is left for the schema to refuse."""
    match value:
        case None | bool() | bytes():
            return value
        case msgspec.Struct():
            config = value.__struct_config__
            tag = {config.tag_field: config.tag} if config.tag_field else {}
            return tag | as_builtins(asdict(value))
        case str():
            return str.__str__(value)
        case Integral():
            return int(value)
        case Real():
            return float(value)
        case Mapping():
            return {as_builtins(key): as_builtins(item) for key, item in value.items()}
        case list() | tuple() | range():
            return list(map(as_builtins, value))
        case set() | frozenset():
            return iter(value)  # msgspec would take a set for a list, in an arbitrary order
    to_list = getattr(value, "tolist", None)  # numpy's arrays and truth values
    return as_builtins(to_list()) if to_list else value


def _cause_and_path(error: msgspec.ValidationError) -> tuple[str, str]:
    cause, path = [*re.split(r" - at (?:`key` in )?`\$", str(error), maxsplit=1), ""][:2]
    return cause, path.rstrip("`")


def _reworded(cause: str, path: str, place: str, record: type, whole: str = "nodes") -> ModelError:
    """msgspec's complaint about the field at `path` or, with no path, about the `whole` record."""
    if match := re.search(r"(unknown|required) field `(.*)`", cause, re.DOTALL):
        key = f"{path}.{match[2]}".lstrip(".")
        return (unknown_key if match[1] == "unknown" else missing_key)(key, place)
    if cause.endswith("e+308"):  # the bounds of `FiniteFloat`
        cause = tr("it is not a finite number")
    elif cause.startswith("Invalid enum value"):
        choices = _choices(msgspec.inspect.type_info(record), path)
        cause = tr("{cause}; use one of {choices}", cause=cause, choices=listed(choices))
    return unusable(path or whole, place, cause)


def _choices(kind: Any, path: str) -> list[str]:
    """The values that the Literal field at the end of `path` may have."""
    names = re.findall(r"[a-z_]+", path)

    def search(kind: Any, trail: list[str]) -> Iterator[str]:
        if isinstance(kind, msgspec.inspect.LiteralType) and trail[-len(names) :] == names:
            yield from map(str, kind.values)
        for field in getattr(kind, "fields", ()):
            yield from search(field.type, [*trail, field.name])
        inner = (getattr(kind, name, None) for name in ("item_type", "value_type"))
        for each in (*getattr(kind, "types", ()), *filter(None, inner)):
            yield from search(each, trail)

    return list(dict.fromkeys(search(kind, [])))


def _is_faulty(item: Any, record: type) -> bool:
    try:
        msgspec.convert(item, record)
    except _REFUSALS:
        return True
    return False
