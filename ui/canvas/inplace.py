"""Edit a label or a figure in place, on the canvas."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from decisiontree.common.text import tr
from decisiontree.editing import appearance
from decisiontree.editing.names import is_placeholder
from decisiontree.formula.tokens import plain
from decisiontree.model.tree import Tree

from ..common.overrides import guarded
from ..document.document import Document
from ..document.fields import Field, field_at
from ..widgets.text_fields import LineField, ParagraphField, is_leaving
from .input_method import InputMethodRelay
from .navigation import fields_after
from .typeahead import TypeAhead
from .viewport import Viewport

_NARROWEST = 130


def _part_for(tree: Tree, place: int, typed: str) -> str:
    """The part that typing on a selected node edits: a figure is a payoff, and words a name."""
    if place and plain(typed[0]) in "0123456789-+=.$€£¥":
        return "payoff"
    unlabelled = tree.kind(place) == "end" or is_placeholder(tree.node(place).branch)
    return "label" if place and unlabelled else "name"


@guarded
class InPlaceEditor(QObject):
    """The editors that open over the drawing.

    `show_selection` scrolls to the selected node, and `is_dragging` tells of a gesture under way.
    """

    def __init__(
        self,
        canvas: Viewport,
        document: Document,
        typeahead: TypeAhead,
        *,
        show_selection: Callable[[], None],
        is_dragging: Callable[[], bool],
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._document, self._typeahead = canvas, document, typeahead
        self._show_selection, self._is_dragging = show_selection, is_dragging
        self.line, self.paragraph = LineField(canvas.viewport()), ParagraphField(canvas.viewport())
        self.paragraph.setAccessibleName(tr("Text box"))
        self.input_method = InputMethodRelay(
            canvas, document, self.line, partial(self.open_for, focus=False)
        )
        typeahead.key_replayed.connect(self.input_method.hand_over)
        self._at: tuple[str, str] | None = None  # the node's id and the part
        self._spot = QRectF()
        for editor in (self.line, self.paragraph):
            editor.hide()
            editor.installEventFilter(self)
        self.line.done.connect(self.close)
        self.line.textEdited.connect(self._position)
        canvas.moved.connect(self._position)

    def open(self, place: int, part: str, *, focus: bool = True) -> bool:
        """False if that part cannot be typed over. While the tree is solving, it opens later."""
        if self._typeahead.solving:
            self._typeahead.finish_later(partial(self._open_in_view, place, part))
            return True
        scene, field = self._document.scene, field_at(self._document, place, part)
        drawn = scene.visible.node_place(place) if scene and part == "name" else place
        if not (scene and field and scene.layout.is_shown(drawn)):
            return False
        spots = [mark.rect for mark in scene.layout.marks(drawn) if mark.part == part]
        spot = spots[0] if spots else scene.layout.box(drawn)
        if part == "name" and not scene.stages:
            width = max(spot.width(), _NARROWEST / self._canvas.zoom)
            spot = QRectF(spot.right() - width + 8, spot.bottom() - 17, width, 14)
        self._open_line(field, spot, (scene.tree.id_of(place), part))
        if focus:
            self.line.setFocus()
        return True

    def open_for(self, typed: str, *, focus: bool = True) -> bool:
        """Open on the part of the selected node that this text is meant for."""
        place = self._document.place
        if place is None or self._is_dragging():
            return False
        on_stage = self._document.selected_stage is not None
        part = "name" if on_stage else _part_for(self._document.tree, place, typed)
        if self._document.shows_stages and part == "name" and place and not on_stage:
            part = "label"  # a stage is selected apart from the branches to it
        return self.open(place, part, focus=focus)

    def _open_in_view(self, place: int, part: str) -> None:
        self._show_selection()
        self.open(place, part)

    def open_title(self) -> None:
        title = self._document.model.header.title
        field = Field(tr("Title"), title, lambda model, text: model.configure(title=text.strip()))
        spot = next(mark.rect for mark in self._document.drawn.marks if mark.part == "title")
        self._open_line(field, QRectF(spot.left(), spot.bottom() - 24, 380, 24), None)
        self.line.setFocus()

    def open_text(self, number: int, at: QPointF) -> None:
        """Edit a text box; one past the last is a new one."""
        texts = self._document.model.header.texts
        exists = number < len(texts)

        def commit(text: str) -> None:
            nonlocal exists
            index = number if exists else len(self._document.model.header.texts)
            exists = bool(text.strip())
            self._document.edit(
                tr("Text box"), lambda m: appearance.write_text(m, index, text, at.x(), at.y())
            )

        self.paragraph.show_value(texts[number].text if exists else "", commit)
        self.paragraph.selectAll()
        self._show(self.paragraph, QRectF(at, at + QPointF(270, 16)))
        self.paragraph.setFocus()

    def close(self) -> None:
        self.input_method.finish()
        if self.line.isVisible() or self.paragraph.isVisible():
            self._canvas.setFocus()  # losing the focus commits
        self.line.hide()
        self.paragraph.hide()

    def _open_line(self, field: Field, spot: QRectF, at: tuple[str, str] | None) -> None:
        self._at = at
        self.line.setAccessibleName(field.title)
        self.line.setPlaceholderText(field.title)
        self.line.show_value(
            field.text, lambda text: field.commit(self._document, text), field.syntax
        )
        self._show(self.line, spot)
        self.line.selectAll()

    def _show(self, editor: QWidget, spot: QRectF) -> None:
        self._spot = spot
        self._canvas.bring_into_view(spot)
        self._position()
        editor.show()

    def _position(self) -> None:
        rect = self._canvas.to_screen().mapRect(self._spot).toRect()
        left, top, width = (
            rect.left() - 4,
            rect.center().y() - 12,
            max(rect.width() + 12, _NARROWEST),
        )
        self.paragraph.setGeometry(left, top, width, 24)
        # The line grows with a long phrase, and then moves left to stay in sight.
        room = self._canvas.viewport().width()
        wanted = min(room, self.line.fontMetrics().horizontalAdvance(self.line.text()) + 30)
        if wanted > width:
            left, width = max(0, min(left, room - wanted)), wanted
        self.line.setGeometry(left, top, width, 24)

    def _step(self, direction: int) -> None:
        """Tab goes through a branch's fields, and then on to the next branch down."""
        at = self._at
        self.close()
        document = self._document
        if at is None or (place := document.tree.find(at[0])) is None:
            return
        if self._typeahead.solving:
            self._typeahead.finish_later(partial(self._step, direction))
            return
        scene, tree = document.scene, document.tree
        for own, part in fields_after(scene, place, at[1], direction) if scene else ():
            # Among stages it keeps to the picked path, where it can.
            node_id = tree.id_of(own)
            node_id = document.copy_nearby(node_id)[0] if document.drawn.stages else node_id
            if self.open(tree.place_of(node_id), part):
                document.select([node_id], at_stage=part == "name")
                return

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if watched is self.line and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                if not self.line.show_error():
                    self._step(1 if event.key() == Qt.Key.Key_Tab else -1)
                return True
            if watched is self.paragraph and event.key() == Qt.Key.Key_Escape:
                self.close()
                return True
        elif isinstance(watched, QWidget) and isinstance(event, QFocusEvent) and is_leaving(event):
            watched.hide()
        return False
