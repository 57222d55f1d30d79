"""Show a cell's value as Excel's number formats do. It is for the eye, and nothing reads it."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from ..formula.functions import COMPARISONS

BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00",
    14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 20: "h:mm", 21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm", 31: "yyyy年m月d日", 57: "yyyy年m月", 58: "m月d日",
    37: "#,##0_);(#,##0)", 38: "#,##0_);[Red](#,##0)", 39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);[Red](#,##0.00)", 41: '#,##0_);(#,##0);"-"_)',
    43: '#,##0.00_);(#,##0.00);"-"_)',
}  # fmt: skip
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|E[-+]0+|y+|m+|d+|h+|s+|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=])(-?\d+\.?\d*)\]")
_DIGITS = {*"0#?"}
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


class Formatted(NamedTuple):
    text: str
    is_red: bool = False


def is_percent(code: str) -> bool:
    return "%" in _TOKEN.findall(code)


def formatted(value: float, code: str) -> Formatted:
    """
    >>> formatted(-1234.5, '"$"#,##0_);[Red]("$"#,##0)')
    Formatted(text='($1,235)', is_red=True)
    """
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        sections.append([]) if token == ";" else sections[-1].append(token)
    tokens, has_own_sign = _section(sections, value)
    if any(token[0] in "yYmMdDhHsS" for token in tokens) and _DIGITS.isdisjoint(tokens):
        text = _date(value, tokens)
    else:
        text = "-" * (value < 0 and not has_own_sign) + _number(abs(value), tokens)
    return Formatted(text, "[red]" in map(str.lower, tokens))


def _section(sections: list[list[str]], value: float) -> tuple[list[str], bool]:
    """The part of the format for this value, and whether it marks a number below 0 itself."""
    if any(_CONDITION.fullmatch(token) for token in sections[0]):
        for tokens in sections:
            test = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
            if test is None or COMPARISONS[test[1]](value, float(test[2])):
                return tokens, False
    number = 1 if value < 0 else 2 if value == 0 else 0
    if number < len(sections) and "@" not in sections[number]:
        return sections[number], True
    return sections[0], False


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its country
        return token[2:-1].partition("-")[0]
    marked = {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}
    return marked.get(token[0], token)


def _number(size: float, tokens: list[str]) -> str:
    general = f"{size:.10G}" if size < 1e10 else f"{size:.5E}"
    marks = [n for n, token in enumerate(tokens) if token in _DIGITS or token[:2] in ("E+", "E-")]
    if not marks:
        return "".join(general if t.lower() in ("general", "@") else _literal(t) for t in tokens)
    if "/" in tokens:  # a fraction
        return general
    start, end = marks[0] - (tokens[marks[0] - 1] == "."), marks[-1] + 1
    while tokens[end : end + 1] == [","]:  # each divides by 1,000
        size, end = size / 1000, end + 1
    whole, _, fraction = "".join(tokens[max(start, 0) : marks[-1] + 1]).partition(".")
    fraction = fraction.partition("E")[0]
    places = min(sum(map(fraction.count, _DIGITS)), 30)
    exact = Decimal(f"{size:.15g}").scaleb(2 * tokens.count("%"))
    if tokens[marks[-1]] not in _DIGITS:
        text = f"{size:.{places}E}"
    else:
        rounded = _EXACT.quantize(exact, Decimal(1).scaleb(-places)) if exact < 1e300 else exact
        integer, _, decimals = f"{rounded:{',' * (',' in whole)}f}".partition(".")
        decimals = decimals.rstrip("0").ljust(fraction.count("0"), "0")
        text = integer.lstrip("0").rjust(whole.count("0"), "0") + "." * bool(decimals) + decimals
    return "".join([*map(_literal, tokens[: max(start, 0)]), text, *map(_literal, tokens[end:])])


def _date(serial: float, tokens: list[str]) -> str:
    if not 0 <= serial < 2_958_465:
        return "########"
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(serial * 86_400))
    pieces, in_time = [], False
    for token in tokens:
        letter, count = token[0].lower(), len(token)
        in_time |= letter == "h"
        month = moment.minute if in_time else moment.month
        numbers = {"m": month, "d": moment.day, "h": moment.hour, "s": moment.second}
        if letter == "y":
            pieces.append(str(moment.year)[-2 * (count < 3) :])
        elif letter in "md" and count > 2:
            name = {"m": "%b", "d": "%a"}[letter]
            pieces.append(moment.strftime(name.upper() if count == 4 else name))
        else:
            pieces.append(f"{numbers[letter]:0{count}}" if letter in numbers else _literal(token))
    return "".join(pieces)
