"""Scenarios stand in for the base case, and leave it as it was."""

import pytest
from pytest import approx

from decisiontree import EditError, Event, Flows, dumps, loads, solve
from decisiontree.checked_editing.correlating import correlate
from decisiontree.checked_editing.uniting import unite
from decisiontree.editing import clips, events, measures, quantities, scenarios, subtrees, variables
from decisiontree.editing.dependence import depend
from decisiontree.editing.flip import flip
from decisiontree.model.addresses import Address
from decisiontree.model.records import Assumption

from ..building import build, chance, decision, end, gamble


def with_downside():
    """Playing is worth 0.5 × win − 25 in the base case, and 0.5 × 60 − 0.5 × 80 in the downside."""
    model = gamble(win="win", variables={"win": 100})
    lose = next(node.id for node in model.nodes() if node.branch == "lose")
    model.configure(scenarios={"Downside": {"win": 60}})
    scenarios.hold(model, "Downside", Address("node", lose, "payoff"), -80)
    return model


def playing(model):
    solution = solve(model)
    return solution.at(solution.place_of("play")).value


def test_a_scenario_is_solved_on_its_figures_and_saved_as_the_base_case():
    model = with_downside()
    saved = dumps(model)
    scenarios.switch(model, "Downside")
    assert playing(model) == -10
    assert dumps(model) == saved
    scenarios.switch(model, None)
    assert (playing(model), model.header) == (25, loads(saved).header)


def test_a_scenario_fixes_a_variable_that_has_a_distribution_until_it_is_left():
    model = with_downside()
    variables.describe(model, "win", distribution="uniform(100, 140)")
    scenarios.switch(model, "Downside")
    assert playing(model) == -10
    variables.rename(model, "win", "prize")
    scenarios.switch(model, None)
    assert playing(model) == approx(35)
    assert model.header.scenarios == {"Downside": {"prize": 60}}


def test_a_new_scenario_starts_from_the_one_in_force():
    model = with_downside()
    scenarios.switch(model, "Downside")
    scenarios.add(model, "Crisis")
    scenarios.rename(model, "Downside", "Slump")
    assert list(model.header.scenarios) == ["Slump", "Crisis"]
    assert [playing(scenarios.in_scenario(model, n)) for n in (None, "Slump", "Crisis")] == [
        25,
        -10,
        -10,
    ]


def test_removing_a_scenario_leaves_no_trace():
    model = with_downside()
    scenarios.switch(model, "Downside")
    scenarios.remove(model, "Downside")
    assert dumps(model) == dumps(gamble(win="win", variables={"win": 100}))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda m: scenarios.switch(m, "Boom"), "no scenario “Boom”. The scenarios are “Downside”"),
        (lambda m: scenarios.add(m, " downside "), "already in use"),
        (lambda m: scenarios.add(m, " "), "needs a name"),
    ],
)
def test_a_wrong_name_is_refused(edit, words):
    with pytest.raises(EditError, match=words):
        edit(with_downside())


def test_a_variable_that_is_gone_is_named():
    model = gamble(scenarios={"Typo": {"pirce": 5}})
    with pytest.raises(EditError, match=r"Typo.*pirce"):
        scenarios.switch(model, "Typo")


def in_downside(*fields, **figures):
    """Assumptions that give these figures of a branch or an event other values in the downside."""
    return [Assumption(of, *fields, scenarios={"Downside": entry}) for of, entry in figures.items()]


def toss(label, p=0.5, downside=None, win=100, **fields):
    said = in_downside(probability=downside) if downside else []
    ends = end("win", win, probability=p, assumptions=said), end("lose", -50, probability="#")
    return chance(label, *ends, name="Toss", **fields)


def with_scenario(*options, values=None, **header):
    return build(decision("", *options), scenarios={"Downside": values or {}}, **header)


def values(model):
    return [solve(scenarios.in_scenario(model, name)).value for name in (None, "Downside")]


