"""The inspector's tables: one of branches, and one of the variables that they set."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSizePolicy

from decisiontree import EditError, Model
from decisiontree.common.text import tr
from decisiontree.editing import variables
from decisiontree.explain.titles import payoff_title
from decisiontree.formula.entry import as_text, from_text, is_remainder
from decisiontree.formula.tokens import plain
from decisiontree.model.numbers import chance
from decisiontree.model.records import Node

from ..document.document import Document
from ..document.fields import Field, commit_all, field_at, syntax_for
from ..widgets.grid import Cell, Edits, Grid

MOST_BRANCHES = 300
_MOST_SET_COLUMNS = 12
_ROW_HEIGHT = 23


def shown_chance(document: Document, place: int) -> str:
    """A branch's probability as it is calculated. Empty if there is none to show."""
    scene = document.scene
    if not scene or scene.display.unsolved or _is_for_another(document, place):
        return ""
    # The table of branches lists every count, and the rest follows the drawing.
    solution = scene.shown.solution if place == document.place else scene.solution
    return chance(solution.at(place).probability, scene.display)


def _is_for_another(document: Document, place: int) -> bool:
    """Whether it is listed in place of a stub's branch, whose own figures may differ."""
    tree = document.tree
    return tree.parent(place) != document.place and tree.id_of(place) not in document.selection


def _settings(node: Node) -> dict[str, str]:
    return {plain(name): as_text(entry) for name, entry in node.set.items()}


def _set(model: Model, node_id: str, name: str, text: str) -> None:
    entry = from_text(text, model.header.unit) if text.strip() else None
    variables.set_on_branch(model, node_id, name, entry)


class _InspectorGrid(Grid):
    """A table that shrinks and scrolls when room is short, so that the inspector need not."""

    def __init__(
        self, document: Document, name: str, store: Callable[[Edits], object], *, grows: bool
    ) -> None:
        super().__init__(name, store, grows=grows)
        self._document, self.fewest_rows = document, 2
        self.refused.connect(document.said)
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.horizontalHeader().setFixedHeight(_ROW_HEIGHT)
        self.horizontalHeader().setMinimumSectionSize(56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)


