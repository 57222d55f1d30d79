"""Follow the tutorial, typing what the page says to type and seeing all that it sets in bold."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from ui.help.pages import markdown


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_tutorial_matches_the_window(user, language):
    user.studio.prefer("language", language)
    user.qtbot.wait(50)
    user.window.resize(1366, 740)
    user.settle()
    page, seen = markdown("tutorial"), []
    steps = dict(re.findall(r"^(\d+)\. (.*(?:\n +.*)*)", page, re.M))

    assert len(steps) <= 13

    def bold(step):
        return re.findall(r"\*\*(.+?)\*\*", steps[str(step)])

    def type_as_told(step):
        for text, key in re.findall(r"`(.+?)`|(?<!Each )\b(Tab|Enter)\b", steps[str(step)]):
            user.type(text or {"Tab": "\t", "Enter": "\n"}[key])

    def look():
        seen.extend([*user.sees(), user.reads(user.window)])

    user.drop("decision", QPoint(300, 300))
    look()
    user.drop("chance", user.at(bold(2)[1]))
    for step in (3, 4, 5):
        type_as_told(step)
    look()

    def describe_the_survey(dialog):
        type_as_told(6)
        user.cell(dialog.editor.table, 1, 0)
        type_as_told(7)
        seen.extend(each.text() for each in dialog.findChildren(QAbstractButton))
        user.push(bold(8)[0])

    with user.answering(describe_the_survey):
        user.push(bold(6)[0])
    look()
    user.right_click(user.at(re.findall("`(.+?)`", steps["4"])[0]), bold(9)[0])
    seen.append(user.findings())
    user.push(bold(10)[0])
    seen.append(bold(10)[0])
    user.await_results()
    look()
    user.push(f"{bold(11)[0]} ▾")
    user.pick(bold(11)[1])
    seen.append(user.findings())
    user.push(bold(12)[0])
    user.tab(bold(12)[1])
    seen.append(bold(12)[1])
    look()
    seen += [each.text() for each in user.window.findChildren(QAction)]
    seen += [each.accessibleName() for each in user.window.findChildren(QWidget)]

    everything = "\n".join(seen).replace("&", "")
    assert [each for each in re.findall(r"\*\*(.+?)\*\*", page) if each not in everything] == []
