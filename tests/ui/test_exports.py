import re
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from pptx import Presentation
from PySide6.QtGui import QImage
from pytest import approx

from decisiontree import save, solve
from decisiontree.analysis.annotation import Annotations
from ui.cli.main import main
from ui.export import files
from ui.export.options import PLAIN, Options
from ui.export.pages import paged
from ui.export.parts import scene_for
from ui.export.picture import Picture

from ..building import build, decision, end, example, gamble
from ..office import bushy, converted, needs, parts, pdf_pages, texts
from .test_drawing import assert_nothing_overlaps

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def export(tmp_path):
    def run(model, name, *flags, status=0):
        save(model, tmp_path / "model.dtree")
        assert (
            main(["export", str(tmp_path / "model.dtree"), str(tmp_path / name), *flags]) == status
        )
        assert (tmp_path / name).exists() == (not status)
        return tmp_path / name

    return run


def words(path):
    return {text.strip() for text in ElementTree.parse(path).getroot().itertext()}


def colours(path):
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def test_a_subtree_has_the_figures_of_the_whole_solution(export):
    model = example("new_product")
    after_good = next(node.id for node in model.nodes() if node.branch == "预测好")
    shown = words(export(model, "t.svg", "--subtree", after_good))
    # The posterior 0.1625 / 0.2825, a total that includes the fee, and the chance from the root.
    assert {"0.575", "14.4", "7.34", "16.3%", "After “test → 预测好”"} <= shown
    assert not {"2.31", "预测差", "no test"} & shown


def test_every_subtree_is_laid_out_cleanly():
    annotations = Annotations(solve(example("new_product")))
    for top in range(len(annotations.solution.tree)):
        assert_nothing_overlaps(scene_for(annotations, Options(top=top)))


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


@pytest.mark.parametrize("name", ["t.svg", "t.pptx"])
def test_notes_and_folded_branches_are_not_in_the_file(export, name):
    model = gamble()
    model.update("play", folded=True, note="secret")
    model.update("win", branch="secret")
    data = export(model, name).read_bytes()
    assert b"secret" not in (data if name == "t.svg" else b"".join(parts(data).values()))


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


@pytest.mark.parametrize("flags", [["--width", "5000", "--dpi", "2400"], ["--size", "slide"]])
def test_a_bitmap_that_is_too_large_or_illegible_is_refused(export, capsys, flags):
    export(bushy(1000), "t.png", *flags, status=1)
    assert "SVG or PDF" in capsys.readouterr().err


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


def chain(length):
    node = end(f"b{length}x", 1)
    for n in reversed(range(length)):
        node = decision(f"b{n}x" if n else "", node, end("stop"))
    return build(node)


@needs("pdftotext")
@pytest.mark.parametrize(("model", "last"), [(bushy(400), 399), (chain(40), 40)])
def test_a_large_tree_is_tiled_readably_and_nothing_is_lost(export, model, last):
    pages = pdf_pages(export(model, "t.pdf"))
    assert f"Page 2 of {len(pages)}" in pages[1]
    assert sorted(map(int, re.findall(r"b(\d+)x", "".join(pages)))) == list(range(1, last + 1))
    picture = Picture.of([model])
    assert min(page.points for page in paged(picture, PLAIN)) >= 6


def slide_words(path):
    slides = Presentation(path).slides
    return [[s.text_frame.text for s in slide.shapes if s.has_text_frame] for slide in slides]


def test_slides_are_native_shapes_where_the_layout_puts_them(export):
    model = gamble(title="<b>=1+1\x07")
    path = export(model, "t.pptx")
    deck = Presentation(path)
    shapes = {shape.name: shape for shape in deck.slides[0].shapes}
    assert not any("media" in name or "thumbnail" in name for name in parts(path.read_bytes()))
    assert {"<b>=1+1 ", "25", "win", "−50", "EVPI 25"} <= set(slide_words(path)[0])
    assert deck.core_properties.author == deck.core_properties.last_modified_by == ""
    for shape in shapes.values():
        assert 0 <= shape.left <= deck.slide_width - shape.width
        assert 0 <= shape.top <= deck.slide_height - shape.height
    root, toss = shapes["Play?"], shapes["Toss"]
    step = np.diff(
        [(p.x(), p.y()) for p in map(Picture.of([model]).scenes[0].layout.centre, (0, 1))], axis=0
    )
    found = np.array([toss.left - root.left, toss.top - root.top]) * 20 / root.width
    assert found == approx(step[0], abs=0.01)


@pytest.mark.parametrize(
    ("model", "last"),
    [
        (bushy(200), 199),
        (chain(40), 40),
        (build(decision("", *(end(f"b{n}x", n) for n in range(1, 61)))), 60),
    ],
)
def test_a_large_tree_continues_over_readable_slides(export, model, last):
    path = export(model, "t.pptx")
    slides = slide_words(path)
    labels = [text for slide in slides for text in slide if re.fullmatch(r"b\d+x", text)]
    assert sorted(labels) == sorted(f"b{n}x" for n in range(1, last + 1))
    sizes = re.findall(
        rb'sz="(\d+)"[^>]*>.{0,200}?<a:t>b\d+x<', b"".join(parts(path.read_bytes()).values())
    )
    assert min(map(int, sizes)) >= 600
    for number, slide in enumerate(slides, 1):
        pointers = [int(text[6:]) for text in slide[1:] if text.startswith("Slide ")]
        assert all(number < pointer <= len(slides) for pointer in pointers)


def test_too_many_slides_are_refused(export, capsys):
    export(bushy(6000), "t.pptx", status=1)
    assert "subtree" in capsys.readouterr().err


@needs("soffice", "pdftotext")
def test_another_program_opens_the_slides(export, tmp_path):
    path = export(example("new_product"), "t.pptx")
    assert "EVSI 1.56" in texts(path.read_bytes())
    (page,) = pdf_pages(*converted([path], "pdf", tmp_path / "out"))
    assert "2.31" in page


@pytest.mark.parametrize("kind", ["png", "svg", "pdf", "pptx", "xlsx"])
def test_a_cancelled_export_leaves_the_old_file(tmp_path, kind):
    def cancel_at_the_end(share):
        if share == 1:
            raise InterruptedError

    path = tmp_path / f"t.{kind}"
    path.write_text("old")
    with pytest.raises(InterruptedError):
        files.export(Annotations(solve(gamble())), path, PLAIN, cancel_at_the_end)
    assert path.read_text() == "old"
