"""`solve`: the recommendation, and every node's figures."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import compress, filterfalse
from typing import Any

import numpy as np

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.arrays import Floats
from decisiontree.common.text import shortened, tr
from decisiontree.explain.advice import advise
from decisiontree.model.numbers import amount, chance
from decisiontree.model.tree import Tree

from .options import add_json, add_model, print_json, solution_from
from .subcommand import Subcommand

_SHAPES = {"decision": "□", "chance": "○", "end": "◁"}
_DEEPEST_INDENT = 40
_MOST_OF_LARGE = 1_000  # nodes listed, of a tree that is too large to write out


def subcommands() -> dict[str, Subcommand]:
    return {"solve": Subcommand(tr("Roll a tree back and print its figures."), configure, run)}


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    solution = solution_from(options)
    if options.json:
        totals = {"totals": solution.totals()} if solution.tree.header.measures else {}
        whole = solution.written_out()
        places = whole.tree.subtree() if whole else _first_levels(solution.tree)
        print_json({"value": solution.value, **totals, "nodes": _nodes(whole or solution, places)})
    else:
        print("\n".join(_lines(solution)))


def _first_levels(tree: Tree) -> list[int]:
    """Those in which every node has its branches."""
    depths = sorted(map(tree.depth, tree.subtree()))
    below = min(
        [*depths[_MOST_OF_LARGE:], *(tree.depth(p) for p in tree.subtree() if tree.is_stub(p))]
    )
    return [place for place in tree.subtree() if tree.depth(place) < max(1, below)]


def _nodes(solution: Solution, places: Sequence[int]) -> dict[str, dict[str, Any]]:
    def listed(values: Floats) -> list[float | None]:
        return [value if value == value else None for value in values.tolist()]  # NaN is null

    tree, nodes, main = solution.tree, dict[str, dict[str, Any]](), solution.main_decision()
    places = list(compress(places, solution.at_each(places).is_taken))
    each = solution.at_each(places)
    columns = each.value, each.value_ahead, each.reach, each.probability, each.outcome_information
    rows = zip(places, *map(listed, columns), strict=True)
    for place, value, ahead, reach, probability, worth in rows:
        node_id, body = tree.id_of(place), tree.body(place)
        fields = nodes[node_id] = {"value": value, "value_ahead": ahead, "reach": reach}
        if place and tree.kind(tree.parent(place)) == "chance":
            fields["probability"] = probability
        if not solution.at(place).is_reached:
            continue
        if body.kind == "decision":
            information = solution.information(place, thorough=place == main)
            fields["best"] = list(map(tree.id_of, solution.best(place)))
            fields["information"] = dict(
                zip(information, listed(np.array([*information.values()])), strict=True)
            )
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
    yield from (*(slip.message for slip in advice.warnings), "")
    for place in filterfalse(whole.grouping.hides, tree.subtree()):
        if not solution.at(place).is_taken:
            continue
        node, body = tree.node(place), tree.body(place)
        parts = [shortened(node.branch)]
        if place and tree.kind(tree.parent(place)) == "chance":
            parts.append(f"p={chance(solution.at(place).probability, display)}")
        elif place:
            parts.insert(0, "=>" if solution.at(place).is_best else "//")
        parts += [
            _SHAPES[body.kind if solution.at(place).is_reached else "end"],
            shortened(body.name or body.event or ""),
        ]
        parts.append(f"= {amount(solution.at(place).value, display.decimals)}")
        parts += [
            f"[{worth.term} {shortened(worth.event)} {amount(worth.value, display.decimals)}]"
            for worth in annotations.at_decision(place)
        ]
        if (value := annotations.at_chance(place)) is not None:
            parts.append(f"[EVPI {amount(value, display.decimals)}]")
        if tree.is_stub(place) and solution.at(place).is_reached:
            parts.append("…")
        yield "  " * min(tree.depth(place), _DEEPEST_INDENT) + " ".join(filter(None, parts))
