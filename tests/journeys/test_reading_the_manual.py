import os
import shutil
import subprocess

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QTextDocument

from ui.common import desktop
from ui.common.glossary import meanings
from ui.help import pages
from ui.help.window import ManualWindow


@pytest.fixture
def manual(user):
    user.press("F1")
    return user.window.findChild(ManualWindow)


def click_link(user, manual, words):
    assert manual.reader.find(words)
    cursor = manual.reader.textCursor()
    cursor.setPosition(cursor.selectionStart() + 1)
    manual.reader.setTextCursor(cursor)
    user.click(manual.reader.cursorRect().center(), widget=manual.reader.viewport())


def test_f1_opens_the_tutorial_with_its_picture(manual):
    document = manual.reader.document()
    assert document.toPlainText().startswith("A first decision")
    picture = document.resource(QTextDocument.ResourceType.ImageResource, "images/window-en.png")
    assert picture.width() == manual.reader.picture_width


def test_every_page_opens_and_fits_the_window(user, manual):
    for number, name in enumerate(pages.contents()):
        manual.contents.setCurrentRow(number)
        user.settle()
        assert manual.page == name
        assert manual.reader.horizontalScrollBar().maximum() == 0, name


def test_a_link_goes_to_its_heading_and_back_returns(user, manual):
    manual.turn_to("methods")
    click_link(user, manual, "attitude to risk")
    assert manual.contents.currentItem().text() == "Analyses"
    top = manual.reader.cursorForPosition(manual.reader.viewport().rect().topLeft())
    assert top.block().text() == "Attitude to risk"
    user.push("Go back", manual)
    assert manual.page == "methods"


def test_the_chinese_pages_fit_and_link_to_their_own_headings(user):
    user.studio.prefer("language", "zh")
    user.qtbot.wait(50)
    user.press("F1")
    manual = user.window.findChild(ManualWindow)
    for name in pages.contents():
        manual.turn_to(name)
        user.settle()
        assert manual.reader.horizontalScrollBar().maximum() == 0, name
    english = [name for name, title in pages.contents().items() if title.endswith("（英文）")]
    assert english == []
    manual.turn_to("methods")
    click_link(user, manual, "风险态度")
    assert manual.contents.currentItem().text() == "各项分析"
    top = manual.reader.cursorForPosition(manual.reader.viewport().rect().topLeft())
    assert top.block().text() == "风险态度"


def test_no_link_leads_out_of_the_manual(user, manual, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", pytest.fail)
    for link in ("elsewhere:editing.md", "file:///editing.md", "../README.md"):
        manual.reader.anchorClicked.emit(QUrl(link))
        assert manual.page == "tutorial"


def test_find_goes_on_and_starts_again(user, manual):
    manual.search.setText("double")
    found = []
    for _ in range(3):
        manual.search.returnPressed.emit()
        found.append(manual.reader.textCursor().position())
    assert found[0] == found[2] < found[1]


def test_the_glossary_has_both_languages(user):
    user.studio.prefer("language", "zh")
    user.qtbot.wait(50)
    user.menu("帮助(H)", "术语表")
    text = user.window.findChild(ManualWindow).reader.toPlainText()
    assert "确定性等价\nCertainty equivalent\n在您看来" in text
    assert meanings("抽样净值（ENGS）为 3").startswith("ENGS：抽样净值")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Efficiency, EVSI ÷ EVPI", ["Efficiency", "EVSI", "EVPI"]),
        ("Net gain (ENGS)", ["ENGS"]),
        ("Posterior risk", ["Posterior risk"]),
        ("Round posteriors", ["Posterior"]),
        ("“A” dominates “B”", ["Dominance"]),
        ("Priority strengths", []),
    ],
)
def test_terms_are_found_as_whole_words(text, names):
    assert [line.split(":")[0] for line in meanings(text).splitlines()] == names


@pytest.mark.skipif(
    not (shutil.which("gio") and shutil.which("update-desktop-database")),
    reason="needs the desktop's own tools",
)
def test_the_desktop_opens_a_dtree_file_with_the_program(user, home, monkeypatch):
    program, opened = home / '决策 100% $x "a"' / "program", home / "opened"
    program.parent.mkdir()
    program.write_text(f'printf %s "$1" > {opened}')
    monkeypatch.setattr(desktop, "own_command", lambda: ["/bin/sh", str(program)])
    user.menu("Help", "Add to the applications menu")
    assert "applications menu" in user.notice
    subprocess.run(
        ["desktop-file-validate", home / "data/applications/decisiontree-studio.desktop"],
        check=True,
    )
    (home / "my plan.dtree").write_text("{}")
    alone = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_DATA_HOME": str(home / "data")}
    subprocess.run(["gio", "open", home / "my plan.dtree"], env=alone, check=True)
    user.qtbot.waitUntil(lambda: opened.exists() and opened.read_text().endswith("my plan.dtree"))
