import threading

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree.explain.findings import Chart
from ui.analyses.findings import PictureView

from ..building import build, decision, end, even, example, gamble


def test_risk_profiles_and_a_forced_plan(user):
    user.start_with(example("new_product"))
    assert "Chance of a loss: 56.5%" in user.reads(user.model_tab.advice)
    user.analyse("Risk profile")
    assert "Chance of a loss 56.5% 45.0%" in user.findings()
    user.right_click(user.at("untested"), "Force this branch")
    assert "costs 9,600 元" in user.reads(user.model_tab.advice)
    user.push("Release")
    assert user.value == approx(2.31)


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_a_chart_copies_exports_and_shows_its_data(user, home, suffix):
    user.start_with(example("markup"))
    user.analyse("Risk profile")
    user.findings()
    view = user.model_tab.analyses.current.findings.widget().findChild(PictureView)
    user.qtbot.waitUntil(lambda: not view.picture.image.isNull(), timeout=60_000)
    with user.answering(user.naming(home / f"chart.{suffix}")):
        user.push("Export…", view)
    start = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}[suffix]
    assert (home / f"chart.{suffix}").read_bytes().startswith(start)
    user.push("Copy", view)
    assert QImage(QApplication.clipboard().image()).width() == 1920
    user.push("Data", view)
    user.push("Copy", view._data)
    assert QApplication.clipboard().text().startswith("Total\t'=1+1\t$5 to $10\t")


def test_one_way_from_the_menu_and_from_a_figure(user):
    user.start_with(example("new_product"))
    user.analyse("One-way sensitivity")
    assert "“test” while 调查费 is less than 1.56." in user.findings()
    user.start_with(gamble())
    user.right_click(user.at("lose"), "Vary this probability")
    assert "is less than 0.667." in user.findings()
    user.right_click(user.at("win"), "Vary this payoff")
    assert "“pass” while payoff of play › win is less than 50." in user.findings()


def test_tornado_with_a_stated_range(user):
    user.start_with(example("new_product"))
    user.analyse("Tornado and spider")
    assert "no single input changes the choice at “Test first?”" in user.findings()
    user.cell(user.model_tab.inputs.sheet.table, 0, 3)
    user.type("3\n")
    assert "If 调查费 rises from 0.6 to above 1.56, “no test” is best." in user.findings()
    assert len(user.findings(Chart)) == 2


def test_two_way(user):
    user.start_with(gamble(win="V", lose=0, p="p", variables={"V": 80, "p": 0.5}))
    user.click(user.at("pass"))
    user.type("50\n")
    panel = user.analyse("Two-way sensitivity")
    user.fill(panel.axes[1].high, "1\n")
    regions = user.findings(Chart)[0].regions
    for p, winners in zip(regions.y, regions.winners, strict=True):
        assert winners == [int(p * v < 50 - 1e-9) for v in regions.x]


def test_sliders_move_the_tree_as_one_step(user):
    user.start_with(example("new_product"))
    before = user.saved
    panel = user.analyse("What if")
    user.qtbot.waitUntil(lambda: not panel.busy)
    sliders = [slider for slider, _ in panel.sliders.values()]
    sliders[0].setFocus()
    user.press("PgUp", "End")
    assert user.value == approx(2.91 - 1.2)
    sliders[1].setFocus()
    user.press("Home")
    assert user.document.scene.solution["root"].best == ["untested"]
    assert user.document.history.count() == 1
    user.push("Put them back")
    assert user.saved == before


def test_attitudes_to_risk(user):
    user.start_with(build(decision("", even("bet", 100, 400), end("sure", 220))))
    panel = user.analyse("Attitude to risk")
    user.choose(panel.kind, "Logarithmic")
    assert ("bet 250 200 50" in user.findings(), user.value) == (True, approx(220))
    user.choose(panel.kind, "point by point")
    user.cell(panel.points, 2, 0)
    user.type("220\t0.3\n")
    assert user.value == approx(220 + 180 * 0.2 / 0.7)
    user.choose(panel.kind, "Best case")
    assert user.value == 400
    user.choose(panel.kind, "Exponential")
    with user.answering(lambda _: user.type("1,000\n")):
        user.push("Find my risk tolerance…")
    assert user.model.header.utility.risk_tolerance == 1039


def test_simulation(user):
    user.start_with(build(decision("", end("buy", "x - 5"), end("pass")), {"x": 4}))
    panel = user.analyse("Simulation")
    assert "Give a variable a distribution" in user.findings()
    user.cell(panel.table, 0, 0)
    user.type("uniform(0, 8)\n")
    user.fill(panel.draws, "200,000\n")
    assert user.findings().startswith("pass\nExpected value: 0,")
    assert "All the variables 0.56" in user.findings()  # 3/8 × 1.5


def test_a_long_run_can_be_cancelled(user, monkeypatch):
    stopped = threading.Event()

    def endless(solution, draws, seed, progress):
        try:
            while not stopped.wait(0.01):
                progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr("ui.analyses.risk.simulate", endless)
    user.start_with(example("later_choice"))
    panel = user.analyse("Simulation")
    user.qtbot.waitUntil(panel._working.isVisible)
    user.push("Cancel")
    assert (user.findings().strip(), stopped.wait(5)) == ("Cancelled.", True)
