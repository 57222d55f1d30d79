"""`solve`: the recommendation, and every node's figures."""

import argparse
from collections.abc import Iterator
from itertools import filterfalse
from typing import Any

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.arrays import Floats
from decisiontree.common.text import shortened, tr
from decisiontree.explain.advice import advise
from decisiontree.model.numbers import amount, chance

from .options import add_json, add_model, print_json, solution_from
from .subcommand import Subcommand

_SHAPES = {"decision": "□", "chance": "○", "end": "◁"}
_DEEPEST_INDENT = 40


def subcommands() -> dict[str, Subcommand]:
    return {"solve": Subcommand(tr("Roll a tree back and print its figures."), configure, run)}


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    if options.json:
        print_json({"value": solution.value, "nodes": _nodes(solution)})
    else:
        print("\n".join(_lines(solution)))


def _nodes(solution: Solution) -> dict[str, dict[str, Any]]:
    def listed(values: Floats) -> list[float | None]:
        return [value if value == value else None for value in values.tolist()]  # NaN is null

    tree, nodes = solution.tree, {}
    each = solution.at_each(tree.subtree())
    columns = each.value, each.value_ahead, each.reach, each.probability, each.outcome_information
    rows = zip(tree.subtree(), *map(listed, columns), strict=True)
    for place, value, ahead, reach, probability, worth in rows:
        node_id, body = tree.id_of(place), tree.body(place)
        fields = nodes[node_id] = {"value": value, "value_ahead": ahead, "reach": reach}
        if place and tree.kind(tree.parent(place)) == "chance":
            fields["probability"] = probability
        if body.kind == "decision":
            result = solution[node_id]
            fields.update(best=result.best, information=result.information)
        elif body.kind == "chance" and body.event is None and tree.decision_above(place) >= 0:
            fields["outcome_information"] = worth
    return nodes


def _lines(solution: Solution) -> Iterator[str]:
    advice, annotations = advise(whole := Annotations(solution)), whole.shown
    solution = annotations.solution
    tree, display = solution.tree, solution.tree.header.display
    if tree.header.title:
        yield shortened(tree.header.title, 200)
    yield tr("Recommendation: {action}", action=advice.headline)
    yield from (advice.summary, *advice.plan, *advice.information)
    yield from (*(slip.message for slip in advice.slips), "")
    for place in filterfalse(whole.grouping.hides, tree.subtree()):
        node, body = tree.node(place), tree.body(place)
        parts = [shortened(node.branch)]
        if place and tree.kind(tree.parent(place)) == "chance":
            parts.append(f"p={chance(solution.at(place).probability, display)}")
        elif place:
            parts.insert(0, "=>" if solution.at(place).is_best else "//")
        parts += [_SHAPES[body.kind], shortened(body.name or body.event or "")]
        parts.append(f"= {amount(solution.at(place).value, display.decimals)}")
        parts += [
            f"[{worth.term} {shortened(worth.event)} {amount(worth.value, display.decimals)}]"
            for worth in annotations.at_decision(place)
        ]
        if (value := annotations.at_chance(place)) is not None:
            parts.append(f"[EVPI {amount(value, display.decimals)}]")
        yield "  " * min(tree.depth(place), _DEEPEST_INDENT) + " ".join(filter(None, parts))
