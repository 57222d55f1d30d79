"""A solution's tables as lists of dicts of plain values. None is a figure that does not exist."""

from typing import Any, TypeAlias

from ..common import limits
from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..model.tree import Tree
from .nodes import SolvedNodes

Records: TypeAlias = list[dict[str, Any]]


def node_records(tree: Tree, figures: SolvedNodes) -> Records:
    """`figures` are those of the whole tree, here and in `path_records`."""
    columns = {
        "payoff": _plain(figures.typed_payoff),
        "probability": _plain(figures.probability),
        "value": _plain(figures.value),
        "value_ahead": _plain(figures.value_ahead),
        "reach": _plain(figures.reach),
    }
    records, best = [], figures.is_best.tolist()
    for place in tree.subtree():
        parent = tree.parent(place)
        is_option = parent >= 0 and tree.kind(parent) == "decision"
        records.append(
            {
                "id": tree.id_of(place),
                "parent": tree.id_of(parent) if place else None,
                "branch": tree.node(place).branch,
                "kind": tree.kind(place),
                "name": _name(tree, place),
                **{key: column[place] for key, column in columns.items()},
                "best": best[place] if is_option else None,
            }
        )
    return records


def path_records(tree: Tree, figures: SolvedNodes) -> Records:
    taken, reached = figures.is_taken, figures.is_reached
    ends = [p for p in tree.subtree() if taken[p] and not (reached[p] and tree.children(p))]
    if sum(map(tree.depth, ends)) > limits.PATH_STEPS:
        raise DecisionTreeError(
            tr("Its paths have more than {n:,} steps in all.", n=limits.PATH_STEPS)
        )
    chances = figures.probability.copy()
    for place in tree.subtree():
        parent = tree.parent(place)
        if parent < 0:
            chances[place] = 1
        elif tree.kind(parent) != "chance" or chances[parent] == 0:
            chances[place] = chances[parent]
        else:
            chances[place] *= chances[parent]
    probability, total, reach = map(_plain, (chances, figures.value, figures.reach))
    return [
        {
            "id": tree.id_of(end),
            "path": " › ".join(map(tree.label, tree.path(end))),
            "total": total[end],
            "probability": probability[end],
            "reach": reach[end],
        }
        for end in ends
    ]


def information_records(tree: Tree, at_decisions: SolvedNodes, at_chances: SolvedNodes) -> Records:
    """The figures are those of `tree.of_kind("decision")` and of `tree.of_kind("chance")`."""
    decisions = tree.of_kind("decision")
    rows: list[tuple[int, str, str | None, float | None]] = []
    for event, values in at_decisions.information.items() if decisions else ():
        columns = zip(decisions, _plain(values), at_decisions.knows(event), strict=True)
        rows += [(place, event, None, value) for place, value, known in columns if not known]
    own_values = _plain(at_chances.outcome_information)
    for place, value in zip(tree.of_kind("chance"), own_values, strict=True):
        if tree.body(place).event is None and (decision := tree.decision_above(place)) >= 0:
            rows.append((decision, tree.title(place), tree.id_of(place), value))
    return [
        {
            "decision": tree.id_of(decision),
            "name": _name(tree, decision),
            "uncertainty": uncertainty,
            "chance_node": node_id,
            "value": value,
        }
        for decision, uncertainty, node_id, value in sorted(rows, key=lambda row: row[0])
    ]


def _name(tree: Tree, place: int) -> str:
    body = tree.body(place)
    return body.name or body.event or ""


def _plain(values: Floats) -> list[float | None]:
    return [value if value == value else None for value in values.tolist()]  # NaN is unequal
