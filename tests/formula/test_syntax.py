import numpy as np

from decisiontree.formula.parser import parse


def test_arrays_take_each_arm_only_where_it_is_chosen():
    values = {"x": np.array([0.0, 2.0, 4.0]), "k": np.float64(8)}
    assert parse("if(x = 0, -1, k/x)").evaluate(values.get).tolist() == [-1, 4, 2]
