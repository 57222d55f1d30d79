import pytest

from decisiontree import DecisionTreeError
from decisiontree.continuous.data import read_values


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("120,80,200", [120, 80, 200]),
        ("120, 200,", [120, 200]),
        ("120，200、３；-4", [120, 200, 3, -4]),
        ("\ufeff寿命（小时）\r\n1,200\r\n950\r\n\r\n$12,500.5\r\n", [1200, 950, 12500.5]),
        ("1.5\t2\n3\t4e2", [1.5, 2, 3, 400]),
        ("1,0,1\n0,0,1", [1, 0, 1, 0, 0, 1]),
        ("[+1, −.5, 20%, 1.2万]", [1, -0.5, 0.2, 12000]),
        (" \n", []),
    ],
)
def test_data_is_read_as_people_type_it(text, values):
    assert read_values(text) == values


@pytest.mark.parametrize(
    "text",
    [
        *("1,200", "1,200,300", "1,5; 2,3", "120,150\n130,170", "3-5", "3/10", "1O\n2"),
        *("1 n/a 2", "nan", "1e999", "1\t9\n2\t8\n3\t7", "(5)"),
        pytest.param("1 " * 100_001, id="too many"),
    ],
)
def test_doubtful_data_is_refused(text):
    with pytest.raises(DecisionTreeError):
        read_values(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1 000", [1000]),
        ("1 200\n950\n3 400", [1200, 950, 3400]),
        ("1 200; 3 400", [1200, 3400]),
        ("1 200, 3 400", [1200, 3400]),
        ("1 200\t120 150", [1200, 120150]),
        ("1\u00a0200 3\u00a0400", [1200, 3400]),
        ("1\t200", [1, 200]),
        ("120 150", [120, 150]),
        ("120 80 200", [120, 80, 200]),
        ("95 102 110 98", [95, 102, 110, 98]),
        ("0 100 0", [0, 100, 0]),
        ("120 150 130\n170 180 190", [120, 150, 130, 170, 180, 190]),
    ],
)
def test_a_space_groups_thousands_only_where_that_is_clear(text, values):
    assert read_values(text) == values


@pytest.mark.parametrize(
    "text", ["1 200", "1 200 3 400", "950 1 200 -3 400.5", "$1 200 $950", "120 150\n130 170"]
)
def test_a_space_with_two_readings_is_named(text):
    with pytest.raises(DecisionTreeError, match="0” in the data could be one number or two"):
        read_values(text)
