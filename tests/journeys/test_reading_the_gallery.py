"""On a laptop's screen, every case can be read as it opens."""

import pytest

from decisiontree import load
from ui.document.document import Document
from ui.drawing import charts
from ui.panels.library import case_files

LEAST_LABEL = 9  # pixels
IN_FULL = ["tornado", "recommendation", "risk", "information"]


def is_whole(image):
    """Whether all of it shows without scrolling."""
    return image.height() > 100 and image.visibleRegion().boundingRect() == image.rect()


@pytest.fixture(autouse=True)
def blank_charts(monkeypatch):
    """Only their sizes matter here, and drawing them would take most of the time."""
    monkeypatch.setattr("ui.analyses.analysis._PAUSE", 0)
    monkeypatch.setattr(
        charts, "on_screen", lambda _, __, width, height, scale: (bytes(4 * width * height), [])
    )


@pytest.mark.parametrize(("language", "shift"), [("en", 0), ("zh", 2)])
def test_no_label_is_too_small_and_no_chart_is_cropped(user, language, shift):
    user.studio.prefer("language", language)
    user.qtbot.wait(50)
    user.window.resize(1366, 700)  # what the title bar and the task bar leave of 768
    small, cropped = [], []
    for number, path in enumerate(case_files()):
        user.window.add_document(Document(load(path)))
        user.settle()
        tab = user.model_tab
        user.go("tree")
        scene = user.document.scene
        marks = [*scene.marks, *(m for p in scene.visible.places for m in scene.layout.marks(p))]
        if min(m.text.face.size for m in marks if m.text.lines) * tab.canvas.zoom < LEAST_LABEL:
            small.append(path.stem)
        if tab.analyses.current:  # it opened on its study
            user.go("results")
            user.await_results()
            if not all(map(is_whole, tab.analyses.current.findings.images[:1])):
                cropped.append((path.stem, "study"))
        tab.analyses.show_overview()
        user.await_results()
        for key, card in tab.analyses.overview.cards.items():
            if not all(map(is_whole, card.findings.images)):
                cropped.append((path.stem, key))
        name = IN_FULL[(number + shift) % len(IN_FULL)]  # by turns, to save time
        findings = tab.analyse(name).findings
        user.await_results()
        if not all(map(is_whole, findings.images[:1])):
            cropped.append((path.stem, name))
        user.window.close_current_tab()
    assert (small, cropped) == ([], [])
