"""Find chance nodes that may be one uncertainty. Only the user can say whether they are."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..common.errors import EditError
from ..common.text import tr
from ..model.graph import Model
from ..model.outcomes import outcome_key
from ..model.topology import on_loops
from ..model.tree import Tree


@dataclass(frozen=True)
class LookalikeGroup:
    """Are these places one uncertainty, or separate ones?"""

    members: list[int]
    asked: set[int]  # those that have their own probabilities and no answer yet


def open_questions(tree: Tree) -> list[LookalikeGroup]:
    """Group chance nodes by their outcomes.

    A node below a look-alike is a later stage, such as a second year, and never the same
    uncertainty. So the first on each path are one group, the second another, and so on.
    A node on a loop follows itself, and is in no group.
    """
    chances = tree.of_kind("chance")
    if all(body.event or body.separate for body in map(tree.body, chances)):
        return []
    groups: dict[tuple[frozenset[str], int], list[int]] = defaultdict(list)
    enclosing: dict[frozenset[str], list[int]] = defaultdict(list)
    looping = nodes_on_loops(tree)
    for place in chances:
        children = tree.children(tree.master_of(place))
        if len(children) > 1 and tree.body(place).id not in looping:
            labels = frozenset([outcome_key(tree.node(child).branch) for child in children])
            if len(labels) == len(children):
                above = enclosing[labels]
                while above and place not in tree.subtree(above[-1]):
                    above.pop()
                groups[labels, len(above)].append(place)
                above.append(place)
    questions = []
    for members in groups.values():
        bodies = [tree.body(place) for place in members]
        asked = {p for p, b in zip(members, bodies, strict=True) if not (b.event or b.separate)}
        # Linked copies of one node matter to each other only before the same decision.
        distinct = len({body.id for body in bodies}) > 1
        rivals = len({tree.decision_above(p) for p in members}) < len(members)
        if asked and (distinct or (rivals and not _follows(tree, members, looping))):
            questions.append(LookalikeGroup(members, asked))
    return questions


def nodes_on_loops(tree: Tree) -> set[str]:
    if tree.is_whole:
        return set()
    records = {node.id: node for node in tree.records()}
    return on_loops(records, (node.id for node in records.values() if node.link is not None))


def _follows(tree: Tree, places: list[int], looping: set[str]) -> bool:
    """Whether a loop leads to these copies of one node, so that there is one for each round."""
    above = (each for place in places for each in tree.above(place))
    return bool(looping) and any(tree.body(each).id in looping for each in above)


def needed_for_questions(model: Model, node_ids: Iterable[str]) -> set[str]:
    """The nodes that must not be given an event, as that would close an unanswered question."""
    plain = {each for each in node_ids if not (model[each].event or model[each].separate)}
    if not plain:
        return set()
    tree = Tree(model)
    groups = ({tree.body(place).id for place in q.asked} for q in tree.of_nodes(open_questions))
    return {node_id for group in groups if group <= plain for node_id in group}


def require_answered(model: Model, node_ids: Collection[str]) -> None:
    """Before a table is built on these nodes: refuse while they have look-alikes elsewhere."""
    if all(model[each].event or model[each].separate for each in node_ids):
        return
    tree = Tree(model)
    for question in tree.of_nodes(open_questions):
        ours = [place for place in sorted(question.asked) if tree.body(place).id in node_ids]
        if ours and any(tree.body(place).id not in node_ids for place in question.members):
            raise EditError(
                tr(
                    "First say whether {node} and its look-alikes are one uncertainty. "
                    "Click “Same uncertainty?” beside it.",
                    node=tree.describe(ours[0]),
                )
            )
