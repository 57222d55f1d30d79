"""One-way, two-way and tornado charts."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.dials import all_dials, variable_dial
from decisiontree.analysis.measure_sensitivity import measure_sweep, measure_tornado
from decisiontree.analysis.sensitivity import full_tornado, one_way, two_way
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Block
from decisiontree.explain.measure_sensitivity import (
    measure_sweep_findings,
    measure_tornado_findings,
)
from decisiontree.explain.sensitivity import one_way_findings, two_way_findings
from decisiontree.explain.tornado import tornado_findings
from decisiontree.solver.dial import SPREAD, Dial

from ..document.document import Document
from ..widgets.controls import column, label, row
from .analysis import Analysis, Job
from .choices import DecisionChoice, DialChoice, MeasureChoice, NumberField, titled

_MOST_LISTED = 300


def every_dial(solution: Solution) -> list[Dial]:
    """The inputs that can be varied, followed by the variables that formulas derive."""
    dials = all_dials(solution, _MOST_LISTED)
    for name in solution.tree.header.variables:
        with suppress(DecisionTreeError):
            if Dial("variable", name) not in dials:
                dials.append(variable_dial(solution, name))
    return dials


def _with_pointed(
    find: Callable[[Solution], Dial] | None, solution: Solution
) -> tuple[list[Dial], Dial | DecisionTreeError | None]:
    """The inputs to choose from, and the one that was pointed at or why it cannot be varied."""
    dials = every_dial(solution)
    try:
        wanted = find(solution) if find else None
    except DecisionTreeError as error:
        return dials, error
    return [*dials, wanted] if wanted and wanted not in dials else dials, wanted


class _InputRange:
    """An input, and the range to vary it over."""

    def __init__(self, title: str, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.choice, self.low, self.high = (
            DialChoice(self._choose),
            NumberField(changed),
            NumberField(changed),
        )
        self.controls = column(
            titled((title, self.choice)),
            row(titled((tr("Low"), self.low)), titled((tr("High"), self.high))),
        )

    def _choose(self) -> None:
        self.forget_range()
        self._changed()

    def forget_range(self) -> None:
        self.low.reset()
        self.high.reset()

    def among(
        self, dials: list[Dial], start: int = 0, wanted: Dial | None = None
    ) -> tuple[Dial, float | None, float | None]:
        dial = self.choice.among(dials, start, wanted)
        for line, value in zip((self.low, self.high), dial.between(None, None), strict=True):
            line.setPlaceholderText(dial.written(value))
        return dial, self.low.number(), self.high.number()


class _SensitivityAnalysis(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.decision = DecisionChoice(self.refresh)
        self.which = titled((tr("Decision"), self.decision))

    def any_decision(self, solution: Solution) -> int | None:
        return self.decision.among(solution) if solution.tree.of_kind("decision") else None


class OneWayPanel(_SensitivityAnalysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.axis = _InputRange(tr("Input"), self.refresh)
        self._pointed: Callable[[Solution], Dial] | None = None
        self._newly_pointed = False
        self.measure = MeasureChoice(self.refresh)
        self.arrange(self.axis.controls, self.measure.frame, self.which)

    def vary(self, find: Callable[[Solution], Dial]) -> None:
        """Show the input that the user has pointed at. It is found again after each edit."""
        self._pointed, self._newly_pointed = find, True
        self.axis.forget_range()
        self.gather_again()
        self.refresh()

    def prepare(self) -> Job:
        solution = self.sound_solution()
        dials, wanted = self.gathered(partial(_with_pointed, self._pointed), solution)
        fresh, self._newly_pointed = self._newly_pointed, False
        if isinstance(wanted, DecisionTreeError):
            error, wanted, self._pointed = wanted, None, None
            if fresh:
                raise error
        dial, low, high = self.axis.among(dials, wanted=wanted if fresh else None)
        decision = self.any_decision(solution)
        measure = self.measure.among(solution)

        def job(progress: Progress) -> list[Block]:
            found = one_way(solution, decision, dial, low, high, progress)
            if not measure:
                return one_way_findings(solution, found)
            of_measure = measure_sweep(solution, measure, found, progress)
            return measure_sweep_findings(solution, measure, found, of_measure)

        return job


class TwoWayPanel(_SensitivityAnalysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.axes = [_InputRange(tr("Across"), self.refresh), _InputRange(tr("Up"), self.refresh)]
        self.arrange(*(axis.controls for axis in self.axes), self.which)

    def prepare(self) -> Job:
        solution = self.sound_solution()
        dials, decision = self.gathered(every_dial, solution), self.decision.among(solution)
        chosen = [axis.among(dials, start) for start, axis in enumerate(self.axes)]
        ranges = [dial.between(low, high) for dial, low, high in chosen]
        return lambda progress: two_way_findings(
            solution,
            two_way(solution, decision, chosen[0][0], chosen[1][0], ranges, progress=progress),
        )


class TornadoPanel(_SensitivityAnalysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.spread = NumberField(self.refresh, f"{SPREAD:.0%}")
        hint = label(tr("Under Inputs, any figure can be given its own low and high."), "hint")
        self.measure = MeasureChoice(self.refresh)
        spread = titled((tr("Default range, either side"), self.spread))
        self.arrange(self.which, self.measure.frame, spread, hint)

    def prepare(self) -> Job:
        solution, spread = self.sound_solution(), abs(self.spread.number() or SPREAD)
        decision = self.any_decision(solution)
        if measure := self.measure.among(solution):
            return lambda progress: measure_tornado_findings(
                solution, measure_tornado(solution, measure, spread, progress)
            )
        return lambda progress: tornado_findings(
            solution, full_tornado(solution, decision, spread, progress)
        )
