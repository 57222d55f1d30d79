"""A model's linked workbooks: their cells, their checks, and how to change them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from decisiontree.common.text import tr
from decisiontree.editing import workbooks
from decisiontree.explain.findings import Block, Table, Words
from decisiontree.explain.workbooks import workbook_findings

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import Scrolling, button, column, framed, label, row
from ..widgets.table_view import TableView


class WorkbooksPanel(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._page, self._shown = Scrolling(), list[object]()
        self.setLayout(column(self._page))

    def refresh(self) -> None:
        header = self.document.model.header
        findings = [workbook_findings(header, link) for link in header.workbooks]
        if (shown := [[link.path for link in header.workbooks], repr(findings)]) == self._shown:
            return
        self._shown, items = list(shown), list[QWidget | QLayout]()
        for position, (link, blocks) in enumerate(zip(header.workbooks, findings, strict=True)):
            actions: dict[str, Callable[[], None]] = {
                tr("Change the cells…"): partial(self._change, position, False),
                tr("Use another file…"): partial(self._change, position, True),
                tr("Unlink"): partial(self._unlink, position),
            }
            buttons = (button(title, run) for title, run in actions.items())
            items += [label(link.file_name, "title"), label(link.path, "hint"), row(*buttons, None)]
            items += _views(blocks)
        page = framed(column(*items, None, margin=14))
        page.setMaximumWidth(900)
        self._page.show_instead(page)

    def _change(self, position: int, elsewhere: bool) -> None:
        from ..dialogs.workbook import linking

        linking.change_link(self, self.document, position, elsewhere=elsewhere)

    def _unlink(self, position: int) -> None:
        self.document.edit(tr("Unlink"), partial(workbooks.put, link=None, position=position))


def _views(blocks: Sequence[Block]) -> list[QWidget]:
    return [
        TableView(block) if isinstance(block, Table) else label(block.text, block.style)
        for block in blocks
        if isinstance(block, Table | Words)
    ]
