"""`sensitivity` and `tornado`: how the value and the decision change with the inputs."""

import argparse

import numpy as np

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.dials import payoff_dial, probability_dial, set_dial, variable_dial
from decisiontree.analysis.measure_sensitivity import measure_sweep, measure_tornado
from decisiontree.analysis.sensitivity import full_tornado, one_way, two_way
from decisiontree.analysis.swings import swings
from decisiontree.common.text import tr
from decisiontree.explain.measure_sensitivity import (
    measure_sweep_findings,
    measure_tornado_findings,
)
from decisiontree.explain.sensitivity import one_way_findings, two_way_findings
from decisiontree.explain.swings import swing_findings
from decisiontree.explain.tornado import tornado_findings
from decisiontree.solver.dial import SPREAD, Dial

from .options import (
    add_decision,
    add_json,
    add_measure,
    add_model,
    answer,
    decision_from,
    measure_from,
    number,
    solution_from,
)
from .printing import as_tables
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "sensitivity": Subcommand(
            tr("Vary one input, or two, and find where the decision changes."),
            _configure_sensitivity,
            _sensitivity,
        ),
        "tornado": Subcommand(tr("Vary every input in turn."), _configure_tornado, _tornado),
    }


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)
    add_decision(parser)
    add_measure(parser)


def _decision(options: argparse.Namespace, solution: Solution) -> int | None:
    return decision_from(options, solution) if options.at else solution.main_decision()


def _configure_sensitivity(parser: argparse.ArgumentParser) -> None:
    _configure(parser)
    varied = parser.add_mutually_exclusive_group(required=True)
    for flag, shape in (("--variable", "NAME"), ("--payoff", "NODE"), ("--probability", "NODE")):
        varied.add_argument(flag, metavar=shape)
    parser.add_argument(
        "--on", metavar="NODE", help=tr("vary the figure that this branch sets the variable to")
    )
    parser.add_argument(
        "--against", metavar="NAME", help=tr("a second variable, for a two-way table")
    )
    for flag in ("--low", "--high", "--against-low", "--against-high"):
        parser.add_argument(flag, metavar="N", type=number)


def _dial(options: argparse.Namespace, solution: Solution) -> Dial:
    if options.payoff:
        return payoff_dial(solution, solution.place_of(options.payoff))
    if options.probability:
        return probability_dial(solution, solution.place_of(options.probability))
    if options.on:
        return set_dial(solution, solution.place_of(options.on), options.variable)
    return variable_dial(solution, options.variable)


def _sensitivity(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    dial, id_of = _dial(options, solution), solution.tree.id_of
    if options.against is None:
        found = one_way(solution, _decision(options, solution), dial, options.low, options.high)
        winners = (found.first, *(each.after for each in found.switches))
        ties = [[id_of(found.options[n]) for n in best] for best in winners]
        fields = {
            "switches": [each.at for each in found.switches],
            "best": [next(iter(tied), None) for tied in ties],
            "ties": ties,
            "range": found.checked,
        }
        if not (measure := measure_from(options, solution)):
            answer(options, fields, lambda: one_way_findings(solution, found))
            return
        swept = measure_sweep(solution, measure, found)
        answer(
            options,
            fields | {"totals": np.column_stack([swept.x, swept.root])},
            lambda: as_tables(measure_sweep_findings(solution, measure, found, swept)),
        )
        return
    if options.measure:
        raise DecisionTreeError(tr("A two-way table shows the best option, and takes no measure."))
    other = variable_dial(solution, options.against)
    ranges = [
        dial.between(options.low, options.high),
        other.between(options.against_low, options.against_high),
    ]
    grid = two_way(
        solution, decision_from(options, solution), dial, other, ranges, 101 if options.json else 11
    )
    names = np.array([*(id_of(place) for place in grid.options), None])
    answer(
        options,
        {"x": grid.x, "y": grid.y, "best": names[grid.winners]},
        lambda: as_tables(two_way_findings(solution, grid)),
    )


def _configure_tornado(parser: argparse.ArgumentParser) -> None:
    _configure(parser)
    parser.add_argument(
        "--spread", metavar="N", type=number, default=SPREAD, help=tr("Default range")
    )


def _tornado_of_measure(options: argparse.Namespace, solution: Solution, measure: str) -> None:
    found = measure_tornado(solution, measure, options.spread)
    inputs = [
        {"input": each.dial.label, "range": each.x[[0, -1]], "values": each.root[[0, -1]]}
        for each in found.sweeps
    ]
    fields = {"inputs": inputs, "varied": found.varied, "all_varied": found.whole}
    answer(options, fields, lambda: measure_tornado_findings(solution, found))


def _tornado(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    if measure := measure_from(options, solution):
        _tornado_of_measure(options, solution, measure)
        return
    found = full_tornado(solution, _decision(options, solution), options.spread)
    inputs = [
        {
            "input": each.dial.label,
            "range": each.x[[0, -1]],
            "values": each.root[[0, -1]],
            "switches": [s.at for s in each.switches],
        }
        for each in found.sweeps
    ]
    swung = swings(solution)
    fields = {
        "inputs": inputs,
        "varied": found.varied,
        "all_varied": found.whole,
        "uncertainties": {
            s.name: dict(zip(s.outcomes, s.values.tolist(), strict=True)) for s in swung
        },
    }
    answer(
        options,
        fields,
        lambda: [
            *tornado_findings(solution, found),
            *(swing_findings(solution, swung) if swung else ()),
        ],
    )
