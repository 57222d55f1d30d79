"""How people write one number. Formulas, imported tables and lists of data all read by these rules.

Text comes here after `tokens.plain`, so its digits and signs are ASCII.
"""

import re
from functools import lru_cache
from typing import NamedTuple

MULTIPLIERS = {"万亿": 12, "千万": 7, "百万": 6, "亿": 8, "万": 4, "千": 3}  # as powers of ten
CURRENCY_SIGNS = "$€£¥"
TYPESET_SPACES = "\u00a0\u2009\u202f"  # spreadsheets put these between thousands
GROUP_MARKS = f"'’ {TYPESET_SPACES}"  # and also whichever of , and . is not the decimal mark


def _grouped(mark: str) -> str:
    return rf"[1-9][0-9]{{0,2}}(?P<mark>[{mark}{GROUP_MARKS}])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"


# A whole number in groups, by decimal mark. India groups in twos before the last three digits.
GROUPED = {".": _grouped(",") + "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}", ",": _grouped(".")}
_STYLES = {
    mark: re.compile(rf"(?P<whole>[0-9]*|{grouped})(?:[{mark}](?P<part>[0-9]*))?")
    for mark, grouped in GROUPED.items()
}
_CURRENCY = re.compile(
    rf"(?:US|HK|NT|[ACRS])\$|[{CURRENCY_SIGNS}₹₩₽]|[美欧港日]?元|zł|kr\.?"
    r"|(?<![A-Za-z])(?:USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|HKD|INR|PLN|SEK)(?![A-Za-z])"
)
_NUMERAL = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<digits>[.,]?[0-9](?:[0-9.,{GROUP_MARKS}]*[0-9])?\.?)"
    r"(?P<power>[eE][-+]?[0-9]{1,3})?"
    rf"\s?(?P<scale>%|{'|'.join(MULTIPLIERS)})? ?(?P<after>-?)"
)
_LONGEST = 400  # characters; no float needs more


class Numeral(NamedTuple):
    """`readings` is empty for text that is no number, and has two for 1,500 or 1.500."""

    readings: dict[str, str]  # by decimal mark, spelled as a formula would have it
    currency: str = ""
    accounting: bool = False  # written as (600), 600- or $ -


@lru_cache(maxsize=1 << 18)
def read_numeral(text: str) -> Numeral:
    """Every way to read text that is a single number, in any country's style.

    >>> read_numeral("1.200,5 €").readings, read_numeral("(1,200)").readings
    ({',': '1200.5'}, {'.': '-1200', ',': '-1.200'})
    """
    currency = found[0] if (found := _CURRENCY.search(text)) else ""
    text = text.replace(currency, "", 1).strip()
    if currency in ("¥", "$"):  # written on both sides, as in ¥100元
        text = text.removesuffix("元").strip()
    if currency and text == "-":
        return Numeral(dict.fromkeys(_STYLES, "0"), currency, accounting=True)
    bracketed = text.startswith("(") and text.endswith(")")
    match = len(text) < _LONGEST and _NUMERAL.fullmatch(text[1:-1].strip() if bracketed else text)
    if not match or bracketed + bool(match["sign"]) + bool(match["after"]) > 1:
        return Numeral({})
    accounting = bracketed or bool(match["after"])
    sign = "-" * (accounting or match["sign"] == "-")
    readings = {}
    for mark, style in _STYLES.items():
        if parts := style.fullmatch(match["digits"]):
            digits = ungrouped(parts["whole"]) + f".{parts['part']}" * bool(parts["part"])
            readings[mark] = sign + digits + (match["power"] or "") + (match["scale"] or "")
    return Numeral(readings, currency, accounting)


def ungrouped(whole: str) -> str:
    return re.sub(r"\D", "", whole)


def multiplied(digits: str, multiplier: str) -> str:
    """Change the exponent in the text, because 1.1 * 10000 is not quite 11000 in binary.

    >>> multiplied("1.1", "万"), multiplied("2E-1", "千")
    ('1.1e4', '2e2')
    """
    mantissa, _, exponent = digits.lower().partition("e")
    return f"{mantissa}e{float(exponent or 0) + MULTIPLIERS[multiplier]:.0f}"
