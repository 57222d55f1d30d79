"""The value of information, and the best size of a sample."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from decisiontree import DecisionTreeError, Model
from decisiontree.analysis.sample_size import SamplePlan, best_sample, sample_of, stated_costs
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.editing import events
from decisiontree.editing.sampling import put_sample
from decisiontree.explain.findings import Block
from decisiontree.explain.information import information_findings, sample_findings
from decisiontree.formula.entry import as_text, from_text
from decisiontree.model.tree import Tree

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import button
from ..widgets.text_fields import LineField
from .analysis import Analysis, Job
from .choices import (
    DecisionChoice,
    EventChoice,
    facing_chance,
    last_facing_chance,
    titled,
    with_events,
)
from .decision_rules import DecisionAnalysis


class InformationPanel(DecisionAnalysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document, facing_chance)
        self.together = QListWidget()
        self.together.setFixedHeight(92)
        self.together.itemChanged.connect(self.refresh)
        self.arrange(self.subject, titled((tr("Known together"), self.together)))

    def prepare(self) -> Job:
        solution, decision, state, signal = self.chosen()
        items = [self.together.item(row) for row in range(self.together.count())]
        node = solution.at(decision)
        names = [name for name in solution.tree.header.events if node.known(name) is None]
        ticked = [
            i.text() for i in items if i.checkState() == Qt.CheckState.Checked and i.text() in names
        ]
        if names != [item.text() for item in items]:
            self.together.clear()
            for name in names:
                item = QListWidgetItem(name)
                item.setCheckState(
                    Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked
                )
                self.together.addItem(item)
        return lambda _: information_findings(solution, decision, state, signal, ticked)


class SamplePanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.decision, self.signal = (
            DecisionChoice(self.refresh, last_facing_chance),
            EventChoice(self.refresh),
        )
        self.costs = {"fixed_cost": LineField(), "unit_cost": LineField()}
        self._plans: dict[Tree, tuple[SamplePlan, str]] = {}  # the newest and its decision, by tree
        self.arrange(
            titled(
                (tr("Decision"), self.decision),
                (tr("Sample"), self.signal),
                (tr("Fixed cost"), self.costs["fixed_cost"]),
                (tr("Cost of each item"), self.costs["unit_cost"]),
            ),
            button(tr("Put this sample into the tree"), self._put),
        )

    def prepare(self) -> Job:
        plans = self._plans = {}
        tree = self.document.tree
        solution = self.gathered(with_events, self.sound_solution())
        decision, known = self.decision.among(solution), tree.header.events
        if not (
            signal := self.signal.among([name for name, event in known.items() if event.sample])
        ):
            raise DecisionTreeError(
                tr("This needs a sample. Use Add a test, and make its kind a count in a sample.")
            )
        for part, line in self.costs.items():
            text = as_text(getattr(sample_of(solution, signal)[1], part) or None)
            line.show_value(text, partial(self._set_cost, signal, part), syntax_for(self.document))

        def job(progress: Progress) -> list[Block]:
            plan = best_sample(solution, decision, signal, stated_costs(solution, signal), progress)
            plans[tree] = plan, solution.tree.node(plan.table.decision).id
            return sample_findings(solution, plan)

        return job

    def _set_cost(self, signal: str, part: str, text: str) -> None:
        def change(model: Model) -> None:
            if sample := model.header.events[signal].sample:
                cost = from_text(text, model.header.unit) or 0
                events.update(model, signal, sample=replace(sample, **{part: cost}))

        self.document.edit(tr("Cost"), change)

    def _put(self) -> None:
        if found := self._plans.get(self.document.tree):
            plan, decision = found
            cost = float(plan.curve.costs.of(plan.curve.sizes)[plan.size])
            self.document.edit(
                tr("Sample size"),
                lambda m: put_sample(m, decision, plan.signal, plan.size, cost),
            )
