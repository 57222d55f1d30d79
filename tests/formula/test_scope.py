import numpy as np
from pytest import approx

from decisiontree import Variable
from decisiontree.formula.scope import ScenarioScope, Scope


def test_a_long_chain_of_variables_needs_no_recursion():
    chain = {f"v{n}": Variable(f"v{n + 1} + 1") for n in range(5000)} | {"v5000": Variable(0)}
    assert Scope(chain).number("v0") == 5000


def test_only_the_scenarios_that_fail_are_marked():
    scope = ScenarioScope({"x": Variable(8)}, {"x": np.array([1, 0, np.nan, 4, 0, 2])})
    assert scope.value("8 / x") == approx([8, np.nan, 1, 2, np.nan, 4], nan_ok=True)
    assert scope.has_gaps
    # Neither a comparison nor a minimum may hide a failure, but an arm that is not chosen does.
    assert np.isnan(scope.value("min(8 / x > 1, 5)")).tolist() == [0, 1, 0, 0, 1, 0]
    assert scope.value("if(x = 0, -1, 8 / x)") == approx([8, -1, 1, 2, -1, 4])
    assert np.isnan(scope.value("factorial(x - 1)")).tolist() == [0, 1, 0, 0, 1, 0]


def test_a_variable_follows_what_is_set_but_only_in_the_new_scope():
    scope = Scope({"x": Variable(1), "y": Variable("2 * x")})
    assert [scope.assigning("x", "x + 4").number("y"), scope.number("y")] == [10, 2]
