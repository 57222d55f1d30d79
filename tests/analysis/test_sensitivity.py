"""Every bar, curve and switching value equals typing that change and solving again."""

import itertools
import os
import random
import tracemalloc

import numpy as np
import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Event, Model, solve
from decisiontree.analysis.dials import (
    all_dials,
    payoff_dial,
    probability_dial,
    set_dial,
    variable_dial,
)
from decisiontree.analysis.sensitivity import full_tornado, one_way, tornado, two_way
from decisiontree.editing.sampling import put_sample
from decisiontree.solver.dial import turn_together

from ..building import build, case, chance, decision, end, example, gamble, tangled_model


def test_derived_variables_follow_and_siblings_rescale():
    solution = solve(build(decision("", end("only", "b")), {"a": 1, "b": "2*a"}))
    assert one_way(solution, 0, variable_dial(solution, "a"), 1, 3).root[::200] == approx([2, 4, 6])
    solution = solve(example("new_product"))
    dial = probability_dial(solution, solution.place_of("n3"))
    found = one_way(solution, solution.place_of("untested"), dial)
    assert found.switches[0].at == approx(3.2 / 18.2)  # 15p + (1 - p)(0.4 × 1 - 0.6 × 6) = 0
    with pytest.raises(DecisionTreeError, match="calculated"):
        probability_dial(solution, solution.place_of("n10"))


def test_an_invalid_range_is_refused_and_a_default_one_is_cut_back():
    solution = solve(gamble(p="p", variables={"p": 0.9}))
    with pytest.raises(DecisionTreeError, match="not between 0 and 1"):
        one_way(solution, 0, variable_dial(solution, "p"), 0, 2)
    widest = tornado(solution, 0, all_dials(solution))[0]
    assert (widest.dial.key, *widest.x[[0, -1]], widest.swing) == (
        "p",
        approx(0.675),
        approx(1),
        approx(48.75),
    )


def test_two_way_boundary():
    top = decision(
        "",
        chance("bet", end("win", 80, probability="p"), end("lose", probability="#")),
        end("sure", 50),
    )
    solution = solve(build(top, {"p": 0.5}))
    found = two_way(
        solution, 0, payoff_dial(solution, 2), variable_dial(solution, "p"), [(51, 200), (0, 1.2)]
    )
    p, v = found.y[:, None], found.x
    assert (found.winners == np.where(p > 1, -1, np.where(p * v >= 50, 0, 1))).all()


def typed(model, values):
    edited = Model(model.nodes(), model.header)
    turn_together(edited, {dial: float(value) for dial, value in values.items()})
    return solve(edited)


def best_of(solution, options):
    return tuple(options.index(place) for place in solution.best(0))


def check_sweep(model, sweep):
    for n in (0, len(sweep.x) // 3, -1):
        again = typed(model, {sweep.dial: sweep.x[n]})
        figures = again.at_each([0, *sweep.options]).value
        assert [sweep.root[n], *sweep.values[:, n]] == approx(figures, abs=1e-7), sweep.dial
    step = 1e-5 * np.ptp(sweep.checked)
    for switch in sweep.switches:
        below, above = (typed(model, {sweep.dial: switch.at + way * step}) for way in (-1, 1))
        assert best_of(below, sweep.options) == switch.before, sweep.dial
        assert best_of(above, sweep.options) == switch.after, sweep.dial
    if not sweep.switches:
        assert best_of(typed(model, {sweep.dial: sweep.x[1]}), sweep.options) == sweep.first


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 24))))
def test_every_analysis_agrees_with_editing_and_solving(seed, monkeypatch):
    monkeypatch.setattr("decisiontree.solver.draws._MOST_SLICES", 1024)  # to be quick
    rng = random.Random(seed)
    model = tangled_model(rng, distributions=seed % 2)
    solution = solve(model)
    solution.require_sound()
    dials = all_dials(solution)
    kinds = {(d.kind, d.constant is None, d.uncertain): d for d in rng.sample(dials, len(dials))}
    dials = [*kinds.values(), payoff_dial(solution, rng.randrange(1, len(solution.tree)))]
    dials = list(dict.fromkeys(dials))
    for sweep in tornado(solution, 0, dials):
        check_sweep(model, sweep)
    check_sweep(model, one_way(solution, 0, rng.choice(dials)))
    pair = rng.sample(dials, 2)
    grid = two_way(solution, 0, *pair, [dial.range(0.9) for dial in pair], points=3)
    for (row, y), (column, x) in itertools.product(enumerate(grid.y), enumerate(grid.x)):
        again = typed(model, {pair[0]: x, pair[1]: y})
        wanted = -1 if again.problems else best_of(again, grid.options)[0]
        assert grid.winners[row, column] == wanted, pair


def bars(model):
    return {each.dial.label: each for each in full_tornado(solve(model), 0).sweeps}


