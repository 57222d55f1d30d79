"""Subcommands for the Bayesian analysis of finite states."""

import argparse
from pathlib import Path

import numpy as np

from decisiontree import FileError, save, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.control import control_of_events
from decisiontree.analysis.knowing import Knowing
from decisiontree.analysis.normal_form import decision_rules, winners
from decisiontree.analysis.revision import revise
from decisiontree.analysis.sample_size import best_sample, stated_costs
from decisiontree.common.text import tr
from decisiontree.editing.flip import flip
from decisiontree.explain.control import control_findings
from decisiontree.explain.information import information_findings, ranked_by_value, sample_findings
from decisiontree.explain.revision import revision_findings
from decisiontree.explain.rules import forward_findings, reverse_findings, table_findings
from decisiontree.files.dtree import SUFFIX

from .options import (
    add_decision,
    add_json,
    add_model,
    answer,
    decision_from,
    model_from,
    number,
    solution_from,
)
from .printing import as_tables
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "revise": Subcommand(tr("Revise a state by a test's results."), _configure_revise, _revise),
        "rules": Subcommand(
            tr("Forward and reverse analysis of one decision."), _configure_rules, _rules
        ),
        "information": Subcommand(
            tr("The value of information at a decision."), _configure_information, _information
        ),
        "sample-size": Subcommand(
            tr("Find the best size of a sample."), _configure_sample, _sample
        ),
        "flip": Subcommand(
            tr("Swap a chance node with the one after it, into a new file."), _configure_flip, _flip
        ),
    }


def _add_events(parser: argparse.ArgumentParser, *flags: str, required: bool = True) -> None:
    add_model(parser)
    add_json(parser)
    for flag in flags:
        parser.add_argument(flag, metavar="EVENT", required=required, default="")


def _configure_revise(parser: argparse.ArgumentParser) -> None:
    _add_events(parser, "--state", "--signal")
    parser.add_argument("--fractions", action="store_true", help=tr("Exact fractions"))


def _revise(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    found = revise(solution, options.state, options.signal)
    fields = {
        name: getattr(found, name)
        for name in ("prior", "likelihood", "joint", "marginal", "posterior")
    }
    answer(
        options,
        fields,
        lambda: revision_findings(
            solution, options.state, options.signal, fractions=options.fractions, trees=False
        ),
    )


def _configure_rules(parser: argparse.ArgumentParser) -> None:
    _add_events(parser, "--state", "--signal")
    add_decision(parser)
    parser.add_argument(
        "--optimism", metavar="N", type=number, default=0.5, help=tr("Hurwicz optimism")
    )
    parser.add_argument(
        "--round", metavar="PLACES", type=int, choices=range(1, 7), help=tr("Round posteriors")
    )


def _rules(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    found = decision_rules(
        solution, decision_from(options, solution), options.state, options.signal
    )
    table, actions = (
        found.table,
        np.array([solution.tree.node(place).branch for place in found.table.actions]),
    )
    fields = {
        "rules": [
            {"actions": actions[choices], "risk": risk, "bayes_risk": total}
            for choices, risk, total in zip(
                found.choices, found.risks, found.bayes_risks, strict=True
            )
        ],
        "count": found.count,
        "payoffs": solution.tree.header.sign * table.gains,
        "regrets": table.regrets,
        "posterior_losses": found.posterior_losses,
        "criteria": {
            name: actions[winners(row)] for name, row in table.criteria(options.optimism).items()
        },
    }
    answer(
        options,
        fields,
        lambda: [
            *table_findings(solution, table, options.optimism),
            *forward_findings(solution, found),
            *reverse_findings(solution, found, options.round),
        ],
    )


def _configure_information(parser: argparse.ArgumentParser) -> None:
    _add_events(parser, "--state", "--signal", required=False)
    add_decision(parser)
    parser.add_argument(
        "--together", metavar="EVENT", nargs="+", default=[], help=tr("Known together")
    )


def _information(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    decision, together = decision_from(options, solution), list(dict.fromkeys(options.together))
    control = control_of_events(solution, decision)
    fields = {
        "control": {name: each.gain for name, each in control.items()},
        "ranking": ranked_by_value(Annotations(solution), decision),
        "together": Knowing(solution, decision, together).value() if together else None,
    }
    answer(
        options,
        fields,
        lambda: (
            as_tables(
                information_findings(solution, decision, options.state, options.signal, together)
            )
            + control_findings(solution, decision, of_events=control)
        ),
    )


def _configure_sample(parser: argparse.ArgumentParser) -> None:
    _add_events(parser, "--signal")
    add_decision(parser)
    for flag in ("--fixed-cost", "--unit-cost"):
        parser.add_argument(flag, metavar="N", type=number)


def _sample(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    costs = stated_costs(solution, options.signal, options.fixed_cost, options.unit_cost)
    plan = best_sample(solution, decision_from(options, solution), options.signal, costs)
    actions = [solution.tree.node(place).branch for place in plan.actions]
    answer(
        options,
        {**plan.curve.answer(), "cuts": plan.cuts, "actions": actions},
        lambda: sample_findings(solution, plan),
    )


def _configure_flip(parser: argparse.ArgumentParser) -> None:
    _add_events(parser)
    parser.add_argument("out", metavar="OUT", type=Path)
    parser.add_argument("--at", metavar="NODE", required=True)


def _flip(options: argparse.Namespace) -> None:
    if options.out.suffix.lower() != SUFFIX:
        raise FileError(tr("The flipped model needs a name that ends in {suffix}.", suffix=SUFFIX))
    model = model_from(options)
    solution = solve(model)
    solution.require_sound()
    flip(model, solution.tree.node(solution.place_of(options.at, "chance")).id)
    save(model, options.out)
    answer(options, {"written": str(options.out)}, list)
