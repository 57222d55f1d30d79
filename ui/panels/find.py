"""Find nodes by their text."""

from itertools import compress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing.appearance import set_display
from decisiontree.formula.entry import as_text
from decisiontree.formula.tokens import plain
from decisiontree.model.outline import closed_copies, leads_to_copies
from decisiontree.model.tree import Tree

from ..canvas.view import Canvas
from ..common.overrides import guarded
from ..document.document import Document
from ..widgets.controls import button, label, row


def go_to(canvas: Canvas, place: int, *, at_stage: bool = False) -> None:
    """Select a node and bring it into view, opening whatever hides it."""
    document, tree = canvas.document, canvas.document.tree
    folded = [tree.node(above).id for above in tree.above(place) if tree.node(above).folded]

    def uncover(model: Model) -> None:
        for node_id in folded:
            model.update(node_id, folded=False)
        if not folded:
            set_display(model, best_only=False)

    closed = set(() if document.shows_stages else closed_copies(tree, document.opened))
    closed &= set(tree.above(place))
    if document.scene and not document.scene.layout.is_shown(place) and (folded or not closed):
        document.edit(tr("Fold or unfold"), uncover)
    document.select([tree.id_of(place)], at_stage=at_stage)
    document.reveal(document.place or 0)
    canvas.show_selection()


@guarded
class FindBar(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.line, self.count = QLineEdit(), label(role="hint")
        self.count.setMinimumWidth(80)
        self.line.setAccessibleName(tr("Find"))
        self.line.setPlaceholderText(tr("Find a label, name, note or formula"))
        self.line.textEdited.connect(lambda: self._step(0))
        steps = (
            button(tr("Previous"), lambda: self._step(-1)),
            button(tr("Next"), lambda: self._step(1)),
        )
        self.setLayout(
            row(self.line, self.count, *steps, button(tr("Close"), self._close), margin=5)
        )
        self.hide()

    def open(self) -> None:
        self.show()
        self.line.setFocus()
        self.line.selectAll()

    def _close(self) -> None:
        self._canvas.setFocus()
        self.hide()

    def _step(self, direction: int) -> None:
        """While the user types, `direction` is 0, and nothing is unfolded."""
        document, wanted = self._canvas.document, plain(self.line.text()).strip().casefold()
        tree, current = document.tree, document.place
        places = _searched(document) if wanted else []
        # Among stages a node's own text is drawn once, and not on each branch that leads to it.
        once = document.shows_stages
        named = {
            p for p in places if wanted in _node_text(tree, p) and not (once and tree.node(p).link)
        }
        found = [p for p in places if p in named or wanted in _branch_text(tree, p)]
        if not found:
            self.count.setText(tr("Not found") if wanted else "")
            return
        index = 0
        if current in found and document.drawn.layout.is_shown(current):
            index = (found.index(current) + direction) % len(found)
        self.count.setText(f"{index + 1:,} / {len(found):,}")
        if direction or document.drawn.layout.is_shown(found[index]):
            go_to(self._canvas, found[index], at_stage=found[index] in named)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)


def _searched(document: Document) -> list[int]:
    """A copy that is closed or never reached says nothing that its original does not."""
    tree, solution = document.tree, document.solution
    if document.shows_stages:
        return [tree.place_of(node.id) for node in tree.records()]
    shut = closed_copies(tree, document.opened)
    if solution:
        unreached = compress(tree.subtree(), ~solution.at_each(tree.subtree()).is_reached)
        shut += [place for place in unreached if leads_to_copies(tree, place)]
    hidden = {place for top in shut for place in tree.subtree(top)[1:]}
    return [place for place in tree.subtree() if place not in hidden]


def _node_text(tree: Tree, place: int) -> str:
    body = tree.body(place)
    return plain(f"{body.name}\n{body.event or ''}\n{body.note}").casefold()


def _branch_text(tree: Tree, place: int) -> str:
    node = tree.node(place)
    texts = [as_text(entry or None) for entry in node.entries()] + [*node.set, *node.measures]
    return plain("\n".join([node.branch, *texts])).casefold()
