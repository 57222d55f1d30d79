"""A short form that asks for a few figures, and then makes one undoable edit."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QWidget

from decisiontree import DecisionTreeError, Model
from decisiontree.common.text import shortened, tr, with_unit
from decisiontree.editing.patterns.assembly import refusal
from decisiontree.formula.entry import from_text
from decisiontree.model.records import Entry

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import form, label
from ..widgets.grid import Cell, Edits, Grid
from ..widgets.text_fields import LineField, Syntax
from ..widgets.validating_dialog import ValidatingDialog

_W = TypeVar("_W", bound=QWidget)
_FEWEST_ROWS, _MOST_SHOWN = 3, 7


class Question(NamedTuple):
    """`default` stands for a blank answer. Without one, an answer is needed."""

    title: str
    kind: Literal["text", "number", "money"] = "number"
    default: Entry | None = None
    example: str = ""

    def syntax(self, document: Document) -> Syntax | None:
        is_unitless = self.kind == "number"
        return None if self.kind == "text" else syntax_for(document, probability=is_unitless)

    def heading(self, document: Document) -> str:
        return with_unit(self.title, document.model.header.unit if self.kind == "money" else "")

    def read(self, text: str, document: Document, place: str = "") -> Entry:
        place = " › ".join(filter(None, [place, self.title]))
        if not text.strip():
            if self.default is None:
                raise refusal(place, tr("fill this in."))
            return self.default
        if self.kind == "text":
            return text.strip()
        try:
            return from_text(text, document.model.header.unit if self.kind == "money" else "")
        except DecisionTreeError as error:
            raise refusal(place, str(error)) from None


class Answer(LineField):
    def __init__(self, document: Document, question: Question) -> None:
        super().__init__()
        self._document, self.question = document, question
        self.syntax = question.syntax(document)
        example = question.example and tr("such as {example}", example=question.example)
        self.setPlaceholderText(example if question.default is None else str(question.default))

    def entry(self) -> Entry:
        return self.question.read(self.text(), self._document)


class Rows(Grid):
    """A table of answers. It has a row for each of its titles or, with none, grows as it fills."""

    def __init__(self, document: Document, name: str) -> None:
        super().__init__(name, self._store, grows=True)
        self._document, self.most_rows = document, _MOST_SHOWN
        wrapping = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag(wrapping))
        self.horizontalHeader().setMinimumSectionSize(96)
        self.set_header_lines(2)
        self._questions: Sequence[Question] = ()
        self._titles: Sequence[str] = ()
        self._texts: dict[tuple[int, str], str] = {}  # by row and question, so they outlast `ask`

    def ask(self, questions: Sequence[Question], titles: Sequence[str] = ()) -> None:
        self.finish_typing()
        self._questions, self._titles = questions, titles
        self._store({})

    def _row(self, number: int) -> list[str]:
        return [self._texts.get((number, each.title), "") for each in self._questions]

    def _store(self, edits: Edits) -> None:
        self._texts |= {(r, self._questions[c].title): text for (r, c), text in edits.items()}
        used = max((row + 1 for (row, _), text in self._texts.items() if text), default=0)
        syntaxes = [question.syntax(self._document) for question in self._questions]
        cells = [
            list(map(Cell, self._row(number), syntaxes))
            for number in range(len(self._titles) or max(_FEWEST_ROWS, used + 1))
        ]
        headings = [question.heading(self._document) for question in self._questions]
        self.show_cells(cells, headings, [shortened(title, 30) for title in self._titles])

    def entries(self) -> list[list[Entry]]:
        """The answers in each row that is in use."""
        self.finish_typing()
        found = []
        for number in range(len(self.rows)):
            texts = self._row(number)
            if self._titles or any(map(str.strip, texts)):
                place = self._titles[number] if self._titles else tr("Row {n}", n=number + 1)
                pairs = zip(self._questions, texts, strict=True)
                found.append([each.read(text, self._document, place) for each, text in pairs])
        return found


class ShortForm(ValidatingDialog):
    """A subclass asks its questions, and defines `build`.

    `target` is the selected node, or else the first, or None in an empty window.
    """

    def __init__(self, document: Document, parent: QWidget, title: str, purpose: str) -> None:
        super().__init__(parent, title, self._submit_answers)
        self.setMinimumWidth(560)
        self.document, self.created = document, ""
        self.target = document.tree.node(document.place or 0).id if len(document.tree) else None
        self.fields = form()
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Build it"))
        self.arrange(label(purpose), self.fields)

    def build(self, model: Model) -> str:
        """Make the edit, and return the node to select. Raise DecisionTreeError to refuse."""
        raise NotImplementedError

    def _submit_answers(self) -> None:
        self.created = self.document.require(self.windowTitle(), self.build)

    def add(self, title: str, widget: _W) -> _W:
        """Add a row to the form. With no title, the widget takes the whole width."""
        if title:
            self.fields.addRow(QLabel(textFormat=Qt.TextFormat.PlainText), widget)
            self.retitle(widget, title)
        else:
            self.fields.addRow(widget)
        return widget

    def retitle(self, widget: QWidget, title: str) -> None:
        self.fields.labelForField(widget).setProperty("text", title)
        widget.setAccessibleName(title)

    def ask(self, question: Question) -> Answer:
        return self.add(question.heading(self.document), Answer(self.document, question))

    def table(self, name: str) -> Rows:
        rows = Rows(self.document, name)
        rows.refused.connect(self.message.setText)
        return self.add("", rows)

    def hint(self, text: str) -> None:
        self.add("", label(text, "hint"))

    def show_rows(self, shown: bool, *widgets: QWidget) -> None:
        for widget in widgets:
            self.fields.setRowVisible(widget, shown)


FormMaker = Callable[[Document, QWidget], ShortForm]
