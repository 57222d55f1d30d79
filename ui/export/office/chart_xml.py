"""The elements of an Office chart. Each setting is spelt out, as programs differ on defaults."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from xlsxwriter.utility import xl_col_to_name

from ...drawing.typeset import printable

SHEET = "Data"
INK, GREY, FAINT = "tx1", "8A94A3", "C9CED6"  # a colour is a slot of the theme, or else RGB
NO_LINE = "<a:ln><a:noFill/></a:ln>"


def tag(name: str, *inside: str) -> str:
    return f"<c:{name}>{''.join(inside)}</c:{name}>"


def settings(**values: object) -> str:
    """An element for each value, in the order given. That must be the schema's order."""
    return "".join(f"<c:{name} val={quoteattr(str(value))}/>" for name, value in values.items())


def fill(colour: str) -> str:
    kind = "srgbClr" if colour.isupper() else "schemeClr"
    return f'<a:solidFill><a:{kind} val="{colour}"/></a:solidFill>'


def line(colour: str, points: float, dashes: str = "solid") -> str:
    return f'<a:ln w="{round(points * 12_700)}">{fill(colour)}<a:prstDash val="{dashes}"/></a:ln>'


def marker(head: str, colour: str, size: int = 8) -> str:
    look = tag("spPr", "<a:noFill/>" if head == "x" else fill(colour), line(colour, 1))
    return tag("marker", settings(symbol=head, size=size), look)


def font(points: float) -> str:
    run = f'<a:defRPr sz="{max(100, round(points * 100))}" b="0">{fill(INK)}</a:defRPr>'
    return tag("txPr", f"<a:bodyPr/><a:p><a:pPr>{run}</a:pPr><a:endParaRPr/></a:p>")


def rich(text: str, points: float, *, bold: bool = False) -> str:
    look = f'<a:rPr sz="{max(100, round(points * 100))}" b="{bold:d}">{fill(INK)}</a:rPr>'
    run = f"<a:r>{look}<a:t>{escape(printable(text))}</a:t></a:r>"
    return tag("tx", tag("rich", f"<a:bodyPr/><a:p>{run}</a:p>"))


def title(text: str, points: float, *, bold: bool = False) -> str:
    return tag("title", rich(text, points, bold=bold), settings(overlay=0)) if text else ""


def number_format(code: str) -> str:
    return f'<c:numFmt formatCode={quoteattr(code)} sourceLinked="0"/>'


def labels_at(position: str, *, shown: bool = True) -> str:
    return settings(
        dLblPos=position,
        showLegendKey=0,
        showVal=int(shown),
        showCatName=0,
        showSerName=0,
        showPercent=0,
        showBubbleSize=0,
    )


def cells(column: int, top: int, count: int, values: Mapping[int, float | str]) -> str:
    """A reference to part of a column, with a copy of its values. `top` counts from 1."""
    letter = xl_col_to_name(column, col_abs=True)
    kind = "str" if any(isinstance(value, str) for value in values.values()) else "num"
    points = (
        f'<c:pt idx="{n}"><c:v>{escape(printable(str(value)))}</c:v></c:pt>'
        for n, value in values.items()
    )
    return tag(
        f"{kind}Ref",
        tag("f", f"{SHEET}!{letter}${top}:{letter}${top + count - 1}"),
        tag(f"{kind}Cache", settings(ptCount=count), *points),
    )


class AxisScale(NamedTuple):
    low: float
    high: float
    step: float
    format: str


def axis(
    number: int,
    side: str,
    name: str,
    points: float,
    scale: AxisScale | None = None,
    *,
    crossing: float | None = None,
    grid: bool = False,
    between: str = "between",
) -> str:
    """Axis 1 or 2. With no `scale` it is of categories, which on the left run downwards.

    `crossing` is where it meets the other axis. By default that is at the bottom or the left.
    """
    downwards = scale is None and side == "l"
    ends = settings(max=scale.high, min=scale.low) if scale else ""
    is_under_bars = scale is not None and side == "b" and between == "between"
    return tag(
        "valAx" if scale else "catAx",
        settings(axId=number),
        tag("scaling", settings(orientation="maxMin" if downwards else "minMax"), ends),
        settings(delete=0, axPos=side),
        tag("majorGridlines", tag("spPr", line(FAINT, 0.25))) * grid,
        title(name, points),
        number_format(scale.format if scale else "General"),
        settings(majorTickMark="none", minorTickMark="none"),
        settings(tickLblPos="nextTo" if scale else "low"),
        tag("spPr", NO_LINE if grid else line(GREY, 0.75)),
        font(points),
        settings(crossAx=3 - number),
        settings(crosses="max" if is_under_bars else "autoZero")
        if crossing is None
        else settings(crossesAt=crossing),
        settings(crossBetween=between, majorUnit=scale.step) if scale else "",
        settings(tickLblSkip=1) * downwards,
    )
