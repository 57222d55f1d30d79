"""The measures that a model counts besides money, and what one branch adds to them."""

from decisiontree import EditError, Model
from decisiontree.common.text import tr
from decisiontree.editing import measures, timing
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.phrases.rows import read_yearly
from decisiontree.formula.phrases.writing import row_text
from decisiontree.model.records import Flows, Node

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.grid import Cell, Edits, Grid
from ..widgets.text_fields import Syntax


class MeasuresTable(Grid):
    def __init__(self, document: Document) -> None:
        super().__init__(tr("Measures"), self._store, grows=True)
        self._document = document
        self.refused.connect(document.said)

    def refresh(self) -> None:
        price = syntax_for(self._document)
        rate = Syntax(price.names)
        rows = [
            [
                Cell(name),
                Cell(each.unit),
                Cell(as_text(each.price or None), price),
                Cell(as_text(each.discount_rate or None), rate),
            ]
            for name, each in self._document.model.header.measures.items()
        ]
        rows.append([Cell("", hint=tr("New…")), Cell(""), Cell("", price), Cell("", rate)])
        self.show_cells(rows, [tr("Name"), tr("Unit"), tr("Price"), tr("Discount")])

    def _store(self, edits: Edits) -> None:
        def change(model: Model) -> None:
            names = list(model.header.measures)
            for number in sorted({number for number, _ in edits}):
                typed = {side: text.strip() for (row, side), text in edits.items() if row == number}
                _store_measure(model, names[number] if number < len(names) else "", typed)

        self._document.edit(tr("Measures"), change)


def _store_measure(model: Model, old: str, typed: dict[int, str]) -> None:
    """`typed` is by column. An emptied name removes the measure."""
    if not (name := typed.get(0, old)):
        if old:
            measures.remove(model, old)
        elif any(typed.values()):
            raise EditError(tr("Type the measure’s name first."))
        return
    name = measures.rename(model, old, name) if old else measures.add(model, name)
    if 1 in typed:
        measures.describe(model, name, unit=typed[1])
    if 2 in typed:
        measures.describe(model, name, price=from_text(typed[2], model.header.unit) or 0)
    if 3 in typed:
        measures.describe(model, name, discount_rate=timing.read_rate(typed[3]))


class BranchMeasures(Grid):
    def __init__(self, document: Document) -> None:
        super().__init__(tr("Measures"), self._store)
        self._document = document
        self._listed: tuple[str, list[str]] = ("", [])  # the node, and the measure of each row
        self.refused.connect(document.said)

    def show_branch(self, node: Node) -> None:
        names = list({**self._document.model.header.measures, **node.measures})
        if (node.id, names) != self._listed:
            self.finish_typing()
        self._listed, known = (node.id, names), syntax_for(self._document).names
        rows = [
            [
                Cell(as_text(flows.payoff or None), Syntax(known)),
                Cell(row_text(flows.yearly), Syntax(known, yearly=True)),
            ]
            for flows in (node.measures.get(name, Flows()) for name in names)
        ]
        self.show_cells(rows, [tr("At the start"), tr("Each year")], names)

    def _store(self, edits: Edits) -> None:
        node_id, names = self._listed

        def change(model: Model) -> None:
            for (row, side), text in edits.items():
                if side:
                    timing.set_yearly(model, node_id, read_yearly(text), names[row])
                else:
                    timing.set_measure_payoff(model, node_id, names[row], from_text(text))

        if node_id in self._document.model:
            self._document.edit(tr("Measures"), change)
