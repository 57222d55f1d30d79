"""One sheet of every assumption, wherever it was typed."""

from collections import defaultdict
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit

from decisiontree import DecisionTreeError, EditError, Model
from decisiontree.analysis.inventory import Inventory
from decisiontree.common.text import shortened, tr
from decisiontree.model.addresses import Address
from decisiontree.model.naming import numbered
from decisiontree.model.tree import Tree
from decisiontree.solver.problems import located

from ...common.background import LatestJob
from ...common.overrides import guarded
from ...dialogs.scenario_name import new_scenario
from ...document.document import Document
from ...document.panel import Panel
from ...widgets.controls import Choice, button, column, label, row
from ...widgets.grid import Edits
from ...widgets.pop_up import pop_up
from . import cells
from .cells import Heading, RowMaker
from .ordering import blanks_last, matching, sort_key
from .table import FiguresTable, LazyRows

_PATIENCE = 0.05  # seconds to wait for the list, before the old one is shown with new figures
_MOST_USES = 25  # in a menu
_Typed = list[tuple[Address | None, dict[int, str]]]  # None adds a variable


@guarded
class InputsSheet(Panel):
    """Rows keep their places while the user types. Sorting or searching puts them in order."""

    use_wanted = Signal(object)  # the Address of a node, an event or the model

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._inventory = Inventory(Tree(Model()))
        self._listed_for: Tree | None = None
        self._keeps_list = False  # true during an edit that adds, removes and renames no figure
        self._shown: list[Address] = []
        self._in_order = False
        self._wanted: Address | None = None  # to go to, once it is listed
        self._job = LatestJob(self)
        self._job.finished.connect(self._receive)
        self.table = FiguresTable(self._store)
        self.table.refused.connect(document.said)
        self.table.named_rows_pasted.connect(self._paste_by_name)
        self.table.followed.connect(self._follow_uses)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._arrange)
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Find"))
        self.search.setPlaceholderText(tr("Find a name, figure, unit or source"))
        self.search.textChanged.connect(self._arrange)
        self.group = Choice(lambda _: self._arrange())
        self.group.setAccessibleName(tr("Show"))
        self.group.setFixedWidth(200)
        self.typed = QCheckBox(tr("Solve on typed values"))
        self.typed.setToolTip(tr("Otherwise every figure is averaged over the distributions."))
        self.typed.clicked.connect(self._solve_on_typed)
        self._delete = button(tr("Delete the variable"), self._delete_variables)
        self.table.selectionModel().selectionChanged.connect(self._offer_deleting)
        self._first_scenario = button(tr("New scenario…"), lambda: new_scenario(self, document))
        self.hint = label(role="hint")
        tools = row(
            self.search,
            self.group,
            self.typed,
            button(tr("Add a variable"), self._start_variable),
            self._delete,
            self._first_scenario,
            button(tr("Copy the table"), self._copy),
        )
        self.setLayout(column(tools, self.table, self.hint, margin=11))
        self.setFocusProxy(self.table)
        self._show()

    @property
    def busy(self) -> bool:
        return self._job.busy

    def showEvent(self, event: QShowEvent) -> None:
        self._in_order = False
        super().showEvent(event)

    def refresh(self) -> None:
        tree = self.document.tree
        if self._listed_for is not tree and not self._keeps_list:
            self._job.start(lambda _: Inventory(tree), _PATIENCE)
        self._listed_for = tree
        if self._in_order or self.busy:
            self._show()
        else:
            self._arrange()

    def _receive(self, future: Future[Inventory]) -> None:
        known, self._inventory = self._inventory.figures, future.result()
        if self._in_order:
            figures = self._inventory.figures
            new = (each for each in figures if each not in known)
            self._list([*dict.fromkeys((*filter(figures.__contains__, self._shown), *new))])
        else:
            self._arrange()
        self._go_to_wanted()

    def _arrange(self) -> None:
        self._in_order = not self.busy
        self._offer_groups()
        figures, group = self._inventory.figures, self.group.key
        found = [address for address, each in figures.items() if group in ("", each.group)]
        found = matching(self.document.model, self._inventory, found, self.search.text())
        header = self.table.horizontalHeader()
        if (part := header.sortIndicatorSection()) in range(len(Heading)):
            backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            key = sort_key(self.document, self._inventory, Heading(part))
            found = blanks_last(found, key, backwards=backwards)
        self._list(found)

    def _name(self, address: Address) -> str:
        return cells.name_of(self.document.model, self._inventory, address)

    def _list(self, shown: list[Address]) -> None:
        """Show these rows. The cursor stays with its figure."""
        at = self.table.currentIndex()
        current = self._shown[at.row()] if 0 <= at.row() < len(self._shown) else None
        moved = current is not None and shown[at.row() : at.row() + 1] != [current]
        if moved:
            self.table.finish_typing()  # while the row still stands for the old figure
        in_last_row = at.row() == len(self._shown)
        self._shown = shown
        self._show()
        if moved and current in shown:
            self._move_to(shown.index(current), at.column())
        elif in_last_row and at.row() != len(shown):
            self._move_to(len(shown), at.column())

    def _show(self) -> None:
        maker, shown = RowMaker(self.document, self._inventory), self._shown
        rows = LazyRows(
            len(shown) + 1, lambda n: maker.row(shown[n]) if n < len(shown) else maker.blank()
        )
        self.table.show_cells(rows, cells.titles())
        header = self.document.model.header
        self.typed.setVisible(any(each.distribution for each in header.variables.values()))
        self.typed.setChecked(header.typed_values)
        self._first_scenario.setVisible(not header.scenarios)  # after that, their strip has it
        self._offer_groups()
        self._offer_deleting()
        hint = tr(
            "The tornado varies each figure from its low to its high. A value can be a formula, "
            "and a variable’s can be a distribution such as normal(100, 15). Pasted rows of names "
            "and values update the figures of those names, and add the rest as variables."
        )
        if left_out := self._inventory.left_out:
            hint = tr("The model has {n:,} more figures than this sheet can list.", n=left_out)
        self.hint.setText(hint)

    def _offer_groups(self) -> None:
        names = {
            "variables": tr("Variables"),
            "settings": tr("Rates and settings"),
            "amounts": tr("Figures on branches"),
            "values": tr("Uncertain quantities"),
            "chances": tr("Probabilities"),
            "numbers": tr("Numbers in formulas"),
        }
        used = [(key, name) for key, name in names.items() if key in self._inventory.groups]
        self.group.offer([("", tr("All figures")), *used])
        self.group.setVisible(len(used) > 1)

    def _chosen_variables(self) -> list[Address]:
        selection = self.table.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        chosen = (a for span in spans for a in self._shown[span.top() : span.bottom() + 1])
        return [address for address in chosen if address.holder == "variable"]

    def _offer_deleting(self) -> None:
        self._delete.setEnabled(bool(self._chosen_variables()))

    def _move_to(self, number: int, part: int) -> None:
        self.table.setCurrentIndex(self.table.model().index(number, part))

    def show_variable(self, name: str) -> None:
        self._wanted = Address("variable", name)
        if not self.busy:
            self._go_to_wanted()

    def _go_to_wanted(self) -> None:
        wanted, self._wanted = self._wanted, None
        if wanted in self._inventory.figures:
            if wanted not in self._shown:
                self.search.clear()
                self.group.show_key("")
                self._arrange()
            self._move_to(self._shown.index(wanted), Heading.VALUE)
            self.table.setFocus()

    def _start_variable(self) -> None:
        self.table.setFocus()
        self._move_to(len(self._shown), Heading.NAME)
        self.table.edit(self.table.currentIndex())

    def _follow_uses(self, number: int) -> None:
        uses = self._inventory.uses(self._shown[number]) if number < len(self._shown) else []
        if len(uses) == 1:
            self._go_to(uses[0])
        elif uses := uses[:_MOST_USES]:
            name = RowMaker(self.document, self._inventory).place_name
            names = numbered(shortened(name(use), 60) for use in uses)
            corner = self.table.visualRect(self.table.currentIndex()).bottomLeft()
            answers = {n: partial(self._go_to, use) for n, use in zip(names, uses, strict=True)}
            pop_up(self, self.table.viewport().mapToGlobal(corner), answers, tr("Used in"))

    def _go_to(self, use: Address) -> None:
        if use.holder == "variable":
            self.show_variable(use.key)
        else:
            self.use_wanted.emit(use)

    def _store(self, edits: Edits) -> None:
        rows: dict[int, dict[int, str]] = defaultdict(dict)
        for (number, part), text in edits.items():
            rows[number][part] = text.strip()
        shown = [*self._shown, None]
        self._edit(
            [(shown[n], typed) for n, typed in rows.items() if shown[n] or any(typed.values())]
        )

    def _paste_by_name(self, table: list[list[str]]) -> None:
        """A blank cell leaves its figure alone. Rows of one name go to its figures in turn."""
        model, known = self.document.model, defaultdict[str, list[Address]](list)
        for address in self._inventory.figures:
            known[self._name(address).casefold()].append(address)
        for name in model.header.variables:
            known.setdefault(name.casefold(), [Address("variable", name)])
        rows: _Typed = []
        for texts in table:
            typed = {part: text for part, text in enumerate(texts[: Heading.USES]) if text}
            name = typed.get(Heading.NAME, "")
            if name in model.header.variables:
                rows.append((Address("variable", typed.pop(Heading.NAME)), typed))
            elif found := known.get(name.casefold()):
                del typed[Heading.NAME]
                rows.append((found.pop(0) if len(found) > 1 else found[0], typed))
            else:
                rows.append((None, typed))
        if self._edit(rows):
            added = sum(address is None for address, _ in rows)
            said = tr(
                "Figures matched: {n:,}. Variables added: {added:,}.",
                n=len(rows) - added,
                added=added,
            )
            self.document.said.emit(said)

    def _edit(self, rows: _Typed) -> bool:
        model, shown = self.document.model, self._shown
        names = {address: self._name(address) for address, _ in rows if address}
        # A number that is retyped may renumber the later ones of its formula.
        rows = sorted(rows, key=lambda each: -((each[0].number or 0) if each[0] else 0))

        def change(model: Model) -> bool:
            moved, added = {}, []
            for address, typed in rows:
                try:
                    if address:
                        moved[address] = cells.store(model, address, typed, names[address])
                    else:
                        added.append(cells.add_variable(model, typed))
                except DecisionTreeError as error:
                    name = names[address] if address else typed.get(Heading.NAME, "")
                    named = len(rows) > 1 and name not in str(error)
                    raise EditError(located(name, error)) if named else error from None
            if added or any(old != new for old, new in moved.items()):
                self._shown = [moved.get(each, each) for each in shown] + added
            return True

        self._keeps_list = all(a and not cells.changes_list(model, a, typed) for a, typed in rows)
        try:
            is_made = bool(self.document.edit(tr("Inputs"), change))
        finally:
            self._keeps_list = False
        if not is_made:  # a scenario refuses an edit only after `change` has listed its new rows
            self._shown = shown
        return is_made

    def _delete_variables(self) -> None:
        self._edit([(address, {Heading.SYMBOL: ""}) for address in self._chosen_variables()])

    def _solve_on_typed(self, typed: bool) -> None:
        self.document.edit(tr("Solve on typed values"), lambda m: m.configure(typed_values=typed))

    def _copy(self) -> None:
        self.table.copy(whole=True)
