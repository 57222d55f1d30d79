import random

import pytest

from decisiontree import Display, load
from decisiontree.editing.appearance import set_display
from ui.common.resources import RESOURCES

from ...building import random_model
from .scenes import assert_nothing_overlaps, scene_of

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
    model = load(path)
    if model.written_out_size() <= 150:  # the others open as stages, which have their own tests
        set_display(model, view="tree")
        assert_nothing_overlaps(scene_of(model))
