"""No gesture changes a probability, or the tree's meaning, without a word."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu
from pytest import approx

from decisiontree.common.text import tr
from decisiontree.editing import clips, sharing

from ..building import build, chance, decision, end, example, gamble
from ..editing.test_branches import one_market
from ..editing.test_dependence import highs
from ..editing.trees import (
    exam,
    named,
    oil_case,
    textbook,
    two_periods,
    two_plants,
    two_projects,
    two_years,
)
from .user import CTRL

in_both_languages = pytest.mark.parametrize("language", ["en", "zh"])


def start(user, model, language="en"):
    user.start_with(model)
    if language == "zh":
        user.menu("View", "Language · 语言", "简体中文")
        user.canvas.fit()


def question(user):
    user.qtbot.waitUntil(lambda: isinstance(QApplication.activePopupWidget(), QMenu))
    return user.reads(QApplication.activePopupWidget())


def select(user, *names):
    user.document.select([])
    for name in names:
        user.click(user.at(name), CTRL)


def add_a_test(user, subject=None):
    def fill(dialog):
        if subject:
            user.choose(dialog.subject, subject)
        user.cell(dialog.editor.table, 1, 0)
        user.type("0.9\t\t0.1\n")
        user.push(tr("Add the test"))

    with user.answering(fill):
        user.press("Ctrl+T")


@in_both_languages
def test_a_test_is_of_one_project_only(user, language):
    start(user, two_projects(), language)
    add_a_test(user)
    solution = user.document.scene.solution
    assert (solution["A"].value, solution["B"].value) == approx((70, 0))
    assert user.value == approx(0.72 * 100 - 0.02 * 50 + 0.08 * 100 - 0.18 * 50 + 1)
    assert tr("Same uncertainty?") in user.sees("B")


def test_look_alikes_are_tested_as_one_when_the_user_says_so(user):
    start(user, two_plants())
    add_a_test(user, "as one")
    assert user.value == approx(0.45 * 100 - 0.05 * 60 + 0.05 * 50 + 0.45 * 10)


def test_a_look_alike_joins_a_tested_uncertainty_only_by_choice(user):
    start(user, two_plants())
    add_a_test(user)
    before = user.saved
    user.click(user.at("small"))
    user.push("One uncertainty")
    assert "No one table fits" in question(user)
    assert user.saved == before
    user.pick("Use the probabilities of “Uncertainty”")
    assert user.value == approx(49)


@in_both_languages
def test_typed_posteriors_become_one_uncertainty(user, language):
    start(user, textbook(3), language)
    value = user.value
    user.click(user.at("Drill Open", "question"))
    user.pick(tr("One uncertainty"))
    assert user.value == approx(value)
    worth = dict(text.split() for text in user.sees("Blind") if text.startswith("EV"))
    assert (float(worth["EVPI"]), float(worth["EVSI"])) == approx((35, 12.5), abs=0.1)
    assert "Seismic" in user.notice


@in_both_languages
def test_figures_in_conflict_are_named_and_nothing_changes(user, language):
    start(user, two_projects(), language)
    user.click(user.at("A"))
    user.push(tr("One uncertainty"))
    text = question(user)
    assert ("0.8" in text, "0.2" in text) == (True, True)
    user.pick(tr("OK"))
    assert (user.value, user.document.modified) == (approx(70), False)


def test_choosing_an_event_keeps_what_was_typed(user):
    model = two_periods()
    sharing.unite(model, named(model, "Later")[::2])
    start(user, model)
    value = user.value
    user.click(user.at("Poor"))
    user.choose(user.model_tab.inspector.uncertainty, "Later")
    assert (user.value, user.model.header.events["Later"].given) == (approx(value), ["First"])
    assert "now depends on “First”" in user.notice


def copied_exam():
    model = exam()
    (copy,) = clips.paste(model, clips.copy(model, ["Good"]), "Poor", home=True)
    return model, copy, model.children(copy)[0]


@in_both_languages
def test_a_probability_typed_on_the_canvas_asks_where_it_holds(user, language):
    model, _, high = copied_exam()
    start(user, model, language)
    for answer, expected in (
        (tr("Cancel"), [0.9, 0.9, 0.9]),
        (tr("Everywhere"), [0.2, 0.2, 0.2]),
        (tr("Only after {outcomes}", outcomes="“Early = Poor”"), [0.9, 0.2, 0.9]),
    ):
        user.double_click(user.at(high, "probability"))
        user.type("0.2\n")
        assert "Later" in question(user)
        user.pick(answer)
        assert highs(user.model) == approx(expected)
        if answer != tr("Cancel"):
            user.press("Ctrl+Z")
        assert not user.document.modified


@pytest.mark.parametrize("way", ["Tab", "click", "line", "table", "paste"])
def test_every_way_of_typing_it_asks(user, way):
    model, copy, high = copied_exam()
    start(user, model)
    inspector = user.model_tab.inspector
    if way in ("Tab", "click"):
        user.double_click(user.at(high, "probability"))
        user.type("0.2")
        user.press("Tab") if way == "Tab" else user.click(user.at("root"))
    elif way == "line":
        user.click(user.at(high))
        user.fill(inspector.lines["probability"], "0.2\n")
    else:
        user.click(user.at(copy))
        user.cell(inspector.branches, 0, 1)
        QApplication.clipboard().setText("0.2\t7\n0.8\t8")
        user.type("0.2\n") if way == "table" else user.press("Ctrl+V")
    question(user)
    user.press("Down", "Return")
    assert highs(user.model) == approx([0.9, 0.2, 0.9])
    if way == "Tab":  # the typing goes on where it was
        user.type("7\n")
    assert user.model[high].payoff == (7 if way in ("Tab", "paste") else 100)


def test_an_answer_never_lands_on_a_tree_that_has_changed(user):
    model, _, high = copied_exam()
    start(user, model)
    user.double_click(user.at(high, "probability"))
    user.type("0.2\n")
    question(user)
    user.document.edit("", lambda model: model.update(high, payoff=1))
    user.pick("Everywhere")
    assert (highs(user.model), "was not made" in user.notice) == (approx([0.9] * 3), True)


def test_a_chance_node_comes_back_as_it_was(user):
    ends = (end(f"e{n}", n, probability=p) for n, p in enumerate((0.3, 0.6, 0.1)))
    for model, node in ((build(decision("", chance("c", *ends))), "c"), (oil_case(), "n2")):
        start(user, model)
        before = user.saved
        user.click(user.at(node))
        user.press("Ctrl+1", "Ctrl+2")
        assert user.saved == before


def test_a_pasted_case_keeps_the_worth_of_its_test(user):
    start(user, oil_case())
    user.click(user.at("root"))
    user.press("Ctrl+C")
    user.click(user.at("n5"))
    user.press("Ctrl+V")
    user.push("Tree", user.model_tab.views.switch)  # it has grown large enough to open as stages
    assert user.sees().count("EVSI 12.5 − cost 10 = net gain 2.5") == 4


@in_both_languages
def test_a_linked_paste_below_its_own_event_asks(user, language):
    start(user, two_years(), language)
    user.click(user.at("One"))
    user.press("Ctrl+C")
    for answer, value in ((tr("A new trial"), 10), (tr("The same outcome as before"), 30)):
        select(user, "Go on high", "Go on low")
        user.press("Ctrl+Shift+V")
        assert "Demand" in question(user)
        user.pick(answer)
        assert user.value == approx(value)
        assert user.document.tree.kind(user.document.place) == "chance"
        user.press("Ctrl+Z")


def test_a_drag_below_its_own_event_asks(user):
    start(user, two_years())
    user.drag(user.at("One"), user.at("Go on high"))
    question(user)
    user.pick("A new trial")
    assert user.value == approx(5 + 0.5 * 5)


def test_one_paste_onto_two_ends(user):
    start(user, gamble())
    user.click(user.at("play"))
    user.press("Ctrl+C")
    select(user, "win", "lose")
    user.press("Ctrl+V")
    assert list(user.model.header.events) == ["Toss", "Toss 2"]


def add_price(user):
    with user.answering(lambda _: user.type("price\t1\t2\t3\n\n")):
        user.window.menus.actions["quantity"].trigger()


@in_both_languages
def test_a_continuous_uncertainty_goes_on_every_selected_end(user, language):
    start(user, gamble(), language)
    select(user, "win", "lose")
    add_price(user)
    assert (user.value, list(user.model.header.events)) == (approx(27), ["price"])


def test_a_continuous_uncertainty_leaves_the_question_open(user):
    start(user, two_plants())
    select(user, "root")
    add_price(user)
    assert ("Same uncertainty?" in user.sees("small"), user.value) == (True, approx(30))


def test_a_sample_made_a_table_keeps_the_value(user):
    start(user, example("boxes_1"))
    value = user.value
    user.model_tab.show_event("test")
    user.choose(user.model_tab.inputs.events.editor.kind, "A table")
    assert (user.model.header.events["test"].sample, user.value) == (None, approx(value))


def test_cutting_a_shared_outcome_asks_first(user):
    user.start_with(one_market())
    before = user.saved
    user.click(user.at("high"))
    user.press("Ctrl+X")
    assert user.saved == before
    assert "other nodes too" in question(user)
    user.pick("Delete it everywhere")
    assert user.model.header.events["Market"].outcomes == ["low"]
