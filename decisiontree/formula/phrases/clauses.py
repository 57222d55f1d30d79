"""Pick a phrase apart into clauses, and each clause into its amount and its words of time."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeAlias

from ...common.errors import AmbiguousEntryError, FormulaError
from ...common.text import shortened, tr
from ..entry import Entry, as_literal, as_operand, check, from_text
from ..tokens import FACTOR_OPENING, plain

Names: TypeAlias = Callable[[], Container[str]]  # gives the model's variables
_NUMBER_WORDS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
_CHINESE_DIGITS = "一二三四五六七八九"
_LONGEST = 1_000  # characters outside brackets; the patterns would be slow on many more
_HIDDEN = 0xF0000  # characters from here on stand for what is in brackets
_BRACKETS = "[\U000f0000-\U000fffff]"
_COUNT = rf"(?:[0-9]+(?:\.[0-9]+)?|[{_CHINESE_DIGITS}十两半]+|{_BRACKETS})"
_N = rf"(?:{_COUNT}|[^\W\d]\w*)"  # in English, spaces set a variable's name apart
_YEARS = r"(?P<span>years?|yrs?|months?)\b"
_A_YEAR = r"(?:\b(?:a|per|each|every)\s+|/\s*)(?:year|yr|annum)\b(?!\s*" + _BRACKETS + ")"

_JOINS = re.compile(
    r"(?P<then>\b(?:then|followed by|after that|thereafter)\b"
    r"|然后|随后|此后|其后|接着|再|(?<![年月])[之以]后)"
    rf"|(?P<also>\b(?:and|plus)\b(?!{_BRACKETS})|同时|并且|并|另外)"
    r"|;|(?<![0-9]),|,(?![0-9])|\.\s*$",
    re.IGNORECASE,
)
_ENGLISH = {
    "growth": r"\b(?:(?P<up>grow|ris|increas)|fall|declin|shrink|decreas)(?:e?s|e|ing)?\s+"
    rf"(?:(?:by|at)\s+)?(?P<n>{_N})\s*(?P<percent>%)?(?:\s*{_A_YEAR}|\s+(?:yearly|annually))?",
    "range": rf"\b(?:in|from|for)\s+years?\s+(?P<n>{_COUNT})\s*(?:-|to|through)\s*(?:year\s+)?"
    rf"(?P<last>{_COUNT})",
    "date": rf"\b(?:in|at(?: the end of)?)\s+year\s+(?P<n>{_N})",
    "delay": rf"\b(?:after|in)\s+(?P<n>{_N})\s*{_YEARS}",
    "years": r"(?:\b(?:(?P<idle>waits?|takes?|lasts?)(?:\s+for)?|for|over|during)\s+"
    rf"(?:the next\s+)?|^\s*(?={_COUNT}\s*(?:year|month)))(?P<n>{_N})\s*{_YEARS}",
    "yearly": rf"{_A_YEAR}|\b(?:yearly|annually|p\.a\b\.?)",
    "now": r"\b(?:now|today|up[- ]?front|at (?:the start|once)|immediately)\b",
    "end": r"\bat the end\b",
}
_CHINESE = {
    "growth": rf"(?:每年|逐年|(?<![0-9十两{_CHINESE_DIGITS}\s])年)?"
    rf"(?:(?P<up>增长率?|递增|上涨)|下降|递减)\s*(?P<n>{_N})\s*(?P<percent>%)?",
    "range": rf"从?第\s*(?P<n>{_COUNT})\s*年?\s*[-~至到]\s*第?\s*(?P<last>{_COUNT})\s*年",
    "date": rf"第\s*(?P<n>{_COUNT})\s*年年?[末底]?",
    "delay": rf"(?P<n>{_COUNT})\s*(?P<span>年|个月)[之以]?后",
    "years": r"(?:(?P<idle>等待|等|历时|耗时)|持续|连续|为期|共计?|未来|今后)?"
    rf"\s*(?P<n>{_COUNT})\s*(?P<span>年|个月)[内间]?",
    "yearly": r"每年[末底]?|/\s*年|(?<!\w)年(?=净?(?:收入|收益|利润|支出|成本|费用))",
    "now": r"现在|期初|立即|初始|^\s*先",
    "end": r"期末|最后",
}
_PATTERNS = {
    kind: [re.compile(words[kind], re.IGNORECASE) for words in (_ENGLISH, _CHINESE)]
    for kind in _ENGLISH
}
_VERB = re.compile(
    r"\s*(?:(?:it|we|you|i)\s+)?(?:"
    r"(?P<cost>(?:costs?|costing|spends?|invests?|loses?|pay)\b"
    r"|投资|投入|花费|支出|支付|亏损|损失|成本|费用|耗资|花|亏)"
    r"|(?P<gain>(?:earns?|earning|gains?|receives?|brings?(?: in)?|saves?|makes?|returns?|yields?"
    r"|sells? for)\b|净?(?:收入|收益|获利|盈利|利润|赚)|获得|收回|回收|节省|节约|残值)"
    r"|(?P<either>pays\b))",
    re.IGNORECASE,
)
_OTHER_PERIOD = re.compile(
    r"\b(?:(?:a|per|each|every)\s+(?:day|week|month|quarter)|(?:dai|week|month|quarter)ly)\b"
    r"|每个?[天日周月季]",
    re.IGNORECASE,
)
_ENDLESS = re.compile(r"\b(?:for ?ever|in perpetuity)\b|永久|永远|永续", re.IGNORECASE)


@dataclass
class Clause:
    text: str
    join: Literal["", "then", "also"] = ""  # to the clause before
    amount: Entry | None = None
    way: int = 0  # 1 if it is said to be earned, and -1 if paid
    signed: bool = False  # the amount is typed with + or -
    yearly: bool = False
    years: Entry | None = None
    idle: bool = False  # its years are said to be waited out
    growth: str = ""  # such as "+ 3%"
    date: Entry | None = None  # when it falls or, if yearly, when its first year begins
    delayed: bool = False  # its date is given as "after so many years"
    at_end: bool = False


def unclear(clause: str, cause: str) -> AmbiguousEntryError:
    return AmbiguousEntryError(
        tr("In “{formula}”: {cause}", formula=shortened(clause), cause=cause)
    )


def has_words(text: str) -> bool:
    """Whether it has any of the words that phrases are made of."""
    if len(text := _masked(plain(text))[0]) > _LONGEST:
        return False
    found = (pattern.search(text) for pattern in chain([_OTHER_PERIOD], *_PATTERNS.values()))
    return any(found) or bool(re.match(rf"{_VERB.pattern}\s*[\w$€£¥]", text, re.IGNORECASE))


def clauses_of(text: str, unit: str, names: Names) -> Iterator[Clause]:
    """Raises FormulaError."""
    masked, restore = _masked(plain(re.sub("[，、]|。(?![0-9])", ", ", text)))
    start, join = 0, Clause("").join
    for match in [*_JOINS.finditer(masked), None]:
        if words := masked[start : match.start() if match else None].strip():
            yield _ClauseReader(words, restore, unit, names).read(Clause(restore(words), join))
            join = ""
        if match:
            start = match.end()
            join = "then" if match["then"] else join or ("also" if match["also"] else "")


def _masked(text: str) -> tuple[str, Callable[[str], str]]:
    """With one character for each pair of brackets, so that no word is looked for inside them."""
    hidden: dict[int, str] = {}

    def hide(match: re.Match[str]) -> str:
        hidden[code := _HIDDEN + len(hidden)] = match[0].translate(hidden)
        return chr(code)

    count = 1
    while count:
        text, count = re.subn(r"\([^()]*\)", hide, text)
    return text, lambda part: part.translate(hidden)


def unbracketed(text: str) -> str:
    """Without brackets that enclose all of it, unless they are an interest factor's own."""
    enclosed = re.fullmatch(_BRACKETS, _masked(text)[0]) and not FACTOR_OPENING.match(text)
    return text[1:-1].strip() if enclosed else text


