"""The discount rate, in plain sight once a model has time."""

from functools import partial

from PySide6.QtWidgets import QFrame

from decisiontree.common.text import tr
from decisiontree.editing import timing

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import label, row
from ..widgets.text_fields import LineField, Syntax


class DiscountRateStrip(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.rate, self._meaning, title = (
            LineField(),
            label(role="hint"),
            label(tr("Discount rate")),
        )
        self.rate.setAccessibleName(tr("Discount rate"))
        self.rate.setPlaceholderText(tr("such as 8%"))
        self.rate.setFixedWidth(110)
        for each in (title, self._meaning):
            each.setWordWrap(False)
        self.setLayout(row(title, self.rate, self._meaning, None))
        self.setContentsMargins(11, 3, 11, 3)

    def refresh(self) -> None:
        document, header = self._document, self._document.model.header
        syntax = Syntax(syntax_for(document).names)
        self.rate.show_value(timing.discount_rate_text(header), self._store, syntax)
        if not header.discount_rate:
            self._meaning.setText(tr("With none, money that comes later counts in full."))
        elif header.display.dated:
            self._meaning.setText(tr("a year. Each node’s value is in the money of its own date."))
        else:
            self._meaning.setText(tr("a year. Values are in today’s money."))

    def _store(self, text: str) -> None:
        self._document.edit(tr("Discount rate"), partial(timing.type_discount_rate, text=text))
