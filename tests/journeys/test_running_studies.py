"""Each kind of study, by mouse and keyboard."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea
from pytest import approx

from decisiontree import loads
from decisiontree.explain.findings import Chart

from ..building import gamble


class Student:
    def __init__(self, user):
        self.user = user

    def open(self, title):
        self.form = self.user.analyse(title).form

    def control(self, title, nth=0):
        found = [
            each for each in self.form.controls() if title == (each.accessibleName() or each.text())
        ][nth]
        self.user.model_tab.analyses.current.findChild(QScrollArea).ensureWidgetVisible(found)
        return found

    def fill(self, title, text, nth=0):
        self.user.fill(self.control(title, nth), text)

    def choose(self, title, option):
        self.user.choose(self.control(title), option)

    def push(self, title):
        self.control(title)
        self.user.push(title, self.form)


@pytest.fixture
def student(user):
    return Student(user)


def test_from_prior_to_posterior_and_on_into_an_empty_tree(user, student):
    student.open("Prior to posterior")
    assert "beta(9, 21)" in user.findings()
    assert not user.document.modified
    student.fill("Its name", "<b>Calls</b>\t")
    student.choose("Kind", "Poisson")
    student.choose("Prior distribution", "mean and standard deviation")
    student.fill("Mean", "2\t1\t")
    student.choose("Data", "Each value")
    QApplication.clipboard().setText("Calls\n3\n1\n4\n2\n")
    user.press("Tab", "Ctrl+V", "Tab")
    assert "gamma(4, 2) → gamma(14, 6)" in user.findings()
    assert "<b>Calls</b> is between 1.28 and 3.71" in user.reads(user.model_tab.analyses)
    (chart,) = user.findings(Chart)
    labels = [
        "Prior distribution",
        "Likelihood (scaled)",
        "Posterior distribution",
        "95% credible interval",
    ]
    assert [series.label for series in chart.series] == labels

    student.push("Use the posterior as the prior")
    assert student.control("Shape α").text() == "14"
    student.fill("Rate λ", "-6\n")
    assert "−6 cannot be negative" in user.findings()
    user.press("Ctrl+Z")
    student.push("Add the posterior as an event")
    assert len(user.model) == 6
    assert user.findings().startswith("If put in a tree, as 5 equally likely outcomes")
    assert "Mean 2.333 2.333" in user.findings()
    assert loads(user.saved).header.studies == user.model.header.studies
    while user.document.history.canUndo():
        user.menu("Edit", user.window.menus.actions["undo"].text())
    assert not (user.model.header.studies or len(user.model))


def test_estimates_under_several_losses_and_a_second_study(user, student):
    student.open("Bayes estimate")
    student.choose("Prior distribution", "flat")
    student.fill("Trials", "10\t3\n")
    assert "Estimate of θ: 0.333" in user.findings()
    student.choose("Loss", "Linear")
    student.fill("Loss per unit too high", "2\n")
    assert "Estimate of θ: 0.267" in user.findings()
    risk = user.findings(Chart)[0].series[0]
    assert min(zip(risk.y, risk.x, strict=True))[1] == approx(0.26661313729)

    student.push("Add a copy")
    student.choose("Loss", "A formula")
    student.fill("Loss formula", "(y - d)^2\tx / (1 - x)\n")
    assert "Estimate of θ / (1 - θ): 0.571" in user.findings()
    student.choose("Study", "Bayes estimate")
    assert "0.267" in user.findings()
    student.push("Delete the study")
    assert "0.571" in user.findings()


def test_several_estimates_under_a_loss_matrix(user, student):
    student.open("Several estimates together")
    student.push("Add a quantity")
    student.choose("Data", "summary")
    student.fill("Trials", "2\t2\n")
    assert "Estimates: 0.3; 110.38; 0.75" in user.findings()
    user.cell(student.control("Loss matrix"), 1, 2)
    user.type("5\n")
    assert "not positive definite" in user.findings()
    assert user.model.header.studies[0].matrix[2][1] == 5
    student.push("Delete this quantity")
    assert "(the expected loss): 69.91" in user.findings()


def test_two_hypotheses(user, student):
    student.open("Test of two hypotheses")
    assert "Reject H₀ in favour of θ > 0.2" in user.findings()
    student.fill("Loss k₁ if wrongly rejected", "19\n")
    assert "Accept H₀: θ ≤ 0.2" in user.findings()
    assert "Rejection region for n = 20: x ≥ 8." in user.findings()
    student.choose("Null hypothesis H₀", "One value")
    assert "Fill in “θ under H₁”" in user.findings()
    student.fill("θ under H₁", "5%\t\t\t1\n")
    assert "Rejection region for n = 20: x ≤ 2." in user.findings()


def test_several_actions_about_the_quantity_of_another_study(user, student):
    student.open("Actions with loss formulas")
    assert "Best action: Call it high" in user.findings()
    student.push("Add an action")
    student.fill("Name", "Test again\t2\n", 3)
    assert "Best action: Test again" in user.findings()
    student.open("Prior to posterior")
    student.control("Copy the quantity from").setFocus()
    user.press("Down")
    assert "N(110.385, 8.3205²)" in user.findings()


def test_a_linear_problem_and_its_tree(user, student):
    user.start_with(gamble())
    student.open("Two actions with linear payoffs")
    student.choose("Prior distribution", "flat")
    student.fill("Trials", "0\t0\n")
    student.fill("Constant A", "-12\t24\n")
    student.fill("Cost per observation", "0.1\n")
    assert "(EVPI) is worth 3." in user.findings()
    assert "The best sample size is 3: EVSI 2.4" in user.findings()
    assert user.findings(Chart)[0].markers == [(3, "best n = 3")]
    before = user.saved
    with user.answering("Cancel"):
        student.push("Draw the whole tree")
    assert user.saved == before
    with user.answering("Replace it"):
        student.push("Draw the whole tree")
    assert "EVPI 3 2.88" in user.findings()
    assert user.document.scene.solution["root"].information == {"θ": approx(2.88)}
    user.press("Ctrl+Z")
    assert user.saved == before


def test_a_case_opens_on_its_study_which_follows_a_renamed_variable(user):
    user.case(15)
    user.push("Will the pump last 50 hours?")
    assert (
        "Reliability at 50 hours: 0.621\nThis is the estimate of exp(-hours * θ)."
        in user.findings()
    )
    user.tab("Figures")
    user.cell(user.model_tab.inputs.sheet.table, 0, 6)
    user.type("job\n")
    assert "0.621\nThis is the estimate of exp(-job * θ)." in user.findings()


def test_a_prior_in_the_textbooks_notation_and_a_miss_that_is_forgiven(user, student):
    student.open("Bayes estimate")
    student.choose("Kind", "normal")
    student.choose("Prior distribution", "textbook")
    student.fill("Distribution", "N(100, 225)\t")
    student.fill("Number of values", "1\t115\t10\t")
    student.choose("Loss", "Zero-one")
    student.fill("Allowed miss ε", "sqrt(900 / 13)\t")
    assert "N(100, 15²) → N(110.385, 8.3205²)" in user.findings()
    assert "has probability 0.683" in user.findings()
    student.choose("Loss", "Squared")
    student.fill("Estimate a function of θ (optional)", "2 * x\t")
    assert "Estimate of 2 * θ: 220.77" in user.findings()


def test_two_distributions_of_different_families(user, student):
    student.open("Test of two hypotheses")
    student.choose("Null hypothesis H₀", "One distribution")
    student.fill("Distribution under H₀", "P(2)\tGe(1/2)\t")
    student.push("Type each value, in place of the summary")
    assert "x = 1 or x ≥ 6" in user.findings()


def test_shares_of_one_whole(user, student):
    student.open("Several estimates together")
    student.choose("The quantities are", "Shares")
    student.push("Add a quantity")
    user.cell(student.control("Shares"), 0, 1)
    user.type("5\n")
    assert "Dirichlet(1, 1, 1) → Dirichlet(6, 1, 1)" in user.findings()
