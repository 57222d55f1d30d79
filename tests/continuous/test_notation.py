"""The subcommands: worked examples, and the faults that must get a message."""

import json
import math
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from ui.cli.main import main
from ui.common.resources import RESOURCES

SHARE = "--prior 'beta(1, 1)' --likelihood 'binomial(10)' --data 3"
SCORE = "--prior 'normal(100, 15)' --likelihood 'normal(10)' --data 115"
LIVES = "--prior 'gamma(2, 100)' --likelihood exponential --data 120,80,200"
LIMIT = "--prior 'pareto(3, 5)' --likelihood uniform --data 4,7,6"
LINES = "--action=-12,24 --action=0,0"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (f"estimate {SHARE} --loss 'weighted(1/(x*(1-x)))'", {"estimate": 0.3, "risk": 0.1}),
        (f"estimate {SHARE} --loss 'd/θ - ln(d/θ) - 1'", {"estimate": 3 / 11}),
        (f"estimate {SCORE} --loss 'exp(d - x) - (d - x) - 1'", {"estimate": 985 / 13}),
        (f"estimate {SCORE} --of 'x > 110' --loss absolute", {"estimate": 1}),
        (f"estimate {LIVES} --of 'exp(-50*x)'", {"estimate": (10 / 11) ** 5}),
        (f"estimate {LIVES} --of 'exp(400*x)'", {"estimate": 5**5, "risk": None}),
        (f"estimate {LIMIT} --of 'x^5.9'", {"estimate": 60 * 7**5.9, "risk": None}),
        ("estimate --prior 'beta(4, 1.5)' --loss 'weighted(1/(x*(1-x)))'", {"estimate": 6 / 7}),
        ("estimate --prior 'beta(0.5, 12)' --loss '(x - d)^2'", {"estimate": 0.04}),
        ("estimate --prior 'beta(9000, 0.5)' --of 1-x", {"estimate": 0.5 / 9000.5}),
        ("estimate --prior 'gamma(0.001, 0.001)' --of x", {"estimate": 1, "risk": 1000}),
        ("estimate --prior 'pareto(0.5, 5)' --loss absolute", {"estimate": 20, "risk": None}),
        ("estimate --prior 'beta(mean=30%, sd=0.1)'", {"estimate": 0.3, "risk": 0.01}),
        ("estimate --prior 'gamma(50%=2, 90%=5)' --loss 'linear(9, 1)'", {"estimate": 5}),
        ("estimate --prior flat --likelihood 'normal(2)' --data 120,200", {"estimate": 160}),
        ("estimate --prior 'beta(0, 0)' --likelihood binomial --summary 8,2", {"estimate": 0.25}),
        ("estimate --prior jeffreys --likelihood exponential --data 2,6", {"estimate": 0.25}),
        ("estimate --prior flat --likelihood uniform --data 1,2,3,4", {"estimate": 6}),
        (f"estimate {SHARE} {LIMIT} --loss 'quadratic(2, 1; 1, 3)'", {"estimate": [1 / 3, 8.4]}),
        (
            "hypothesis --likelihood 'normal(10)' --data 115 --null x=100 --alternative x=120",
            {"decision": "reject", "probabilities": [1 / (1 + math.e), 1 / (1 + 1 / math.e)]},
        ),
        (
            f"hypothesis {SHARE} --null x=0.5",
            {"decision": "accept", "region": {"below": 2, "above": 8, "always": False}},
        ),
        (  # five in ten is an exact tie, which does not reject
            "hypothesis --prior 'beta(0, 0)' --likelihood binomial --summary 10,5 --null 'x<=50%'",
            {"decision": "accept", "region": {"below": None, "above": 6, "always": False}},
        ),
        (f"hypothesis {SHARE} --action 'a: x' --action 'b: 1-x' --action 1/3", {"best": [0, 2]}),
        (
            f"linear --prior 'beta(1, 1)' {LINES} --likelihood binomial --unit-cost 0.1",
            {"evpi": 3, "best_n": 3, "evsi": 2.4, "engs": 2.1, "best": [0, 1]},
        ),
        (f"linear {SHARE} {LINES} --minimize", {"best": [0], "prior_evpi": 3}),
        (f"linear {SHARE} --action=1,2 --action=0,2", {"break_even": None, "evpi": 0}),
        (f"linear {SHARE} --action=1,1 --action=0,0 --unit-cost 1", {"evpi": 0, "best_n": 0}),
    ],
)
def test_worked_examples(capsys, command, expected):
    assert main([*shlex.split(command), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    for key, value in expected.items():
        assert answer[key] == approx(value), key
    assert main(shlex.split(command)) == 0
    assert "nan" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("estimate --prior 'pareto(1, 5)'", "mean of pareto(1, 5) does not exist"),
        (f"linear --prior 'pareto(1, 5)' {LINES}", "does not exist"),
        (f"estimate {LIMIT} --of x^6", "diverges"),
        (f"estimate {LIMIT} --of 'x^6 / ln(x)'", "diverges"),
        (f"estimate {LIMIT} --loss '(x - d)^6'", "diverges"),
        ("estimate --prior 'pareto(1000, 5)' --of 'exp(x)'", "diverges"),
        (f"estimate {LIVES} --of 1/x^5", "diverges"),
        (f"estimate {LIVES} --of 'exp(500*x)'", "diverges"),
        ("estimate --prior 'beta(4, 1)' --loss 'weighted(1/(1-x))'", "diverges"),
        (f"estimate {SCORE} --of 1/x", "θ can be 0"),
        (f"estimate {SHARE} --of '1/(x^2 - 0.11)'", "Function of θ"),
        (f"estimate {SHARE} --of 'sqrt(x - 0.01)'", "no value"),
        (f"estimate {SHARE} --loss 'weighted(x - 0.2)'", "negative"),
        (f"estimate {SCORE} --loss 'd * x'", "no least value"),
        (f"estimate {SHARE} --of x^2 --loss '(x - d)^2'", "as y"),
        (f"estimate {SCORE} --of '(x - 110)^2' --loss zero-one", "only rise"),
        (f"estimate {SHARE} --loss sqared", "weighted(FORMULA)"),
        (f"estimate {SHARE} --loss 'linear(0, 1)'", "above 0"),
        (f"estimate {SHARE} --of 'rate * x'", "no variable “rate”"),
        ("estimate --prior 'beta(1, 1)' --loss zero-one", "no single mode"),
        ("estimate --prior 'beta(-1, 1)'", "a: −1 cannot be negative"),
        ("estimate --prior 'normal(0, 0)'", "above 0"),
        ("estimate --prior 'normal(1e300, 1)'", "1e15"),
        ("estimate --prior 'beta(1e12, 1)'", "too extreme"),
        ("estimate --prior 'beta(mean=0.5, sd=0.5)'", "below 0.5"),
        ("estimate --prior 'beta(mean=30, sd=5)'", "between 0 and 1"),
        ("estimate --prior 'gamma(10%=5, 90%=2)'", "larger chance"),
        ("estimate --prior 'beta(0, 0)' --likelihood binomial --data 1,1", "improper"),
        ("estimate --prior 'beta(1, 1)' --likelihood poisson --data 1", "gamma prior"),
        ("estimate --prior flat --likelihood 'binomial(10)' --data 11", "11 successes"),
        ("estimate --prior flat --likelihood binomial --summary 3,4", "4 is more than 3"),
        ("estimate --prior flat --likelihood poisson --data 1.5", "1.5 must be a whole"),
        ("estimate --prior flat --likelihood exponential --data 2,-1", "−1 cannot be negative"),
        ("estimate --prior flat --likelihood exponential --data 0,0", "Total time"),
        ("estimate --prior flat --likelihood normal --data 2", "σ"),
        (f"estimate {SHARE} {SCORE} --loss 'quadratic(1, 2; 2, 1)'", "positive definite"),
        (f"estimate {SHARE} {SCORE} --loss 'quadratic(1)'", "2 rows"),
        ("hypothesis --prior flat --likelihood 'normal(1)' --data 1 --null x=0", "proper prior"),
        ("hypothesis --likelihood uniform --data 9 --null x=1 --alternative x=2", "impossible"),
        (f"hypothesis {SHARE} --null 'x<=30'", "between 0 and 1"),
        (f"hypothesis {SCORE} --null '110<x<90'", "lower bound"),
        (f"hypothesis {LIMIT} --action 'big: x^7' --action 1", "“big”"),
        (f"linear {LIMIT} --action=-8,1 --action=0,0 --unit-cost 0.01", "normal, beta or gamma"),
        (f"linear {SHARE} {LINES} --unit-cost 1e-15", "1,000,000"),
        (f"linear {SHARE} --action=-1,200,5 --action=0,0", "A,B"),
    ],
)
def test_a_fault_gets_a_message_that_names_its_cause(capsys, command, cause):
    assert main(shlex.split(command)) == 1
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_gallery_studies_have_their_known_answers(capsys, language):
    def answers(number):
        (path,) = (RESOURCES / "cases" / language).glob(f"{number}_*")
        assert main(["studies", str(path), "--json"]) == 0
        return json.loads(capsys.readouterr().out)["studies"]

    assert answers(15)[0]["posterior"]["parameters"] == [18, 42]
    assert answers(16)[0]["estimate"] == approx((10 / 11) ** 5)
    (score,) = answers(17)
    assert (score["posterior"]["mean"], score["best"]) == (approx(110.385, abs=5e-4), [2])
    assert score["risks"] == approx([34.288, 3.535, 3.293], abs=5e-4)
    assert (answers(18)[0]["evpi"], answers(18)[0]["best_n"]) == (approx(27164.3972), 58)


def test_menus_and_other_subcommands_load_neither_scipy_nor_the_studies():
    code = "import sys, ui.cli.main, ui.window.studio; print(*sys.modules)"
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, check=True)
    assert {b"scipy", b"decisiontree.continuous.studies"}.isdisjoint(run.stdout.split())


def test_a_narrow_window_finds_the_mode(capsys):
    """The risk is so flat there that the last digits of the search are the processor's own."""
    assert main(shlex.split(f"estimate {SHARE} --loss 'abs(x - d) > 0.0001' --json")) == 0
    assert json.loads(capsys.readouterr().out)["estimate"] == approx(0.3, abs=1e-3)
