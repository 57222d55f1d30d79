"""Send small models through the solver of situations, and compare with the written-out one."""

import os
import random

import numpy as np
import pytest
from pytest import approx

from decisiontree import Model, Solution
from decisiontree.model.tree import Tree
from decisiontree.solver.dial import turn_together

from ...written_out import WrittenOut


def seeds(count):
    return pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", count))))


def write_out_little(monkeypatch, seed=0, *, pieces=False):
    """The seed chooses how many levels, and whether runs of nodes are worked in pieces."""
    rng = random.Random(f"levels {seed}")
    monkeypatch.setattr("decisiontree.model.levels._WHOLE", 0)
    monkeypatch.setattr("decisiontree.model.levels._WHOLE_TIMES", 0)
    monkeypatch.setattr("decisiontree.model.levels._FIRST_LEVELS", rng.choice([0, 0, 8, 30]))
    if pieces or rng.random() < 0.6:
        monkeypatch.setattr("decisiontree.solver.situations.graph._LEAST_FOR_CASCADE", 1)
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


def turned(model, dial, value):
    edited = Model(model.nodes(), model.header)
    turn_together(edited, {dial: float(value)})
    return edited


def typed(model, dial, value):
    return WrittenOut(turned(model, dial, value))


def check_sweep(model, solution, sweep):
    options = [solution.tree.id_of(place) for place in sweep.options]

    def best(value):
        found = [path.id for path in typed(model, sweep.dial, value).root.best]
        return tuple(options.index(each) for each in found if each in options)

    for n in (0, len(sweep.x) // 3, -1):
        again, where = typed(model, sweep.dial, sweep.x[n]), (sweep.dial.label, sweep.x[n])
        assert sweep.root[n] == close(again.value), where
        for path in again.root.options:
            if path.id in options:
                assert sweep.values[options.index(path.id), n] == close(path.value), where
    step = 1e-5 * np.ptp(sweep.checked)
    for switch in sweep.switches:
        found = (switch.before, switch.after)
        assert found == (best(switch.at - step), best(switch.at + step)), sweep.dial.label
