"""Split a formula into numbers, names and signs, the way people type them."""

import re
from typing import NamedTuple

from ..common.errors import FormulaError
from ..common.text import shortened, tr
from .numerals import CURRENCY_SIGNS, GROUP_MARKS, GROUPED, MULTIPLIERS, multiplied, ungrouped

# Each character maps to one, so positions do not move. NFKC is no use: it turns 5² into 52.
_ASCII_TWINS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(wide): ord(plain) for wide, plain in zip("−–×÷。￥￡", "--*/.¥£", strict=True)
}
_LETTER = rf"[^\x00-\x7f\s{CURRENCY_SIGNS}≤≥≠]"
_NAME = rf"(?:[A-Za-z_]|{_LETTER})\w*+(?:{_LETTER}\w*+)*+"
_DIGITS = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_MULTIPLIER, _UNIT = "|".join(MULTIPLIERS), r"(?:\s*[元€])?"
_TOKEN = re.compile(
    rf"""(?:[{CURRENCY_SIGNS}]\s*(?=-?[0-9.]))?
    (?: (?P<number>{_DIGITS}) (?:\s*(?P<times>{_MULTIPLIER}))? {_UNIT}
      | (?P<name>{_NAME})
      | (?P<sign><=|>=|<>|!=|==|\*\*|\S) )""",
    re.VERBOSE,
)
# A number or a name as above, unless a bracket follows and makes it a function.
_OPERAND = re.compile(rf"((?>{_NAME}|{_DIGITS}(?:\s*(?:{_MULTIPLIER}))?{_UNIT}))(?!\s*\()")
# The same for ASCII text, which has no multipliers, units or other letters. It is twice as quick.
_ASCII_OPERAND = re.compile(rf"(?=[\w.])([A-Za-z_]\w*+|(?>{_DIGITS}))(?!\s*\()", re.ASCII)
_THOUSANDS = re.compile(rf"(?:{GROUPED['.']})(?![0-9]|,[0-9])")
_NEXT_GROUP = re.compile(rf",|[{GROUP_MARKS}][0-9]")
_COMMA_IN_DIGITS = re.compile(r"[0-9],[0-9]{3}")
FACTOR_OPENING = re.compile(r"\(\s*(P\s*/\s*[AF]|F\s*/\s*[AP]|A\s*/\s*[FP])\s*,", re.IGNORECASE)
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


def tokenize(formula: str, *, is_list: bool = False) -> list[Token]:
    """The tokens, and then one of kind "end". Raises FormulaError at a comma such as that of 1,5.

    Digits can be grouped, as in 1,200 or 1 200, but not directly inside a call or a list.
    """
    text = plain(formula)
    tokens: list[Token] = []
    listing = [is_list]  # for the whole and each open bracket, whether commas separate items there
    position = 0
    while match := _TOKEN.search(text, position):
        position = match.end()
        if digits := match["number"]:
            start, end = match.span("number")
            if not listing[-1] and _NEXT_GROUP.match(text, end):
                digits, match = _grouped_number(formula, match)
                position = match.end()
            if match["times"]:
                digits = multiplied(digits, match["times"])
            tokens.append(Token("number", digits, (start, position)))
        elif name := match["name"]:
            tokens.append(Token("name", name, match.span()))
        else:
            sign = _SPELLINGS.get(match["sign"], match["sign"])
            if sign == "(":
                is_call = bool(tokens) and tokens[-1].kind == "name"
                listing.append(is_call or bool(FACTOR_OPENING.match(text, match.start("sign"))))
            elif sign == ")" and len(listing) > 1:
                listing.pop()
            tokens.append(Token(sign, sign, match.span()))
    tokens.append(Token("end", "", (len(text), len(text))))
    return tokens


def _grouped_number(formula: str, first: re.Match[str]) -> tuple[str, re.Match[str]]:
    """The digits of 1,200.5 from the match of its first group, and the match of its last."""
    text, (start, end) = first.string, first.span("number")
    groups = _THOUSANDS.match(text, start)
    if groups and (last := _TOKEN.match(text, groups.end() - 3)):
        return ungrouped(groups[0][:-3]) + last["number"], last
    if text[end] == ",":  # it might be a decimal mark, or a slip
        cause = tr("the comma is ambiguous. Write decimals as 1.5 and thousands as 1,500.")
        raise fault(formula, cause, (end, end + 1))
    return first["number"], first


def split_operands(formula: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The text around the numbers and variables, and those tokens as typed.

    It is several times quicker than `tokenize`. Both parts are empty for a formula with digits
    such as 1,200, where the digits themselves decide what the comma means.

    >>> split_operands("max(1.2万, x) * 3")
    (('max(', ', ', ') * ', ''), ('1.2万', 'x', '3'))
    """
    text, pattern = (formula, _ASCII_OPERAND) if formula.isascii() else (plain(formula), _OPERAND)
    if "," in text and _COMMA_IN_DIGITS.search(text):
        return (), ()
    pieces = tuple(pattern.split(text))
    return pieces[::2], pieces[1::2]


def is_name(text: str) -> bool:
    return text.isidentifier() and plain(text) == text
