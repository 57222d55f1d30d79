"""A row of joined buttons, of which one is down."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QButtonGroup, QFrame, QToolButton

from .controls import caption, row


class ButtonRow(QFrame):
    """`pick` is called with the key of the button that the user clicks."""

    def __init__(self, pick: Callable[[str], object], role: str = "segments") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.buttons: dict[str, QToolButton] = {}
        self._pick, self._group = pick, QButtonGroup(self)
        self._row = row(margin=2, spacing=2)
        self.setLayout(self._row)

    def offer(self, options: Iterable[tuple[str, str]], key: str) -> None:
        """Show these (key, title), with `key` down."""
        titles = dict(options)
        for position, (each, title) in enumerate(titles.items()):
            if each not in self.buttons:
                self._add(each, title, position)
        for each, button in self.buttons.items():
            button.setVisible(each in titles)
        if key in titles:
            self.buttons[key].setChecked(True)

    def _add(self, key: str, title: str, position: int) -> None:
        button = self.buttons[key] = QToolButton()
        button.setText(caption(title))
        button.setCheckable(True)
        button.clicked.connect(lambda: self._pick(key))
        self._group.addButton(button)
        self._row.insertWidget(position, button)
