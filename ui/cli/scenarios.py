"""`scenarios` and `compare`: one model under other figures, and two versions of a model."""

import argparse
from pathlib import Path

from decisiontree import Solution, import_file
from decisiontree.analysis.bridge import bridge, choice_of
from decisiontree.analysis.scenarios import side_by_side
from decisiontree.common.text import tr
from decisiontree.explain.bridge import bridge_findings, step_in_words
from decisiontree.explain.scenarios import scenario_findings

from .options import add_json, add_model, answer, solution_from
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "scenarios": Subcommand(
            tr("Solve each scenario, and name the choice that is robust."), _configure, _scenarios
        ),
        "compare": Subcommand(
            tr("Say what differs between two models, and what each change does to the value."),
            _configure_compare,
            _compare,
        ),
    }


def _configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)


def _result(solution: Solution) -> dict[str, object]:
    return {"value": solution.value, "best": choice_of(solution)}


def _scenarios(options: argparse.Namespace) -> None:
    found = side_by_side(solution_from(options))
    ids = [found.solutions[0].tree.id_of(option) for option in found.options]
    base, *others = (
        _result(solution) | {"regrets": dict(zip(ids, regrets, strict=True))}
        for solution, regrets in zip(found.solutions, found.regrets.T, strict=True)
    )
    fields = {
        "base": base,
        "scenarios": dict(zip(found.names[1:], others, strict=True)),
        "robust": [ids[n] for n in found.robust],
    }
    answer(options, fields, lambda: scenario_findings(found))


def _configure_compare(parser: argparse.ArgumentParser) -> None:
    for name in ("old", "new"):
        parser.add_argument(name, metavar=name.upper(), type=Path)
    add_json(parser)


def _compare(options: argparse.Namespace) -> None:
    found = bridge(import_file(options.old).model, import_file(options.new).model)
    steps = [
        {
            "what": step_in_words(found, step),
            "change": step.change,
            "best": step.choice,
            "turns_the_choice": step is found.turning,
        }
        for step in found.steps
    ]
    fields = {"before": found.old.value, "after": found.new.value, "steps": steps}
    answer(options, fields, lambda: bridge_findings(found))
