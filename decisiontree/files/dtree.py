"""The .dtree file: JSON with one node a line. docs/file-format.md describes it."""

import json
import math
import os
import re
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from ..common import limits
from ..common.errors import DecisionTreeError, FileError
from ..common.garbage import collector_paused
from ..common.text import shortened, tr
from ..formula.tokens import is_name, plain
from ..model.graph import Model
from ..model.records import Header, Node
from . import disk
from .foreign import refuse_foreign

FORMAT = "decisiontree"
VERSION = 2  # it only adds keys, so version 1 is read as it stands
SUFFIX = ".dtree"


def load(path: str | os.PathLike[str]) -> Model:
    return loads(disk.read(Path(path)), os.fspath(path))


def save(model: Model, path: str | os.PathLike[str]) -> None:
    disk.write(Path(path), dumps(model))


def dumps(model: Model) -> bytes:
    return encode(model.header, model.nodes())


def encode(header: Header, nodes: list[Node]) -> bytes:
    compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
    document = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(header)}
    document["nodes"] = msgspec.to_builtins(nodes)
    lines = []
    for key, value in document.items():
        if key in ("variables", "events"):
            items = (f"{compact(name)}: {compact(item)}" for name, item in value.items())
            text = "{\n    " + ",\n    ".join(items) + "\n  }"
        elif isinstance(value, list) and value:
            text = "[\n    " + ",\n    ".join(map(compact, value)) + "\n  ]"
        else:
            text = compact(value)
        lines.append(f'  "{key}": {text}')
    # A stray surrogate becomes its JSON escape.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def loads(data: bytes | str, source: str = "") -> Model:
    """Read a model, finished or not. `source` names the file in an error."""
    try:
        with collector_paused():
            return _build(_decode(data))
    except DecisionTreeError as error:
        message = tr("Cannot open {path}: {why}", path=source, why=error) if source else str(error)
        raise FileError(message) from error


def _decode(data: bytes | str) -> dict[str, Any]:
    # Counted first, as a parsed value takes up to thirty times the room of its text.
    values = sum(map(data.count, ",[{")) if isinstance(data, str) else sum(map(data.count, b",[{"))
    if values > limits.FILE_VALUES:
        raise FileError(tr("It holds more than {n:,} values.", n=limits.FILE_VALUES))
    try:
        document = json.loads(
            data,
            object_pairs_hook=_unique,
            parse_float=_finite,
            parse_int=_whole,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        refuse_foreign(error.doc[:8192].encode(errors="replace"))
        message = tr(
            "It is not a decision tree file, or it is damaged at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise FileError(message) from error
    except UnicodeDecodeError as error:
        raise FileError(tr("It is not UTF-8 text.")) from error
    except (RecursionError, ValueError) as error:  # endless nesting, or endless digits
        raise FileError(tr("It is not a decision tree file.")) from error
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise FileError(tr("It is not a decision tree file."))
    if "version" not in document:
        raise FileError(tr("“{key}” is missing in {place}.", key="version", place=tr("the file")))
    if (version := document.pop("version")) not in range(1, VERSION + 1):
        raise FileError(
            tr(
                "Its format is version {found}, and this program reads up to version {known}. "
                "A newer program may open it.",
                found=shortened(json.dumps(version)),
                known=VERSION,
            )
        )
    return document


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise FileError(tr("“{key}” is given twice.", key=key))
    return result


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise FileError(tr("{text} is not a usable number.", text=shortened(text)))
    return number


def _whole(text: str) -> int:
    if len(text) > 300:  # it may be more than a float can hold
        _finite(text)
    return int(text)


def _build(document: dict[str, Any]) -> Model:
    if "nodes" not in document:
        raise FileError(tr("“{key}” is missing in {place}.", key="nodes", place=tr("the file")))
    listed_nodes = document.pop("nodes")
    if isinstance(listed_nodes, list) and len(listed_nodes) > limits.NODES:
        raise FileError(
            tr("A tree can have up to {n:,} nodes, linked copies included.", n=limits.NODES)
        )
    try:
        header = msgspec.convert(document, Header)
        nodes = msgspec.convert(listed_nodes, list[Node])
    except msgspec.ValidationError as error:
        raise FileError(_explain(str(error), document, listed_nodes)) from error
    except UnicodeEncodeError as error:  # half of a surrogate pair, where a keyword belongs
        raise FileError(tr("It is not UTF-8 text.")) from error
    variables = _unique([(plain(name), variable) for name, variable in header.variables.items()])
    for name in (*variables, *(plain(name) for node in nodes for name in node.set)):
        if not is_name(name):
            raise FileError(tr("“{name}” cannot be the name of a variable.", name=name))
    model = Model(nodes, msgspec.structs.replace(header, variables=variables))
    _check_shape(model, nodes)
    model.check_size()
    return model


def _explain(message: str, header: dict[str, Any], nodes: Any) -> str:
    """Reword a schema error, naming the node, event or variable in place of a JSON path."""
    cause, _, path = message.partition(" - at `$")
    path = path.rstrip("`")
    if match := re.match(r"\[(\d+)\]\.?", path):
        node = nodes[int(match[1])]
        name = node.get("id") if isinstance(node, dict) else None
        place = tr("node “{name}”", name=name or int(match[1]) + 1)
        path = path[match.end() :]
    elif match := re.match(r"\.(variables|events)\[\.\.\.\]\.?", path):
        name = next(key for key, item in header[match[1]].items() if _is_faulty(match[1], item))
        place, path = f"“{name}”", path[match.end() :]
    else:
        place, path = tr("the file"), path.lstrip(".")
    if match := re.search(r"(unknown|required) field `(.*)`", cause, re.DOTALL):
        key = f"{path}.{match[2]}".lstrip(".")
        if match[1] == "unknown":
            return tr("“{key}” in {place} is not known to this program.", key=key, place=place)
        return tr("“{key}” is missing in {place}.", key=key, place=place)
    return tr(
        "“{key}” in {place} has an unusable value ({cause}).",
        key=path or "nodes",
        place=place,
        cause=cause,
    )


def _is_faulty(section: str, item: Any) -> bool:
    try:
        msgspec.convert({section: {"": item}}, Header)
    except msgspec.ValidationError:
        return True
    return False


def _check_shape(model: Model, nodes: list[Node]) -> None:
    """The nodes must make one tree. Any lesser fault is left for the list of problems."""
    known = _unique([(node.id, node) for node in nodes])
    for node in nodes:
        for other in (node.parent, node.link):
            if other is not None and other not in known:
                message = tr(
                    "Node “{name}” refers to “{other}”, which is not a node.",
                    name=node.id,
                    other=other,
                )
                raise FileError(message)
        if node.link is not None and (node.name or node.event or model.children(node.id)):
            message = tr(
                "Node “{name}” is a linked copy, and cannot have a name, event or branches.",
                name=node.id,
            )
            raise FileError(message)
    reached = set(model.graph) if not nodes else {node.id for node in model.nodes()}
    for node in nodes:
        if node.id not in reached:
            raise FileError(tr("Node “{name}” is not joined to the root.", name=node.id))
    if model.root is not None:
        root = model[model.root]
        if root.branch or root.payoff or root.set or root.probability is not None:
            raise FileError(tr("The root “{name}” cannot have a branch's fields.", name=root.id))
    links = {node.id for node in nodes if node.link is not None}
    for node_id in known:
        if "/" in node_id and any(node_id.startswith(f"{link}/") for link in links):
            raise FileError(tr("“{key}” is given twice.", key=node_id))
