"""The model's title, story, objective, time, measures and number formats."""

from collections.abc import Callable
from functools import partial
from typing import Any

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import timing
from decisiontree.editing.appearance import set_display
from decisiontree.formula.entry import as_text, from_text

from ..document.document import Document
from ..document.fields import syntax_for
from ..document.panel import Panel
from ..widgets.controls import Choice, column, form, framed, label, row
from ..widgets.more import More
from ..widgets.text_fields import LineField, ParagraphField, Syntax
from .measures import MeasuresTable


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
        self.discount_rate, self.horizon = LineField(), LineField()
        self.discount_rate.setPlaceholderText(tr("a year, such as 8%"))
        self.horizon.setPlaceholderText(tr("years, after which nothing counts"))
        self.measures = MeasuresTable(document)
        hint = tr("Count something besides money, such as CO2. With no price it is only reported.")
        self._measures = framed(
            column(label(tr("MEASURES"), "heading"), self.measures, label(hint, "hint"))
        )
        self.more = More(tr("The discount rate, the horizon and measures"), self.refresh)
        self._fields = form(
            (tr("Title"), self.title),
            (tr("Unit"), self.unit),
            (tr("Aim"), self.objective),
            (tr("Decimals"), self.decimals),
            (tr("Probabilities"), self.probabilities),
            (tr("Discount rate"), self.discount_rate),
            (tr("Horizon"), self.horizon),
        )
        parts = (self.story, self._fields, self._measures, row(None, self.more))
        self.setLayout(column(*parts, None, margin=11))

    def refresh(self) -> None:
        header = self.document.model.header
        self.title.show_value(header.title, self._setting("title"))
        self.unit.show_value(header.unit, self._setting("unit"))
        self.story.show_value(header.description, self._setting("description"))
        self.objective.show_key(header.objective)
        self.decimals.show_key(as_text(header.display.decimals))
        self.probabilities.show_key(header.display.probabilities)
        syntax = Syntax(syntax_for(self.document).names)
        for line, entry, store in (
            (self.discount_rate, header.discount_rate or None, _set_discount_rate),
            (self.horizon, header.horizon, _set_horizon),
        ):
            line.show_value(as_text(entry), partial(self._store, store), syntax)
            is_needed = line is self.discount_rate and self.document.tree.has_time
            self.more.offer(line, self._fields, used=entry is not None or is_needed)
        self.measures.refresh()
        self.more.offer(self._measures, used=bool(header.measures))
        self.more.show_if_needed()

    def _store(self, store: Callable[[Model, str], None], text: str) -> None:
        self.document.edit(tr("Model"), lambda model: store(model, text))

    def _setting(self, name: str) -> Callable[[str], None]:
        return lambda text: self.document.edit(tr("Model"), lambda m: m.configure(**{name: text}))

    def _display(self, **fields: Any) -> None:
        self.document.edit(tr("Model"), lambda model: set_display(model, **fields))


def _set_discount_rate(model: Model, text: str) -> None:
    timing.set_discount_rate(model, timing.read_rate(text))


def _set_horizon(model: Model, text: str) -> None:
    timing.set_horizon(model, from_text(text))
