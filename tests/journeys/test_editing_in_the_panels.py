import threading
from functools import partial

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
)
from pytest import approx

from decisiontree import Solution
from ui.common.preferences import recent_files

from ..building import MODELS, build, chance, decision, end, example, gamble
from ..editing.trees import two_plants


@pytest.mark.parametrize(
    ("typed", "payoff"),
    [
        ("1,200", 1200),
        ("$5", 5),
        ("1.2万", 12000),
        ("－３．５", -3.5),
        ("1/4", 0.25),
        ("35%", 0.35),
    ],
)
def test_numbers_as_people_type_them(user, typed, payoff):
    user.start_with(gamble())
    user.click(user.at("win"))
    user.fill(user.model_tab.inspector.lines["payoff"], typed + "\n")
    assert user.document.scene.solution["win"].value == approx(payoff)


def test_an_ambiguous_number_is_marked_and_not_taken(user):
    user.start_with(gamble())
    user.double_click(user.at("win", "payoff"))
    user.type("1,5\n")
    line = user.canvas.editor.line
    assert (line.isVisible(), line.error.span, user.value) == (True, (1, 2), 25)
    assert "ambiguous" in user.reads(user.window)
    user.press("Esc")
    assert (line.isVisible(), user.document.modified) == (False, False)


def test_variables_complete_and_rename(user):
    user.start_with(gamble())
    user.tab("Figures")
    user.push("Add a variable")
    user.type("prize\t200\n")
    user.double_click(user.at("win", "payoff"))
    user.type("2*pr")
    user.press("Down", "Return", "Return")
    assert (user.model["win"].payoff, user.value) == ("2*prize", 175)
    user.cell(user.model_tab.inputs.sheet.table, 0, 6)
    user.type("奖金\n")
    assert (user.model["win"].payoff, user.value) == ("2*奖金", 175)


def test_set_and_undo_from_the_inspector(user):
    user.start_with(gamble(win="x * y", variables={"x": 1, "y": 100}))
    user.click(user.at("play"))
    table = user.model_tab.inspector.settings
    assert not table.isVisible()
    user.push("More")
    user.cell(table, 0, 0)
    user.type("x = if(y = 100; 2; 0)\t\ty\t1,000\n")
    assert user.value == 975
    user.cell(table, 0, 0)
    user.press("Delete")
    assert user.model["play"].set == {"y": 1000}
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (user.value, len(table.rows)) == (25, 1)


def test_typing_is_kept_by_the_node_that_it_was_typed_for(user):
    user.start_with(gamble())
    user.click(user.at("win"))
    user.fill(user.model_tab.inspector.lines["payoff"], "70")
    user.click(user.at("lose"))
    user.push("More")
    user.click(
        user.model_tab.inspector.note.rect().center(),
        widget=user.model_tab.inspector.note.viewport(),
    )
    user.type("Ask finance")
    user.click(user.at("pass"))
    assert (user.value, user.model["lose"].note, user.model["pass"].note) == (10, "Ask finance", "")


def test_a_typed_prior_revises_every_posterior_and_a_posterior_leads_to_its_table(user):
    user.start_with(example("new_product"))
    user.double_click(user.at("n3", "probability"))
    user.type("0.5\n")
    assert "0.774" in user.sees("n10")  # 0.325 / (0.325 + 0.075 + 0.02)
    user.double_click(user.at("n10", "probability"))
    assert "calculated" in user.notice
    assert user.model_tab.inputs.events.editor.name_line.text() == "state"


def test_tables_take_a_paste_from_a_spreadsheet(user):
    user.start_with(example("new_product"))
    user.tab("Uncertainties")
    user.choose(user.model_tab.inputs.events.choice, "test")
    QApplication.clipboard().setText("100%\t0\t0\r\n0\t1\t0\r\n\r\n0\t0\t1\r\n")
    user.cell(user.model_tab.inputs.events.editor.table, 2, 0)
    user.press("Ctrl+V")
    assert "do not fit" in user.notice
    user.cell(user.model_tab.inputs.events.editor.table, 1, 0)
    user.press("Ctrl+V")
    assert user.value == approx(1.35 + 2.7 - 0.6)


def test_a_chance_node_is_given_an_existing_event(user):
    user.start_with(example("shared_market"))
    user.drop("chance", user.at("root"))
    user.choose(user.model_tab.inspector.uncertainty, "market")
    assert [
        user.model[child].branch for child in user.model.children(user.document.selection[0])
    ] == ["good", "bad"]


def test_look_alikes_are_asked_about_in_place(user):
    user.start_with(two_plants())
    assert not any("EVPI" in text for text in user.sees())
    user.click(user.at("large", "question"))
    user.pick("One uncertainty")
    assert "EVPI 25" in user.sees("root")
    user.push("Make it separate")
    assert "EVPI 35" in user.sees("large")
    user.press("Ctrl+Z", "Ctrl+Z")
    user.push("Separate ones")
    assert "EVPI 5" in user.sees("small")


