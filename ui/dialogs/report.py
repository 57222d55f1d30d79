"""The few choices that a report has."""

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from decisiontree.common.text import tr

from ..common.language import LANGUAGES, current_language
from ..export.formats import report_formats
from ..widgets.controls import Choice, button, column, form, label, row
from ..widgets.remembering import remember_choices


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Report"))
        self.kind = Choice(lambda _: None, report_formats().items())
        self.language = Choice(lambda _: None, LANGUAGES.items())
        self.language.show_key(current_language())
        self.appendix = QCheckBox(tr("Add an appendix with the Bayes tables and the working"))
        remember_choices(
            self, "report", kind=self.kind, language=self.language, appendix=self.appendix
        )
        about = tr(
            "Page one gives the recommendation, its risk and what would change it. "
            "The tree, the charts and the assumptions follow. Your own labels are not translated."
        )
        write = button(tr("Export…"), self.accept)
        write.setDefault(True)
        self.setLayout(
            column(
                label(about),
                form((tr("Format"), self.kind), (tr("Language"), self.language)),
                self.appendix,
                row(None, button(tr("Cancel"), self.reject), write),
                margin=14,
                spacing=12,
            )
        )
        self.setMinimumWidth(460)
