import gc
import random
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from decisiontree import Node, solve
from decisiontree.model.flat import FlatTree
from decisiontree.model.graph import Model

from ..building import build, decision, end, gamble, tangled_model


def lists(flat):
    return flat.ids, flat.nodes, flat.bodies, flat.parents


def test_a_new_figure_keeps_all_that_was_worked_out_from_the_shape():
    model = gamble()
    first = solve(model)
    model.update("win", payoff=250)
    second = solve(model)
    assert second.tree.flat.shape is first.tree.flat.shape
    assert (first.tree.node(2).payoff, first.value, second.value) == (100, 25, 100)


def test_a_new_branch_reads_only_the_path_to_it(monkeypatch):
    groups = [decision(f"g{n}", *(end(f"e{n}.{m}") for m in range(30))) for n in range(30)]
    model = build(decision("", *groups))
    solve(model)
    model.put(Node(id="new", parent="g7", kind="end"))
    read, look_up = [], Model.__getitem__
    monkeypatch.setattr(Model, "__getitem__", lambda m, key: read.append(key) or look_up(m, key))
    assert len(solve(model).tree) == 932
    assert read == ["root", "g7", "new"]


def test_threads_that_take_snapshots_at_once_all_see_the_last_edit():
    rng = random.Random(3)
    model, barrier = tangled_model(rng, distributions=False), threading.Barrier(4)

    def snapshot(_):
        barrier.wait(30)
        return lists(FlatTree(model)), model.written_out_size(), model.nodes()

    with ThreadPoolExecutor(4) as pool:
        for turn in range(40):
            node = rng.choice(model.nodes()[1:])
            model.update(node.id, payoff=turn)
            if turn % 2:
                model.put(Node(id=model.new_id(), parent=node.parent, kind="end"))
            seen = list(pool.map(snapshot, range(4)))
            afresh = FlatTree(model.copy())
            assert seen == [(lists(afresh), len(afresh), model.subtree("root"))] * 4


def test_the_cached_snapshot_goes_with_its_model():
    model = gamble()
    snapshot = weakref.ref(solve(model).tree.flat)
    gc.collect()
    assert snapshot() is not None
    del model
    gc.collect()
    gc.collect()
    assert snapshot() is None
