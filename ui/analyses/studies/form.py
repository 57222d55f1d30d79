"""A column of fields that is described afresh after every edit, and keeps its widgets."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, TypeVar, cast

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from decisiontree.continuous.curves import with_theta
from decisiontree.continuous.editing import Path, changed, part_of
from decisiontree.formula.entry import as_text, from_text
from decisiontree.model.studies import Study

from ...document.document import Document
from ...widgets.controls import Choice, button, column, framed, label, row, show_text
from ...widgets.text_fields import LineField, ParagraphField, Syntax

_W = TypeVar("_W", bound=QWidget)
Revision = Callable[[Any], Study]  # applied to the study as it is by then
_FIELD_WIDTH = 104


class Form(QWidget):
    """Fields are known by their path in the study, so typing survives the edits that it makes."""

    def __init__(self, document: Document, revise: Callable[[str, Revision], object]) -> None:
        super().__init__()
        self.document, self.revise = document, revise
        self._column = column(spacing=5)
        self.setLayout(self._column)
        self._rows: dict[Hashable, tuple[QWidget, QLabel, QWidget]] = {}
        self._shown: list[Hashable] = []
        self._handlers: dict[Hashable, Callable[..., object]] = {}

    @contextmanager
    def showing(self, study: Study) -> Iterator[None]:
        """The rows that the block asks for are shown, in that order."""
        self._study, before, self._shown = study, self._shown, []
        yield
        if before != self._shown:
            for key in set(before).difference(self._shown):
                self._rows[key][0].hide()
            for position, key in enumerate(self._shown):
                self._column.insertWidget(position, self._rows[key][0])
                self._rows[key][0].show()
            for first, second in pairwise(self.controls()):
                QWidget.setTabOrder(first, second)

    def controls(self) -> list[QWidget]:
        return [c for key in self._shown if not isinstance(c := self._rows[key][2], QLabel)]

    def row(self, key: Hashable, title: str, make: Callable[[], _W], *, beside: bool = False) -> _W:
        """The control under, or beside, its title."""
        if key not in self._rows:
            control, caption = make(), label()
            if beside:
                control.setFixedWidth(_FIELD_WIDTH)
            frame = framed(row(caption, control) if beside else column(caption, control, spacing=2))
            frame.setParent(self)
            self._rows[key] = frame, caption, control
        _, caption, found = self._rows[key]
        show_text(caption, title)
        if title:
            found.setAccessibleName(title)
        self._shown.append(key)
        return cast(_W, found)

    def store(self, title: str, path: Path, value: object) -> None:
        self.revise(title, lambda study: changed(study, path, value))

    def heading(self, text: str) -> None:
        if self._shown:  # the Chinese font has no bold, so a rule helps
            self.row(("rule", text), "", label).setFrameStyle(
                QLabel.Shape.HLine | QLabel.Shadow.Sunken
            )
        self.row(("heading", text), "", lambda: label(text, "strong"))

    def hint(self, text: str) -> None:
        self.row(("hint", text), "", lambda: label(text, "hint"))

    def name(self, title: str, *path: str | int, example: str = "") -> None:
        line = self.row(path, title, LineField)
        line.setPlaceholderText(example)
        line.show_value(
            part_of(self._study, path), lambda text: self.store(title, path, text.strip())
        )

    def number(self, title: str, *path: str | int, money: bool = False) -> None:
        syntax = Syntax(self._variables, self.document.model.header.unit if money else "")

        def commit(text: str) -> None:
            self.revise(title, lambda study: changed(study, path, from_text(text, syntax.unit)))

        line = self.row(path, title, LineField, beside=True)
        line.show_value(as_text(part_of(self._study, path)), commit, syntax)

    def formula(
        self, title: str, *path: str | int, example: str, names: Sequence[str] = "θx"
    ) -> None:
        line = self.row(path, title, LineField)
        line.setPlaceholderText(example)
        line.show_value(
            with_theta(part_of(self._study, path)),
            lambda text: self.store(title, path, with_theta(text.strip())),
            Syntax(lambda: [*names, *self._variables()]),
        )

    def paragraph(self, title: str, *path: str | int, example: str) -> None:
        box = self.row(path, title, ParagraphField)
        box.setPlaceholderText(example)
        box.show_value(part_of(self._study, path), lambda text: self.store(title, path, text))

    def choice(
        self,
        title: str,
        options: Iterable[tuple[str, str]],
        key: str,
        pick: Callable[[str], object],
    ) -> None:
        self._handlers["choice", title] = pick
        box = self.row(
            ("choice", title),
            title,
            lambda: Choice(lambda new: self._handlers["choice", title](new)),
        )
        box.offer(options, key)

    def button(self, title: str, run: Callable[[], object], key: Hashable = None) -> QPushButton:
        name = ("button", title, key)
        self._handlers[name] = run
        return self.row(name, "", lambda: button(title, lambda: self._handlers[name]()))

    def _variables(self) -> list[str]:
        return list(self.document.model.header.variables)