def dated_tosses():
    """A toss on a wet day and on a dry one, with figures of the downside at both levels."""
    wet = toss("wet", 0.6, 0.2, probability=0.3, payoff=-10, assumptions=in_downside(payoff=-30))
    dry = toss("dry", 0.6, probability="#", separate=True)
    model = with_scenario(chance("go", wet, dry), measures={"CO2": {"price": -1}})
    model.update("wet", separate=True, measures={"CO2": Flows(2)})
    model.update("win", measures={"CO2": Flows(3)})
    scenarios.hold(model, "Downside", Address("node", "win", "payoff"), 70)
    scenarios.hold(model, "Downside", Address("node", "win", "payoff", "CO2"), 9)
    return model


def test_a_flip_keeps_every_scenario():
    before = values(model := dated_tosses())
    flip(model, "go")
    assert values(model) == approx(before)


@pytest.mark.parametrize("edit", ["move", "paste", "link"])
def test_a_branch_takes_its_scenario_to_another_decision(edit):
    bet = toss("bet", payoff=-5, assumptions=in_downside(payoff=-20))
    model = with_scenario(bet, decision("later", end("pass"), payoff=100))
    if edit == "paste":
        clips.paste(model, clips.copy(model, ["bet"]), "later", home=True)
    else:
        getattr(subtrees, edit)(model, "bet", "later")
    assert values(model) == [120, 105]


def test_a_copy_that_is_taken_in_a_scenario_holds_the_base_case():
    model = with_scenario(toss("bet", 0.5, 0.4))
    scenarios.switch(model, "Downside")
    clip, other = clips.copy(model, ["bet"]), with_scenario(end("pass"))
    clips.paste(other, clip, other.root, home=False)
    assert values(other) == approx([25, 10])


def test_a_pasted_variable_brings_its_value_in_a_scenario_of_the_same_name():
    model = with_scenario(
        toss("bet", win="prize"),
        variables={"prize": 100, "floor": 80},
        values={"prize": "floor"},
    )
    other = with_scenario(end("pass"))
    clips.paste(other, clips.copy(model, ["bet"]), other.root, home=False)
    assert values(other) == [25, 15]


def two_events():
    said = tuple(in_downside("", ("win",), probabilities=0.4))
    known = {
        "Toss": Event(["win", "lose"], [], [[0.5, "#"]], None, "x", [1, 0], assumptions=said),
        "Sky": Event(["wet", "dry"], [], [[0.3, "#"]], None, "y", [1, 0]),
    }
    bet = chance("bet", end("win", 100), end("lose", -50), event="Toss")
    return with_scenario(bet, events=known)


def test_each_new_row_of_a_table_starts_with_the_old_rows_scenarios():
    depend(model := two_events(), "Toss", "Sky")
    assert values(model) == approx([25, 10])


def test_a_table_is_not_worked_out_afresh_over_a_scenarios_probabilities():
    with pytest.raises(EditError, match="“Downside” has its own probabilities"):
        correlate(two_events(), "y", "x", 0.3)


def test_uniting_keeps_a_scenarios_probability_and_refuses_two():
    model = with_scenario(toss("first"), toss("second", 0.5, 0.4))
    unite(model, ["first", "second"])
    assert values(model) == approx([25, 10])
    model = with_scenario(toss("first", 0.5, 0.3), toss("second", 0.5, 0.4))
    with pytest.raises(EditError, match="“Downside” has its own probabilities"):
        unite(model, ["first", "second"])


def test_a_variable_that_becomes_uncertain_stays_fixed_in_its_scenario():
    model = with_scenario(end("sell", "price"), variables={"price": 10}, values={"price": 4})
    name = quantities.define(model, "price", [(8, 0.5), (14, 0.5)])
    quantities.draw(model, [name], [model.root])
    assert values(model) == [11, 4]


def test_a_measure_that_is_removed_takes_its_scenarios_along():
    measures.remove(model := dated_tosses(), "CO2")
    assert not any(address.name for address in scenarios.held_by(model, "Downside"))


def test_a_scenarios_probability_turns_with_its_table():
    depend(model := two_events(), "Toss", "Sky")
    cell = Address("event", "Toss", "probabilities", case=("dry", "win"))
    scenarios.hold(model, "Downside", cell, 0.1)
    events.transpose(model, "Toss")
    assert scenarios.held_by(model, "Downside")[cell._replace(case=("wet", "lose"))] == 0.1
