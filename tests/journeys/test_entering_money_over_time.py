"""Cash flows typed as they are said, and what the window then tells of them."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree.explain.findings import Chart, Table
from ui.drawing.ruler import RULER_HEIGHT
from ui.panels.discount_rate import DiscountRateStrip

from ..building import case, gamble


def rate_strip(user):
    return user.model_tab.findChild(DiscountRateStrip)


def outcomes(user, branch, good, chance, poor):
    """Make a chance node of a branch's end. Each outcome is a label and a phrase."""
    user.drop("chance", user.at(branch))
    user.press("Esc")
    first = user.model.children(user.document.tree.id_of(user.place(branch)))[0]
    user.double_click(user.at(first, "label"))
    user.type(f"{good[0]}\t{chance}\t{good[1]}\t{poor[0]}\t\t{poor[1]}\n")
    user.canvas.fit()


def options(user, decision, *labelled):
    first = user.model.children(decision)[0]
    user.double_click(user.at(first, "label"))
    user.type("\t".join(part for pair in labelled for part in pair) + "\n")


def test_the_plant_is_entered_with_no_formula(user):
    user.drop("decision", QPoint(300, 300))
    user.press("Esc")
    options(user, user.model.root, ("Large", "costs 700 now"), ("Small", "costs 300"))
    assert not rate_strip(user).isVisible()
    high, low = "earns 210 a year for 7 years", "loses 40 a year for 7 years"
    good = ("L good", "earns 210 a year for 3 years")
    outcomes(user, "Large", good, 0.7, ("L poor", "loses 40 a year for 10 years"))
    outcomes(user, "L good", ("L lasts", high), 0.9, ("L fades", low))
    good = ("S good", "每年收入90，持续三年")
    outcomes(user, "Small", good, 0.7, ("S poor", "60 a year for 10 years"))
    user.drop("decision", user.at("S good"))
    user.press("Esc")
    options(
        user, user.document.tree.id_of(user.place("S good")), ("Expand", "costs 400"), ("Stay", "0")
    )
    outcomes(user, "Expand", ("E lasts", high), 0.9, ("E fades", low))
    stay = ("S lasts", "earns 90 a year for 7 years")
    outcomes(user, "Stay", stay, 0.9, ("S fades", "earns 60 a year for 7 years"))

    user.fill(rate_strip(user).rate, "8\n")
    assert "8%" in user.notice and not user.model.header.discount_rate
    user.fill(rate_strip(user).rate, "8%\n")
    assert user.value == approx(296.09, abs=0.005)
    assert "296.09" in user.sees(user.model.root)
    assert not any(isinstance(e, str) for node in user.model.nodes() for e in node.amounts())
    user.analyse("Cash flow")
    assert "pays back at year 6" in user.findings() and "21.1%" in user.findings()


def test_a_phrase_in_the_inspector_is_one_edit_and_an_unclear_one_is_none(user):
    user.start_with(gamble())
    before = user.saved
    user.click(user.at("win"))
    line = user.model_tab.inspector.lines["payoff"]
    user.fill(line, "costs 700 now, then 210 a year for 3 years\n")
    assert "earned or paid" in str(line.error) and user.saved == before
    user.fill(line, "invest 100, then earn 50 a year for 2 years growing 10%\n")
    assert user.value == approx(0)
    assert line.text() == "costs 100 now, then earns 50 a year for 2 years, growing 10% a year"
    QApplication.clipboard().setText("(100)\t1,200\t-\t300\r\n")
    user.fill(line, "")
    user.press("Ctrl+V", "Return")
    assert line.text() == "costs 100 now, then year by year: 1200; 0; 300"
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.saved == before


def test_the_rate_in_sight_is_the_variable_that_holds_it(user):
    user.start_with(case(6))
    assert rate_strip(user).rate.text() == "8%"
    user.fill(rate_strip(user).rate, "15%\n")
    assert user.model.header.variables["rate"].value == "15%"
    assert user.value == approx(104.329356944)
    panel = user.analyse("Cash flow")
    user.choose(panel.plan, "Build large")
    assert "at any year’s end, is $1.1 million" in user.findings()


def test_what_flexibility_and_control_are_worth_to_a_drug(user):
    user.start_with(case(25))
    user.analyse("Value of flexibility")
    assert "The option “Abandon” at “Go on?” adds $15.4 million" in user.findings()
    user.analyse("Value of control")
    assert "“Phase II” turns out “Strong”" in user.findings()
    user.fill(user.analyse("Downside").target, "0\n")
    # Only a strong Phase II and a good Phase III make a profit: 0.2 × 0.7.
    assert "The chance of less than $0 is 86%" in user.findings()


def test_cost_against_carbon(user):
    user.start_with(case(26))
    user.analyse("Trade-offs")
    assert "“Hybrid” wins once 1 kt of CO2 costs more than $309,000." in user.findings()
    assert "“Biomass” is dominated" in user.findings()
    user.choose(user.analyse("Risk profile").measure, "CO2")
    assert user.findings(Table)[0].rows[0][1].value == approx(0.7 * 300 + 0.3 * 140)
    for title in ("One-way sensitivity", "Tornado and spider"):
        user.choose(user.analyse(title).measure, "CO2")
        chart = user.findings(Chart)[0]
        assert "CO2 (kt)" in (chart.x_label, chart.y_label)


def test_the_rate_and_the_switch_of_views_keep_out_of_the_way(user):
    model = gamble(variables=dict.fromkeys("abcd", 1))
    model.update("win", years=2)
    user.start_with(model)
    user.canvas.zoom_by(3)
    user.settle()
    assert user.model_tab.views.switch.isVisible()
    assert user.model_tab.views.switch.y() > RULER_HEIGHT * user.canvas.zoom
    assert rate_strip(user).isVisible()
    user.go("inputs")
    assert not rate_strip(user).isVisible()
