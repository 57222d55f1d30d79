"""Samples whose counts are stored in groups."""

from decisiontree import Event, Sample, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.regrouping import grouped_samples, stored_groups
from decisiontree.editing.sampling import keep_every_count
from decisiontree.explain.advice import advise

from ..building import build, chance, end, example


def test_stored_groups_are_split_in_one_step():
    model = example("advice/grouped_utility")
    before, advice = solve(model).value, advise(Annotations(solve(model)))
    keep_every_count(model, advice.grouped)
    after = solve(model)
    assert len(model.children("n7")) == 76
    assert f"adds ¥{before - after.value:.2f}" in advice.summary
    assert after.value < before - 1
    assert advise(Annotations(after)).grouped == []


def test_a_sample_that_keeps_every_count_is_not_grouped():
    solution = solve(example("lot_inspection"))
    assert (grouped_samples(solution), stored_groups(solution)) == ([], None)


def test_counts_without_end_are_not_grouped_once_they_are_as_fine_as_they_can_be():
    known = {"n": Event(sample=Sample("poisson", 1, [2], cuts=[2]))}
    model = build(chance("", end("0–1"), end("2+", 1), event="n"), events=known)
    assert grouped_samples(solve(model)) == ["n"]
    keep_every_count(model, ["n"])
    assert grouped_samples(solve(model)) == []
