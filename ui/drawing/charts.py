"""Charts in the look of the tree. matplotlib loads on first use, and never touches the window."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from decisiontree.common.arrays import Floats
from decisiontree.common.errors import DecisionTreeError
from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Chart, Regions, Series

from ..common.resources import RESOURCES
from .chart_text import LINE, axis_lines, legend_of, lines_of, tick_texts, width_of
from .theme import LIGHT, Theme
from .typeset import FAMILIES, printable

WIDTH = 640  # pixels of the screen, in a file
Box = tuple[float, float, float, float]  # left, top, width and height, in pixels of the screen
_LARGEST = 1e304  # past it, the arithmetic of an axis overflows
_NAMES = 0.45  # the share of the width that the bars' names may take
_HEADS = "os^Dv<"
_lock = threading.Lock()  # matplotlib's settings are global


@cache
def _load_fonts() -> frozenset[int]:
    """Give matplotlib the bundled fonts. Returns the code points that they can draw."""
    from matplotlib import font_manager

    paths = [RESOURCES / "fonts" / name for name in ("Inter-Regular.otf", "wqy-microhei.ttc")]
    for path in paths:
        font_manager.fontManager.addfont(path)
    return frozenset(code for path in paths for code in font_manager.get_font(path).get_charmap())


def height_of(chart: Chart, width: int = WIDTH) -> int:
    if not chart.sideways:
        return max(300, _around(chart, width) + 170)
    return max(170, least_height(chart, width) + 15 + 6 * len(chart.categories))


def least_height(chart: Chart, width: int) -> int:
    """The least height at which the chart's labels do not touch."""
    if not chart.sideways:
        return _around(chart, width) + 104
    lines = max((len(lines_of(name, _NAMES * width)) for name in chart.categories), default=1)
    bars = (1 + LINE * lines) * len(chart.categories)
    return _around(chart, width) + LINE * bool(chart.markers) + bars


def _around(chart: Chart, width: int) -> int:
    """The height of what stands above and below the plot."""
    title = 6 + 18 * len(_title(chart, width)) if chart.title else 0
    return 48 + title + legend_of(chart, width).height


def _title(chart: Chart, width: int) -> list[str]:
    return lines_of(shortened(chart.title, 120), 0.84 * width)  # its letters are larger


def _joined(lines: list[str]) -> str:
    return "\n".join(_clean(line, 120) for line in lines)


def render(
    chart: Chart, kind: str, *, theme: Theme = LIGHT, width: int = WIDTH, scale: float = 3
) -> bytes:
    """The chart as a "png", "svg" or "pdf" file. Safe to call from any thread."""
    with drawn(chart, theme, width, height_of(chart, width)) as figure:
        return _saved(figure, kind, scale)


def on_screen(
    chart: Chart, theme: Theme, width: int, height: int, scale: float
) -> tuple[bytes, list[Box]]:
    """RGBA pixels in rows of `int(width * scale)`, and the band that each category takes up."""
    with drawn(chart, theme, width, height) as figure:
        # Half a pixel more, so that rounding cannot lose a column.
        figure.set_figwidth((int(width * scale) + 0.5) / (96 * scale))
        pixels = _saved(figure, "rgba", scale)
        to_share = figure.axes[0].transData - figure.transFigure
        edges = [to_share.transform((n - 0.5, n - 0.5)) for n in range(len(chart.categories) + 1)]
    if chart.sideways:
        rows = pairwise(height * (1 - y) for _, y in edges)
        return pixels, [(0, top, width, bottom - top) for top, bottom in rows]
    columns = pairwise(width * x for x, _ in edges)
    return pixels, [(left, 0, right - left, height) for left, right in columns]


def _saved(figure: Any, kind: str, scale: float) -> bytes:
    out = io.BytesIO()
    figure.savefig(out, format=kind, dpi=96 * scale)
    return out.getvalue()


@contextmanager
def drawn(chart: Chart, theme: Theme, width: int, height: int) -> Iterator[Any]:
    """A matplotlib figure, to be used within this context only."""
    import matplotlib
    from matplotlib.figure import Figure

    settings: Any = {
        "font.family": FAMILIES,
        "font.size": 9,
        "text.parse_math": False,  # or "$5 to $10" would turn into mathematics
        "figure.facecolor": theme.paper,
        "axes.facecolor": theme.paper,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.edgecolor": theme.line,
        "grid.color": theme.rule,
        "legend.handlelength": 1.6,
        "legend.handletextpad": 0.6,
        "legend.columnspacing": 1.3,
        "legend.labelspacing": 0.4,
        "text.color": theme.ink,
        **dict.fromkeys(("axes.labelcolor", "xtick.color", "ytick.color"), theme.muted),
    }
    require_drawable(chart)
    with _lock, matplotlib.rc_context(settings):
        _load_fonts()
        figure = Figure((width / 96, height / 96), layout="constrained")
        _draw(figure, chart, theme, width)
        yield figure


