"""Risk profiles, the attitude to risk, and simulation."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from decisiontree import DecisionTreeError, Header, Model, Utility
from decisiontree.analysis.simulation import simulate
from decisiontree.common.text import tr, with_unit
from decisiontree.distributions.families import with_spread_named
from decisiontree.editing import variables
from decisiontree.explain.risk import attitude_findings, risk_findings
from decisiontree.explain.simulation import simulation_findings
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.scope import Scope
from decisiontree.solver.attitudes import tolerance_from_bet

from ..common.background import CancelledError, with_progress
from ..dialogs.quantity import distribution_help
from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import Choice, accepted, button, column, form, framed, label, row
from ..widgets.grid import Cell, Edits
from ..widgets.text_fields import LineField
from ..widgets.validating_dialog import ValidatingDialog
from .analysis import Analysis, Job
from .choices import DecisionChoice, MeasureChoice, NumberField, live_variables, titled


class RiskPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.compare = QCheckBox(tr("Compare the options of a decision"))
        self.compare.setChecked(True)
        self.compare.toggled.connect(self.refresh)
        self.decision = DecisionChoice(self.refresh)
        self.decision.setAccessibleName(tr("Decision"))
        hint = tr(
            "To see what another plan costs, right-click a branch of a decision and force it."
        )
        self.measure = MeasureChoice(self.refresh)
        self.arrange(self.compare, self.decision, self.measure.frame, label(hint, "hint"))

    def prepare(self) -> Job:
        solution = self.sound_solution()
        comparing = self.compare.isChecked() and bool(solution.tree.of_kind("decision"))
        self.decision.setEnabled(comparing)
        decision = self.decision.among(solution) if comparing else None
        measure = self.measure.among(solution)
        return lambda _: risk_findings(solution, decision, measure)


def _attitude(header: Header) -> str:
    """The kind of utility in force, or else the criterion."""
    utility = header.utility if header.criterion == "expected" else None
    return utility.kind if utility else header.criterion


class AttitudePanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.kind = Choice(
            self._change_kind,
            [
                ("expected", tr("Neutral: go by expected value")),
                ("exponential", tr("Exponential utility")),
                ("logarithmic", tr("Logarithmic utility")),
                ("power", tr("Power utility")),
                ("points", tr("Utility point by point")),
                ("worst", tr("Worst case")),
                ("best", tr("Best case")),
            ],
        )
        self.lines = {name: LineField() for name in ("risk_tolerance", "wealth", "exponent")}
        self.points = self.grid(tr("Utility point by point"), self._store_points, grows=True)
        find = button(tr("Find my risk tolerance…"), self._find_tolerance)
        self._parts = {
            framed(column(titled((tr("Risk tolerance"), self.lines["risk_tolerance"])), find)): {
                "exponential"
            },
            framed(titled((tr("Wealth before the decision"), self.lines["wealth"]))): {
                "logarithmic",
                "power",
            },
            framed(titled((tr("Exponent (below 1 is averse to risk)"), self.lines["exponent"]))): {
                "power"
            },
            framed(column(self.points)): {"points"},
        }
        self.arrange(titled((tr("Attitude to risk"), self.kind)), *self._parts)

    def prepare(self) -> Job:
        header, syntax = self.document.model.header, syntax_for(self.document)
        utility = header.utility if header.criterion == "expected" else None
        self.kind.show_key(_attitude(header))
        for part, kinds in self._parts.items():
            part.setVisible(self.kind.key in kinds)
        for name, line in self.lines.items():
            line.show_value(
                as_text(getattr(utility, name, None)), partial(self._store, name), syntax
            )
        points = [*(utility.points if utility else []), ("", "")]
        self.points.show_cells(
            [[Cell(as_text(e), syntax) for e in point] for point in points],
            [tr("Total"), tr("Utility")],
        )
        solution = self.sound_solution()
        return lambda _: attitude_findings(solution)

    def _change_kind(self, kind: Any) -> None:
        """Start from a curve that covers the tree's totals."""
        solution, utility, found = self.document.solution, None, None
        if solution and kind not in ("expected", "worst", "best"):
            with suppress(CancelledError, DecisionTreeError):  # any curve will do to start from
                found = with_progress(self, tr("Working…"), lambda _: solution.range_of_gains())
        low, high = found or (0.0, 0.0)
        sign = self.document.model.header.sign
        # Round figures: a risk tolerance of the whole spread, and a wealth that keeps
        # wealth + total above zero, as logarithmic and power utilities need.
        spread = float(f"{high - low:.1g}") or 1
        wealth = 0 if low > 0 else float(f"{1.5 * (spread - low):.1g}")
        if kind == "exponential":
            utility = Utility(kind, spread)
        elif kind == "points":
            utility = Utility(
                kind, points=[(sign * low + 0.0, 0), (sign * max(high, low + 1e-6) + 0.0, 1)]
            )
        elif kind in ("logarithmic", "power"):
            utility = Utility(kind, wealth=wealth, exponent=0.5 if kind == "power" else None)
        if kind != _attitude(self.document.model.header):
            self.document.edit(
                tr("Attitude to risk"),
                lambda m: m.configure(utility=utility, criterion="expected" if utility else kind),
            )

    def _change(self, fields: Callable[[Model, Utility], dict[str, Any]]) -> None:
        if utility := self.document.model.header.utility:
            self.document.edit(
                tr("Attitude to risk"),
                lambda m: m.configure(utility=replace(utility, **fields(m, utility))),
            )

    def _store(self, name: str, text: str) -> None:
        self._change(lambda model, _: {name: from_text(text, model.header.unit) or 0})

    def _store_points(self, edits: Edits) -> None:
        def fields(model: Model, utility: Utility) -> dict[str, Any]:
            rows = {number: list(point) for number, point in enumerate(utility.points)}
            for (number, side), text in sorted(edits.items()):
                rows.setdefault(number, ["", ""])[side] = from_text(text, model.header.unit)
            return {"points": [tuple(point) for point in rows.values() if point != ["", ""]]}

        self._change(fields)

    def _find_tolerance(self) -> None:
        header, stake = self.document.model.header, LineField()

        def submit() -> None:
            tolerance = tolerance_from_bet(
                Scope(header.variables).number(from_text(stake.text(), header.unit))
            )
            self._store("risk_tolerance", f"{tolerance:.4g}")

        dialog = ValidatingDialog(self, tr("Risk tolerance"), submit)
        question = tr(
            "A coin is tossed. Heads, you gain an amount; tails, you lose half of it. "
            "What is the largest amount at which you would still take this bet?"
        )
        dialog.arrange(label(question), form((with_unit(tr("Amount"), header.unit), stake)))
        accepted(dialog)


class SimulationPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.draws, self.seed = NumberField(self.refresh, "10,000"), NumberField(self.refresh, "1")
        self._listed: list[str] = []
        self.table = self.grid(tr("Distribution"), self._store)
        self.arrange(
            self.table,
            row(titled((tr("Draws"), self.draws)), titled((tr("Seed"), self.seed))),
            label(distribution_help(), "hint"),
        )

    def prepare(self) -> Job:
        known, live = self.document.model.header.variables, live_variables(self.document)
        self._listed = [name for name, each in known.items() if name in live or each.distribution]
        cells = [[Cell(with_spread_named(known[name].distribution or ""))] for name in self._listed]
        titles = [self.document.model.header.called(name) for name in self._listed]
        self.table.show_cells(cells, [tr("Distribution")], titles)
        if known and not self._listed:
            usage = self.sound_solution().usage
            raise DecisionTreeError("\n".join(map(usage.no_effect, list(known)[:5])))
        if not known:
            raise DecisionTreeError(
                tr(
                    "Simulation draws variables. Add one in Inputs, and use it in a "
                    "payoff or a probability."
                )
            )
        solution, draws, seed = (
            self.sound_solution(),
            int(self.draws.number() or 0),
            int(self.seed.number() or 0),
        )
        return lambda progress: simulation_findings(
            solution, simulate(solution, draws, seed, progress)
        )

    def _store(self, edits: Edits) -> None:
        def change(model: Model) -> None:
            for (number, _), text in edits.items():
                variables.describe(model, self._listed[number], distribution=text.strip() or None)

        self.document.edit(tr("Distribution"), change)
