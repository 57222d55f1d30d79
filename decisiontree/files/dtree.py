"""The .dtree file: JSON with one node a line. docs/file-format.md describes it."""

import json
import math
import os
from pathlib import Path
from typing import Any

import msgspec

from ..common import limits
from ..common.errors import DecisionTreeError, FileError
from ..common.garbage import collector_paused
from ..common.text import shortened, tr
from ..editing.scenarios import in_scenario
from ..model import schema
from ..model.graph import Model
from ..model.records import Header, Node
from ..model.workbooks import as_saved
from . import disk, linked
from .foreign import refuse_foreign

FORMAT = "decisiontree"
VERSION = 2  # it only adds keys, so version 1 is read as it stands
SUFFIX = ".dtree"


def load(path: str | os.PathLike[str]) -> Model:
    """Open a .dtree file, and read the workbooks that it is linked to. Raises `FileError`."""
    model = loads(disk.read(Path(path)), os.fspath(path))
    linked.attach(model, Path(path).parent)
    return model


def save(model: Model, path: str | os.PathLike[str]) -> None:
    """Replace the file in one step. A failure raises `FileError`, and leaves the old file whole."""
    disk.write(Path(path), dumps(model, Path(path).parent))


def dumps(model: Model, folder: Path | None = None) -> bytes:
    """The paths of linked workbooks are written as seen from `folder`, if one is given."""
    return encode(linked.seen_from(model.header, folder) if folder else model.header, model.nodes())


def encode(header: Header, nodes: list[Node]) -> bytes:
    if header.in_force:  # a file always holds the base case
        base = in_scenario(Model.unchecked(nodes, header), None)
        header, nodes = base.header, base.nodes()
    compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
    fields, items = msgspec.to_builtins((as_saved(header), nodes), enc_hook=schema.as_builtins)
    document = {"format": FORMAT, "version": VERSION, **fields, "nodes": items}
    lines = []
    for key, value in document.items():
        if key in ("variables", "events", "measures"):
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
            object_pairs_hook=schema.unique_dict,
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
        raise schema.missing_key("version", tr("the file"))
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
        raise schema.missing_key("nodes", tr("the file"))
    if "in_force" in document:  # a file holds the base case
        raise schema.unknown_key("in_force", tr("the file"))
    items = document.pop("nodes")
    if isinstance(items, list) and len(items) > limits.NODES:
        raise FileError(tr("A model can have up to {n:,} nodes.", n=limits.NODES))
    header = schema.read_header(document, tr("the file"))
    model = Model(schema.read_nodes(items), header)
    model.check_size()
    return model
