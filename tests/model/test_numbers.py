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


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.2825, "0.283"), (0.28249999999999997, "0.283"), (-0.2825, "−0.283"), (2.675, "2.68"),
        (1234567.891, "1,234,567.89"), (100, "100"), (0, "0"), (-0.0, "0"), (0.0012345, "0.00123"),
        (1e-9, "1e-9"), (-2e11, "−200,000,000,000"), (1.5e30, "1.5e30"), (999.999, "1,000"),
    ],
)  # fmt: skip
def test_amounts_of_every_size(value, text):
    assert amount(value) == text


def test_a_near_certainty_is_not_rounded_to_one():
    assert [probability(p) for p in (1, 1 - 1e-15, 0.9999, 0.9995)] == [
        "1",
        "1",
        "0.9999",
        "0.9995",
    ]
