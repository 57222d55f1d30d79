import pytest

from decisiontree import EditError, UnknownNodeError, build, chance, decision, end, link, solve
from decisiontree.editing import branches, forcing, quantities, structure, subtrees

from . import loops


def forced_after_b():
    """Worth 10 if free, and (10 + 2) / 2 as it is."""
    act = decision("a", end("good", 10), end("bad", 2), probability=0.5)
    model = build(chance("", act, link("b", act, probability=0.5)))
    forcing.force_here(model, "b/bad")
    return model


def test_a_decision_has_one_forced_option_in_each_situation():
    model = forced_after_b()
    assert solve(model).value == 6
    forcing.force_here(model, "bad")
    forcing.force_here(model, "b/good")
    assert model.header.forced == ["bad", "b/good"]
    forcing.unforce_here(model, "bad")
    assert model.header.forced == ["b/good"]
    branches.force(model, "bad")
    assert solve(model).value == 2
    forcing.force_here(model, "good")
    forcing.release_all(model)
    assert (model.header.forced, model["bad"].forced) == ([], False)


def test_only_an_option_that_is_there_can_be_forced():
    with pytest.raises(EditError, match="Only a branch of a decision"):
        forcing.force_here(forced_after_b(), "b")
    for path_id in ("", "b/b", "a/bad", "b/", "b/a"):
        with pytest.raises(UnknownNodeError):
            forcing.force_here(forced_after_b(), path_id)


@pytest.mark.parametrize(
    ("edit", "value"),
    [
        (lambda model: structure.write_out(model, "b"), 6),
        (lambda model: branches.clear(model, "a"), 1),
        (lambda model: branches.insert(model, "bad", "decision"), 6),
        (
            lambda model: quantities.draw(
                model, [quantities.define(model, "x", [(1, 0.5), (2, 0.5)])], ["b"]
            ),
            6,
        ),
        (lambda model: subtrees.move(model, "bad", "a", 0), 6),
    ],
)
def test_the_choice_follows_an_edit(edit, value):
    edit(model := forced_after_b())
    assert solve(model).value == value


@pytest.mark.parametrize(
    "edit",
    [
        lambda model: branches.delete(model, ["bad"]),
        lambda model: branches.clear(model, "b"),
        lambda model: branches.convert(model, "a", "chance"),
    ],
)
def test_a_choice_that_is_gone_is_dropped_until_undo(edit):
    model = forced_after_b()
    with model.recording() as undo:
        edit(model)
    assert model.header.forced == []
    model.apply(undo)
    assert model.header.forced == ["b/bad"]


def test_a_later_round_is_followed_when_the_first_is_unlinked():
    forcing.force_here(model := loops.option(), "Up/Down/Up/Exercise")
    value = solve(model).value
    structure.write_out(model, "Up")
    assert solve(model).value == pytest.approx(value) != solve(loops.option()).value
