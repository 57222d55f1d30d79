"""What a newcomer meets: names with spaces, the analyses on offer, and the fitted tree."""

from pytest import approx

from decisiontree import Measure
from decisiontree.explain.findings import Chart
from ui.window.tree_views import TreeViews

from ..building import build, case, decision, end


def with_a_volume(user):
    def describe(dialog):
        user.type("Order volume\t50\t90\t150\n")
        user.push("OK")

    user.start_with(build(decision("", end("Build"), end("Sell", 20))))
    user.click(user.at("Build"))
    with user.answering(describe):
        user.menu("Insert", "Uncertain quantities…")
    user.click(user.at("Build"))
    user.press("Ctrl+Shift+A")


def test_a_name_is_read_as_it_is_shown_and_a_volume_is_never_negative(user):
    with_a_volume(user)
    line = user.model_tab.inspector.lines["payoff"]
    user.fill(line, "2 * order volume\t")
    assert user.value == approx(2 * 96)
    user.fill(line, "earns Order volume a year for 3 years\n")
    assert user.value == approx(3 * 96)
    user.analyse("One-way sensitivity")
    (chart,) = user.findings(Chart)
    assert "Order volume" in chart.title and min(chart.series[0].x) == 0


def test_a_plain_tree_is_not_offered_what_it_has_nothing_for(user):
    with_a_volume(user)
    shown = {name for name, action in user.window.menus.actions.items() if action.isVisible()}
    assert "tornado" in shown and not shown & {"simulation", "revision"}


def test_a_fitted_tree_keeps_clear_of_the_switch_between_views(user):
    for number in (1, 6):
        user.start_with(case(number))
        switch, canvas = user.model_tab.findChild(TreeViews).switch, user.canvas
        page = canvas.to_screen().mapRect(canvas.page).toRect()
        assert not (switch.isVisible() and page.intersects(switch.geometry()))


def test_control_is_first_valued_against_the_best_plan_as_in_the_report(user):
    user.start_with(case(1))
    user.analyse("Value of control")
    assert f"{15 - 2.31:.2f}" in user.findings()


def test_a_new_measure_has_its_fields_in_sight(user):
    user.start_with(build(decision("", end("Build"), end("Sell")), measures={"Jobs": Measure()}))
    user.click(user.at("Build"))
    assert user.model_tab.inspector.measures.isVisible()
