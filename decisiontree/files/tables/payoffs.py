"""A table of alternatives by states, as a decision over one shared event."""

import math
import re
import statistics
from collections.abc import Callable
from dataclasses import replace

from ...errors import FileError
from ...formula.scope import Scope
from ...formula.tokens import plain
from ...model.graph import Model
from ...model.records import Entry, Event, Header, Node
from ...text import tr
from ..imported import Imported
from .cells import CellError, Spot, labels_of
from .figures import is_figure
from .layout import NOWHERE, Block, Reading, find_block, is_title, left_out
from .sheets import Sheet

EVENT = "state"
_PROBABILITY = re.compile(
    r"(.* )?(probabilit\w+|probabilidade?s?|wahrscheinlichkeit\w*)\b.*|.{0,8}[概几機机]率.{0,12}"
    r"|(probs?|priors?|chances?|likelihoods?)[ .:]*(\(.*\)|%)?|pr? ?\(.*\)",
    re.I,
)
_PERHAPS_PROBABILITY = re.compile(r"p_?[ij]?|pr|weights?|权重|", re.I)
_IN_HEADING = re.compile(
    r"(.+?) ?[(\[] ?(?:(?:pr?|prob[a-z.]*|概率为?) ?[=:]? ?)?([0-9.,/]+ ?%?) ?[)\]]", re.I
)
_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|emv|ev|eol|evpi|evwpi|合计|总计|小计)[ :]*(\(.*\))?"
    r"|expected( monetary)? (value|payoff|profit|cost|return)s?\b.*|期望.{0,6}",
    re.I,
)
# These are also the names of real alternatives, so their figures must bear them out.
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    r"max(imum)?\b.*|best\b.*|最大.*|最优.*": max,
    r"min(imum)?\b.*|best\b.*|worst\b.*|最小.*|最优.*": min,
    r"(average|mean|avg)\b.*|平均.*": statistics.fmean,
}
_CORNER = re.compile(
    r"$|.*([\\/]|alternative|action|option|decision|choice|strateg|demand|state|方案|需求|状态|行动)",
    re.I,
)
_COSTS = re.compile(r"\b(costs?|loss(es)?|regrets?|kosten)\b|成本|费用|损失|后悔", re.I)


def _says(pattern: re.Pattern[str], spot: Spot) -> bool:
    return len(spot.text) < 200 and bool(pattern.fullmatch(plain(spot.text)))


def is_summary(label: Spot) -> bool:
    return _says(_SUMMARY, label)


def names_probabilities(block: Block) -> bool:
    labels = [*block.header[1:], *(line[0] for line in block.lines)]
    return any(_says(_PROBABILITY, spot) for spot in labels)


def _names_first(block: Block) -> Block:
    """The probabilities may come before the names of the states, and the names may come last."""
    header, *body = block.lines
    if not all(is_figure(spot) for spot in header[1:] if spot.text):
        return block
    for names in body:
        vouched = any(_says(_PROBABILITY, spot) for spot in (header[0], *names[1:]))
        if vouched and not any(map(is_figure, names[1:])):
            return replace(block, lines=[names, *(x for x in block.lines if x is not names)])
    return block


