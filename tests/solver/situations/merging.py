"""Send small models through the solver of situations, and compare with the written-out one."""

import os
import random

import pytest
from pytest import approx

from decisiontree import Solution
from decisiontree.model.tree import Tree


def seeds(count):
    return pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", count))))


def write_out_little(monkeypatch, seed=0):
    """The seed chooses how many levels, and whether runs of nodes are worked in pieces."""
    rng = random.Random(f"levels {seed}")
    monkeypatch.setattr("decisiontree.model.levels._WHOLE", 0)
    monkeypatch.setattr("decisiontree.model.levels._WHOLE_TIMES", 0)
    monkeypatch.setattr("decisiontree.model.levels._FIRST_LEVELS", rng.choice([0, 0, 8, 30]))
    if rng.random() < 0.6:
        monkeypatch.setattr("decisiontree.solver.situations.graph._WORTH_A_CHAIN", 1)
        monkeypatch.setattr("decisiontree.solver.situations.graph._PIECE", rng.choice([2, 9, 64]))


def solved(model, opened=(), observed=None, most=None):
    solution = Solution(Tree(model, opened, most), observed)
    solution.require_sound()
    return solution


def written(solution, reference, kind=None):
    """The paths that can occur and have a place, each with its place."""
    paths = [p for p in reference.paths() if p.id in solution.tree and kind in (None, p.kind)]
    return [(path, solution.tree.place_of(path.id)) for path in paths]


def some(items, count, seed):
    return random.Random(seed).sample(items := list(items), min(count, len(items)))


def close(expected, within=1e-7):
    return approx(expected, rel=1e-9, abs=within)


def check_figures(found, path, within=1e-7):
    figures = (found.value, found.value_ahead, found.probability or 0, found.reach)
    expected = (path.value, path.value_ahead, path.probability or 0, path.reach)
    assert figures == close(expected, within), path.id
    assert found.best == [option.id for option in path.best], path.id


def check_information(found, path, within=1e-6):
    """`found` maps each event that is not known at the decision to its value."""
    whole = path.whole
    if whole.header.criterion == "expected":
        for name in sorted(whole.events.keys() - path.known.keys()):
            value, expected = found[name], path.information(name)
            if value is None:  # the product gives none wherever a later branch may change a table
                assert reads_the_path(whole.events[name]), (path.id, name)
            else:
                assert value == close(expected, within), (path.id, name)


def reads_the_path(event):
    return any(isinstance(e, str) and e not in ("#", "p") for e in event.entries())
