from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree.explain.findings import Chart, Trees

from ..building import example, gamble
from ..editing.test_flip import screening


def test_lot_inspection_from_an_empty_canvas_to_38(user):
    user.drop("decision", QPoint(300, 300))
    user.tab("Model")
    user.choose(user.model_tab.inputs.settings.objective, "Lowest cost")
    user.drop("chance", user.at("Option 2"))
    user.click(user.at("Option 1"))
    user.type("Inspect\t100\tShip\t\tRate\t5%\t0.6\t62.5\t10%\t0.3\t125\n\n15%\t\t187.5\n")
    assert user.value == approx(93.75)

    def describe_the_sample(dialog):
        user.type("Sample\t")
        user.choose(dialog.editor.kind, "binomial")
        user.push("Add the test")

    with user.answering(describe_the_sample):
        user.press("Ctrl+T")
    assert "EVSI 1.66" in user.sees()
    panel = user.analyse("Best sample size")
    assert "cost for each item" in user.findings()
    user.fill(panel.costs["unit_cost"], "0.1\n")
    assert (
        "Sample 38\nBy the count X in the sample:\nIf X = 0–3: Ship\nIf X = 4–38: Inspect"
        in user.findings()
    )
    assert user.findings(Chart)[0].markers[0][0] == 38
    user.push("Put this sample into the tree")
    assert user.value == approx(93.75 - 4.87315272178)
    assert {"0–3", "4–38"} <= set(user.sees())


def test_the_revision_table_follows_edits_and_copies(user, home):
    user.start_with(example("boxes_1"))
    user.analyse("Bayes revision")
    user.push("Exact fractions")
    assert "1 A 1/4 4/5 1/5 4/7" in user.findings()
    assert len(user.findings(Trees)[0].models) == 2
    user.push("Copy")
    assert "1\tA\t0.25\t0.8\t0.2\t0.57142857142857" in QApplication.clipboard().text()
    with user.answering(user.naming(home / "trees.svg")):
        user.push("Export…", user.model_tab.analyses)
    assert "4/7" in (home / "trees.svg").read_text("utf-8")

    user.tab("Uncertainties")
    user.push("Enter as")

    def counts(dialog):
        user.type("30\t30\n")
        user.push("OK")

    with user.answering(counts):
        user.pick("Observed counts, or weights…")
    assert "1 A 1/2 4/5 2/5 4/5" in user.findings()


def test_tests_by_accuracy_and_by_posteriors(user):
    user.start_with(gamble(p=0.01))

    def typing(text):
        return lambda _: (user.type(text), user.push("OK"))

    def describe(way, _):
        user.push("Enter as")
        user.pick(way)
        user.push("Add the test")

    with user.answering(
        lambda d: describe("Sensitivity and specificity…", d), typing("90%\t95%\n")
    ):
        user.press("Ctrl+T")
    assert "0.1538" in user.sees()
    user.press("Ctrl+Z")
    with user.answering(
        lambda d: describe("Marginals and posteriors…", d), typing("0.5\t0.8\t#\t#\t0.2\t#\n")
    ):
        user.press("Ctrl+T")
    assert user.value == approx(0.5 * (80 - 10))


def test_flip_on_the_canvas(user):
    user.start_with(screening())
    before = user.value
    user.right_click(user.at("root"), "Flip with the next chance node")
    assert ("0.1538" in user.sees(), user.value) == (True, approx(before))
    user.right_click(user.at(user.model.children("root")[0]), "Flip with the next chance node")
    assert "another chance node" in user.notice


def test_observations_in_sequence(user):
    user.start_with(example("machine"))
    user.right_click(user.at("n1"), "Mark as observed")
    assert "Solved on what was observed: “first = good”" in user.reads(user.model_tab)
    panel = user.analyse("Posterior analysis")
    user.choose(panel.outcome, "bad")
    user.push("Observe")
    assert "After first = good 0.727 0.273\nAfter second = bad 0.432 0.568" in user.findings()
    assert user.value == approx(21 / 37)
    user.push("Forget")
    assert user.value == approx(0.775)


def test_impossible_evidence_is_refused(user):
    user.start_with(example("impossible_result"))
    user.right_click(user.at("after2"), "Mark as observed")
    assert ("never" in user.notice, user.document.modified) == (True, False)


def test_the_rollback_step_by_step(user):
    user.start_with(example("new_product"))
    user.analyse("Rollback step by step")
    assert "1.35" not in user.sees()
    user.push("Next step")
    assert "0.25 × 15 + 0.3 × 1 + 0.45 × (−6) = 1.35" in user.findings()
    assert ("1.35" in user.sees("n2"), "7.34" in user.sees()) == (True, False)
    for _ in range(4):
        user.push("Next step")
    assert "max(1.35, 0) = 1.35\nKeep “生产”. Prune “不生产”." in user.findings()
    user.analyse("Risk profile")
    assert "2.31" in user.sees()


def test_reverse_and_forward_tables(user):
    user.start_with(example("lot_inspection"))
    panel = user.analyse("Reverse analysis")
    user.choose(panel.rounding, "3 places")
    assert "0 100 90.77\nrounded 100 90.75" in user.findings()
    assert "If X = 0: ship\nIf X = 1 or X = 2: inspect all" in user.findings()
    panel = user.analyse("Forward analysis")
    user.fill(panel.optimism, "0.9\n")
    assert "Hurwicz, optimism 0.9 100.0 75.0 ship" in user.findings()
    assert (
        "Its Bayes risk is 14.59 元. Reverse analysis, by rolling the tree back, leaves an "
        "expected regret of 14.59 元." in user.findings()
    )


def test_the_value_of_information(user):
    user.start_with(example("new_product"))
    user.analyse("Value of information")
    assert all(
        line in user.findings()
        for line in ("“生产”, at 1.35", "57.8%", "(ENGS) 0.96", "0.283 0.96")
    )
    user.start_with(example("bid"))
    panel = user.analyse("Value of information")
    for row in range(2):
        item = panel.together.visualItemRect(panel.together.item(row))
        user.click(QPoint(10, item.center().y()), widget=panel.together.viewport())
    assert "together is worth 51.25" in user.findings()
    assert user.findings(Chart)[0].categories == ("rival", "cost")
