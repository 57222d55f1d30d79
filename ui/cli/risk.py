"""`risk`: the risk profile of the best strategy, or of each option."""

import argparse

import numpy as np

from decisiontree.analysis.risk import RiskProfile, risk_profile
from decisiontree.common.text import tr
from decisiontree.explain.risk import attitude_findings, risk_findings
from decisiontree.solver.knowing import require_possible

from .options import (
    add_decision,
    add_json,
    add_measure,
    add_model,
    answer,
    decision_from,
    measure_from,
    solution_from,
)
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "risk": Subcommand(
            tr("The risk profile of the best strategy, or of each option."), _configure, _risk
        ),
    }


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)
    add_decision(parser)
    add_measure(parser)


def _profile_fields(profile: RiskProfile) -> dict[str, object]:
    figures = {
        name: getattr(profile, name) for name in ("mean", "sd", "chance_of_loss", "worst", "best")
    }
    return {"profile": np.column_stack([profile.totals, profile.chances]), **figures}


def _risk(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    decision = decision_from(options, solution) if options.at else None
    measure = measure_from(options, solution)
    fields = _profile_fields(risk_profile(solution, measure=measure))
    if decision is not None:
        require_possible(solution, decision)
        tree = solution.tree
        fields["options"] = {
            tree.id_of(p): _profile_fields(risk_profile(solution, p, measure))
            for p in tree.children(decision)
            if solution.at(p).is_taken
        }
    answer(
        options,
        fields,
        lambda: [
            *risk_findings(solution, decision, measure),
            *([] if measure else attitude_findings(solution)),
        ],
    )
