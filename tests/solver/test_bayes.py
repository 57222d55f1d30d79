"""Two events, each given the other."""

from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.revision import revise

from ..building import build, end, example, uncertain


def test_screening_for_a_rare_disease():
    known = {
        "ill": Event(["yes", "no"], [], [[0.01, "#"]]),
        "test": Event(["+", "-"], ["ill"], [[0.9, "#"], [0.05, "#"]]),
    }
    found = revise(solve(build(end(), events=known), {"test": "-"}), "ill", "test")
    assert (found.prior[0], found.marginal[0]) == approx((0.01, 0.009 + 0.0495))
    assert found.likelihood[:, 0] == approx([0.9, 0.05])
    assert found.posterior[:, 0] == approx([0.009 / 0.0585, 0.001 / 0.9415])


def test_events_that_share_an_unknown_chance_tell_of_each_other():
    """With p from beta(2, 1), E[p] is 2/3 and E[p²] is 1/2."""
    solution = uncertain(example("advice/unknown_chance"), p="beta(2, 1)")
    found = revise(solution, "Second", "First")
    assert found.posterior[:, 0] == approx([3 / 4, 1 / 2], rel=1e-4)
    assert found.likelihood[:, 0] == approx([3 / 4, 1 / 2], rel=1e-4)
