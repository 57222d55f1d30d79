from collections import Counter

import numpy as np
from pytest import approx

from decisiontree.solver.plan.payments import dated, expected_flows

from ...large_models import every_feature
from ...written_out import CLOSE, WrittenOut
from ..situations.merging import seeds, solved, write_out_little
from ..situations.test_values import by_quadrature


def paid_along(end):
    """Each time and amount of money on the way to one of the reference's ends."""
    path = end
    while path.parent:
        start = path.parent.names["time()"]
        years, names = path.names["time()"] - start, path.names
        path.names = names | {"time()": start}
        for after, amount in list(path._payments(path.node, years)):
            if start + after <= path.whole.horizon + CLOSE:
                yield round(start + after, 7), end.mean(amount)
        path.names, path = names, path.parent


def assert_flows(solution, top, reference, **tolerance):
    wanted = Counter()
    for end, chance in reference.ends():
        for time, amount in paid_along(end):
            wanted[time] += chance * amount
    times, amounts = expected_flows(dated(solution), top)
    found = Counter(dict(zip(np.round(times, 7).tolist(), amounts, strict=True)))
    dates = sorted({*wanted, *found})
    assert [found[t] for t in dates] == approx([wanted[t] for t in dates], **tolerance)


@seeds(20)
def test_the_expected_flows_are_those_of_the_paths(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=120, run=seed % 2)
    solution, root = solved(model), WrittenOut(model).root
    for path in (root, root.children[-1]):
        assert_flows(solution, solution.tree.place_of(path.id), path, abs=1e-9)


@seeds(4)
def test_they_are_averaged_over_the_draws(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=60, distributions=True, utility=None, criterion="expected")
    assert_flows(solved(model), 0, by_quadrature(model).root, rel=5e-3, abs=0.02)
