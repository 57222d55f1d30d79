"""An edit changes only what it declares. `SEEDS=500` makes a longer run."""

import importlib
import inspect
import os
import pkgutil
import random
from collections import defaultdict
from dataclasses import dataclass

import networkx as nx
import pytest
from pytest import approx

from decisiontree import EditError, Event, Model, Variable, dumps, editing, solve
from decisiontree.checked_editing import correlating, tabulating, uniting
from decisiontree.editing import sharing
from decisiontree.editing.add_test import Offer, add_test
from decisiontree.editing.lookalikes import open_questions
from decisiontree.formula.scope import Scope
from decisiontree.model.outcomes import is_evidence
from decisiontree.model.tree import Tree

from ..building import example, random_model
from ..editing.trees import (
    exam,
    oil_case,
    textbook,
    two_periods,
    two_plants,
    two_projects,
    two_years,
)
from .declared import DECLARED, QUERIES, STEPS
from .random_turn import May, Turn


def surveyed_plants():
    model = two_plants()
    test = Event(["+", "-"], [sharing.unite(model, ["large", "small"])], [[0.9, "#"], [0.2, "#"]])
    add_test(model, "root", Offer("Survey", test))
    return model


SEEDS = int(os.environ.get("SEEDS", "36"))
STARTS = [
    textbook, two_projects, two_periods, lambda: two_periods(first_is_shared=False), exam,
    oil_case, two_years, lambda: example("boxes_1"), surveyed_plants, two_plants,
]  # fmt: skip
MOST_NODES = 120
TAG = 100  # payoffs differ by multiples of this, and a variable adds less


def test_every_command_declares_what_it_may_change():
    names = [each.name for each in pkgutil.walk_packages(editing.__path__, f"{editing.__name__}.")]
    commands = {
        function
        for module in (*map(importlib.import_module, names), uniting, tabulating, correlating)
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not name.startswith("_")
        and any(p.annotation in (Model, "Model") for p in parameters(function)[:1])
    }
    assert commands == DECLARED.keys() | QUERIES | STEPS, "Declare it in tests/sturdy/declared"


def parameters(function):
    return list(inspect.signature(function).parameters.values())


def tag(model, rng):
    """Give each branch its own payoff, by which it is known wherever an edit puts it."""
    if not model.header.variables:
        model.configure(variables={"v": Variable(1)})
    name, nodes = next(iter(model.header.variables)), model.nodes()[1:]
    model.configure(variables=model.header.variables | {name: Variable(1)})
    for node, number in zip(nodes, rng.sample(range(-999, 999), len(nodes)), strict=True):
        payoff = TAG * (number + (number >= 0))
        model.update(node.id, payoff=payoff if rng.random() < 0.8 else f"{payoff} + {name}")
        if rng.random() < 0.01:
            model.update(node.id, set={name: rng.randint(2, 9)})


@dataclass(frozen=True)
class Branch:
    path: tuple  # the tags from the root to here
    payoff: float
    probability: float | None
    repeated: bool  # the outcome that it stands for was known already


