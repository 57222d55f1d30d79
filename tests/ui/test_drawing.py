import itertools
import random
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter, QRawFont

from decisiontree import Display, FileError, Header, Model, Node, load, solve
from decisiontree.analysis.annotation import Annotations
from ui.common.resources import RESOURCES
from ui.drawing import painter
from ui.drawing.layout import RADIUS
from ui.drawing.scene import Scene
from ui.drawing.theme import LIGHT
from ui.drawing.typeset import FAMILIES, typeset
from ui.export import images
from ui.export.picture import Picture, blank

from ..building import build, decision, end, example, gamble, random_model

pytestmark = pytest.mark.usefixtures("qapp")
WORDS = [
    "",
    "a",
    "Expand the plant",
    "扩建厂房并引进第二条生产线" * 3,
    "W" * 70,
    "two\nlines",
    "so long " * 15,
]


def scene_of(model):
    return Scene(Annotations(solve(model)), editing=True)


def assert_nothing_overlaps(scene):
    layout, shown = scene.layout, scene.visible.places
    texts = [
        m for m in [*scene.marks, *(m for p in shown for m in layout.marks(p))] if m.text.lines
    ]
    boxes = [mark.rect for mark in texts]
    boxes += [
        QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)
        for x, y in zip(layout.x, layout.y, strict=True)
    ]
    for first, second in itertools.combinations(boxes, 2):
        assert not first.intersects(second)
    lines = layout.branch_lines(shown[1:])
    strikes = layout.strikes(np.arange(len(shown)))
    lines += [QLineF(x + side, y - 6, x + side, y + 6) for x, y in strikes for side in (-5, 5)]
    for mark in texts:
        assert scene.bounds.contains(mark.rect)
        box = mark.rect
        corners = [
            box.topLeft(),
            box.topRight(),
            box.bottomRight(),
            box.bottomLeft(),
            box.topLeft(),
        ]
        for edge, line in itertools.product(
            itertools.starmap(QLineF, itertools.pairwise(corners)), lines
        ):
            assert edge.intersects(line)[0] != QLineF.IntersectionType.BoundedIntersection, mark


@pytest.mark.parametrize("seed", range(25))
def test_no_text_overlaps_text_a_node_or_a_line(seed):
    rng = random.Random(seed)
    model = random_model(rng, title=rng.choice(WORDS), display=Display(formulas=seed % 2 == 0))
    for node in model.nodes()[1:]:
        model.update(
            node.id,
            name=rng.choice(WORDS),
            payoff=rng.choice([0, 5, -123456789.25, "1 + " * 30 + "1"]),
            set=rng.choice([{}, {}, {"price": 5, "volume": "2 * price"}]),
            folded=rng.random() < 0.1,
        )
        if not model[node.parent].event:
            model.update(node.id, branch=rng.choice(WORDS))
    assert_nothing_overlaps(scene_of(model))


