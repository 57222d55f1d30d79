"""A large model with each node once: reading it, picking a path, building and rearranging it."""

import re

import pytest
from pptx import Presentation
from PySide6.QtCore import QPointF
from pytest import approx

from decisiontree import loads
from decisiontree.common.progress import unwatched
from decisiontree.model.numbers import money_difference
from decisiontree.model.stages import StageGraph
from ui.export.files import export
from ui.export.options import Options

from .. import large_models
from ..building import gamble
from ..written_out import WrittenOut


def titles(user):
    model = user.model
    return [model[each].name or model[each].event for each in StageGraph(model.nodes()).order]


def stage(user, title):
    return next(node.id for node in user.model.nodes() if title in (node.name, node.event))


def branch(user, title, label):
    return next(b for b in user.model.children(stage(user, title)) if user.model[b].branch == label)


def slot(user, title, *, after=False):
    slots = user.document.scene.stages.slots
    found = next(s for s in slots if (s.stage, s.after) == (stage(user, title), after))
    middle = QPointF(found.left + found.right, found.top + found.bottom) / 2
    return user.canvas.to_screen().map(middle).toPoint()


def bar(user):
    user.settle()
    return user.model_tab.views.path_bar.accessibleDescription()


@pytest.fixture
def plant(user):
    """A choice of plants, three uncertainties, a choice to expand, and three more."""
    user.start_with(large_models.uncertainties(6))
    return user


def test_a_large_model_opens_as_stages_and_the_choice_is_saved_and_undone(plant):
    views = plant.model_tab.views
    assert (views.view, plant.sees().count("Expand?")) == ("stages", 1)
    plant.push("Tree", views.switch)
    assert plant.document.scene.stages is None and not views.path_bar.isVisible()
    assert loads(plant.saved).header.display.view == "tree"
    plant.menu("View", "Stages: each node once")
    assert plant.document.scene.stages and views.path_bar.isVisible()
    plant.press("Ctrl+Z", "Ctrl+Z")
    assert (views.view, plant.model.header.display.view) == ("stages", None)


def test_a_small_tree_is_offered_no_switch(user):
    user.start_with(gamble())
    assert not user.model_tab.views.switch.isVisible()


def test_a_picked_path_shows_its_own_figures(plant):
    picks = [("Plant", "Size 100"), ("U0", "high"), ("U1", "base"), ("U2", "base")]
    for title, label in picks:
        plant.click(plant.at(branch(plant, title, label), "label"))
    here = WrittenOut(plant.model).root
    for _, label in picks:
        here = next(child for child in here.children if child.node.branch == label)
    assert plant.document.selection == [here.id]
    words = bar(plant)
    assert "Size 100 › U0 = high › U1 = base › U2 = base" in words
    assert "does not take this path" in words
    expected = {f"{child.node.branch}: (.+?)\\s": child.value for child in here.children}
    expected |= {r"Expand\?  (.+?)\s": here.value, r"EVPI (\S+) · U3": here.information("U3")}
    for pattern, value in expected.items():
        assert float(re.search(pattern, words)[1].replace("−", "-")) == approx(value, abs=0.005)

    # An earlier choice is changed, and a click further on keeps the later ones.
    plant.click(plant.at(branch(plant, "Plant", "Size 60"), "label"))
    plant.click(plant.at(stage(plant, "Expand?")))
    assert "Size 60 › U0 = high › U1 = base › U2 = base" in bar(plant)
    assert not plant.document.modified


def test_arrows_walk_round_a_loop(user):
    user.start_with(large_models.option(5))
    user.canvas.setFocus()
    user.press("Right", "Right", "Right", "Right", "Down", "Right")
    user.press("Right", "Right", "Right", "Down", "Right")
    path = [user.model[each].branch for each in user.document.picked_path]
    assert path == ["Wait", "Down", "Wait", "Down"]
    here = WrittenOut(user.model)[user.document.selection[0]]
    assert f"Now?  {here.value:.2f}" in bar(user)
    user.press("Left", "Up")
    assert user.model[user.document.picked_path[-1]].branch == "Up"