def require_drawable(chart: Chart) -> None:
    parts: list[Series | Regions] = [*chart.series, *filter(None, [chart.regions])]
    for part in parts:
        sizes = abs(np.concatenate([part.x, part.y]))
        if (sizes[np.isfinite(sizes)] > _LARGEST).any():
            raise DecisionTreeError(tr("These figures are too large to chart."))


def _clean(text: str, limit: int = 70) -> str:
    known = _load_fonts()
    return "".join(c if ord(c) in known else "□" for c in shortened(printable(text), limit))


def _colour(theme: Theme, number: int) -> str:
    colours = (theme.best, theme.decision, theme.chance, theme.information, theme.loss, theme.line)
    return colours[number % len(colours)]


def _draw(figure: Any, chart: Chart, theme: Theme, width: int) -> None:
    axes = figure.add_subplot()
    if chart.title:
        figure.suptitle(_joined(_title(chart, width)), x=0.01, ha="left", fontsize=10.5)
    names = [lines_of(name, _NAMES * width) for name in chart.categories]
    beside = max((width_of(line) for lines in names for line in lines), default=0)
    across = width - 30 - (beside if chart.sideways else 60)
    up = figure.get_figheight() * 96 - _around(chart, width)
    axes.set(
        xlabel=_joined(axis_lines(chart.x_label, across)),
        ylabel=_joined(axis_lines(chart.y_label, up + LINE)),
    )
    handles = _draw_regions(axes, chart.regions, theme) if chart.regions else []
    for number, series in enumerate(chart.series):
        number = number if series.colour is None else series.colour
        handle = _draw_series(axes, series, number, theme, chart.sideways)
        handles += [handle] if series.label else []
    if chart.counts:
        axes.xaxis.get_major_locator().set_params(integer=True)
    _number_axes(axes, across)
    if names:
        axis = axes.yaxis if chart.sideways else axes.xaxis
        axis.set_ticks(range(len(names)), list(map(_joined, names)))
    if chart.sideways:
        # A marker's label needs about a line of text above the first bar.
        pitch = max(16, (figure.get_figheight() * 96 - 130) / (len(chart.categories) or 1))
        axes.set_ylim(len(chart.categories) - 0.4, -0.6 - 16 / pitch * bool(chart.markers))
        axes.use_sticky_edges = False
    axes.grid(not chart.regions, axis="x" if chart.sideways else "y")
    low, high = axes.get_xlim()
    for number, (x, text) in enumerate(chart.markers):
        axes.axvline(x, color=theme.muted, linewidth=0.9, linestyle=":")
        left = x > (low + high) / 2
        axes.annotate(
            _joined(lines_of(text, across / 2)),
            (x, 1),
            xycoords=("data", "axes fraction"),
            textcoords="offset points",
            xytext=(-3 if left else 3, -2 - 12 * (number % 4)),
            ha="right" if left else "left",
            va="top",
            bbox={"facecolor": theme.paper, "edgecolor": "none", "pad": 1, "alpha": 0.8},
        )
    if (legend := legend_of(chart, width)).entries:
        texts, where = list(map(_joined, legend.entries)), "outside lower center"
        figure.legend(handles[: len(texts)], texts, loc=where, frameon=False, ncols=legend.columns)


def _number_axes(axes: Any, across: float) -> None:
    """Decimals agree along an axis, and long figures get fewer ticks, so that they do not touch."""
    from matplotlib.ticker import FuncFormatter

    for axis in (axes.xaxis, axes.yaxis):
        formatter: Any = FuncFormatter(lambda value, _: tick_texts([value])[0])
        formatter.format_ticks = tick_texts
        axis.set_major_formatter(formatter)
    texts = tick_texts(axes.get_xticks())
    fitting = int(across / (max(map(width_of, texts), default=0) + 24))
    if fitting < len(texts) - 1:
        axes.xaxis.get_major_locator().set_params(nbins=max(1, fitting))


