"""The arguments and output that subcommands share."""

import argparse
import json

from decisiontree import Model, Solution, solve
from decisiontree.editing import variables
from decisiontree.formula.entry import from_text
from decisiontree.text import tr

from .reading import add_file, read_file


def _pair(text: str) -> tuple[str, str]:
    name, sign, value = text.replace("＝", "=", 1).partition("=")
    if not (sign and name.strip() and value.strip()):
        raise argparse.ArgumentTypeError(tr("write it as {usage}.", usage="NAME=VALUE"))
    return name.strip(), value.strip()


def add_model(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    for flag, shape, meaning in (
        ("--set", "NAME=N", tr("give a variable another value")),
        ("--observe", "EVENT=OUTCOME", tr("take an outcome as known from the start")),
    ):
        parser.add_argument(
            flag, metavar=shape, type=_pair, action="append", default=[], help=meaning
        )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object"))


def model_from(options: argparse.Namespace) -> Model:
    model = read_file(options)
    for name, value in options.set:
        variables.override(model, name, from_text(value, model.header.unit))
    return model


def solution_from(options: argparse.Namespace) -> Solution:
    solution = solve(model_from(options), dict(options.observe))
    solution.require_sound()
    return solution


def print_json(answer: object) -> None:
    print(json.dumps(answer, ensure_ascii=False, allow_nan=False))
