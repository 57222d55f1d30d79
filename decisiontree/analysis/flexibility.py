"""What it is worth to make a decision when it comes, and not to commit to one option now."""

from dataclasses import dataclass
from functools import partial

from ..common.errors import DecisionTreeError
from ..common.progress import Progress, still_working, unwatched
from ..common.rounding import denoised
from ..common.text import tr
from ..editing import branches, forcing
from ..model.graph import Model
from ..solver.solution import Solution
from ..solver.visits import times_taken

MOST_DECISIONS = 30
_NOISE = 1e-11


@dataclass(frozen=True)
class Flexibility:
    """Of one of the model's own decisions, in all its copies at once."""

    decision: int  # the place of its own node
    free: float  # the tree's value
    committed: dict[int, float]  # by option: the tree's value if it is taken wherever on offer
    losses: dict[int, float]  # by option: how much worse that is
    instead: dict[int, str]  # by option: the first choice that it leads to, if that is another

    @property
    def best_commitment(self) -> int:
        return min(self.losses, key=self.losses.__getitem__)

    @property
    def value(self) -> float:
        return self.losses[self.best_commitment]


def flexibility(solution: Solution, decision: int) -> Flexibility:
    """All other decisions adapt to the commitment. One that is forced here is first set free."""
    tree, sign = solution.tree, solution.tree.header.sign
    own = tree.place_of(tree.body(decision).id)
    options = tree.children(tree.master_of(own))
    free = solution
    if solution.forced or tree.header.forced or any(tree.node(each).forced for each in options):
        (free := solution.after(partial(_release, option=tree.node(options[0]).id))).require_sound()
    committed, instead = {}, {}
    for option in options:
        still_working()
        fixed = solution.after(partial(branches.force, node_id=tree.node(option).id))
        if not fixed.problems:
            committed[option] = fixed.at(0).value
            first = _first_choices(fixed)
            if first and {tree.label(option), *_first_choices(free)}.isdisjoint(first):
                instead[option] = first[0]
    if not committed:
        raise DecisionTreeError(
            tr("No branch of {node} can be taken in every copy.", node=tree.describe(own))
        )
    top = free.at(0)
    losses = {
        option: float(denoised(sign * (top.value - value), top.path_scale, _NOISE))
        for option, value in committed.items()
    }
    return Flexibility(own, top.value, committed, losses, instead)


def _first_choices(solution: Solution) -> list[str]:
    tree = solution.tree
    return [tree.label(each) for each in solution.best(0)] if tree.kind(0) == "decision" else []


def _release(model: Model, option: str) -> None:
    branches.force(model, option, forced=False)
    forcing.release_situations(model, model[option].parent or "")


def later_decisions(solution: Solution) -> list[int]:
    """The model's own decisions that the best plan can come to later on, the likeliest first."""
    tree, taken, opening = solution.tree, times_taken(solution), solution.opening()
    first = {tree.body(place).id for place in (opening, *tree.above(opening))}
    visits = {}
    for place in (
        tree.place_of(n.id) for n in tree.records() if n.kind == "decision" and not n.link
    ):
        options = tree.children(tree.master_of(place))
        if len(options) > 1 and (tree.node(place).id not in first or tree.loops_back(place)):
            visits[place] = round(sum(taken.get(tree.node(each).id, 0) for each in options), 12)
    return sorted(filter(visits.get, visits), key=lambda place: -visits[place])


def flexibilities(
    solution: Solution, progress: Progress = unwatched
) -> tuple[list[Flexibility], int]:
    """Of the likeliest later decisions, the most valuable first; and how many were left out."""
    places, found = later_decisions(solution), list[Flexibility]()
    for place in places[:MOST_DECISIONS]:
        progress(len(found) / len(places[:MOST_DECISIONS]))
        found.append(flexibility(solution, place))
    return sorted(found, key=lambda each: -each.value), len(places) - len(found)
