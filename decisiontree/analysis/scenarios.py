"""The scenarios side by side: each option's value and regret in each, and the robust choice."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.rounding import NOISE, denoised
from ..common.text import tr
from ..editing.scenarios import held_by, in_scenario
from ..model.graph import Model
from ..model.records import Entry
from ..solver.solution import Solution, solve
from .typed_figures import TypedFigures


@dataclass(frozen=True)
class SideBySide:
    """Each list and last axis has the base case first, and then the scenarios in their order."""

    names: list[str]
    solutions: list[Solution]
    options: list[int]  # of the first decision, as places in the base case
    gains: Floats  # options × cases, with later decisions made as is best in that case
    figures: dict[str, list[Entry]]  # those that any scenario changes, by name

    @property
    def regrets(self) -> Floats:
        """How far each falls short of the best in that case. NaN where it is not on offer."""
        best = np.fmax.reduce(self.gains, axis=0, initial=-np.inf)
        return denoised(best - self.gains, np.fmax(abs(best), abs(self.gains)))

    @property
    def robust(self) -> list[int]:
        """The positions of the options whose largest regret is least. They are always on offer."""
        worst = np.nan_to_num(self.regrets.max(axis=1), nan=np.inf)
        least = worst.min(initial=np.inf)
        return np.flatnonzero((worst <= least * (1 + NOISE)) & (worst < np.inf)).tolist()


def side_by_side(solution: Solution, progress: Progress = unwatched) -> SideBySide:
    """The same, whichever scenario is in force. Raises DecisionTreeError if one has a problem."""
    base = in_scenario(solution.tree.model(), None)
    names, solutions = [tr("Base case"), *base.header.scenarios], []
    for n, name in enumerate([None, *base.header.scenarios]):
        progress(n / len(names))
        solved = solve(in_scenario(base, name), solution.observed)
        if solved.problems:
            cause = solved.problems[0].message
            raise DecisionTreeError(tr("Scenario “{name}”: {cause}", name=names[n], cause=cause))
        solutions.append(solved)
    tree, decision = solutions[0].tree, solutions[0].main_decision()
    options = [] if decision is None else tree.children(decision)
    gains = [[_gain(each, tree.id_of(option)) for each in solutions] for option in options]
    figures = _figures(base, TypedFigures(tree))
    return SideBySide(names, solutions, options, np.reshape(gains, (-1, len(names))), figures)


def _gain(solution: Solution, option: str) -> float:
    place = solution.tree.find(option)
    return np.nan if place is None else solution.at(place).gain


def _figures(base: Model, typed: TypedFigures) -> dict[str, list[Entry]]:
    held = [held_by(base, name) for name in base.header.scenarios]
    changed = [address for address in typed.entries if any(address in own for own in held)]
    return {
        name: [typed.entries[at], *(own.get(at, typed.entries[at]) for own in held)]
        for at, name in typed.names(changed).items()
    }
