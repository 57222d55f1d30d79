"""What the selection needs: one node with its branches, or several branches at once."""

import math
from functools import partial
from typing import cast, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from decisiontree.checked_editing import uniting
from decisiontree.common.text import shortened, tr
from decisiontree.editing import branches, structure
from decisiontree.editing.timing import payoff_text
from decisiontree.explain.titles import payoff_title
from decisiontree.explain.working import working
from decisiontree.formula.entry import as_text
from decisiontree.model.naming import kind_name
from decisiontree.model.numbers import money
from decisiontree.model.records import Kind, Node

from ..dialogs.probability_entry import EnterAsButton
from ..document.document import Document
from ..document.fields import Field, commit_all, field_at
from ..document.panel import Panel
from ..document.slow_edits import edit_slowly
from ..widgets.controls import Choice, button, column, form, framed, label, row, show_text
from ..widgets.links import link
from ..widgets.more import More
from ..widgets.text_fields import LineField, ParagraphField
from . import lookalikes
from .branch_tables import MOST_BRANCHES, BranchTable, SetTable, shown_chance
from .conversion_offer import ConversionOffer
from .measures import BranchMeasures

_SPACING = 4
_TABLE_STRETCH = 1000  # a table takes all the height that it can use


class Inspector(Panel):
    event_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document, follows_selection=True)
        self.more = More(tr("Set variables, years, a condition and a note"), self.refresh)
        self.branches, self.settings = BranchTable(document), SetTable(document)
        self.measures, self._present_value = BranchMeasures(document), label(role="hint")
        self.note = ParagraphField()
        self.note.setFixedHeight(46)
        self.note.setAccessibleName(tr("Note"))
        self.note.setPlaceholderText(tr("Note (not shown in pictures)"))
        self._story, self._hint = label(), label(role="hint")
        offer = ConversionOffer(document, narrow=True)
        self._idle = framed(column(self._story, offer, self._hint, spacing=9))
        self._build_node()
        self._build_branch()
        self._count = label(role="strong")
        self._top = framed(row(self._count, self.kind, self.lines["name"], self.more))
        self._parts: list[QWidget] = [
            self._question, self._top, self._event, self._linked, self.working, self._after,
            self.branches, self._before, self.settings, self.measures, self._present_value,
            self.note,
        ]  # fmt: skip
        layout = column(self._idle, *self._parts, None, margin=9, spacing=_SPACING)
        for table in (self.branches, self.settings):
            layout.setStretchFactor(table, _TABLE_STRETCH)
        self.setLayout(layout)

    def _build_node(self) -> None:
        document = self.document
        self.kind = Choice(self._convert, [(kind, kind_name(kind)) for kind in get_args(Kind)])
        self.kind.setAccessibleName(tr("Kind"))
        self.kind.setFixedWidth(92)
        self.lines = {"name": LineField()}
        self.lines["name"].setAccessibleName(tr("Name"))
        self.lines["name"].setPlaceholderText(tr("Name"))
        self.working, self.question = label(), label()
        answers = row(
            button(tr("One uncertainty"), partial(lookalikes.answer, document, same=True)),
            button(tr("Separate ones"), partial(lookalikes.answer, document, same=False)),
        )
        self._question = framed(column(self.question, answers, margin=7, spacing=4), "question")
        self.uncertainty = Choice(self._choose_event)
        self.uncertainty.setAccessibleName(tr("Uncertainty"))
        self.uncertainty.setToolTip(tr("The uncertainty that this node reveals"))
        self._shared = [
            link(tr("Edit its table"), lambda: self.event_wanted.emit(self.uncertainty.key[1:])),
            link(tr("Make it separate"), lambda: self._choose_event("")),
        ]
        self._event = framed(row(self.uncertainty, *self._shared, spacing=0))
        linked = label(tr("A linked copy: edits change every copy."), "hint")
        self._linked = framed(row(linked, link(tr("Unlink"), lambda: unlink(document))))
        self._enter_as = EnterAsButton(document)
        self._after = framed(
            row(
                label(tr("BRANCHES"), "heading"),
                link(tr("Add"), self._add, tr("Add a branch")),
                link(tr("Delete"), self._delete, tr("Delete the branch")),
                self._enter_as,
                spacing=0,
            )
        )

    def _build_branch(self) -> None:
        titles = {
            "probability": tr("Probability"),
            "payoff": tr("Payoff"),
            "when": tr("On offer if"),
            "years": tr("Years"),
            "yearly": tr("Each year"),
        }
        self._examples = {
            "payoff": tr("-700, or: earns 210 a year for 3 years"),
            "when": tr("spent + 5 <= budget"),
            "yearly": tr("210, or a list: 100; 150; 200"),
        }
        self.lines |= {part: LineField() for part in ("label", "outcome", *titles)}
        self.lines["label"].setAccessibleName(tr("Label"))
        self.lines["outcome"].setAccessibleName(tr("Value"))
        self._outcome = framed(row(equals := label("="), self.lines["outcome"]))
        equals.setFixedWidth(10)
        self._outcome.setFixedWidth(120)
        self._labelled = framed(row(self.lines["label"], self._outcome))  # as on the tree
        fields = ((title, self.lines[part]) for part, title in titles.items())
        self._branch = form((tr("Label"), self._labelled), *fields)
        self._branch.setVerticalSpacing(_SPACING - 1)
        self._branch_parts, self._heading = list(titles), label(role="heading")
        self._before = framed(column(self._heading, self._branch, spacing=_SPACING))

    def refresh(self) -> None:
        document, count = self.document, len(self.document.selection)
        tree, place = document.tree, document.place or 0
        by_record = {tree.node(each).id: each for each in sorted(document.places)[::-1] if each}
        chosen = sorted(by_record.values())
        listed = chosen if count > 1 else self._branches() if count else []
        self.branches.show_branches(listed, in_full=self.more.isChecked())
        if document.tree is not tree:  # a half-typed cell was stored, and all is shown anew
            return
        self.settings.show_branches([tree.node(each) for each in chosen])
        if document.tree is not tree:
            return
        self._idle.setVisible(not count)
        if not count:
            self._show_idle()
            return
        self._top.show()
        self.branches.setVisible(bool(listed))
        show_text(self._count, tr("Nodes selected: {n:,}", n=count) if count > 1 else "")
        self._show_node(place if count == 1 else None)
        self._show_branches(chosen)
        self.more.show_if_needed()

    def _show_idle(self) -> None:
        for part in self._parts:
            part.hide()
        show_text(self._story, shortened(self.document.model.header.description, 600))
        self._hint.setText(
            tr("Select a node to edit it here, or double-click any label or figure on the canvas.")
        )

    def _show_node(self, place: int | None) -> None:
        document, tree, scene = self.document, self.document.tree, self.document.scene
        if place is None:
            alone = (self.kind, self.lines["name"], self._event, self._linked, self._question)
            for widget in (*alone, self.working, self._after, self.note):
                widget.hide()
            return
        body = tree.body(place)
        self.kind.show_key(body.kind)
        self.kind.show()
        self.lines["name"].show()
        if name := field_at(document, place, "name"):
            self.lines["name"].show_value(name.text, partial(name.commit, document))
        if note := field_at(document, place, "note"):
            self.note.show_value(note.text, partial(note.commit, document))
        self.more.offer(self.note, used=bool(body.note) or self.note.hasFocus())
        options = [(f"={name}", shortened(name)) for name in tree.header.events]
        self.uncertainty.offer(
            [("", tr("Its own uncertainty")), *options], f"={body.event}" if body.event else ""
        )
        self._event.setVisible(body.kind == "chance" and bool(options))
        for each in self._shared:
            each.setVisible(body.event is not None)
        self._enter_as.offer(node=body.id if body.kind == "chance" and not body.event else "")
        self._linked.setVisible(enclosing_link(document) is not None)
        self.question.setText(lookalikes.wording(document))
        self._question.setVisible(bool(self.question.text()))
        self._after.setVisible(body.kind != "end")
        solved = scene and not scene.display.unsolved and scene.solution.at(place).is_reached
        show_text(
            self.working,
            working(scene.shown.solution, place, ahead=scene.display.ahead)
            if scene and solved
            else "",
        )

    def _show_branches(self, places: list[int]) -> None:
        """The branches that lead to the selected nodes."""
        tree, alone = self.document.tree, len(self.document.selection) == 1
        nodes = list(map(tree.node, places))
        self._before.setVisible(bool(places))
        self._heading.setText(tr("BRANCH TO THIS NODE") if alone else tr("ALL THESE BRANCHES"))
        title = self._branch.labelForField(self.lines["payoff"])
        title.setProperty("text", payoff_title(tree.header))
        if places:
            self._show_lines(places, nodes, alone=alone)
        used = self.settings.hasFocus() or any(node.set for node in nodes)
        self.more.offer(self.settings, used=used and bool(nodes), applies=bool(nodes))
        one = nodes[0] if nodes and alone else None
        if one:
            self.measures.show_branch(one)
        self.measures.setVisible(bool(one and (one.measures or tree.header.measures)))
        show_text(self._present_value, self._worth(places[0]) if one else "")

    def _show_lines(self, places: list[int], nodes: list[Node], *, alone: bool) -> None:
        self._branch.setRowVisible(self._labelled, alone and self._show_line("label", places))
        self._outcome.setVisible(alone and self._show_line("outcome", places))
        header = self.document.tree.header
        # The payoff's own field says the years and the yearly amount, where it can.
        unsaid = [
            n for n in nodes if not alone or payoff_text(header, n) == as_text(n.payoff or None)
        ]
        for part in self._branch_parts:
            line, applies = self.lines[part], self._show_line(part, places)
            if part in ("probability", "payoff"):
                self._branch.setRowVisible(line, applies or bool(line.text()))
            else:
                used = any(
                    getattr(n, part) is not None for n in (nodes if part == "when" else unsaid)
                )
                self.more.offer(line, self._branch, used=used, applies=applies)

    def _show_line(self, part: str, places: list[int]) -> bool:
        """One field for all the branches. Returns whether it can be typed in."""
        document, line, tree = self.document, self.lines[part], self.document.tree
        fields = [field_at(document, place, part) for place in places[:MOST_BRANCHES]]
        shared_at = {field.shared_at for field in fields if field}
        if (first := fields[0]) is None or None in fields or len(shared_at) > 1:
            by_chance = part == "probability" and tree.kind(tree.parent(places[0])) == "chance"
            alone = by_chance and len(document.selection) == 1
            line.show_value(shown_chance(document, places[0]) if alone else "", None)
            return False
        ids = list(map(tree.id_of, places))
        alike = len(places) == len(fields) and all(f and f.text == first.text for f in fields)
        line.setPlaceholderText(self._examples.get(part, "") if alike else tr("Differs"))
        line.show_value(first.text * alike, partial(self._store, ids, part, first), first.syntax)
        return True

    def _store(self, ids: list[str], part: str, first: Field, text: str) -> None:
        document, tree = self.document, self.document.tree
        fields = (field_at(document, tree.place_of(each), part) for each in ids[1:] if each in tree)
        commit_all(document, first.title, [(f, text) for f in (first, *fields) if f])

    def _worth(self, place: int) -> str:
        solution, header = self.document.solution, self.document.tree.header
        worth = solution.at(place).typed_payoff if solution and not header.display.unsolved else 0
        takes_time = self.document.tree.node(place).is_timed or header.discount_rate
        if not worth or math.isnan(worth) or not takes_time:
            return ""
        value = money(worth, header.display, header.unit)
        return tr("Present value of this branch: {value}", value=value)

    def _branches(self) -> list[int]:
        tree = self.document.tree
        return tree.children(tree.master_of(self.document.place or 0))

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
