import pytest
from pytest import approx

from decisiontree import EditError, dumps, solve
from decisiontree.editing import measures, timing

from ..building import gamble


def test_flows_are_discounted_and_cut_off_at_the_horizon():
    model = gamble()
    timing.set_years(model, "pass", 3)
    timing.set_yearly(model, "pass", "110 * year()")
    timing.set_discount_rate(model, "10%")
    timing.set_horizon(model, 2)
    assert solve(model).value == approx(110 / 1.1 + 220 / 1.1**2)


def test_blanks_leave_no_trace():
    model = gamble(measures={"CO2": {}})
    for entry in (2, " "):
        timing.set_condition(model, "pass", entry)
        timing.set_years(model, "pass", entry)
        timing.set_yearly(model, "pass", [1, ""] if entry == 2 else [])
        timing.set_yearly(model, "pass", entry, "CO2")
        timing.set_measure_payoff(model, "pass", "CO2", entry)
        timing.set_discount_rate(model, entry)
        timing.set_horizon(model, entry)
    measures.remove(model, "CO2")
    assert dumps(model) == dumps(gamble())


def test_a_condition_of_0_withdraws_an_option():
    timing.set_condition(model := gamble(), "play", 0)
    assert solve(model).value == 0


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda model: timing.set_condition(model, "win", 1), "Only a branch of a decision"),
        (lambda model: timing.set_years(model, "root", 1), "No branch leads"),
        (lambda model: timing.set_yearly(model, "win", 1, "CO2"), "no measure “CO2”"),
    ],
)
def test_refusals(edit, words):
    with pytest.raises(EditError, match=words):
        edit(gamble())


def test_a_phrase_says_all_and_a_plain_amount_only_the_payoff():
    model = gamble()

    def typed(store, text):
        store(model, "win", text)
        return model["win"].payoff, model["win"].years, model["win"].yearly

    assert typed(timing.type_payoff, "costs 7 now, then earns 2 a year for 3 years") == (-7, 3, 2)
    assert typed(timing.type_payoff, "-9") == (-9, 3, 2)
    assert typed(timing.type_yearly, "5 a year for 4 years") == (-9, 4, 5)
    assert typed(timing.type_yearly, "1\t2\t(3)\t4") == (-9, 4, [1, 2, -3, 4])
    assert typed(timing.type_payoff, "costs 1 now") == (-1, None, None)
    assert typed(timing.type_payoff, "-1; 5; 6") == (-1, None, [5, 6])
    assert typed(timing.type_yearly, "8") == (-1, 2, 8)
    timing.set_yearly(model, "win", 20, measures.add(model, "CO2"))
    assert typed(timing.type_payoff, "") == (0, 2, None)  # the measure still runs for two years