class _ClauseReader:
    """Each kind of words is taken out in turn. What is left is the amount."""

    def __init__(self, words: str, restore: Callable[[str], str], unit: str, names: Names) -> None:
        self._left, self._restore, self._unit, self._names = words, restore, unit, names
        self._text = restore(words)

    def read(self, clause: Clause) -> Clause:
        if _OTHER_PERIOD.search(self._left):
            raise unclear(
                self._text, tr("amounts go by the year. Give what it comes to in a year.")
            )
        if _ENDLESS.search(self._left):
            raise unclear(self._text, tr("give a number of years, such as 50."))
        if found := self._take("growth"):
            clause.growth = self._growth(found)
        self._read_time(clause)
        self._read_amount(clause)
        return clause

    def _take(self, kind: str) -> dict[str, str] | None:
        """The parts of such words, by name, if there are any."""
        for pattern in _PATTERNS[kind]:
            if match := pattern.search(self._left):
                self._left = f"{self._left[: match.start()]} {self._left[match.end() :]}"
                return {kind: match[0]} | {name: p for name, p in match.groupdict().items() if p}
        return None

    def _growth(self, found: dict[str, str]) -> str:
        rate = self._restore(found["n"]) + found.get("percent", "")
        if as_literal(rate) is not None:
            raise unclear(self._text, tr("give the growth as a percentage, such as 3%."))
        return f"{'+' if 'up' in found else '-'} {rate}"

    def _read_time(self, clause: Clause) -> None:
        if found := self._take("range"):
            first, last = (as_literal(self._count(found, part)) for part in ("n", "last"))
            if first is None or last is None or not 1 <= first <= last:
                raise unclear(self._text, tr("the years must run upwards, from 1 or later."))
            clause.date, clause.years = first - 1, last - first + 1
        elif found := self._take("date") or self._take("delay"):
            clause.date, clause.delayed = self._count(found), "span" in found
        has_one_date = bool(found) and clause.years is None
        if clause.years is None and (found := self._take("years")):
            clause.years, clause.idle = self._count(found), "idle" in found
        clause.yearly, clause.at_end = bool(self._take("yearly")), bool(self._take("end"))
        now = self._take("now")
        if clause.yearly and (now or clause.at_end or has_one_date):
            cause = tr("which year is the first to be paid? Say it like “in years 4 to 10”.")
            raise unclear(self._text, cause)
        if now and (clause.date or clause.at_end):
            raise unclear(self._text, tr("it gives two dates."))
        if now:
            clause.date = 0

    def _count(self, found: dict[str, str], part: str = "n") -> Entry:
        text = unbracketed(self._restore(found[part]))
        count = _spelled_number(text.lower()) or self._entry(text, "")
        if not found.get("span", "").lower().endswith(("month", "months", "月")):
            return count
        return (
            from_text(str(count / 12))
            if not isinstance(count, str) and not count % 3
            else (f"{as_operand(count)}/12")
        )

    def _read_amount(self, clause: Clause) -> None:
        verb, words = _VERB.match(self._left), self._restore(self._left).strip()
        # In "cost * 2 a year", the verb is the name of a variable.
        if verb and not (verb[0].strip() in self._names() and words.isascii() and not check(words)):
            if verb["either"]:
                raise unclear(self._text, tr("“pays” can go either way. Say “earns” or “costs”."))
            rest = self._restore(self._left[verb.end() :]).strip().removeprefix("为").strip()
            if rest or words not in self._names():
                clause.way, words = 1 if verb["gain"] else -1, rest
        if words.lower() in ("nothing", "无"):
            words = "0"
        if words:
            clause.signed = words[0] in "+-"
            bare = unbracketed(words)
            clause.amount = self._entry(words if as_literal(bare) is not None else bare, self._unit)
        if clause.way and clause.amount is None:
            raise unclear(self._text, tr("the amount is missing."))
        if clause.way and words.startswith("-"):
            raise unclear(self._text, tr("the word already gives the sign. Leave out the minus."))

    def _entry(self, text: str, unit: str) -> Entry:
        entry = from_text(text, unit)
        if check(text, unit):
            cause = tr(
                "“{text}” is not an amount. Say it like this: costs 700 now, then earns 210 a "
                "year for 3 years.",
                text=shortened(text, 40),
            )
            raise FormulaError(str(unclear(self._text, cause)))
        return entry


def _spelled_number(word: str) -> float | None:
    """
    >>> [_spelled_number(word) for word in ("three", "两", "十五", "二十", "半", "n")]
    [3, 2, 15, 20, 0.5, None]
    """
    if word in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(word) + 1
    digit = f"[{_CHINESE_DIGITS}]?"
    if match := re.fullmatch(f"(?:({digit})(十))?({digit})", word.replace("两", "二")):
        tens, ones = (_CHINESE_DIGITS.index(each) + 1 if each else 0 for each in match.group(1, 3))
        return 10 * (tens or bool(match[2])) + ones
    return {"半": 0.5, "a": 1}.get(word)
