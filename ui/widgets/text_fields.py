"""Fields for text and formulas."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit, QPlainTextEdit, QWidget

from decisiontree import FormulaError
from decisiontree.distributions.families import is_call
from decisiontree.formula.entry import check
from decisiontree.formula.functions import FUNCTIONS, TIME, YEAR
from decisiontree.formula.phrases.reading import is_phrase, read_phrase
from decisiontree.formula.phrases.rows import is_pasted, items_of, read_row

from ..common.overrides import guarded
from ..drawing.painter import pen
from .controls import Notice
from .style import theme

Commit = Callable[[str], object]
_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*$")
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@dataclass(frozen=True)
class Syntax:
    """What a formula field accepts."""

    names: Callable[[], list[str]]
    unit: str = ""
    probability: bool = False
    distribution: bool = False  # one may be typed in place of a formula
    yearly: bool = False  # it may be a list, and may read year()
    sign: float = 0  # if not 0 it may be a phrase, in a model whose payoffs have this sign

    def completions(self) -> list[str]:
        clock = [TIME, YEAR] if self.yearly else [TIME]
        return [*self.names(), *(f"{name}(" for name in FUNCTIONS), *clock]

    def is_phrase(self, text: str) -> bool:
        return bool(self.sign) and is_phrase(text, self.names)

    def understood(self, text: str) -> str:
        """With names that are typed as they are shown, “Unit cost”, as formulas spell them."""
        if not self.fault_in(text):
            return text
        joined = text
        for name in sorted((n for n in self.names() if "_" in n), key=len, reverse=True):
            words = "[ _]".join(map(re.escape, name.split("_")))
            joined = re.sub(rf"(?<!\w){words}(?!\w)", name, joined, flags=re.IGNORECASE)
        return joined

    def fault_in(self, text: str) -> FormulaError | None:
        if self.distribution and is_call(text):
            return None  # a fault in it is listed as a problem
        try:
            if self.is_phrase(text):
                read_phrase(text, self.sign, self.unit, self.names)
                return None
            if self.yearly and is_pasted(text):
                read_row(text, self.unit)
                return None
        except FormulaError as fault:
            return fault
        start = 0
        for item in items_of(text) if self.yearly else [text]:
            if error := check(item, self.unit, remainder=self.probability):
                error.span = error.span and (error.span[0] + start, error.span[1] + start)
                return error
            start += len(item) + 1
        return None


def is_leaving(event: QFocusEvent) -> bool:
    """A menu, or a look at another window, does not end the typing."""
    away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
    return event.lostFocus() and event.reason() not in away


def _is_history_key(event: QEvent) -> bool:
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    asking = event.type() == QEvent.Type.ShortcutOverride
    return asking and isinstance(event, QKeyEvent) and any(map(event.matches, keys))


@guarded
class LineField(QLineEdit):
    """Commits on Enter or on losing focus. With a syntax it completes names and marks errors."""

    done = Signal()  # Enter or Esc has ended the editing

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.syntax: Syntax | None = None
        self.error: FormulaError | None = None
        self._commit: Commit | None = None
        self._stored = ""
        self._notice: Notice | None = None
        self._completer: QCompleter | None = None
        self.textEdited.connect(self._typed)

    def show_value(self, text: str, commit: Commit | None, syntax: Syntax | None = None) -> None:
        """Show `text`, unless the user is typing. With no `commit`, the field is read-only."""
        if not (self.hasFocus() and self.isModified()):
            self._stored, self._commit, self.syntax = text, commit, syntax
            self.setReadOnly(commit is None)
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(0)
            self._check()

    @property
    def understood(self) -> str:
        return self.syntax.understood(self.text()) if self.syntax else self.text()

    def commit(self) -> None:
        text, stored, commit = self.understood, self._stored, self._commit
        self.setModified(False)
        if commit and text != stored:
            self.setText(stored)  # stays, if the edit is refused
            commit(text)

    def show_error(self) -> bool:
        """Say what is wrong with the formula, if anything is."""
        self._check()
        if self.error:
            if self._notice is None:
                self._notice = Notice(self.window())
                self.destroyed.connect(self._notice.deleteLater)
            self._notice.say(
                str(self.error), self.mapTo(self.window(), QPoint(0, self.height() + 3))
            )
            if self.error.span:
                self.setCursorPosition(self.error.span[1])
        return self.error is not None

    def _check(self) -> None:
        self.error = self.syntax.fault_in(self.understood) if self.syntax else None
        if self._notice:
            self._notice.hide()
        self.update()

    def _typed(self) -> None:
        self._check()
        word = _WORD.search(self.text()[: self.cursorPosition()])
        # Tab would complete the last word of a name that is typed with spaces.
        if self.syntax and word and (self.error or self.understood == self.text()):
            names = self.syntax.completions()
            if self.syntax.is_phrase(self.text()):  # "a" and "years" begin no function
                names = self.syntax.names()
            found = [name for name in names if name.casefold().startswith(word[0].casefold())]
            if found and word[0] not in found:
                self._suggest(found)
                return
        if popup := self._popup():
            popup.hide()

    def _suggest(self, names: list[str]) -> None:
        if self._completer is None:
            self._completer = QCompleter(self)
            self._completer.setWidget(self)
            self._completer.activated.connect(self._complete)
        self._completer.setModel(QStringListModel(names, self._completer))
        place = self.rect()
        place.setWidth(max(170, place.width()))
        self._completer.complete(place)

    def _popup(self) -> QWidget | None:
        popup = self._completer and self._completer.popup()
        return popup if popup and popup.isVisible() else None

    def _complete(self, name: str) -> None:
        if word := _WORD.search(self.text()[: self.cursorPosition()]):
            self.setSelection(word.start(), len(word[0]))
        self.insert(name)

    def event(self, event: QEvent) -> bool:
        if _is_history_key(event) and not self.isModified():
            return False  # nothing typed here, so the keys are the document's
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            tabbing = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
            if tabbing and self._popup():
                self._tab_past_suggestions(event)
                return True
        return super().event(event)

    def _tab_past_suggestions(self, event: QKeyEvent) -> None:
        """Tab takes the chosen name, or else the first variable, and then does what Tab does."""
        popup = self._completer.popup() if self._completer else None
        if popup is not None:
            chosen = popup.currentIndex().isValid()
            name = (popup.currentIndex() if chosen else popup.model().index(0, 0)).data()
            if chosen or "(" not in name:
                self._complete(name)
            popup.hide()
            if not (chosen and name.endswith("(")):
                # Send it again: keys from the list bypass the filter that steps between fields.
                QApplication.sendEvent(
                    self, QKeyEvent(event.type(), event.key(), event.modifiers())
                )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if (
            self._popup()
            and self._completer
            and key in (*_ENTER, Qt.Key.Key_Escape, Qt.Key.Key_Tab)
        ):
            popup = self._completer.popup()
            if key not in _ENTER or (popup and popup.currentIndex().isValid()):
                event.ignore()  # the list of names takes it
                return
            if popup:
                popup.hide()
        if key in _ENTER and self._commit:
            if not self.show_error():
                self.commit()
                self.done.emit()
        elif key == Qt.Key.Key_Escape and self._commit:
            typed = self.text() != self._stored
            self.setText(self._stored)
            self._check()
            self.done.emit()
            event.setAccepted(typed or self.isHidden())
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if is_leaving(event):
            self.commit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.error:
            start, end = self.error.span or (0, len(self.text()))
            width, text = self.fontMetrics().horizontalAdvance, self.text()
            origin = self.cursorRect().center().x() - width(text[: self.cursorPosition()])
            left, y = origin + width(text[:start]), self.height() - 4
            with QPainter(self) as painter:
                painter.setPen(pen(theme().loss, 2))
                painter.drawLine(left, y, max(left + 6, origin + width(text[:end])), y)


@guarded
class ParagraphField(QPlainTextEdit):
    """Longer text. It also commits after a pause, so that autosave keeps up with the typing."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTabChangesFocus(True)
        self.setFixedHeight(72)
        self._commit: Commit | None = None
        self._pause = QTimer(self, singleShot=True, interval=1500)
        self._pause.timeout.connect(self.commit)
        self.textChanged.connect(self._pause.start)

    def show_value(self, text: str, commit: Commit | None) -> None:
        if not (self.hasFocus() and self.document().isModified()):
            self._commit = commit
            if text != self.toPlainText():
                self.setPlainText(text)

    def commit(self) -> None:
        if self._commit and self.document().isModified():
            self.document().setModified(False)
            self._commit(self.toPlainText())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()
