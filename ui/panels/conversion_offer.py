"""Offer to turn values that are set branch by branch into uncertain quantities."""

from decisiontree import Model
from decisiontree.analysis.set_quantities import set_quantities
from decisiontree.common.text import listed, tr
from decisiontree.editing.quantities import adopt_values

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import button, column, framed, label, row

_MOST_NODES = 5_000  # of a tree that is searched at every edit
_MOST_NAMES = 5


class ConversionOffer(Panel):
    def __init__(self, document: Document, *, narrow: bool = False) -> None:
        super().__init__(document)
        self._text = label()
        accept = button(tr("Enter each once"), self._convert)
        answers = accept, button(tr("Not now"), self.hide)
        inside = (
            column(self._text, row(*answers), margin=9)
            if narrow
            else row(self._text, *answers, margin=9)
        )
        self._card = framed(inside, "question")
        self.setLayout(column(self._card))

    def _found(self) -> list[tuple[str, str]]:
        solution = self.document.solution
        return (
            set_quantities(solution) if solution and len(self.document.model) < _MOST_NODES else []
        )

    def refresh(self) -> None:
        if self.document.solving and not self.document.solution:
            return  # or the page would jump at each edit
        names = list(dict.fromkeys(name for _, name in self._found()))
        self._card.setVisible(bool(names))
        self._text.setText(
            tr(
                "The values of {names} are set branch by branch. As uncertain quantities, each "
                "would be typed in one place, with the same results.",
                names=listed(names[:_MOST_NAMES]) + " …" * (len(names) > _MOST_NAMES),
            )
        )

    def _convert(self) -> None:
        found = self._found()

        def change(model: Model) -> None:
            for node_id, name in found:
                adopt_values(model, node_id, name)

        self.document.edit(tr("Enter each once"), change)
