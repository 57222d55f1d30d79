"""Keys as each system has them. In a shortcut, Qt's Ctrl is a Mac's Command key."""

import re
import sys

MAC = sys.platform == "darwin"
_MODIFIERS = {"Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}  # in the order of a Mac's menus
_KEYS = {"Enter": "Return", "Up": "↑", "Down": "↓"}
_COMBINATION = re.compile(r"\b((?:(?:Ctrl|Alt|Shift)\+)+)(\w+|[-+?↑↓])", re.ASCII)
_ALONE = re.compile(r"\b(?:Ctrl\b|Enter\b(?! [a-z]))", re.ASCII)  # "Enter as" is no key


def either(usual: str, *, mac: str) -> tuple[str, str]:
    """Both work everywhere. This system's own comes first, and is the one that its menus show."""
    return (mac, usual) if MAC else (usual, mac)


def as_on_a_mac(text: str) -> str:
    """Rewrite the keys that a text names, so that Ctrl+Shift+V becomes ⇧⌘V."""

    def combination(found: re.Match[str]) -> str:
        signs = "".join(sign for name, sign in _MODIFIERS.items() if name in found[1])
        return signs + _KEYS.get(found[2], found[2])

    alone = _MODIFIERS | _KEYS
    return _ALONE.sub(lambda found: alone[found[0]], _COMBINATION.sub(combination, text))
