"""Everything about the selected node."""

import math
from functools import partial
from typing import cast, get_args

from PySide6.QtCore import Signal

from decisiontree.checked_editing import uniting
from decisiontree.common.text import shortened, tr
from decisiontree.editing import branches, structure
from decisiontree.explain.titles import payoff_title
from decisiontree.explain.working import working
from decisiontree.formula.entry import is_remainder
from decisiontree.model.naming import kind_name
from decisiontree.model.numbers import chance, money
from decisiontree.model.records import Kind

from ..dialogs.probability_entry import EnterAsButton
from ..document.document import Document
from ..document.fields import BRANCH_PARTS, commit_all, field_at
from ..document.panel import Panel
from ..document.slow_edits import edit_slowly
from ..widgets.controls import Choice, button, column, form, framed, label, row, show_text
from ..widgets.grid import Cell, Edits
from ..widgets.more import More
from ..widgets.text_fields import LineField, ParagraphField
from . import lookalikes
from .measures import BranchMeasures

_MOST_BRANCHES = 300


class Inspector(Panel):
    event_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document, follows_selection=True)
        self.kind = Choice(self._convert, [(kind, kind_name(kind)) for kind in get_args(Kind)])
        self.uncertainty = Choice(self._choose_event)
        self.lines = {part: LineField() for part in ("name", *BRANCH_PARTS)}
        self.lines["set"].setPlaceholderText(tr("price = 5"))
        self.lines["when"].setPlaceholderText(tr("spent + 5 <= budget"))
        self.lines["yearly"].setPlaceholderText(tr("210, or a list: 100; 150; 200"))
        self.measures, self._present_value = BranchMeasures(document), label(role="hint")
        self.more = More(tr("Years, yearly amounts, a condition and measures"), self.refresh)
        self.note = ParagraphField()
        self.note.setAccessibleName(tr("Note"))
        self.note.setPlaceholderText(tr("Note (not shown in pictures)"))
        self._node = form(
            (tr("Kind"), self.kind),
            (tr("Name"), self.lines["name"]),
            (tr("Uncertainty"), self.uncertainty),
        )
        self._branch = form(
            (tr("Label"), self.lines["label"]),
            (tr("Probability"), self.lines["probability"]),
            (tr("Payoff"), self.lines["payoff"]),
            (tr("Set variables"), self.lines["set"]),
            (tr("On offer if"), self.lines["when"]),
            (tr("Years"), self.lines["years"]),
            (tr("Each year"), self.lines["yearly"]),
        )
        self.branches = self.grid(tr("Branches"), self._store)
        self._listed: tuple[list[str], list[str]] = ([], [])  # the ids and parts in that table
        self._enter_as = EnterAsButton(document)
        self.working, self.question, self._hint = label(), label(), label(role="hint")
        self._question = framed(
            column(
                self.question,
                row(
                    button(tr("One uncertainty"), partial(lookalikes.answer, document, same=True)),
                    button(tr("Separate ones"), partial(lookalikes.answer, document, same=False)),
                ),
                margin=9,
            ),
            "question",
        )
        self._shared = framed(
            row(
                button(
                    tr("Edit its table"), lambda: self.event_wanted.emit(self.uncertainty.key[1:])
                ),
                button(tr("Make it separate"), lambda: self._choose_event("")),
            )
        )
        linked = label(
            tr("This is part of a linked copy. An edit here changes every copy."), "hint"
        )
        self._linked = framed(row(linked, button(tr("Unlink"), lambda: unlink(document))))
        self._before = framed(
            column(
                row(label(tr("BRANCH TO THIS NODE"), "heading"), self.more),
                self._branch,
                self.measures,
                self._present_value,
            )
        )
        self._after = framed(
            column(
                label(tr("BRANCHES FROM THIS NODE"), "heading"),
                self.branches,
                row(
                    button(tr("Add a branch"), self._add),
                    button(tr("Delete the branch"), self._delete),
                    self._enter_as,
                ),
            )
        )
        self._body = framed(
            column(
                self._question,
                self._linked,
                self._node,
                self._shared,
                self.working,
                self._after,
                self._before,
                self.note,
                spacing=9,
            )
        )
        self.setLayout(column(self._hint, self._body, None, margin=11))

    def refresh(self) -> None:
        if self._listing() != self._listed:
            self.branches.finish_typing()  # while the table still stands for the old branches
        self._listed = self._listing()
        document, place = self.document, self.document.place
        tree, scene, count = document.tree, document.scene, len(document.selection)
        self._body.setVisible(count == 1)
        hint = (
            tr("Nodes selected: {n:,}", n=count)
            if count
            else tr(
                "Select a node to edit it here, or double-click any label or figure on the canvas."
            )
        )
        show_text(self._hint, "" if count == 1 else hint)
        if count != 1 or place is None:
            return
        body = tree.body(place)
        self.kind.show_key(body.kind)
        options = [(f"={name}", shortened(name)) for name in tree.header.events]
        self.uncertainty.offer(
            [("", tr("Its own")), *options], f"={body.event}" if body.event else ""
        )
        self._node.setRowVisible(self.uncertainty, body.kind == "chance" and bool(options))
        self._enter_as.offer(node=body.id if body.kind == "chance" and not body.event else "")
        self._shared.setVisible(body.event is not None)
        self._linked.setVisible(enclosing_link(document) is not None)
        self.question.setText(lookalikes.wording(document))
        self._question.setVisible(bool(self.question.text()))
        solved = scene and not scene.display.unsolved and scene.solution.at(place).is_reached
        show_text(
            self.working,
            working(scene.shown.solution, place, ahead=scene.display.ahead)
            if scene and solved
            else "",
        )
        self._show_fields(place)
        self._show_terms(place)
        self._before.setVisible(place > 0)
        self._after.setVisible(body.kind != "end")
        titles = {
            "label": tr("Label"),
            "probability": tr("Probability"),
            "payoff": payoff_title(document.model.header),
        }
        ids, parts = self._listed
        self.branches.show_cells(
            [[self._cell(tree.place_of(child), part) for part in parts] for child in ids],
            [titles[part] for part in parts],
        )

    def _show_fields(self, place: int) -> None:
        document, tree = self.document, self.document.tree
        for part, line in self.lines.items():
            if field := field_at(document, place, part):
                line.show_value(field.text, partial(field.commit, document), field.syntax)
            else:
                line.show_value(self._chance(place) if part == "probability" else "", None)
        by_chance = place > 0 and tree.kind(tree.parent(place)) == "chance"
        self._branch.setRowVisible(self.lines["probability"], by_chance)
        self._branch.labelForField(self.lines["payoff"]).setProperty(
            "text", payoff_title(document.model.header)
        )
        if note := field_at(document, place, "note"):
            self.note.show_value(note.text, partial(note.commit, document))

    def _show_terms(self, place: int) -> None:
        tree, solution = self.document.tree, self.document.solution
        node, header = tree.node(place), tree.header
        for part in ("when", "years", "yearly"):
            line, used = self.lines[part], getattr(node, part) is not None
            self.more.offer(line, self._branch, used=used, applies=not line.isReadOnly())
        self.measures.show_branch(node)
        self.more.offer(self.measures, used=bool(node.measures), applies=bool(header.measures))
        self.more.show_if_needed()
        worth = solution.at(place).typed_payoff if solution and not header.display.unsolved else 0
        shown = worth and not math.isnan(worth) and (node.is_timed or header.discount_rate)
        value = money(worth, header.display, header.unit)
        text = tr("Present value of this branch: {value}", value=value)
        show_text(self._present_value, text if shown else "")

    def _chance(self, place: int) -> str:
        scene = self.document.scene
        if not scene or scene.display.unsolved or self._is_for_another(place):
            return ""
        # The table of branches lists every count, and the rest follows the drawing.
        solution = scene.shown.solution if place == self.document.place else scene.solution
        return chance(solution.at(place).probability, scene.display)

    def _is_for_another(self, place: int) -> bool:
        """Whether it is listed in place of a stub's branch, whose own figures may differ."""
        selected = self.document.place
        return place != selected and self.document.tree.parent(place) != selected

    def _branches(self) -> list[int]:
        tree = self.document.tree
        return tree.children(tree.master_of(self.document.place or 0))

    def _listing(self) -> tuple[list[str], list[str]]:
        tree, place = self.document.tree, self.document.place or 0
        if len(self.document.selection) != 1:
            return [], []
        parts = ["label", *["probability"] * (tree.kind(place) == "chance"), "payoff"]
        return [tree.id_of(child) for child in self._branches()[:_MOST_BRANCHES]], parts

    def _cell(self, place: int, part: str) -> Cell:
        if (field := field_at(self.document, place, part)) is None:
            return Cell(self._chance(place), editable=False)
        rest = part == "probability" and is_remainder(field.text)
        rest = rest and not self._is_for_another(place)
        return Cell(
            field.text, field.syntax, hint=tr("{p} (rest)", p=self._chance(place)) if rest else ""
        )

    def _store(self, edits: Edits) -> None:
        (ids, parts), tree = self._listed, self.document.tree
        fields = [
            (field_at(self.document, tree.place_of(ids[r]), parts[c]), text)
            for (r, c), text in edits.items()
            if r < len(ids) and ids[r] in tree
        ]
        commit_all(self.document, tr("Branches"), [(f, text) for f, text in fields if f])

    def _id(self) -> str:
        return self.document.tree.node(self.document.place or 0).id

    def _convert(self, kind: str) -> None:
        self.document.edit(
            tr("Change the kind"), lambda m: branches.convert(m, self._id(), cast(Kind, kind))
        )

    def _choose_event(self, key: str) -> None:
        node_id, title = self._id(), tr("Uncertainty")
        if not key:
            edit_slowly(self.document, title, partial(uniting.separate, node_id=node_id))
        elif note := edit_slowly(
            self.document, title, lambda m: uniting.choose_event(m, node_id, key[1:])
        ):
            self.document.said.emit(note)
        self.refresh()  # a refused choice goes back

    def _add(self) -> None:
        self.document.edit(tr("Add a branch"), lambda model: branches.add(model, self._id()))

    def _delete(self) -> None:
        """The branch with the cursor in it, or else the last."""
        tree = self.document.tree
        if children := self._branches():
            chosen = tree.node(children[self.branches.currentIndex().row()]).id
            self.document.edit(tr("Delete"), lambda model: branches.delete(model, [chosen]))


def enclosing_link(document: Document) -> str | None:
    """The outermost linked copy that the selected node is part of."""
    if (place := document.place) is None:
        return None
    tree = document.tree
    return next(
        (tree.node(p).id for p in [place, *tree.above(place)][::-1] if tree.node(p).link), None
    )


def unlink(document: Document) -> None:
    if copy := enclosing_link(document):
        document.edit(tr("Unlink"), lambda model: structure.write_out(model, copy))
        document.select([copy])
