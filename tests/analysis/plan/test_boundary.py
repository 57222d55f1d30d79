"""Where a loop acts and where it waits."""

import numpy as np
from pytest import approx

from decisiontree import solve
from decisiontree.analysis.plan.boundary import boundary
from decisiontree.solver.plan.cases import plan_cases

from ...large_models import option, sequential, wells
from ...written_out import WrittenOut


def found(model):
    return boundary(plan_cases(solve(model)).stages[0])


def test_hull_s_put_is_exercised_where_his_table_says():
    chart = found(option(5))
    months, prices = chart.points["Exercise",]
    assert (chart.across.kind, chart.up.name, chart.is_thinned) == ("time", "price", False)
    assert (12 * months, prices) == (approx([3, 4, 5]), approx([35.36, 39.69, 44.55], abs=0.005))


def test_a_sampling_plan_is_drawn_by_the_items_seen_and_the_bad_ones():
    chart, wanted = found(model := sequential(9)), {}
    for path in WrittenOut(model).paths():
        if path.kind == "decision" and path.reach:
            steps = [model[each].branch for each in path.id.split("/")]
            point = (path.id != "root") * len(steps), steps.count("Defective")
            wanted.setdefault((path.best[0].node.branch,), set()).add(point)
    assert {action: set(zip(*xy, strict=True)) for action, xy in chart.points.items()} == wanted


def test_a_long_lattice_is_thinned_around_its_boundary():
    chart = found(option(300))
    prices = np.concatenate([y for _, y in chart.points.values()])
    assert (chart.is_thinned, len(prices) < 6000, prices.max() < 120) == (True, True, True)


def test_wells_have_no_such_chart():
    assert found(wells(4)) is None
