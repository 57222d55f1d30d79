"""Find chance nodes that may be one uncertainty. Only the user can say whether they are."""

from collections import defaultdict
from dataclasses import dataclass

from ..model.outcomes import outcome_key
from ..model.tree import Tree


@dataclass(frozen=True)
class Question:
    """Are these places one uncertainty, or separate ones?"""

    members: list[int]
    asked: set[int]  # those that have their own probabilities and no answer yet


def open_questions(tree: Tree) -> list[Question]:
    """Group chance nodes by their outcomes.

    A node below a look-alike is a later stage, such as a second year, and never the same
    uncertainty. So the first on each path are one group, the second another, and so on.
    """
    if all(body.event or body.separate for body in tree.bodies if body.kind == "chance"):
        return []
    groups: dict[tuple[frozenset[str], int], list[int]] = defaultdict(list)
    enclosing: dict[frozenset[str], list[int]] = defaultdict(list)
    for place, body in enumerate(tree.bodies):
        if body.kind == "chance" and len(children := tree.children[place]) > 1:
            labels = frozenset([outcome_key(tree.nodes[child].branch) for child in children])
            if len(labels) == len(children):
                above = enclosing[labels]
                while above and tree.ends[above[-1]] <= place:
                    above.pop()
                groups[labels, len(above)].append(place)
                above.append(place)
    questions = []
    for members in groups.values():
        bodies = [tree.bodies[place] for place in members]
        asked = {p for p, b in zip(members, bodies, strict=True) if not (b.event or b.separate)}
        # Linked copies of one node matter to each other only before the same decision.
        distinct = len({body.id for body in bodies}) > 1
        if asked and (distinct or len({tree.deciders[p] for p in members}) < len(members)):
            questions.append(Question(members, asked))
    return questions
