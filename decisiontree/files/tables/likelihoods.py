"""A table of a test's results by states, as an event that is given one of the model's own."""

from ...common.errors import FileError
from ...common.text import listed, shortened, tr
from ...model.outcomes import outcome_key, outcomes_of
from ...model.records import Entry, Event, Header
from .cells import CellError, labels_of, require_result
from .labels import is_summary
from .layout import Block, Reading, find_block, left_out
from .sheets import Sheet


def _states(block: Block) -> list[str]:
    return [line[0].text for line in block.lines[1:] if not is_summary(line[0])]


def _fits(block: Block, header: Header, name: str) -> bool:
    outcomes = sorted(map(outcome_key, outcomes_of(header, name)))
    return bool(outcomes) and sorted(map(outcome_key, _states(block))) == outcomes


def _by_labels(block: Block) -> dict[tuple[str, str], str]:
    return {
        (outcome_key(line[0].text), outcome_key(heading.text)): spot.text
        for line in block.lines[1:]
        for heading, spot in zip(block.header[1:], line[1:], strict=True)
    }


def _tested_events(block: Block, header: Header) -> list[str]:
    """The events whose outcomes label the block's rows or its columns, priors first."""
    ways = (block, block.turned())
    names = [name for name in header.events if any(_fits(way, header, name) for way in ways)]
    return sorted(names, key=lambda name: bool(header.events[name].given))


class LikelihoodTable:
    """In `block`, each line is a state of the event `given`, and each column a result."""

    def __init__(
        self, sheet: Sheet, header: Header, reading: Reading | None = None, given: str = ""
    ) -> None:
        self._header, self._reading = header, reading or Reading()
        block = find_block(sheet, self._reading.header).without_words()
        self.candidates = _tested_events(block, header)
        if not self.candidates:
            for spot in (*block.header[1:], *(line[0] for line in block.lines[1:])):
                require_result(spot)
            raise FileError(
                tr(
                    "No uncertainty in the tree has the outcomes {rows}, or {columns}. "
                    "If chance nodes have them, make those one uncertainty first.",
                    rows=shortened(listed(_states(block))),
                    columns=shortened(listed(_states(block.turned()))),
                )
            )
        self.given = given if given in self.candidates else self.candidates[0]
        ways = [way for way in (block, block.turned()) if _fits(way, header, self.given)]
        # With the same labels on both sides, only the sums or the user can tell.
        ways = [way for way in ways if way.transposed == self._reading.transposed] or ways
        sound = [way for way in ways if self._adds_up(way)]
        self.block, self.adds_up = (sound or ways)[0], bool(sound)
        self._in_doubt = len(sound) > 1 and _by_labels(sound[0]) != _by_labels(sound[1])
        aside = [spot for spot in self.block.header[1:] if is_summary(spot)]
        aside += [line[0] for line in self.block.lines[1:] if is_summary(line[0])]
        self.notes = [left_out(spot) for spot in sorted(aside + block.remarks)]

    def event(self) -> Event:
        if self._in_doubt:
            raise FileError(
                tr("Both the rows and the columns add up to 1. Say which are the true states.")
            )
        return self._read(self.block)

    def _adds_up(self, block: Block) -> bool:
        try:
            self._read(block)
        except CellError:
            return False
        return True

    def _read(self, block: Block) -> Event:
        columns = [n for n, spot in enumerate(block.header) if n and not is_summary(spot)]
        headings = [block.header[n] for n in columns]
        if not (results := labels_of(headings)):
            raise CellError(block.header[0], tr("the test has no results."))
        lines = {outcome_key(line[0].text): line for line in block.lines[1:]}
        figures = block.figures(
            [line[n] for line in lines.values() for n in columns], self._reading
        )
        rows: list[list[Entry]] = []
        for outcome in outcomes_of(self._header, self.given):
            line = lines[outcome_key(outcome)]
            # A row of zeros is allowed here. The solver checks that its state cannot occur.
            cells = [line[n] for n in columns]
            rows.append(figures.distribution(cells, line[0], headings, zeros=True))
        return Event(results, [self.given], rows)
