"""The arguments and output that subcommands share."""

import argparse
import json
import math
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from decisiontree import DecisionTreeError, FormulaError, Model, Solution, solve
from decisiontree.analysis.measures import require_measure
from decisiontree.common.garbage import collector_paused
from decisiontree.common.text import tr
from decisiontree.editing import branches, forcing, priors, scenarios, variables
from decisiontree.explain.findings import Block
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.formula.tokens import plain
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.records import MONEY
from decisiontree.model.tree import Tree
from decisiontree.solver.event_graph import EventGraph
from decisiontree.solver.usage import Usage

from .printing import print_blocks
from .reading import add_file, read_file

_NODE_OPTIONS = ("at", "on", "payoff", "probability", "subtree")


def _pair(text: str) -> tuple[str, str]:
    name, sign, value = text.replace("＝", "=", 1).partition("=")
    if not (sign and name.strip() and value.strip()):
        raise argparse.ArgumentTypeError(tr("write it as {usage}.", usage="NAME=VALUE"))
    return name.strip(), value.strip()


def add_model(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    for flag, shape, meaning in (
        ("--set", "NAME=N", tr("give a variable another value")),
        ("--prior", "EVENT=N,N,…", tr("replace a prior with counts, weights or the word uniform")),
        ("--observe", "EVENT=OUTCOME", tr("take an outcome as known from the start")),
    ):
        parser.add_argument(
            flag, metavar=shape, type=_pair, action="append", default=[], help=meaning
        )

    parser.add_argument("--scenario", metavar="NAME", help=tr("use the figures of this scenario"))
    parser.add_argument(
        "--typed", action="store_true", help=tr("solve on typed values, without the distributions")
    )
    parser.add_argument(
        "--force",
        metavar="NODE",
        action="append",
        default=[],
        help=tr("make a decision take this branch"),
    )
    parser.add_argument(
        "--force-here",
        metavar="NODE",
        action="append",
        default=[],
        help=tr("the same, but not in the branch’s other copies"),
    )


def add_decision(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at", metavar="NODE", help=tr("the decision; by default the first"))


def decision_from(options: argparse.Namespace, solution: Solution) -> int:
    return solution.place_of(options.at, "decision") if options.at else solution.first_decision()


def add_measure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--measure", metavar="NAME", default=MONEY, help=tr("a measure besides money")
    )


def measure_from(options: argparse.Namespace, solution: Solution) -> str:
    if options.measure:
        require_measure(solution, options.measure)
    return str(options.measure)


def number(text: str) -> float:
    try:
        return Scope({}).number(from_text(text))
    except FormulaError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object"))


def model_from(options: argparse.Namespace) -> Model:
    model = read_file(options)
    if options.scenario is not None:
        scenarios.switch(model, options.scenario)

    for name, value in options.set:
        variables.fix(model, name, from_text(value, model.header.unit))
    if options.set:
        _require_effect(model, [plain(name) for name, _ in options.set])
    if options.typed:
        model.configure(typed_values=True)
    for name, text in options.prior:
        entries = priors.uniform(len(outcomes_of(model.header, name)))
        if text.lower() != "uniform":
            entries = priors.from_weights(
                [from_text(part) for part in re.split("[,:]", plain(text))],
                Scope(model.header.variables),
            )
        priors.set_prior(model, name, entries)
    for node in options.force:
        solution = solve(model, opened=[node])
        branches.force(model, solution.tree.node(solution.place_of(node)).id)
    for node in options.force_here:
        solution = solve(model, opened=[node])
        forcing.force_here(model, solution.tree.id_of(solution.place_of(node)))
    return model


def _require_effect(model: Model, names: list[str]) -> None:
    """Refuse --set of a variable that branches override, and warn of one that is unused."""
    usage = Usage(Tree(model), EventGraph(model.header))
    for name in names:
        if usage.is_overridden(name):
            raise DecisionTreeError(usage.no_effect(name))
        if why := usage.no_effect(name):
            print(why, file=sys.stderr)


def solution_from(
    options: argparse.Namespace, most: int | None = None, *, or_studies: bool = False
) -> Solution:
    """The nodes that the options name are written out, and all of a tree of up to `most`.

    With `or_studies`, a model that has studies needs no tree.
    """
    named = [node for key in _NODE_OPTIONS if (node := getattr(options, key, None))]
    with collector_paused():
        solution = Solution(Tree(model_from(options), named, most), dict(options.observe))
    if len(solution.tree) or not (or_studies and solution.tree.header.studies):
        solution.require_sound()
    return solution


def print_json(answer: object) -> None:
    print(json.dumps(answer, ensure_ascii=False, allow_nan=False))


def _plain_data(value: Any) -> Any:
    """Arrays become lists, and NaN becomes null."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain_data(item) for item in value]
    return (value + 0.0 if math.isfinite(value) else None) if isinstance(value, float) else value


def answer(
    options: argparse.Namespace,
    fields: Mapping[str, object],
    findings: Callable[[], Sequence[Block]],
) -> None:
    """Print `fields` under --json, or else the findings as text."""
    if options.json:
        print_json(_plain_data(fields))
    else:
        print_blocks(findings())
