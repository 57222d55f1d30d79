import random
import re

import numpy as np
import pytest
from pytest import approx

from decisiontree import Variable
from decisiontree.formula.batch import Entries
from decisiontree.formula.scope import ScenarioScope, Scope

SCOPE = {name: Variable(2) for name in ("调查费", "yield", "कीमत", "x")}


def values(entries, scope, width=1):
    result = np.full((len(entries), width), np.inf)
    for rows, found in Entries(entries).evaluate(scope, np.ones(len(entries), bool), (width,)):
        result[rows] = found
    return result


@pytest.mark.parametrize("seed", range(30))
def test_formulas_in_bulk_equal_the_same_formulas_one_by_one(seed):
    rng, scope = random.Random(seed), Scope(SCOPE | {"bad": Variable("1/0"), "max": Variable(3)})
    atoms = [
        "2",
        "0",
        "1.5",
        "000",
        "200",
        "x",
        "调查费",
        "1.2万",
        "1e",
        "y",
        "bad",
        "max",
        "कीमत",
        "２",
    ]
    shapes = [
        "@ * @ + @",
        "@/@",
        "@-@",
        "@%",
        "max(@,@)",
        "if(@ > @, @, @)",
        "@,@",
        "$@",
        "@ @",
        "-@^@",
        "max（@, @）",
    ]
    for shape in shapes:
        some = rng.sample(atoms, 3)
        entries = [re.sub("@", lambda _, some=some: rng.choice(some), shape) for _ in range(12)]
        expected = [scope.number_or_nan(each) for each in [*entries, 7]]
        assert values([*entries, 7], scope)[:, 0] == approx(expected, rel=1e-15, nan_ok=True)
    assert values([f"{n} * x" for n in range(9)], scope)[:, 0].tolist() == list(range(0, 18, 2))


def test_entries_that_use_a_name_are_found_in_any_shape():
    entries = [*(f"{n} * {name}" for n, name in enumerate("abababab")), "max(a)", "b", 3]
    assert np.flatnonzero(Entries(entries).using({"a"})).tolist() == [0, 2, 4, 6, 8]


def test_many_scenarios_are_read_like_one():
    scope = ScenarioScope(SCOPE, {"x": np.array([1.0, 10.0])})
    found = values([*(f"{n} * x" for n in range(7)), "-x", 5], scope, 2)
    assert found.tolist() == [*([n, 10 * n] for n in range(7)), [-1, -10], [5, 5]]
