"""Add uncertain quantities: each a name with three estimates, or with a distribution."""

from math import isnan

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from decisiontree import DecisionTreeError, EditError, Model
from decisiontree.common import limits
from decisiontree.common.text import tr
from decisiontree.distributions.families import FAMILIES, is_call, read_call
from decisiontree.editing import quantities, variables
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope, names_behind
from decisiontree.model.stages import StageGraph
from decisiontree.solver.problems import located

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import Choice, form, label
from ..widgets.grid import Cell, Edits, Grid
from ..widgets.remembering import remember_choices
from ..widgets.text_fields import Syntax
from ..widgets.validating_dialog import ValidatingDialog

_WIDTH = 5  # name, low, base, high and unit
_FEWEST_ROWS = 4


def distribution_help() -> str:
    return ", ".join(f"{name}({family.parameters})" for name, family in FAMILIES.items())


def quantity_titles() -> list[str]:
    return [tr("Name"), tr("Low"), tr("Base"), tr("High"), tr("Unit")]


class QuantityDialog(ValidatingDialog):
    """`targets` are the selected nodes. `created` is then the last chance node that was made."""

    def __init__(self, document: Document, parent: QWidget, targets: list[str]) -> None:
        super().__init__(parent, tr("Add uncertain quantities"), self._add)
        self.setMinimumWidth(640)
        self._document, self._targets, self.created = document, targets, ""
        self._texts: list[list[str]] = []
        self.table = Grid(tr("Uncertain quantities"), self._store, grows=True)
        self.table.refused.connect(self.message.setText)
        self.rule = Choice(
            lambda _: None,
            [
                ("swanson", tr("1 in 10 falls below the low, and 1 in 10 above the high")),
                ("pearson-tukey", tr("1 in 20 falls below the low, and 1 in 20 above the high")),
            ],
        )
        self.count = QSpinBox(minimum=2, maximum=50, value=5)
        self._at_ends = all(document.model.body(each).kind == "end" for each in targets)
        self.place = Choice(lambda _: self._show(), self._places())
        self.pays = QCheckBox(tr("Use it as the payoff of each branch"))
        self.pays.setChecked(True)
        self._fields = form(
            (tr("Estimates"), self.rule),
            (tr("Branches of a distribution"), self.count),
            (tr("Where"), self.place),
        )
        hint = tr(
            "Type or paste a row for each. Formulas can then use its name. In place of three "
            "estimates, Base can hold a distribution such as normal(100, 15)."
        )
        self._families = label(distribution_help(), "hint")
        self.arrange(label(hint), self.table, self._fields, self._families, self.pays)
        remember_choices(self, "quantity", rule=self.rule, count=self.count)
        self._store({})
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self.table.setFocus()

    def _places(self) -> list[tuple[str, str]]:
        """The likeliest comes first. Among stages, a node is meant for every path."""
        document, places = self._document, [("end", tr("At the end of every path"))]
        if self._targets and document.selected_stage is not None:
            following = StageGraph(document.model.nodes()).onward(
                document.model.body(self._targets[0]).id
            )
            if len(set(following)) == 1:
                places.insert(0, ("stage", tr("After the selected stage")))
        elif self._targets:
            title = (
                tr("After the selected branches") if self._at_ends else tr("Before the selection")
            )
            is_second = document.shows_stages or not self._at_ends
            places.insert(is_second, ("selection", title))
        return [*places, ("", tr("Not in the tree yet"))]

    def _store(self, edits: Edits) -> None:
        for (number, side), text in edits.items():
            self._texts += [[""] * _WIDTH for _ in range(len(self._texts), number + 1)]
            self._texts[number][side] = text.strip()
        self._show()

    def _rows(self) -> list[list[str]]:
        """A pasted row of titles, in any words, has no figure under them."""
        rows = [row for row in self._texts if any(row)]
        scope = Scope(self._document.model.header.variables)
        titled = len(rows) > 1 and all(
            text
            and not is_call(text)
            and isnan(scope.number_or_nan(text))
            and not any(map(str.isdigit, text[:1]))
            for text in rows[0][1:4]
        )
        return rows[titled:]

    def _show(self) -> None:
        syntax = Syntax(syntax_for(self._document).names, distribution=True)
        blanks = [[""] * _WIDTH] * max(1, _FEWEST_ROWS - len(self._texts))
        self.table.show_cells(
            [
                [Cell(name), *(Cell(text, syntax) for text in figures), Cell(unit)]
                for name, *figures, unit in (*self._texts, *blanks)
            ],
            quantity_titles(),
        )
        drawn = [any(map(is_call, row[1:4])) for row in self._rows()]
        self._fields.setRowVisible(self.rule, not (drawn and all(drawn)))
        self._fields.setRowVisible(self.count, any(drawn))
        self._families.setVisible(any(drawn))
        self.pays.setVisible(self._could_pay())
        if self.isVisible():  # a window does not grow by itself around wrapped text
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _could_pay(self) -> bool:
        """Whether it is one quantity that ends the selected paths, and no formula reads it yet."""
        model, rows = self._document.model, self._rows()
        if len(rows) != 1 or self.place.key != "selection" or not self._at_ends:
            return False
        entries = [entry for node in model.nodes() for entry in node.entries()]
        entries += [each.value for each in model.header.variables.values()]
        return names_behind(entries, {}).isdisjoint([rows[0][0], rows[0][0].replace(" ", "_")])

    def _points(self, texts: list[str], unit: str) -> list[quantities.Level]:
        header = self._document.model.header
        scope, typed = Scope(header.variables), [text for text in texts if text]
        if len(typed) == 1 and is_call(typed[0]):
            return quantities.from_distribution(read_call(typed[0], scope), self.count.value())
        if len(typed) < len(texts) or any(map(is_call, typed)):
            raise EditError(tr("Give a low, a base and a high estimate, or just a distribution."))
        entries = [from_text(text, unit or header.unit) for text in texts]
        return quantities.from_estimates(entries, self.rule.key, scope)

    def _define(self, model: Model, row: list[str]) -> str:
        words, *texts, unit = row
        if not words:
            raise EditError(tr("The name cannot be empty."))
        if quantities.variable_for(model.header, words) in variables.quantities(model.header):
            raise EditError(tr("The name “{name}” is already in use.", name=words))
        try:
            return quantities.define(model, words, self._points(texts, unit), unit)
        except DecisionTreeError as error:
            raise EditError(located(f"“{words}”", error)) from error

    def _add(self) -> None:
        self.table.finish_typing()
        rows, pays = self._rows() or [[""] * _WIDTH], self.pays.isChecked() and self._could_pay()
        if len(rows) > limits.EVENTS:
            raise EditError(tr("A model can have up to {n:,} uncertainties.", n=limits.EVENTS))

        def change(model: Model) -> str:
            names = [self._define(model, row) for row in rows]
            if not self.place.key:
                return ""
            if self.place.key == "stage":
                return quantities.draw_after(model, names, self._targets[0])
            targets = self._targets if self.place.key == "selection" else None
            made = quantities.draw(model, names, targets)
            for node_id in made if pays else ():
                for child in model.children(model.body(node_id).id):
                    model.update(child, payoff=model.header.events[names[0]].variable)
            return made[0]

        self.created = self._document.require(tr("Add uncertain quantities"), change)
