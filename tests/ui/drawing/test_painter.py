import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.drawing import painter
from ui.drawing.theme import LIGHT
from ui.export.picture import blank

from ...building import build, decision, end
from .scenes import scene_of

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_wide_fan_looks_the_same_with_its_hidden_lines_left_out(monkeypatch):
    scene = scene_of(build(decision("", *(end(f"o{n}", n % 7) for n in range(1500)))))
    view = QRectF(0, scene.layout.y[0] - 2000, 300, 200)

    def inked():
        image = blank(view.size(), "white")
        with QPainter(image) as canvas:
            canvas.translate(-view.topLeft())
            painter.paint(canvas, scene, LIGHT, view)
        return np.frombuffer(image.constBits(), np.uint8) < 230

    thinned = inked()
    monkeypatch.setattr(painter, "_CROWDED", 10_000)
    assert (thinned != inked()).sum() < 0.05 * thinned.sum()
