"""Which figures of a model count as inputs."""

from pytest import approx

from decisiontree import Utility, solve
from decisiontree.analysis.dials import all_dials, probability_dial, variable_dial
from decisiontree.analysis.sensitivity import full_tornado

from ..building import build, chance, decision, end, gamble, uncertain


def test_periods_small_divisors_and_a_typed_tolerance_are_inputs():
    payoff = "rent / 0.1 + 9 * annuity(r, 10) * (1 + r)^2 / 1000"
    model = gamble(win=payoff, variables={"rent": 9, "r": 0.1}, utility=Utility("exponential", 170))
    labels = {each.dial.label.partition(" in ")[0] for each in full_tornado(solve(model), 0).sweeps}
    assert labels >= {"the 0.1", "the 9", "the 10", "Risk tolerance"}
    assert not labels & {"the 1", "the 2", "the 1,000"}


def test_a_variable_with_a_distribution_ranges_from_its_5th_to_its_95th_percentile():
    solution = uncertain(gamble(win="x", variables={"x": 0}), x="uniform(0, 200)")
    dial = variable_dial(solution, "x")
    assert (dial.base, *dial.range(), dial.uncertain) == (
        approx(100),
        approx(10),
        approx(190),
        True,
    )


def test_a_certainty_is_not_varied():
    assert {dial.kind for dial in all_dials(solve(gamble(p=1)))} == {"payoff"}


def test_beside_a_formula_a_probability_can_rise_only_by_the_remainder():
    top = chance(
        "", end("a", 1, probability=0.2), end("b", probability="p"), end("c", probability="#")
    )
    assert probability_dial(solve(build(top, {"p": 0.7})), 1).room == approx(0.1)


def test_a_value_that_a_branch_sets_is_an_input_only_if_it_is_read():
    top = decision(
        "", end("go", "x", set={"x": 2, "spare": 3}), end("stay", "spare", set={"spare": 1})
    )
    dials = all_dials(solve(build(top)))
    assert sorted((dial.key, dial.name) for dial in dials) == [("go", "x"), ("stay", "spare")]


def test_each_figure_of_a_branch_is_listed_once():
    top = chance("", end("a", "x", set={"x": 2}, probability=0.3), end("b", 5, probability="#"))
    kinds = [dial.kind for dial in all_dials(solve(build(top)))]
    assert sorted(kinds) == ["payoff", "probability", "set"]
    top = chance(
        "", end("a", probability=0.3), decision("b", end("c", "x", set={"x": 2}), probability="#")
    )
    assert sorted(dial.kind for dial in all_dials(solve(build(top)))) == ["probability", "set"]
