from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QWheelEvent
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree import load
from ui.panels.library import case_files

from ..building import MODELS, build, chance, decision, end, example, gamble
from .user import CTRL, LEFT, NONE, SHIFT, drag_entering

BLANK = QPoint(15, 15)


def test_a_palette_item_is_inserted_into_a_branch_or_added_to_a_node(user):
    user.start_with(gamble())
    user.drop("decision", user.at("win", "label"))
    inserted = user.model[user.model["win"].parent]
    assert (inserted.kind, inserted.branch, user.value) == ("decision", "win", 25)
    user.drop("end", user.at("root"))
    assert len(user.model.children("root")) == 3


def test_a_drop_that_cannot_work_says_why_before_and_after(user):
    user.start_with(gamble())
    before = user.saved
    user.hold(user.at("play"), user.at("win"))
    assert "into itself" in user.notice
    user.release()
    assert "into itself" in user.notice
    user.drop("end", user.at("win", "label"))
    assert "middle of a branch" in user.notice
    user.drop("chance", BLANK)
    assert "a tree already" in user.notice
    assert user.saved == before


def test_subtrees_are_reordered_moved_and_copied(user):
    user.start_with(gamble())
    user.drag(user.at("pass"), user.at("play", "label"))
    assert user.model.children("root") == ["pass", "play"]
    user.drag(user.at("play"), user.at("pass"), CTRL)
    assert user.model[user.model.children("root")[0]].event == user.model["play"].event == "Toss"
    user.press("Ctrl+Z")
    user.drag(user.at("win"), user.at("root"))
    assert (user.model["win"].parent, user.value) == ("root", 100)


def test_escape_cancels_every_gesture(user):
    user.start_with(gamble())
    before, origin = user.saved, user.canvas.origin
    for start, source, modifiers in (
        (user.at("play"), None, NONE),
        (BLANK, None, NONE),
        (BLANK, None, SHIFT),
        (BLANK, user.library.items["chance"], NONE),
    ):
        user.hold(start, user.at("pass"), modifiers, source)
        assert user.canvas.gesture
        user.press("Esc")
        user.release(modifiers)
        assert (user.saved, user.canvas.origin, user.document.selection) == (before, origin, [])


def test_nudge_and_reset(user):
    user.start_with(gamble())
    root, win = user.at("root"), user.at("win")
    user.drag(user.at("play"), user.at("play") + QPoint(10, -120))
    assert (user.at("win") - win - QPoint(10, -120)).manhattanLength() <= 2
    assert user.at("root") == root
    user.menu("View", "Reset nudges")
    assert (user.at("root"), user.at("win")) == (root, win)


def test_the_edited_node_stays_where_it_is(user):
    user.start_with(example("new_product"))
    before = user.at("n22")
    user.click(before)
    user.type("A far longer label, which wraps and so widens and heightens its whole column\n")
    assert user.at("n22") == before


def test_the_plus_handle_and_the_context_menu(user):
    user.start_with(gamble())
    user.click(user.at("root", "handle"))
    user.type("hedge\t30\n")
    assert user.value == 30
    user.right_click(user.at("hedge"), "Make it a chance node")
    assert (len(user.document.tree), user.value) == (8, 30)


def test_select_several_and_delete(user):
    user.start_with(build(decision("", *(end(name, n) for n, name in enumerate("abcd")))))
    user.drag(user.at("b") + QPoint(260, -10), user.at("c") + QPoint(-8, 10), SHIFT)
    user.click(user.at("d"), CTRL)
    user.click(user.at("b"), CTRL)
    user.press("Del")
    assert user.model.children("root") == ["a", "b"]


def test_one_subtree_is_appended_to_all_selected_ends_and_follows_its_master(user):
    bonus = decision("bonus", end("take", "10 * size"), set={"size": 1})
    stage = chance(
        "stage",
        end("a", probability=0.5, set={"size": 2}),
        end("b", probability=0.5, set={"size": 4}),
    )
    user.start_with(build(decision("", bonus, stage)))
    user.click(user.at("bonus"))
    user.press("Ctrl+C")
    user.click(user.at("stage"))
    user.press("Ctrl+Shift+A", "Ctrl+Shift+V")
    assert user.value == 30
    user.double_click(user.at("take", "payoff"))
    user.type("100 * size\n")
    assert user.value == 300
    user.click(user.at("a"))
    user.push("Unlink")
    user.click(user.at("take"))
    user.type("0\n")
    assert user.value == 100


