import pytest
from pytest import approx

from decisiontree import FormulaError, Variable
from decisiontree.formula.parser import parse_call, parse_list
from decisiontree.formula.scope import Scope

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


@pytest.mark.parametrize("text", ["abs(1, 2)", "round(1, 2, 3)", "pi(1)", "if(1, 2)", "max()"])
def test_a_wrong_count_of_arguments_shows_the_usage(text):
    with pytest.raises(FormulaError, match="write it as"):
        Scope({}).number(text)


def test_a_call_keeps_each_argument_as_typed():
    name, arguments = parse_call(" Zero-One（ $5 * max(1, 2), (1,200) ; +x ） ")
    assert name == "zero-one"
    assert [(a.text, a.row) for a in arguments] == [
        ("$5 * max(1, 2)", 0),
        ("(1,200)", 0),
        ("+x", 1),
    ]
    assert parse_call("flat") == parse_call("flat( )") == ("flat", [])
    assert [each.text for each in parse_list("$1,200, -a")] == ["$1", "200", "-a"]


@pytest.mark.parametrize("text", ["", "(1)", "a b", "a(1", "a(1) + 2", "a(1)(2)", "a(1,)", "a((1)"])
def test_a_malformed_call_is_refused(text):
    with pytest.raises(FormulaError):
        parse_call(text)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("(P/A,10%,3)", 2.4869), ("（ p／f，10％，3）", 0.7513), ("(F/P,0.1,3)", 1.3310),
        ("(F/A,10%,5)", 6.1051), ("(A/P,10%,5)", 0.2638), ("(A/F,10%,5)", 0.1638),
        ("(A/F,0,4)", 0.25), ("1 - x(P/A,10%,x+1)(F/P,0,1)", -3.9737), ("(3-2)(P/F,10%,3)", 0.7513),
        ("x^2(P/F,100%,2)", 1), ("max(0, 4(P/F,100%,1))", 2),
    ],
)  # fmt: skip
def test_interest_factors_agree_with_printed_tables(text, printed):
    assert Scope(SCOPE).number(text) == approx(printed, abs=5e-5)


@pytest.mark.parametrize(
    ("text", "words"),
    [("9/2(P/A,10%,3)", "divide"), ("(P/A,10,3)", "10%"), ("(P/A,10%)", "write it as")],
)
def test_a_doubtful_factor_is_refused(text, words):
    with pytest.raises(FormulaError, match=words):
        Scope(SCOPE).number(text)


def test_variables_named_p_and_a_still_divide():
    assert Scope({"P": Variable(6), "A": Variable(2)}).number("max(P/A, 1, 2) + (P/A)") == 6
