"""The tornado of uncertainties: the tree's value when each outcome is known from the start."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, stage, unwatched
from ..common.rounding import denoised, for_ranking
from ..model.naming import kind_name, numbered
from ..model.tree import Tree
from ..solver.knowing import values_if_known
from ..solver.scenarios import Scenarios
from ..solver.solution import Solution
from .dials import probability_dial

_MOST_NODES = 40  # chance nodes that share no uncertainty; the likeliest are taken


@dataclass(frozen=True)
class Swing:
    """One uncertainty. Outcomes that cannot occur are left out."""

    name: str
    place: int | None  # the first chance node that reveals it
    outcomes: list[str]
    chances: Floats
    values: Floats  # of the tree, with the plan chosen in the knowledge of that outcome
    instead: list[int | None]  # the option that then beats the first choice, if one does

    @property
    def width(self) -> float:
        return float(np.ptp(self.values))


def swings(solution: Solution, progress: Progress = unwatched) -> list[Swing]:
    """Each uncertainty that has one outcome for the whole plan, with the widest swing first.

    A repeated event has none, and nor has a chance node on a loop.
    """
    solution.require_sound()
    found = [*_of_events(solution), *_of_plain_nodes(solution, stage(progress, 0.5, 0.5))]
    sound = (each for each in found if len(each.values) > 1 and np.isfinite(each.values).all())
    return sorted(sound, key=lambda each: -for_ranking(each.width))


def _first_options(solution: Solution) -> list[int]:
    return solution.options(0) if solution.tree.kind(0) == "decision" else []


def _swing(
    solution: Solution,
    name: str,
    place: int | None,
    outcomes: list[str],
    chances: Floats,
    gains: Floats,
) -> Swing:
    """`gains` has a column for each outcome, and rows for the tree and for each first option."""
    possible, options = np.flatnonzero(chances > 0), _first_options(solution)
    instead: list[int | None] = [None] * len(possible)
    if options:
        own = gains[1:, possible]
        present = own[[options.index(each) for each in solution.best(0)]].max(axis=0)
        beaten = denoised(own.max(axis=0) - present, solution.at(0).scale) > 0
        instead = [
            options[n] if flag else None for n, flag in zip(own.argmax(axis=0), beaten, strict=True)
        ]
    values = solution.tree.header.sign * gains[0, possible] + 0.0
    return Swing(name, place, [outcomes[n] for n in possible], chances[possible], values, instead)


def _of_events(solution: Solution) -> Iterator[Swing]:
    tree = solution.tree
    first = {tree.body(place).event: place for place in reversed(tree.of_kind("chance"))}
    names = [name for name, event in tree.header.events.items() if not event.repeated]
    for name, found in values_if_known(solution, names, _first_options(solution)).items():
        yield _swing(solution, name, first.get(name), solution.outcomes(name), *found)


def _of_plain_nodes(solution: Solution, progress: Progress) -> Iterator[Swing]:
    """Such a node bears on nothing else, so to know its outcome is to make it certain."""
    tree, dials = solution.tree, {}
    for place in islice(_plain_nodes(solution), _MOST_NODES):
        with suppress(DecisionTreeError):  # its probabilities differ by path or by draw
            own = [probability_dial(solution, child) for child in tree.children(place)]
            if all(dial.is_typed_chance and dial.row for dial in own):
                dials[place] = own
    if not (every := [dial for own in dials.values() for dial in own]):
        return
    certain = np.where(np.eye(len(every)), 1, np.nan)
    places = [0, *_first_options(solution)]
    found = Scenarios(solution).values(dict(zip(every, certain, strict=True)), places, progress)
    gains = dict(zip(every, found.T, strict=True))
    for (place, own), name in zip(dials.items(), _names(tree, list(dials)), strict=True):
        yield _swing(
            solution,
            name,
            place,
            [tree.label(child) for child in tree.children(place)],
            np.array([dial.base for dial in own]),
            np.column_stack([gains[dial] for dial in own]),
        )


def _names(tree: Tree, places: list[int]) -> list[str]:
    """Namesakes are told apart by the last branches that lead to them."""
    taken, names = Counter([*tree.header.events, *map(tree.title, places)]), []
    for place in places:
        title, route = tree.title(place), " › ".join(map(tree.names.step, tree.path(place, 2)))
        is_nameless = not tree.body(place).name  # its title is then that of the branch before it
        name = kind_name("chance") if is_nameless else title
        names.append(f"{name} ({route})" if (is_nameless or taken[title] > 1) and route else name)
    return numbered([*tree.header.events, *names])[len(tree.header.events) :]


def _plain_nodes(solution: Solution) -> list[int]:
    """Each once, however many copies it has. Those that the plan most likely reaches lead."""
    tree = solution.tree
    if solution.has_loop:
        return []
    plain = [p for p in tree.of_kind("chance") if tree.children(p) and not tree.body(p).event]
    reach = dict(zip(plain, solution.at_each(plain).reach.tolist(), strict=True))
    ranked = sorted(plain, key=lambda place: -reach[place])
    first = {tree.body(place).id: place for place in reversed(ranked)}
    return [place for place in ranked if first[tree.body(place).id] == place]
