from decisiontree import link
from decisiontree.editing import clips
from decisiontree.editing.lookalikes import open_questions
from decisiontree.model.tree import Tree

from ..building import build, chance, end
from . import loops
from .trees import two_projects


def test_copies_join_a_question_that_is_still_open():
    model = two_projects()
    clips.paste(model, clips.copy(model, ["A", "B"]), "root", home=True)
    assert [len(question.members) for question in open_questions(Tree(model))] == [4]


def test_the_rounds_of_a_loop_are_not_asked_about():
    after = chance("stop", end("a", probability=0.5), end("b", probability=0.5), probability=0.5)
    leaving = build(chance("", link("go", "root", probability=0.5, years=1), after), horizon=3)
    for model in (loops.option(), loops.toymaker(), leaving):
        assert not open_questions(Tree(model))
