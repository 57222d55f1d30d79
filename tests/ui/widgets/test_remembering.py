import pytest
from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox

from ui.common.preferences import remember
from ui.widgets.controls import Choice
from ui.widgets.remembering import remember_choices

pytestmark = pytest.mark.usefixtures("qapp", "home")


class Dialog(QDialog):
    def __init__(self, keys=("", "a", "b"), default="a"):
        super().__init__()
        self.kind = Choice(print, [(key, key) for key in keys])
        self.kind.show_key(default)
        self.box, self.count = QCheckBox(checked=True), QSpinBox(value=5)
        remember_choices(self, "test", kind=self.kind, box=self.box, count=self.count)

    @property
    def choices(self):
        return self.kind.key, self.box.isChecked(), self.count.value()

    def changed(self):
        self.kind.show_key("")
        self.box.setChecked(False)
        self.count.setValue(7)
        return self


def test_accepting_keeps_the_choices_and_cancelling_does_not():
    Dialog().changed().reject()
    assert Dialog().choices == ("a", True, 5)
    Dialog().changed().accept()
    assert Dialog().choices == ("", False, 7)


def test_a_default_that_was_never_changed_still_follows_the_dialog():
    Dialog().accept()
    assert Dialog(default="b").kind.key == "b"


def test_what_no_longer_fits_is_ignored():
    Dialog().changed().accept()
    remember("dialogs/test/box", "perhaps")
    remember("dialogs/test/count", "9" * 30)
    assert Dialog(keys=("b", "a")).choices == ("a", True, 5)
