"""One open model: its undo history, its selection, and its latest solution."""

import uuid
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from decisiontree import DecisionTreeError, Edit, Model, Problem, Solution
from decisiontree.analysis.scenario_edits import sparing_the_base
from decisiontree.common.text import shortened, tr
from decisiontree.editing import scenarios
from decisiontree.editing.appearance import set_display
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.renumbering import follow_numbers
from decisiontree.explain.advice import Advice
from decisiontree.model.outline import closed_copies
from decisiontree.model.records import View
from decisiontree.model.stage_paths import id_at_end, path_of
from decisiontree.model.stages import shows_stages, stages_of
from decisiontree.model.tree import Tree

from ..common.background import LatestJob
from ..drawing.draft import draft_of
from ..drawing.scene import Scene
from .history import History
from .marks import ChangeMarks
from .solving import Solved, solve_and_draw

_T = TypeVar("_T")
Change = Callable[[Model], object]
_PATIENCE = 0.08  # seconds that an edit waits for its solution before the window carries on
_TOO_LARGE_TO_WAIT = 30_000  # nodes; a tree this large is never solved in that time
_DRAFT_AFTER = 400  # milliseconds with no solution, before the tree is drawn without one


@dataclass(frozen=True)
class PendingEdit:
    """An edit that waits for an answer."""

    title: str
    question: QuestionError
    revision: int  # of the document; the answers apply only to that one
    node: str | None  # where to ask, if not at the selection


