"""Choose the sections of a report or a deck, and its template, beside a preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from decisiontree.common.text import shortened, tr

from ..common.language import LANGUAGES, current_language
from ..common.overrides import guarded
from ..common.preferences import recalled_text, remember
from ..export.formats import template_formats
from ..export.report.preview import preview_leaf
from ..export.report.writing import Report, Request
from ..widgets.controls import (
    Choice,
    button,
    caption,
    column,
    form,
    framed,
    label,
    row,
    scrolling,
)
from ..widgets.remembering import remember_choices
from .export_preview import ExportPreview
from .saving import closing_after, sources

_OTHER = "?"  # the key of the choice that asks for a file


@guarded
class ReportDialog(QDialog):
    """`save` and `print_out` close it if they return True. A `kind` is the format to begin with."""

    def __init__(
        self,
        parent: QWidget,
        report: Report,
        save: Callable[["ReportDialog"], bool],
        print_out: Callable[["ReportDialog"], bool],
        kind: str | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(report.caption())
        self.report, self.preview = report, ExportPreview()
        self._templates = {k: recalled_text(_setting(k)) for k in template_formats()}
        self.kind = Choice(self._change_format, report.formats().items())
        self.language = Choice(self._refresh, LANGUAGES.items())
        self.language.show_key(current_language())
        self.template = Choice(self._choose_template, ())
        self.sections = {key: self._checkbox(key) for key in report.topics}
        # A study's or a measure's number means something else in the next model.
        general = {key: box for key, box in self.sections.items() if not key[-1].isdigit()}
        # A deck has a command of its own, which must not change what the report's opens with.
        formats = {} if kind else {"kind": self.kind}
        remember_choices(self, report.name, language=self.language, **formats, **general)
        self.kind.show_key(kind or self.kind.key)
        self.accepted.connect(self._remember_templates)
        self._form = form(
            (tr("Format"), self.kind),
            (tr("Language"), self.language),
            (tr("Template"), self.template),
        )
        boxes = scrolling(framed(column(*self.sections.values(), None, spacing=8)))
        hint = label(
            tr(
                "Your own labels are not translated. A figure with no label goes by its name: "
                "label it under Inputs."
            ),
            "hint",
        )
        side = framed(column(self._form, boxes, hint, spacing=12))
        side.setFixedWidth(310)
        self._export = button(tr("Export…"), closing_after(self, save))
        self._export.setDefault(True)
        self._print = button(tr("Print…"), closing_after(self, print_out))
        self.preview.ready.connect(lambda: self._export.setEnabled(self.preview.shown.count > 0))
        foot = row(self._print, None, button(tr("Cancel"), self.reject), self._export)
        self.setLayout(
            column(row(side, self.preview.with_pager(), spacing=14), foot, margin=14, spacing=10)
        )
        self.resize(1020, 660)
        self._change_format()

    def _checkbox(self, key: str) -> QCheckBox:
        topic = self.report.topics[key]
        title = (
            tr("Appendix: {title}", title=topic.title)
            if topic.standing == "appendix"
            else topic.title
        )
        box = QCheckBox(caption(shortened(title, 40)))
        box.setChecked(bool(topic.usual))
        box.clicked.connect(self._refresh)
        return box

    @property
    def request(self) -> Request:
        keys = [key for key, box in self.sections.items() if box.isChecked()]
        template = self._templates.get(self.kind.key)
        return Request(self.language.key, keys, Path(template) if template else None)

    def _change_format(self, *_: object) -> None:
        kind = self.kind.key
        for key, box in self.sections.items():
            box.setVisible(kind != ".pptx" or self.report.topics[key].has_a_slide)
        self._print.setVisible(kind != ".pptx")
        self._form.setRowVisible(self.template, kind in self._templates)
        own = self._templates.get(kind, "")
        named = [(own, shortened(Path(own).name, 30))] * bool(own)
        self.template.offer([("", tr("None")), *named, (_OTHER, tr("Choose a file…"))], own)
        self._refresh()

    def _choose_template(self, key: str) -> None:
        kind = self.kind.key
        if key == _OTHER:
            chosen = sources(self, tr("Template"), [template_formats()[kind]])
            key = str(chosen[0]) if chosen else self._templates[kind]
        self._templates[kind] = key
        self._change_format()

    def _remember_templates(self) -> None:
        for kind, path in self._templates.items():
            remember(_setting(kind), path)

    def _refresh(self, *_: object) -> None:
        self._export.setEnabled(True)
        self.preview.show_pages(partial(preview_leaf, self.report, self.kind.key, self.request))

    def done(self, result: int) -> None:
        self.preview.worker.cancel()
        super().done(result)


def _setting(kind: str) -> str:
    return f"dialogs/report/template{kind}"
