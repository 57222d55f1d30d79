import random
import re

import numpy as np
import pytest
from pytest import approx

from decisiontree import FormulaError, Variable
from decisiontree.formula import entry
from decisiontree.formula.batch import Entries
from decisiontree.formula.parser import parse
from decisiontree.formula.scope import Scope
from decisiontree.formula.tokens import renamed
from decisiontree.model.numbers import amount, probability

SCOPE = {name: Variable(2) for name in ("调查费", "yield", "कीमत", "x")}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-2^2", -4), ("2^3^2", 512), ("2^-1", 0.5), ("10-2-3", 5), ("12/2/3", 2), ("35%", 0.35),
        ("1e-9", 1e-9), ("=1+1", 2), ("（１＋２）×３－１", 8), ("−５％", -0.05),
        ("调查费*yield*कीमत", 8),
        ("1,200", 1200), ("$1,234,567.50", 1234567.5), ("-$5", -5), ("$-5", -5), ("1.1万", 11000),
        ("3亿元", 3e8), ("1,200*2", 2400), ("IF(x>=2, 1, 1/0)", 1), ("1<x<3", 1), ("1<x<2", 0),
        ("0.1+0.2=0.3", 1), ("0.1+0.2-0.3", 0), ("max(0,100)", 100), ("min(100,200)", 100),
        ("round(2.5)", 3), ("round(-1.005, 2)", -1.01), ("floor(0.3/0.1)", 3), ("mod(7, 3)", 1),
        ("annuity(0, 5)", 5), ("annuity(10%, 5)", 3.7907867694), ("discount(10%, 5)", 0.6209213231),
        ("npv(10%, -10000, 3000, 4200, 6800)", 1188.4434123), ("log(8, 2)", 3), ("ln(exp(2))", 2),
        ("and(1, 2) + or(0, 0) + not(0)", 2), ("+".join(["1"] * 4000), 4000),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_values(text, value):
    assert Scope(SCOPE).number(text) == approx(value, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("text", "words", "marked"),
    [
        ("1 +", "missing at the end", ""), ("2x", "sign such as *", "x"), ("(1", "not closed", "("),
        ("1,5", "ambiguous", ","), ("0,250", "ambiguous", ","), ("1.200,5", "ambiguous", ","),
        ("npv(8%, 1,200, 500)", "one number or two", "1,200"),
        ("max(1,000)", "one number", "1,000"),
        ("5²", "missing before", "²"), ("foo(1)", "no function", "foo"), ("log(5)", "base", "log"),
        ("1 + y", "no variable", "y"), ("__import__('os')", "no function", "__import__"),
        ("1e999", "too large", "1e999"), ("(" * 500 + "1" + ")" * 500, "nested", "("),
        ("9^9^9^9", "too large", None), ("0/0", "zero", None), ("min(1/0, 5)", "zero", None),
        ("sqrt(-1)", "no value", None), ("(-8)^0.5", "no value", None),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_errors_give_the_cause_and_the_position(text, words, marked):
    with pytest.raises(FormulaError) as caught:
        Scope(SCOPE).number(text)
    assert words in str(caught.value)
    assert (caught.value.span and text[slice(*caught.value.span)]) == marked


def test_arrays_take_each_arm_only_where_it_is_chosen():
    values = {"x": np.array([0.0, 2.0, 4.0]), "k": np.float64(8)}
    assert parse("if(x = 0, -1, k/x)").evaluate(values.get).tolist() == [-1, 4, 2]


def test_a_long_chain_of_variables_needs_no_recursion():
    chain = {f"v{n}": Variable(f"v{n + 1} + 1") for n in range(5000)} | {"v5000": Variable(0)}
    assert Scope(chain).number("v0") == 5000


def test_renaming_leaves_functions_and_longer_names_alone():
    assert renamed("max(max,  maxi)＋ｍａｘ", {"max": "top"}) == "max(top,  maxi)＋top"


@pytest.mark.parametrize(("text", "unit"), [("(600)", ""), ("($600.00)", ""), ("1.2万", "万元")])
def test_a_typed_number_with_two_readings_is_refused(text, unit):
    with pytest.raises(FormulaError):
        entry.from_text(text, unit)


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
        for entry_, value in zip([*entries, 7], Entries([*entries, 7]).values(scope), strict=True):
            assert np.isnan(value) or value == approx(scope.number(entry_), rel=1e-15)
    assert Entries([f"{n} * x" for n in range(9)]).values(scope).tolist() == list(range(0, 18, 2))
