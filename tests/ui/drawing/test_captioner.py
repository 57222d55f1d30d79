import pytest

from decisiontree import Event, Header, Model, Node

from ...building import gamble
from .scenes import assert_nothing_overlaps, scene_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_forced_branch_is_marked_and_the_subtitle_says_so():
    model = gamble()
    assert not any("forced" in " ".join(mark.text.lines) for mark in scene_of(model).marks)
    model.update("pass", forced=True)
    scene = scene_of(model)
    assert "Forced" in words_of(scene, "pass") - words_of(scene, "play")
    assert any("forced" in " ".join(mark.text.lines) for mark in scene.marks)
    assert_nothing_overlaps(scene)


def priced(outcomes, **branch):
    event = Event(outcomes, probabilities=[[0.5, 0.5]], variable="p", values=[740, "2 * 600"])
    nodes = [Node(id="root", kind="chance", event="Price")]
    nodes += [
        Node(id=f"e{n}", parent="root", kind="end", branch=label, **branch)
        for n, label in enumerate(outcomes)
    ]
    return scene_of(Model(nodes, Header(events={"Price": event})))


def test_an_outcome_gives_its_value_once():
    scene = priced(["Low", "High (1,200)"])
    assert words_of(scene, "e0") >= {"Low", "= 740"}
    assert not any("=" in words for words in words_of(scene, "e1"))
    assert_nothing_overlaps(scene)
    scene = priced(["740", "High"], set={"cost": 740})
    assert "cost = 740" in words_of(scene, "e1") - words_of(scene, "e0")


def test_a_badge_worth_nothing_is_left_out_with_its_legend():
    model = gamble()
    assert any("EVPI" in words for words in words_of(scene_of(model), "play"))
    model.update("pass", payoff=1e6)
    scene = scene_of(model)
    assert not any("EVPI" in words for words in words_of(scene, "play"))
    assert "EVPI" not in scene.captions.terms
