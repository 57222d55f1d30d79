"""The menus, the hints and the manual give each system's own keys."""

import re
import runpy

import pytest
from PySide6.QtGui import QKeySequence

from ui.common.resources import MANUAL
from ui.help import pages
from ui.help.window import ManualWindow
from ui.widgets import keys

SPELLINGS = {"Del": "Delete", "Backspace": "⌫", "Return": "Enter"}


@pytest.fixture(params=[False, True], ids=["windows", "mac"])
def mac(request, monkeypatch):
    monkeypatch.setattr(keys, "MAC", request.param)
    return request.param


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ctrl+Shift+V pastes", "⇧⌘V pastes"),
        ("按Ctrl+Z撤销", "按⌘Z撤销"),
        ("Alt+Up, Ctrl++", "⌥↑, ⌘+"),
        ("Tab, `1`, Enter. Ctrl copies.", "Tab, `1`, Return. ⌘ copies."),
        ("**Enter as** takes odds", "**Enter as** takes odds"),
    ],
)
def test_keys_in_a_text_become_a_macs(text, wanted):
    assert keys.as_on_a_mac(text) == wanted


def test_the_menus_show_this_systems_key_and_both_work(mac, user):
    shown = [user.window.menus.actions[name].shortcuts() for name in ("redo", "delete")]
    redo, delete = ([key.toString() for key in each] for each in shown)
    assert (redo[0], delete[0]) == (("Ctrl+Shift+Z", "Backspace") if mac else ("Ctrl+Y", "Del"))
    assert len(redo) == len(delete) == 2


@pytest.mark.parametrize("page", ["keys.md", "zh/keys.md"])
def test_the_page_of_keys_has_every_shortcut_as_the_menus_show_it(mac, user, page):
    rows = re.findall(r"^\| (.*?) \| (.*?) \|", (MANUAL / page).read_text("utf-8"), re.M)
    listed = {key for row in rows for key in re.split("; |；", row[mac].replace("空格", "Space"))}
    shown = {action.shortcut().toString() for action in user.window.menus.actions.values()} - {""}
    shown = {SPELLINGS.get(key, key) for key in shown}
    assert len(shown) > 30
    assert {keys.as_on_a_mac(key) if mac else key for key in shown} <= listed


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_manual_shows_only_this_systems_keys(mac, user, speak, language):
    speak(language)
    manual, text = ManualWindow(user.window), ""
    for name in pages.contents():
        manual.turn_to(name)
        text += manual.reader.toPlainText()
    assert ("Ctrl" in text, "Alt+" in text, "⌘" in text) == (not mac, not mac, mac)


def test_a_buttons_hint_gives_its_keys(user):
    save = user.window.menus.actions["save"]
    native = QKeySequence("Ctrl+S").toString(QKeySequence.SequenceFormat.NativeText)
    assert user.window.menus.toolbar.widgetForAction(save).toolTip() == f"Save  ({native})"


def test_no_text_on_screen_spells_out_one_systems_keys():
    texts = runpy.run_path(str(MANUAL.parent / ".ci/translations.py"))["source_texts"]()
    assert [text for text in texts if re.search(r"\b(Ctrl|Alt|Cmd)\b|⌘", text)] == []
