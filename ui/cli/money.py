"""`cash-flow`, `downside`, `flexibility` and `frontier`: money over time, and more than money."""

import argparse

import numpy as np

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.cash_flow import CashFlow, cash_flows
from decisiontree.analysis.flexibility import Flexibility, flexibilities, flexibility
from decisiontree.analysis.frontier import frontier
from decisiontree.analysis.risk import risk_profile
from decisiontree.common.text import listed, tr
from decisiontree.explain.cash_flow import cash_flow_findings
from decisiontree.explain.downside import downside_findings
from decisiontree.explain.flexibility import flexibility_findings
from decisiontree.explain.measures import frontier_findings
from decisiontree.solver.knowing import require_possible

from .options import (
    add_json,
    add_measure,
    add_model,
    answer,
    decision_from,
    measure_from,
    number,
    solution_from,
)
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "cash-flow": Subcommand(
            tr("Each year’s flows, the payback and the rates of return."),
            _configure_comparison,
            _cash_flow,
        ),
        "downside": Subcommand(
            tr("The mean of the worst cases, and the chance of missing a target."),
            _configure_downside,
            _downside,
        ),
        "flexibility": Subcommand(
            tr("What it is worth to leave later decisions open."),
            _configure_flexibility,
            _flexibility,
        ),
        "frontier": Subcommand(
            tr("The efficient strategies between money and a measure."),
            _configure_frontier,
            _frontier,
        ),
    }


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)


def _configure_comparison(parser: argparse.ArgumentParser) -> None:
    _configure(parser)
    parser.add_argument("--at", metavar="NODE", help=tr("compare the options of this decision"))


def _compared(options: argparse.Namespace, solution: Solution) -> tuple[int | None, list[int]]:
    """The decision that --at names, and its options."""
    if not options.at:
        return None, []
    require_possible(solution, decision := decision_from(options, solution))
    return decision, [p for p in solution.tree.children(decision) if solution.at(p).is_taken]


def _flow_fields(found: CashFlow) -> dict[str, object]:
    flows = found.expected
    years = found.ends, found.means, *found.bands, found.running, found.paid_back
    keys = ("year", "mean", "p10", "p90", "running_total", "chance_paid_back")
    return {
        "flows": np.column_stack([flows.times, flows.amounts])[flows.amounts != 0],
        "irr": flows.rates_of_return,
        "payback": flows.payback,
        "at_risk": found.at_risk,
        "exact": found.exact,
        "years": [dict(zip(keys, row, strict=True)) for row in zip(*years, strict=True)],
    }


def _cash_flow(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    decision, places = _compared(options, solution)
    fields = {}
    if options.json:
        fields, *others = map(_flow_fields, cash_flows(solution, [0, *places]))
        if places:
            fields["options"] = dict(zip(map(solution.tree.id_of, places), others, strict=True))
    answer(options, fields, lambda: cash_flow_findings(solution, decision))


def _configure_downside(parser: argparse.ArgumentParser) -> None:
    _configure_comparison(parser)
    add_measure(parser)
    parser.add_argument("--target", metavar="N", type=number, help=tr("the total to be reached"))


def _downside(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    (decision, places), measure = _compared(options, solution), measure_from(options, solution)

    def figures(top: int) -> dict[str, object]:
        profile = risk_profile(solution, top, measure)
        chance, gap = (None, None) if options.target is None else profile.miss(options.target)
        return {"tail_mean": profile.tail_mean(), "chance_of_missing": chance, "mean_gap": gap}

    fields = figures(0)
    if places:
        fields["options"] = {solution.tree.id_of(place): figures(place) for place in places}
    answer(options, fields, lambda: downside_findings(solution, decision, options.target, measure))


def _configure_flexibility(parser: argparse.ArgumentParser) -> None:
    _configure(parser)
    parser.add_argument("--at", metavar="NODE", help=tr("the decision; by default each later one"))


def _flexibility(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    id_of = solution.tree.id_of

    def figures(found: Flexibility) -> dict[str, object]:
        return {
            "value": found.value,
            "committed": {id_of(p): v for p, v in found.committed.items()},
        }

    if options.at:
        found, left_out = [flexibility(solution, decision_from(options, solution))], 0
        fields = figures(found[0])
    else:
        found, left_out = flexibilities(solution)
        fields = {"decisions": {id_of(each.decision): figures(each) for each in found}}
    answer(options, fields, lambda: flexibility_findings(solution, found, left_out))


def _configure_frontier(parser: argparse.ArgumentParser) -> None:
    _configure(parser)
    add_measure(parser)


def _frontier(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    measures = list(solution.tree.header.measures)
    if not measures:
        raise DecisionTreeError(tr("This needs a measure besides money."))
    if not (measure := measure_from(options, solution)) and len(measures) > 1:
        raise DecisionTreeError(tr("Say which, with --measure: {names}.", names=listed(measures)))
    found = frontier(solution, measure or measures[0])
    fields = {
        "points": [each.point for each in found.strategies],
        "slopes": found.slopes,
        "choices": [list(map(solution.tree.id_of, e.choices.values())) for e in found.strategies],
        "complete": found.complete,
    }
    answer(options, fields, lambda: frontier_findings(solution, found))
