"""The model's shared uncertainties."""

from decisiontree.common.text import shortened, tr
from decisiontree.editing import events

from ..dialogs.event_editor import EventEditor
from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import Choice, button, column, label, row


class EventsPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, follows_selection=True)
        self.editor = EventEditor(document)
        self.choice = Choice(self.show_event)
        self.choice.setAccessibleName(tr("Uncertainty"))
        self._delete = button(tr("Delete"), self._remove)
        self._hint = label(
            tr(
                "An uncertainty listed here can be drawn at many chance nodes, and tested. "
                "One is made for you when you copy a chance node or add a test."
            ),
            "hint",
        )
        self._followed: list[str] = []
        heading = label(tr("TABLES OF PROBABILITIES"), "heading")
        top = row(self.choice, button(tr("New"), self._create), self._delete)
        self.setLayout(column(heading, top, self._hint, self.editor, None, margin=11))

    def show_event(self, name: str) -> None:
        self._followed = self.document.selection
        self.editor.event_name = name
        self.refresh()

    def refresh(self) -> None:
        document, names = self.document, list(self.document.model.header.events)
        name = self.editor.event_name
        if document.selection != self._followed and document.place is not None:
            name = document.tree.body(document.place).event or name
        self._followed = document.selection
        self.choice.offer([(each, shortened(each)) for each in names], name)
        self.editor.show_event(self.choice.key)
        self.editor.setVisible(bool(names))
        self._hint.setVisible(not names)
        for widget in (self.choice, self._delete):
            widget.setEnabled(bool(names))

    def _create(self) -> None:
        self.show_event(
            self.document.edit(tr("Uncertainty"), lambda model: events.create(model, "")) or ""
        )

    def _remove(self) -> None:
        self.document.edit(tr("Delete"), lambda model: events.remove(model, self.choice.key))
