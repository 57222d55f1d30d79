import os
import sys

import pytest

if sys.platform != "win32":  # there, the fonts and the clipboard need the real platform
    os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(scope="session")
def qapp_cls():
    from PySide6.QtCore import Qt

    from ui.window.application import Application

    Application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return Application


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Settings and recovery copies go to a scratch folder, for child processes too."""
    from PySide6.QtCore import QSettings

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr(
        "ui.window.recovery.recovery_folder", lambda: tmp_path / "data/decisiontree-studio/recovery"
    )
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "config")
    )
    return tmp_path


@pytest.fixture
def speak(qapp):
    from ui.common.language import use_language

    yield use_language
    use_language("en")


@pytest.fixture
def user(qtbot, home, speak):
    from ui.window.start import switch_threads_often

    from .journeys.user import User

    switch_threads_often()
    user = User(qtbot)
    yield user
    user.leave()
