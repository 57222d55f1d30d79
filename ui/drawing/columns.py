"""One kind of text, such as payoffs, over a whole tree.

The layout needs the room that every text takes, but only what is on screen needs its words.
So one text is measured for all that are alike, and the rest are worded when they are painted.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from decisiontree.common.arrays import Floats, Ints
from decisiontree.model.decimals import Decimals

from .typeset import NOTHING, Text

_Key = TypeVar("_Key", bound=Hashable)
_WIDEST = 40 / 9  # 4.444…, as no digit of the font is wider than 4


class Column:
    """A Text for each row. `rows` must be in rising order, and a later `put` wins."""

    def __init__(self, count: int) -> None:
        self.width, self.height = np.zeros((2, count))
        self._wordings: list[Callable[[int], Text]] = [lambda _: NOTHING]
        self._wording_at = np.zeros(count, dtype=np.intp)

    def __getitem__(self, row: int) -> Text:
        return self._wordings[int(self._wording_at[row])](row)

    def put(self, rows: Ints, keys: Iterable[_Key], word: Callable[[_Key], Text]) -> None:
        """Give each row the text `word(key)`, which is called once for each distinct key."""
        if len(rows):
            kinds, kind_of = distinct(keys)
            texts = list(map(word, kinds))
            self._keep(rows, texts, kind_of, lambda item: texts[kind_of[item]])

    def put_texts(self, by_row: Mapping[int, Text]) -> None:
        rows = sorted(by_row)
        self.put(np.array(rows, dtype=np.intp), map(by_row.__getitem__, rows), lambda text: text)

    def put_figures(
        self, rows: Ints, values: Floats, widest: Floats, word: Callable[[float], Text]
    ) -> None:
        """Give each row the text `word(value)`. Room is kept for the text of its `widest`."""
        self.put_titled(rows, values, widest, np.zeros_like(rows), [word])

    def put_titled(
        self,
        rows: Ints,
        values: Floats,
        widest: Floats,
        which: Ints,
        words: Sequence[Callable[[float], Text]],
    ) -> None:
        """Like `put_figures`, where `which` is each row's index into `words`."""
        if len(rows):
            sizes, size_of = np.unique(widest, return_inverse=True)
            kinds, kind_of = np.unique(which * len(sizes) + size_of, return_inverse=True)
            pairs = zip(
                (kinds // len(sizes)).tolist(), sizes[kinds % len(sizes)].tolist(), strict=True
            )
            texts = [words[title](size) for title, size in pairs]
            self._keep(rows, texts, kind_of, lambda n: words[int(which[n])](float(values[n])))

    def hide(self, rows: Ints) -> None:
        """Show no text in these rows, but keep the room for it."""
        self._wording_at[rows] = 0

    def _keep(
        self, rows: Ints, texts: list[Text], kind_of: Ints, word: Callable[[int], Text]
    ) -> None:
        self.width[rows] = np.array([text.width for text in texts])[kind_of]
        self.height[rows] = np.array([text.height for text in texts])[kind_of]
        self._wording_at[rows] = len(self._wordings)
        self._wordings.append(lambda row: word(int(rows.searchsorted(row))))


def distinct(keys: Iterable[_Key]) -> tuple[list[_Key], Ints]:
    """The distinct keys, and the index of each given key among them."""
    keys = list(keys)
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    return list(numbers), np.fromiter(map(numbers.__getitem__, keys), np.intp, len(keys))


def widest_like(values: Floats, decimals: Decimals) -> Floats:
    """For each value, the widest number with its sign and as many digits. Few are distinct.

    >>> widest_like(np.array([-1250, 0.5, 99.97, 0]), Decimals(1)).round(1).tolist()
    [-4444.4, 0.4, 444.4, 0.0]
    """
    size = abs(values)
    with np.errstate(all="ignore"):
        # Rounding may carry into one more digit.
        carried = size + 0.51 * 10.0**-decimals.places * (size >= decimals.least) * (size > 0)
        widest = _WIDEST * 10 ** np.minimum(np.floor(np.log10(carried)), 307)
    signed: Floats = np.copysign(widest, values) + 0.0
    return signed


def widest_typed(values: Floats, chosen: int | None) -> Floats:
    """Like `widest_like`, but each amount has its own decimals unless the user has `chosen`.

    >>> widest_typed(np.array([-1250, 0.5, 12.125, 0]), None).round(5).tolist()
    [-4444.0, 0.4, 44.44444, 0.0]
    """
    if chosen is not None:
        return widest_like(values, Decimals(chosen, chosen=True))
    widest = exact = widest_like(values, Decimals(300))
    with np.errstate(all="ignore"):
        for scale in (100, 10, 1):
            short = (np.rint(values * scale) / scale == values) & (abs(values) < 1e15)
            widest = np.where(short, np.trunc(exact * scale) / scale, widest)
    return widest


def widest_chance(values: Floats, decimals: Decimals, style: str) -> Floats:
    """Fractions, chances near 1, and those with chosen decimals vary too much, and stay."""
    if style == "fraction" or decimals.chosen:
        return values
    return np.where(values > 0.99, values, widest_like(values, Decimals(max(3, decimals.places))))