def test_cut_and_paste_between_windows_brings_events_and_variables(user):
    user.start_with(example("shale_gas"))
    user.click(user.at("n5"))
    user.press("Ctrl+X")
    assert user.value == approx(1450)
    user.press("Ctrl+Shift+N", "Ctrl+V")
    assert (len(user.studio.windows), user.value) == (2, approx(1527))


def test_clipboard_keys_in_a_field_act_on_its_text(user):
    user.start_with(gamble())
    user.click(user.at("play"))
    user.press("F2", "Ctrl+X", "Ctrl+V", "Ctrl+V", "Home", "Del", "Return")
    assert (user.model["play"].branch, len(user.model)) == ("layplay", 5)


def test_a_whole_tree_from_the_keyboard(user):
    user.type("\tInvest?\tYes\t-100\n\tMarket\tUp\t60%\t300\tDown\n")
    user.press("Left", "Down", "F2")
    user.type("No\n\nWait\t85\n")
    assert user.value == 85
    user.press("Alt+Up", "Del")
    assert user.value == approx(80)
    assert {"Invest?", "Market", "Down", "No"} <= set(user.sees())


def test_a_folded_node_keeps_its_value_and_find_opens_it(user):
    user.start_with(example("new_product"))
    user.click(user.at("tested"))
    user.press("Space")
    assert {"2.31", "18 more nodes"} <= set(user.sees("tested"))
    assert "预测差" not in user.sees()
    user.press("Ctrl+F")
    user.type("预测差\n")
    assert user.document.selection == ["after2"]
    assert "预测差" in user.sees()


def test_zoom_pan_fit_and_the_overview_map(user):
    user.start_with(example("bid"))
    canvas, point = user.canvas, user.at("n20")
    assert not canvas.overview.isVisible()
    wheel = QWheelEvent(
        point,
        point,
        QPoint(),
        QPoint(0, 720),
        Qt.MouseButton.NoButton,
        CTRL,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(canvas.viewport(), wheel)
    assert (user.at("n20") - point).manhattanLength() <= 4
    before = user.at("n20")
    user.drag(QPoint(780, 20), QPoint(740, 50))
    assert user.at("n20") - before == QPoint(-40, 30)
    user.click(QPoint(100, 162), widget=canvas.overview)
    assert canvas.viewport().rect().contains(user.at("n40"))
    user.press("Ctrl+0")
    assert user.at("n20") == point


def test_text_boxes_are_written_moved_and_removed(user):
    user.start_with(gamble())
    user.menu("Insert", "Text box")
    user.type("Draft")
    user.press("Esc")
    (box,) = user.model.header.texts

    def middle():
        return (
            user.canvas.to_screen().map(user.document.scene.text_boxes[0].rect.center()).toPoint()
        )

    user.drag(middle(), middle() + QPoint(0, 115))
    assert user.model.header.texts[0].y == approx(box.y + 115 / user.canvas.zoom, abs=1)
    user.double_click(middle())
    user.press("Del", "Esc")
    assert user.model.header.texts == []


def test_a_case_is_opened_on_the_canvas_or_grafted_onto_a_node(user):
    user.drop(user.case(0), QPoint(300, 300))
    assert user.value == approx(2.31)
    user.start_with(gamble(win=0))
    user.drop(user.case(0), user.at("pass"))
    assert user.value == approx(2.31)
    assert user.model.header.variables == load(case_files()[0]).header.variables


def test_a_dropped_file_opens(user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(MODELS / "bid.dtree")])
    for event in (
        drag_entering(QPointF(400, 400), Qt.DropAction.CopyAction, data, LEFT, NONE),
        QDropEvent(QPointF(400, 400), Qt.DropAction.CopyAction, data, LEFT, NONE),
    ):
        QApplication.sendEvent(user.window, event)
    assert user.value == approx(65)


def test_a_growing_tree_stays_in_view_and_typing_names_a_new_node(user):
    user.type("\tHotel\tA big hotel by the sea\t-500\n")
    user.drop("chance", user.at("A big hotel by the sea"))
    user.type("Tourism\n")
    assert {"A big hotel by the sea", "Tourism"} <= set(user.sees())
    assert user.canvas.viewport().rect().contains(user.at("root"))
    user.analyse("Risk profile")
    assert user.canvas.viewport().rect().contains(user.at("root"))
