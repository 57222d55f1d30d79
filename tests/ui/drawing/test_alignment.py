import pytest

from decisiontree import Display, build, chance, decision, end

from .scenes import scene_of

pytestmark = pytest.mark.usefixtures("qapp")


def toss(label, name, after=None):
    first = after or end("up", 1, probability=0.5)
    return chance(label, first, end("down", probability="#"), name=name, id=label)


def columns(*options):
    scene = scene_of(build(decision("", *options), display=Display(textbook=True)))
    return lambda name: scene.layout.centre(scene.tree.place_of(name)).x()


def test_nodes_of_one_stage_share_a_column():
    later = decision("up", toss("grow", "late"), end("stay"), probability=0.5, id="later")
    x = columns(toss("large", "early"), toss("small", "early", later))
    assert x("large") == x("small") < x("later") < x("grow")


def test_stages_in_both_orders_still_run_from_left_to_right():
    def pair(first, second):
        inner = chance(first + second, end("x", probability=1), name=second, probability=0.5)
        return toss(first, first, inner)

    x = columns(pair("a", "b"), pair("b", "a"))
    assert x("a") < x("ab") and x("b") < x("ba")
