"""Models with millions of paths, beside pyAgrum and bare numpy programs."""

import tracemalloc

from pytest import approx

from decisiontree import Model, solve

from ..large_models import budget, option, sequential, uncertainties, wells
from . import bare, peers
from .timing import line, table, timed


def afresh(model, *, information=False):
    """Each solve is of a new model, so that it keeps nothing from the last."""

    def work():
        solution = solve(Model(model.nodes(), model.header))
        if information:
            solution.information(0)
        return solution.value

    return timed(work)


def compare(work, ours, peer, theirs, target="—"):
    """Each side is its seconds and its answer."""
    assert ours[1] == approx(theirs[1])
    line(work, ours[0], peer, theirs[0], f"{ours[0] / theirs[0]:.2f}", target)


def run(folder):
    table("Work", "Ours, ms", "Peer", "Peer's, ms", "Ours ÷ peer's", "Target")
    model, work = uncertainties(12), "Twelve uncertainties, 3.2 million paths"
    ours, agrum = afresh(model), timed(lambda: peers.agrum_plant(model.header.events), 3)
    compare(work, ours, "pyAgrum", agrum, "0.1")
    compare("The same", ours, "Bare numpy", timed(lambda: bare.plant(model.header.events)))
    ours = afresh(model, information=True)
    compare("With twelve values of information", ours, "pyAgrum, the value alone", agrum, "0.5")
    ours = afresh(option(1000))
    compare("An option of 1,000 steps", ours, "Bare numpy", timed(lambda: bare.put(1000)), "5")
    for work, model in (
        ("Ten wells in any order", wells(10)),
        ("Thirty projects under a budget", budget(30)),
        ("Sampling up to 300 items, one at a time", sequential(300)),
    ):
        line(work, afresh(model)[0], "—", "—", "—", "500 ms")

    model = uncertainties(15)
    tracemalloc.start()
    seconds, solution = timed(lambda: solve(model), 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    solution.require_sound()
    work = f"Fifteen uncertainties, 86 million paths, in {peak / 1e6:,.0f} MB"
    line(work, seconds, "—", "—", "—", "1,000 MB")
