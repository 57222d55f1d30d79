import pytest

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
