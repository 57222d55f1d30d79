"""Find a payoff table's probabilities."""

import re

from .cells import CellError, SheetCell
from .labels import PERHAPS_PROBABILITY, PROBABILITY, says
from .layout import Block, Reading

IN_HEADING = re.compile(
    r"(.+?) ?[(\[] ?(?:(?:pr?|prob[a-z.]*|概率为?) ?[=:]? ?)?([0-9.,/]+ ?%?) ?[)\]]", re.I
)


def adds_up(block: Block, reading: Reading, spots: list[SheetCell], *, named: bool) -> bool:
    """Whether they are probabilities. 60 and 40 count as percentages only if `named` as such."""
    if not spots:
        return False
    try:
        entries = block.figures(spots, reading).distribution(spots, block.header[0], spots)
    except CellError:
        return False
    return named or all(
        "%" in spot.text or "%" not in str(entry)
        for spot, entry in zip(spots, entries, strict=True)
    )


def probability_lines(
    block: Block, reading: Reading, among: list[list[SheetCell]] | None = None
) -> list[list[SheetCell]]:
    """Of the lines under the header, unless `among` gives others."""
    lines = among or block.lines[1:]
    named = [line for line in lines if says(PROBABILITY, line[0])]
    return [line for line in named if not says(IN_HEADING, line[0])] or [
        line
        for line in lines
        if says(PERHAPS_PROBABILITY, line[0])
        and adds_up(block, reading, [s for s in line[1:] if s.text], named=bool(line[0].text))
    ]
