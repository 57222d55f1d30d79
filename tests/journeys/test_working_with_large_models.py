"""Loops, time, conditions and trees that are too large to write out."""

import itertools
import threading
from contextlib import contextmanager

import numpy as np
import pytest
from pptx import Presentation
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree import DecisionTreeError, Solution
from decisiontree.common.progress import still_working, unwatched
from decisiontree.editing import appearance, event_values, variables
from decisiontree.explain.advice import advise
from decisiontree.model.records import Flows, Measure
from ui.analyses.catalogue import entries
from ui.export.files import export
from ui.export.options import Options

from ..building import case, gamble
from ..large_models import FOR_THE_WINDOW, cohort, factors, projects, tight_budget
from ..ui.drawing.scenes import assert_nothing_overlaps


def cohort_cost(years=10, rate=0.05, well=100):
    """By the cohort's trace, year by year."""
    moves = np.array([[0.7, 0.2], [0, 0.6]])
    shares = (np.linalg.matrix_power(moves, year)[0] for year in range(1, years + 1))
    return sum(each @ [well, 500] / (1 + rate) ** year for year, each in enumerate(shares, 1))


def best_within(taking=()):
    """Of the tight budget, by trying every set of projects."""
    costs, _, gains = np.array(projects(12, sure=True)).T
    plans = np.array(list(itertools.product((0, 1), repeat=12)))
    allowed = plans[(plans @ costs <= 30) & plans[:, list(taking)].all(axis=1)]
    return (allowed @ (gains - costs)).max()


def as_tree(model):
    appearance.set_display(model, view="tree")
    return model


def select(user, node_id):
    user.document.point_out([node_id])
    user.click(user.at(node_id))


def test_an_american_put_is_five_nodes(user):
    """Hull's Options, Futures, and Other Derivatives values it at 4.49 on five steps."""
    tab = user.model_tab
    user.press("Tab")
    user.type("Now?\n")
    first, second = user.model.children(user.model.root)
    user.tab("Figures")
    for typed in ["price\t50", "up\texp(0.4*sqrt(1/12))", "q\t(exp(0.1/12)-1/up)/(up-1/up)"]:
        user.push("Add a variable")
        user.type(f"{typed}\n")
    user.tab("Model")
    assert not tab.inputs.settings.horizon.isVisible()
    user.push("More", tab.inputs.settings)
    user.fill(tab.inputs.settings.discount_rate, "exp(0.1)-1\n")
    user.fill(tab.inputs.settings.horizon, "5/12\n")
    select(user, first)
    lines = tab.inspector.lines
    user.fill(lines["label"], "Exercise\n")
    user.fill(lines["payoff"], "50-price\n")
    select(user, second)
    user.press("Ctrl+2")
    user.push("More", tab.inspector)
    moves = [("q", "price*up"), ("#", "price/up")]
    for move, (chance, price) in zip(user.model.children(second), moves, strict=True):
        select(user, move)
        user.fill(lines["probability"], f"{chance}\n")
        user.cell(tab.inspector.settings, 0, 0)
        user.type(f"price\t{price}\n")
        user.fill(lines["years"], "1/12\n")
        user.menu("Insert", "Loop back to…")
        user.pick("Now?")
    assert (len(user.model), user.value) == (5, approx(4.49, abs=0.005))
    assert len(user.document.scene.stages.visible.graph.back) == 2
    assert any("Present values, at 10.52% a year" in text for text in user.sees())


def test_a_loop_opens_round_by_round_and_that_is_no_edit(user):
    user.start_with(as_tree(cohort()))
    saved, where = user.saved, user.at("stays")
    assert (user.value, len(user.document.scene.visible.places)) == (approx(cohort_cost()), 6)
    assert {"100 for 1 year", "Life years: 1 a year"} <= set(user.sees("stays"))
    user.click(user.at("stays", "fold"))
    assert (user.at("stays") - where).manhattanLength() <= 2
    user.press(*["Right"] * 30)
    last = "/".join(["stays"] * 11)
    assert user.document.selection == [last]
    assert "Past the horizon" in user.sees(last)
    assert user.document.scene.visible.kind(user.place(last)) == "end"
    assert_nothing_overlaps(user.document.scene)
    user.press("Left", "Space")
    assert not user.document.scene.layout.is_shown(user.place(last))
    user.menu("View", "Close all copies")
    assert len(user.document.scene.visible.places) == 6
    assert (user.saved, user.document.modified) == (saved, False)


