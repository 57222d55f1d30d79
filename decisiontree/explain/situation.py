"""The figures at the end of one path, for a drawing that shows each node only once."""

import math
from typing import NamedTuple

from ..analysis.annotation import Annotations
from ..common.text import shortened, tr
from ..model.decimals import of_amounts
from ..model.naming import MOST_STEPS
from ..model.numbers import chance, money_difference, percentage
from ..model.records import Header


class Situation(NamedTuple):
    path: str
    reach: str = ""
    value: str = ""
    branches: tuple[tuple[str, bool], ...] = ()  # each with whether it is best; those come first
    information: tuple[str, ...] = ()


def situation_at(annotations: Annotations, place: int, *, worths: bool) -> Situation:
    """Without `worths`, it leaves out the values of information, which may be slow to find."""
    solution, tree = annotations.solution, annotations.solution.tree
    here, display = solution.at(place), tree.header.display
    steps = [shortened(tree.names.step(step), 40) for step in tree.path(place, MOST_STEPS)]
    path = " › ".join(["…"] * (tree.depth(place) > len(steps)) + steps) or tr("At the start")
    if not here.is_taken:
        return Situation(path, tr("A branch on this path is not on offer, or is past the horizon."))
    if display.unsolved or solution.value is None:
        return Situation(path)
    if math.isnan(here.value):
        return Situation(path, tr("This path cannot occur."))
    if here.reach > 0:
        reach = tr(
            "The best strategy takes this path with a chance of {p}.", p=percentage(here.reach)
        )
    else:
        reach = tr("The best strategy does not take this path.")

    children = [c for c in map(solution.at, tree.children(place)) if c.is_taken]
    values = {
        each.place: each.value - here.total_so_far if display.ahead else each.value
        for each in (here, *children)
    }
    choosing = tree.kind(place) == "decision"
    rivals = [(values[place], values[child.place]) for child in children if choosing]
    say = of_amounts(list(values.values()), display.decimals, rivals).amount
    if choosing:
        children.sort(key=lambda child: (not child.is_best, -child.gain))
    branches = []
    for child in children:
        label = shortened(tree.label(child.place), 30)
        if not choosing:
            label = tr("{label} ({p})", label=label, p=chance(child.probability, display))
        text = tr("{place}: {cause}", place=label, cause=say(values[child.place]))
        branches.append((text, child.is_best))
    title = tree.title(place) if children else tr("Total")
    value = say(values[place] if children else here.value)
    return Situation(
        path,
        reach if place else "",
        f"{title}  {value}",
        tuple(branches),
        _information(annotations, place) if worths and children else (),
    )


def _information(annotations: Annotations, place: int) -> tuple[str, ...]:
    found = [
        (e.term, e.value, f" · {shortened(e.event, 24)}") for e in annotations.at_decision(place)
    ]
    if (own := annotations.at_chance(place)) is not None:
        found.append(("EVPI", own, ""))
    found = [each for each in found if each[1] > 0]
    if not found and set(annotations.solution.information(place).values()) == {0}:
        return (tr("No one uncertainty is worth knowing first here"),)
    chosen = annotations.solution.tree.header.display.decimals
    say = of_amounts([value for _, value, _ in found], chosen).amount
    return tuple(f"{term} {say(value)}{name}" for term, value, name in found)


def change_in_words(header: Header, before: float, after: float) -> str:
    """What an edit does to the value of the whole tree."""
    if math.isclose(before, after, rel_tol=1e-9, abs_tol=1e-12):
        return tr("The value does not change.")
    low, high = sorted((before, after))
    *ends, gap = money_difference(high, low, header.display, header.unit)
    old, new = ends if before > after else ends[::-1]
    if header.sign * (after - before) > 0:
        return tr(
            "That is worth {gain}: the value goes from {old} to {new}.", gain=gap, old=old, new=new
        )
    return tr("That costs {loss}: the value goes from {old} to {new}.", loss=gap, old=old, new=new)
