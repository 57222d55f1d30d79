"""Split a formula into numbers, names and signs, the way people type them."""

import re
from typing import NamedTuple

from ..common.errors import FormulaError
from ..common.text import shortened, tr

# One character for one, so that positions hold. NFKC would turn 5² into 52.
_ASCII_TWINS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(wide): ord(plain) for wide, plain in zip("−–×÷。￥￡", "--*/.¥£", strict=True)
}
MULTIPLIERS = {"万亿": 12, "千万": 7, "百万": 6, "亿": 8, "万": 4, "千": 3}
_LETTER = r"[^\x00-\x7f\s€£¥≤≥≠]"
_TOKEN = re.compile(
    rf"""(?:[$€£¥]\s*(?=-?[0-9.]))?
    (?: (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
        (?:\s*(?P<times>{"|".join(MULTIPLIERS)}))?(?:\s*[元€])?
      | (?P<name>(?:[A-Za-z_]|{_LETTER})(?:\w|{_LETTER})*)
      | (?P<sign><=|>=|<>|!=|==|\*\*|\S) )""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9]|,[0-9])")
_SPELLINGS = {"**": "^", "==": "=", "!=": "<>", "≠": "<>", "≤": "<=", "≥": ">="}


class Token(NamedTuple):
    kind: str  # "number", "name", "end", or the sign itself
    text: str
    span: tuple[int, int]


def plain(text: str) -> str:
    """Replace full-width characters and typographic signs with their ASCII twins."""
    return text if text.isascii() else text.translate(_ASCII_TWINS)


def fault(formula: str, cause: str, span: tuple[int, int] | None = None) -> FormulaError:
    """An error that quotes its formula."""
    return FormulaError(
        tr("In “{formula}”: {cause}", formula=shortened(formula), cause=cause), span
    )


def tokenize(formula: str) -> list[Token]:
    text = plain(formula)
    tokens: list[Token] = []
    calls: list[bool] = []  # for each open bracket, whether commas separate arguments there
    position = 0
    while match := _TOKEN.search(text, position):
        position = match.end()
        if digits := match["number"]:
            start = match.start("number")
            if not any(calls) and text.startswith(",", match.end("number")):
                digits, match = _grouped_number(formula, text, start)
                position = match.end()
            if match["times"]:
                digits = _scaled(digits, MULTIPLIERS[match["times"]])
            tokens.append(Token("number", digits, (start, position)))
        elif match["name"]:
            tokens.append(Token("name", match["name"], match.span()))
        else:
            sign = _SPELLINGS.get(match["sign"], match["sign"])
            if sign == "(":
                calls.append(bool(tokens) and tokens[-1].kind == "name")
            elif sign == ")" and calls:
                calls.pop()
            tokens.append(Token(sign, sign, match.span()))
    return [*tokens, Token("end", "", (len(text), len(text)))]


def _grouped_number(formula: str, text: str, start: int) -> tuple[str, re.Match[str]]:
    """Read 1,200.5. Any other comma might be a decimal point or a slip, so it is refused."""
    groups = _THOUSANDS.match(text, start)
    last_group = groups and _TOKEN.match(text, groups.end() - 3)
    if not groups or not last_group:
        comma = text.index(",", start)
        cause = tr("the comma is ambiguous. Write decimals as 1.5 and thousands as 1,500.")
        raise fault(formula, cause, (comma, comma + 1))
    return groups[0][:-3].replace(",", "") + last_group["number"], last_group


def _scaled(digits: str, power: int) -> str:
    """Move the point in the text: 1.1 * 10000 is not quite 11000 in binary."""
    mantissa, _, exponent = digits.lower().partition("e")
    return f"{mantissa}e{float(exponent or 0) + power:.0f}"


def is_name(text: str) -> bool:
    return text.isidentifier() and plain(text) == text


def renamed(formula: str, names: dict[str, str]) -> str:
    """The formula with variables renamed, and all else as it was typed."""
    text = plain(formula)
    for match in reversed(list(_TOKEN.finditer(text))):
        if match["name"] in names and not text[match.end() :].lstrip().startswith("("):
            formula = formula[: match.start()] + names[match["name"]] + formula[match.end() :]
    return formula
