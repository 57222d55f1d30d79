from decisiontree import Variable
from decisiontree.formula.scope import Scope


def test_a_long_chain_of_variables_needs_no_recursion():
    chain = {f"v{n}": Variable(f"v{n + 1} + 1") for n in range(5000)} | {"v5000": Variable(0)}
    assert Scope(chain).number("v0") == 5000