def test_a_cohort_is_edited_on_the_canvas_and_in_the_panels(user):
    user.start_with(cohort())
    tab = user.model_tab
    user.double_click(user.at("stays", "yearly"))
    user.type("1,200\n")
    assert user.value == approx(cohort_cost(well=1200))
    assert "Present value of this branch: 1,143" in user.reads(tab.inspector)
    user.cell(tab.inspector.measures, 0, 1)
    user.type("0.9\n")
    assert user.model["stays"].measures == {"Life years": Flows(yearly=0.9)}
    user.tab("Model")
    user.fill(tab.inputs.settings.horizon, "3\n")
    user.fill(tab.inputs.settings.discount_rate, "\n")
    assert user.value == approx(cohort_cost(3, 0, 1200))
    user.cell(tab.inputs.settings.measures, 1, 0)
    user.type("CO2\tkt\t2\t3%\n")
    assert user.model.header.measures["CO2"] == Measure("kt", 2, "3%")


def test_yearly_amounts_are_a_list_and_the_payoff_shows_as_typed(user):
    user.start_with(gamble(discount_rate="10%"))
    select(user, "play")
    inspector = user.model_tab.inspector
    assert not inspector.lines["yearly"].isVisible()
    user.push("More", inspector)
    user.fill(inspector.lines["yearly"], "1,100; max(0; 121)\n")
    assert user.model["play"].yearly == [1100, "max(0; 121)"]
    assert user.value == approx(1000 + 100 + 25 / 1.21)
    assert "100" in user.sees("win")
    user.fill(inspector.lines["yearly"], "yea")
    user.press("Down", "Return")
    assert inspector.lines["yearly"].text() == "year()"
    user.press("Escape")


def test_an_option_that_is_not_on_offer_has_no_figures_but_can_be_edited(user):
    user.start_with(as_tree(tight_budget()))
    assert user.value == approx(best_within())
    assert {"Not on offer", "if spent + cost_of_Project_3 <= budget"} <= set(user.sees("take3"))
    parts = {mark.part for mark in user.document.scene.layout.marks(user.place("take3"))}
    assert not parts & {"value", "total"}
    assert "+ …" not in user.sees("skip4")
    select(user, "take4")
    user.fill(user.model_tab.inspector.lines["when"], "\n")
    assert user.model["take4"].when is None
    assert_nothing_overlaps(user.document.scene)


def test_a_branch_is_forced_here_or_in_every_situation(user):
    user.start_with(as_tree(tight_budget()))
    select(user, "skip1")
    user.press("Right")
    select(user, "skip1/take2")
    user.menu("Analysis", "The selected node", "Force this branch")
    user.pick("Only here")
    assert (user.model.header.forced, user.model["take2"].forced) == (["skip1/take2"], False)
    assert "Forced" in user.sees("skip1/take2")
    assert "Forced" not in user.sees("take2")
    assert "Fund (in one situation)" in user.reads(user.model_tab)
    select(user, "take2")
    user.menu("Analysis", "The selected node", "Force this branch")
    user.pick("In every situation")
    assert user.value == approx(best_within(taking=[1]))
    user.push("Release")
    assert (user.value, user.model.header.forced) == (approx(best_within()), [])


def test_an_uncertainty_sets_a_variable(user):
    user.start_with(factors())
    assert user.value == approx(10 * 1.1**8 - 10)
    select(user, "base1")
    assert len(user.model_tab.inspector.branches.rows) == 3
    user.tab("Uncertainties")
    editor = user.model_tab.inputs.events.editor
    user.cell(editor.values, 2, 0)
    user.type("2\n")
    user.fill(editor.variable_line, "demand\n")
    assert "demand" in user.model["low8"].payoff
    assert user.value == approx(10 * 1.1**7 * 1.2 - 10)
    user.push("More", editor)
    user.push("Each node is a fresh draw", editor)
    assert user.model.header.events["U1"].repeated


