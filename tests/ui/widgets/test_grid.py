from PySide6.QtWidgets import QLineEdit, QWidget

from ui.widgets.controls import column
from ui.widgets.grid import Cell, Grid


def test_an_untouched_editor_does_not_write_its_old_text_back(qtbot):
    stored = []
    window, grid = QWidget(), Grid("", stored.append)
    window.setLayout(column(grid, QLineEdit()))
    grid.show_cells([[Cell("a"), Cell("b")]])
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    grid.edit(grid.model().index(0, 0))
    grid.show_cells([[Cell("changed elsewhere"), Cell("b")]])
    grid.hide()
    assert stored == []