def test_a_problem_is_found_and_fixed(user):
    thirds = chance("die", *(end(f"face {n}", n, probability=0.33) for n in (3, 6, 9)))
    user.start_with(build(decision("", thirds, end("stay", 5))))
    assert "0.99" in user.reads(user.model_tab.advice)
    user.push("Show")
    assert user.document.selection == ["die"]
    user.push("Use 1/3, 1/3, 1/3")
    assert user.value == approx(6)


def test_views_and_formats_never_change_the_arithmetic(user):
    user.start_with(example("new_product"))
    for title, appears, goes in (
        ("Values ahead, not whole-path values", "2.91", "7.34"),
        ("Hide the solution", "?", "2.31"),
        ("Best strategy only", "2.31", "no test"),
        ("Formulas, not their results", "-调查费", "0.45"),
        ("Chinese textbook style", "7.94", "7.34"),
    ):
        user.menu("View", title)
        assert appears in user.sees()
        assert goes not in user.sees()
        assert user.value == approx(2.31)
        user.press("Ctrl+Z")
    user.tab("Model")
    user.choose(user.model_tab.inputs.settings.probabilities, "1/4")
    user.choose(user.model_tab.inputs.settings.decimals, "0")
    assert {"65/113", "14"} <= set(user.sees("n10"))
    assert user.value == approx(2.31)


def test_no_stale_figure_shows_while_solving_and_only_the_newest_result_lands(user, monkeypatch):
    user.start_with(gamble())
    gate = threading.Event()
    monkeypatch.setattr(
        "ui.document.solving.Solution", lambda tree: gate.wait(10) and Solution(tree)
    )
    for payoff in (200, 300):
        user.document.edit("", lambda model, payoff=payoff: model.update("win", payoff=payoff))
    assert (user.document.scene, user.model_tab.advice.summary.text()) == (None, "Solving…")
    user.canvas.viewport().repaint()
    gate.set()
    assert user.value == 125


def test_language_and_theme_switch_with_the_work_and_its_history_kept(user):
    user.start_with(gamble())
    user.click(user.at("win"))
    user.type("200\n")
    user.menu("View", "Theme", "Dark")
    user.menu("View", "Language · 语言", "简体中文")
    assert "期望损益值：75" in user.reads(user.model_tab.advice)
    assert user.canvas.viewport().grab().toImage().pixelColor(2, 2).lightness() < 50
    user.press("Ctrl+Z")
    assert (user.value, len(user.studio.windows)) == (25, 1)


def test_the_first_start_offers_the_gallery_and_later_ones_do_not(user):
    assert user.studio.begin([]).welcome.isVisible()
    user.push("Start with a blank tree")
    assert user.canvas.isVisible()
    assert user.studio.begin([MODELS / "bid.dtree"]).welcome is None
    assert recent_files() == [(MODELS / "bid.dtree").resolve()]


def test_controls_have_accessible_names(user):
    user.start_with(example("lot_inspection"))
    kinds = (QLineEdit, QPlainTextEdit, QComboBox, QAbstractItemView, QAbstractButton)
    user.click(user.at("tested"))
    for show in (
        lambda: user.case(0),
        *(partial(user.tab, title) for title in ("Figures", "Uncertainties", "Model")),
        lambda: user.go("results"),
    ):
        show()
        for control in (
            c for kind in kinds for c in user.window.centralWidget().findChildren(kind)
        ):
            if (
                control.isVisible()
                and not isinstance(control, QHeaderView)
                and not control.inherits("QTableCornerButton")
            ):
                assert control.accessibleName() or (
                    isinstance(control, QAbstractButton) and control.text()
                )


def test_tab_takes_a_suggestion_and_goes_on_to_the_next_field(user):
    user.start_with(gamble(variables={"cash": 300}))
    user.double_click(user.at("win", "probability"))
    user.type("p\tca\tfail\n")
    win, lose = user.model["win"], user.model["lose"]
    assert (win.probability, win.payoff, lose.branch) == ("p", "cash", "fail")
    user.push("Add the variable “p”")
    user.type("0.5\n")
    assert user.value == 125


@pytest.mark.parametrize("next_node", ["pass", "root"])
def test_a_half_typed_cell_stays_with_its_branch_when_the_selection_moves(user, next_node):
    user.start_with(gamble())
    user.click(user.at("play"))
    user.cell(user.model_tab.inspector.branches, 1, 0)
    user.type("flop")
    user.document.select([next_node])
    user.click(user.at("root"))
    assert [user.model[each].branch for each in ("lose", "pass")] == ["flop", "pass"]


def test_the_fix_of_a_problem_that_has_gone_does_nothing(user):
    user.start_with(gamble(q=0.4))
    (stale,) = [
        b for b in user.model_tab.advice.findChildren(QAbstractButton) if "remainder" in b.text()
    ]
    user.document.edit("", lambda model: model.update("win", probability=0.6))
    stale.click()
    assert user.model["lose"].probability == 0.4
