import pytest

from decisiontree import Event, Header, Sample
from decisiontree.model.outcomes import conditions, outcomes_of


@pytest.mark.parametrize(
    ("cuts", "expected"),
    [(None, ["0", "1", "2", "3"]), ([1, 3], ["0", "1–2", "3"]), ([2, 2], []), ([0], []), ([4], [])],
)
def test_the_counts_of_a_sample_and_no_empty_group(cuts, expected):
    header = Header(events={"S": Event(sample=Sample("binomial", 3, [0.5], cuts=cuts))})
    assert outcomes_of(header, "S") == expected


def test_the_last_given_event_varies_fastest():
    header = Header(events={"A": Event(["a", "b"]), "B": Event(["x", "y"])})
    assert list(map("".join, conditions(header, ["A", "B"]))) == ["ax", "ay", "bx", "by"]
