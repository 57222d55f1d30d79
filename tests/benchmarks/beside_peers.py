"""Us and a peer on the same work, with a check that the answers agree."""

import itertools
import json
import sys
from pathlib import Path

from pytest import approx

from decisiontree import load, save, solve
from decisiontree.analysis.normal_form import payoff_table
from decisiontree.analysis.sample_size import evsi_by_size
from decisiontree.analysis.simulation import simulate
from decisiontree.editing import variables
from decisiontree.formula import batch, scope
from decisiontree.formula.parser import parse
from decisiontree.solver.samples import Trials

from ..building import example
from . import peers
from .shapes import optional_tests, tree
from .timing import line, process, table, timed

MAIN = Path(__file__).parents[2] / "main.py"


def forget_formulas():
    parse.cache_clear()
    scope._names_in_text.cache_clear()
    batch._cached_split.cache_clear()


def compare(work, peer, ours, theirs, target):
    line(work, peer, ours, theirs, f"{theirs / ours:,.1f}×", f"{target:,}×")


def run(folder):
    table("Work", "Peer", "Ours, ms", "Peer's, ms", "Ratio", "Target")
    path, silver = Path(folder, "model.dtree"), "SilverDecisions"
    for size in (1000, 10_000):
        model = tree("formulas", size)
        peer, values = peers.silver(model, folder), itertools.count(2)
        assert solve(model).value == approx(peer["value"])
        save(model, path)

        def edit(model=model, values=values):
            variables.define(model, "v0", next(values))
            return solve(model)

        seconds, solution = timed(edit, 15)
        compare(f"Change a variable and solve, {size:,} nodes", silver, seconds, peer["solve"], 50)
        if size == 1000:
            seconds, _ = timed(lambda s=solution: simulate(s, 100_000, 1, each=False), 2)
            compare(
                "One of 100,000 draws, 1,000 nodes",
                silver,
                seconds / 100_000,
                peer["solve"],
                10_000,
            )
    seconds, _ = timed(lambda: solve(load(path)), before=forget_formulas)
    compare("Load and solve, 10,000 nodes", silver, seconds, peer["whole"], 5)

    model = tree("formulas", 30_000)
    save(model, path)
    ours, answer = process([sys.executable, MAIN, "solve", path, "--json"])
    theirs, reply = process(peers.silver_command(model, folder, 1))
    assert json.loads(answer)["value"] == approx(json.loads(reply)["value"])
    compare("The same as a process, 30,000 nodes", silver, ours, theirs, 3)

    solution = solve(example("lot_inspection"))
    payoffs = payoff_table(solution, solution.place_of("untested"), "state")
    trials = Trials.read(solution.tree.header.events["test"].sample, solution.scope)
    ours, curve = timed(lambda: list(itertools.islice(evsi_by_size(payoffs, trials), 1, 2001)))
    theirs, expected = timed(lambda: peers.agrum_evsi(2000), 1)
    assert curve == approx(expected, abs=1e-8)
    compare("EVSI for every n up to 2,000", "pyAgrum", ours, theirs, 50)

    model = optional_tests()

    def with_information():
        solution = solve(model)
        return solution.value, solution.information(0)

    ours, (value, _) = timed(with_information)
    theirs, expected = timed(peers.agrum_optional_tests, 3)
    assert value == approx(expected)
    compare("Six optional tests; ours with all values of information", "pyAgrum", ours, theirs, 2)
