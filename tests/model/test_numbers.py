import pytest

from decisiontree.model.numbers import amount, probability


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.012345, "0.0123"),
        (0.2825, "0.283"),
        (2.675, "2.68"),
        (-1234.5, "−1,234.5"),
        (1e20, "1e20"),
    ],
)
def test_an_amount_keeps_three_digits_and_rounds_half_up(value, text):
    assert amount(value) == text


def test_a_near_certainty_is_not_shown_as_one():
    assert (probability(0.99996), probability(0.99996, "percent")) == ("0.99996", "99.996%")
