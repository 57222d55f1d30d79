"""Labels, buttons and layouts in which users' text is never taken for markup."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..drawing.typeset import unbroken


def label(text: str = "", role: str = "") -> QLabel:
    return plain_label(QLabel(), text, role)


def plain_label(result: QLabel, text: str, role: str) -> QLabel:
    """`role` picks a look from the style sheet."""
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(unbroken(text))
    result.setWordWrap(True)
    result.setMinimumWidth(1)  # one long word must not widen the panel
    result.setProperty("role", role)
    return result


def set_role(widget: QWidget, role: str) -> None:
    """Change the look of a widget that is on screen. Qt does not notice the change by itself."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def show_text(widget: QLabel, text: str) -> None:
    widget.setText(unbroken(text))
    widget.setVisible(bool(text))


def tip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def caption(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, run: Callable[[], object]) -> QPushButton:
    result = QPushButton(caption(text))
    result.setAutoDefault(False)
    result.clicked.connect(lambda: run())
    return result


def _filled(layout: QBoxLayout, items: Iterable[QWidget | QLayout | None], margin: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 7) -> QVBoxLayout:
    """An item that is None stands for the space that is left."""
    layout = QVBoxLayout()
    layout.setSpacing(spacing)
    _filled(layout, items, margin)
    return layout


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    _filled(layout, items, margin)
    if items and isinstance(items[0], QLabel) and None not in items:
        layout.setStretch(0, 1)  # text takes the room, and buttons keep their size
    return layout


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, widget in fields:
        widget.setAccessibleName(title)
        layout.addRow(title, widget)
    return layout


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


class Scrolling(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def show_instead(self, widget: QWidget) -> None:
        if old := self.takeWidget():
            old.setParent(self)  # not deleted at once: one of its controls may be at work
            old.hide()
            old.deleteLater()
        self.setWidget(widget)


def scrolling(widget: QWidget) -> Scrolling:
    area = Scrolling()
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


@guarded
class Choice(QComboBox):
    """A list of (key, title). `pick` is called only when the user chooses."""

    def __init__(
        self, pick: Callable[[str], object], options: Iterable[tuple[str, str]] = ()
    ) -> None:
        super().__init__()
        self._options: list[tuple[str, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(options)
        self.setCurrentIndex(0)
        self.activated.connect(lambda _: pick(self.key))

    @property
    def key(self) -> str:
        return self._options[self.currentIndex()][0] if self.currentIndex() >= 0 else ""

    def offer(self, options: Iterable[tuple[str, str]], key: str | None = None) -> None:
        """Keeps the present choice, unless `key` names another or it is no longer offered."""
        key, options = self.key if key is None else key, list(options)
        if options != self._options:
            with QSignalBlocker(self):
                self._options = options
                self.clear()
                self.addItems([title for _, title in options])
        self.show_key(key)

    def show_key(self, key: str) -> None:
        keys = [each for each, _ in self._options]
        self.setCurrentIndex(keys.index(key) if key in keys else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not edit the model


class Notice(QLabel):
    """A short message that floats over its parent, and goes by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, at: QPoint | None = None) -> None:
        """At a point of the parent, or else at its foot."""
        parent = self.parentWidget()
        self.setText(text)
        self.setVisible(bool(text))
        if text and parent:
            width = min(self.fontMetrics().horizontalAdvance(text) + 36, 440, parent.width())
            self.resize(width, self.heightForWidth(width))
            room = parent.size() - self.size()
            at = at or QPoint(room.width() // 2, room.height() - 28)
            self.move(max(0, min(at.x(), room.width())), max(0, min(at.y(), room.height())))
            self.raise_()
            self._timer.start(3000 + 60 * len(text))


@guarded
class _HeightKeeper(QObject):
    """Qt lets a window be lower than its wrapped text needs, and then squeezes its controls."""

    def eventFilter(self, dialog: QObject, event: QEvent) -> bool:
        changed = event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest)
        if changed and isinstance(dialog, QDialog) and (layout := dialog.layout()):
            wrapped = layout.minimumHeightForWidth(dialog.width())
            dialog.setMinimumHeight(max(wrapped, layout.totalMinimumSize().height()))
        return False


def accepted(dialog: QDialog) -> bool:
    """Run a dialog, and delete it. Its fields can be read until the event loop next runs."""
    if not isinstance(dialog, QMessageBox | QFileDialog):  # these size themselves
        dialog.installEventFilter(_HeightKeeper(dialog))
    answer = dialog.exec()
    dialog.deleteLater()
    return answer == QDialog.DialogCode.Accepted


def ask(parent: QWidget | None, text: str, detail: str = "", **answers: str) -> str:
    """Returns the key of the answer. The first is the default, and Esc gives the last."""
    box = QMessageBox(parent)
    box.setWindowTitle("Decision Tree Studio")
    box.setIcon(QMessageBox.Icon.Question if len(answers) > 1 else QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail}".strip())
    role = QMessageBox.ButtonRole.ActionRole
    buttons = {
        key: box.addButton(title, role) for key, title in (answers or {"ok": tr("OK")}).items()
    }
    keys = list(buttons)
    box.setDefaultButton(buttons[keys[0]])
    box.setEscapeButton(buttons[keys[-1]])
    accepted(box)
    return next((key for key in keys if buttons[key] is box.clickedButton()), keys[-1])
