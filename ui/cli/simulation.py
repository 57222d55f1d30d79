"""`simulate`: Monte Carlo draws of the variables that have distributions."""

import argparse

from decisiontree.analysis.simulation import simulate
from decisiontree.common.text import tr
from decisiontree.explain.simulation import simulation_findings

from .options import add_json, add_model, answer, solution_from
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "simulate": Subcommand(
            tr("Draw the variables that have distributions."), _configure, _simulate
        ),
    }


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)
    parser.add_argument("--draws", metavar="N", type=int, default=10_000)
    parser.add_argument("--seed", metavar="N", type=int, default=1)


def _simulate(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    found = simulate(solution, options.draws, options.seed)
    fields = {
        "mean": found.mean.value,
        "worth": found.worth.value,
        "evpi": found.evpi.value,
        "standard_errors": {
            "mean": found.mean.error,
            "worth": found.worth.error,
            "evpi": found.evpi.error,
        },
        "variables": {
            name: {"evpi": value, "standard_error": error}
            for name, (value, error) in found.each.items()
        },
        "wins": {
            solution.tree.id_of(place): share.value
            for place, share in zip(found.options, found.wins, strict=True)
        },
    }
    answer(options, fields, lambda: simulation_findings(solution, found))
