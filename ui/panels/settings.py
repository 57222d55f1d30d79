"""The model's title, story, objective and number formats."""

from collections.abc import Callable
from typing import Any

from decisiontree.common.text import tr
from decisiontree.editing.appearance import set_display
from decisiontree.formula.entry import as_text

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import Choice, column, form
from ..widgets.text_fields import LineField, ParagraphField


class SettingsPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.title, self.unit = LineField(), LineField()
        self.unit.setPlaceholderText(tr("such as $ million"))
        self.story = ParagraphField()
        self.story.setFixedHeight(130)
        self.story.setAccessibleName(tr("The story behind this model"))
        self.story.setPlaceholderText(tr("The story behind this model"))
        self.objective = Choice(
            self._setting("objective"),
            [("maximize", tr("Highest payoff")), ("minimize", tr("Lowest cost"))],
        )
        self.decimals = Choice(
            lambda key: self._display(decimals=int(key) if key else None),
            [("", tr("Automatic")), *((str(n), str(n)) for n in range(11))],
        )
        self.probabilities = Choice(
            lambda key: self._display(probabilities=key),
            [
                (key, tr("Like {example}", example=text))
                for key, text in (("decimal", "0.25"), ("percent", "25%"), ("fraction", "1/4"))
            ],
        )
        fields = form(
            (tr("Title"), self.title),
            (tr("Unit"), self.unit),
            (tr("Aim"), self.objective),
            (tr("Decimals"), self.decimals),
            (tr("Probabilities"), self.probabilities),
        )
        self.setLayout(column(self.story, fields, None, margin=11))

    def refresh(self) -> None:
        header = self.document.model.header
        self.title.show_value(header.title, self._setting("title"))
        self.unit.show_value(header.unit, self._setting("unit"))
        self.story.show_value(header.description, self._setting("description"))
        self.objective.show_key(header.objective)
        self.decimals.show_key(as_text(header.display.decimals))
        self.probabilities.show_key(header.display.probabilities)

    def _setting(self, name: str) -> Callable[[str], None]:
        return lambda text: self.document.edit(tr("Model"), lambda m: m.configure(**{name: text}))

    def _display(self, **fields: Any) -> None:
        self.document.edit(tr("Model"), lambda model: set_display(model, **fields))
