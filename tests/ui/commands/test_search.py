from functools import partial
from unittest.mock import Mock

import pytest

from ui.commands import menu_layout
from ui.commands.plain_words import plain_words
from ui.commands.search import CommandIndex
from ui.commands.table import action_table

TABLE = partial(action_table, Mock(), Mock(), Mock())


@pytest.mark.parametrize("language", ["en", "zh"])
def test_names_and_plain_words_of_both_languages_are_found(speak, language):
    speak(language)
    index = CommandIndex(TABLE)
    meant = {
        "Save": "save",
        "risk prof": "risk",
        "worst case": "risk",
        "ＭＯＮＴＥ　Carlo": "simulation",
        "glosary": "glossary",
        "how do I get a board paper": "report",
        "风险分布": "risk",
        "最坏": "risk",
        "蒙特卡洛": "simulation",
        "我想做个市场调研": "test",
        "中文": "language_zh",
    }
    assert {text: index.find(text)[0] for text in meant} == meant
    assert "one_way" in index.find("break even")
    assert index.find("xyzzy") == []


def test_every_command_is_found_by_its_title_and_is_in_a_menu(qapp):
    index, table = CommandIndex(TABLE), TABLE()
    for name, action in table.items():
        assert table[index.find(action.title)[0]].title == action.title, name
    assert plain_words().keys() <= table.keys() == menu_layout.paths().keys()
