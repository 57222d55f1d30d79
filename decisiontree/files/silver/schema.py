"""The parts of a SilverDecisions file that matter here, in every version."""

from __future__ import annotations

import codecs
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from ...common import limits
from ...common.errors import FileError
from ...common.text import shortened, tr

Field: TypeAlias = str | int | float | None


class Edge(Struct, rename="camel", gc=False):
    child_node: Vertex
    name: Field = None
    payoff: Field | list[Field] = None
    probability: Field = None

    def payoff_under(self, criterion: int) -> Field:
        payoffs = self.payoff if isinstance(self.payoff, list) else [self.payoff]
        return payoffs[criterion - 1] if criterion <= len(payoffs) else None


class Script(Struct, rename="camel", kw_only=True, gc=False):
    code: str | None = None
    expression_scope: dict[str, Any] | None = None  # the values when the file was saved


class Vertex(Script, kw_only=True):
    type: Literal["decision", "chance", "terminal"]
    name: Field = None
    child_edges: list[Edge] | None = None
    folded: bool | None = None


class SilverText(Struct):
    value: Field = None


class Data(Script, kw_only=True):
    trees: list[Vertex] | None = None
    texts: list[SilverText] | None = None
    payoff_names: list[Field] | None = None
    default_criterion1_weight: Field = None


class File(Data, kw_only=True):
    data: Data | None = None  # before 0.7.0 its contents are at the top level
    rule: str | None = None
    view_mode: Literal["criterion1", "criterion2", "twoCriteria"] | None = None
    title: Field = None
    description: Field = None
    format: Any = None
    sensitivity_analysis: Any = None


def words(field: Field) -> str:
    return "" if field is None else str(field)


def too_deep() -> FileError:
    return FileError(
        tr("A SilverDecisions tree can be up to {n} branches deep.", n=limits.SILVER_DEPTH)
    )


def decode(data: bytes) -> File:
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=File)
    except RecursionError as error:
        raise too_deep() from error
    except UnicodeDecodeError as error:
        raise FileError(tr("It is not UTF-8 text.")) from error
    except msgspec.DecodeError as error:
        message = tr("This SilverDecisions file is damaged ({cause}).", cause=shortened(str(error)))
        raise FileError(message) from error
