"""The tornado of inputs on models whose cost lies in different places."""

import random

from decisiontree import Event, Model, solve
from decisiontree.analysis.sensitivity import full_tornado

from ..large_models import Point, budget, drawn, option, uncertainties, wells
from .timing import line, table, timed


def periods(count):
    """A sure sum, or an income for as long as each period is survived. Each is an event."""
    events, after = {}, None
    for n in reversed(range(count)):
        events[f"Period {n}"] = Event(["lasts", "fails"], [], [["p", "#"]])
        after = Point("chance", event=f"Period {n}").to("lasts", after, payoff=10).to("fails")
    top = Point("decision").to("Sell", payoff=100).to("Keep", after)
    return drawn(top, {"p": 0.97}, events=events)


def payoff_table(size):
    rng, top, states = random.Random(1), Point("decision"), [f"State {n}" for n in range(size)]
    for n in range(size):
        top.to(f"Option {n}", row := Point("chance", event="State"))
        for state in states:
            row.to(state, payoff=rng.randint(-100, 100))
    return drawn(top, events={"State": Event(states, [], [[1 / size] * size])})


def measure(work, model, target="—"):
    """Each tornado is of a new solution, so that it keeps nothing from the last."""
    solutions = []

    def afresh():
        solutions[:] = [solve(Model(model.nodes(), model.header))]

    solving, _ = timed(afresh, 2)
    seconds, found = timed(lambda: full_tornado(solutions[0], 0), 3, afresh)
    line(work, found.varied, solving, seconds, target)


def run(folder):
    table("Tornado of", "Inputs", "One solve, ms", "The tornado, ms", "Target")
    measure("Eight uncertainties", uncertainties(8), "300 ms")
    measure("An option of 14 steps", option(14), "300 ms")
    measure("A hundred periods", periods(100), "500 ms")
    measure("A payoff table of 200 × 200", payoff_table(200))
    measure("Thirty projects under a budget", budget(30))
    measure("Twelve uncertainties", uncertainties(12))
    measure("Ten wells in any order", wells(10))
