"""A dialog opens with the choices that it was last accepted with."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox

from ..common.preferences import recalled_text, remember
from .controls import Choice

Control = Choice | QCheckBox | QSpinBox


def remember_choices(dialog: QDialog, name: str, /, **controls: Control) -> None:
    """Set the controls now, without their signals, and store them if the dialog is accepted.

    Only a control that the user changes is stored. One that was never changed keeps the default
    that the dialog gave it, which may follow the model or the language.
    """
    keyed = {f"dialogs/{name}/{key}": control for key, control in controls.items()}
    for key, control in keyed.items():
        with QSignalBlocker(control):
            _restore(control, recalled_text(key))
    shown = {key: _text_of(control) for key, control in keyed.items()}

    def store() -> None:
        for key, control in keyed.items():
            if (text := _text_of(control)) != shown[key]:
                remember(key, text)

    dialog.accepted.connect(store)


def _text_of(control: Control) -> str:
    """The control's state as text. It is never empty, which would mean that none is stored."""
    if isinstance(control, Choice):
        return f"key {control.key}"
    return str(control.isChecked() if isinstance(control, QCheckBox) else control.value())


def _restore(control: Control, text: str) -> None:
    """The settings file may be from another version, so what does not fit is ignored."""
    if isinstance(control, Choice):
        default, key = control.key, text.removeprefix("key ")
        control.show_key(key)
        if not text or control.key != key:
            control.show_key(default)
    elif isinstance(control, QCheckBox):
        control.setChecked({"True": True, "False": False}.get(text, control.isChecked()))
    elif text.isdecimal() and len(text) < 10:
        control.setValue(int(text))
