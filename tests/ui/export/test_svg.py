import subprocess
from xml.etree import ElementTree

import pytest

from ui.export import images
from ui.export.picture import Picture

from ...building import example, gamble
from ...office import needs
from ..cli.running import MAIN, NEW_PRODUCT, without_display
from .samples import colours

pytestmark = pytest.mark.usefixtures("qapp")


def test_users_text_stays_text_and_hidden_text_stays_out(tmp_path):
    model = example("markup")
    model.configure(title="a\x00b <i>&</i>")
    model.update("n3", branch="bell\x07 \ud800", note="secret")
    images.export(Picture.of([model]), tmp_path / "t.svg")
    texts = set(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())
    assert {"<b>R&D</b>", "=1+1", "$5 to $10", "bell", "a b <i>&</i>"} <= texts
    assert b"secret" not in (tmp_path / "t.svg").read_bytes()


@needs("rsvg-convert")
def test_an_svg_looks_the_same_in_another_renderer(export, tmp_path):
    model = example("new_product")
    own = colours(export(model, "t.png", "--dpi", "192"))
    other = tmp_path / "other.png"
    subprocess.run(["rsvg-convert", "-z", "2", export(model, "t.svg"), "-o", other], check=True)

    def blocks(picture):
        rows, columns = (side // 16 - 1 for side in own.shape[:2])
        corner = picture[: 16 * rows, : 16 * columns, :3]
        return corner.reshape(rows, 16, columns, 16, 3).mean(axis=(1, 3))

    assert abs(blocks(own) - blocks(colours(other))).max() < 25
    assert b"<use" not in export(model, "t.svg", "--editable-text").read_bytes()


def test_the_same_model_gives_the_same_bytes_in_every_run(tmp_path):
    """Its labels mix Latin and Chinese, which Qt sets in two fonts."""
    written = set()
    for seed in "1234":
        arguments = ("export", NEW_PRODUCT, tmp_path / "t.svg")
        assert not without_display(MAIN, *arguments, PYTHONHASHSEED=seed).returncode
        written.add((tmp_path / "t.svg").read_bytes())
    assert len(written) == 1


def test_the_letters_of_mixed_fonts_are_written_from_left_to_right(export):
    drawing = ElementTree.parse(export(gamble(title="A决B策C树"), "t.svg"))
    lines = [[int(use.get("x")) for use in line] for line in drawing.findall("{*}defs/{*}g")]
    assert 6 in map(len, lines)
    assert lines == list(map(sorted, lines))
