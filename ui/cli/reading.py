"""The FILE that a subcommand is given: a model, a SilverDecisions file or a payoff table."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from decisiontree import FileError, Model, Reading, import_file
from decisiontree.common.text import tr
from decisiontree.editing import events
from decisiontree.files import disk
from decisiontree.files.imported import in_brief
from decisiontree.files.opening import naming, read_sheets
from decisiontree.files.tables.likelihoods import LikelihoodTable
from decisiontree.files.tables.variables import VariableList, merge

_MARKS = {"point": ".", "comma": ","}


def add_file(parser: argparse.ArgumentParser) -> None:
    kinds = tr("a .dtree file, a SilverDecisions file or a payoff table")
    parser.add_argument("file", metavar="FILE", type=Path, help=kinds)
    add = parser.add_argument_group(tr("imports")).add_argument
    add("--tree", metavar="K", type=int, help=tr("which of several trees, from 1"))
    add("--criterion", type=int, choices=(1, 2), help=tr("solve on this one of two criteria alone"))
    add("--sheet", metavar="NAME", help=tr("which sheet of a workbook"))
    add("--decimal", choices=list(_MARKS), help=tr("the decimal mark in tables"))
    add("--costs", action="store_true", help=tr("the table holds costs, to be minimized"))
    for flag, meaning in (
        ("--with-variables", tr("add or update variables from a list")),
        ("--with-likelihoods", tr("add a test from a likelihood table, named after its file")),
    ):
        add(flag, metavar="TABLE", type=Path, action="append", default=[], help=meaning)


def read_file(options: argparse.Namespace) -> Model:
    reading = Reading(decimal=_MARKS.get(options.decimal, ""))
    imported = import_file(
        options.file,
        tree=options.tree,
        criterion=options.criterion,
        sheet=options.sheet,
        reading=replace(reading, minimize=options.costs),
    )
    model, notes = imported.model, list(imported.notes)
    for path in options.with_variables:
        sheet = read_sheets(path)[0]
        with naming(path):
            listing = VariableList(sheet, reading)
            merge(model, listing.variables(model.header.unit))
        notes += listing.notes
    for path in options.with_likelihoods:
        sheet = read_sheets(path)[0]
        with naming(path):
            table = LikelihoodTable(sheet, model.header, reading)
            events.create(model, path.stem, table.event())
        notes += table.notes
    _protect_sources(options)
    if notes:
        print(in_brief(notes), file=sys.stderr)
    return model


def _protect_sources(options: argparse.Namespace) -> None:
    """Refuse to write over a file that is being read, as a workbook could be both."""
    out: Path | None = getattr(options, "out", None)
    sources = [options.file, *options.with_variables, *options.with_likelihoods]
    if out and disk.exists(out) and any(map(out.samefile, sources)):
        raise FileError(tr("{path} is being read. Write to another name.", path=out))
