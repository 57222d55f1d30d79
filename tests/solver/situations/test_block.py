"""Runs of uncertain quantities that one formula reads, so that nothing merges."""

import tracemalloc

import pytest
from pytest import approx

from decisiontree import Utility, solve
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.risk import risk_profile
from decisiontree.analysis.sensitivity import tornado

from ...large_models import every_feature, uncertainties
from ...written_out import WrittenOut
from .merging import check_information, check_sweep, close, seeds, solved, some, write_out_little


def test_twelve_uncertainties_give_what_pyagrum_does():
    solution = solve(uncertainties(12))
    assert solution.value == approx(85.397, abs=5e-4)
    expected = [8.81167491685, 7.44535780496, 0, 0.417010309066, 1.24408141369, 0.52547292288]
    expected += [0.0588009333706, 0.545077641594, 0.237839902258, 0.00561227858307]
    expected += [0.300359685206, 0.0950902275721]
    assert list(solution["root"].information.values()) == close(expected, 1e-6)


@pytest.mark.parametrize("piece", [1, 7, 100, 1 << 20])
@pytest.mark.parametrize(
    "header",
    [
        {},
        {"criterion": "worst"},
        {"utility": Utility("exponential", 300)},
        {"utility": Utility("logarithmic", wealth=2000)},
    ],
)
def test_the_size_of_a_piece_changes_nothing(piece, header, monkeypatch):
    write_out_little(monkeypatch)
    monkeypatch.setattr("decisiontree.solver.situations.graph._LEAST_FOR_CASCADE", 1)
    monkeypatch.setattr("decisiontree.solver.situations.graph._PIECE", piece)
    model = uncertainties(4)
    model.configure(**header)
    solution, reference = solved(model), WrittenOut(model)
    assert solution.value == close(reference.value)
    check_information(solution["root"].information, reference.root)


@seeds(15)
def test_a_run_in_pieces_among_every_other_feature(seed, monkeypatch):
    write_out_little(monkeypatch, seed, pieces=True)
    model = every_feature(seed, most=250, run=True)
    solution, reference = solved(model), WrittenOut(model)
    assert solution.value == close(reference.value)
    assert solution.totals() == close(reference.totals())
    profile, (totals, chances) = risk_profile(solution), reference.root.profile()
    assert (profile.totals, profile.chances) == (close(totals), close(chances))
    if reference.root.kind == "decision":
        check_information(solution["root"].information, reference.root)
    for sweep in tornado(solution, None, some(all_dials(solution), 2, seed)):
        check_sweep(model, solution, sweep)


def test_thirty_million_paths_take_little_memory():
    tracemalloc.start()
    solution = solve(uncertainties(14))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not solution.problems
    assert peak < 300e6
