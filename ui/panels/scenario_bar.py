"""The strip that says which scenario is in force, and switches between them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from decisiontree.common.text import shortened, tr
from decisiontree.editing import scenarios

from ..dialogs.scenario_name import new_scenario, rename_scenario
from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import Choice, button, column, framed, label, row, set_role


class ScenarioBar(Panel):
    """The strip is hidden until the model has a scenario."""

    def __init__(self, document: Document, compare: Callable[[], object]) -> None:
        super().__init__(document)
        self.choice = Choice(lambda key: document.switch_scenario(key or None))
        self.choice.setAccessibleName(tr("Scenario"))
        self.choice.setFixedWidth(200)
        self._hint = label()
        rename = button(tr("Rename…"), lambda: rename_scenario(self, document))
        self._own = [rename, button(tr("Delete"), self._delete)]
        title = label(tr("Scenario"), "strong")
        title.setWordWrap(False)
        title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        add = button(tr("New scenario…"), lambda: new_scenario(self, document))
        tools = row(
            title,
            self.choice,
            self._hint,
            button(tr("Compare"), compare),
            add,
            *self._own,
            margin=5,
        )
        tools.setStretchFactor(self._hint, 1)
        self._strip = framed(tools)
        self.setLayout(column(self._strip))

    def refresh(self) -> None:
        model = self.document.model
        known, name = model.header.scenarios, scenarios.in_force(model)
        self._strip.setVisible(bool(known))
        if not known:
            return
        self.choice.offer([("", tr("Base case")), *((each, shortened(each, 40)) for each in known)])
        self.choice.show_key(name or "")
        self._hint.setText(
            tr("Every result, and each figure that you type, is of this scenario.") if name else ""
        )
        for each in self._own:
            each.setVisible(name is not None)
        set_role(self._strip, "banner" if name else "")

    def _delete(self) -> None:
        if name := scenarios.in_force(self.document.model):
            self.document.edit(tr("Delete the scenario"), partial(scenarios.remove, name=name))
