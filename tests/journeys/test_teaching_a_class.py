"""An exam problem typed as the book prints it, and then shown to a class."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree import Display
from decisiontree.explain.findings import Table

from .. import exam
from ..building import gamble

LATER = "（P/A，10%，7）（P/F，10%，3）"


def fan(user, kind, at, *typed):
    """Make a node of an end, and type its branches. Gives their ids."""
    user.drop(kind, user.at(at) if at else QPoint(300, 300))
    user.press("Esc")
    branches = list(user.model.children(at or user.model.root))
    user.canvas.fit()
    user.double_click(user.at(branches[0], "label"))
    user.type("\t".join(typed) + "\n")
    user.canvas.fit()
    return branches


def market(user, at, chance, good, poor):
    return fan(user, "chance", at, "销路好", chance, good, "销路差", "", poor)[0]


def test_the_exam_problem_is_entered_in_chinese_in_its_own_notation(user):
    user.menu("View", "Language · 语言", "简体中文")
    user.settle()
    large, small = fan(user, "decision", None, "建大厂", "-300", "建小厂", "-160")
    good = market(user, large, "0.7", "100(P/A,10%,3)", "-20(P/A,10%,10)")
    market(user, good, "0.9", f"100{LATER}", f"－20{LATER}")
    good = market(user, small, "0.7", "40×(P/A,10%,3)", "30(P/A,10%,10)")
    grow, stay = fan(user, "decision", good, "扩建", "-140(P/F,10%,3)", "不扩建", "0")
    market(user, grow, "0.9", f"95{LATER}", f"-20{LATER}")
    market(user, stay, "0.9", f"40{LATER}", f"30{LATER}")
    assert user.value == approx(105.1, abs=0.005)

    user.menu("视图(V)", "中文教材样式")
    assert {"前3年", "后7年", "每年 100，共 3 年", "−140"} <= set(user.sees())
    assert "62.53" in user.sees(large) and "105.10" in user.sees(small)
    user.menu("视图(V)", "节点值扣除投资")
    assert "362.53" in user.sees(large)
    user.press("Ctrl+Z")

    user.menu("分析(A)", "该怎么做？", "查系数表计算")
    from_tables = [row[1].value for row in user.findings(Table)[0].rows]
    assert from_tables == approx(exam.by_hand(2.4869, 4.8684, 6.1446, 0.7513))


def test_a_clicker_steps_through_the_rollback_and_fills_in_the_blanks(user):
    user.start_with(exam.in_factors(display=Display(textbook=True, ahead=True, unsolved=True)))
    before = user.saved

    def present(dialog):
        screen = dialog.showing
        assert dialog.isFullScreen() and user.sees().count("_______") == 7
        whole = screen.zoom
        user.press("PgDown", "Space", "Right", "Down", "Return", "PgUp")
        assert screen.slide.heading.startswith("Node ①")
        assert screen.slide.body.endswith("− 300 = 62.53")
        assert user.sees().count("_______") == 3 and "105.10" not in user.sees()
        user.press("Home", "PgUp", "PgDown")
        screen.glide.setCurrentTime(screen.glide.duration())
        assert screen.zoom > whole and screen.visible().contains(screen.slide.node)
        words = [mark.rect.toRect() for mark in screen.words() if mark.text.lines]
        assert all(map(screen.rect().contains, words))
        user.press("B", "PgDown")
        assert dialog.number == 1 and not screen.dark
        user.press("End", "PgDown")
        assert "small" in screen.slide.verdict
        user.press("Left")
        assert screen.slide.verdict == "Keep “small”. Prune “large”."
        screen.repaint()
        user.press("Esc")

    with user.answering(present):
        user.press("F5")
    assert user.saved == before and user.sees().count("_______") == 7


def test_a_tree_with_a_problem_is_not_presented(user):
    user.start_with(gamble())
    user.document.edit("", lambda model: model.update("win", payoff="1/0"))
    user.press("F5")
    assert QApplication.activeModalWidget() is None and "divides by zero" in user.notice