class BranchTable(_InspectorGrid):
    """A column for each part that the branches use, and for each name that one of them sets."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Branches"), self._store, grows=False)
        self._listed: tuple[list[str], list[str]] = ([], [])  # ids; and parts, or = and a name
        self._are_siblings = True

    def show_branches(self, places: Sequence[int], *, in_full: bool = False) -> None:
        tree, places = self._document.tree, places[:MOST_BRANCHES]
        titles = self._titles(places, in_full=in_full)
        if (listed := ([tree.id_of(place) for place in places], list(titles))) != self._listed:
            self.finish_typing()  # while the table still stands for the old branches
            self._listed = listed
            if self._document.tree is not tree:  # that was an edit, which has shown them
                return
        self._are_siblings = len(set(map(tree.parent, places))) < 2
        rows = [[self._cell(place, part) for part in titles] for place in places]
        self.show_cells(rows, list(titles.values()))

    def _titles(self, places: Sequence[int], *, in_full: bool) -> dict[str, str]:
        tree, titles = self._document.tree, {"label": tr("Label")}
        owners, nodes = [tree.body(tree.parent(p)) for p in places], list(map(tree.node, places))
        events = (tree.header.events.get(owner.event or "") for owner in owners)
        if any(event and event.variable for event in events):
            titles["outcome"] = tr("Value")
        if any(owner.kind == "chance" for owner in owners):
            titles["probability"] = tr("Probability")
        names = list(dict.fromkeys(plain(name) for node in nodes for name in node.set))
        ending = any(tree.kind(place) == "end" for place in places)
        if in_full or ending or not names or any(n.payoff or n.is_timed for n in nodes):
            titles["payoff"] = payoff_title(tree.header)
        return titles | {f"={name}": name for name in names[:_MOST_SET_COLUMNS]}

    def _field(self, place: int, part: str) -> Field | None:
        if not part.startswith("="):
            field = field_at(self._document, place, part)
            # Where a change to a shared table applies is asked at one node at a time.
            return None if field and field.shared_at and not self._are_siblings else field
        node, name = self._document.tree.node(place), part[1:]
        return Field(
            name,
            _settings(node).get(name, ""),
            lambda model, text: _set(model, node.id, name, text),
            syntax_for(self._document),
        )

    def _cell(self, place: int, part: str) -> Cell:
        document, by_chance = self._document, part == "probability"
        by_chance = by_chance and document.tree.kind(document.tree.parent(place)) == "chance"
        if (field := self._field(place, part)) is None:
            return Cell(shown_chance(document, place) if by_chance else "", editable=False)
        rest = by_chance and is_remainder(field.text) and not _is_for_another(document, place)
        hint = tr("{p} (rest)", p=shown_chance(document, place)) if rest else ""
        return Cell(field.text, field.syntax, hint=hint)

    def _store(self, edits: Edits) -> None:
        (ids, parts), tree = self._listed, self._document.tree
        fields = [
            (self._field(tree.place_of(ids[r]), parts[c]), text)
            for (r, c), text in edits.items()
            if r < len(ids) and ids[r] in tree
        ]
        commit_all(self._document, tr("Branches"), [(f, text) for f, text in fields if f])


class SetTable(_InspectorGrid):
    """The names that the selected branches set. What is typed applies to all of them."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Set variables"), self._store, grows=True)
        self._ids: list[str] = []
        self._names: list[str] = []
        self._waiting = ""  # a new name, which is set once it has a value

    def show_branches(self, nodes: Sequence[Node]) -> None:
        if (ids := [node.id for node in nodes]) != self._ids:
            self.finish_typing()
            self._ids, self._waiting = ids, ""
        self._show()

    def _show(self) -> None:
        model, syntax = self._document.model, syntax_for(self._document)
        typed = [_settings(model[each]) for each in self._ids if each in model]
        self._names = list(dict.fromkeys(name for each in typed for name in each))
        rows = []
        for name in self._names:
            first, *others = {each.get(name, "") for each in typed}
            value = Cell("", syntax, hint=tr("Differs")) if others else Cell(first, syntax)
            rows.append([Cell(name), value])
        new = Cell(self._waiting, hint="" if self._waiting else tr("Set a variable…"))
        self.show_cells([*rows, [new, Cell("", syntax)]])

    def _store(self, edits: Edits) -> None:
        """An emptied name or value removes the setting."""
        names, ids = self._names, [each for each in self._ids if each in self._document.model]

        def change(model: Model) -> str:
            waiting = self._waiting
            for number in sorted({number for number, _ in edits}):
                old = names[number] if number < len(names) else ""
                name, text = edits.get((number, 0), old or waiting).strip(), edits.get((number, 1))
                if "=" in plain(name):  # typed in one go, as on the canvas
                    name, text = map(str.strip, plain(name).split("=", 1))
                name = name and variables.checked_name(name)
                if not old:
                    waiting = "" if text else name
                    if text and not name:
                        raise EditError(tr("Type the variable’s name first."))
                for node_id in ids:
                    _retype(model, node_id, old, name, text)
            return waiting

        if (waiting := self._document.edit(tr("Set variables"), change)) is not None:
            self._waiting = waiting
        self._show()


def _retype(model: Model, node_id: str, old: str, name: str, text: str | None) -> None:
    if old and not name:
        _set(model, node_id, old, "")
    elif old and name != old:
        if name in _settings(model[node_id]):
            raise EditError(tr("The name “{name}” is already in use.", name=name))
        variables.rename_setting(model, node_id, old, name)
    if name and text is not None:
        _set(model, node_id, name, text)
