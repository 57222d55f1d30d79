import pytest

from ui.help import pages
from ui.help.window import ManualWindow


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_manual_shows_only_this_systems_keys(mac, user, speak, language):
    speak(language)
    manual, text = ManualWindow(user.window), ""
    for name in pages.contents():
        manual.turn_to(name)
        text += manual.reader.toPlainText()
    assert ("Ctrl" in text, "Alt+" in text, "⌘" in text) == (not mac, not mac, mac)
