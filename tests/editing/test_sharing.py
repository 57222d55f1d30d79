from pytest import approx

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import sharing

from . import loops
from .trees import two_plants


def test_look_alikes_have_no_value_of_information_until_the_user_answers():
    model = two_plants()
    annotations = Annotations(solve(model))
    assert [len(question.asked) for question in annotations.questions] == [2]
    assert (annotations.at_chance(1), annotations.at_decision(0)) == (None, [])
    with model.recording() as undo:
        sharing.keep_apart(model, ["large", "small"])
    assert Annotations(solve(model)).at_chance(1) == approx(35)
    model.apply(undo)
    sharing.unite(model, ["large", "small"])
    assert [worth.value for worth in Annotations(solve(model)).at_decision(0)] == approx([25])
    sharing.detach(model, "small")
    assert solve(model)["small"].outcome_information == approx(5)


def test_a_chance_node_on_a_loop_becomes_a_repeated_event():
    name = sharing.share(model := loops.option(), "Wait")
    assert model.header.events[name].repeated
    assert solve(model).value == approx(4.49, abs=0.005)
