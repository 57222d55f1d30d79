"""Numbers as they are shown."""

import pytest

from decisiontree.model.numbers import amount, probability


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.2825, "0.283"), (0.28249999999999997, "0.283"), (-0.2825, "−0.283"), (2.675, "2.68"),
        (1234567.891, "1,234,567.89"), (100, "100"), (0, "0"), (-0.0, "0"), (0.0012345, "0.00123"),
        (1e-9, "1e-9"), (-2e11, "−200,000,000,000"), (1.5e30, "1.5e30"), (999.999, "1,000"),
    ],
)  # fmt: skip
def test_amounts(value, text):
    assert amount(value) == text


def test_a_doubt_is_never_shown_as_a_certainty():
    assert [probability(p) for p in (1, 1 - 1e-15, 0.9999, 0.9995)] == [
        "1",
        "1",
        "0.9999",
        "0.9995",
    ]
