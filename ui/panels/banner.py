"""Strips over the canvas that say what its figures rest on: a rate, a scenario, evidence…"""

from PySide6.QtCore import Signal

from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing.forcing import release_all

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import button, column, framed, label, row
from .discount_rate import DiscountRateStrip
from .scenario_bar import ScenarioBar


class Banner(Panel):
    analysis_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._observed, self._forced = label(), label()
        forget = button(
            tr("Forget"),
            lambda: document.edit(
                tr("Forget what was observed"), lambda m: m.configure(observed={})
            ),
        )
        free = button(tr("Release"), lambda: document.edit(tr("Force this branch"), release_all))
        self._strips = [
            framed(row(text, act, margin=5), "banner")
            for text, act in ((self._observed, forget), (self._forced, free))
        ]
        self.discounting = DiscountRateStrip(document)
        self.scenarios = ScenarioBar(document, lambda: self.analysis_wanted.emit("scenarios"))
        unmark = button(tr("Clear the marks"), lambda: document.marks.compare(None, document.tree))
        marked = label(tr("The marked nodes differ from the model that this is compared with."))
        self._marked = framed(row(marked, unmark, margin=5), "banner")
        document.marks.updated.connect(self.refresh)
        self.setLayout(
            column(self.scenarios, self.discounting, *self._strips, self._marked, spacing=0)
        )

    def refresh(self) -> None:
        self.discounting.refresh()
        self._marked.setVisible(bool(self.document.marks.nodes))
        tree = self.document.tree
        seen = [
            shortened(f"{event} = {outcome}") for event, outcome in tree.header.observed.items()
        ]
        forced = list(
            dict.fromkeys(shortened(node.branch) for node in tree.records() if node.forced)
        )
        forced += [
            tr("{name} (in one situation)", name=shortened(tree.label(place)))
            for place in map(tree.find, tree.header.forced)
            if place
        ]
        self._observed.setText(
            tr("Solved on what was observed: {evidence}", evidence=listed(seen[:8]))
        )
        self._forced.setText(tr("Forced, whatever it is worth: {names}", names=listed(forced[:8])))
        for strip, shown in zip(self._strips, (seen, forced), strict=True):
            strip.setVisible(bool(shown))
