"""However the stages are tangled, each is drawn once and each line goes where its branch does."""

import itertools
import random

import networkx as nx
import pytest
from PySide6.QtCore import QLineF, QRectF

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.model.records import Display
from ui.drawing.layout import RADIUS
from ui.drawing.scene import ON_A_SLIDE, Scene
from ui.drawing.stages.patch import Frame
from ui.export.office.deck import Slide
from ui.export.options import Options
from ui.export.pages import READABLE, paged
from ui.export.parts import picture_for, scene_for, split

from .... import large_models
from ....large_models import Point, drawn

pytestmark = pytest.mark.usefixtures("qapp")


def tangle(rng):
    """Branches end, go on to the next stage, or jump to any other."""
    count, jumpy = rng.randint(1, 14), rng.choice([0.05, 0.2, 0.6])
    points = [Point(rng.choice(["decision", "chance"]), f"Stage {n}") for n in range(count)]
    for number, point in enumerate(points):
        for n in range(rng.choice([1, 2, 2, 3, 8])):
            target = points[number + 1] if number + 1 < count and rng.random() < 0.8 else None
            target = rng.choice(points) if rng.random() < jumpy else target
            chance = {"probability": "#"} if point.kind == "chance" else {}
            point.to(
                "way " * rng.randint(1, 3) + str(n),
                target,
                payoff=rng.choice([0, 125]),
                years=1,
                **chance,
            )
    return drawn(points[0], rng=rng, horizon=3, display=Display(view="stages"))


def assert_sound(scene):
    layout, visible, tree = scene.layout, scene.visible, scene.tree
    nodes = {place: layout.centre(place) for place in layout.nodes_among(visible.places)}
    stages = [tree.body(place).id for place in nodes if tree.kind(place) != "end"]
    assert sorted(stages) == sorted(set(visible.graph.order) - {"root"} | {"root"})
    marks = [m for place in visible.places for m in layout.marks(place) if m.text.lines]
    boxes = [mark.rect.adjusted(1, 2, -1, -2) for mark in marks]
    shapes = [QRectF(c.x() - 8, c.y() - 8, 16, 16) for c in nodes.values()]
    for first, second in itertools.combinations(boxes + shapes, 2):
        assert not first.intersects(second)
    lines = layout.branch_lines(visible.places)
    for box, line in itertools.product(boxes, lines):
        assert layout.bounds.contains(box)
        for across in (
            QLineF(box.topLeft(), box.bottomRight()),
            QLineF(box.topRight(), box.bottomLeft()),
        ):
            assert across.intersects(line)[0] != QLineF.IntersectionType.BoundedIntersection

    def spot(point):
        return round(point.x(), 3), round(point.y(), 3)

    for place in visible.places[1:]:
        ways = nx.DiGraph((spot(n.p1()), spot(n.p2())) for n in layout.branch_lines([place]))
        x, y = spot(nodes[tree.parent(place)])
        reached = nx.descendants(ways, (round(x + RADIUS, 3), y))
        if spot(nodes[visible.node_place(place)]) not in reached:
            name = f"→ {tree.title(visible.node_place(place))}"
            posts = {
                (round(m.rect.left(), 3), round(m.rect.center().y(), 3))
                for m in marks
                if m.text.lines == (name,)
            }
            assert posts & reached


@pytest.mark.parametrize("seed", range(40))
def test_no_text_is_crossed_and_every_branch_arrives(seed):
    rng = random.Random(seed)
    frame = rng.choice([ON_A_SLIDE, Frame(600, 400, 0.8)])
    assert_sound(Scene(Annotations(solve(tangle(rng))), frame=frame))


@pytest.mark.parametrize(
    "model",
    [large_models.uncertainties(6), large_models.option(5), large_models.sequential(5)],
)
def test_a_large_model_is_stages_that_can_be_read_on_one_slide(model):
    scene = Scene(Annotations(solve(model)))
    assert scene.stages and Slide.of(scene).scale >= READABLE
    assert_sound(scene)


def test_many_options_that_come_back_stand_in_columns():
    scene = Scene(
        Annotations(solve(large_models.wells(6))), worths=False, frame=Frame(1200, 400, 0.6)
    )
    assert len({scene.layout.level_line(place).x1() for place in scene.tree.children(0)}) == 2
    assert_sound(scene)


def test_a_long_chain_wraps_and_is_cut_between_its_rows():
    annotations = Annotations(solve(large_models.budget(20)))
    whole = Scene(annotations)
    assert 0.5 < whole.bounds.width() / whole.bounds.height() < 2
    size = whole.layout.bounds.size()
    size.setHeight(size.height() / 2)
    named = []
    for part in (parts := split(whole, size, "Part {}".format)):
        scene = scene_for(annotations, Options(), part)
        marks = (mark for place in scene.visible.places for mark in scene.layout.marks(place))
        named += [mark.text.lines[0] for mark in marks if mark.part == "payoff" and mark.text.lines]
    assert len(parts) in (2, 3) and len(named) == 2 * 20


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_many_rows_are_printed_one_page_wide(paper):
    options = Options(paper=paper)
    pages = paged(picture_for(Annotations(solve(large_models.budget(30))), options), options)
    assert len(pages) > 1 and {page.source.left() for page in pages} == {0}