class PayoffTable:
    """The parts of the table. Its figures are read only by `imported`."""

    def __init__(self, sheet: Sheet, reading: Reading | None = None) -> None:
        self.reading = reading = reading or Reading()
        block = find_block(sheet, reading.header)
        if len(block.lines) < 2:
            raise FileError(tr("The table has no alternatives."))
        block = _names_first(_names_first(block).turned()).turned()
        transposed = reading.transposed
        if transposed is None:
            transposed = not self._probability_lines(block) and bool(
                self._probability_lines(block.turned())
            )
        self.block = block = block.turned() if transposed else block
        self.left_out = list(block.remarks)
        found = self._probability_lines(block)
        if reading.probabilities is not None:
            found = [
                line for line in block.lines[1:] if block.position(line) == reading.probabilities
            ]
        elif len(found) > 1:
            raise CellError(found[1][0], tr("there are two sets of probabilities. Keep one."))
        self.chances = found[0] if found else None
        self._columns = [n for n in range(1, len(block.header)) if self._is_state(n)]
        self.states = [block.header[n] for n in self._columns]
        self._given = self._in_headings() if reading.probabilities is None and not found else []
        self.lines = [
            line
            for line in block.lines[1:]
            if line is not self.chances and any(line[n].text for n in (0, *self._columns))
        ]
        self._leave_out([line for line in self.lines if is_summary(line[0])])

    @property
    def has_probabilities(self) -> bool:
        return bool(self.chances or self._given)

    @property
    def spots(self) -> list[Spot]:
        """The cells that are read."""
        lines = filter(None, [self.block.header, self.chances, *self.lines])
        return [line[n] for line in lines for n in (0, *self._columns)]

    def _probability_lines(self, block: Block) -> list[list[Spot]]:
        body = block.lines[1:]
        named = [line for line in body if _says(_PROBABILITY, line[0])]
        return [line for line in named if not _says(_IN_HEADING, line[0])] or [
            line
            for line in body
            if _says(_PERHAPS_PROBABILITY, line[0])
            and self._adds_up(block, [spot for spot in line[1:] if spot.text], bool(line[0].text))
        ]

    def _adds_up(self, block: Block, spots: list[Spot], named: bool = True) -> bool:
        """With no name to vouch for them, 60 and 40 are not taken for percentages."""
        if not spots:
            return False
        try:
            entries = block.figures(spots, self.reading).distribution(spots, block.header[0], spots)
        except CellError:
            return False
        return named or all(
            "%" in spot.text or "%" not in str(entry)
            for spot, entry in zip(spots, entries, strict=True)
        )

    def _is_state(self, column: int) -> bool:
        """Not if it is worked out from the others, or holds only words."""
        heading, *cells = (line[column] for line in self.block.lines)
        chance = self.chances[column].text if self.chances else ""
        worked = is_summary(heading) and chance in ("", "1", "100%", "100", "1.0", "1.00")
        wordy = any(spot.text for spot in cells) and not any(map(is_figure, cells))
        if worked or wordy:
            self.left_out.append(heading if heading.text else next(s for s in cells if s.text))
        return not (worked or wordy)

    def _in_headings(self) -> list[Spot]:
        """Probabilities that are written as “Strong (0.25)”."""
        matches = [_IN_HEADING.fullmatch(plain(spot.text[:200])) for spot in self.states]
        pairs = [(spot, match) for spot, match in zip(self.states, matches, strict=True) if match]
        given = [spot._replace(content=match[2]) for spot, match in pairs]
        if not (all(matches) and self._adds_up(self.block, given, named=False)):
            return []
        self.states = [spot._replace(content=spot.text[: match.end(1)]) for spot, match in pairs]
        return given

    def _leave_out(self, lines: list[list[Spot]]) -> None:
        labels = {line[0] for line in lines}
        self.left_out += [line[0] for line in lines]
        self.lines = [line for line in self.lines if line[0] not in labels]

    def _check_header(self) -> None:
        corner = self.block.header[0]
        if self.reading.header is not None or not all(map(is_figure, self.states)):
            return
        # States may well be numbers, such as demands; but so is a table that has no header.
        vouched = _CORNER.match(corner.text) or self.chances is self.block.lines[1]
        if _says(_PROBABILITY, corner) or not (vouched or self._labels_are_numbers()):
            cause = tr(
                "the table begins with figures. Add the names of the states or, "
                "if these are the names, empty this cell."
            )
            raise CellError(corner, cause, corner)

    def _labels_are_numbers(self) -> bool:
        return not is_figure(self.block.header[0]) and all(is_figure(x[0]) for x in self.lines)

    def _probabilities(self) -> tuple[list[Spot], Spot]:
        if self.chances:
            return [self.chances[n] for n in self._columns], self.chances[0]
        label = Spot(NOWHERE, 0, tr("Probability"))
        typed = [self.reading.supplied.get(state.text, "") for state in self.states]
        if not (self._given or any(typed)):
            for line in self.lines if self.reading.probabilities is None else []:
                if self._adds_up(self.block, [line[n] for n in self._columns], named=False):
                    cause = tr(
                        "its figures add up to 1. If they are the probabilities, "
                        "name it “Probability”; if not, add those."
                    )
                    raise CellError(line[0], cause, line[0])
            raise FileError(
                tr("The table needs a probability for each state, in a row named “Probability”.")
            )
        return self._given or [Spot(NOWHERE, n, text) for n, text in enumerate(typed)], label

    def imported(self) -> Imported:
        if not (self.lines and self.states):
            raise FileError(tr("The table needs at least one alternative and one state."))
        self._check_header()
        states, block = labels_of(self.states), self.block
        labels_of([line[0] for line in self.lines])
        spots = [line[n] for line in [*self.lines, self.chances] if line for n in self._columns]
        figures = block.figures(spots + self._given, self.reading, block.unit)
        payoffs = {
            line[0]: [
                figures.number(line[n], line[0], state)
                for n, state in zip(self._columns, self.states, strict=True)
            ]
            for line in self.lines
        }
        chances, label = self._probabilities()
        prior = figures.distribution(chances, label, self.states)
        summaries = _statistics(payoffs)
        nodes = [Node(id="root", kind="decision")]
        for number, name in enumerate((each for each in payoffs if each not in summaries), 1):
            top = f"a{number}"
            nodes.append(Node(id=top, parent="root", branch=name.text, kind="chance", event=EVENT))
            nodes += [
                Node(id=f"{top}s{n}", parent=top, branch=state, payoff=payoff, kind="end")
                for n, (state, payoff) in enumerate(zip(states, payoffs[name], strict=True), 1)
            ]
        title = next(
            filter(is_title, (line[0].text for line in block.above if len(line) == 1)),
            block.sheet.name,
        )
        header = Header(
            title=title.lstrip("# "),
            description="\n".join(text for text in block.preamble if text != title),
            unit=block.unit or figures.currency,
            objective="minimize" if self.reading.minimize else "maximize",
            events={EVENT: Event(states, probabilities=[prior])},
        )
        notes = [left_out(spot) for spot in sorted(self.left_out + summaries)]
        if self._given:
            notes.insert(0, tr("The figures in the states’ headings are read as probabilities."))
        return Imported(Model(nodes, header), self._warnings() + notes)

    def _warnings(self) -> list[str]:
        block = self.block
        word = _COSTS.search(" ".join([*block.preamble, block.header[0].text, block.sheet.name]))
        if self.reading.minimize or not word:
            return []
        return [tr("The table mentions “{word}”, but its figures are read as gains.", word=word[0])]


def _statistics(payoffs: dict[Spot, list[Entry]]) -> list[Spot]:
    """The last rows, if they are the best, worst or mean of those before them."""
    scope, labels = Scope({}), list(payoffs)
    kinds = {
        label: [
            work for words, work in _STATISTICS.items() if re.fullmatch(words, label.text, re.I)
        ]
        for label in labels[-4:]
    }
    others = [payoffs[label] for label in labels if not kinds.get(label)]
    if len(others) < 2 or not any(kinds.values()):
        return []
    columns = [list(map(scope.number, column)) for column in zip(*others, strict=True)]
    return [
        label
        for label, works in kinds.items()
        if any(
            all(
                math.isclose(work(column), scope.number(entry), rel_tol=1e-3, abs_tol=0.005)
                for column, entry in zip(columns, payoffs[label], strict=True)
            )
            for work in works
        )
    ]
