"""A manager reads the answers, and follows them back into the tree."""

import threading

import pytest
from PySide6.QtCore import QPoint
from pytest import approx

from decisiontree.explain.findings import Chart
from ui.analyses import overview
from ui.widgets.grid import Grid

from ..building import example, gamble


def cards(user):
    return user.model_tab.analyses.overview.cards


def selected(user):
    assert user.canvas.isVisible()
    return user.document.tree.label(user.document.place)


def click_bar(user, findings, number):
    user.await_results()
    image = findings.images[0]
    user.click(image.bars[number].center().toPoint(), widget=image)


def test_each_question_has_its_answer_and_opens_in_full(user):
    user.start_with(gamble())  # an even chance of 100 or −50, or else nothing
    user.go("results")
    user.await_results()
    said = {key: user.reads(card) for key, card in cards(user).items()}
    assert "play\nExpected value: 25" in said["choice"]
    assert "Chance of a loss: 50%; at worst −50" in said["risk"]
    assert "no single input changes the choice" in said["sensitivity"]
    assert "worth up to 25 to know “Toss”" in said["information"]
    for key, name in zip(said, ("recommendation", "risk", "tornado", "information"), strict=True):
        assert len(cards(user)[key].findings.images) == 1
        user.push("In full ›", cards(user)[key])
        assert user.model_tab.analyses.name == name
        assert user.findings(Chart)
        user.push("Overview")


def test_a_bar_a_row_and_a_line_of_the_plan_lead_to_the_tree(user):
    user.start_with(example("new_product"))
    user.go("results")
    click_bar(user, cards(user)["choice"].findings, 1)
    assert selected(user) == "no test"
    line = user.model_tab.advice.plan[-1]
    user.click(QPoint(5, 5), widget=line)
    assert user.document.tree.kind(user.document.place) == "decision"
    assert selected(user) in line.text()

    user.start_with(gamble(win="2 * prize", variables={"base": 50, "prize": "base"}))
    panel = user.analyse("Tornado and spider")
    click_bar(user, panel.findings, list(user.findings(Chart)[0].categories).index("base"))
    assert selected(user) == "win"
    user.document.select([])
    user.go("results")
    user.await_results()
    user.cell(panel.findings.widget().findChild(Grid), 0, 1)
    assert user.document.selection == []
    user.cell(panel.findings.widget().findChild(Grid), 0, 0)
    assert user.canvas.isVisible() and user.document.selection


def test_answers_beside_the_tree_follow_an_edit_and_show_nothing_stale(user):
    user.start_with(gamble())
    user.go("results")
    user.push("Beside the tree")
    user.await_results()
    user.click(user.at("win"))
    user.hurry("2", "0", "Return")
    assert "25" not in str(cards(user)["choice"].findings.blocks)
    user.await_results()
    assert "pass\nExpected value: 0" in user.reads(cards(user)["choice"])
    assert user.canvas.isVisible() and not user.model_tab.side.isVisible()
    user.push("Close", user.model_tab.analyses)
    assert user.model_tab.side.isVisible() and not user.model_tab.analyses.isVisible()


def test_a_slow_card_holds_up_no_other_and_stops_when_out_of_sight(user, monkeypatch):
    started, stopped = threading.Event(), threading.Event()

    def endless(_, progress):
        started.set()
        try:
            while not stopped.wait(0.005):
                progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setitem(overview._ANSWERS, "choice", (endless, "recommendation"))
    user.start_with(gamble())
    user.qtbot.wait(20)
    assert not started.is_set()
    user.go("results")
    slow, *others = cards(user).values()
    user.qtbot.waitUntil(lambda: all(card.shown_for for card in others), timeout=30_000)
    assert slow.busy and started.is_set()
    user.go("tree")
    assert stopped.wait(10)


def test_without_a_sound_tree_the_overview_says_what_to_do(user):
    user.go("results")
    assert "Draw a tree" in user.reads(user.model_tab.analyses)
    user.start_with(gamble(win="prize"))
    user.go("results")
    assert "“prize”" in user.reads(user.model_tab.analyses)
    user.push("Go to the tree")
    assert user.canvas.hasFocus()


@pytest.mark.parametrize("words", ["worst case", "最坏情况"])
def test_a_command_is_found_by_a_plain_word(user, words):
    user.start_with(gamble())
    with user.answering(lambda _: user.type(f"{words}\n")):
        user.press("Ctrl+K")
    assert user.model_tab.analyses.name == "risk"


def test_the_keys_of_the_tree_do_nothing_in_another_place(user):
    user.start_with(gamble())
    user.click(user.at("win"))
    for keys in ("Ctrl+Shift+R", "Ctrl+Shift+I"):
        user.press(keys)
        user.canvas.setFocus()  # as after a dialog
        user.press("Del", "5", "Return")
        assert user.value == approx(25)
    user.menu("Edit", "Delete")
    assert user.canvas.isVisible() and "win" not in user.model


def test_the_panels_collapse_and_stay_so(user):
    user.menu("View", "Show or hide the palette")
    user.menu("View", "Show or hide the side panel")
    user.start_with(gamble())
    assert user.canvas.width() == user.model_tab.width()
    user.press("F6")
    assert user.model_tab.side.isVisible()


def test_a_change_of_theme_keeps_the_place_and_the_open_analysis(user):
    user.start_with(gamble())
    user.analyse("Risk profile")
    user.menu("View", "Theme", "Dark")
    user.qtbot.wait(20)
    assert (user.model_tab.place, user.model_tab.analyses.name) == ("results", "risk")


def test_a_chart_is_exported_in_the_format_that_was_chosen_last(user, home):
    user.start_with(gamble())
    user.analyse("Risk profile")
    user.await_results()

    def as_svg(dialog):
        dialog.selectNameFilter(next(each for each in dialog.nameFilters() if ".svg" in each))
        user.naming(home / "first")(dialog)

    for reply in (as_svg, user.naming(home / "second")):
        with user.answering(reply):
            user.push("Export…", user.model_tab.analyses)
    assert (home / "second.svg").exists()
