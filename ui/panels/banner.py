"""Strips over a tab that say what its figures rest on: a scenario, a rate, evidence…"""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing.forcing import release_all

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import button, column, label, row
from .discount_rate import DiscountRateStrip
from .scenario_bar import ScenarioBar

_MOST_NAMES = 8


class _Reminder(QFrame):
    """A state that is easy to forget, and the button that ends it."""

    def __init__(self, remedy: str, end: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._text = label()
        self.setLayout(row(self._text, button(remedy, end), margin=5))

    def say(self, text: str, *, applies: bool) -> None:
        self._text.setText(text)
        self.setVisible(applies)


class Banner(Panel):
    """The strips share rows, so that together they take three at most."""

    analysis_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._over_canvas, self._over_inputs = True, False
        self.scenarios = ScenarioBar(document, lambda: self.analysis_wanted.emit("scenarios"))
        self.discounting = DiscountRateStrip(document)
        self._marked = _Reminder(tr("Clear the marks"), self._unmark)
        self._observed = _Reminder(tr("Forget"), self._forget)
        self._forced = _Reminder(tr("Release"), self._release)
        rows = (
            row(self.discounting, self._marked, spacing=1),
            row(self._observed, self._forced, spacing=1),
        )
        rows[0].setStretchFactor(self._marked, 1)
        self.setLayout(column(self.scenarios, *rows, spacing=0))
        document.marks.updated.connect(self._follow)

    def stand_over(self, *, canvas: bool, inputs: bool) -> None:
        """Marks are only on the canvas, and the inputs have a field for the rate already."""
        self._over_canvas, self._over_inputs = canvas, inputs
        self._follow()

    def refresh(self) -> None:
        tree = self.document.tree
        self.discounting.refresh()
        self.discounting.setVisible(tree.has_time and not self._over_inputs)
        self._marked.say(
            tr("The marked nodes differ from the model that this is compared with."),
            applies=self._over_canvas and bool(self.document.marks.nodes),
        )
        seen = [
            shortened(f"{event} = {outcome}") for event, outcome in tree.header.observed.items()
        ]
        self._observed.say(
            tr("Solved on what was observed: {evidence}", evidence=listed(seen[:_MOST_NAMES])),
            applies=bool(seen),
        )
        forced = list(
            dict.fromkeys(shortened(node.branch) for node in tree.records() if node.forced)
        )
        forced += [
            tr("{name} (in one situation)", name=shortened(tree.label(place)))
            for place in map(tree.find, tree.header.forced)
            if place
        ]
        self._forced.say(
            tr("Forced, whatever it is worth: {names}", names=listed(forced[:_MOST_NAMES])),
            applies=bool(forced),
        )

    def _unmark(self) -> None:
        self.document.marks.compare(None, self.document.tree)

    def _forget(self) -> None:
        self.document.edit(tr("Forget what was observed"), lambda m: m.configure(observed={}))

    def _release(self) -> None:
        self.document.edit(tr("Force this branch"), release_all)
