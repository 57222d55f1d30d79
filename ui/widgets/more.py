"""Fields that stay out of sight until they are used or asked for."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QToolButton, QWidget

from decisiontree.common.text import tr


class More(QToolButton):
    """`refresh` must call `offer` again for each field, and then `show_if_needed`."""

    def __init__(self, hint: str, refresh: Callable[[], object]) -> None:
        super().__init__(autoRaise=True)
        self.setCheckable(True)
        self.setText(tr("More"))
        self.setToolTip(hint)
        self.setProperty("role", "link")
        self._unused = False
        self.toggled.connect(lambda on: self.setText(tr("Less") if on else tr("More")))
        self.clicked.connect(lambda: refresh())

    def offer(
        self, field: QWidget, form: QFormLayout | None = None, *, used: bool, applies: bool = True
    ) -> None:
        shown = used or (applies and self.isChecked())
        self._unused |= applies and not used
        if form is None:
            field.setVisible(shown)
        else:
            form.setRowVisible(field, shown)

    def show_if_needed(self) -> None:
        self.setVisible(self._unused)
        self._unused = False
