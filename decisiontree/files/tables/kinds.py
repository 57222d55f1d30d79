"""Tell which kind of table a sheet holds, and which sheet to begin with."""

from contextlib import suppress
from typing import Literal, TypeAlias

from ...common.errors import FileError
from ...model.records import Header
from .drawn_trees import is_drawn_tree
from .layout import find_block
from .likelihoods import LikelihoodTable
from .payoffs import names_probabilities
from .sheets import Sheet
from .variables import lists_variables

TableKind: TypeAlias = Literal["payoffs", "likelihoods", "variables"]


def _has_probabilities(sheet: Sheet) -> bool:
    with suppress(FileError):
        return names_probabilities(find_block(sheet))
    return False


def is_decision_table(sheet: Sheet) -> bool:
    return is_drawn_tree(sheet) or _has_probabilities(sheet)


def likeliest_sheet(sheets: list[Sheet]) -> int:
    if len(sheets) == 1:
        return 0
    trees = [n for n, sheet in enumerate(sheets) if is_drawn_tree(sheet)]
    tables = (n for n, sheet in enumerate(sheets) if n not in trees and _has_probabilities(sheet))
    return next(tables, trees[0] if trees else 0)


def likeliest_kind(sheet: Sheet, header: Header) -> TableKind:
    """`header` is that of the open model, to which likelihoods or variables would be added."""
    with suppress(FileError):
        if header.events and LikelihoodTable(sheet, header).adds_up:
            return "likelihoods"
    with suppress(FileError):
        if lists_variables(find_block(sheet)):
            return "variables"
    return "payoffs"