def test_the_last_of_several_quick_picks_is_the_one_shown(user, monkeypatch):
    user.start_with(large_models.option(60))
    monkeypatch.setattr("ui.document.document._PATIENCE", 0)
    wait, up, down = branch(user, "Now?", "Wait"), *user.model.children(stage(user, "Price"))
    user.document.pick([wait, up] * 12)
    user.settle()
    user.document.pick([wait, down] * 12)
    user.document.pick([wait, up] * 11)  # it has a place now, which the pick before takes away
    assert "Up" in bar(user) and "Down" not in bar(user)
    assert (user.document.picked_path, user.document.is_picking) == ([wait, up] * 11, False)


def test_a_model_is_built_a_stage_at_a_time(user):
    user.menu("View", "Stages: each node once")
    user.menu("Insert", "Add a decision to every path")
    user.type("Size\tSmall\t-10\tLarge\t-30\n")
    user.menu("Insert", "Add a chance node to every path")
    user.type("Demand\tlow\t0.25\t0\thigh\t#\t100\n")
    assert user.value == approx(-10 + 75)
    user.drop("chance", slot(user, "Demand"))
    user.type("Delay\tnone\t0.9\t\tlate\t\t-20\n")
    user.drop("decision", slot(user, "Demand", after=True))
    user.type("Sell?\tYes\t4\tNo\n")
    assert titles(user) == ["Size", "Delay", "Demand", "Sell?"]
    assert (len(user.model), user.value) == (9, approx(-10 - 2 + 75 + 4))

    user.click(user.at("root"))
    user.press("Tab")
    user.type("Rent\t-1\n")
    assert user.value == approx(-1 - 2 + 75 + 4)  # the new option goes on as the others do
    user.click(user.at(stage(user, "Delay")))
    user.press("Del")
    assert (titles(user), user.value) == (["Size", "Demand", "Sell?"], approx(-1 + 75 + 4))
    user.press("Ctrl+Z")
    assert titles(user) == ["Size", "Delay", "Demand", "Sell?"]


def test_a_figure_is_edited_in_place_for_every_path(plant):
    plant.double_click(plant.at(branch(plant, "U4", "low"), "probability"))
    plant.type("0.2\t\t\t0.5\n")
    assert plant.model.header.events["U4"].probabilities == [[0.2, 0.5, 0.3]]
    plant.double_click(plant.at(stage(plant, "Expand?"), "name"))
    plant.type("Grow?\n")
    assert "Grow?" in plant.sees()


def test_dragging_a_stage_before_a_decision_shows_its_worth_and_is_one_step(plant):
    whole, saved = WrittenOut(plant.model), plant.saved
    known = whole.value + whole.root.information("U3")
    header = plant.model.header
    gain = money_difference(known, whole.value, header.display, header.unit)[2]
    plant.hold(plant.at(stage(plant, "U3")), plant.at("root"))
    plant.qtbot.waitUntil(lambda: f"That is worth {gain}" in plant.notice)
    assert "Know “U3” just before “Plant”" in plant.notice and plant.saved == saved
    plant.release()
    assert (titles(plant)[:2], plant.value) == (["U3", "Plant"], approx(known))
    plant.press("Ctrl+Z")
    assert plant.saved == saved


def test_an_end_is_dragged_onto_a_stage_to_go_on_there(user):
    user.start_with(large_models.sequential(3))
    user.drag(user.at(branch(user, "Accept it?", "Reject")), user.at(stage(user, "Rate")))
    assert user.model.body(branch(user, "Accept it?", "Reject")).event == "Rate"


def test_find_and_fold_act_on_each_node_once(plant):
    plant.press("Ctrl+F")
    plant.type("u2")
    assert plant.model_tab.find_bar.count.text() == "1 / 1"
    plant.press("Esc")
    plant.right_click(plant.at(stage(plant, "U4")), "Fold or unfold")
    assert "U5" not in plant.sees()
    plant.click(plant.at(stage(plant, "U4"), "fold"))
    assert "U5" in plant.sees()


def test_slides_follow_the_view(plant, home):
    export(plant.document.scene.annotations, home / "plant.pptx", Options(), unwatched)
    (slide,) = Presentation(home / "plant.pptx").slides
    words = [shape.text_frame.text for shape in slide.shapes if shape.has_text_frame]
    assert [words.count(title) for title in titles(plant)] == [1] * 8
