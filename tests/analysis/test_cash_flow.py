from pytest import approx

from decisiontree import decision, end, solve
from decisiontree.analysis.cash_flow import cash_flows

from ..building import build, example


def test_the_small_plant_year_by_year():
    solution = solve(example("large/plant_in_time"))
    best, large = cash_flows(solution, [0, solution.tree.place_of("n1")])
    # Good years come with 0.7 and last with 0.9: 0.63 × 210 − 0.07 × 40 + 0.3 × 60 = 147.5.
    assert best.means == approx([-300, 81, 81, -199, *[147.5] * 7])
    assert best.bands[:, 3].tolist() == [90 - 400, 60]
    assert (best.expected.payback, best.expected.deepest) == (6, approx((337, 3)))
    assert best.paid_back[4:7] == approx([0, 0.3, 0.93])
    assert (best.at_risk, large.at_risk) == (300 + 400 - 3 * 90 + 7 * 40, 700 + 10 * 40)
    assert best.expected.present_values([0.08]) == approx([296.087029206])


def test_payback_waits_until_the_total_stays_ahead():
    options = (
        end("twice", -10, yearly=[20, -30, 25]),
        end("never", -10, yearly=[20, -30]),
        end("at once", 5, years=1),
    )
    found = cash_flows(solve(build(decision("", *options))), [1, 2, 3])
    assert [each.expected.payback for each in found] == [3, None, 0]


def test_centuries_are_counted_in_longer_periods():
    (found,) = cash_flows(solve(build(decision("", end("lease", years=250, yearly=2)))))
    assert found.ends[[1, -1]].tolist() == [3, 252]
    assert found.means[[0, 1, -1]].tolist() == [0, 6, 2]
