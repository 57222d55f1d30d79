import pytest

from decisiontree.model.decimals import of_amounts, of_chances


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([15, 0.4, -6.6, 0], ["15.0", "0.4", "−6.6", "0.0"]),
        ([296.094, -968.4, 5], ["296.09", "−968.40", "5.00"]),
        ([15, -6, 0.1 + 0.2 + 0.7], ["15", "−6", "1"]),
        ([0.01234, 0.5], ["0.012", "0.500"]),
        ([44_663.45, 5_028.3, -0.25], ["44,663", "5,028", "−0.25"]),
        ([120.5, 30.25, -0.0004], ["120.50", "30.25", "−0.0004"]),
        ([float("nan"), 1e20, 1e-9], ["–", "1e20", "1e-9"]),
    ],
)
def test_a_column_has_one_number_of_decimals_and_no_small_amount_reads_as_0(values, texts):
    assert list(map(of_amounts(values).amount, values)) == texts


def test_a_winner_does_not_read_as_a_tie_and_chosen_decimals_win():
    values = [2.3141, 2.3138]
    assert list(map(of_amounts(values, rivals=[values]).amount, values)) == ["2.3141", "2.3138"]
    assert list(map(of_amounts(values, 1, [values]).amount, values)) == ["2.3", "2.3"]


@pytest.mark.parametrize(
    ("values", "style", "texts"),
    [
        ([0.25, 0.3, 1], "decimal", ["0.25", "0.30", "1.00"]),
        ([1 / 3, 0.5, 0], "percent", ["33.3%", "50.0%", "0.0%"]),
        ([0.0098, 0.721], "decimal", ["0.0098", "0.7210"]),
        ([0.5, 0.99999, 0.00001], "decimal", ["0.5", "0.99999", "0.00001"]),
        ([0.25, 1 / 3], "fraction", ["1/4", "1/3"]),
    ],
)
def test_chances_agree_too_and_none_is_rounded_to_a_certainty(values, style, texts):
    assert [of_chances(values).chance(value, style) for value in values] == texts
