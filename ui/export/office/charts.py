"""A chart as Office's own, with a workbook of its data, for slides and Word alike."""

import io
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from xlsxwriter import Workbook

from decisiontree.explain.findings import Chart, Series
from decisiontree.model.numbers import amount

from ...drawing.charts import require_drawable
from ...drawing.typeset import printable
from . import chart_xml as xml
from .chart_xml import GREY, INK, NO_LINE, AxisScale, settings, tag

_SCHEMAS = "http://schemas.openxmlformats.org"
_CHART = f"{_SCHEMAS}/drawingml/2006/chart"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-officedocument"
_COLOURS = (*(f"accent{n}" for n in range(1, 6)), GREY)
_HEADS = ("circle", "square", "triangle", "diamond")
_MARK = "◆"
_AXES = settings(axId=1) + settings(axId=2)


def embed(chart: Chart, points: float, host: Any, part_class: Any) -> str:
    """Add the chart to the `host` part of a document. Returns the XML that refers to it."""
    writer = _ChartWriter(chart, points)
    package, folder = host.package, host.partname.split("/")[1]

    def part(name: str, kind: str, blob: bytes) -> Any:
        name = package.next_partname(f"/{folder}/{name}")
        return part_class(
            partname=name, content_type=f"{_TYPES}.{kind}", package=package, blob=blob
        )

    drawing = part("charts/chart%d.xml", "drawingml.chart+xml", writer.space().encode())
    data = part("embeddings/data%d.xlsx", "spreadsheetml.sheet", writer.workbook())
    drawing.relate_to(data, f"{_RELATIONS}/package")
    key = host.relate_to(drawing, f"{_RELATIONS}/chart")
    return (
        f'<a:graphic xmlns:a="{_SCHEMAS}/drawingml/2006/main"><a:graphicData uri="{_CHART}">'
        f'<c:chart xmlns:c="{_CHART}" xmlns:r="{_RELATIONS}" r:id="{key}"/>'
        "</a:graphicData></a:graphic>"
    )


