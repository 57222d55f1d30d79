import numpy as np

from decisiontree.formula.parser import parse
from decisiontree.formula.syntax import leaves, parts


def test_arrays_take_each_arm_only_where_it_is_chosen():
    values = {"x": np.array([0.0, 2.0, 4.0]), "k": np.float64(8)}
    assert parse("if(x = 0, -1, k/x)").evaluate(values.get).tolist() == [-1, 4, 2]


def test_a_chain_of_comparisons_needs_each_to_hold():
    x = np.array([0.0, 2.0, 4.0])
    assert parse("1 < x < 3").evaluate({"x": x}.get).tolist() == [0, 1, 0]


def test_names_can_be_plain_numbers():
    assert parse("a + b / 4").evaluate({"a": 1, "b": 2.0}.get) == 1.5


def test_each_part_knows_its_own_text():
    text = "-(a + 1)^2 * max(b, 5 %) - 1.2万"
    whole = parse(text).expression
    product, _ = parts(whole)
    assert [text[slice(*p.span)] for p in (whole, *parts(product))] == [
        text,
        "-(a + 1)^2",
        "max(b, 5 %)",
    ]
    assert [text[slice(*leaf.span)] for leaf in leaves(whole)] == ["a", "1", "2", "b", "5", "1.2万"]
