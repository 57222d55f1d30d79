"""A unit such as “$ thousand” or “万元”, read so that an amount can change its scale."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..common.text import tr
from ..formula.numerals import MULTIPLIERS

_SIGN = r"(?:[A-Z]{1,2}(?=\$))?[$€£¥￥₹]"
_WORDS = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
# These are scales only beside a currency's sign: alone, “m” is metres.
_LETTERS = {"k": 3, "m": 6, "mn": 6, "mm": 6, "b": 9, "bn": 9}
_ENGLISH = {6: " million", 9: " billion", 12: " trillion"}
_CHINESE = {4: " 万", 8: " 亿", 12: " 万亿"}
_WORD = rf"(?i:(?P<scale>{'|'.join(_WORDS)})s?)"
_LETTER = rf"(?i:(?P<scale>{'|'.join(_LETTERS)}))"
_NAME = r"(?P<name>[A-Za-z]+)"
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<sign>{_SIGN})(?: ?{_WORD})?",
        rf"(?P<sign>{_SIGN}) ?{_LETTER}",
        rf"(?P<sign>{_SIGN}) ?(?P<scale>{'|'.join(MULTIPLIERS)})",
        rf"{_LETTER} ?(?P<sign>{_SIGN})",
        rf"{_WORD} (?:of )?(?P<sign>{_SIGN})",
        rf"{_WORD}(?: (?:of )?{_NAME})?",
        rf"(?P<name>[A-Z]{{3}}) {_WORD}",
        # 千 scales only money, as 千克 and 千瓦 are units of their own.
        rf"(?P<scale>{'|'.join(MULTIPLIERS)})?(?P<name>[美欧日港]?元|英镑)",
        r"(?P<scale>万亿|千万|百万|亿|万)(?P<name>[一-鿿]{0,3})",
    )
]


class Unit(NamedTuple):
    sign: str = ""  # written before the figure
    name: str = ""  # written after it
    power: int = 0  # of ten, that the model's figures are counted in
    scale: str = ""  # that power, as it was typed
    known: bool = False  # whether its scale may be changed

    @property
    def typed_scale(self) -> str:
        return " " * (bool(self.scale) and self.scale.lower() not in _LETTERS) + self.scale

    def scales(self) -> dict[int, str]:
        """The word to put after a figure, by power of ten. Its language is the unit's, if any."""
        if not self.known:
            return {0: ""}
        if not (self.scale + self.name or tr("million")).isascii():
            return {0: "", **_CHINESE}
        is_short = self.scale.lower() in _LETTERS and self.power in _ENGLISH
        return {0: "", **_ENGLISH, **({self.power: self.scale} if is_short else {})}

    def around(self, figure: str, scale: str) -> str:
        """
        >>> read_unit("$ million").around("−2.5", " billion"), read_unit("亿元").around("3", " 万")
        ('−$2.5 billion', '3 万元')
        """
        text = "−" * figure.startswith("−") + self.sign + figure.lstrip("−") + scale
        if any(map(str.isdigit, self.name)) or "," in self.name:
            return f"{text} ({self.name})"
        return text + " " * (bool(self.name) and scale.isascii()) + self.name


@lru_cache(maxsize=256)
def read_unit(text: str) -> Unit:
    """
    >>> read_unit("$ thousand").power, read_unit("万元").power, read_unit("千克").power
    (3, 4, 0)
    """
    for form in _FORMS:
        if match := form.fullmatch(text.strip()):
            sign, name, scale = (match.groupdict().get(p) or "" for p in ("sign", "name", "scale"))
            power = (_WORDS | _LETTERS | MULTIPLIERS).get(scale.lower(), 0)
            return Unit(sign, name, power, scale, known=True)
    return Unit(name=text)
