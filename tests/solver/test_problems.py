"""A model that cannot be solved says where and why, and offers a fix."""

import pytest
from pytest import approx

from decisiontree import Event, Model, Sample, solve
from decisiontree.editing import events

from ..building import build, chance, decision, end, example, gamble


def with_test(**fields):
    model = example("new_product")
    events.update(model, "test", **fields)
    return model


TRANSPOSED = [[0.65, 0.25, 0.2], [0.25, 0.45, 0.1], [0.1, 0.3, 0.7]]


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (Model(), "empty"),
        (gamble(q=0.4), "“Toss” after “play”: the probabilities add up to 0.9,"),
        (gamble(p=-1), "-1 is not between"),
        (gamble(p=None), "“win” has no probability"),
        (gamble(win="1/(1-1)"), "Branch “win” of “Toss”: In “1/(1-1)”: it divides by zero"),
        (gamble(win=1e308), "too large"),
        (gamble(win=10**400), "too large"),
        (gamble(win="prise", variables={"price": 1}), "Did you mean “price”"),
        (gamble(win="a", variables={"a": "b", "b": "a"}), "circle: “a”, “b”"),
        (gamble(win="b", lose="a", variables={"a": "1/0", "b": "a"}), "Variable “a”"),
        (build(decision("", decision("next"))), "no branches"),
        (build(decision("", end("a", probability=1))), "cannot have probabilities"),
        (build(chance("", end("a"), event="ghost")), "no uncertainty “ghost”"),
        (with_test(probabilities=TRANSPOSED), "columns add up to 1"),
        (with_test(probabilities=[[1, 0, 0], [0.5, 0.2, 0.1], [1, 0, 0]]), "row for “中”"),
        (with_test(probabilities=[[1, 0, 0]]), "3 rows of 3"),
        (with_test(given=["ghost"]), "“ghost”, which does not exist"),
        (with_test(given=["test"]), "circle"),
        (
            with_test(outcomes=[], probabilities=[], sample=Sample("binomial", 1e9, [1])),
            "sample size",
        ),
    ],
)
def test_one_problem_names_the_place_and_cause(model, words):
    solution = solve(model)
    assert len(solution.problems) == 1
    assert words in solution.problems[0].message
    assert solution.value is None


@pytest.mark.parametrize(
    ("model", "value"),
    [
        (build(chance("", *(end(str(n), n, probability=0.33) for n in (3, 6, 9)))), 6),
        (gamble(p=0.61, q=0.17), 0.61 * 100 - 0.39 * 50),
        (gamble(win="Price", variables={"price": 70}), 10),
        (build(decision("", decision("next", payoff=3))), 3),
        (
            build(
                chance("", end("a", 8), event="e"),
                events={"e": Event(["a", "b"], [], [[0.5, 0.5]])},
            ),
            4,
        ),
        (
            build(
                chance("", end("a", 8), end("b"), event="e"),
                events={"e": Event(["a", "b"], [], [[0.5, 0.4]])},
            ),
            4,
        ),
    ],
)
def test_the_offered_fix_mends_it(model, value):
    solve(model).problems[0].fix.apply(model)
    assert solve(model).value == approx(value)


def test_a_table_the_wrong_way_round_can_be_swapped():
    model = with_test(probabilities=TRANSPOSED)
    solve(model).problems[0].fix.apply(model)
    assert solve(model)["after0"].probability == approx(0.25 * 0.65 + 0.3 * 0.25 + 0.45 * 0.2)


def test_an_unknown_name_that_is_like_no_other_can_be_added():
    model = gamble(win="royalty")
    solve(model).problems[0].fix.apply(model)
    assert list(model.header.variables) == ["royalty"]
