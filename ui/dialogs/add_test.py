"""Add a test: choose a decision and an uncertainty, then give the test's table and cost."""

import itertools

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from decisiontree import DecisionTreeError, Event, Header, Model, Node
from decisiontree.common.text import tr
from decisiontree.editing import events
from decisiontree.editing.add_test import Offer, add_test
from decisiontree.formula.scope import Scope
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.records import Entry
from decisiontree.model.tree import Tree
from decisiontree.solver.event_graph import EventGraph
from decisiontree.solver.network import Network

from ..document.document import Document
from ..document.fields import read_cost, syntax_for
from ..widgets.controls import Choice, label, show_text
from ..widgets.remembering import remember_choices
from ..widgets.text_fields import LineField
from ..widgets.validating_dialog import ValidatingDialog
from .event_editor import EventEditor
from .subjects import MOST_CHOICES, Subject, subjects


def obstacle(model: Model) -> str:
    """Why no test can be added, if none can."""
    tree = Tree(model)
    firsts = (p for p in tree.of_kind("decision") if tree.decision_above(p) < 0)
    if any(subjects(model, tree, place) for place in firsts):
        return ""
    if tree.of_kind("decision") and (
        model.on_loops() or any(event.repeated for event in model.header.events.values())
    ):
        return tr("A test cannot tell of an uncertainty that is drawn afresh each time.")
    return tr("A test needs a decision with a chance node after it. Draw those first.")


class AddTestDialog(ValidatingDialog):
    """The test's table is edited in a scratch document, so the real one gets a single step."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, tr("Add a test"), self._add)
        self.setMinimumWidth(540)
        self._document, self.created = document, ""
        self._scratch = Document(Model([Node(id="root", kind="end")]))
        self._scratch.setParent(self)
        self._subjects: list[Subject] = []
        self.decision, self.subject = Choice(self._list_subjects), Choice(self._start_table)
        self.editor, self.cost = EventEditor(self._scratch), LineField()
        self.cost.setPlaceholderText("0")
        self.cost.syntax = syntax_for(document)
        self.linked = QCheckBox(tr("Keep the copies after each result linked to the original"))
        self.linked.setChecked(True)
        remember_choices(self, "add_test", linked=self.linked)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Add the test"))
        self._scratch.said.connect(self.message.setText)
        self._scratch.changed.connect(self.message.clear)
        self.editor.fields.insertRow(0, tr("Before the decision"), self.decision)
        self.editor.fields.insertRow(1, tr("To learn about"), self.subject)
        self.editor.fields.insertRow(3, tr("Cost"), self.cost)
        self._warning = label(role="hint")
        self.arrange(self._warning, self.editor, self.linked)
        order = (self.decision, self.subject, self.editor.name_line, self.cost, self.editor.kind)
        for first, second in itertools.pairwise(order):
            self.setTabOrder(first, second)
        self._list_decisions()
        self.editor.name_line.setFocus()
        self.editor.name_line.selectAll()

    def _list_decisions(self) -> None:
        tree, place = self._document.tree, self._document.place or 0
        nearest = place if tree.kind(place) == "decision" else tree.decision_above(place)
        places = tree.of_kind("decision")
        # The table needs a subject from the start, and `obstacle` has found that there is one.
        model = self._document.model
        nearest = next(p for p in (nearest, *places) if p >= 0 and subjects(model, tree, p))
        offered = sorted({*places[:MOST_CHOICES], nearest})
        self.decision.offer([(str(p), tree.describe(p)) for p in offered], str(nearest))
        self._list_subjects(self.decision.key)

    def _list_subjects(self, decision: str) -> None:
        before = self._subject()
        self._subjects = subjects(self._document.model, self._document.tree, int(decision))
        kept = str(self._subjects.index(before)) if before and before in self._subjects else "0"
        self.subject.offer([(str(n), each.title) for n, each in enumerate(self._subjects)], kept)
        if self._subject() != before:
            self._start_table(self.subject.key)

    def _subject(self) -> Subject | None:
        return self._subjects[int(self.subject.key)] if self.subject.key else None

    def _start_table(self, _: str) -> None:
        if (subject := self._subject()) is None:
            return
        warning = tr(
            "Other chance nodes have the same outcomes. The test will say nothing about them, "
            "unless you make them one uncertainty."
        )
        show_text(self._warning, warning if subject.has_lookalikes else "")
        trial = subject.alone(self._document.model)
        state = subject.establish(trial)
        states = outcomes_of(trial.header, state)
        results = [tr("Says {outcome}", outcome=outcome) for outcome in states[:12]]
        rows: list[list[Entry]] = [[*("" for _ in results[1:]), "#"] for _ in states]
        name = events.create(
            trial, self.editor.event_name or tr("Test"), Event(results, [state], rows)
        )
        self._scratch.model.header = Header(
            variables=trial.header.variables, events=trial.header.events
        )
        self._scratch.refresh()
        self.editor.show_event(name)

    def _add(self) -> None:
        name, subject, header = self.editor.event_name, self._subject(), self._scratch.model.header
        if subject is None:
            raise DecisionTreeError(obstacle(Model()))
        if any("" in row for row in events.table_of(header, name)):
            raise DecisionTreeError(tr("Fill in every cell of the table."))
        if problem := Network(EventGraph(header), Scope(header.variables)).problems.get(name):
            raise DecisionTreeError(problem.message)
        cost = read_cost(self.cost.text(), self._document.model.header)
        offer = Offer(name, header.events[name], cost, self.linked.isChecked())
        decision = self._document.tree.node(int(self.decision.key)).id

        def change(model: Model) -> str:
            subject.establish(model)
            # Marginals and posteriors give the state a new prior.
            model.configure(events={other: header.events[other] for other in model.header.events})
            return add_test(model, decision, offer)

        self.created = self._document.require(tr("Add a test"), change)
