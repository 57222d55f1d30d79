"""`drivers` and `linked`: what feeds a cell of a workbook, and the workbooks behind a model."""

import argparse
from pathlib import Path

import msgspec

from decisiontree import DecisionTreeError
from decisiontree.common.text import tr
from decisiontree.explain.findings import Block, Rows, Table, Words, input_figure
from decisiontree.explain.workbooks import workbook_findings
from decisiontree.files import linked
from decisiontree.files.opening import naming

from .options import add_json, add_model, answer, model_from, solution_from
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "drivers": Subcommand(
            tr("List the typed cells that feed a cell of a workbook."), _configure_drivers, _drivers
        ),
        "linked": Subcommand(
            tr("Show the linked workbooks, or write one path to a copy."), _configure, _linked
        ),
    }


def _configure_drivers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="BOOK.xlsx", type=Path)
    parser.add_argument("cell", metavar="CELL", help=tr("such as Model!B20, or a defined name"))
    add_json(parser)


def _drivers(options: argparse.Namespace) -> None:
    from decisiontree.spreadsheet.labels import CellLabels
    from decisiontree.spreadsheet.ranking import drivers
    from decisiontree.spreadsheet.xlsx import read_excel

    data = linked.read_workbook(options.file)
    with naming(options.file):
        file = read_excel(data)
    labels, found = CellLabels(file), drivers(file.book, file.book.find(options.cell)).drivers
    fields = [
        {"name": labels.title(cell.area), "cell": str(cell), "value": value, "swing": swing}
        for cell, value, swing in found
    ]
    rows: Rows = [
        [labels.title(cell.area), str(cell), input_figure(value), input_figure(swing)]
        for cell, value, swing in found
    ]
    columns = [tr("Name"), tr("Cell"), tr("Value"), tr("Effect of ±10%")]
    answer(options, {"drivers": fields}, lambda: [Table("", columns, rows)])


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)
    parser.add_argument("--at", metavar="NODE", help=tr("the end of the path to write"))
    parser.add_argument("--out", metavar="COPY.xlsx", type=Path, help=tr("where to write it"))
    parser.add_argument("--workbook", metavar="K", type=int, default=1, help=tr("which, from 1"))


def _linked(options: argparse.Namespace) -> None:
    if bool(options.at) != bool(options.out):
        raise DecisionTreeError(tr("Give both --at and --out."))
    solution = solution_from(options) if options.at else None
    header = solution.tree.header if solution else model_from(options).header
    if not 1 <= options.workbook <= len(header.workbooks):
        raise DecisionTreeError(tr("The model has no linked workbook {k}.", k=options.workbook))
    if solution:
        scope = solution.at(solution.place_of(options.at)).scope
        linked.write_copy(
            header.workbooks[options.workbook - 1], scope, options.out, header.workbooks
        )
        return
    fields = [
        {"path": link.path, "inputs": link.inputs, "outputs": link.outputs, "fault": link.fault}
        | {"agreement": msgspec.to_builtins(link.cells and link.cells.agreement)}
        for link in header.workbooks
    ]
    blocks: list[Block] = []
    for link in header.workbooks:
        blocks += [Words(link.path), *workbook_findings(header, link)]
    answer(options, {"workbooks": fields}, lambda: blocks)
