from decisiontree.editing import clips
from decisiontree.editing.lookalikes import open_questions
from decisiontree.model.tree import Tree

from .trees import two_projects


def test_copies_join_a_question_that_is_still_open():
    model = two_projects()
    clips.paste(model, clips.copy(model, ["A", "B"]), "root", home=True)
    assert [len(question.members) for question in open_questions(Tree(model))] == [4]