class _ChartWriter:
    def __init__(self, chart: Chart, points: float) -> None:
        require_drawable(chart)
        self._chart, self._points = chart, points
        self._sheet: list[tuple[str, dict[int, float | str]]] = []  # columns, under their titles
        self._labels: list[str] = []  # of the series so far
        self._rows = 0  # the same for all, or LibreOffice loses the shorter series

    def space(self) -> str:
        chart = self._chart
        if chart.sideways:
            plot = self._bars()
        elif chart.categories or any(series.kind == "bars" for series in chart.series):
            plot = self._columns()
        else:
            plot = self._curves()
        unnamed = (n for n, label in enumerate(self._labels) if not label)
        legend = tag(
            "legend",
            settings(legendPos="b"),
            *(tag("legendEntry", settings(idx=n, delete=1)) for n in unnamed),
            settings(overlay=0),
            xml.font(self._points),
        )
        clear = tag("spPr", "<a:noFill/>", NO_LINE)
        whole = tag(
            "chart",
            xml.title(chart.title, self._points * 1.1, bold=True),
            settings(autoTitleDeleted=int(not chart.title)),
            tag("plotArea", "<c:layout/>", plot, clear),
            legend * any(self._labels),
            settings(plotVisOnly=1, dispBlanksAs="gap"),
        )
        return (
            '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
            f'<c:chartSpace xmlns:c="{_CHART}" xmlns:a="{_SCHEMAS}/drawingml/2006/main" '
            f'xmlns:r="{_RELATIONS}">{settings(roundedCorners=0)}{whole}{clear}'
            f'<c:externalData r:id="rId1">{settings(autoUpdate=0)}</c:externalData></c:chartSpace>'
        )

    def workbook(self) -> bytes:
        """The data that `space` refers to."""
        file = io.BytesIO()
        with Workbook(file, {"in_memory": True}) as book:
            sheet = book.add_worksheet(xml.SHEET)
            sheet.set_column(0, len(self._sheet), 22)
            for column, (title, cells) in enumerate(self._sheet):
                for row, cell in ({-1: title} | cells).items():
                    if isinstance(cell, str):
                        sheet.write_string(row + 1, column, printable(cell))
                    else:
                        sheet.write_number(row + 1, column, cell)
        return file.getvalue()

    def _column(self, title: str, cells: Sequence[float | str]) -> str:
        """Put data in the sheet's next column, and refer to it."""
        kept = {n: c for n, c in enumerate(cells) if isinstance(c, str) or math.isfinite(c)}
        self._sheet.append((title, kept))
        return xml.cells(len(self._sheet) - 1, 2, max(1, self._rows, len(cells)), kept)

    def _series(self, label: str, look: str, x: str, y: Sequence[float], end: str = "") -> str:
        """`x` is the element that holds its categories or its x."""
        chart, number = self._chart, len(self._labels)
        name = label or (chart.x_label if chart.sideways else chart.y_label)
        values = tag("val" if x.startswith("<c:cat>") else "yVal", self._column(name, y))
        self._labels.append(label)
        heading = tag("tx", xml.cells(len(self._sheet) - 1, 1, 1, {0: name}))
        return tag("ser", settings(idx=number, order=number), heading, look, x, values, end)

    def _colour(self, series: Series) -> str:
        own = [each is series for each in self._chart.series].index(True)
        return _COLOURS[(own if series.colour is None else series.colour) % len(_COLOURS)]

    def _filled(self, series: Series) -> str:
        return tag("spPr", xml.fill(self._colour(series))) + settings(invertIfNegative=0)

    def _bars(self) -> str:
        """Office cannot put points among level bars, so a point marks the name of its row."""
        chart, size = self._chart, self._points
        bars = [series for series in chart.series if series.kind == "span"]
        points = [series for series in chart.series if series.kind == "points"]
        marked = {round(x) for series in points for x in series.x}
        names = [name + f" {_MARK}" * (n in marked) for n, name in enumerate(chart.categories)]
        categories, base = tag("cat", self._column(chart.y_label, names)), bars[0].base
        ends = [y for series in bars for y in series.y]
        side_by_side = any(x != round(x) for series in bars for x in series.x)
        has_figures = side_by_side or len(ends) <= len(names)
        figures = tag(
            "dLbls",
            xml.number_format(_figure_format(ends)),
            xml.font(size),
            xml.labels_at("outEnd"),
        )
        drawn = []
        for series in bars:
            by_row = {round(x): y for x, y in zip(series.x, series.y, strict=True)}
            values = [by_row.get(row, math.nan) for row in range(len(names))]
            look = self._filled(series) + figures * has_figures
            drawn.append(self._series(series.label, look, categories, values))
        title = "     ".join([chart.x_label, *(f"{_MARK} {series.label}" for series in points)])
        scale = _scale([base, *ends], margin=0.1 if has_figures else 0.02, keep=base)
        return (
            _bar_plot("bar", drawn, overlap=0 if side_by_side else 100)
            + xml.axis(1, "l", "", size, crossing=base)
            + xml.axis(2, "b", title, size, scale, grid=True)
        )

    def _columns(self) -> str:
        """Upright bars, marks and lines, all over the same periods or categories."""
        chart, size = self._chart, self._points
        names = chart.categories or [amount(x) for x in chart.series[0].x]
        periods = tag("cat", self._column(chart.x_label, names))
        bars = [
            self._series(s.label, self._filled(s), periods, s.y)
            for s in chart.series
            if s.kind == "bars"
        ]
        marks = [
            self._series(s.label, self._look(s), periods, s.y, settings(smooth=0))
            for s in chart.series
            if s.kind != "bars"
        ]
        lines = tag(
            "lineChart",
            settings(grouping="standard", varyColors=0),
            *marks,
            settings(marker=1),
            _AXES,
        )
        scale = _scale([*[0] * bool(bars), *(y for series in chart.series for y in series.y)])
        return (
            _bar_plot("col", bars, overlap=0) * bool(bars)
            + lines * bool(marks)
            + xml.axis(1, "b", chart.x_label, size)
            + xml.axis(2, "l", chart.y_label, size, scale, grid=True)
        )

    def _curves(self) -> str:
        chart, size = self._chart, self._points
        traced = [_traced(series) for series in chart.series]
        self._rows = max([2, *(len(x) for x, _ in traced)])
        every_x = [*(x for xs, _ in traced for x in xs), *(x for x, _ in chart.markers)]
        across = _scale(every_x, whole=chart.counts)
        floor = [0.0] * any(series.kind == "stem" for series in chart.series)
        up = _scale([*floor, *(y for _, ys in traced for y in ys)])
        curves = [
            (s.label, self._look(s), x, y) for s, (x, y) in zip(chart.series, traced, strict=True)
        ]
        dotted = tag("spPr", xml.line(GREY, 1.25, "sysDot")) + xml.marker("none", GREY)
        curves += [(text, dotted, [x, x], [up.low, up.high]) for x, text in chart.markers]
        drawn = (
            self._series(
                label, look, tag("xVal", self._column(chart.x_label, x)), y, settings(smooth=0)
            )
            for label, look, x, y in curves
        )
        return (
            tag("scatterChart", settings(scatterStyle="lineMarker", varyColors=0), *drawn, _AXES)
            + xml.axis(1, "b", chart.x_label, size, across, crossing=up.low, between="midCat")
            + xml.axis(
                2, "l", chart.y_label, size, up, crossing=across.low, grid=True, between="midCat"
            )
        )

    def _look(self, series: Series) -> str:
        """The XML for a series' line, its marks and their names."""
        kind, colour = series.kind, INK if series.kind == "points" else self._colour(series)
        own = _HEADS[_COLOURS.index(self._colour(series)) % len(_HEADS)]
        heads = {
            "stem": own,
            "dots": own,
            "points": "diamond",
            "ticks": "dash",
            "joined": "circle",
            "crosses": "x",
        }
        line = xml.line(colour, 1 if kind == "area" else 2, "dash" if kind == "dashed" else "solid")
        look = tag("spPr", NO_LINE if kind in heads and kind != "joined" else line)
        look += xml.marker(heads.get(kind, "none"), colour, 12 if kind == "ticks" else 7)
        if series.names:
            names = (
                tag("dLbl", settings(idx=n), xml.rich(name, self._points), xml.labels_at("t"))
                for n, name in enumerate(series.names)
            )
            look += tag("dLbls", *names, xml.labels_at("t", shown=False))
        if kind == "stem":  # an error bar that reaches down to 0
            down = settings(
                errDir="y", errBarType="minus", errValType="percentage", noEndCap=1, val=100
            )
            look += tag("errBars", down, tag("spPr", line))
        return look


