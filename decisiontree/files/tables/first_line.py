"""A payoff table that begins with figures: do they name the states, or are they payoffs?

States may well be numbers, such as demands of 100, 200 and 300.
"""

import itertools
import math
import re
from dataclasses import replace
from typing import Literal, TypeAlias

from ...formula.entry import REMAINDER
from ...formula.tokens import plain
from .cells import SheetCell
from .chances import probability_lines
from .figures import is_figure, roughly
from .labels import PROBABILITY, is_summary, says
from .layout import NOWHERE, Block, Reading

Role: TypeAlias = Literal["names", "payoffs", "either"]

_UNIT = r"[ :]*(\(.*\))?"
_CORNER = re.compile(
    r"(( ?(alternativ(e|en)|action|act|option|decision|choice|strateg(y|ie)|payoff|course of)s?)*"
    rf"|(备选|决策|行动|方案|策略|损益值?|收益值?)+){_UNIT}|.*\\.*",
    re.I,
)
_STATES = re.compile(r".*(\b(demand|state|scenario|outcome)s?\b|需求|状态).*", re.I)
_QUANTITY = re.compile(
    r".*(\b(price|sales|sold|units|volume|quantity|rate|growth|size|share|year|level)s?"
    rf"|[量率数]|价格|年份){_UNIT}",
    re.I,
)
_MISSING = re.compile(r"\W*|#.*|n/?a|tb[cd]|无|待定", re.I)
_NUMBERED = re.compile(r"(.*?) ?(\d+|(?<![a-z])[A-Z]|[一二三四五甲乙丙丁])")


def has_figures(line: list[SheetCell]) -> bool:
    """Some words are allowed, so that one mistyped payoff does not make the line a header."""
    cells = [spot for spot in line[1:] if spot.text not in ("", REMAINDER)]
    return bool(cells) and 2 * sum(map(is_figure, cells)) >= len(cells)


def _stem(label: SheetCell) -> str | None:
    """What “Option A” and “Option B” have in common."""
    match = _NUMBERED.fullmatch(plain(label.text[:200]))
    return match[1] if match else None


def _role(
    line: list[SheetCell], others: list[list[SheetCell]], *, first: bool, weighted: bool
) -> Role:
    """`others` are the alternatives. The line is `weighted` if the probabilities come next."""
    label, labels = line[0], [other[0] for other in others]
    if says(_CORNER, label) or (labels and not is_figure(label) and all(map(is_figure, labels))):
        return "names"
    if is_figure(label) or (_stem(label) is not None and _stem(label) in map(_stem, labels)):
        return "payoffs"
    values = [value for spot in line[1:] if (value := roughly(spot)) is not None]
    steps = [after - before for before, after in itertools.pairwise(values)]
    rising = all(step > 0 for step in steps)
    ordered = rising or all(step < 0 for step in steps)
    even = len(steps) > 1 and ordered and all(math.isclose(step, steps[0]) for step in steps)
    unsigned = all(value >= 0 for value in values)
    scale = (even or rising) and (unsigned or (even and rising))  # payoffs often fall to a loss

    def alone(words: re.Pattern[str]) -> bool:
        return says(words, label) and not any(says(words, other) for other in labels)

    # A name such as “3 or more”, over a column of figures
    worded = any(
        not (is_figure(spot) or is_summary(spot) or says(_MISSING, spot))
        and any(is_figure(other[n]) for other in others)
        for n, spot in enumerate(line[1:], 1)
    )
    if alone(_STATES) or weighted:
        return "names" if worded or even or (ordered and unsigned) else "either"
    if first and scale and (worded or "/" in label.text):
        return "names"
    percentages = ["%" in spot.text for spot in (line[-1], *(other[-1] for other in others))]
    unlike = percentages[0] and not any(percentages[1:])
    doubtful = (alone(_QUANTITY) and (even or unsigned)) or unlike or (first and scale)
    return "either" if doubtful and others else "payoffs"


def begins_with_probabilities(block: Block, reading: Reading) -> bool:
    first = block.header
    return (
        has_figures(first)
        and not any(spot.text in reading.supplied for spot in first[1:])
        and bool(probability_lines(block, reading, [first]))
        and not probability_lines(block, reading)
    )


def _under_empty_header(block: Block) -> Block:
    """A heading such as “EMV”, at the end of the first line, moves up into it."""
    label, *cells = block.header
    nothing = SheetCell(NOWHERE, NOWHERE, "")
    header = [spot if is_summary(spot) else nothing for spot in cells]
    cells = [spot._replace(content="") if is_summary(spot) else spot for spot in cells]
    return replace(block, lines=[[nothing, *header], [label, *cells], *block.lines[1:]])


def headed(block: Block, reading: Reading) -> tuple[Block, SheetCell | None]:
    """With the states' names first, or an empty line if there are none.

    Also gives the label of the figures that were taken for names, if they could be payoffs.
    """
    line, *body = block.lines
    if not has_figures(line):
        return block, None
    if reading.unnamed_states:
        return _under_empty_header(block), None
    chances = probability_lines(block, reading)
    others = [each for each in body if not (each in chances or is_summary(each[0]))]
    role: Role = "payoffs"
    if reading.header is not None and (chances or not says(PROBABILITY, line[0])):
        role = "names"
    elif begins_with_probabilities(block, reading):
        if len(others) > 1 and has_figures(line := others[0]):  # the names may come second
            role = _role(line, others[1:], first=False, weighted=False)
    elif says(PROBABILITY, line[0]):
        role = "either"
    else:
        role = _role(line, others, first=True, weighted=chances[:1] == body[:1])
    if role == "payoffs":
        return _under_empty_header(block), None
    lines = [line, *(each for each in block.lines if each is not line)]
    return replace(block, lines=lines), line[0] if role == "either" else None
