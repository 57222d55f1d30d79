from pytest import approx

from decisiontree import dumps
from decisiontree.checked_editing.rehearsal import Baseline
from decisiontree.editing import events

from ..building import build, chance, end


def test_a_rehearsal_lists_the_largest_shift_first_and_leaves_the_model():
    top = chance("", end("a", 10), end("b"), end("c"), event="E")
    model = build(top, events={"E": {"a": 0.2, "b": 0.3, "c": 0.5}})
    saved, before = dumps(model), Baseline(model)

    def change(copy):
        events.update(copy, "E", probabilities=[[0.3, 0.5, 0.2]])

    rehearsal = before.rehearse(change, [])
    assert [before.tree.id_of(shift.place) for shift in rehearsal.shifts] == ["c", "b", "a"]
    assert (before.drift(rehearsal), dumps(model)) == (approx(1), saved)
    assert before.rehearse(change, ["root"]).shifts == []
