"""A linear problem: the best action, the break-even value, and what information is worth."""

import numpy as np

from ...analysis.net_gain import NetGain
from ...common.text import tr, with_unit
from ...explain.findings import Block, Chart, Figure, Series, Table, Words, amount_figure
from ...explain.net_gain import net_gain_chart
from ...explain.titles import payoff_title
from ...model.numbers import amount, money, money_difference
from ...model.records import Header
from ..linear import LinearAnswer
from .decisions import best_action
from .figures import digits, figure, shown, width_of
from .posterior import view_of


def value_title(header: Header) -> str:
    return tr("Expected cost") if header.sign < 0 else tr("Expected value")


def linear_findings(answer: LinearAnswer, header: Header) -> list[Block]:
    lines, now, display = answer.lines, answer.now, header.display
    values = tr(
        "{measure}: {value}. Perfect information (EVPI) is worth {evpi}.",
        measure=value_title(header),
        value=money(now.payoffs[now.best[0]], display, header.unit),
        evpi=money(now.evpi, display, header.unit),
    )
    advice = [best_action([lines.names[n] for n in now.best])]
    if answer.gain and answer.gain.best:
        names = tr(" or ").join(f"“{lines.names[n]}”" for n in now.best)
        advice = [
            Words(
                tr("Take a sample of {n} before deciding", n=amount(answer.gain.best)), "headline"
            ),
            Words(tr("Without one, the best action is {names}.", names=names)),
        ]
    blocks: list[Block] = [
        *advice,
        Words(_break_even(answer)),
        Words(values),
    ]
    if answer.gain:
        blocks += _sampling(answer.gain, header, further=answer.belief.sample is not None)
    return [*blocks, *_working(answer, header), _payoff_chart(answer, header)]


def _break_even(answer: LinearAnswer) -> str:
    lines = answer.lines
    if (cut := lines.break_even) is None:
        return tr("The slopes are equal, so there is no break-even value and θ does not matter.")
    above = int(np.argmax(lines.sign * lines.slopes))
    return tr(
        "The actions break even where {name} is {value}: “{above}” is better above it, "
        "and “{below}” below.",
        name=answer.belief.name,
        value=shown(cut, width_of(answer.belief.posterior)),
        above=lines.names[above],
        below=lines.names[1 - above],
    )


def _sampling(gain: NetGain, header: Header, *, further: bool) -> list[Block]:
    best = gain.best
    evsi, cost, engs = money_difference(
        gain.evsi[best], gain.costs.of(gain.sizes)[best], header.display, header.unit
    )
    text = tr("No sample is worth its cost. Decide now.")
    if best:
        text = tr(
            "The best sample size is {n}: EVSI {evsi}, less the cost {cost}, "
            "leaves a net gain (ENGS) of {engs}.",
            n=amount(best),
            evsi=evsi,
            cost=cost,
            engs=engs,
        )
    last = min(len(gain.sizes) - 1, max(20, 3 * best)) if best else len(gain.sizes) - 1
    kept = np.union1d(np.linspace(0, last, 300).round().astype(np.intp), [1, best])
    note = [Words(tr("The sample is in addition to the data so far."), "hint")] * further
    return [
        Words(text),
        *note,
        net_gain_chart(NetGain(kept, gain.evsi[kept], gain.costs), header.unit),
    ]


def _working(answer: LinearAnswer, header: Header) -> list[Block]:
    lines, belief = answer.lines, answer.belief
    outlooks = {tr("Prior distribution"): answer.prior} if answer.prior else {}
    if belief.sample:
        outlooks[tr("Posterior distribution")] = answer.now
    width, known = width_of(belief.posterior), list(outlooks.values())
    rows: list[list[str | Figure]] = [[tr("Mean of θ"), *(figure(o.mean, width) for o in known)]]
    for n, name in enumerate(lines.names):
        slope = lines.slopes[n]
        formula = f"{digits(lines.constants[n])} {'+−'[int(slope < 0)]} {digits(abs(slope))} × θ"
        title = tr("{place}: {cause}", place=name, cause=formula)
        rows.append([title, *(amount_figure(o.payoffs[n], header.display) for o in known)])
    rows.append(["EVPI", *(amount_figure(o.evpi, header.display) for o in known)])
    strong = frozenset((1 + n, column) for column, o in enumerate(known, 1) for n in o.best)
    blocks: list[Block] = [Table(tr("Working"), ["", *outlooks], rows, strong)]
    if lines.break_even is not None:
        text = tr(
            "EVPI = {slopes} × {integral}: the difference of the slopes, times the mean distance "
            "by which θ falls on the other side of the break-even value.",
            slopes=digits(lines.steepness),
            integral=digits(answer.now.evpi / lines.steepness),
        )
        blocks.append(Words(text, "hint"))
    return blocks


def _payoff_chart(answer: LinearAnswer, header: Header) -> Chart:
    lines, (low, high) = answer.lines, view_of(answer.belief)
    width, cut = width_of(answer.belief.posterior), lines.break_even
    first, last = answer.belief.pair.support
    markers = []
    if cut is not None and first <= cut <= last:
        markers.append((cut, tr("break-even: {value}", value=shown(cut, width))))
        low, high = min(low, cut), max(high, cut)
    ends = [low, high]
    series = [
        Series(name, ends, [float(lines.at(x)[n]) for x in ends])
        for n, name in enumerate(lines.names)
    ]
    measure = payoff_title(header)
    return Chart(
        tr("The two actions"), answer.belief.name, with_unit(measure, header.unit), series, markers
    )
