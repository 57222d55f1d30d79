"""Merged solving gives the figures of every path, however little of the tree is written out."""

import pytest
from msgspec.structs import replace

from decisiontree import Model, UnknownNodeError, solve

from ...large_models import Point, drawn, every_feature, option
from ...written_out import WrittenOut
from .merging import check_figures, close, seeds, solved, some, write_out_little, written


@seeds(40)
def test_every_written_node_has_the_figures_of_its_path(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    solution, reference = solved(model), WrittenOut(model)
    assert solution.value == close(reference.value)
    for path, place in written(solution, reference):
        node = solution.at(place)
        assert (node.value, node.reach) == close((path.value, path.reach)), path.id
    for path, _ in some(written(solution, reference), 12, seed):
        check_figures(solution[path.id], path)


@seeds(15)
def test_a_node_that_is_not_written_out_has_its_figures_too(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    solution = solved(model)
    for path in some((p for p in WrittenOut(model).paths() if p.id not in solution.tree), 4, seed):
        check_figures(solution[path.id], path)


@seeds(15)
def test_opening_more_of_the_tree_changes_no_figure(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    reference = WrittenOut(model)
    opened = [path.id for path in some(reference.paths(), 5, seed)]
    for solution in (solved(model, opened), solved(model, most=20_000)):
        for path, place in written(solution, reference):
            assert solution.at(place).value == close(path.value), path.id


@seeds(15)
def test_the_cost_of_forcing_is_what_the_free_model_gains(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    nodes = [replace(node, forced=False) for node in model.nodes()]
    free = WrittenOut(Model(nodes, replace(model.header, forced=[])))
    options = [path for path in free.paths() if path.parent and path.parent.kind == "decision"]
    for path in some(options, 2, seed):
        everywhere = [replace(node, forced=node.id == path.node.id) for node in nodes]
        here = replace(model.header, forced=[path.id])
        for forced in (Model(everywhere, free.header), Model(nodes, here), Model(everywhere, here)):
            solution, value = solved(forced), WrittenOut(forced).value
            assert solution.value == close(value), path.id
            assert solution.cost_of_forcing() == close(free.sign * (free.value - value)), path.id


def test_a_forced_branch_that_is_not_on_offer_leaves_its_decision_free():
    top = Point("decision")
    top.to("more", top, payoff=-1, when="n < 3", set={"n": "n + 1"}, forced=True)
    solution = solve(drawn(top.to("poor", payoff=5).to("rich", payoff=20), {"n": 0}))
    assert (solution.value, solution.cost_of_forcing()) == (17, 3)


@pytest.mark.parametrize("wrong", ["n3/nothing", "n1/n1", "n3/n3/root", "nothing/n1"])
def test_an_id_that_no_path_has_is_unknown(wrong):
    with pytest.raises(UnknownNodeError):
        solve(option(30))[wrong]
