"""Sweeps and draws run over the same situations, as scenarios."""

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

from decisiontree import Variable, solve
from decisiontree.analysis.dials import all_dials, variable_dial
from decisiontree.analysis.risk import risk_profile
from decisiontree.analysis.sensitivity import one_way, tornado
from decisiontree.analysis.simulation import simulate

from ...large_models import RANGES, every_feature, option
from ...written_out import WrittenOut
from .merging import (
    check_information,
    check_sweep,
    close,
    seeds,
    solved,
    some,
    turned,
    write_out_little,
    written,
)


@seeds(10)
def test_every_bar_and_switch_agrees_with_typing_the_change(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=100)
    solution = solved(model)
    dials = some(all_dials(solution), 1000, seed)
    kinds = {(dial.kind, dial.constant is None): dial for dial in dials}
    top = 0 if solution.tree.kind(0) == "decision" else None
    for sweep in tornado(solution, top, list(dict.fromkeys([*kinds.values(), *dials[:3]]))):
        check_sweep(model, solution, sweep)


@pytest.mark.parametrize("name", ["term", "rate", "step", "price", "rent"])
def test_a_sweep_may_move_the_horizon_and_the_steps_before_it(name, monkeypatch):
    write_out_little(monkeypatch)
    model = option(5)
    more = {"term": Variable(0.4), "rate": Variable(0.1), "step": Variable(0.11)}
    variables = model.header.variables | more | {"rent": Variable(2)}
    model.configure(horizon="term", discount_rate="rate", variables=variables)
    model.update("n3", yearly="rent")
    solution = solved(model)
    base = variables[name].value
    sweep = one_way(solution, 0, variable_dial(solution, name), 0.7 * base, 1.3 * base)
    check_sweep(model, solution, sweep)


def by_quadrature(model):
    """The reference, over Gauss's points for each uniform variable."""
    points, weights = np.polynomial.legendre.leggauss(8)
    draws = {
        name: (low + (high - low) * (points + 1) / 2, weights / 2)
        for name, (low, high) in RANGES.items()
        if model.header.variables[name].distribution
    }
    return WrittenOut(model, draws=draws)


def with_distributions(seed):
    """Quadrature is close only where the utility is smooth."""
    model = every_feature(seed, most=120, distributions=True)
    if (utility := model.header.utility) and utility.kind == "points":
        model.configure(utility=replace(utility, kind="logarithmic", wealth=1500, points=[]))
    return model


@seeds(12)
def test_figures_are_expectations_over_draws_that_no_decision_sees(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = with_distributions(seed)
    reference = by_quadrature(model)
    opened = [path.id for path in some(reference.paths(), 10, seed)]
    for solution in (solved(model), solved(model, opened)):
        for path, place in written(solution, reference):
            assert solution.at(place).value == approx(path.value, abs=0.02), path.id
    solution = solved(model)
    for path, _ in some(written(solution, reference, "decision"), 1, seed):
        check_information(solution[path.id].information, path, 0.02)


@seeds(6)
def test_totals_and_the_risk_profile_are_over_the_draws_too(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = with_distributions(seed)
    solution, reference = solved(model), by_quadrature(model)
    assert solution.totals() == approx(reference.totals(), abs=0.02)
    found, ends = risk_profile(solution), list(reference.root.ends())
    mean = sum(chance * end.mean(end.total) for end, chance in ends)
    variance = sum(chance * end.mean((end.total - mean) ** 2) for end, chance in ends)
    assert (found.mean, found.sd) == approx((mean, variance**0.5), rel=0.01, abs=0.02)


@seeds(4)
def test_a_tornado_over_distributions_agrees_with_typing_the_change(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    monkeypatch.setattr("decisiontree.solver.draws._MOST_SLICES", 256)  # to be quick
    model = with_distributions(seed)
    solution = solved(model)
    for sweep in tornado(solution, None, some(all_dials(solution), 3, seed)):
        again = [solved(turned(model, sweep.dial, x)).value for x in sweep.x[[0, -1]]]
        assert sweep.root[[0, -1]] == approx(again, abs=0.02), sweep.dial.label


@seeds(6)
def test_a_simulation_is_within_its_standard_errors(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = with_distributions(seed)
    model.configure(criterion="expected")
    model.update("n1", payoff="a + p + rate")  # so that some path reads a draw
    solution, reference = solved(model), by_quadrature(model)
    found = simulate(solution, 4000, seed, each=False)
    mean = sum(chance * end.mean(end.total) for end, chance in reference.root.ends())
    assert found.mean.value == approx(mean, abs=5 * found.mean.error + 0.02)
    assert found.worth.value == approx(reference.value, abs=5 * found.worth.error + 0.02)


def test_a_sweep_of_the_number_of_steps_gives_hull_s_values():
    solution = solve(option(5))
    sweep = one_way(solution, 0, variable_dial(solution, "steps"), 5, 30)
    assert sweep.root[[0, -1]] == close([4.48845853473, 4.26342663324])
