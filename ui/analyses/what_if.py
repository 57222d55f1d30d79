"""Sliders that move the tree's figures as they are dragged."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSlider, QWidget

from decisiontree import DecisionTreeError, Model, Solution
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.scenario_edits import sparing_the_base
from decisiontree.common.text import shortened, tr
from decisiontree.editing import scenarios
from decisiontree.solver.dial import Dial, turn_together

from ..common.overrides import guarded
from ..dialogs.scenario_name import new_scenario
from ..document.document import Document
from ..widgets.controls import button, column, framed, label, row, scrolling
from .analysis import Analysis, Job

_STEPS = 200
_MOST_SLIDERS = 40


def _slidable(solution: Solution) -> list[Dial]:
    """The inputs that get sliders. A slider would discard a variable's distribution."""
    dials = all_dials(solution, _MOST_SLIDERS)
    dials = [dial for dial in dials if not (dial.is_whole_variable and dial.uncertain)]
    # A formula that is never reached may have no value, and yet be no problem.
    return [d for d in dials if all(map(math.isfinite, (d.base, *d.range(1))))][:_MOST_SLIDERS]


@guarded
class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the list must not edit the model


class WhatIfPanel(Analysis):
    """The sliders edit the model, so what is seen is what is saved. Together they are one step."""

    most_height = 220

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.sliders: dict[Dial, tuple[QSlider, QLabel]] = {}
        self._moved: dict[Dial, float] = {}
        self._area = scrolling(QWidget())
        self._hint = label(role="hint")
        self._reset = button(tr("Put them back"), self._put_back)
        self._keep = button(tr("Save as a scenario…"), self._save_as_scenario)
        document.saved.connect(self._follow)  # the sliders start afresh from what was saved
        self.setLayout(
            column(row(self._hint, self._keep, self._reset, margin=8), self._area, spacing=0)
        )

    def refresh(self) -> None:
        for each in (self._reset, self._keep):
            each.setEnabled(self.document.history.adjusting)
        # After our own edit, the sliders keep the ranges that they began with.
        if not (self.document.history.adjusting and self._moved):
            super().refresh()

    def prepare(self) -> Job:
        dials, hint, self._moved = [], tr("Working…"), {}
        try:
            dials = self.gathered(_slidable, self.sound_solution())
            hint = tr("Drag a slider, and watch the figures and the best path move.")
        except DecisionTreeError as error:
            hint = str(error)
        finally:
            self._hint.setText(hint)
            self._show(dials)
        return lambda _: []  # the findings are on the canvas

    def _show(self, dials: list[Dial]) -> None:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, 80)
        self.sliders = {dial: self._slider(dial) for dial in dials}
        for number, (dial, widgets) in enumerate(self.sliders.items()):
            name = label(shortened(dial.label, 60))
            name.setWordWrap(False)
            name.setMinimumWidth(0)
            for side, widget in enumerate((name, *widgets)):
                grid.addWidget(widget, number, side)
        self._area.show_instead(framed(column(grid, None, margin=10)))

    def _slider(self, dial: Dial) -> tuple[QSlider, QLabel]:
        low, high = dial.range(1)
        low, high = min(low, dial.base), max(high, dial.base)
        slider, shown = (
            _Slider(Qt.Orientation.Horizontal),
            label(dial.written(dial.base)),
        )
        slider.setMaximum(_STEPS)
        slider.setAccessibleName(dial.label)
        slider.setValue(round(_STEPS * (dial.base - low) / ((high - low) or 1)))
        start = slider.value()

        def move(position: int) -> None:
            value = (
                dial.base
                if position == start
                else float(f"{low + (high - low) * position / _STEPS:.6g}")
            )
            shown.setText(dial.written(value))
            self._moved[dial] = value
            self.document.adjust(tr("What if"), lambda model: turn_together(model, self._moved))

        slider.valueChanged.connect(move)
        return slider, shown

    def _save_as_scenario(self) -> None:
        """The figures go back as they were, and the scenario takes the sliders' values."""
        moved, history = dict(self._moved), self.document.history

        def make(model: Model, name: str) -> None:
            scenarios.add(model, name)
            with sparing_the_base(model):
                turn_together(model, moved)

        self._put_back()
        steps = history.index()
        new_scenario(self, self.document, make)
        if history.index() == steps:  # cancelled
            history.redo()

    def _put_back(self) -> None:
        if self.document.history.adjusting:
            self.document.history.undo()
