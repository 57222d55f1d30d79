"""The canvas: it paints a document, and turns the pointer and keys into gestures and edits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import branches, stages
from decisiontree.model.outline import openable

from ..common.overrides import guarded
from ..document.document import Document
from ..drawing.painter import TEXT_ZOOM
from ..drawing.scene import Scene
from ..widgets.controls import Notice, ask, tip
from ..widgets.style import theme
from . import overlays
from .anchoring import watched_shift
from .drops import Drop
from .gestures import Gesture, Lasso, MoveNode, MoveText, Pan
from .hits import Hit, hit_at
from .inplace import InPlaceEditor
from .navigation import ARROWS, neighbour
from .overview import Overview
from .picking import Picker
from .stage_drag import MoveStage
from .typeahead import TypeAhead
from .viewport import Viewport

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


@guarded
class Canvas(Viewport):
    menu_wanted = Signal(QPoint)
    question_clicked = Signal(QPoint)
    inspector_wanted = Signal()
    event_wanted = Signal(str)  # the user tried to type over a figure that this event's table gives

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.gesture: Gesture | None = None
        self.pointer = QPointF()  # on the page, where the last menu was opened
        self._scene: Scene = document.drawn
        self._hover: Hit | None = None
        self._press: tuple[QPointF, Hit | None] | None = None
        self._anchored = True
        self._take_page(self._scene)
        self.notice = Notice(self.viewport())
        self.typeahead = TypeAhead(self, document, self.notice)
        self.editor = InPlaceEditor(
            self,
            document,
            self.typeahead,
            show_selection=self._show_with_children,
            is_dragging=lambda: self.gesture is not None,
        )
        self._picker = Picker(document)
        self.overview = Overview(self, document)
        self.installEventFilter(self.typeahead)  # after the editor's, so that it gets keys first
        self.setAccessibleName(tr("Decision tree"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._announce()
        document.changed.connect(self._follow)
        document.selected.connect(self._announce)
        document.pointed.connect(self._show_with_children)
        document.said.connect(self.notice.say)
        document.marks.updated.connect(self.viewport().update)

    def hit(self, point: QPointF) -> Hit | None:
        """What is at a point, in pixels. Nothing is, while the tree is being solved."""
        scene = self.document.scene
        return hit_at(scene, self.to_page(point), self.zoom) if scene else None

    def make(self, drop: Drop) -> bool:
        return self.edit_and_select(drop.hint, drop.change, drop.warning, at_stage=drop.at_stage)

    def edit_and_select(
        self,
        title: str,
        change: Callable[[Model], str],
        warning: str = "",
        *,
        at_stage: bool = False,
    ) -> bool:
        """Make an edit that returns a node's id, and go to that node. False if none was made.

        The user must first accept the `warning`, if there is one.
        """
        if warning and ask(self.window(), warning, go=tr("Go ahead"), no=tr("Cancel")) == "no":
            return False

        def unfolding(model: Model) -> str:
            node_id = change(model)
            if (parent := model[node_id].parent) is not None and model[parent].folded:
                model.update(parent, folded=False)
            return node_id

        if (node_id := self.document.edit(title, unfolding)) is not None:
            self.document.select_record(node_id, at_stage=at_stage)
            self.document.reveal(self.document.place or 0)
            self._show_with_children()
            self.setFocus()
        return node_id is not None

    def _show_with_children(self) -> None:
        self.show_selection(with_children=True)

    def show_selection(self, *, with_children: bool = False) -> None:
        scene, place = self.document.scene, self.document.place
        if scene and place is not None and scene.layout.is_shown(place):
            if self.zoom < TEXT_ZOOM:
                self.centre_on(scene.layout.centre(place), 1)
            if self.document.selected_stage is not None:
                centre = scene.layout.centre(scene.visible.node_place(place))
                self.bring_into_view(QRectF(centre - QPointF(30, 70), centre + QPointF(160, 70)))
                return
            with_children &= scene.stages is None  # a stage's branches may be rows away
            for each in [*scene.visible.children(place)[:6] * with_children, place]:
                self.bring_into_view(scene.layout.box(each).adjusted(0, 0, 60, 0))

    def add_branch(self, place: int) -> None:
        """A new branch or, at an end, the kind of node that most often comes next."""
        tree = self.document.tree
        node_id = tree.node(place).id
        if tree.kind(place) != "end":
            made, part = self.add_branch_at(node_id, None), "label"
        else:
            choosing = place and tree.kind(tree.parent(place)) == "decision"
            made = self.edit_and_select(
                tr("Add a branch"),
                lambda m: branches.grow(m, node_id, "chance" if choosing else "decision"),
                at_stage=True,
            )
            part = "name"
        if made and self.document.place is not None:
            self.editor.open(self.document.place, part)

    def add_branch_at(self, node_id: str, index: int | None) -> bool:
        add = stages.add_branch if self.document.shows_stages else branches.add
        return self.edit_and_select(tr("Add a branch"), lambda m: add(m, node_id, index=index))

    @contextmanager
    def holding_still(self) -> Iterator[None]:
        """Do not scroll after an edit. Usually the view follows the node that is looked at."""
        self._anchored = False
        yield
        self._anchored = True

    def _take_page(self, scene: Scene) -> None:
        self.page = scene.bounds
        self.start = scene.layout.centre(0) if len(scene.tree) else None
        if scene.stages:  # rows are read from the top
            self.start = scene.bounds.topLeft()

    def _follow(self) -> None:
        old, new = self._scene, self.document.drawn
        self._scene, self._hover = new, None
        self._take_page(new)
        if not (new.stages and old.tree is new.tree and self.document.scene):
            self.end_gesture(finish=False)
        self._announce()  # an undo changes the selection too
        filled_in = old.tree is new.tree and old.opened == new.opened
        if len(old.tree) and bool(old.stages) != bool(new.stages):
            self.fit(with_text=True)
            self.show_selection()
        elif filled_in and self._fitting and not new.tree.is_whole and self.document.steps is None:
            self.fit(with_text=True)  # figures that came later take more room
        elif len(old.tree):
            origin = QPointF(self.origin)
            if self._anchored:
                origin += watched_shift(old, new, self.visible(), self.document.selection)
            if self.origin.x() <= old.layout.bounds.left():  # a tree grows away from its root
                origin.setX(min(origin.x(), max(self.origin.x(), new.layout.bounds.left())))
            self.look(origin)
        elif len(new.tree) > 3:
            self.fit(with_text=True)
        elif len(new.tree):  # a first node, with room to grow to its right
            self.look(
                QPointF(
                    new.bounds.left() - 20, new.bounds.center().y() - self.viewport().height() / 2
                ),
                1,
            )

    def _announce(self) -> None:
        place = self.document.place
        self.setAccessibleDescription("" if place is None else self.document.tree.describe(place))
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, place is not None)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme().paper))
            if not len(self.document.tree):
                overlays.paint_invitation(painter, self.viewport().rect())
            painter.setTransform(self.to_screen())
            overlays.paint_document(painter, self.document, self.visible(), self.zoom, self._hover)
            if self.gesture:
                self.gesture.paint(painter)

    def begin(self, gesture: Gesture) -> None:
        self.gesture, self._press, self._hover = gesture, None, None
        self.setFocus()

    def drag(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        if self.gesture:
            self.gesture.move(point, modifiers)
            self.viewport().update()

    def end_gesture(self, *, finish: bool) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            self.notice.say("")
            (gesture.finish if finish else gesture.cancel)()
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.typeahead.abandon()
        self.editor.close()
        if event.button() == Qt.MouseButton.MiddleButton:
            self.begin(Pan(self, event.position()))
        elif event.button() == Qt.MouseButton.LeftButton:
            self._press = (event.position(), self.hit(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if (
            self._press
            and (point - self._press[0]).manhattanLength() >= QApplication.startDragDistance()
        ):
            start, hit = self._press
            if hit is None or hit.part == "title":
                self.begin(Lasso(self, start) if event.modifiers() & _ADDING else Pan(self, start))
            elif (scene := self.document.scene) and not hit.in_tree:
                self.begin(MoveText(self, start, hit.place))
            elif scene:
                is_stage = scene.stages and (hit.part == "node" or hit.on_stage(scene.tree))
                self.begin((MoveStage if is_stage else MoveNode)(self, start, hit.place))
        if self.gesture:
            self.drag(point, event.modifiers())
        elif (hover := self.hit(point)) != self._hover:
            self._hover = hover
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        self.drag(event.position(), event.modifiers())
        self.end_gesture(finish=True)
        if press:
            self._click(self.hit(press[0]), event)

    def _click(self, hit: Hit | None, event: QMouseEvent) -> None:
        document = self.document
        ids = [document.tree.id_of(hit.place)] if hit and hit.in_tree else []
        if event.modifiers() & _ADDING:
            document.select(
                i for i in [*document.selection, *ids] if (i in ids) != (i in document.selection)
            )
            return
        self._picker.select(hit)
        if hit and hit.part == "handle":
            self.add_branch(document.place or 0)
        elif hit and hit.part == "question":
            self.question_clicked.emit(event.globalPosition().toPoint())
        elif hit and hit.part == "fold":
            self.unfold(document.place or 0)

    def unfold(self, place: int) -> None:
        """Show the branches of a folded node or a closed copy."""
        document, tree = self.document, self.document.tree
        if (node := (tree.body if document.shows_stages else tree.node)(place)).folded:
            document.edit(tr("Fold or unfold"), lambda model: model.update(node.id, folded=False))
        if not document.shows_stages and place in openable(tree):
            document.open_copies([tree.id_of(place)])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        hit, tree = self.hit(event.position()), self.document.tree
        if hit is None or hit.part in ("handle", "question", "fold"):
            return
        if hit.part == "title":
            self.editor.open_title()
        elif hit.part == "text":
            self.editor.open_text(hit.place, self._scene.text_boxes[hit.place].rect.topLeft())
        else:
            part = hit.field(tree)
            event_name = tree.body(tree.parent(hit.place)).event or ""
            if not (self._picker.is_selected(hit) and len(self.document.selection) == 1):
                self._picker.select(hit)
            if hit.part == "measure":
                self.inspector_wanted.emit()
            elif not self.editor.open(self.document.place or 0, part) and part == "probability":
                self.notice.say(
                    tr("This probability is calculated. Change the table that it comes from.")
                )
                self.event_wanted.emit(event_name)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.end_gesture(finish=False)
        self.pointer = self.to_page(QPointF(event.pos()))
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            hit = self.hit(QPointF(event.pos()))
            if not (hit and hit.in_tree and self._picker.is_selected(hit)):
                self._picker.select(hit)
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        document, place, typed = self.document, self.document.place, event.text()
        writes = place is not None and typed.strip() and typed.isprintable()
        if not self.hasFocus():  # passed up by an editor
            event.ignore()
        elif self.typeahead.solving and (writes or event.key() in ARROWS):
            self.typeahead.hold_key(event)
        elif event.key() == Qt.Key.Key_Escape:
            if not self.gesture:
                document.select([])
            self._press = None
            self.end_gesture(finish=False)
        elif event.key() == Qt.Key.Key_Right and place and self._is_closed(place):
            self.unfold(place)
        elif document.scene and document.scene.stages and event.key() in ARROWS:
            self._picker.step(document.scene.stages.visible, event.key())
            self.show_selection()
        elif (
            document.scene
            and (next_place := neighbour(document.scene, place, event.key())) is not None
        ):
            kept = (
                document.selection if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else []
            )
            chosen = document.tree.id_of(next_place)
            document.select([*(each for each in kept if each != chosen), chosen])
            self.show_selection()
        elif writes and self.editor.open_for(typed):
            self.editor.line.insert(typed)
        else:
            super().keyPressEvent(event)

    def _is_closed(self, place: int) -> bool:
        return bool(self.document.scene and self.document.scene.visible.is_closed(place))

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        answer = self.editor.input_method.answer(query)
        return super().inputMethodQuery(query) if answer is None else answer

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self._hover:
            self._hover = None
            self.viewport().update()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            hit = self.hit(QPointF(event.pos()))
            QToolTip.showText(
                event.globalPos(), tip(hit.hint(self.document.tree) if hit else ""), self
            )
            return True
        return super().viewportEvent(event)