class Document(QObject):
    """Widgets change the model only through `edit`, and redraw when `changed` says so."""

    changed = Signal()
    selected = Signal()
    saved = Signal()
    pointed = Signal()  # the selection should be brought into view
    said = Signal(str)  # something that the user should read now
    asked = Signal(PendingEdit)

    def __init__(self, model: Model, path: Path | None = None) -> None:
        super().__init__()
        self.model, self.path = model, path
        self.token = uuid.uuid4().hex
        self.fingerprint: bytes | None = None  # of the file when it was last read or written
        self.history = History(self)
        self.selection: list[str] = []
        self.at_stage = False  # among stages, the node is selected and not the branch to it
        self._picked: list[str] = []  # the id at the end of a path that has been written out
        self._picking: list[str] | None = None  # a path that is being written out
        self.cut_twins: dict[str, str] = {}  # the nodes that the last cut ones were linked to
        self.revision = 0
        self.steps: int | None = None  # how far the rollback has been stepped through, if it is
        self.tree = self.saved_tree = Tree(model)  # the second is as last saved, or opened
        self.marks = ChangeMarks(self)

        self.opened = frozenset[str]()  # copies that show their branches; no part of the model
        self.solved = solve_and_draw(Tree(Model()))  # the newest, which may be out of date
        self.drawn = self.solved.scene  # the same scene, or a newer draft
        self.failure = ""
        self.cancelled = False  # the user has stopped the solving
        self._awaited = False  # `drawn` is out of date
        self._solver, self._drafter = LatestJob(self), LatestJob(self)
        self._solver.interim.connect(self._show)
        self._solver.finished.connect(self._receive)
        self._drafter.finished.connect(self._receive_draft)
        self._slow = QTimer(self, singleShot=True, interval=_DRAFT_AFTER)
        self._slow.timeout.connect(self._draft)
        self.refresh()

    @property
    def scene(self) -> Scene | None:
        """None until the model is drawn, so that no stale figure shows. It may be a draft."""
        return None if self._awaited else self.drawn

    @property
    def solution(self) -> Solution | None:
        solution = self.solved.scene.solution
        return solution if solution.tree is self.tree else None

    @property
    def advice(self) -> Advice | None:
        """It may come well after the solution."""
        return self.solved.advice if self.solution else None

    @property
    def solving(self) -> bool:
        return self._solver.busy

    @property
    def share_solved(self) -> float:
        """0 where that is not known."""
        return self._solver.share

    @property
    def problems(self) -> list[Problem]:
        if self.failure:
            return [Problem(self.failure)]
        return self.solution.problems if self.solution and len(self.tree) else []

    @property
    def name(self) -> str:
        return (
            self.path.stem
            if self.path
            else shortened(self.model.header.title, 40) or tr("Untitled")
        )

    @property
    def modified(self) -> bool:
        return self.history.modified

    @property
    def places(self) -> list[int]:
        return [self.tree.place_of(node_id) for node_id in self.selection]

    @property
    def records(self) -> list[str]:
        """The ids of the model's records for the selected nodes, once each, from the top down."""
        return list(dict.fromkeys(self.tree.node(place).id for place in sorted(self.places)))

    @property
    def place(self) -> int | None:
        """The node selected last."""
        return self.tree.place_of(self.selection[-1]) if self.selection else None

    @property
    def shows_stages(self) -> bool:
        return self.steps is None and shows_stages(self.tree, self.tree.header.display)

    @property
    def selected_stage(self) -> int | None:
        """The selected place, if among stages it is its node that is meant and not its branch."""
        is_stage = len(self.selection) == 1 and self.tree.kind(self.places[0]) != "end"
        return self.place if is_stage and self.shows_stages and self.at_stage else None

    def show_as(self, view: View) -> None:
        if (view == "stages") != shows_stages(self.tree, self.tree.header.display):
            self.edit(tr("Change the view"), partial(set_display, view=view))
            if self.place:
                self.reveal(self.place)

    @property
    def picked_path(self) -> list[str]:
        """The model's own branches that lead to the node selected last."""
        return path_of(self.tree, self.place or 0) if self._picking is None else self._picking

    @property
    def is_picking(self) -> bool:
        """Whether the selection only stands in for the end of the path, until that is solved."""
        return self._picking is not None

    def select(self, ids: Iterable[str], *, at_stage: bool = False) -> None:
        selection = [node_id for node_id in dict.fromkeys(ids) if node_id in self.tree]
        if (selection, at_stage, None) != (self.selection, self.at_stage, self._picking):
            self.selection, self.at_stage, self._picking = selection, at_stage, None
            self.selected.emit()
            self._write_out_selection()

    def pick(self, path: list[str], *, at_stage: bool = False) -> None:
        """Select the end of a path through the stages, which may have no place yet."""
        node_id = id_at_end(stages_of(self.tree), path)
        if node_id in self.tree or self.solution is None:
            self.select([node_id if node_id in self.tree else path[-1]], at_stage=at_stage)
            return
        self.selection, self.at_stage, self._picking = path[-1:], at_stage, path
        self.selected.emit()
        self._write_out(node_id)

    def _write_out_selection(self) -> None:
        """Among stages, a selected copy shows the figures of its branches without being opened."""
        is_stub = len(self.selection) == 1 and self.tree.is_stub(self.place or 0)
        if is_stub and self.shows_stages and self.solution and self._picked != self.selection:
            self._write_out(self.selection[0])

    def _write_out(self, node_id: str) -> None:
        """The drawing stays as it is meanwhile, as none of its figures will change."""
        self._picked, self.cancelled = [node_id], False
        tree = Tree(self.model, {*self.opened, node_id})
        self._solver.start(partial(solve_and_draw, tree, self.opened, None, self.solved), _PATIENCE)

    def point_out(self, ids: Iterable[str]) -> None:
        """Select, and have the canvas bring the selection into view."""
        self.select(ids)
        self.pointed.emit()

    def select_record(self, record: str | None, *, at_stage: bool = False) -> None:
        """Select a node by its record's id, within the selected linked copy if it is in that."""
        self.select(self.copy_nearby(record), at_stage=at_stage)

    def copy_nearby(self, record: str | None) -> list[str]:
        """The id of a record's place that is nearest to the selection, if it has any."""
        prefixes = self.selection[-1].split("/") if self.selection else []
        ids = ("/".join([*prefixes[:n], record or ""]) for n in range(len(prefixes), -1, -1))
        return [node_id for node_id in ids if node_id in self.tree][:1]

    def edit(self, title: str, change: Callable[[Model], _T], at: str | None = None) -> _T | None:
        """Make one undoable step, and return what `change` returns.

        A refused edit changes nothing and returns None. It emits `said` with the reason, or
        `asked` with a question to show beside the node `at`.
        """
        try:
            return self.require(title, change)
        except QuestionError as question:
            self.asked.emit(PendingEdit(title, question, self.revision, at))
            return None
        except DecisionTreeError as error:
            self.said.emit(str(error))
            return None

    def require(self, title: str, change: Callable[[Model], _T]) -> _T:
        """Like `edit`, but raises DecisionTreeError, for a dialog that shows the refusal itself."""
        result, undo = self._record(change)
        self.history.add(title, undo)
        return result

    def switch_scenario(self, name: str | None) -> None:
        """It can be undone, but is nothing to save: the file holds the base case either way."""
        try:
            _, undo = self._record(partial(scenarios.switch, name=name))
        except DecisionTreeError as error:
            self.said.emit(str(error))
        else:
            self.history.add(tr("Switch the scenario"), undo, alters_file=False)

    def adjust(self, title: str, change: Change) -> None:
        """Like `edit`, but in place of the last adjustment, so that a slider makes one step."""
        self.history.adjust(title, lambda: self._record(change)[1])

    def note_saved(self, path: Path, fingerprint: bytes) -> None:
        self.path, self.fingerprint = path, fingerprint
        if self.marks.earlier is self.saved_tree:
            self.marks.compare(None, self.tree)
        self.saved_tree = self.tree
        self.history.setClean()
        self.saved.emit()

    def step_to(self, steps: int | None) -> None:
        """Show only the first `steps` steps of the rollback or, with None, all of it."""
        if steps != self.steps:
            self.steps = steps
            self._solve(self.tree)

    def open_copies(self, ids: Iterable[str]) -> None:
        """Show the branches of these closed copies. It is not an edit."""
        self._view(self.opened.union(ids))

    def close_copies(self, ids: Iterable[str]) -> None:
        self._view(self.opened.difference(ids))

    def reveal(self, place: int) -> None:
        """Open the closed copies that hide a place."""
        closed = set(() if self.shows_stages else closed_copies(self.tree, self.opened))
        self.open_copies(self.tree.id_of(p) for p in self.tree.above(place) if p in closed)

    def _view(self, opened: frozenset[str]) -> None:
        if opened != self.opened:
            tree, self.opened = self.tree, opened
            places = (place for place in map(tree.find, opened) if place is not None)
            self._solve(self._snapshot() if any(map(tree.is_stub, places)) else tree)

    def _snapshot(self) -> Tree:
        return Tree(self.model, self.opened.union(self._picked))

    def objection(self, change: Change) -> str:
        """Why an edit would be refused; empty if it would not."""
        try:
            self.model.apply(self._record(change)[1])
        except QuestionError:
            pass
        except DecisionTreeError as error:
            return str(error)
        return ""

    def _record(self, change: Callable[[Model], _T]) -> tuple[_T, Edit]:
        with self.model.recording() as undo:
            with sparing_the_base(self.model):
                result = change(self.model)
            follow_numbers(self.model, undo)
            self.model.check_size()
            if not self.shows_stages:  # they show every count
                self.solved.scene.annotations.grouping.require_alike(self.model, undo)
        return result, undo

    def refresh(self) -> None:
        self.revision += 1
        self._solve(self._snapshot())
        self.marks.compare(self.marks.earlier, self.tree)

    def solve_again(self) -> None:
        self._solve(self.tree)

    def cancel_solving(self) -> None:
        """What has been worked out stays, and the tree can still be edited."""
        if self.solving:
            self._solver.cancel()
            self.cancelled, self._picking = True, None
            self._draft()
            self.changed.emit()

    def _solve(self, tree: Tree) -> None:
        """A tree that is solved already is only drawn again."""
        known = self.solved if self.solved.scene.tree is tree else None
        self.tree, self.failure, self.cancelled, self._awaited = tree, "", False, True
        self.selection = [node_id for node_id in self.selection if node_id in tree]
        self._picking = None
        self._drafter.cancel()
        self._slow.start()
        patience = _PATIENCE if len(tree) < _TOO_LARGE_TO_WAIT else 0
        self._solver.start(partial(solve_and_draw, tree, self.opened, self.steps, known), patience)
        if self._solver.busy:
            self.changed.emit()

    def _show(self, solved: Solved) -> None:
        self._drafter.cancel()
        self.solved, self.drawn, self._awaited = solved, solved.scene, False
        if solved.scene.tree is not self.tree:
            self._adopt(solved.scene.tree)
        self.changed.emit()
        if self._picking is not None:
            self.pick(self._picking, at_stage=self.at_stage)
        elif not self._solver.busy:
            self._write_out_selection()

    def _adopt(self, tree: Tree) -> None:
        """A picked path has been written out. Another may have been selected meanwhile."""
        if len(self.selection) == 1:
            path = self.picked_path
            node_id = id_at_end(stages_of(tree), path)
            self.selection = [node_id] if node_id in tree else path[-1:]
            self._picking = None if node_id in tree else path
        self.tree, self.selection = tree, [each for each in self.selection if each in tree]

    def _receive(self, future: Future[Solved]) -> None:
        try:
            solved = future.result()
        except DecisionTreeError as error:
            self.failure, self._picking = str(error), None
            self._draft()
            self.changed.emit()
        else:
            self._show(solved)

    def _draft(self) -> None:
        """A tree with no stubs would take as long to draft as to solve."""
        tree, opened = self.tree, self.opened
        if self._awaited and not self._drafter.busy and (self.cancelled or not tree.is_whole):
            self._drafter.start(lambda _: draft_of(tree, opened))

    def _receive_draft(self, future: Future[Scene]) -> None:
        with suppress(DecisionTreeError):  # solving gives the same refusal
            self.drawn, self._awaited = future.result(), False
        self.changed.emit()

    def close(self) -> None:
        self._slow.stop()
        self._solver.cancel()
        self._drafter.cancel()
        self.history.blockSignals(True)
        self.history.clear()
        self.deleteLater()
