"""The chance of each branch under the best plan, against following every path."""

from collections import Counter

from pytest import approx

from decisiontree import solve
from decisiontree.solver.visits import times_taken

from ..large_models import Point, drawn, every_feature
from ..written_out import WrittenOut
from .situations.merging import seeds, solved, write_out_little
from .situations.test_values import by_quadrature


def followed(reference):
    found = Counter()
    for path in reference.paths():
        if path.parent and path.reach:
            found[path.node.id] += path.reach
    return dict(found)


@seeds(20)
def test_each_branch_is_taken_as_often_as_on_the_paths(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=150, run=seed % 2)
    assert times_taken(solved(model)) == approx(followed(WrittenOut(model)))


@seeds(4)
def test_the_chances_are_averaged_over_the_draws(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=60, distributions=True, utility=None, criterion="expected")
    assert times_taken(solved(model)) == approx(followed(by_quadrature(model)), abs=2e-3)


def test_a_branch_on_a_loop_may_be_taken_many_times():
    toss = Point("chance")
    toss.to("heads", toss, probability=0.3, years=1).to("tails", toss, probability="#", years=1)
    assert times_taken(solve(drawn(toss, horizon=99))) == approx({"n1": 30, "n2": 70})