def _draw_series(axes: Any, series: Series, number: int, theme: Theme, sideways: bool) -> Any:
    x, y, colour = np.array(series.x, float), np.array(series.y, float), _colour(theme, number)
    if series.kind == "span":
        return axes.barh(x, y - series.base, 0.62, series.base, color=colour)
    if series.kind == "stem":
        return _draw_stems(axes, x, y, number, colour)
    if series.kind == "bins":
        edges = np.r_[x - series.base / 2, x[-1] + series.base / 2]
        axes.stairs(y, edges, color=colour, linewidth=1.3)
        return axes.stairs(y, edges, color=colour, alpha=0.25, fill=True)
    if series.kind in ("bars", "ticks"):
        return _draw_by_period(axes, x, y, colour, filled=series.kind == "bars")
    if series.kind in ("joined", "crosses"):
        return _draw_named(axes, series, colour)
    if series.kind == "dots":
        return _draw_dots(axes, x, y, number, colour)
    if series.kind == "area":
        return axes.fill_between(x, series.base, y, color=colour, alpha=0.18, linewidth=0)
    if series.kind == "points":
        x, y = (y, x) if sideways else (x, y)
        return axes.scatter(x, y, 26, theme.ink, marker="D", edgecolors=theme.paper, zorder=3)
    dashes = "--" if series.kind == "dashed" else ("-", "-.", ":")[number // 6 % 3]
    style = "steps-post" if series.kind == "step" else "default"
    return axes.plot(x, y, color=colour, linewidth=1.7, linestyle=dashes, drawstyle=style)[0]


def _draw_dots(axes: Any, x: Floats, y: Floats, number: int, colour: str) -> Any:
    """Each series has its own shape. One with few dots has larger ones, and lies on top."""
    for axis, values in ((axes.xaxis, x), (axes.yaxis, y)):
        axis.get_major_locator().set_params(integer=bool((values % 1 == 0).all()))
    size = float(np.clip(4000 / max(1, len(x)), 6, 26))
    head = _HEADS[number % len(_HEADS)]
    return axes.scatter(x, y, size, colour, marker=head, linewidths=0, zorder=2 + size / 100)


def _draw_by_period(axes: Any, x: Floats, y: Floats, colour: str, *, filled: bool) -> Any:
    width = 0.7 * np.diff(x).min(initial=max(1, np.ptp(x)))
    axes.xaxis.get_major_locator().set_params(integer=True)
    axes.use_sticky_edges = False
    if filled:
        return axes.bar(x, y, width, color=colour, alpha=0.6)
    return axes.hlines(y, x - width / 2, x + width / 2, color=colour, linewidth=1.7, zorder=3)


def _draw_named(axes: Any, series: Series, colour: str) -> Any:
    """Names stand by turns above and below their points, so that neighbours' do not collide."""
    for n, (name, *point) in enumerate(zip(series.names, series.x, series.y, strict=False)):
        above = series.kind == "crosses" or not n % 2
        axes.annotate(
            _clean(name, 24),
            point,
            textcoords="offset points",
            xytext=(0, 7 if above else -7),
            ha="center",
            va="bottom" if above else "top",
        )
    axes.margins(0.1, 0.18)
    style = "o-" if series.kind == "joined" else "x"
    return axes.plot(series.x, series.y, style, color=colour, markeredgewidth=1.7, markersize=5)[0]


def _draw_stems(axes: Any, x: Floats, y: Floats, number: int, colour: str) -> Any:
    """Each series has thinner stems and its own shape of head, so that none hides another."""
    rank = number % len(_HEADS)
    axes.vlines(x, 0, y, color=colour, linewidth=3.4 * 0.68**rank, zorder=2 + rank)
    heads = {"facecolors": colour if not rank else "none", "edgecolors": colour, "linewidths": 1.4}
    axes.axhline(0, linewidth=0)
    return axes.scatter(x, y, 38 + 8 * rank, marker=_HEADS[rank], zorder=9, **heads)


def _draw_regions(axes: Any, regions: Regions, theme: Theme) -> list[Any]:
    from matplotlib.colors import to_rgba
    from matplotlib.patches import Patch

    winners = np.array(regions.winners)
    colours = [to_rgba(_colour(theme, number), 0.45) for number in regions.colours]
    extent = (regions.x[0], regions.x[-1], regions.y[0], regions.y[-1])
    picture = np.array([*colours, to_rgba(theme.paper)])[winners]
    axes.imshow(picture, origin="lower", extent=extent, aspect="auto", interpolation="nearest")
    return [Patch(color=colours[n]) for n in np.unique(winners) if n >= 0]
