"""Show as one branch the counts of a large sample that lead to the same plan.

The model keeps every count, so the groups follow each edit. A group's figures are those of its
counts together: what a model that knew only the group would have.
"""

import copy
import itertools

import numpy as np
from msgspec.structs import replace

from ..common.arrays import Flags, Floats, Ints
from ..common.errors import EditError
from ..common.text import tr
from ..editing.structure import branch_of
from ..model.graph import Edit, Model
from ..model.levels import MOST_APART
from ..model.outcomes import joined_counts
from .solution import Solution


class Grouping:
    """`solution` has a group's label and figures on its first count. The others are hidden."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self._true = solution, solution.arrays
        self._hidden: Flags = np.zeros(len(solution.tree), dtype=bool)
        self.groups: dict[int, list[int]] = {}  # by their first place
        tree, labels = solution.tree, {}
        nodes = [] if tree.header.display.every_count else large_samples(solution)
        for node in nodes:
            for members in [] if self._hidden[node] else self._runs(node):
                if not self.groups:
                    self._copy_figures()
                self.groups[members[0]] = members
                labels[members[0]] = joined_counts(*(tree.node(members[n]).branch for n in (0, -1)))
                self._pool(members)
        if labels:
            shown = self.solution.arrays
            shown.tree = shown.strategy.tree = tree.with_nodes(
                {p: replace(tree.node(p), branch=label) for p, label in labels.items()}
            )
            shown.values = shown.strategy.sign * shown.strategy.value + 0.0
            shown.values_ahead = shown.strategy.sign * shown.strategy.ahead + 0.0

    def hides(self, place: int) -> bool:
        return bool(self._hidden[place])

    @property
    def later_counts(self) -> list[int]:
        """The branches that are drawn with the first of their group."""
        return [place for members in self.groups.values() for place in members[1:]]

    def is_pooled(self, place: int) -> bool:
        """Whether the place is at or below a count that is drawn as part of a group."""
        below = self._true.tree.subtree
        return any(run[0] <= place < below(run[-1]).stop for run in self.groups.values())

    def require_alike(self, model: Model, undo: Edit) -> None:
        """Refuse an edit that reached only the first count of what is drawn as one branch."""
        tree = self._true.tree
        for first, second, *_ in self.groups.values():
            own, other = tree.node(first).id, tree.node(second).id
            if (before := undo.nodes.get(own)) and other in model and other not in undo.nodes:
                same = own in model and branch_of(before) == branch_of(model[own])
                if not same or model.body(own).id != model.body(other).id:
                    raise one_count_only(self.solution.tree.label(first))

    def _runs(self, node: int) -> list[list[int]]:
        """Neighbouring counts that are linked copies of one another, with one best plan."""
        tree, strategy = self._true.tree, self._true.strategy

        def likeness(place: int) -> object:
            branch, plan = tree.node(place), strategy.best[place : tree.flat.ends[place]]
            solved = not np.isnan(strategy.value[place])
            if not tree.is_whole and any(map(tree.is_stub, tree.subtree(place))):
                return place  # the plans may differ further on
            return tree.body(place).id, branch.amounts(), branch.set, solved, plan.tobytes()

        runs = (list(run) for _, run in itertools.groupby(tree.children(node), likeness))
        return [run for run in runs if len(run) > 1]

    def _copy_figures(self) -> None:
        """Copy the arrays that `_pool` writes to, so that the given solution is left as it was."""
        true = self._true
        events, plain = true.event_information, true.outcome_information
        self.solution = copy.copy(self.solution)
        shown = self.solution.arrays = copy.copy(true)
        strategy = shown.strategy = copy.copy(true.strategy)
        vars(self.solution).pop("reached_decisions", None)
        vars(shown).pop("typed_payoffs", None)
        vars(self.solution)["_totals"] = {}
        for name in ("value", "ahead", "reach", "payoffs", "probabilities"):
            setattr(strategy, name, getattr(strategy, name).copy())
        shown.probabilities, shown.payoffs = strategy.probabilities, true.payoffs.copy()
        shown.event_information = {name: values.copy() for name, values in events.items()}
        shown.outcome_information = plain.copy()
        schedule = strategy.schedule
        chances = np.where(schedule.is_chance[schedule.parents], true.probabilities, 1)
        chances[0] = 1
        self._mass = schedule.along_paths(np.multiply, np.nan_to_num(chances))

    def _pool(self, members: list[int]) -> None:
        """Put the figures of a group of counts on the subtree of its first.

        The subtrees have one shape. Each place gets the mean, or for values the certainty
        equivalent, of its counterparts, weighted by P(count, given that the place is reached). A
        branch's probability takes the weights of the node that it leaves.
        """
        shown, strategy, first = self.solution.arrays, self.solution.arrays.strategy, members[0]
        places: Ints = np.add.outer(members, np.arange(shown.tree.flat.ends[first] - first))
        own, mass = places[0], self._mass[places]
        weights = np.where(mass.any(axis=0), mass, 1)
        weights /= weights.sum(axis=0)

        def mean(values: Floats, among: Floats = weights) -> Floats:
            pooled: Floats = np.where(among > 0, values * among, 0).sum(axis=0)
            return np.where((values == values[0]).all(axis=0), values[0], pooled)

        chances = strategy.probabilities
        before = weights[:, strategy.schedule.parents[own[1:]] - first]
        chances[own] = [chances[members].sum(), *mean(chances[places[:, 1:]], before)]
        chances[members[1:]] = 0
        values, behind = strategy.value[places], mean(strategy.behind[places])
        worth = strategy.attitude.worth(values, weights)[0]
        strategy.value[own] = np.where((values == values[0]).all(axis=0), values[0], worth)
        strategy.ahead[own] = np.where(
            strategy.schedule.leaves[own], 0, strategy.value[own] - behind
        )
        for figures in (strategy.payoffs, shown.payoffs, shown.outcome_information):
            figures[own] = mean(figures[places])
        deciding = np.isin(own, shown.decisions)
        decisions = shown.decisions.searchsorted(places[:, deciding])
        for values in shown.event_information.values():
            values[decisions[0]] = mean(values[decisions], weights[:, deciding])
        strategy.reach[own], self._mass[own] = strategy.reach[places].sum(axis=0), mass.sum(axis=0)
        strategy.reach[places[1:]], self._hidden[places[1:]] = 0, True


def one_count_only(label: str) -> EditError:
    return EditError(
        tr("“{branch}” stands for several counts. Choose View ▸ Every count first.", branch=label)
    )


def large_samples(solution: Solution) -> list[int]:
    """The nodes whose counts may be grouped, from the top down."""
    tree, outcomes = solution.tree, solution.event_graph.outcomes
    return sorted(
        place
        for name, event in tree.header.events.items()
        if event.sample and not event.variable and len(outcomes[name]) > MOST_APART
        for place in solution.offers.drawn[name]
        if [tree.node(child).branch for child in tree.children(place)] == outcomes[name]
    )
