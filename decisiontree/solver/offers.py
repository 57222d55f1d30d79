"""The branches that buy a test: what each really costs, and which have been bought already."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..common.arrays import Flags, Floats
from ..model.outcomes import is_evidence, outcome_key
from .attitudes import Extreme
from .inputs import Inputs
from .rollback import Schedule, roll_back


class Past(NamedTuple):
    """What the observed results of tests imply about the decisions before them."""

    done: list[int]  # the nodes of the tests
    taken: list[int]  # the options on the way to them, whose payoffs are spent
    passed_over: Flags  # the options that cannot have been taken
    is_taken: Flags


class Offers:
    """Finds the tests in a tree from its shape, as the model does not mark them.

    `drawn` gives the chance nodes of each event. `tests` are the events that are evidence of
    another and have no payoffs of their own. `candidates` are the options that may buy a test: each
    leads straight to evidence that is acted on.
    """

    def __init__(self, inputs: Inputs) -> None:
        tree = self._tree = inputs.tree
        self._inputs, self._schedule = inputs, tree.of_shape(Schedule)
        self.drawn: dict[str, list[int]] = {name: [] for name in tree.header.events}
        for place in inputs.entries.others:
            if (name := tree.body(place).event) in self.drawn:
                self.drawn[name].append(place)
        evidence = [name for name in self.drawn if is_evidence(tree.header, name)]
        self.tests = {name for name in evidence if self._only_informs(name)}
        choosing = self._schedule.is_decision
        deciding = self._schedule.leading_to(choosing) if evidence else choosing
        # The nodes after which the next step can depend on the result.
        self._acted_on = {
            place: name
            for name in evidence
            for place in self.drawn[name]
            if deciding[place] or len({self._sort(c) for c in tree.children(place)}) > 1
        }
        self.candidates = {
            place: name
            for place, name in self._acted_on.items()
            if place and choosing[tree.parent(place)]
        }

    def _sort(self, place: int) -> tuple[str, str | None]:
        return self._tree.kind(place), self._tree.body(place).event

    def past(self, observed: Mapping[str, str]) -> Past:
        """Which options must have been taken, given that these tests' results are known.

        At each decision, an option was passed over if another leads to more of the observed tests.
        """
        tree, schedule = self._tree, self._schedule
        counts, done = np.zeros(len(tree), dtype=np.intp), []
        for name in observed:
            if places := self._bought(name):
                counts += schedule.leading_to(self._marked(places))
                done += places
        if not done:
            return Past(done, [], counts > 0, counts > 0)
        options = schedule.is_decision[schedule.parents]
        options[0] = False
        if not tree.is_whole and self._inputs.segments.has_loop:
            # On a loop every option leads to the test again, so only its own branch is known to.
            tests = {tree.body(place).id for place in done}
            taken = options & [body.id in tests for body in tree.flat.bodies]
            return Past(done, np.flatnonzero(taken).tolist(), counts < 0, taken)
        most = np.zeros_like(counts)
        np.maximum.at(most, schedule.parents[1:], counts[1:])
        passed = options & (counts < most[schedule.parents])
        leading = options & (counts > 0) & ~passed
        # Where several options lead to the test, it is not known which one was paid for.
        ways = np.bincount(schedule.parents[leading], minlength=len(tree))
        doubtful = leading & (ways[schedule.parents] > 1)
        taken = leading & ~schedule.within(doubtful | passed)
        if not tree.is_whole:  # a branch is then alike in all its copies, written out or not
            unsure = leading & schedule.following(doubtful)
            ids = {tree.node(place).id for place in np.flatnonzero(unsure).tolist()}
            taken = leading & [node.id not in ids for node in tree.flat.nodes]
        return Past(done, np.flatnonzero(taken).tolist(), passed, taken)

    def _marked(self, places: list[int]) -> Flags:
        marked = np.zeros(len(self._tree), dtype=bool)
        marked[places] = True
        return marked

    def _bought(self, name: str) -> list[int]:
        """The nodes at which the event is a test, and not just a correlated quantity.

        One observed draw of a repeated event does not pay for the others.
        """
        places = [place for place in self.drawn.get(name, []) if place in self._acted_on]
        if not places or (event := self._tree.header.events[name]).repeated:
            return []
        if name in self.tests:
            return places
        states = [other for each in event.given for other in self.drawn.get(each, [])]
        later = self._schedule.leading_to(self._marked(states))
        return [place for place in places if later[place]]

    def rivals(self, place: int) -> list[int]:
        """The other options of the same decision that buy no test."""
        tree, name = self._tree, self.candidates[place]
        others = tree.children(tree.parent(place))
        others = [other for other in others if self._inputs.taken[other]]
        return [c for c in others if c != place and tree.body(c).event not in {name, *self.tests}]

    def fee_at_ends(self, place: int) -> float | None:
        """The part of a test's cost that is typed below its branch. None if it is not just a test.

        A user may type the fee on the test's branch, or subtract it from every end after it. Either
        way a test leaves the same actions open, with every total lower by one fee f.

        An action is recognised by its least and greatest totals. One after the test, with (bottom,
        top), matches one without it, with (least, most), if

            least − bottom = most − top = f.

        The branch is a test if a single f gives every later action a match. The totals include the
        branch's own cost, so the result is f less that cost.
        """
        tree, name = self._tree, self.candidates[place]
        without = [action for rival in self.rivals(place) for action in self._actions(rival)]
        after = [action for result in tree.children(place) for action in self._actions(result)]
        if not without:
            return None
        own = -float(self._gains[place])
        if tree.is_whole and (fee := self._matching_fee(own, without, after)) is not None:
            return fee - own
        # No one fee fits, as when the test also delays the payoffs. It still counts as a test if
        # its branch has a cost and the actions have the same labels. That cost is then the whole
        # fee.
        labels = [{outcome_key(tree.node(a).branch) for a in each} for each in (without, after)]
        shared = len(labels[0] & labels[1]) >= min(2, len(labels[1]))
        return 0.0 if own > 0 and shared and name in self.tests else None

    def _matching_fee(self, own: float, without: list[int], after: list[int]) -> float | None:
        low, high = self._extremes
        before, later = ({(low[a], high[a]) for a in each} for each in (without, after))
        noise = 1e-9 * max(max(-least, most) for least, most in before)
        # For each action after the test, every f at which it has a match.
        fees = [
            [most - top for least, most in before if abs((least - bottom) - (most - top)) <= noise]
            for bottom, top in later
        ]
        # Any two sure amounts match at some f, so only a risky action is evidence of a fee.
        shown = next((f for f, (bottom, top) in zip(fees, later, strict=True) if top > bottom), [])
        for fee in [own, *sorted(shown)]:
            if all(any(abs(each - fee) <= noise for each in some) for some in fees):
                return fee
        return None

    @cached_property
    def on_sale(self) -> set[str]:
        """The events that some branch buys as a test."""
        found: set[str] = set()
        for place, name in self.candidates.items():
            if name not in found and self.fee_at_ends(place) is not None:
                found.add(name)
        return found

    def _only_informs(self, name: str) -> bool:
        """Whether all the event's results have the same payoff, and none sets a variable."""
        tree = self._tree
        for place in self.drawn[name]:
            results = [tree.node(child) for child in tree.children(place)]
            if any(each.set or each.amounts() != results[0].amounts() for each in results):
                return False
        return not tree.header.events[name].variable

    def _actions(self, place: int) -> Iterator[int]:
        """The first chance nodes and ends that decisions can reach from here, other than tests."""
        tree, waiting, seen = self._tree, [place], set()
        while waiting:
            body = tree.body(top := waiting.pop())
            if body.kind == "decision":
                waiting += [] if (master := tree.master_of(top)) in seen else tree.children(master)
                seen.add(master)
            elif body.event not in self.tests or not (top in self.candidates or tree.is_stub(top)):
                yield top

    @cached_property
    def _gains(self) -> Floats:
        return self._tree.header.sign * self._inputs.payoffs

    @cached_property
    def _extremes(self) -> tuple[list[float], list[float]]:
        """The least and the greatest total below each place."""
        schedule = self._schedule.barring(np.zeros(len(self._tree), dtype=bool))
        both = np.column_stack([-self._gains, self._gains])
        ahead = roll_back(schedule, both, np.ones((len(both), 1)), Extreme(best=True))
        totals = ahead + schedule.along_paths(np.add, both)
        return (-totals[:, 0]).tolist(), totals[:, 1].tolist()
