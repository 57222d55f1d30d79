import pytest

from decisiontree import DecisionTreeError
from decisiontree.editing.study_formulas import with_names
from decisiontree.model.studies import (
    EstimateStudy,
    Loss,
    Prior,
    Quantity,
)


def test_renaming_a_variable_reaches_every_formula_but_not_theta_or_text():
    def study(k, x):
        quantity = Quantity("normal", Prior("moments", [x, f"2 * {k}"]), name="k", data="k\n1")
        return EstimateStudy(name="k", quantity=quantity, loss=Loss("weighted", f"{k} * x"))

    assert with_names([study("k", "x")], {"k": "m", "x": "z"}) == [study("m", "z")]
    with pytest.raises(DecisionTreeError):
        with_names([study("k", "x")], {"k": "x"})
