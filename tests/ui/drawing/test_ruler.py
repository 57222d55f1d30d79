import random

import pytest

from decisiontree import Display, Header, Model, Node, solve
from decisiontree.explain.working import working
from decisiontree.model.records import Flows, Measure, Variable

from ...building import random_model
from .scenes import assert_nothing_overlaps, scene_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")


def plant(years=3, rate="10%", **display):
    nodes = [
        Node(id="root", kind="decision"),
        Node(id="no", parent="root", kind="end"),
        Node(id="build", parent="root", kind="decision", payoff=-700, yearly=210, years=years),
        Node(id="sell", parent="build", kind="end", payoff="100 * time()", yearly=11, years=1),
    ]
    variables = {"drawn": Variable(0.1, distribution="uniform(0.05, 0.15)")}
    return Model(nodes, Header(discount_rate=rate, variables=variables, display=Display(**display)))


def ruler_of(scene):
    return [mark.text.lines[0] for mark in scene.marks if mark.part == "ruler"]


@pytest.mark.parametrize("seed", range(20))
def test_each_node_stands_under_its_own_date(seed):
    rng = random.Random(seed)
    model = random_model(rng, discount_rate=0.1, measures={"CO2": Measure("kt")})
    for node in model.nodes()[1:]:
        years = rng.choice([None, 1, 2])
        flows = {"CO2": Flows(5, 2)} if years and rng.random() < 0.3 else {}
        yearly = years and rng.choice([None, -1234.5, "9 * year()"])
        model.update(node.id, years=years, yearly=yearly, measures=flows)
    scene = scene_of(model)
    tree, spans = scene.tree, {}
    for place in scene.visible.places:
        time = sum(tree.node(step).years or 0 for step in tree.path(place))
        spans.setdefault(time, []).append(scene.layout.centre(place).x())
    times = sorted(spans)
    assert ruler_of(scene) == ["Today", *(f"Year {time}" for time in times[1:])]
    edges = [edge(spans[time]) for time in times for edge in (min, max)]
    assert edges == sorted(edges)
    middles = [mark.rect.center().x() for mark in scene.layout.ruler_marks]
    assert middles == pytest.approx([(min(spans[t]) + max(spans[t])) / 2 for t in times])
    assert_nothing_overlaps(scene)


def test_a_tree_without_time_has_no_ruler_and_the_user_may_hide_one():
    assert not ruler_of(scene_of(random_model(random.Random(1))))
    assert ruler_of(scene_of(plant())) == ["Today", "Year 3", "Year 4"]
    assert not ruler_of(scene_of(plant(ruler=False)))


def test_an_uncertain_date_is_never_given():
    scene = scene_of(plant(years="30 * drawn"))
    assert not ruler_of(scene)
    assert "Today" in words_of(scene, "root")
    assert not any("Year" in words for words in words_of(scene, "build"))


def test_a_node_that_is_dragged_from_its_column_gives_its_own_date():
    model = plant()
    model.update("build", nudge=(80, 0))
    assert "Year 3" in words_of(scene_of(model), "build")


def test_amounts_are_those_paid_from_the_start_of_their_branch():
    scene = scene_of(plant())
    assert {"−700 now,", "210 a year for 3 years"} <= words_of(scene, "build")
    assert {"300 up front,", "11 for 1 year"} <= words_of(scene, "sell")


def test_a_value_in_the_money_of_its_own_date():
    # At year 3 it is 300 + 11 / 1.1, and today 310 / 1.1³.
    assert "232.91" in words_of(scene_of(plant(ahead=True)), "build")
    assert "310.00" in words_of(scene_of(plant(dated=True)), "build")
    assert working(solve(plant(dated=True)), 2).endswith("is worth 310.")
    uncertain = scene_of(plant(rate="drawn", ahead=True, dated=True))
    assert words_of(uncertain, "build") == words_of(
        scene_of(plant(rate="drawn", ahead=True)), "build"
    )
    assert any("today’s money" in " ".join(mark.text.lines) for mark in uncertain.marks)
