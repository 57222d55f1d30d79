from pytest import approx

from decisiontree import Variable, solve
from decisiontree.editing import branches
from decisiontree.explain import answers

from ..building import example, gamble


def bars(chart):
    return {chart.categories[x]: y for s in chart.series for x, y in zip(s.x, s.y, strict=True)}


def test_the_options_come_best_first_each_with_its_node():
    headline, _, chart = answers.what_to_do(solve(gamble(win=10)))
    assert (headline.text, headline.node) == ("pass", "pass")
    assert (list(bars(chart).items()), chart.nodes) == (
        [("pass", 0), ("play", -20)],
        ["pass", "play"],
    )


def test_a_forced_option_leads_and_the_better_one_still_shows():
    model = gamble()
    branches.force(model, "pass")
    _, worth, chart = answers.what_to_do(solve(model))
    assert "Forcing “pass” costs 25" in worth.text
    assert list(bars(chart).items()) == [("pass", 0), ("play", 25)]


def test_a_plan_with_one_total_has_no_risk():
    assert "no risk" in answers.how_bad(solve(gamble(win=10)))[0].text


def test_the_change_that_is_named_does_change_the_choice():
    words, chart = answers.what_would_change_it(solve(gamble(win=55)))
    assert "to below 0.476" in words.text  # 55 p = 50 (1 − p)
    assert "“pass” is best" in words.text
    assert chart.categories[0] in words.text
    assert set(chart.nodes) == {"win", "lose"}


def test_a_test_that_the_plan_buys_is_weighed_against_its_cost():
    _, chart = answers.what_to_find_out(solve(example("new_product")))
    assert bars(chart) == approx({"What it is worth": 1.56, "Cost": 0.6, "Net gain": 0.96})


def test_nothing_is_worth_knowing_where_no_outcome_would_change_the_choice():
    (words,) = answers.what_to_find_out(solve(gamble(win=-10)))
    assert "add nothing to know “Toss”" in words.text


def test_a_variable_with_a_distribution_is_valued_by_simulation():
    uncertain = Variable(0, distribution="uniform(-100, 100)")
    model = gamble(win="x", lose="x", variables={"x": uncertain})
    words, chart = answers.what_to_find_out(solve(model))
    assert "Knowing “x”" in words.text
    assert bars(chart) == approx({"x": 25}, abs=1)  # the mean of max(0, x)


def test_the_risk_of_options_that_tie_names_the_one_it_is_about():
    solution = solve(gamble(win=50))
    assert answers.what_to_do(solution)[1].text.endswith("These options tie.")
    assert answers.how_bad(solution)[0].text.startswith("With “play”: Chance of a loss: 50%")
