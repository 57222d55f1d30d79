"""At the least size of the window and of its dialogs, no control is cut off."""

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from ui.analyses.catalogue import entries
from ui.canvas.view import Canvas
from ui.panels.library import Card
from ui.window.main_window import LEAST_SIZE

from ..building import example

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QLabel)


def clipped(top):
    """What is narrower or lower than it needs, sticks out, or must be scrolled to sideways."""
    found = []
    for each in filter(QWidget.isVisible, top.findChildren(QWidget)):
        if each.window() is not top or each.parent().inherits("QAbstractSpinBox"):
            continue
        if isinstance(each, QScrollArea) and each.widget():
            fits = each.widget().width() <= each.viewport().width()
        elif each.inherits("QToolBarExtension"):  # the toolbar has more than it can show
            fits = False
        elif isinstance(each, CONTROLS) and not isinstance(each, Card):
            fits = each.parentWidget().rect().contains(each.geometry()) and _has_room(each)
        else:
            continue
        if not fits and not isinstance(each.parentWidget().parentWidget(), Canvas):
            found.append(each.accessibleName() or getattr(each, "text", each.__repr__)())
    return found


def _has_room(control):
    if isinstance(control, QLabel) and control.wordWrap():
        return control.height() >= control.heightForWidth(control.width()) or not control.text()
    wanted = control.sizeHint()
    whole_text = isinstance(control, QAbstractButton | QLabel)
    return control.height() >= wanted.height() and (
        control.width() >= (wanted.width() if whole_text else 40)
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_control_is_clipped_at_the_least_size(user, language):
    user.studio.prefer("language", language)
    user.qtbot.wait(50)
    user.start_with(example("new_product"))
    user.window.resize(1, 1)
    user.document.select(["n2"])
    tab, found = user.model_tab, {}

    def look(where, top=user.window):
        user.settle()
        found[where] = clipped(top)

    def look_at_dialog(dialog):
        dialog.resize(1, 1)
        look(dialog.windowTitle(), dialog)
        assert dialog.width() <= LEAST_SIZE.width()
        dialog.reject()

    look("tree")
    assert user.window.size() == LEAST_SIZE
    for name in ("export", "report", "test", "quantity", "find_command"):
        with user.answering(look_at_dialog):
            user.window.menus.actions[name].trigger()
    user.go("inputs")
    for page in range(tab.inputs.tabs.count()):
        tab.inputs.tabs.setCurrentIndex(page)
        look(f"inputs {page}")
    user.go("results")
    look("overview")
    for name in entries():
        tab.analyse(name)
        look(name)
    tab.dock_results(True)
    look("beside the tree")
    assert {where: names for where, names in found.items() if names} == {}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_unticked_box_stands_out_also_in_a_menu(user, theme):
    user.studio.prefer("theme", theme)
    user.qtbot.wait(50)

    def contrast(image):
        shades = [
            image.pixelColor(x, y).lightness()
            for x in range(2, 18)
            for y in range(2, image.height() - 2)
        ]
        return max(shades) - min(shades)

    box = QCheckBox(user.window)
    box.resize(40, 24)
    user.menu("View")
    menu = QApplication.activePopupWidget()
    item = menu.grab(menu.actionGeometry(user.window.menus.actions["unsolved"]))
    menu.hide()
    assert contrast(box.grab().toImage()) > 110
    assert contrast(item.toImage()) > 110
