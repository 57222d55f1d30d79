"""The words by which a table says what a row or a column holds."""

import re

from ...formula.tokens import plain
from .cells import SheetCell

PROBABILITY = re.compile(
    r"(.* )?(probabilit\w+|probabilidade?s?|wahrscheinlichkeit\w*)\b.*|.{0,8}[概几機机]率.{0,12}"
    r"|(probs?|priors?|chances?|likelihoods?)[ .:]*(\(.*\)|%)?|pr? ?\(.*\)",
    re.I,
)
PERHAPS_PROBABILITY = re.compile(r"p_?[ij]?|pr|weights?|权重|", re.I)
_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|emv|ev|eol|evpi|evwpi|合计|总计|小计)[ :]*(\(.*\))?"
    r"|expected( monetary)? (value|payoff|profit|cost|return)s?\b.*|期望.{0,6}",
    re.I,
)


def says(pattern: re.Pattern[str], spot: SheetCell) -> bool:
    return len(spot.text) < 200 and bool(pattern.fullmatch(plain(spot.text)))


def is_summary(label: SheetCell) -> bool:
    return says(_SUMMARY, label)
