"""An ambiguous edit changes nothing, and raises a question for the user to answer."""

from collections.abc import Callable, Mapping

from ..common.errors import EditError
from ..model.graph import Model

Answer = Callable[[Model], str | None]  # it returns the node to go to, if there is one


class QuestionError(EditError):
    """`answers` holds the edit to make instead, under the wording of each answer."""

    def __init__(self, question: str, answers: Mapping[str, Answer]) -> None:
        super().__init__(question)
        self.answers = answers
