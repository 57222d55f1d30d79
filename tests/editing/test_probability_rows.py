from pytest import approx

from decisiontree.editing.probability_rows import ProbabilityRow, average, missing_row
from decisiontree.formula.scope import Scope


def row(first):
    return ProbabilityRow.typed([first, "#"], [first, 1 - first])


def test_the_missing_row_undoes_the_average():
    whole = average(row(0.25), [row(0.8), row(0.4)], Scope({}))
    assert whole.values == approx([0.5, 0.5])
    assert missing_row(whole, row(0.25), [row(0.8), None], Scope({})).values == approx([0.4, 0.6])


def test_no_row_makes_up_for_too_large_a_share():
    assert missing_row(row(0.1), row(0.5), [row(0.8), None], Scope({})) is None


def test_rounding_explains_only_a_gap_within_half_the_last_place():
    third = ProbabilityRow.exact([1 / 3, 2 / 3])
    assert (row(0.33).differs_at(third), row(0.34).differs_at(third)) == (None, 0)
