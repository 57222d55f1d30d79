import itertools
import random

import networkx as nx
import pytest
from msgspec.structs import replace

from decisiontree import Model, ModelError, Node, dumps

from ..building import gamble

FAULTS = [
    ("win", {"parent": "paly"}, "“win” refers to “paly”, which is not a node"),
    ("pass", {"link": "paly"}, "“pass” refers to “paly”, which is not a node"),
    ("pass", {"parent": None, "branch": ""}, "“pass” is not joined to the root: it has no parent"),
    ("play", {"parent": "win"}, "“play” is not joined to the root: its parents lead back"),
    ("win", {"parent": "win"}, "“win” is not joined to the root"),
    ("pass", {"link": "pass"}, "“pass” is a linked copy of itself"),
    ("pass", {"link": "play", "name": "Again"}, "“pass” is a linked copy"),
    ("play", {"link": "pass", "name": ""}, "“play” is a linked copy"),
    ("root", {"payoff": 5}, "The root “root” cannot have a branch's fields"),
]


@pytest.mark.parametrize(("node_id", "fields", "words"), FAULTS)
def test_nodes_that_do_not_make_one_tree_are_refused(node_id, fields, words):
    model = gamble()
    before = dumps(model)
    with pytest.raises(ModelError, match=words):
        model.update(node_id, **fields)
    assert dumps(model) == before
    assert set(model.graph) == {"root", "play", "win", "lose", "pass"}
    with pytest.raises(ModelError, match=words):
        Model(replace(n, **fields) if n.id == node_id else n for n in model.nodes())


def test_a_repeated_id_is_refused():
    with pytest.raises(ModelError, match="“win” is given twice"):
        Model([*gamble().nodes(), Node(id="win", parent="root", kind="end")])


@pytest.mark.parametrize("link_first", [True, False])
def test_no_node_can_have_the_id_of_one_inside_a_linked_copy(link_first):
    model = gamble()
    steps = [
        lambda: model.put(Node(id="pass/win", parent="root", kind="end")),
        lambda: model.update("pass", link="play"),
    ]
    steps.pop(link_first)()
    with pytest.raises(ModelError, match="“pass/win” is given twice"):
        steps[0]()


def test_a_link_has_no_branches_and_its_master_stays():
    model = gamble()
    model.update("win", link="pass")
    with pytest.raises(ModelError, match="“win” is a linked copy"):
        model.put(Node(id="new", parent="win", kind="end"))
    for node_id, user in [("pass", "win"), ("play", "win")]:
        with pytest.raises(ModelError, match=f"“{node_id}” cannot be removed, as “{user}”"):
            model.discard(node_id)


def test_nodes_may_be_listed_in_any_order():
    for nodes in itertools.permutations(gamble().nodes()):
        assert len(Model(nodes).nodes()) == 5


def test_refusals_and_loops_are_just_where_networkx_finds_cycles():
    rng, refusals = random.Random(1), 0
    for _ in range(40):
        nodes = [Node(id="0", kind="decision")]
        nodes += [
            Node(id=f"{n}", parent=f"{rng.randrange(n)}", kind="decision") for n in range(1, 9)
        ]
        model = Model(nodes)
        for _ in range(12):
            node, other = rng.choice(model.nodes()[1:]), rng.choice(model.nodes())
            is_leaf = not model.children(node.id)
            new = replace(node, **{"link" if is_leaf or other.link else "parent": other.id})
            if new.link and not is_leaf:
                continue
            records = [new if n is node else n for n in model.nodes()]
            graph = nx.DiGraph([(n.parent, n.id) for n in records if n.parent])
            links = nx.DiGraph([(n.id, n.link) for n in records if n.link])
            if all(map(nx.is_directed_acyclic_graph, (graph, links))):
                model.put(new)
                cycles = nx.simple_cycles(nx.compose(graph, links))
                assert model.on_loops() == {each for cycle in cycles for each in cycle}
                assert model.written_out_size() == Model(records).written_out_size()
                continue
            refusals += 1
            with pytest.raises(ModelError):
                model.put(new)
            with pytest.raises(ModelError):
                Model(records)
    assert refusals > 30
