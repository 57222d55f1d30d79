"""The uncertain quantities at a glance, and their correlations."""

from collections import defaultdict

from PySide6.QtGui import QShowEvent

from decisiontree import Event, Model
from decisiontree.checked_editing.correlating import correlatable, correlate, correlations
from decisiontree.common.text import shortened, tr
from decisiontree.editing import event_values, events, variables
from decisiontree.formula.entry import as_text, from_text
from decisiontree.formula.scope import Scope
from decisiontree.model.numbers import amount

from ...common.overrides import guarded
from ...dialogs.quantity import QuantityDialog, quantity_titles
from ...document.document import Document
from ...document.fields import syntax_for
from ...document.panel import Panel
from ...widgets.controls import Choice, accepted, button, column, framed, label, row
from ...widgets.grid import Cell, Edits
from ...widgets.text_fields import LineField, Syntax


def _columns(event: Event) -> list[int | None]:
    """The outcome under Low, Base and High. Of many, the middle one is not a base case."""
    scope = Scope({})
    numbers = [scope.number_or_nan(value) for value in event.values]
    rising = sorted(range(len(numbers)), key=numbers.__getitem__)
    if len(rising) < 2:
        return [None, None, None]
    return [rising[0], rising[1] if len(rising) == 3 else None, rising[-1]]


@guarded
class QuantitiesPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = self.grid(tr("Uncertain quantities"), self._store)
        self._listed: dict[str, list[int | None]] = {}
        # A value stays in its column while the user types, though it may pass its neighbour.
        self._orders: dict[tuple[str, int], list[int | None]] = {}
        self._hint = label(
            tr(
                "An uncertain quantity is a name with a low, a base and a high value, or with a "
                "distribution. Enter it once, and use its name in any formula."
            ),
            "hint",
        )
        self.correlation = CorrelationPanel(document)
        heading = label(tr("UNCERTAIN QUANTITIES"), "heading")
        top = row(heading, button(tr("Add uncertain quantities…"), self._add))
        self.setLayout(column(top, self._hint, self.table, self.correlation, None, margin=11))

    def showEvent(self, event: QShowEvent) -> None:
        self._orders.clear()
        super().showEvent(event)

    def refresh(self) -> None:
        header, rows = self.document.model.header, []
        known = {name: event for name, event in header.events.items() if event.variable}
        self._listed = {
            name: self._orders.setdefault((name, len(event.values)), _columns(event))
            for name, event in known.items()
        }
        for name, event in known.items():
            syntax = Syntax(syntax_for(self.document).names, event.unit)
            many = Cell("", editable=False, hint=tr("Outcomes: {n:,}", n=len(event.values)))
            values = [
                many if n is None else Cell(as_text(event.values[n]), syntax)
                for n in self._listed[name]
            ]
            rows.append(
                [Cell(event.label or name), *values, Cell(event.unit), Cell(event.variable or "")]
            )
        self.table.show_cells(rows, [*quantity_titles(), tr("In formulas")])
        self.table.setVisible(bool(rows))
        self._hint.setVisible(not rows)

    def _store(self, edits: Edits) -> None:
        listed, rows = list(self._listed.items()), defaultdict[int, dict[int, str]](dict)
        for (number, side), text in edits.items():
            rows[number][side] = text.strip()

        def change(model: Model) -> None:
            for number, typed in rows.items():
                _store_row(model, *listed[number], typed)

        self.document.edit(tr("Uncertain quantities"), change)

    def _add(self) -> None:
        accepted(QuantityDialog(self.document, self, []))


def _store_row(model: Model, name: str, positions: list[int | None], typed: dict[int, str]) -> None:
    if 4 in typed:
        events.update(model, name, unit=typed[4])
    for side, position in enumerate(positions, 1):
        if side in typed and position is not None:
            entry = from_text(typed[side], model.header.events[name].unit)
            event_values.set_value(model, name, position, entry)
    if 5 in typed:
        event_values.set_variable(model, name, variables.checked_name(typed[5]))
    if 0 in typed:
        if model.header.events[name].label in ("", name):  # its nodes are called so too
            name = events.rename(model, name, typed[0])
        events.update(model, name, label=typed[0])


class CorrelationPanel(Panel):
    """Out of sight until there are two quantities to correlate."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.first, self.second = (Choice(lambda _: self.refresh()) for _ in range(2))
        self.rank = LineField()
        self.rank.setFixedWidth(80)
        for widget, title in (
            (self.first, tr("First quantity")),
            (self.second, tr("Second quantity")),
            (self.rank, tr("Rank correlation")),
        ):
            widget.setAccessibleName(title)
        self.table = self.grid(tr("Correlations"), self._store)
        self._pairs: list[tuple[str, str]] = []
        meaning = tr(
            "This is Spearman’s rank correlation. At 1 the two rise together, at −1 one falls as "
            "the other rises, and at 0 they are independent. Each keeps its own probabilities."
        )
        self._body = framed(
            column(
                label(tr("CORRELATION"), "heading"),
                row(self.first, self.second, self.rank),
                label(meaning, "hint"),
                self.table,
            )
        )
        self.setLayout(column(self._body))

    def refresh(self) -> None:
        header = self.document.model.header
        names = [(name, shortened(header.called(name))) for name in correlatable(header)]
        self._body.setVisible(len(names) > 1)
        self.first.offer(names)
        self.second.offer(each for each in names if each[0] != self.first.key)
        ranks = {(c.first, c.second): amount(round(c.rank, 3)) for c in correlations(header)}
        pair, self._pairs = (self.first.key, self.second.key), list(ranks)
        shown = ranks.get(pair) or ranks.get(pair[::-1], "")
        self.rank.setPlaceholderText(tr("−1 to 1"))
        self.rank.show_value(shown, lambda text: self._correlate({pair: text}), Syntax(list))
        rows = [
            [
                *(Cell(header.called(name), editable=False) for name in each),
                Cell(rank, Syntax(list)),
            ]
            for each, rank in ranks.items()
        ]
        self.table.show_cells(rows)
        self.table.setVisible(any({*each} != {*pair} for each in ranks))

    def _store(self, edits: Edits) -> None:
        self._correlate({self._pairs[number]: text for (number, _), text in edits.items()})

    def _correlate(self, typed: dict[tuple[str, str], str]) -> None:
        def change(model: Model) -> None:
            for pair, text in typed.items():
                correlate(model, *pair, Scope({}).number(from_text(text.strip() or "0")))

        self.document.edit(tr("Correlations"), change)
