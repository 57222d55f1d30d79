import math

import numpy as np
from pytest import approx

from decisiontree import solve
from decisiontree.solver.plan import flow_paths as module
from decisiontree.solver.plan.flow_paths import flow_paths
from decisiontree.solver.plan.payments import dated

from ...large_models import Point, drawn, every_feature
from ...written_out import WrittenOut
from ..situations.merging import seeds, solved, write_out_little
from .test_payments import paid_along

ENDS = np.arange(7.0)


def moments(flows, chances):
    """Of each year, and of each pair of years, which shows that they are on the same paths."""
    return np.r_[chances.sum(), chances @ flows, (flows.T * chances @ flows).ravel()]


@seeds(16)
def test_few_paths_are_all_followed(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=120, run=seed % 2)
    ends, chances = zip(*WrittenOut(model).root.ends(), strict=True)
    flows = np.zeros((len(ends), len(ENDS)))
    for row, end in zip(flows, ends, strict=True):
        for time, amount in paid_along(end):
            row[min(math.ceil(time), 6)] += amount
    found = flow_paths(dated(solved(model)), 0, ENDS)
    assert not found.sampled
    assert moments(*found[:2]) == approx(moments(flows, np.array(chances)), abs=1e-7)


def test_many_paths_are_sampled():
    toss = Point("chance")
    toss.to("heads", toss, probability=0.3, years=1, yearly=1)
    toss.to("tails", toss, probability="#", years=1)
    found = flow_paths(solve(drawn(toss, horizon=40)), 0, np.arange(41.0))
    heads = found.flows.sum(axis=1)
    assert found.sampled and len(heads) == module.PATHS
    assert (heads.mean(), heads.var()) == approx((40 * 0.3, 40 * 0.3 * 0.7), rel=0.03)
