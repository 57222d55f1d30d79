"""All that a command may ask of the tab, the window and the program that it runs in."""

from pathlib import Path
from typing import Literal, Protocol

from PySide6.QtWidgets import QWidget

from ..analyses.analysis import Analysis
from ..canvas.view import Canvas
from ..canvas.viewport import Viewport
from ..document.document import Document

Place = Literal["tree", "inputs", "results"]


class CommandTab(Protocol):
    """The tab of one open model."""

    @property
    def document(self) -> Document: ...

    @property
    def canvas(self) -> Canvas: ...

    @property
    def viewport(self) -> Viewport:
        """The canvas or the influence diagram, whichever the Tree place shows."""

    @property
    def place(self) -> Place: ...

    def window(self) -> QWidget:
        """The parent for a dialog."""

    def analyse(self, name: str) -> Analysis:
        """Open the analysis that has this name in the catalogue."""

    def open_find_bar(self) -> None: ...

    def show_place(self, place: Place) -> None: ...

    def show_canvas(self) -> None: ...

    def show_diagram(self) -> None: ...

    def show_events(self) -> None: ...

    def show_variables(self) -> None: ...

    def toggle_side(self) -> None: ...

    def toggle_palette(self) -> None: ...

    def switch_focus(self) -> None:
        """Move the keyboard from the canvas to the side panels, or back."""


class CommandWindow(Protocol):
    """A window, which always has at least one tab."""

    @property
    def current_tab(self) -> CommandTab: ...

    def window(self) -> QWidget:
        """The parent for a dialog."""

    def add_document(self, document: Document, *, replacing: bool = True) -> None:
        """Open a tab for it. With `replacing`, an untouched blank tab is closed."""

    def show_document(self, document: Document) -> None:
        """Bring its tab to the front."""

    def close_current_tab(self) -> None: ...

    def find_command(self) -> None: ...

    def show_welcome(self) -> None: ...

    def hide_welcome(self) -> None: ...

    def refresh(self) -> None:
        """Bring the titles, the status bar and the menus up to date."""


class Program(Protocol):
    """What all the windows share."""

    preferred: dict[str, str]  # the "language" and the "theme"; empty to follow the system

    def prefer(self, key: str, value: str) -> None: ...

    def new_window(self) -> object: ...

    def bring_forward(self, path: Path) -> bool:
        """Show the tab that has this file open. False if none has."""

    def quit(self) -> None: ...
