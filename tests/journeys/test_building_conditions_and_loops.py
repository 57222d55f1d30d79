"""The short forms that build an option, a repeated stage, tests, a budget and a sampling plan."""

from PySide6.QtWidgets import QApplication
from pytest import approx

from ..building import gamble
from ..editing.patterns.test_any_order import launch


def build(user, command, fill):
    def answer(dialog):
        fill(dialog)
        user.push("Build it", dialog)

    with user.answering(answer):
        user.menu("Insert", "Conditions and loops", command)


def paste(user, rows, text):
    QApplication.clipboard().setText(text)
    user.cell(rows, 0, 0)
    user.press("Ctrl+V")


def test_hull_s_put_from_an_empty_window_is_one_step(user):
    def fill(dialog):
        user.choose(dialog.kind, "Abandon")
        user.push("Build it", dialog)
        assert "Price today: fill this in." in user.reads(dialog)
        assert "Proceeds of abandoning" in user.reads(dialog)
        typed = {"price": "50", "volatility": "40%", "growth": "exp(0.1)-1", "amount": "50"}
        for field, text in (typed | {"years": "5/12", "steps": "5"}).items():
            user.fill(dialog.answers[field], text)
        user.fill(dialog.rate, "exp(0.1)-1")

    saved = user.saved
    build(user, "An option to wait, expand or abandon…", fill)
    assert user.value == approx(4.49, abs=0.005)
    user.press("Ctrl+Z")
    assert user.saved == saved


def test_a_gamble_is_repeated_until_it_is_lost(user):
    def fill(dialog):
        user.fill(dialog.rounds, "3")
        dialog.ends["lose"].click()

    user.start_with(gamble(win=100, lose=-20))
    user.click(user.at("play"))
    build(user, "Repeat this stage…", fill)
    assert user.value == approx(40 * (1 + 0.5 + 0.25))


def test_projects_are_pasted_into_a_budget(user):
    def fill(dialog):
        user.fill(dialog.budget, "10")
        paste(user, dialog.rows, "A\t6\t13\t\nB\t5\t20\t50%\nC\t5\t9\t\nD\t3\t\t")
        user.push("Build it", dialog)
        assert "Row 4 › Pays: fill this in." in user.reads(dialog)
        user.cell(dialog.rows, 3, 2)
        user.type("4")

    build(user, "Projects within a budget…", fill)
    assert user.value == approx(5 + 4)
    assert "“Fund” at “B”, “C”." in user.reads(user.model_tab.advice)


def test_wells_from_an_empty_window(user):
    def fill(dialog):
        user.fill(dialog.chance, "50%")
        paste(user, dialog.rows, "North\t11\t20\t1\t0\nSouth\t11\t20\t1\t0")

    build(user, "Tests in any order…", fill)
    assert user.value == approx(-1 + 0.5 * 9)


def test_a_perfect_test_goes_before_the_selected_decision(user):
    def fill(dialog):
        assert not dialog.chance.isVisible()
        paste(user, dialog.rows, "Pilot\t3\t\t1\t1\t0")

    user.start_with(launch())
    build(user, "Tests in any order…", fill)
    assert user.value == approx(30 + 3 - 3)


def test_the_lot_is_inspected_one_item_at_a_time(user):
    def fill(dialog):
        paste(user, dialog.rows, "5%\t.6\t5%\t-62.5\n10%\t.3\t10%\t-125\n15%\t.1\t15%\t-187.5")
        for line, text in ((dialog.rejecting, "-100"), (dialog.cost, "0.1"), (dialog.most, "300")):
            user.fill(line, text)

    build(user, "Sample until sure…", fill)
    assert user.value == approx(-86.99, abs=0.005)


def test_a_drawn_chance_node_is_sampled(user):
    def fill(dialog):
        paste(user, dialog.rows, "0\n1")
        user.fill(dialog.cost, "2")

    user.start_with(gamble(win=100, lose=-100))
    build(user, "Sample until sure…", fill)
    assert user.value == approx(50 - 2)
