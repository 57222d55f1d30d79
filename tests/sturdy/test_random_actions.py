"""The random driver, and what its long runs have found."""

import pytest
from PySide6.QtCore import QEvent, QMimeData
from PySide6.QtWidgets import QApplication

from decisiontree import Model, dumps
from ui.analyses.catalogue import entries
from ui.analyses.findings import PictureView

from ..building import build, chance, decision, end, example, gamble
from .monkey.driver import Monkey
from .monkey.errands import ErrandMonkey, StageMonkey


@pytest.fixture
def monkey(home, speak):
    (home / "files").mkdir()
    monkey = Monkey(1, home / "files")
    yield monkey
    monkey.leave()


def test_random_actions_leave_no_fault_widget_or_document(monkey):
    before = monkey.footprint()[:2]
    monkey.run(300)
    assert not monkey.faults, "\n".join(monkey.faults.values())
    assert monkey.footprint()[:2] == before


def test_random_actions_among_stages_leave_no_fault(home, speak):
    monkey = StageMonkey(1, home)
    monkey.run(80)
    monkey.leave()
    assert not monkey.faults, "\n".join(monkey.faults.values())
    assert monkey.done["drag"] and monkey.done["drop"]


def test_random_errands_leave_no_fault_widget_or_document(home, speak):
    (home / "files").mkdir()
    monkey = ErrandMonkey(1, home / "files")
    before = monkey.footprint()[:2]
    monkey.run(120)
    after = monkey.footprint()[:2]
    monkey.leave()
    assert not monkey.faults, "\n".join(monkey.faults.values())
    assert after == before


def test_a_tab_closes_in_front_of_a_rollback(user):
    user.start_with(gamble())
    user.analyse("Rollback step by step")
    user.start_with(example("new_product"))
    user.press("Ctrl+W")
    assert (len(user.window.model_tabs), user.value) == (1, 25)


def test_a_chart_is_exported_though_replaced_while_its_name_is_asked(user, home):
    user.start_with(gamble())
    panel = user.analyse("Risk profile")
    user.findings()

    def reply(dialog):
        panel.refresh()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        user.naming(home / "risk.svg")(dialog)

    with user.answering(reply):
        user.push("Export…", panel.findings.widget().findChild(PictureView))
    assert b"<svg" in (home / "risk.svg").read_bytes()


def test_no_analysis_outlives_its_tab(monkey):
    before = monkey.footprint()[:2]
    monkey.start_with(gamble())
    for name in entries():
        monkey.model_tab.analyse(name)
    assert monkey.footprint()[:2] == before


def test_a_test_is_first_offered_where_there_is_something_to_learn(user):
    toss = chance("play", end("win", 9, probability=0.5), end("lose", probability=0.5))
    user.start_with(build(decision("", toss, decision("later", end("a"), end("b")))))
    user.click(user.at("later"))

    def reply(dialog):
        assert (dialog.decision.key, dialog.editor.event_name) == ("0", "Test")
        user.push("Cancel")

    with user.answering(reply):
        user.press("Ctrl+T")


def test_a_clip_with_no_nodes_is_refused(user):
    data = QMimeData()
    data.setData("application/x-decisiontree", dumps(Model()))
    QApplication.clipboard().setMimeData(data)
    user.press("Ctrl+V")
    assert user.notice == "Copy a node first."