def test_a_figure_set_on_a_branch_is_varied():
    model = example("advice/capacity")
    solution = solve(model)
    (switch,) = one_way(
        solution, 0, set_dial(solution, solution.place_of("n27"), "capex"), 92, 110
    ).switches
    for capex, best in ((switch.at - 0.01, "n27"), (switch.at + 0.01, "n5")):
        model.update("n27", set=model["n27"].set | {"capex": capex})
        assert solve(model)["root"].best == [best]
    assert bars(example("advice/set_figures"))["capex on Small"].root[[0, -1]] == approx([66, 39])


def test_a_number_in_a_linked_formula_is_varied_as_it_would_be_typed():
    model = example("advice/drug_deal")
    bar = bars(model)["the 1,100 in payoff of Approved › High"]
    model.update("n17", payoff="825*pv_sales")
    assert (bar.root[0], solve(model).value) == approx((84.44, 84.44), abs=0.005)
    assert (solve(model)["root"].best, bar.first) == (["n20"], (2,))


@pytest.mark.parametrize("chances", [(0.02, "#"), ("#", 0.98), (0.02, 0.98)])
@pytest.mark.parametrize("order", [1, -1])
def test_two_branches_have_one_range_whichever_is_first(chances, order):
    outcomes = [end("fire", -1000, probability=chances[0]), end("none", probability=chances[1])]
    found = bars(build(decision("", chance("risk", *outcomes[::order]))))
    (bar,) = [sweep for label, sweep in found.items() if label.startswith("P(")]
    assert sorted(bar.root[[0, -1]]) == approx([-25, -15])


def test_one_way_reaches_the_nearest_switch_on_each_side():
    options = [
        end("low", "-50 - x"),
        end("middle"),
        end("high", "x - 700"),
        end("top", "2*x - 9000"),
    ]
    solution = solve(build(decision("", *options), {"x": 10}))
    found = one_way(solution, 0, variable_dial(solution, "x"))
    assert [switch.at for switch in found.switches] == approx([-50, 700])
    assert found.x[0] < -50 < 700 < found.x[-1]


def test_a_long_chain_of_events_takes_little_memory():
    """A machine runs each year with chance p, once it has run the year before."""
    years, node = 100, end("runs", 10)
    known = {"Y0": Event(["fails", "runs"], [], [["#", "p"]])}
    for year in range(1, years):
        known[f"Y{year}"] = Event(["fails", "runs"], [f"Y{year - 1}"], [[1, 0], ["#", "p"]])
    for year in reversed(range(years)):
        node = chance(
            "runs" if year else "", end("fails"), node, event=f"Y{year}", payoff=10 * bool(year)
        )
    solution = solve(build(node, {"p": 0.9}, events=known))
    tracemalloc.start()
    widest = full_tornado(solution, None).sweeps[0]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert widest.root[[0, -1]] == approx([10 * sum(0.675**n for n in range(1, 101)), 1000])
    assert peak < 100e6


@pytest.mark.parametrize("size", [2, 9])
def test_a_sample_s_rates_are_inputs(size):
    model = case(2)
    put_sample(model, "act", "Defects in the sample", size, 1)
    solution = solve(model)
    sweeps = tornado(solution, 0, [dial for dial in all_dials(solution) if dial.kind == "rate"])
    for sweep in sweeps:
        check_sweep(model, sweep)
    assert len(sweeps) == 3


def test_what_a_bought_test_cost_moves_nothing():
    solution = solve(example("advice/sunk_pilot"), {"Pilot": "pass"})
    found = full_tornado(solution, solution.main_decision())
    assert "payoff of Run the pilot" not in [sweep.dial.label for sweep in found.sweeps]
    assert found.sweeps


def test_a_sweep_gives_the_nearest_switches_and_the_stretches_between_all():
    options = end("a", "2 - x"), end("b"), end("c", "x - 6"), end("d", "2 * x - 14")
    solution = solve(build(decision("", *options), {"x": 4}))
    found = one_way(solution, 0, variable_dial(solution, "x"), 0, 10)
    assert found.nearest_switches() == [(2, (0,)), (6, (2,))]
    assert found.stretches() == [(0, 2, (0,)), (2, 6, (1,)), (6, 8, (2,)), (8, 10, (3,))]
    assert found.relative_change(3) == -0.25
    assert (found.is_present_value(4), found.is_present_value(4.001)) == (True, False)


def test_a_switch_on_one_side_does_not_stop_the_search_on_the_other():
    solution = solve(
        build(decision("", end("low", "5 - x"), end("middle"), end("high", "x - 70")), {"x": 10})
    )
    found = one_way(solution, 0, variable_dial(solution, "x"))
    assert [switch.at for switch in found.switches] == approx([5, 70])
