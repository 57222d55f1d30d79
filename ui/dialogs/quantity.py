"""Add a continuous uncertainty to the tree, as a chance node."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.distributions.families import FAMILIES, discretise, read_call
from decisiontree.editing import variables
from decisiontree.editing.quantities import THREE_POINTS, add_quantity_at, from_estimates
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import Choice, form, label
from ..widgets.text_fields import LineField
from ..widgets.validating_dialog import ValidatingDialog


def distribution_help() -> str:
    return ", ".join(f"{name}({family.parameters})" for name, family in FAMILIES.items())


class QuantityDialog(ValidatingDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, tr("Add a continuous uncertainty"), self._add)
        self._document, self.created = document, ""
        self.name, self.distribution = LineField(), LineField()
        self.distribution.setPlaceholderText("normal(100, 15)")
        self.estimates = [LineField(), LineField(), LineField()]
        for line in self.estimates:
            line.syntax = syntax_for(document)
        self.method = Choice(
            self._show_fields,
            [
                ("swanson", tr("Estimates: 1 in 10 below the low, and above the high")),
                ("pearson-tukey", tr("Estimates: 1 in 20 below the low, and above the high")),
                ("", tr("A distribution")),
            ],
        )
        self.count = QSpinBox(minimum=2, maximum=50, value=5)
        self.pays = QCheckBox(tr("Use it as the payoff of each branch"))
        self.pays.setChecked(all(document.tree.kind(p) == "end" for p in document.places))
        self._hint = label(distribution_help(), "hint")
        self._fields = form(
            (tr("Name"), self.name),
            (tr("Enter as"), self.method),
            *zip((tr("Low"), tr("Middle"), tr("High")), self.estimates, strict=True),
            (tr("Distribution"), self.distribution),
            (tr("Branches"), self.count),
        )
        note = label(
            tr("Each branch sets a variable of this name, for use in later payoffs."), "hint"
        )
        self.arrange(self._fields, self._hint, self.pays, note)
        self._show_fields(self.method.key)

    def _show_fields(self, method: str) -> None:
        for line in self.estimates:
            self._fields.setRowVisible(line, method in THREE_POINTS)
        for widget in (self.distribution, self.count):
            self._fields.setRowVisible(widget, not method)
        self._hint.setVisible(not method)

    def _add(self) -> None:
        document, header = self._document, self._document.model.header
        scope, name = Scope(header.variables), self.name.text().strip()
        variable = variables.checked_name(name)
        if self.method.key:
            values = [scope.number(from_text(line.text(), header.unit)) for line in self.estimates]
            points = from_estimates(values, self.method.key)
        else:
            points = discretise(read_call(self.distribution.text(), scope), self.count.value())
        targets: list[str | None] = [*document.records] or [document.model.root]

        def change(model: Model) -> str:
            made = add_quantity_at(model, targets, name, points)
            for node_id in made if self.pays.isChecked() else ():
                for child in model.children(model.body(node_id).id):
                    model.update(child, payoff=variable)
            return made[0]

        self.created = document.require(tr("Add a continuous uncertainty"), change)
