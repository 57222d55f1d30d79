from xml.etree import ElementTree

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from pytest import approx


def test_draw_solve_add_a_survey_save_reopen_and_export(user, home):
    user.drop("decision", QPoint(300, 300))
    user.drop("chance", user.at("Option 1"))
    user.type("生产\t\tDemand\tGood\t25%\t15\tFair\t0.3\t1\n\nPoor\t\t-6\tDrop\n")
    assert {"1.35", "EVPI 2.7"} <= set(user.sees("生产"))

    def describe_the_survey(dialog):
        user.type("Survey\t0.6")
        user.cell(dialog.editor.table, 1, 0)
        user.type("0.65\t0.25\t0.1\t0.25\t0.45\t\t0.1\t0.15\n")
        user.push("Add the test")

    with user.answering(describe_the_survey):
        user.press("Ctrl+T")
    figures = {"2.31", "EVPI 2.70", "EVSI 1.56", "EVSI 1.56 − cost 0.6 = net gain 0.96"}
    assert figures <= set(user.sees())
    advice = user.reads(user.model_tab.advice)
    assert "0.96 more than" in advice
    assert "“Drop” if Survey is “Says Poor”." in advice

    user.press("Ctrl+Z")
    assert user.value == approx(1.35)
    user.press("Ctrl+Y")
    with user.answering(user.naming(home / "plan")):
        user.press("Ctrl+S")
    user.press("Ctrl+W")
    assert user.sees() == []
    with user.answering(user.naming(home / "plan.dtree")):
        user.press("Ctrl+O")
    assert figures <= set(user.sees())

    user.press("Ctrl++", "Ctrl++", "Ctrl++")
    for name in ("tree.png", "tree.svg", "tree.pdf"):
        with user.answering("Export…", user.naming(home / name)):
            user.press("Ctrl+E")
    assert figures | {"生产"} <= set(ElementTree.parse(home / "tree.svg").getroot().itertext())
    assert QImage(str(home / "tree.png")).height() == approx(
        3 * user.document.scene.bounds.height(), abs=2
    )
    assert (home / "tree.pdf").read_bytes().startswith(b"%PDF")


def test_a_tall_case_opens_on_its_root_with_a_map_until_it_is_fitted(user):
    user.window.resize(1366, 460)
    user.case(7)
    user.push("Sealed bid")
    assert user.canvas.viewport().rect().contains(user.at(user.model.root))
    assert user.canvas.overview.isVisible()
    user.press("Ctrl+0")
    assert user.canvas.visible().contains(user.document.scene.layout.bounds)
    assert not user.canvas.overview.isVisible()
