"""What the program remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QSplitter, QWidget

_MOST_RECENT = 10


def _settings() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "decisiontree-studio", "settings"
    )


def remember(key: str, value: object) -> None:
    _settings().setValue(key, value)


def recalled_text(key: str) -> str:
    return str(_settings().value(key, ""))


def recalled_state(key: str) -> QByteArray:
    value = _settings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def recent_files() -> list[Path]:
    return [Path(line) for line in recalled_text("recent").splitlines()]


def add_recent(path: Path) -> None:
    paths = dict.fromkeys([path, *recent_files()])
    remember("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))


def remembered_splitter(
    name: str, orientation: Qt.Orientation, sizes: dict[QWidget, int], stretching: int
) -> QSplitter:
    splitter = QSplitter(orientation)
    for widget in sizes:
        splitter.addWidget(widget)
    splitter.setStretchFactor(stretching, 1)
    splitter.setSizes(list(sizes.values()))
    splitter.restoreState(recalled_state(f"splitters/{name}"))
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(1)
    splitter.splitterMoved.connect(lambda: remember(f"splitters/{name}", splitter.saveState()))
    return splitter
