import re

import pytest

from ui.common.resources import MANUAL
from ui.widgets import keys

SPELLINGS = {"Del": "Delete", "Backspace": "⌫", "Return": "Enter"}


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
