from pytest import approx

from decisiontree import Event, Sample, dumps, solve
from decisiontree.editing import branches, events, structure, variables

from ..building import build, chance, decision, end, example


def test_outcomes_stay_in_step_everywhere():
    model = example("new_product")
    branches.relabel(model, "n3", "Great")
    added = branches.add(model, "n9")
    assert {tuple(structure.labels(model, each)) for each in events.drawn(model, "state")} == {
        ("Great", "中", "差", "Outcome 4")
    }
    assert not solve(model).problems
    branches.delete(model, [added])
    assert solve(model).value == approx(2.31)


def test_a_new_sample_size_brings_its_branches():
    model = example("boxes_1")
    events.set_sample(model, "test", Sample("binomial", 3, [0.8, 0.2]))
    assert structure.labels(model, "tested") == ["0", "1", "2", "3"]


def test_renaming_a_variable_rewrites_formulas_tables_and_set():
    for name, old, value in [("bid", "rival_bid", 65), ("shale_gas", "p_gas", 1477)]:
        model = example(name)
        variables.rename(model, old, "new name")
        assert old.encode() not in dumps(model)
        assert solve(model).value == approx(value)


def test_a_new_outcome_costs_no_branch_that_is_not_one():
    toss = chance("toss", end("heads"), end("tials", 5), event="coin")
    model = build(decision("", toss), events={"coin": Event(["heads", "tails"], [], [[0.5, 0.5]])})
    events.add_outcome(model, "coin", "edge")
    assert [model[n].branch for n in model.children("toss")] == ["heads", "tials", "tails", "edge"]


def test_an_observation_follows_its_outcome_when_two_swap_names():
    model = build(
        end(), events={"Coin": Event(["H", "T"], [], [[0.9, 0.1]])}, observed={"Coin": "H"}
    )
    events.rename_outcomes(model, "Coin", {"H": "T", "T": "H"})
    assert model.header.observed == {"Coin": "T"}
