"""Choose what a picture shows and how large it is, beside a preview."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox, QWidget

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.text import shortened, tr

from ..common.overrides import guarded
from ..document.document import Document
from ..drawing.contents import contents
from ..export.formats import tree_formats
from ..export.options import DPIS, PAPERS, WIDTHS, Options
from ..export.preview import preview_page
from ..widgets.controls import Choice, button, column, form, framed, label, row, show_text
from ..widgets.remembering import remember_choices
from .export_preview import ExportPreview
from .saving import closing_after


@guarded
class ExportDialog(QDialog):
    """It has a button for each of `handlers`, the default last. One that returns True closes it."""

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        annotations: Callable[[], Annotations],
        handlers: dict[str, Callable[["ExportDialog"], bool]],
        kind: str | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.document = document
        self._add_choices()
        self._recall()
        if kind:
            self.kind.show_key(kind)
        self._annotations, self.preview = annotations, ExportPreview()
        self.warning = label(role="error")
        unfinished = tr("The model has problems, so some figures are missing.")
        show_text(self.warning, unfinished if document.problems else "")
        buttons = [
            button(title, closing_after(self, handler)) for title, handler in handlers.items()
        ]
        self._export = buttons[-1]
        self._export.setDefault(True)
        self.preview.ready.connect(lambda: self._export.setEnabled(self.preview.shown.count > 0))
        hints = [self.warning]
        if self.extent.count() == 1:
            hints.append(label(tr("To export a subtree, select its node first."), "hint"))
        side = framed(column(self._form, *self.checkboxes.values(), *hints, None, spacing=9))
        side.setFixedWidth(290)
        middle = row(side, self.preview.with_pager(), spacing=14)
        foot = row(*buttons[:-1], None, button(tr("Cancel"), self.reject), self._export)
        self.setLayout(column(middle, foot, margin=14, spacing=10))
        self.resize(1020, 640)
        self._refresh()

    def _add_choices(self) -> None:
        tree, place = self.document.tree, self.document.place
        extents = [("whole", tr("The whole tree"))]
        if place and tree.children(place):
            extents.append(("subtree", tr("From {node}", node=shortened(tree.describe(place)))))
        papers = zip(PAPERS, (tr("Slide (16:9)"), "A4", "Letter"), strict=True)
        sizes = [("", tr("Automatic")), *papers, ("width", tr("A chosen width"))]
        self.kind = Choice(self._refresh, tree_formats().items())
        self.extent, self.paper = Choice(self._refresh, extents), Choice(self._refresh, sizes)
        self.millimetres = QSpinBox(minimum=WIDTHS[0], maximum=WIDTHS[1], value=160, suffix=" mm")
        self.dpi = QSpinBox(minimum=0, maximum=DPIS[1], singleStep=DPIS[0])
        self.dpi.setSpecialValueText(tr("Automatic"))
        for box in (self.millimetres, self.dpi):
            box.valueChanged.connect(self._refresh)
        self._form = form(
            (tr("Format"), self.kind),
            (tr("Content"), self.extent),
            (tr("Size"), self.paper),
            (tr("Width"), self.millimetres),
            ("DPI", self.dpi),
        )
        display = tree.header.display
        self.checkboxes: dict[str, QCheckBox] = {}
        self._contents = {
            name: each.title
            for name, each in contents().items()
            if each.applies(self.document.drawn)
        }
        for name, title, ticked in (
            ("solved", tr("Show the solution"), not display.unsolved),
            ("best_only", tr("Best strategy only"), display.best_only),
            *((name, title, getattr(display, name)) for name, title in self._contents.items()),
            ("title", tr("Title"), True),
            ("legend", tr("Legend"), True),
            ("black_and_white", tr("Black and white"), False),
            ("transparent", tr("Transparent background"), False),
            ("outlines", tr("Letters as outlines, the same everywhere"), True),
        ):
            self.checkboxes[name] = QCheckBox(title)
            self.checkboxes[name].setChecked(ticked)
            self.checkboxes[name].clicked.connect(self._refresh)

    def _recall(self) -> None:
        """Choices carry over, but the solution, and what the model hides, follow the canvas."""
        hidden = [name for name in self._contents if not self.checkboxes[name].isChecked()]
        as_drawn = {"solved", "best_only", *hidden}
        kept = {name: box for name, box in self.checkboxes.items() if name not in as_drawn}
        remember_choices(
            self,
            "export",
            kind=self.kind,
            paper=self.paper,
            width=self.millimetres,
            dpi=self.dpi,
            **kept,
        )

    @property
    def options(self) -> Options:
        ticked = {name: box.isChecked() for name, box in self.checkboxes.items()}
        switches = {name: ticked.pop(name) for name in self._contents}
        paper, dpi = self.paper.key, self.dpi.value()
        return Options(
            top=(self.document.place or 0) if self.extent.key == "subtree" else 0,
            opened=self.document.opened,
            view=None,
            switches=switches,
            paper=paper if paper in PAPERS else "",
            width=self.millimetres.value() if paper == "width" else None,
            dpi=max(dpi, DPIS[0]) if dpi else None,
            **ticked | {"transparent": ticked["transparent"] and self.kind.key != ".pptx"},
        )

    def _refresh(self, *_: object) -> None:
        kind, slides = self.kind.key, self.kind.key == ".pptx"
        self._form.setRowVisible(self.paper, not slides)
        self._form.setRowVisible(self.millimetres, not slides and self.paper.key == "width")
        self._form.setRowVisible(self.dpi, kind == ".png")
        self.checkboxes["outlines"].setVisible(kind == ".svg")
        self.checkboxes["transparent"].setVisible(not slides)
        for name in ("best_only", "information", "path_probabilities"):
            self.checkboxes[name].setEnabled(self.checkboxes["solved"].isChecked())
        self._export.setEnabled(True)
        annotations, options = self._annotations, self.options
        self.preview.show_pages(lambda *page: preview_page(annotations(), kind, options, *page))

    def done(self, result: int) -> None:
        self.preview.worker.cancel()
        super().done(result)
