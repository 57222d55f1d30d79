import re
import runpy

import pytest

from ui.common.resources import MANUAL
from ui.widgets import keys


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


def test_no_text_on_screen_spells_out_one_systems_keys():
    texts = runpy.run_path(str(MANUAL.parent / ".ci/translations.py"))["source_texts"]()
    assert [text for text in texts if re.search(r"\b(Ctrl|Alt|Cmd)\b|⌘", text)] == []
