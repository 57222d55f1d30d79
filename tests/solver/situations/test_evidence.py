"""Bayes revision and the value of information, where paths with the same evidence merge."""

import random

from decisiontree import Event, solve
from decisiontree.analysis.knowing import Knowing

from ...large_models import Point, drawn, every_feature, sequential
from ...written_out import WrittenOut
from .merging import (
    check_figures,
    check_information,
    close,
    reads_the_path,
    seeds,
    solved,
    some,
    write_out_little,
    written,
)


@seeds(30)
def test_information_at_written_decisions_is_the_price_of_indifference(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=150, criterion="expected")
    solution = solved(model)
    for path, _ in written(solution, WrittenOut(model), "decision"):
        check_information(solution[path.id].information, path)


@seeds(10)
def test_information_at_a_decision_that_is_not_written_out(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=200, criterion="expected")
    solution, paths = solved(model), WrittenOut(model).paths()
    for path in some((p for p in paths if p.kind == "decision" and "/" in p.id), 3, seed):
        check_information(solution[path.id].information, path)


@seeds(15)
def test_several_events_are_known_together(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=150, criterion="expected")
    events, paths = model.header.events, WrittenOut(model).paths()
    for path in some((path for path in paths if path.kind == "decision"), 2, seed):
        solution = solved(model, [path.id])
        unknown = [n for n in events if n not in path.known and not reads_the_path(events[n])]
        if names := some(unknown, 2 + seed % 2, seed):
            found = Knowing(solution, solution.place_of(path.id), names).value()
            assert found == close(path.information(*names), 1e-6), (path.id, names)


def observable(model, seed):
    """One event that is neither repeated nor changed on the way, with an outcome that can occur."""
    start, events = WrittenOut(model).root, model.header.events
    names = [name for name, e in events.items() if not (e.repeated or reads_the_path(e))]
    for name in some(names, 1, seed):
        possible = [each for each, cells in start.results(name).items() if start.chance(cells)]
        return {name: random.Random(seed).choice(possible)}
    return {}


@seeds(20)
def test_an_observed_outcome_revises_every_situation(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=200)
    observed = observable(model, seed)
    if any(model.header.events[name].given for name in observed):
        # It may be a test, which then counts as bought. The reference knows nothing of that.
        whole = solved(model, observed=observed, most=20_000)
        assert solved(model, observed=observed).value == close(whole.value), observed
        return
    solution, reference = solved(model, observed=observed), WrittenOut(model, observed)
    assert solution.value == close(reference.value), observed
    for path, _ in some(written(solution, reference), 6, seed):
        check_figures(solution[path.id], path)
    for path, _ in some(written(solution, reference, "decision"), 1, seed):
        check_information(solution[path.id].information, path)


def test_a_repeated_event_is_a_fresh_draw_from_the_same_state():
    """With one fair coin and one that has two heads, n heads leave odds of 1 to 2 to the n."""
    events = {
        "Coin": Event(["fair", "bent"], [], [[0.5, 0.5]]),
        "Toss": Event(["heads", "tails"], ["Coin"], [[0.5, 0.5], [1, 0]], repeated=True),
    }
    toss = Point("chance", event="Toss")
    solution = solve(drawn(toss.to("heads", toss, years=1).to("tails"), events=events, horizon=20))
    for heads in (0, 1, 2, 12):
        assert solution["n1/" * heads + "n2"].probability == close(0.5 / (1 + 2**heads), 1e-12)


def test_the_value_of_one_free_draw_and_of_the_state_behind_it():
    expected = {"Rate": 11.8300685756, "Item": 0.224566532842}
    assert solve(sequential(20))["root"].information == close(expected)
