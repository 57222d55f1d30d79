"""A table of alternatives by states, as a decision over one shared event."""

import math
import re
import statistics
from collections.abc import Callable
from dataclasses import replace

from ...common.errors import FileError
from ...common.text import shortened, tr
from ...formula.scope import Scope
from ...formula.tokens import plain
from ...model.graph import Model
from ...model.records import Entry, Event, Header, Node
from ..imported import Imported
from .cells import CellError, SheetCell, labels_of, require_result
from .chances import IN_HEADING, adds_up, probability_lines
from .figures import is_figure, roughly
from .first_line import begins_with_probabilities, has_figures, headed
from .labels import PROBABILITY, is_summary, says
from .layout import NOWHERE, Block, Reading, find_block, is_title, is_wordy, left_out
from .sheets import Sheet

EVENT = "state"
# An alternative can have such a name too, so a row is left out only if its figures match.
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    r"max(imum)?\b.*|best\b.*|最大.*|最优.*": max,
    r"min(imum)?\b.*|best\b.*|worst\b.*|最小.*|最优.*": min,
    r"(average|mean|avg)\b.*|平均.*": statistics.fmean,
}
_STATISTIC_FORMULA = re.compile(r"=(MAX|MIN|AVERAGE)\([$\w]+:[$\w]+\)", re.I)
_COSTS = re.compile(r"\b(costs?|loss(es)?|regrets?|kosten)\b|成本|费用|损失|后悔", re.I)


def names_probabilities(block: Block) -> bool:
    labels = [*block.header[1:], *(line[0] for line in block.lines)]
    return any(says(PROBABILITY, spot) for spot in labels)


def _names_first(block: Block) -> Block:
    """The probabilities may come before the names of the states, and the names may come last."""
    header, *body = block.lines
    if not all(is_figure(spot) for spot in header[1:] if spot.text):
        return block
    for names in body:
        vouched = any(says(PROBABILITY, spot) for spot in (header[0], *names[1:]))
        if vouched and not any(map(is_figure, names[1:])):
            return replace(block, lines=[names, *(x for x in block.lines if x is not names)])
    return block


def _is_total(chance: SheetCell) -> bool:
    """What a summary may hold among the probabilities: nothing, or their rounded sum."""
    value = roughly(chance) or 0
    near = any(math.isclose(value, whole, rel_tol=0.01) for whole in (1, 100))
    return near or chance.uncalculated or not chance.text


