import numpy as np
import pytest
from PySide6.QtGui import QImage

from decisiontree import Display, save

from ...building import gamble
from ..export.samples import colours, words
from .running import MAIN, without_display

pytestmark = pytest.mark.usefixtures("qapp")


def test_what_is_switched_off_is_not_in_the_file(export):
    model = gamble(title="Wager")
    optional = {"Wager", "25", "pass", "Best strategy"}
    assert optional <= words(export(model, "t.svg"))
    for flag, gone in (
        ("--no-title", {"Wager"}),
        ("--no-solved", {"25", "Best strategy"}),
        ("--best-only", {"pass"}),
        ("--no-legend", {"Best strategy"}),
    ):
        assert optional - words(export(model, "t.svg", flag)) == gone


def test_size_detail_colour_and_background(export):
    image = QImage(str(export(gamble(), "t.png", "--width", "127", "--dpi", "200")))
    assert (image.width(), image.dotsPerMeterX()) == (1000, 7874)
    slide = colours(export(gamble(), "t.png", "--size", "slide", "--dpi", "144"))
    assert slide.shape == (1080, 1920, 4)
    assert np.ptp(slide[..., :3], axis=2).max() > 100
    assert slide[..., 3].min() == 255
    plain = colours(export(gamble(), "t.png", "--black-and-white", "--transparent"))
    assert np.ptp(plain[..., :3], axis=2).max() == 0
    assert (plain[0, 0, 3], plain[..., 3].max()) == (0, 255)


def test_export_needs_no_display_and_no_utf8_locale(tmp_path):
    save(gamble(), tmp_path / "计划.dtree")
    run = without_display(MAIN, "export", tmp_path / "计划.dtree", tmp_path / "图.png", LC_ALL="C")
    assert run.returncode == 0
    assert (tmp_path / "图.png").read_bytes().startswith(b"\x89PNG")


def test_a_switch_overrides_what_the_model_shows(export):
    optional = {"Total", "Probability", "EVPI"}
    model = gamble(display=Display(totals=False))
    assert optional - words(export(model, "t.svg")) == {"Total"}
    flags = ("--totals", "--no-information", "--no-path-probabilities")
    assert optional & words(export(model, "t.svg", *flags)) == {"Total"}
