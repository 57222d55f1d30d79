"""The strip that says which scenario is in force, and switches between them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from decisiontree import Model
from decisiontree.common.text import shortened, tr
from decisiontree.editing import scenarios

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import Choice, accepted, button, column, form, framed, label, row
from ..widgets.validating_dialog import ValidatingDialog


def _ask_name(
    parent: QWidget, title: str, name: str, hint: str, use: Callable[[str], object]
) -> None:
    line = QLineEdit(name)
    line.selectAll()
    dialog = ValidatingDialog(parent, title, lambda: use(line.text()))
    dialog.arrange(form((tr("Name"), line)), label(hint, "hint"))
    line.setFocus()
    accepted(dialog)


def new_scenario(
    parent: QWidget, document: Document, make: Callable[[Model, str], object] = scenarios.add
) -> None:
    """`make` adds the scenario, under the name that the user gives."""
    known, title = document.model.header.scenarios, tr("New scenario")
    name = next(
        (each for each in (tr("Downside case"), tr("Upside case")) if each not in known), ""
    )
    hint = tr(
        "While it is in force, the figures that you type belong to it, and not to the base case."
    )
    _ask_name(
        parent, title, name, hint, lambda text: document.require(title, lambda m: make(m, text))
    )


class ScenarioBar(Panel):
    """Out of sight until the model has a scenario."""

    def __init__(self, document: Document, compare: Callable[[], object]) -> None:
        super().__init__(document)
        self.choice = Choice(lambda key: document.switch_scenario(key or None))
        self.choice.setAccessibleName(tr("Scenario"))
        self.choice.setFixedWidth(200)
        self._hint = label()
        self._own = [button(tr("Rename…"), self._rename), button(tr("Delete"), self._delete)]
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
        if self._strip.property("role") != (role := "banner" if name else ""):
            self._strip.setProperty("role", role)
            for widget in (self._strip, self._hint):
                widget.style().polish(widget)

    def _rename(self) -> None:
        old, title = scenarios.in_force(self.document.model) or "", tr("Rename the scenario")

        def rename(text: str) -> None:
            self.document.require(title, partial(scenarios.rename, old=old, wanted=text))

        _ask_name(self, title, old, "", rename)

    def _delete(self) -> None:
        if name := scenarios.in_force(self.document.model):
            self.document.edit(tr("Delete the scenario"), partial(scenarios.remove, name=name))