class PayoffSheet:
    """The parts of the table. Its figures are read only by `imported`."""

    def __init__(self, sheet: Sheet, reading: Reading | None = None) -> None:
        self.reading = reading = reading or Reading()
        block = find_block(sheet, reading.header)
        if len(block.lines) < 2:
            raise FileError(tr("The table has no alternatives."))
        block = _names_first(_names_first(block).turned()).turned()
        transposed = reading.transposed
        if transposed is None:
            ways = (block, block.turned())
            down, across = (bool(probability_lines(way, reading)) for way in ways)
            if not (down or across):
                down, across = (begins_with_probabilities(way, reading) for way in ways)
            transposed = across and not down
        block = block.without_words().turned() if transposed else block
        self.begins_with_figures = has_figures(block.header)
        block, self._in_doubt = headed(block, reading)
        self.block = block
        self.left_out = list(block.remarks)
        found = probability_lines(block, reading)
        if reading.probabilities is not None:
            found = [
                line for line in block.lines[1:] if block.position(line) == reading.probabilities
            ]
        elif len(found) > 1:
            raise CellError(found[1][0], tr("there are two sets of probabilities. Keep one."))
        self.chances = found[0] if found else None
        self._columns = [n for n in range(1, len(block.header)) if self._is_state(n)]
        self.states = [
            SheetCell(NOWHERE, n, tr("State {n}", n=number)) if self.unnamed else block.header[n]
            for number, n in enumerate(self._columns, 1)
        ]
        self._given = self._in_headings() if reading.probabilities is None and not found else []
        self.lines = [
            line
            for line in block.lines[1:]
            if line is not self.chances and any(line[n].text for n in (0, *self._columns))
        ]
        self._leave_out([line for line in self.lines if is_summary(line[0])])
        self._leave_out([line for line in self.lines[-4:] if self._is_worked_out(line)])

    @property
    def unnamed(self) -> bool:
        """Whether the table has no names for its states, which are then numbered."""
        return self.block.header[0].row == NOWHERE

    @property
    def has_probabilities(self) -> bool:
        return bool(self.chances or self._given)

    @property
    def spots(self) -> list[SheetCell]:
        """The cells that are read."""
        lines = filter(None, [self.block.header, self.chances, *self.lines])
        return [line[n] for line in lines for n in (0, *self._columns)]

    def _is_state(self, column: int) -> bool:
        """A column is no state if it is a summary of the others, or holds only words."""
        heading, *cells = (line[column] for line in self.block.lines)
        worked = is_summary(heading) and (not self.chances or _is_total(self.chances[column]))
        wordy = is_wordy(cells)
        if worked or wordy:
            self.left_out.append(heading if heading.text else next(s for s in cells if s.text))
        return not (worked or wordy)

    def _is_worked_out(self, line: list[SheetCell]) -> bool:
        """Whether a row such as “Best” is a statistic, judged by its uncalculated formulas."""
        cells = (line[n] for n in self._columns)
        return any(re.fullmatch(words, line[0].text, re.I) for words in _STATISTICS) and all(
            spot.uncalculated and says(_STATISTIC_FORMULA, spot) for spot in cells
        )

    def _in_headings(self) -> list[SheetCell]:
        """Probabilities that are written as “Strong (0.25)”."""
        matches = [IN_HEADING.fullmatch(plain(spot.text[:200])) for spot in self.states]
        pairs = [(spot, match) for spot, match in zip(self.states, matches, strict=True) if match]
        given = [spot._replace(content=match[2]) for spot, match in pairs]
        if not (all(matches) and adds_up(self.block, self.reading, given, named=False)):
            return []
        self.states = [spot._replace(content=spot.text[: match.end(1)]) for spot, match in pairs]
        return given

    def _leave_out(self, lines: list[list[SheetCell]]) -> None:
        labels = {line[0] for line in lines}
        self.left_out += [line[0] for line in lines]
        self.lines = [line for line in self.lines if line[0] not in labels]

    def _check_header(self) -> None:
        if self._in_doubt:
            for spot in self.states:
                require_result(spot, self._in_doubt)
            cause = tr(
                "its figures could be payoffs, or the names of the states. If they are payoffs, "
                "add the states’ names before them. If they are names, empty this cell."
            )
            raise CellError(self._in_doubt, cause, self._in_doubt)

    def _probabilities(self) -> tuple[list[SheetCell], SheetCell]:
        if self.chances:
            return [self.chances[n] for n in self._columns], self.chances[0]
        label = SheetCell(NOWHERE, 0, tr("Probability"))
        typed = [self.reading.supplied.get(state.text, "") for state in self.states]
        if not (self._given or any(typed)):
            for line in self.lines if self.reading.probabilities is None else []:
                if adds_up(self.block, self.reading, [line[n] for n in self._columns], named=False):
                    cause = tr(
                        "its figures add up to 1. If they are the probabilities, "
                        "name it “Probability”; if not, add those."
                    )
                    raise CellError(line[0], cause, line[0])
            raise FileError(
                tr("The table needs a probability for each state, in a row named “Probability”.")
            )
        return self._given or [SheetCell(NOWHERE, n, text) for n, text in enumerate(typed)], label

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
        if self.unnamed:
            note = tr(
                "The states had no names, and are numbered. The first alternative is “{name}”.",
                name=shortened(self.lines[0][0].text, 40),
            )
            notes.insert(0, note)
        return Imported(Model(nodes, header), self._warnings() + notes)

    def _warnings(self) -> list[str]:
        block = self.block
        word = _COSTS.search(" ".join([*block.preamble, block.header[0].text, block.sheet.name]))
        if self.reading.minimize or not word:
            return []
        return [tr("The table mentions “{word}”, but its figures are read as gains.", word=word[0])]


def _statistics(payoffs: dict[SheetCell, list[Entry]]) -> list[SheetCell]:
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
