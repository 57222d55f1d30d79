"""The recommendation in short or, while there is none, the problems in its way."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from decisiontree import Problem
from decisiontree.common.text import shortened, tr
from decisiontree.editing.sampling import keep_every_count
from decisiontree.explain.advice import Advice

from ..common.glossary import meanings
from ..document.document import Document
from ..document.panel import Panel
from ..document.solving import value_alone
from ..drawing.visible import steps_in_view
from ..widgets.controls import button, column, framed, label, row, show_text, tip
from ..widgets.links import NodeLabel, link

_MOST_PROBLEMS, _MOST_LINES = 20, 4


class AdvicePanel(Panel):
    problem_chosen = Signal(object)
    node_wanted = Signal(str)
    results_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.heading = label(role="heading")
        self.headline, self.summary = label(role="headline"), label()
        self.plan: list[QLabel] = []
        self._lines: list[tuple[str, str | None]] = []  # of the plan, each with its node
        self._plan, self._waiting = column(spacing=1), label(role="hint")
        self.more = link(tr("Results") + " ›", self.results_wanted.emit)
        texts = (self.headline, self.summary)
        for each in texts:
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._regroup = button(tr("Keep every count"), self._keep_every_count)
        self._regroup.setToolTip(
            tr("Counts are then grouped only in the drawing, and the groups follow each edit.")
        )
        self.card = framed(
            column(*texts, self._regroup, self._plan, self._waiting, margin=10, spacing=5), "card"
        )
        self.problems: list[QWidget] = []
        self._list = column()
        self.setAccessibleName(tr("Recommendation"))
        top = row(self.heading, self.more)
        self.setLayout(column(top, self.card, self._list, None, margin=9, spacing=4))

    def refresh(self) -> None:
        problems, advice = self.document.problems, self._advice()
        for widget in self.problems:
            widget.hide()
            widget.deleteLater()
        listed = problems[:_MOST_PROBLEMS] or advice.warnings
        self.problems = [self._entry(each, "error" if problems else "") for each in listed]
        for widget in self.problems:
            self._list.addWidget(widget)
        self.heading.setText(
            tr("PROBLEMS: {n:,}", n=len(problems)) if problems else tr("RECOMMENDATION")
        )
        self.card.setVisible(not problems)
        show_text(self.headline, advice.headline)
        show_text(self.summary, advice.summary)
        self.card.setToolTip(tip(meanings(advice.summary)))
        self._regroup.setVisible(bool(advice.grouped))
        self._show_plan(advice)
        # Without a headline, the advice is the value alone and why there is no more.
        show_text(self._waiting, "" if advice.headline else "\n".join(advice.information))
        self.more.setVisible(bool(advice.headline and len(self.document.tree) and not problems))

    def _show_plan(self, advice: Advice) -> None:
        lines = list(zip(advice.plan, advice.plan_nodes, strict=True))
        if len(lines) > _MOST_LINES:  # some of a decision's rules would read as all of them
            lines[advice.plan_nodes.index(lines[_MOST_LINES - 1][1]) :] = [
                (tr("The whole plan is under Results."), None)
            ]
        if lines == self._lines:
            return
        for old in self.plan:
            old.hide()
            old.deleteLater()
        self._lines = lines
        self.plan = [
            NodeLabel(text, "", partial(self.node_wanted.emit, node))
            if node
            else label(text, "hint")
            for text, node in lines
        ]
        for line in self.plan:
            self._plan.addWidget(line)

    def _advice(self) -> Advice:
        document, scene = self.document, self.document.solved.scene
        state = tr("Solving was cancelled.") if document.cancelled else tr("Solving…")
        if (solution := document.solution) is None:
            return Advice("", state)
        if document.steps is not None and document.steps < len(
            steps_in_view(scene.annotations, document.opened)
        ):
            return Advice("", tr("The rollback has not reached the root yet."))
        if scene.display.unsolved:
            return Advice("", tr("The solution is hidden. Show it again from the View menu."))
        rest = state if document.cancelled else tr("Working out the risk and the advice…")
        return document.advice or value_alone(solution, rest)

    def _keep_every_count(self) -> None:
        change = partial(keep_every_count, signals=self._advice().grouped)
        self.document.edit(tr("Keep every count"), change)

    def _entry(self, problem: Problem, role: str) -> QWidget:
        buttons = []
        if fix := problem.fix:
            buttons.append(button(shortened(fix.label, 32), partial(self._apply_fix, problem)))
        if problem.node or problem.event or problem.variable:
            buttons.append(button(tr("Show"), partial(self.problem_chosen.emit, problem)))
        return framed(
            column(label(problem.message, role), row(*buttons, None), margin=9),
            "card" if role else "question",
        )

    def _apply_fix(self, problem: Problem) -> None:
        current = self.document.problems or self._advice().warnings  # not an earlier solution's
        if problem.fix and problem in current:
            self.document.edit(tr("Fix a problem"), problem.fix.apply)
            known = self.document.model.header.variables
            for left in self.document.problems[:_MOST_PROBLEMS]:
                if left.variable in known and known[left.variable].value == "":
                    self.problem_chosen.emit(left)  # a new variable waits for its value
