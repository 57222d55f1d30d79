"""Which commands a few typed words may mean, in any of the program's languages."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable

from ..common.language import LANGUAGES, speaking
from . import menu_layout
from .action import Action
from .plain_words import plain_words

_WORD = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")  # Latin letters, or a run of any others


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _phrases(texts: Iterable[str]) -> list[str]:
    return list(filter(None, (" ".join(_words(text)) for text in texts)))


def _starts_in(word: str, phrase: str) -> bool:
    """Chinese has no spaces, so a word of it may start anywhere."""
    return f" {word}" in f" {phrase}" if word.isascii() else word in phrase


def _lies_in(phrase: str, query: str) -> bool:
    return f" {phrase} " in f" {query} " if phrase.isascii() else phrase in query


class CommandIndex:
    """`table` makes the table of actions in the language that is being spoken."""

    def __init__(self, table: Callable[[], dict[str, Action]]) -> None:
        self._titles = defaultdict[str, list[str]](list)
        self._aliases, self._menus = self._titles.copy(), self._titles.copy()
        for code in LANGUAGES:
            with speaking(code):
                aliases, paths = plain_words(), menu_layout.paths()
                for name, action in table().items():
                    self._titles[name] += _phrases([action.title])
                    self._aliases[name] += _phrases(re.split("[;；]", aliases.get(name, "")))
                    self._menus[name] += _phrases(paths.get(name, [])[1:])

    def find(self, text: str) -> list[str]:
        """The names of the commands, the likeliest first. With no words, all of them."""
        words = _words(text)
        ranks = {name: rank for name in self._titles if (rank := self._rank(name, words))}
        if not ranks:
            ranks = {name: rank for name in self._titles if (rank := self._loose_rank(name, words))}
        return sorted(ranks, key=ranks.__getitem__)

    def _rank(self, name: str, words: list[str]) -> int:
        """1 for an exact title, and more for weaker matches. 0 unless every word is found."""
        titles, aliases, query = self._titles[name], self._aliases[name], " ".join(words)

        def all_in(phrases: list[str]) -> bool:
            return all(any(_starts_in(word, each) for each in phrases) for word in words)

        ways = (
            query in titles,
            query in aliases,
            any(title.startswith(query) for title in titles),
            all_in(titles),
            all_in(titles + aliases),
            all_in(titles + aliases + self._menus[name]),
        )
        return ways.index(True) + 1 if any(ways) else 0

    def _loose_rank(self, name: str, words: list[str]) -> int:
        """Ranks a sentence or a misspelling. The more letters match, the lower the rank."""
        phrases, query = self._titles[name] + self._aliases[name], " ".join(words)
        known = [word for phrase in phrases for word in phrase.split()]
        whole = (each for each in set(phrases) if len(each) > 1 and _lies_in(each, query))
        near = (w for w in words if len(w) > 3 and difflib.get_close_matches(w, known, 1, 0.8))
        return -sum(map(len, [*whole, *near]))
