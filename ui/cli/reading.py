"""The FILE that a subcommand is given."""

import argparse
from pathlib import Path

from decisiontree import Model, load


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def read_file(options: argparse.Namespace) -> Model:
    return load(options.file)
