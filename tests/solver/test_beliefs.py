"""What each path reveals, and the probabilities that follow from it."""

import pytest
from pytest import approx
from scipy import stats

from decisiontree import DecisionTreeError, Event, Sample, solve
from decisiontree.editing import events, variables

from ..building import build, chance, decision, end, example


def test_one_prior_drives_every_posterior():
    model = example("shale_gas")
    variables.fix(model, "p_gas", 0.01)
    variables.fix(model, "specificity", 0.95)
    assert solve(model)["n9"].probability == approx(2 / 13)


def test_set_reaches_an_events_table_and_that_event_cannot_be_known_sooner():
    market = (end("up", 100), end("down"))
    top = decision(
        "",
        chance("advertise", *market, event="m", set={"p": 0.8}),
        chance("wait", *market, event="m"),
    )
    solution = solve(build(top, {"p": 0.5}, events={"m": Event(["up", "down"], [], [["p", "#"]])}))
    assert (solution["advertise"].value, solution["wait"].value) == approx((80, 50))
    assert solution["root"].information == {"m": None}


def test_set_may_choose_a_tests_accuracy_but_not_rewrite_its_result():
    model = example("shale_gas")
    model.update("n5", set={"sensitivity": 1, "specificity": 1})
    solution = solve(model)
    assert solution.value == approx(0.7 * 2150 + 0.3 * 550)
    assert solution["root"].information["gas"] == approx(0.7 * 2200 + 0.3 * 800 - solution.value)
    model.update("n8", set={"sensitivity": 0.5})
    assert "after its outcome is known" in solve(model).problems[0].message


@pytest.mark.parametrize("lot", [None, 1000])
def test_samples_follow_scipy(lot):
    model = example("lot_inspection")
    kind = "hypergeometric" if lot else "binomial"
    events.set_sample(model, "test", Sample(kind, 40, [0.05, 0.1, 0.15], lot))
    found = solve(model, {"state": "10%"}).chances_of("test")
    counts = range(41)
    expected = (
        stats.hypergeom.pmf(counts, 1000, 100, 40) if lot else stats.binom.pmf(counts, 40, 0.1)
    )
    assert found == approx(expected, rel=1e-10)


def test_an_impossible_result_has_no_figures_and_spoils_nothing():
    solution = solve(example("impossible_result"))
    assert (solution.value, solution["after2"].value, solution["after2"].reach) == (
        approx(34),
        None,
        0,
    )
    with pytest.raises(DecisionTreeError, match="never"):
        solve(example("impossible_result"), {"test": "never"}).require_sound()


def test_an_event_met_again_keeps_its_outcome_on_that_path_only():
    again = chance("up", end("up", 1), end("down", 2), event="e")
    top = decision("", chance("twice", again, end("down"), event="e"), chance("once", link="up"))
    solution = solve(build(top, events={"e": Event(["up", "down"], [], [[0.25, 0.75]])}))
    assert (solution["up"].value, solution["once"].value) == approx((1, 1.75))


def test_a_row_of_a_table_applies_only_where_all_that_it_is_given_is_known():
    solution = solve(example("advice/impossible_row"))
    assert solution.at_each([0, solution.place_of("yes")]).table_rows("Grade") == [None, 0]


def test_paths_stay_apart_among_more_events_than_a_number_has_bits():
    known = {"state": Event(["up", "down"], [], [[0.5, 0.5]])}
    known |= {f"t{n}": Event(list("abc"), ["state"], [["#"] * 3] * 2) for n in range(40)}
    solution = solve(build(chance("", end("up"), end("down"), event="state"), events=known))
    assert [solution.at(place).known("state") for place in range(3)] == [None, 0, 1]
