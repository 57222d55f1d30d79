"""Repeating a stage."""

import pytest
from pytest import approx

from decisiontree import EditError, solve
from decisiontree.editing.patterns.repeating import repeat_stage
from decisiontree.model.builder import link

from ...building import build, chance, decision, end


def week(label, reward, success):
    sells = end("sells", probability=success, set={"good": 1})
    return chance(label, sells, end("flops", probability="#", set={"good": 0}), payoff=reward)


def test_four_weeks_of_howard_s_toymaker():
    thrifty = week("save", "if(good, 6, -3)", "if(good, 0.5, 0.4)")
    top = decision("", thrifty, week("spend", "if(good, 4, -5)", "if(good, 0.8, 0.7)"))
    repeat_stage(model := build(top, variables={"good": 1}), "root", 4)
    assert solve(model).value == approx(12.222)


def year(label="run", **fields):
    return chance(
        label, end("lasts", 10, probability=0.8), end("breaks", probability="#"), **fields
    )


def test_a_final_end_stops_it_and_years_pass_between_rounds():
    model = build(year(), discount_rate=0.25)
    repeat_stage(model, "root", 3, years=1, final=["breaks"])
    assert solve(model).value == approx(8 * (1 + 0.64 + 0.64**2))


@pytest.mark.parametrize(("may_stop", "value"), [(False, -6), (True, -2)])
def test_stopping_early(may_stop, value):
    repeat_stage(model := build(decision("", end("pay", -2))), "root", 3, may_stop=may_stop)
    assert solve(model).value == value


def test_a_shared_uncertainty_is_drawn_afresh_in_each_round():
    top = chance("", end("lasts", 10), end("breaks"), event="Year")
    model = build(top, events={"Year": {"lasts": 0.8, "breaks": 0.2}})
    repeat_stage(model, "root", 2, final=["breaks"])
    assert solve(model).value == approx(8 + 0.8 * 8)


@pytest.mark.parametrize("holder", ["inside", "outside"])
def test_a_part_that_is_linked_to_the_stage_does_not_go_round(holder):
    shared = year("go", id="shared")
    own, copy = (shared, link("go", shared))[:: 1 if holder == "inside" else -1]
    model = build(decision("", decision("stage", own), decision("other", copy)))
    repeat_stage(model, "stage", 2)
    assert (solve(model)["stage"].value, solve(model)["other"].value) == approx((16, 8))


def test_what_cannot_be_repeated():
    with pytest.raises(EditError, match="At least one end"):
        repeat_stage(model := build(year()), "root", 2, final=["lasts", "breaks"])
    repeat_stage(model, "root", 2)
    with pytest.raises(EditError, match="loop here already"):
        repeat_stage(model, "root", 2)
