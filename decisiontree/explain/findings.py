"""What an analysis has to say, as plain data. Panels, the command line and reports all show it.

A sentence, a row or a bar may give the id of the node that it stands for. In the window, a click on
it then selects that node.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from ..model.decimals import of_amounts, of_chances
from ..model.graph import Model
from ..model.naming import numbered
from ..model.numbers import amount, chance, percentage
from ..model.records import Display

_MOST_PADDED = 6  # decimals
Form: TypeAlias = Literal["", "amount", "decimal", "percent", "precise"]


class Figure(NamedTuple):
    """A number in a table: shown rounded, and copied at full precision.

    The table gives those of one `form` in a column the same decimals. One with none keeps its text,
    and a precise one loses none of its digits.
    """

    text: str
    value: float
    form: Form = ""


def amount_figure(value: float, display: Display | None = None) -> Figure:
    chosen = display.decimals if display else None
    return Figure(amount(value, chosen), float(value), "amount" if chosen is None else "")


def input_figure(value: float) -> Figure:
    """For a column of unlike things, such as a price above a rate, that share no decimals."""
    return Figure(amount(value), float(value))


def chance_figure(value: float, display: Display | None = None) -> Figure:
    display = display or Display()
    if display.probabilities == "fraction" or display.decimals is not None:
        return Figure(chance(value, display), float(value))
    return Figure(chance(value, display), float(value), display.probabilities)


def percent_figure(share: float) -> Figure:
    return Figure(percentage(share), share, "percent")


Rows: TypeAlias = list[list[str | Figure]]


@dataclass(frozen=True)
class Words:
    text: str
    style: Literal["headline", "body", "hint"] = "body"
    node: str | None = None


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Figure]]
    strong: frozenset[tuple[int, int]] = frozenset()  # the cells to set in bold
    nodes: Sequence[str | None] = ()  # one for each row
    matrix: bool = field(default=False, kw_only=True)  # all its columns share their decimals

    def __post_init__(self) -> None:
        rows = [list(row) for row in self.rows]
        alike = defaultdict[tuple[int, Form], dict[tuple[int, int], Figure]](dict)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, Figure) and cell.form:
                    alike[0 if self.matrix else column, cell.form][number, column] = cell
        for (_, form), cells in alike.items():
            marked = [cell for at, cell in cells.items() if at in self.strong]
            texts = _aligned(list(cells.values()), form, marked)
            for ((number, column), cell), text in zip(cells.items(), texts, strict=True):
                rows[number][column] = Figure(text, cell.value, form)
        object.__setattr__(self, "rows", rows)

    def records(self) -> list[dict[str, str | float]]:
        """A dict for each row, with figures unrounded, as `pandas.DataFrame` takes them."""
        names = numbered(self.columns)
        rows = ([c.value if isinstance(c, Figure) else c for c in row] for row in self.rows)
        return [dict(zip(names, row, strict=True)) for row in rows]


def _aligned(cells: list[Figure], form: Form, marked: list[Figure]) -> list[str]:
    """The texts of one column. The first `marked` amount does not read as equal to another."""
    values = [cell.value for cell in cells]
    if form == "amount":
        rivals = [(winner.value, other) for winner in marked[:1] for other in values]
        return list(map(of_amounts(values, rivals=rivals).amount, values))
    if form == "precise":
        places = max(len(cell.text.partition(".")[2]) for cell in cells)
        if places > _MOST_PADDED or any("e" in cell.text for cell in cells):
            return [cell.text for cell in cells]
        return [amount(value, places) for value in values]
    decimals = of_chances(values)
    return [decimals.chance(value, form) for value in values]


@dataclass(frozen=True)
class Series:
    """A `span` is a horizontal bar from `base` to y, at the position x among the categories.

    A `step` holds each y until the next x. A `stem` stands at exactly its x. The x of `bins` are
    the middles of equal bands, each `base` wide. `bars` rise from 0, and `ticks` are marks as
    wide as they are. `joined` and `crosses` are points, which may have `names`. Of `dots`,
    several may have one x.
    """

    label: str
    x: Sequence[float]
    y: Sequence[float]
    kind: Literal[
        "line", "dashed", "step", "points", "area", "stem", "bins", "span", "bars", "ticks",
        "joined", "crosses", "dots",
    ] = "line"  # fmt: skip
    base: float = 0
    colour: int | None = None  # the number of a colour, where series must share one
    names: Sequence[str] = ()
    starts: Sequence[float] = ()  # of each span, in place of `base`


@dataclass(frozen=True)
class Regions:
    """Which of `labels` wins in each cell of a grid: `winners[row for y][column for x]`, or -1."""

    labels: Sequence[str]
    x: Sequence[float]
    y: Sequence[float]
    winners: Sequence[Sequence[int]]
    colours: Sequence[int]


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series] = ()
    markers: Sequence[tuple[float, str]] = ()  # labelled vertical lines
    categories: Sequence[str] = ()
    regions: Regions | None = None
    nodes: Sequence[str | None] = ()  # one for each category

    @property
    def sideways(self) -> bool:
        return any(series.kind == "span" for series in self.series)

    @property
    def counts(self) -> bool:
        """Whether x is a count, such as a sample size, whose axis must have whole numbers."""
        xs = {x for series in self.series for x in series.x}
        return not self.categories and len(xs) > 1 and all(isinstance(x, int) for x in xs)

    def first(self, count: int) -> "Chart":
        """The same with only its first categories."""
        series = []
        for each in self.series:
            if kept := [(x, y) for x, y in zip(each.x, each.y, strict=True) if x < count - 0.5]:
                series.append(replace(each, x=[x for x, _ in kept], y=[y for _, y in kept]))
        names, nodes = self.categories[:count], self.nodes[:count]
        return replace(self, series=series, categories=names, nodes=nodes)

    def data(self) -> Table:
        """The numbers behind the chart: a row for each x, and a column for each series."""
        rows: list[list[str | Figure]]
        if regions := self.regions:
            rows = [
                [amount_figure(y), *(regions.labels[w] if w >= 0 else "" for w in winners)]
                for y, winners in zip(regions.y, regions.winners, strict=True)
            ]
            return Table(
                self.title, [f"{self.y_label} \\ {self.x_label}", *map(amount, regions.x)], rows
            )
        if any(series.kind == "dots" for series in self.series):
            rows = [
                [amount_figure(x), amount_figure(y), series.label]
                for series in self.series
                for x, y in zip(series.x, series.y, strict=True)
            ]
            return Table(self.title, [self.x_label, self.y_label, ""], rows)
        columns = [dict(zip(series.x, series.y, strict=True)) for series in self.series]
        rows = [
            [
                self.categories[int(x)] if self.categories else amount_figure(x),
                *(amount_figure(column[x]) if x in column else "" for column in columns),
            ]
            for x in sorted({x for column in columns for x in column})
        ]
        first, other = (
            (self.y_label, self.x_label) if self.sideways else (self.x_label, self.y_label)
        )
        return Table(self.title, [first, *(series.label or other for series in self.series)], rows)


@dataclass(frozen=True)
class Trees:
    """Small models to be drawn side by side."""

    title: str
    models: Sequence[Model] = field(default_factory=list)


Block: TypeAlias = Words | Table | Chart | Trees
