"""Trees as people draw them by hand, and what can be read off them."""

import numpy as np

from decisiontree import Event, load, solve
from decisiontree.editing import clips, sharing
from decisiontree.editing.add_test import Offer, add_test
from ui.common.resources import RESOURCES

from ..building import build, chance, decision, end

# Raiffa's wildcatter: worth 20 without the test and 22.5 with it, and 65 with perfect knowledge.
STATES, YIELDS = ["Dry", "Wet", "Soaking"], [-70, 50, 200]
PRIOR = np.array([0.5, 0.3, 0.2])
LIKELIHOOD = np.array([[0.1, 0.3, 0.6], [0.3, 0.4, 0.3], [0.5, 0.4, 0.1]])
JOINT = (PRIOR[:, None] * LIKELIHOOD).T  # results × states
RESULTS = ["Closed", "Open", "None"]
SURVEY = [[0.65, 0.25, 0.1], [0.25, 0.45, 0.3], [0.1, 0.15, 0.75]]


def oil_case():
    return load(RESOURCES / "cases/en/05_oil_drilling.dtree")


def rounded(chances, places):
    *others, _ = (round(float(each), places) for each in chances)
    return [*others, round(1 - sum(others), places)]


def drilling(label, chances, **fields):
    ends = (end(s, y, probability=p) for s, y, p in zip(STATES, YIELDS, chances, strict=True))
    well = chance(f"Drill {label}", *ends, name="Oil")
    return decision(label, well, end(f"Leave {label}"), **fields)


def seismic(places=15, cost=10, name="Seismic", results=RESULTS):
    after = [
        drilling(result, rounded(row / row.sum(), places), probability=round(float(row.sum()), 2))
        for result, row in zip(results, JOINT, strict=True)
    ]
    return chance(name, *after, payoff=-cost, name=name)


def textbook(places=15, prior=(0.5, 0.3, "#"), cost=10):
    """The prior, the marginals and the posteriors, all typed."""
    return build(decision("", drilling("Blind", prior), seismic(places, cost)))


def two_projects():
    def project(label, chance_of_it, win, lose):
        ends = end("Success", win, probability=chance_of_it), end("Failure", lose, probability="#")
        return chance(label, *ends)

    return build(decision("", project("A", 0.8, 100, -50), project("B", 0.2, 400, -100), end("No")))


def two_periods(first_is_shared=True):
    """The second period's chances are typed differently after each outcome of the first."""

    def plant(label, up, down):
        def period(outcome, first, second):
            ends = end("High", up, probability=second), end("Low", down, probability="#")
            payoff = up if outcome == "Good" else down
            first = None if first_is_shared else first
            return chance(outcome, *ends, payoff=payoff, probability=first, name="Later")

        event = {"event": "First"} if first_is_shared else {"name": "First"}
        return chance(label, period("Good", 0.7, 0.9), period("Poor", "#", 0.2), **event)

    events = {"First": Event(["Good", "Poor"], [], [[0.7, "#"]])} if first_is_shared else {}
    return build(decision("", plant("Large", 100, -60), plant("Small", 40, 10)), events=events)


def exam():
    """The later years are one uncertainty, drawn so far only after good early ones."""

    def later(label, up, down):
        return chance(label, end("High", up), end("Low", down), event="Later")

    large = chance("Large", later("Good", 100, -20), end("Poor"), event="Early")
    small = chance("Small", later("Good", 40, 30), end("Poor", 30), event="Early")
    events = {
        "Early": Event(["Good", "Poor"], [], [[0.7, "#"]]),
        "Later": Event(["High", "Low"], [], [[0.9, "#"]]),
    }
    return build(decision("", large, small), events=events)


def two_years():
    """Demand for one year; and for two, where the second is still to be drawn."""

    def year(label, high, low):
        return chance(label, high("high", payoff=50), low("low", payoff=-40), event="Demand")

    def choice(label, payoff):
        return decision(label, end(f"Go on {label}"), end("Quit"), payoff=payoff)

    events = {"Demand": Event(["high", "low"], [], [[0.5, 0.5]])}
    return build(decision("", year("One", end, end), year("Two", choice, choice)), events=events)


def named(model, name):
    return [node.id for node in model.nodes() if node.name == name and node.kind == "chance"]


def probabilities(model):
    solution = solve(model)
    assert not solution.problems
    found = {
        each: solution[each].probability
        for each in map(solution.tree.id_of, solution.tree.subtree())
    }
    return {each: chance for each, chance in found.items() if chance is not None}


def launch(**header):
    demand = [
        end(*each, probability=p)
        for each, p in [(("good", 15), 0.25), (("fair", 1), 0.3), (("poor", -6), "#")]
    ]
    return build(decision("", chance("make", *demand, name="Demand"), end("drop")), **header)


def surveyed(cost=0.6, linked=True, **header):
    model = launch(**header)
    state = sharing.share(model, "make")
    add_test(model, "root", Offer("Survey", Event(["+", "0", "-"], [state], SURVEY), cost, linked))
    return model


def two_plants():
    def market(label, up, down):
        return chance(label, end("good", up, probability=0.5), end("bad", down, probability=0.5))

    return build(decision("", market("large", 100, -60), market("small", 50, 10)))


def paste(model, top, targets, *, linked=False, source=None):
    clip = clips.copy(source or model, [top])
    return clips.paste_onto_each(model, clip, targets, home=source is None, linked=linked)
