"""The declared edits on loops and on every key of version 2. `SEEDS=300` makes a longer run."""

import os
import random
from contextlib import suppress

import networkx as nx
import pytest
from pytest import approx

from decisiontree import EditError, Model, Node, dumps, loads, solve
from decisiontree.editing import branches, clips, forcing, structure, subtrees
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.tree import Tree

from ..editing.loops import heating, ladder, many_uncertainties, option, sampling, toymaker
from .declared import DECLARED
from .random_turn import Turn

SEEDS = int(os.environ.get("SEEDS", "12"))
STARTS = [option, toymaker, sampling, heating, ladder, lambda: many_uncertainties(7)]


def check_consistent(model):
    header, tree = model.header, Tree(model)
    assert dumps(loads(dumps(model))) == dumps(model)
    for node in model.nodes()[1:]:
        assert node.when is None or model[node.parent].kind == "decision"
        assert node.measures.keys() <= header.measures.keys()
        assert node.kind == "end" or model.children(model.body(node.id).id)
    for name, event in header.events.items():
        assert not any(header.events[each].repeated for each in event.given)
        assert event.variable not in header.variables
        if outcomes := outcomes_of(header, name):
            assert len(event.values) == (len(outcomes) if event.variable else 0)
    decisions = [tree.parent(tree.place_of(each)) for each in header.forced]
    assert len(set(decisions)) == len(decisions)
    assert all(tree.kind(each) == "decision" for each in decisions)


def force_somewhere(model, rng):
    tree = Tree(model)
    options = [each for place in tree.of_kind("decision") for each in tree.children(place)]
    free = [each for each in options[:40] if tree.node(each).when is None]
    if free and len(model.header.forced) < 2:
        forcing.force_here(model, tree.id_of(rng.choice(free)))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_edits_keep_a_model_consistent_and_restructuring_keeps_its_value(seed):
    rng, model = random.Random(seed), STARTS[seed % len(STARTS)]()
    uses = list(dict.fromkeys(DECLARED.values()))
    rng.shuffle(uses)
    force_somewhere(model, rng)
    value = solve(model).value
    for use in uses:
        saved, looped, may = dumps(model), model.on_loops(), None
        with suppress(EditError), model.recording() as undo:
            may = use(Turn(model, rng))
        if may is None:
            assert dumps(model) == saved
            continue
        try:
            check_consistent(model)
            assert looped or may.loop or not model.on_loops(), "it has made a loop"
            after = solve(model) if is_bounded(model) else None  # an endless loop takes long
            if after is not None and not (may.value or may.unfinish or model.header.observed):
                assert after.value == approx(value), after.problems
        except Exception as error:
            names = [command.__name__ for command, each in DECLARED.items() if each is use]
            error.add_note(f"seed {seed}, {names}: {may}\n{saved.decode()}{dumps(model).decode()}")
            raise
        if after is None or after.problems or not 4 < len(model) < 60 or rng.random() < 0.6:
            model.apply(undo)
            assert dumps(model) == saved
        else:
            value = after.value


def is_bounded(model):
    """Whether every way round a loop takes a branch that lasts or has a condition."""
    timed = model.header.horizon is not None
    ways = nx.DiGraph([(node.id, node.link) for node in model.nodes() if node.link])
    for node in model.nodes()[1:]:
        if not ("<" in str(node.when) and node.set) and not (timed and node.years):
            ways.add_edge(node.parent, node.id)
    return nx.is_directed_acyclic_graph(ways)


def tangle(rng):
    """Decisions whose links lead anywhere. Each branch has a label of its own."""
    nodes = [Node(id="0", kind="decision")]
    for n in range(1, 6):
        nodes.append(Node(id=f"{n}", parent=f"{rng.randrange(n)}", branch=f"{n}", kind="decision"))
    for n in range(6):
        nodes.append(Node(id=f"e{n}", parent=f"{n}", branch=f"e{n}", kind="end"))
        master, parent = (str(rng.randrange(6)) for _ in range(2))
        nodes.append(Node(id=f"l{n}", parent=parent, branch=f"l{n}", kind="decision", link=master))
    return Model(nodes)


def paths(model, top, depth=5):
    """The labels along every path, by plain recursion through the links."""
    children = model.children(model.body(top).id) if depth else []
    below = ((model[c].branch, *rest) for c in children for rest in paths(model, c, depth - 1))
    return {(), *below}


def forced_paths(model):
    tree = Tree(model)
    ways = (tree.path(tree.place_of(each)) for each in model.header.forced)
    return {tuple(tree.node(step).branch for step in way) for way in ways}


@pytest.mark.parametrize("seed", range(SEEDS * 3))
def test_edits_of_tangled_loops_keep_every_other_path(seed):
    rng = random.Random(seed)
    model = tangle(rng)
    force_somewhere(model, rng)
    before, forced = paths(model, "0"), forced_paths(model)
    node = rng.choice(model.nodes()[1:])
    index = structure.position(model, node.id)

    clip, twins = clips.copy(model, [node.id]), clips.twins_outside(model, [node.id])
    assert paths(clip, node.id) == paths(model, node.id)
    assert len(clip) < 2 * len(model)

    other = model.copy()
    structure.write_out(other, link := f"l{rng.randrange(6)}")
    assert (paths(other, "0"), forced_paths(other)) == (before, forced)
    subtrees.join_if_alike(other, link, model[link].link)
    assert other[link].link is not None
    structure.write_out_external_links(other, [node.id])
    assert (paths(other, "0"), forced_paths(other)) == (before, forced)

    if len(model.children(node.parent)) > 1:
        branches.delete(model, [node.id])
        assert paths(model, "0") == {path for path in before if node.branch not in path}
        assert forced_paths(model) == {path for path in forced if node.branch not in path}
        clips.paste(model, clip, node.parent, index, home=True, twins=twins)
        assert paths(model, "0") == before