@pytest.mark.parametrize(
    "path", sorted(RESOURCES.glob("cases/*/*.dtree")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_nothing_overlaps_in_the_gallery(path, speak):
    speak(path.parent.name)
    assert_nothing_overlaps(scene_of(load(path)))


@pytest.mark.parametrize("decimals", [None, 0, 1, 4])
@pytest.mark.parametrize("style", ["decimal", "percent", "fraction"])
def test_a_figure_fits_the_room_kept_for_it(decimals, style):
    rng = random.Random(4)
    payoffs = [9.96, 99.996, -999.5, 0.009996, 1e15 + 0.5, 1e18, 7e-7, 40, 1e300]
    payoffs += [round(rng.uniform(-9, 9), rng.randrange(6)) * 10**n for n in range(-8, 20)]
    chances = [0.99999, 0.9949, 0.09996, 0.5, 1 / 3, 1e-9, 0, 1, 0.125, 0.00999, 0.07]
    nodes = [Node(id="root", kind="decision")]
    for n, (payoff, chance) in enumerate(zip(payoffs, itertools.cycle(chances))):
        nodes += [
            Node(id=f"c{n}", parent="root", kind="chance", separate=True),
            Node(id=f"a{n}", parent=f"c{n}", kind="end", probability=chance, payoff=payoff),
            Node(id=f"b{n}", parent=f"c{n}", kind="end", probability="#"),
        ]
    display = Display(decimals=decimals, probabilities=style)
    texts = scene_of(Model(nodes, Header(display=display))).captions
    for column in (texts.payoff, texts.probability, texts.value, texts.total, *texts.under_node):
        drawn = [column[place].width for place in range(len(nodes))]
        assert max(drawn) > 0
        assert max(drawn - column.width) < 1  # kerning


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


def words_of(scene, node_id):
    marks = scene.layout.marks(scene.tree.place_of(node_id))
    return {" ".join(mark.text.lines) for mark in marks}


def test_a_forced_branch_is_marked_and_the_subtitle_says_so():
    model = gamble()
    assert not any("forced" in " ".join(mark.text.lines) for mark in scene_of(model).marks)
    model.update("pass", forced=True)
    scene = scene_of(model)
    assert "Forced" in words_of(scene, "pass") - words_of(scene, "play")
    assert any("forced" in " ".join(mark.text.lines) for mark in scene.marks)
    assert_nothing_overlaps(scene)


def test_a_rollback_in_progress_shows_only_what_it_has_reached():
    annotations = Annotations(solve(gamble()))
    begun, whole = Scene(annotations, solved_upto={1}), Scene(annotations, solved_upto={0, 1})
    assert "25" in words_of(begun, "play") - words_of(begun, "root")
    assert not any(begun.visible.heavy | begun.visible.struck)
    assert "50%" not in words_of(begun, "win")
    assert list(map(whole.layout.marks, range(5))) == list(
        map(Scene(annotations).layout.marks, range(5))
    )
    assert whole.visible.heavy.tolist() == [True, True, True, True, False]
    assert whole.visible.struck.tolist() == [False, False, False, False, True]


def test_wrapping_loses_no_character():
    text = "😀 Expand the plant 扩建厂房并引进第二条生产线 " * 4
    wrapped = typeset(text)
    assert wrapped.width <= 190
    assert "".join(wrapped.lines).replace(" ", "") == text.replace(" ", "")


def test_the_bundled_font_has_chinese_and_textbook_numerals():
    bundled = QRawFont(str(RESOURCES / "fonts" / "wqy-microhei.ttc"), 12)
    assert bundled.familyName() == FAMILIES[1]
    assert all(bundled.supportsCharacter(ord(letter)) for letter in "决策树ⅠⅫ")


def test_users_text_stays_text_and_hidden_text_stays_out(tmp_path):
    model = example("markup")
    model.configure(title="a\x00b <i>&</i>")
    model.update("n3", branch="bell\x07 \ud800", note="secret")
    images.export(Picture.of([model]), tmp_path / "t.svg")
    texts = set(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())
    assert {"<b>R&D</b>", "=1+1", "$5 to $10", "bell", "a b <i>&</i>"} <= texts
    assert b"secret" not in (tmp_path / "t.svg").read_bytes()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_a_pdf_can_be_searched(tmp_path):
    images.export(Picture.of([example("new_product")]), tmp_path / "t.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "t.pdf", "-"], encoding="utf-8")
    assert all(words in text for words in ("预测好", "2.31", "−0.6", "Test first?"))


def test_a_bitmap_is_whole_or_refused(tmp_path):
    images.export(Picture.of([gamble()]), tmp_path / "t.png")
    image = QImage(str(tmp_path / "t.png"))
    assert image.pixelColor(image.width() - 1, image.height() - 1).name() == "#ffffff"
    tall = scene_of(build(decision("", *(end(str(n), n) for n in range(1000)))))
    with pytest.raises(FileError, match="SVG or PDF"):
        images.export(Picture(tall), tmp_path / "tall.png")
    assert not (tmp_path / "tall.png").exists()
