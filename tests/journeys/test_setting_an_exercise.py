"""A teacher hands out a problem, and keeps its answer."""

from ..building import case
from ..office import texts


def test_a_sheet_and_its_answer_have_the_same_questions(user, home):
    user.start_with(case(1))

    def choose(dialog):
        user.choose(dialog.kind, "Word")
        user.push("Posterior losses")
        user.push("Export…")

    with user.answering(choose, user.naming(home / "sheet")):
        user.menu("File", "Write an exercise sheet…")
    with user.answering("Export…", user.naming(home / "answer")):
        user.menu("File", "Write a model answer…")
    sheet, answer = (
        "\n".join(texts((home / f"{n}.docx").read_bytes())) for n in ("sheet", "answer")
    )
    assert "(4) List the decision rules" in sheet
    assert "2.31" not in sheet
    assert "(4) Decision rules" in answer
    assert "The least Bayes risk is 1.14, of δ₂." in answer
    assert not user.document.modified
