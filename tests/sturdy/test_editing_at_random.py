"""Any run of edits undoes exactly, survives saving, and solves without an exception."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from decisiontree import EditError, Event, Model, dumps, loads, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import (
    branches,
    clips,
    event_values,
    events,
    forcing,
    measures,
    sharing,
    structure,
    subtrees,
    timing,
    variables,
)
from decisiontree.editing.add_test import Offer, add_test
from decisiontree.editing.flip import flip
from decisiontree.explain.advice import advise
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.tree import Tree

from ..building import example, gamble
from ..editing import loops

KINDS = ["decision", "chance", "end"]


def random_edit(model, rng):
    if model.root is None:
        return branches.start(model, rng.choice(KINDS))
    ids = [node.id for node in model.nodes()]
    a, b, kind = rng.choice(ids), rng.choice(ids), rng.choice(KINDS)
    index = rng.choice([None, 0, 1])
    edits = [
        lambda: branches.grow(model, a, kind),
        lambda: branches.insert(model, a, kind),
        lambda: branches.convert(model, a, kind),
        lambda: branches.delete(model, [a, b]),
        lambda: branches.rename(model, a, rng.choice("pqr")),
        lambda: variables.define(model, "v", rng.choice([1, "1/0", "v"])),
        lambda: subtrees.move(model, a, b, index),
        lambda: subtrees.link(model, a, b, index),
        lambda: structure.write_out(model, a),
        lambda: branches.force(model, a),
        lambda: forcing.force_here(model, rng.choice(Tree(model).flat.ids)),
        lambda: subtrees.loop_back(model, a, b, new_trial=index == 0),
        lambda: timing.set_condition(model, a, rng.choice([None, 0, "v", "time() < 2"])),
        lambda: timing.set_years(model, a, rng.choice([None, 1, -1, "v"])),
        lambda: timing.set_yearly(model, a, rng.choice([None, "year()", [1, "v"]])),
        lambda: timing.set_horizon(model, rng.choice([None, 2, "v"])),
        lambda: timing.set_discount_rate(model, rng.choice([0, 0.1, -1, "v"])),
        lambda: timing.set_measure_payoff(model, a, measures.add(model, rng.choice("mn")), "v"),
        lambda: measures.remove(model, "m"),
        lambda: clips.paste(model, clips.copy(loops.option(), ["Wait"]), b, home=False),
        lambda: clips.paste(model, clips.copy(model, [a, rng.choice(ids)]), b, home=True),
        lambda: clips.paste(model, clips.copy(example("shale_gas"), ["n5"]), b, index, home=False),
    ]
    if a != model.root:
        edits += [
            lambda: branches.relabel(model, a, rng.choice(["x", "y", "好", ""])),
            lambda: model.update(a, payoff=rng.choice([5, -2.5, "v", "2*"])),
        ]
    if model.body(a).kind == "chance":
        edits += [
            lambda: sharing.share(model, a),
            lambda: sharing.detach(model, a),
            lambda: flip(model, a),
        ]
    if names := list(model.header.events):
        name, other = rng.choice(names), rng.choice(names)
        rows = [[0.7, "#"] for _ in outcomes_of(model.header, name)]
        edits += [
            lambda: add_test(model, a, Offer("T", Event(["+", "-"], [name], rows), 1, index == 0)),
            lambda: events.set_given(model, name, [other][: index or 0]),
            lambda: events.add_outcome(model, name),
            lambda: events.remove(model, name),
            lambda: event_values.set_variable(model, name, rng.choice([None, "v", "w"])),
            lambda: event_values.set_value(model, name, index or 0, rng.choice([1, "w"])),
            lambda: event_values.set_repeated(model, name, index != 0),
        ]
        if model.body(a).kind == "chance":
            edits.append(lambda: sharing.reveal(model, a, name))
    return rng.choice(edits)()


class Editing(RuleBasedStateMachine):
    @initialize(
        start=st.sampled_from(
            [Model, gamble, lambda: example("lot_inspection"), loops.heating, loops.sampling]
        )
    )
    def open(self, start):
        self.model, self.history = start(), []

    @precondition(lambda self: len(self.model) < 60 and len(Tree(self.model)) < 400)
    @rule(rng=st.randoms(use_true_random=True))
    def edit(self, rng):
        for _ in range(4):
            before = dumps(self.model)
            with suppress(EditError):
                with self.model.recording() as undo:
                    random_edit(self.model, rng)
                    self.model.check_size()
                self.history.append((before, undo))
                continue
            assert dumps(self.model) == before

    @rule()
    def undo_redo_undo(self):
        if self.history:
            after, (before, undo) = dumps(self.model), self.history.pop()
            redo = self.model.apply(undo)
            assert dumps(self.model) == before
            undo = self.model.apply(redo)
            assert dumps(self.model) == after
            self.model.apply(undo)

    @invariant()
    def reopens_and_solves_the_same(self):
        assert self.model.nodes() == self.model.subtree(self.model.root)
        assert len(self.model) == len(self.model.nodes())
        reopened = loads(dumps(self.model))
        assert (reopened.nodes(), reopened.header) == (self.model.nodes(), self.model.header)
        solution = solve(self.model)
        assert (self.model.copies, self.model.revealing) == (reopened.copies, reopened.revealing)
        some = [node.id for node in reopened.nodes()[::3]]
        assert self.model.in_order(some[::-1]) == some
        assert self.model.written_out_size() == reopened.written_out_size()
        assert (self.model.written_out_size() == len(solution.tree)) == solution.tree.is_whole
        tree, afresh = solution.tree.flat, solve(reopened).tree.flat
        for part in ("ids", "nodes", "bodies", "parents", "children"):
            assert getattr(tree, part) == getattr(afresh, part)
        assert (solution.value is None) <= bool(solution.problems)
        assert advise(Annotations(solve(reopened))) == advise(Annotations(solution))

    def teardown(self):
        for before, undo in reversed(getattr(self, "history", [])):
            self.model.apply(undo)
            assert dumps(self.model) == before


TestEditing = Editing.TestCase
TestEditing.settings = settings(
    max_examples=60, stateful_step_count=15, derandomize=True, deadline=None, database=None
)
