import pytest
from pytest import approx

from decisiontree import EditError, Event
from decisiontree.editing import clips, dependence, events, sharing
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.dependence import ask_where
from decisiontree.model.tree import Tree

from ..building import build, chance, decision, end
from . import loops
from .trees import exam, probabilities


def question_at(model, node_id, row=0):
    def typing(model):
        events.set_cells(model, "Later", {(row, 0): 0.2})

    tree = Tree(model)
    try:
        ask_where(tree, tree.place_of(node_id), typing)
    except QuestionError as question:
        return question
    return None


def highs(model):
    return [p for each, p in probabilities(model).items() if model[each].branch == "High"]


def later(label, **fields):
    return chance(label, end("High"), end("Low"), event="Later", **fields)


def with_later(top):
    return build(top, events={"Later": Event(["High", "Low"], [], [[0.9, "#"]])})


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Only after “Early = Poor”", [0.9, 0.2, 0.9]), ("Everywhere", [0.2, 0.2, 0.2])],
)
def test_a_probability_holds_where_the_user_says(answer, expected):
    model = exam()
    (copy,) = clips.paste(model, clips.copy(model, ["Good"]), "Poor", home=True)
    question_at(model, copy).answers[answer](model)
    assert highs(model) == approx(expected)


def test_nothing_is_asked_where_both_answers_would_change_the_same_nodes():
    model = exam()
    assert question_at(model, "Good") is None
    (copy,) = clips.paste(model, clips.copy(model, ["Good"]), "Poor", home=True)
    events.set_given(model, "Later", ["Early"])
    assert question_at(model, copy, row=1) is None


def test_an_earlier_node_with_its_own_probabilities_becomes_an_event():
    model = with_later(chance("", later("up", probability=0.7), later("down", probability="#")))
    question_at(model, "down").answers["Only after “down”"](model)
    assert highs(model) == approx([0.9, 0.2])
    assert probabilities(model)["up"] == approx(0.7)


def test_several_earlier_outcomes_are_offered_together_and_singly():
    def second(label):
        return chance(label, later(f"{label} wet"), later(f"{label} dry"), event="Rain")

    model = with_later(chance("", second("up"), second("down"), event="Trade"))
    for name, outcomes in (("Trade", ["up", "down"]), ("Rain", ["wet", "dry"])):
        events.create(model, name, Event(outcomes, [], [[0.5, 0.5]]))
    for each in ("up", "down"):
        sharing.reveal(model, each, "Rain")
    expected = {
        "Only after “Trade = down”, “Rain = wet”": [0.9, 0.9, 0.2, 0.9],
        "Only after “Rain = wet”": [0.2, 0.9, 0.2, 0.9],
        "Only after “Trade = down”": [0.9, 0.9, 0.2, 0.2],
        "Everywhere": [0.2] * 4,
    }
    answers = question_at(model, "down wet").answers
    assert list(answers) == list(expected)
    for title, answer in answers.items():
        with model.recording() as undo:
            answer(model)
        assert highs(model) == approx(expected[title])
        model.apply(undo)


def test_a_node_that_does_not_know_the_outcome_is_spoken_of():
    test = chance("test", later("up", probability=0.5), end("down", probability=0.5))
    model = with_later(decision("", later("blind"), test))
    question = question_at(model, "up")
    assert "weighted average" in str(question)
    question.answers["Only after “up”"](model)
    assert highs(model) == approx([0.55, 0.2])


def test_look_alikes_before_it_are_settled_first():
    def early(label):
        return chance(label, later("up", probability=0.7), later("down", probability="#"))

    model = with_later(decision("", early("large"), early("small")))
    with pytest.raises(EditError, match="First say whether"):
        question_at(model, "down").answers["Only after “down”"](model)


def test_nodes_that_use_the_same_row_are_told_apart_by_another_outcome():
    weather = chance("Good", later("Sun"), later("Rain"), event="Weather")
    tables = {
        "Early": {"Good": 0.7, "Poor": 0.3},
        "Weather": {"Sun": 0.5, "Rain": 0.5},
        "Later": Event(["High", "Low"], ["Early"], [[0.9, "#"], [0.4, "#"]]),
    }
    model = build(chance("", weather, end("Poor"), event="Early"), events=tables)
    question_at(model, "Sun").answers["Only after “Weather = Sun”"](model)
    assert highs(model) == approx([0.2, 0.9])


def test_it_asks_beyond_the_first_levels_too():
    tree = Tree(loops.many_uncertainties())
    last = next(place for place in tree.of_kind("chance") if tree.body(place).event == "U0")
    with pytest.raises(QuestionError, match="wherever “U0” is drawn"):
        dependence.ask_where(tree, last, lambda model: None)


def test_an_earlier_round_is_not_offered_as_a_case():
    tree = Tree(loops.sampling())
    dependence.ask_where(tree, tree.place_of("good/Ship"), lambda model: None)