class Reading:
    """A model's figures, by the paths that lead to them."""

    def __init__(self, model):
        self.tree = tree = Tree(model)
        solution = solve(model)
        self.value, self.problems = solution.value, solution.problems
        seen = tree.header.observed.keys() & model.revealing.keys()
        self.observed_tests = sum(is_evidence(tree.header, name) for name in seen)
        self.questions = open_questions(tree)
        self.branches = [Branch((), 0, None, False)]
        scopes, known = [Scope(tree.header.variables)], [frozenset()]
        for place in range(1, len(tree)):
            node, parent = tree.node(place), tree.parent(place)
            scope, event = scopes[parent], tree.body(parent).event
            for name, entry in node.set.items():
                scope = scope.assigning(name, entry)
            payoff = scope.number(node.payoff)
            scopes.append(scope)
            fresh = event is None or tree.header.events[event].repeated
            known.append(known[parent] if fresh else known[parent] | {event})
            path = self.branches[parent].path + ((payoff // TAG,) if payoff else ())
            chance = solution[tree.id_of(place)].probability
            self.branches.append(Branch(path, payoff, chance, event in known[parent]))
        self.at = defaultdict(list)
        for branch in self.branches:
            if branch.payoff:
                self.at[branch.path].append(branch)

    def below(self, ids, *, inclusive=False):
        tree = self.tree
        tops = [p for p in range(len(tree)) if {tree.node(p).id, tree.body(p).id} & set(ids)]
        return {place for top in tops for place in tree.subtree(top)[1 - inclusive :]}

    def related(self, names):
        graph = nx.Graph((n, g) for n, e in self.tree.header.events.items() for g in (n, *e.given))
        return {
            e for name in names if name in graph for e in nx.node_connected_component(graph, name)
        }

    def as_typed(self, node_id):
        """A subtree's payoffs and probabilities, with events' tables in place of their names."""
        tree, known = self.tree, self.tree.header.events
        top, found = tree.place_of(node_id), []
        for place in tree.subtree(top)[1:]:
            node, event = tree.node(place), known.get(tree.body(tree.parent(place)).event)
            chance = node.probability
            if event and (event.given or event.sample):
                chance = "by a table"
            elif event:
                chance = event.probabilities[0][event.outcomes.index(node.branch)]
            found += [(node.payoff, chance)] if node.payoff else []
        return found


def check(before: Reading, after: Reading, may: May):
    tree = before.tree
    ruled_out = may.events and tree.header.observed  # a new table may rule out what was observed
    assert may.unfinish or ruled_out or not after.problems, after.problems[0].message
    # A test that is observed and drawn has been bought, which the canvas says.
    bought = before.observed_tests != after.observed_tests
    assert may.value or bought or after.problems or after.value == approx(before.value), (
        "the value has changed"
    )
    gone = before.below(may.remove, inclusive=True) | before.below(may.remove_after)
    informed = before.below(may.evidence_below)
    retyped = before.related(may.events) | after.related(may.events)
    for place, old in enumerate(before.branches):
        if not place or place in gone:
            continue
        where, owner = tree.describe_branch(place), tree.body(tree.parent(place))
        found = after.at[old.path]
        assert found, f"{where} has gone"
        assert may.payoffs or old.payoff in [new.payoff for new in found], f"{where}: payoff"
        free = owner.id in may.chances_at or (
            owner.event and (owner.event in retyped or place in informed)
        )
        chances = [new.probability for new in found]
        if not (free or old.probability is None or None in chances):
            assert approx(old.probability) in chances, f"{where}: probability"
    if not (may.repeat or any(branch.repeated for branch in before.branches)):
        assert not any(branch.repeated for branch in after.branches), "an outcome is known twice"
    for question in () if may.answer else before.questions:
        paths = {before.branches[place].path for place in question.members}
        still = {after.branches[place].path for each in after.questions for place in each.members}
        assert paths & still, "a question has gone unanswered"
    for old, new in () if may.events or may.chances_at or after.problems else may.carry:
        assert set(before.as_typed(old)) <= set(after.as_typed(new)), "a copy differs"


def play(seed, made):
    """Edit at random. What leaves a problem or a large tree is checked, and then undone."""
    rng = random.Random(seed)
    model = STARTS[seed // 2 % len(STARTS)]() if seed % 2 else random_model(rng)
    uses = list(dict.fromkeys(DECLARED.values()))
    rng.shuffle(uses)
    tag(model, rng)
    before = Reading(model)
    for use in uses:
        saved = dumps(model)
        try:
            with model.recording() as undo:
                may = use(Turn(model, rng))
                model.check_size()
        except EditError:
            assert dumps(model) == saved
            continue
        made.add(use)
        assert may.loop or not model.on_loops(), "it has made a loop"
        if model.root is None or not Tree(model).is_whole:  # see test_editing_loops.py
            model.apply(undo)
            continue
        after = Reading(model)
        try:
            check(before, after, may)
        except Exception as error:
            names = [command.__name__ for command, each in DECLARED.items() if each is use]
            error.add_note(f"seed {seed}, {names}: {may}\n{saved.decode()}{dumps(model).decode()}")
            raise
        if after.problems or not 5 < len(after.tree) < MOST_NODES or rng.random() < 0.5:
            model.apply(undo)
            assert dumps(model) == saved
        else:
            tag(model, rng)
            before = Reading(model)


def test_an_edit_changes_only_what_it_declares():
    made = set()
    for seed in range(SEEDS):
        play(seed, made)
    never = [command.__name__ for command, use in DECLARED.items() if use not in made]
    assert never == []


@pytest.mark.parametrize(
    "slip",
    [{"payoff": 5}, {"probability": 0.7}, {"parent": "No"}],
    ids=lambda slip: next(iter(slip)),
)
def test_the_check_sees_an_undeclared_change(slip):
    model = two_projects()
    tag(model, random.Random(0))
    before = Reading(model)
    model.update("Success", **slip)
    with pytest.raises(AssertionError):
        check(before, Reading(model), May(value=True, unfinish=True))
