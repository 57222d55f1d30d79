"""Cash flow, downside, what control is worth, and money against a measure."""

from typing import Any

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.frontier import frontier
from decisiontree.common.text import shortened, tr
from decisiontree.editing import measures
from decisiontree.explain.cash_flow import cash_flow_findings
from decisiontree.explain.control import control_findings
from decisiontree.explain.downside import downside_findings
from decisiontree.explain.measures import frontier_findings

from ..document.document import Document
from ..widgets.controls import Choice, framed, label
from .analysis import Analysis, Job
from .choices import DecisionChoice, MeasureChoice, NumberField, titled


class _OfOptions(Analysis):
    """Compares the options of a decision, if the tree has one."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.decision = DecisionChoice(self.refresh)
        self.which = framed(titled((tr("Decision"), self.decision)))

    def any_decision(self, solution: Solution) -> int | None:
        self.which.setVisible(found := bool(solution.tree.of_kind("decision")))
        return self.decision.among(solution) if found else None


class CashFlowPanel(_OfOptions):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plan = Choice(lambda _: self.refresh())
        self.arrange(titled((tr("Cash flow of"), self.plan)), self.which)

    def prepare(self) -> Job:
        solution = self.sound_solution()
        tree, decision = solution.tree, self.any_decision(solution)
        options = [] if decision is None else tree.children(decision)
        places = {tree.id_of(place): place for place in options if solution.at(place).is_taken}
        plans = [(key, shortened(tree.label(place))) for key, place in places.items()]
        self.plan.offer([("", tr("The best plan")), *plans])
        option = places.get(self.plan.key)
        return lambda progress: cash_flow_findings(solution, decision, option, progress)


class DownsidePanel(_OfOptions):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.target = NumberField(self.refresh)
        self.target.setPlaceholderText(tr("the total to be reached"))
        self.measure = MeasureChoice(self._choose_measure)
        self.arrange(titled((tr("Target"), self.target)), self.measure.frame, self.which)

    def _choose_measure(self) -> None:
        self.target.reset()  # it was in another unit
        self.refresh()

    def prepare(self) -> Job:
        solution = self.sound_solution()
        measure, header = self.measure.among(solution), solution.tree.header
        unit = header.measures[measure].unit if measure else header.unit
        decision, target = self.any_decision(solution), self.target.number(unit)
        return lambda _: downside_findings(solution, decision, target, measure)


class ControlPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.decision = DecisionChoice(self.refresh)
        self.arrange(titled((tr("Decision"), self.decision)))

    def prepare(self) -> Job:
        solution = self.sound_solution()
        decision = self.decision.among(solution)
        return lambda progress: control_findings(solution, decision, progress)


class FrontierPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.measure = MeasureChoice(self.refresh, with_money=False)
        ways = [
            ("", tr("As its price says")),
            ("less", tr("Less is better")),
            ("more", tr("More is better")),
        ]
        self.better = Choice(self._store, ways)
        hint = tr("Say which, and strategies that are worse on both counts are left out.")
        self.arrange(
            self.measure.frame,
            titled((tr("Which way it counts"), self.better)),
            label(hint, "hint"),
        )

    def prepare(self) -> Job:
        solution = self.sound_solution()
        if not (name := self.measure.among(solution)):
            raise DecisionTreeError(tr("This needs a measure besides money."))
        self.better.show_key(solution.tree.header.measures[name].better or "")
        return lambda progress: frontier_findings(solution, frontier(solution, name, progress))

    def _store(self, way: Any) -> None:
        name = self.measure.key
        self.document.edit(tr("Measures"), lambda m: measures.describe(m, name, better=way or None))