def _bar_plot(direction: str, series: list[str], overlap: int) -> str:
    kind = settings(barDir=direction, grouping="clustered", varyColors=0)
    return tag("barChart", kind, *series, settings(gapWidth=55, overlap=overlap), _AXES)


def _traced(series: Series) -> tuple[list[float], list[float]]:
    """The corners of the line that draws a series."""
    x, y = np.array(series.x, float), np.array(series.y, float)
    if series.kind == "step":
        x, y = x.repeat(2)[1:], y.repeat(2)[:-1]
    elif series.kind == "bins":
        x, y = np.r_[x - series.base / 2, x[-1] + series.base / 2].repeat(2), y.repeat(2)
        y = np.r_[0, y, 0]
    elif series.kind == "area":
        x, y = np.r_[x[:1], x, x[-1:]], np.r_[series.base, y, series.base]
    return x.tolist(), y.tolist()


def _scale(
    values: Sequence[float], margin: float = 0, keep: float = math.nan, *, whole: bool = False
) -> AxisScale:
    """An axis with round ends. Left alone, Office often starts at 0, however far off that is.

    The `margin` is not added at an end whose value is `keep`.
    """
    finite = [value for value in values if math.isfinite(value)] or [0.0]
    low, high = min(finite), max(finite)
    width = (high - low) or abs(high) or 1
    low, high = low - margin * width * (low != keep), high + margin * width * (high != keep)
    power = max(10.0 ** math.floor(math.log10(width / 7)), whole)
    step = next(n * power for n in (1, 2, 5, 10) if 7 * n * power >= width * 0.999)
    first = math.floor(low / step + 1e-6)
    last = max(first + 1, math.ceil(high / step - 1e-6))
    low, high = (float(f"{n * step:.12g}") for n in (first, last))
    return AxisScale(low, high, step, _number_format(-math.floor(math.log10(step) + 1e-9)))


def _figure_format(values: Sequence[float]) -> str:
    """Three digits of the largest, or up to five where that tells more of them apart."""
    finite = [value for value in values if math.isfinite(value)]
    least = 2 - math.floor(math.log10(max(map(abs, finite), default=0) or 1))
    apart = {n: len({round(value, n) for value in finite}) for n in range(least, least + 3)}
    return _number_format(max(apart, key=apart.__getitem__))


def _number_format(decimals: int) -> str:
    digits = "#,##0" + ("." + "0" * min(decimals, 15)) * (decimals > 0)
    return f"{digits};\\−{digits};0"
