"""A section of a report, and the material that all sections draw on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from PySide6.QtCore import QSizeF

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.explain.advice import Advice, advise
from decisiontree.explain.findings import Block, Chart, Table, Words
from decisiontree.explain.key_assumptions import key_assumptions
from decisiontree.explain.wording import Wording

from ..picture import Picture

_MOST_ASSUMPTIONS = 12


@dataclass(frozen=True)
class Drawing:
    """A tree or a diagram, which may show less of itself, or wrap, to suit the room."""

    caption: str
    to_fit: Callable[[QSizeF], Picture]
    largest: float = 1  # the scale beyond which it does not swell

    @staticmethod
    def of(caption: str, picture: Picture) -> "Drawing":
        return Drawing(caption, lambda _: picture)


Content: TypeAlias = Block | Drawing
# An extra is the first to lose its slide. An aside has none, and nor has the appendix.
Standing: TypeAlias = Literal["main", "extra", "aside", "appendix"]


@dataclass(frozen=True)
class Section:
    """One finding, told at three lengths. Where one is empty, the finding is left out there."""

    headline: str
    brief: Sequence[Block] = ()  # on the report's first page
    body: Sequence[Content] = ()  # on its later pages, under the headline
    slide: Sequence[Content] = ()  # words, and at most a chart or a drawing, and a table
    title: str = ""  # the outline gives these two
    standing: Standing = "main"

    @staticmethod
    def of(findings: Sequence[Block]) -> "Section":
        """Make a section from findings that begin with their main sentence.

        The slide has the words that come next, and the first chart or else the first table.
        """
        first, *rest = findings
        assert isinstance(first, Words)
        headline, _, more = first.text.partition("\n")
        rest[:0] = [Words(more)] * bool(more)
        exhibits = [block for block in rest if not isinstance(block, Words)]
        lead = rest[: rest.index(exhibits[0])] if exhibits else rest
        exhibits.sort(key=lambda block: not isinstance(block, Chart))
        return Section(headline, [Words(headline)], rest, [*lead, *exhibits[:1]])


def top_rows(chart: Chart, most: int) -> Chart:
    """A chart of horizontal bars, cut down to its first rows."""
    kept = (
        replace(
            series,
            x=[x for x in series.x if x < most],
            y=[y for x, y in zip(series.x, series.y, strict=True) if x < most],
        )
        for series in chart.series
    )
    return replace(
        chart, series=[each for each in kept if each.x], categories=chart.categories[:most]
    )


class Material:
    """What several sections need is worked out once. `opened` is as on the canvas."""

    def __init__(self, solution: Solution, opened: frozenset[str]) -> None:
        self.solution, self.tree, self.opened = solution, solution.tree, opened
        self.annotations, self.say = Annotations(solution), Wording(solution)

    @cached_property
    def advice(self) -> Advice:
        return advise(self.annotations)

    @cached_property
    def assumptions(self) -> tuple[Table, int]:
        return key_assumptions(self.solution, _MOST_ASSUMPTIONS)

    @cached_property
    def first_decision(self) -> int | None:
        """None where the plan begins with chance."""
        top = self.solution.opening()
        return top if self.tree.kind(top) == "decision" else None
