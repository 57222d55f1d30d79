"""A staged investment with variables, a study on offer and linked copies, worked by hand."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication
from pytest import approx
from scipy.optimize import brentq

from decisiontree import Display, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.dials import all_dials
from decisiontree.common.progress import unwatched
from decisiontree.editing import events
from decisiontree.explain.findings import Chart, Table, Words
from decisiontree.formula.entry import check
from decisiontree.solver.dial import Dial
from ui.drawing.scene import Scene
from ui.drawing.typeset import BODY, figure, wrapped
from ui.drawing.visible import Part
from ui.export.report.outline import ReportOutline
from ui.widgets.table_view import TableView

from ..building import example

PRIOR = np.array([0.35, 0.4, 0.25])
JOINT = PRIOR * (0.1 + 0.7 * np.eye(3))  # results × states


def payoffs(rate=0.08):
    """Large, small and nothing × high, medium and low demand."""
    pv, first_two = ((1 - (1 + rate) ** -years) / rate for years in (15, 2))
    expand = max(0, -6 / (1 + rate) ** 2 + 1.2 * (pv - first_two))
    large, small = np.array([2.8, 1.5, 0.4]) * pv - 12, np.array([1, 0.85, 0.45]) * pv - 5
    return np.array([large, small + np.array([expand, 0, 0]), np.zeros(3)])


WITHOUT_STUDY = (payoffs() @ PRIOR).max()
EVPI = payoffs().max(axis=0) @ PRIOR - WITHOUT_STUDY
EVSI = (JOINT @ payoffs().T).max(axis=1).sum() - WITHOUT_STUDY


def resort():
    """On its typed values, as it is worked above."""
    model = example("resort")
    model.configure(typed_values=True)
    return model


@pytest.fixture
def user(user):
    user.start_with(resort())
    return user


def sliders_of(user):
    user.findings()
    return {dial.label: pair for dial, pair in user.model_tab.analyses.current.sliders.items()}


@pytest.mark.parametrize("way_back", ["Put them back", "Ctrl+Z"])
def test_sliders_go_back_with_the_model(user, way_back):
    user.analyse("What if")
    sliders_of(user)["years"][0].setValue(50)
    user.push(way_back) if " " in way_back else user.window.menus.actions["undo"].trigger()
    assert (sliders_of(user)["years"][1].text(), sliders_of(user)["rate"][1].text()) == ("15", "8%")
    sliders_of(user)["medium_cash"][0].setValue(101)
    assert user.model.header.variables["years"].value == 15


def test_the_wheel_scrolls_past_sliders_and_no_slider_rewrites_a_formula(user):
    before, _ = user.saved, user.analyse("What if")
    slider, at = sliders_of(user)["years"][0], QPointF(5, 5)
    turn = (QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(slider, QWheelEvent(at, at, *turn, Qt.ScrollPhase.NoScrollPhase, False))
    assert user.saved == before
    assert Dial("payoff", "n13") not in user.model_tab.analyses.current.sliders


@pytest.mark.parametrize("node", ["root", "n22"], ids=["master", "copy"])
def test_cut_and_paste_keeps_the_links(user, node):
    user.click(user.at(node))
    user.press("Ctrl+X")
    user.click(user.at("n22" if node == "n22" else "n19"))
    user.press("Ctrl+V")
    assert user.value == approx(WITHOUT_STUDY + EVSI - 0.3)
    tree = user.document.tree
    large = [each.id for each in map(tree.node, tree.subtree()) if each.branch == "Build large"]
    assert (len(large), len(set(large))) == (4, 1)


def test_information_opens_where_it_is_worth_something(user):
    panel = user.analyse("Value of information")
    values = {row[0]: row[1].value for row in user.findings(Table)[0].rows}
    assert values["EVPI of “Demand”"] == approx(EVPI)
    assert values["Net gain (ENGS)"] == approx(EVSI - 0.3)
    titles = [panel.decision.itemText(n) for n in range(panel.decision.count())]
    assert len(set(titles)) == len(titles) == 9


def test_after_the_result_the_advice_is_what_to_build(user):
    user.analyse("Posterior analysis")
    user.document.edit("", lambda model: events.observe(model, "Consultant's study", "Says High"))
    assert user.findings(Words)[0].text == "Build large"
    user.go("tree")
    assert user.model_tab.advice.headline.text() == "Build large"
    assert "Consultant's study”" not in str(user.document.advice.information)
    values = [row[1].value for row in user.findings(Table)[-1].rows]
    assert values == approx(payoffs() @ JOINT[0] / JOINT[0].sum())


def test_the_best_option_has_one_colour_in_every_chart(user):
    user.analyse("One-way sensitivity")
    colours = {series.label: series.colour for series in user.findings(Chart)[0].series}
    assert colours == {"Consultant's study": 0, "Without Consultant's study": 1}


def test_enter_goes_from_a_formula_to_the_next_name(user):
    user.tab("Figures")
    user.push("Add a variable")
    user.type("a\t1\nb\t2\n")
    assert [user.model.header.variables[name].value for name in "ab"] == [1, 2]


def test_the_report_says_what_would_change_a_later_step(qapp):
    outline = ReportOutline(solve(resort()))
    text = {
        each.title: " ".join(b.text for b in (*each.brief, *each.body) if isinstance(b, Words))
        for each in outline.sections(["changes", "information", "simulation"], unwatched)
    }
    assert "After “Says Low”: " in text["What would change the decision"]
    assert f"“Without Consultant's study” by ${EVPI:.2f}m" in text["What is worth finding out"]
    assert "standard error" in text["The uncertain figures"]


def test_a_rate_is_quoted_as_it_was_typed(user):
    panel = user.analyse("One-way sensitivity")
    user.findings()
    user.choose(panel.decision, "“Resort size” after “Says Low”")
    switch = brentq(lambda rate: payoffs(rate)[1] @ JOINT[2], 0.05, 0.2)
    assert f"“Do not build” once it is more than {100 * switch:.2f}%" in user.findings()


def test_an_input_inside_linked_copies_is_not_named_after_one_of_them():
    labels = [dial.label for dial in all_dials(solve(resort()))]
    assert {"payoff of Build large", "the 0.85 in payoff of Build small › Medium"} <= set(labels)


def test_a_node_has_one_number_in_every_part(qapp):
    annotations, display = Annotations(solve(resort())), Display(textbook=True)
    top = annotations.solution.tree.place_of("n21")
    assert Scene(annotations, display=display, part=Part(top)).captions.numerals[top] == "Ⅲ"


def test_a_wide_table_of_rules_fits_a_laptop(qapp, speak):
    speak("zh")
    columns = [*["若预测好"] * 3, *["畅销时的风险"] * 3, "贝叶斯风险"]
    view = TableView(Table("", columns, [[*["大批量生产"] * 3, *["11.55"] * 4]]))
    assert view.grid.horizontalHeader().length() <= 510


def test_a_loss_keeps_its_sign_on_its_line(qapp):
    assert wrapped("at worst −$8.88m", BODY, figure("at worst −$8").width)[-1] == "−$8.88m"


def test_a_figure_typed_with_its_unit_is_told_to_leave_it_out():
    assert str(check("$0.3m", "$m")) == "Amounts are already in $m. Leave out “m”."
    assert check("0.3 * m + 2 * margin", "$m") is None
