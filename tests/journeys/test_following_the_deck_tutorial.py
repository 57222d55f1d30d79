"""Follow the second tutorial, from a workbook to a deck, and see all that it sets in bold."""

import re
import shutil
from itertools import product

import numpy as np
import pytest
from pptx import Presentation
from PySide6.QtWidgets import QAbstractButton

from ui.common.resources import RESOURCES
from ui.dialogs.workbook.inputs_step import MarkColumn
from ui.help.pages import markdown

from .test_entering_inputs import NAME, VALUE
from .test_linking_a_workbook import click_result, drop, row_of, treat


def small_store(power):
    total, odds = 0, [0.3, 0.4, 0.3]
    levels = (zip(each, odds, strict=True) for each in ([6, 10, 16], [220, 250, 280]))
    for (demand, p), (fee, q) in product(*levels):
        margins = np.minimum(10, demand * 1.04 ** np.arange(10)) * fee - 3000 * power - 450
        flows = margins - 0.25 * np.maximum(0, margins - 630)
        total += p * q * (flows @ 1.09 ** -np.arange(1, 11) + 2700 / 1.09**10 - 9000)
    return total


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_tutorial_matches_the_window(user, home, language):
    user.studio.prefer("language", language)
    user.qtbot.wait(50)
    user.window.resize(1366, 740)
    page = markdown("board-deck")
    steps = dict(re.findall(r"^(\d+)\. (.*(?:\n +.*)*)", page, re.M))

    def bold(step):
        return re.findall(r"\*\*(.+?)\*\*", steps[str(step)])

    def type_as_told(step):
        for text, key in re.findall(r"`(.+?)`|\b(Tab|Enter)\b", steps[str(step)]):
            user.type(text or {"Tab": "\t", "Enter": "\n"}[key])

    def push_key(title, dialog):
        """A Chinese button's title ends with its key."""
        titles = (each.text().replace("&", "") for each in dialog.findChildren(QAbstractButton))
        user.push(next(each for each in titles if each.startswith(title)))

    def link(dialog):
        click_result(user, dialog, 13, 1)
        assert bold(1)[0] in user.reads(dialog)
        push_key(bold(1)[1], dialog)
        for step in (2, 3):
            user.cell(dialog.inputs_step.grid, row_of(dialog, bold(step)[0]), MarkColumn.LOW)
            type_as_told(step)
        for name, role in (bold(4), bold(5)[:2], bold(5)[2:]):
            treat(user, dialog, name, role)
        user.cell(dialog.inputs_step.options, 0, 1)
        type_as_told(6)
        push_key(bold(6)[0], dialog)

    source = RESOURCES / re.search(r"resources/(\S+\.xlsx)", page)[1]
    drop(user, shutil.copy(source, home), link)
    assert user.value == pytest.approx(small_store(0.12))

    user.push(bold(7)[0])
    user.tab(bold(7)[1])
    user.fill(user.model_tab.inputs.settings.title, "")
    type_as_told(7)
    user.push(bold(8)[0])
    user.await_results()
    answers = user.reads(user.model_tab.analyses)
    assert [each for each in bold(8)[1:] if each not in answers] == []

    user.tab(bold(9)[1])
    with user.answering(lambda _: type_as_told(9)):
        user.push(bold(9)[2])
    sheet = user.model_tab.inputs.sheet
    user.qtbot.waitUntil(lambda: not sheet.busy)
    user.cell(sheet.table, [row[NAME].text for row in sheet.table.rows].index(*bold(10)), VALUE)
    type_as_told(10)
    user.push(bold(11)[0])
    assert bold(11)[1] == f"{-small_store(0.2):.2f}"
    assert bold(11)[1] in user.findings() and f"“{bold(11)[2]}”" in user.findings()
    user.choose(user.model_tab.banner.scenarios.choice, *bold(12))

    command = next(a for a in user.window.menus.actions.values() if a.text() == bold(13)[1])
    with user.answering(bold(13)[2], user.naming(home / "board")):
        command.trigger()
    titles = [slide.shapes.title.text for slide in Presentation(home / "board.pptx").slides]
    assert titles[0] == re.findall("`(.+?)`", steps["7"])[0]
    assert bold(8)[1] in titles[1] and bold(8)[2] in titles[1]
