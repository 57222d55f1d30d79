"""Names for nodes and branches that tell each from all the others."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..common.text import shortened, tr
from .flat import FlatTree

MOST_STEPS = 8  # of a path in a name
_MOST_COMPARED = 300  # nodes of one name; among more, a description shows MOST_STEPS steps


def kind_name(kind: str) -> str:
    return {"decision": tr("Decision"), "chance": tr("Chance"), "end": tr("End")}[kind]


def numbered(names: Iterable[str]) -> list[str]:
    """
    >>> numbered(["Sell", "Keep", "Sell"])
    ['Sell', 'Keep', 'Sell (2)']
    """
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return result


class Names:
    """Of one snapshot. It keeps no translated text, as the language may change."""

    def __init__(self, flat: FlatTree) -> None:
        # The snapshot caches this object. A reference back would keep both alive in a cycle.
        self._nodes, self._bodies, self._parents = flat.nodes, flat.bodies, flat.parents
        self._ids, self._children = flat.ids, flat.children
        self._labels: dict[int, tuple[str, int]] = {}

    def title(self, place: int) -> str:
        """What to call a node: its name, or else its event, its branch or its kind."""
        body = self._bodies[place]
        return shortened(self._own_name(place) or self._nodes[place].branch) or kind_name(body.kind)

    def label(self, place: int) -> str:
        """What to call a branch among its siblings."""
        if place not in self._labels:
            siblings = self._children[self._parents[place]] if place else [0]
            typed = [shortened(self._nodes[each].branch) for each in siblings]
            for n, (each, own) in enumerate(zip(siblings, numbered(typed), strict=True)):
                self._labels[each] = own if typed[n] else "", n + 1
        label, position = self._labels[place]
        return label or tr("Option {n}", n=position)

    def step(self, place: int, *, in_full: bool = False) -> str:
        """A branch as one step of a path. An ambiguous outcome is written as “event = outcome”."""
        parent, label = self._parents[place], self.label(place)
        owner = self._bodies[parent].event or shortened(self._bodies[parent].name)
        if self._bodies[parent].kind == "chance" and owner and (in_full or self.is_vague(label)):
            return f"{owner} = {label}"
        return label

    def is_vague(self, outcome: str) -> bool:
        """Whether it is only a figure, or the outcome of several uncertainties."""
        return not any(map(str.isalpha, outcome)) or len(self._owners[outcome]) > 1

    def describe(self, place: int, *, in_master: bool = False) -> str:
        """A node, with as much of its path as it takes to find it.

        With `in_master`, a node is not told apart from its own linked copies.
        """
        rivals = self._namesakes[self._key(place)]
        if in_master:
            rivals = self._typed_namesakes[self._key(place)]
        name, steps = shortened(self._own_name(place)), self._distinguishing_steps(place, rivals)
        if not place or (name and in_master and len(rivals) < 2):
            return f"“{self.title(place)}”"
        if not name and self._bodies[place].kind == "end":
            name, steps = self.label(place), steps[:-1] or self._last_steps(place, 2)[:-1]
        route = " › ".join("…" if step is None else self.step(step) for step in steps)
        name = name or kind_name(self._bodies[place].kind)
        text = tr("“{node}” after “{branch}”", node=name, branch=route or self.title(0))
        if self._needs_number(place, rivals):
            text += f" ({bisect_left(rivals, place) + 1})"
        return text

    def describe_branch(self, place: int) -> str:
        node = self.quoted(self._parents[place])
        return tr("Branch “{branch}” of {node}", branch=self.label(place), node=node)

    def quoted(self, place: int) -> str:
        """Just its name, if it has one that no other node has."""
        alone = self._own_name(place) and len(self._namesakes[self._key(place)]) == 1
        return f"“{self.title(place)}”" if alone else self.describe(place)

    def _own_name(self, place: int) -> str:
        return self._bodies[place].name or self._bodies[place].event or ""

    def _key(self, place: int) -> str:
        return self._own_name(place) or self._nodes[place].branch

    @cached_property
    def _namesakes(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for place, (node, body) in enumerate(zip(self._nodes, self._bodies, strict=True)):
            found[body.name or body.event or node.branch].append(place)
        return found

    @cached_property
    def _owners(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for body, children in zip(self._bodies, self._children, strict=True):
            if body.kind == "chance" and (owner := body.event or body.name):
                for child in children:
                    found[self._nodes[child].branch].add(owner)
        return found

    @cached_property
    def _typed_namesakes(self) -> dict[str, list[int]]:
        """One place for each node of the model, wherever its copies stand."""
        found = defaultdict(list)
        for place, body in enumerate(self._bodies):
            if body.id == self._ids[place]:
                found[self._key(place)].append(place)
        return found

    def _last_steps(self, place: int, count: int) -> list[int | None]:
        steps: list[int | None] = []
        while place > 0 and len(steps) < count:
            steps.insert(0, place)
            place = self._parents[place]
        return steps

    def _narrowing(self, place: int, rivals: list[int]) -> Iterator[tuple[int, int]]:
        """Each step back along the path, and how many of the namesakes share all so far."""
        for _ in range(MOST_STEPS):
            if place > 0:
                label = self.label(place)
                rivals = [self._parents[r] for r in rivals if r > 0 and self.label(r) == label]
                yield place, len(rivals)
                place = self._parents[place]

    def _distinguishing_steps(self, place: int, rivals: list[int]) -> list[int | None]:
        """The last branch of the path, and those that tell it from a namesake's. None is a gap."""
        if len(rivals) > _MOST_COMPARED:
            return self._last_steps(place, MOST_STEPS)
        steps: list[int | None] = []
        before = len(rivals)
        for step, left in self._narrowing(place, rivals):
            if not steps or left < before:
                steps.append(step)
            elif steps[-1] is not None:
                steps.append(None)
            if (before := left) <= 1:
                break
        if before > 1 and steps and steps[-1] is None:  # it is told apart by starting at the root
            steps.append(step)
        return steps[::-1]

    def _needs_number(self, place: int, rivals: list[int]) -> bool:
        """Whether even the longest description would fit another node too."""
        if len(self._last_steps(place, MOST_STEPS)) < MOST_STEPS:
            return False
        return len(rivals) > _MOST_COMPARED or min(n for _, n in self._narrowing(place, rivals)) > 1
