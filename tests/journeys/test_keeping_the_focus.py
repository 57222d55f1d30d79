"""A widget that is shown before it has a parent flashes up as a window, and takes the keyboard."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from ui.analyses.catalogue import entries

from ..building import case


class WindowSpy(QObject):
    def __init__(self):
        super().__init__()
        self.strays = []

    def eventFilter(self, target, event):
        is_shown = event.type() == QEvent.Type.Show and isinstance(target, QWidget)
        if is_shown and target.isWindow() and not isinstance(target, QMainWindow):
            self.strays.append(target.metaObject().className())
        return False


@pytest.fixture
def spy(qapp):
    qapp.installEventFilter(spy := WindowSpy())
    yield spy
    qapp.removeEventFilter(spy)


def test_no_place_or_analysis_opens_a_window_of_its_own(user, spy):
    user.start_with(case(6))
    user.document.select([user.model.root])
    user.go("inputs")
    for name, entry in entries().items():
        if entry.applies(user.document):
            user.model_tab.analyse(name)
            user.findings()
    QApplication.processEvents()
    assert spy.strays == []