def test_a_node_of_a_large_tree_is_made_separate_in_one_step(user):
    model = factors()
    event_values.set_variable(model, "U0", None)
    variables.define(model, "x0", 1)
    user.start_with(model)
    saved = user.saved
    select(user, "low0")
    user.push("Make it separate")
    assert (user.model["low0"].event, user.value) == (None, approx(10 * 1.1**7 - 10))
    user.press("Ctrl+Z")
    assert user.saved == saved


def test_the_value_stays_when_the_advice_is_refused(user, monkeypatch):
    def refuse(_):
        raise DecisionTreeError("Too many situations.")

    user.start_with(tight_budget())
    monkeypatch.setattr("ui.document.solving.advise", refuse)
    user.document.edit("", lambda model: model.configure(unit="$"))
    assert (user.value, user.document.problems) == (approx(best_within()), [])
    assert "Too many situations." in user.reads(user.model_tab.advice)


def test_find_and_the_rollback_pass_over_closed_copies(user):
    user.start_with(as_tree(cohort()))
    user.press("Ctrl+F")
    user.type("succumbs")
    assert user.model_tab.find_bar.count.text() == "1 / 1"
    panel = user.analyse("Rollback step by step")
    user.push("Next step")
    assert (user.document.selection, "Step 1 of 2" in user.reads(panel)) == (["ill"], True)


@pytest.mark.parametrize("suffix", [".svg", ".pptx"])
def test_a_file_marks_what_is_not_on_offer(user, home, suffix):
    user.start_with(as_tree(tight_budget()))
    path = home / f"budget{suffix}"
    export(user.document.scene.annotations, path, Options(outlines=False), unwatched)
    if suffix == ".svg":
        assert "Not on offer" in path.read_text()
    else:
        shapes = (shape for slide in Presentation(path).slides for shape in slide.shapes)
        assert "Not on offer" in [shape.text for shape in shapes if shape.has_text_frame]


def test_an_export_shows_what_is_open(user):
    user.start_with(as_tree(cohort()))
    sizes = []
    for _ in range(2):
        user.press("Ctrl+Shift+C")
        sizes.append(QApplication.clipboard().image().size())
        user.document.open_copies(["stays"])
        user.settle()
    assert sizes[1].height() > sizes[0].height()


@pytest.mark.parametrize("make", FOR_THE_WINDOW)
def test_every_analysis_opens(user, make):
    user.start_with(make())
    for name in entries():
        user.model_tab.analyse(name)
        user.findings()


@contextmanager
def held_up(name, work):
    """That stage of solving reports on itself, and does not end until the block does."""
    gate = threading.Event()

    def slow(argument):
        while not gate.wait(0.005):
            still_working(0.25)
        return work(argument)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"ui.document.solving.{name}", slow)
        try:
            yield
        finally:
            gate.set()


def test_a_long_solve_is_cancelled_and_the_tree_is_edited_meanwhile(user):
    user.start_with(cohort())
    select(user, "dies")
    document, bar = user.document, user.window.solving_bar
    with held_up("Solution", Solution):
        document.edit("", lambda model: model.configure(horizon=4))
        user.hurry("F2", "x", "Return")
        user.qtbot.waitUntil(lambda: user.model["dies"].branch == "x" and bool(document.scene))
        assert (document.scene.is_draft, document.solution, document.problems) == (True, None, [])
        user.qtbot.waitUntil(lambda: bar.bar.value() == 25)
        user.push("Cancel", bar)
        assert "Solving was cancelled." in user.reads(user.model_tab.advice)
        assert "100 for 1 year" in user.sees("stays")
    user.push("Solve again", bar)
    assert user.value == approx(cohort_cost(4))


def test_the_value_comes_before_the_advice(user):
    user.start_with(tight_budget())
    with held_up("advise", advise):
        user.document.edit("", lambda model: model.configure(unit="$m"))
        user.qtbot.waitUntil(lambda: user.document.solution is not None)
        assert user.model_tab.advice.summary.text() == f"Expected value: ${best_within():.0f}m."
        assert user.document.solving
    user.settle()
    assert user.model_tab.advice.headline.isVisible()


def test_no_test_is_offered_of_what_is_drawn_afresh(user):
    user.start_with(case(20))
    user.press("Ctrl+T")
    assert "drawn afresh" in user.notice
