from PySide6.QtGui import QKeySequence


def test_a_buttons_hint_gives_its_keys(user):
    save = user.window.menus.actions["save"]
    native = QKeySequence("Ctrl+S").toString(QKeySequence.SequenceFormat.NativeText)
    assert user.window.menus.toolbar.widgetForAction(save).toolTip() == f"Save  ({native})"
