from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from decisiontree import load
from ui.panels.library import case_files
from ui.widgets.grid import Grid


def test_terms_on_screen_explain_themselves(user):
    user.start_with(load(case_files()[0]))
    assert "weighted by its chance" in user.model_tab.advice.card.toolTip()
    panel = user.analyse("Forward analysis")
    user.findings()
    role = Qt.ItemDataRole.ToolTipRole
    headings = [
        grid.model().headerData(number, Qt.Orientation.Horizontal, role)
        for grid in panel.findChildren(Grid)
        for number in range(grid.model().columnCount())
    ]
    assert any("Bayes risk: A decision rule’s expected regret" in each for each in headings)
    assert any("Bayes risk: " in each.toolTip() for each in panel.findChildren(QLabel))
