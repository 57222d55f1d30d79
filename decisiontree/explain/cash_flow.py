"""A plan's cash flow, its payback and its rates of return, and the options side by side."""

import numpy as np

from ..analysis.cash_flow import CashFlow, ExpectedFlows, cash_flows
from ..common.progress import Progress, unwatched
from ..common.text import tr, with_unit
from ..model.numbers import amount, percentage
from ..solver.knowing import require_possible
from ..solver.plan.flow_paths import PATHS, period_of
from ..solver.solution import Solution
from .findings import Block, Chart, Figure, Rows, Series, Table, Words, input_figure, percent_figure
from .titles import mean_title
from .wording import Wording

_MOST_RATES = 5
_HIGHEST_CHARTED = 10  # of the rates of return: 1,000%


def cash_flow_findings(
    solution: Solution,
    decision: int | None = None,
    option: int | None = None,
    progress: Progress = unwatched,
) -> list[Block]:
    """Of the best plan, or of one option. With a decision, its options are compared too."""
    if not solution.tree.has_time:
        return [Words(tr("No branch takes any time, so all amounts fall at the start."))]
    say, options, top = Wording(solution), list[int](), option or 0
    if decision is not None:
        require_possible(solution, decision)
        options = say.compared(decision)
        top = top or next((place for place in options if solution.at(place).reach == 1), 0)
    places = list(dict.fromkeys([top, *options]))
    found = dict(zip(places, cash_flows(solution, places, progress), strict=True))
    name = tr("the best plan") if option is None else f"“{say.tree.label(option)}”"
    blocks: list[Block] = [Words(_in_brief(say, name, found[top]), "headline")]
    blocks += map(Words, say.which_decision(options) if option else [])
    if len(found[top].expected.times):
        blocks += [Words("\n".join(_sentences(say, found[top]))), *_by_period(say, found[top])]
    if len(options) > 1:
        blocks += map(Words, [] if option else say.which_decision(options))
        blocks += [_comparison(say, {p: found[p] for p in options}), *say.others_left_out(decision)]
    curves = {say.tree.label(p): found[p].expected for p in options}
    blocks.append(_against_the_rate(say, curves or {tr("Best strategy"): found[top].expected}))
    return [*blocks, Words(" ".join(_notes(say, list(found.values()))), "hint")]


def _has_gains(flows: ExpectedFlows) -> bool:
    """A model of costs alone has nothing to pay back or to return."""
    return flows.sign > 0 or bool((flows.amounts < 0).any())


def _in_brief(say: Wording, name: str, found: CashFlow) -> str:
    flows = found.expected
    if not len(flows.times):
        return tr("There are no cash flows under {plan}.", plan=name)
    if not _has_gains(flows):
        total = say.money(found.running[-1])
        return tr("Before discounting, {plan} is expected to cost {total}.", plan=name, total=total)
    if flows.payback is None:
        return tr("On its expected flows, {plan} does not pay back.", plan=name)
    if not flows.payback:
        return tr("On its expected flows, {plan} is never behind.", plan=name)
    return tr(
        "On its expected flows, {plan} pays back at year {n}.", plan=name, n=amount(flows.payback)
    )


def _sentences(say: Wording, found: CashFlow) -> list[str]:
    flows, lines = found.expected, []
    if not _has_gains(flows):
        low, high = say.apart(*found.running_bands[:, -1])
        line = tr("The total’s 10th and 90th percentiles are {low} and {high}.", low=low, high=high)
        return [line if low != high else tr("The total’s 10th and 90th percentiles are the same.")]
    at_last = percentage(found.paid_back[-1])
    period = period_of(np.array([flows.payback or np.inf]), found.ends)[0]
    if percentage(found.paid_back[period]) != at_last:
        line = tr(
            "The chance that the money is back by year {n} is {chance}, and in the end {last}.",
            n=amount(found.ends[period]),
            chance=percentage(found.paid_back[period]),
            last=at_last,
        )
        lines.append(line)
    elif found.at_risk:
        lines.append(tr("The chance that the money is back in the end is {last}.", last=at_last))
    (deepest, when), most = flows.deepest, say.money(found.at_risk)
    if deepest:
        fields = {"amount": say.money(deepest), "n": amount(when)}
        lines.append(
            tr("The expected running total is furthest behind at year {n}, by {amount}.", **fields)
        )
    if found.at_risk and found.exact:
        lines.append(tr("The most money at risk, at any year’s end, is {amount}.", amount=most))
    elif found.at_risk:
        line = tr("In 99 cases of 100, at most {amount} is at risk at any year’s end.", amount=most)
        lines.append(line)
    return [*lines, _returns_in_words(flows)]


def _rates(flows: ExpectedFlows) -> str:
    rates = flows.rates_of_return
    return tr(", ").join(map(percentage, rates[:_MOST_RATES])) + " …" * (len(rates) > _MOST_RATES)


def _rate_cell(flows: ExpectedFlows) -> str | Figure:
    rates = flows.rates_of_return
    return Figure(_rates(flows), rates[0]) if len(rates) == 1 else _rates(flows) or tr("no IRR")


def _returns_in_words(flows: ExpectedFlows) -> str:
    if len(flows.rates_of_return) > 1:
        return tr(
            "The expected flows have several internal rates of return: {rates}. "
            "None of them is a guide, so go by the present value.",
            rates=_rates(flows),
        )
    if not flows.amounts.any():
        return tr("The expected flows are all 0, so they have no internal rate of return.")
    if not flows.rates_of_return:
        return tr(
            "The expected flows have no internal rate of return: at no rate are they worth 0."
        )
    line = tr(
        "The expected flows have an internal rate of return (IRR) of {rate}.", rate=_rates(flows)
    )
    if (flows.sign * flows.amounts[flows.amounts != 0][[0, -1]] * [1, -1] > 0).all():
        line += tr(" They come in before they go out, as a loan does, so a lower rate is better.")
    return line + tr(" That is not an expected IRR: each path has a rate of its own, or none.")


def _by_period(say: Wording, found: CashFlow) -> list[Block]:
    years, unit = found.ends.tolist(), say.header.unit
    percentiles = [tr("{n}th percentile", n=n) for n in (10, 90)]
    flow = mean_title(say.header) if say.sign < 0 else tr("Expected flow")
    each_year = [
        Series(flow, years, found.means.tolist(), "bars"),
        Series(
            percentiles[0], years, found.bands[0].tolist(), "ticks", colour=4 if say.sign > 0 else 1
        ),
        Series(
            percentiles[1], years, found.bands[1].tolist(), "ticks", colour=1 if say.sign > 0 else 4
        ),
    ]
    running = [
        Series(tr("Expected"), years, found.running.tolist()),
        *(
            Series(each.label, years, band.tolist(), "dashed", colour=each.colour)
            for each, band in zip(each_year[1:], found.running_bands, strict=True)
        ),
    ]
    titles = [tr("Year"), flow, *percentiles, tr("Running total")]
    columns = list(map(say.amounts, (found.means, *found.bands, found.running)))
    if _has_gains(found.expected):
        titles.append(tr("Chance paid back"))
        columns.append(list(map(percent_figure, found.paid_back.tolist())))
    labels = ["0"] + [
        amount(end) if years[1] == 1 else f"{amount(end - years[1] + 1)}–{amount(end)}"
        for end in years[1:]
    ]
    return [
        Chart(tr("Cash flow, not discounted"), tr("Year"), unit, each_year),
        Chart(tr("Running total, not discounted"), tr("Year"), unit, running),
        Table(
            with_unit(tr("Year by year"), unit), titles, list(zip(labels, *columns, strict=True))
        ),
    ]


def _comparison(say: Wording, found: dict[int, CashFlow]) -> Table:
    each = list(found.values())
    rows: Rows = [
        [tr("Present value"), *say.amounts(say.solution.totals(p)["payoff"] for p in found)],
        [tr("Total, not discounted"), *say.amounts(one.running[-1] for one in each)],
    ]
    if any(_has_gains(one.expected) for one in each):
        paybacks = (one.expected.payback for one in each)
        exact = all(one.exact for one in each)
        rows += [
            [tr("IRR of expected flows"), *(_rate_cell(one.expected) for one in each)],
            [
                tr("Payback (years)"),
                *(tr("never") if p is None else input_figure(p) for p in paybacks),
            ],
            [
                tr("Chance paid back in the end"),
                *(percent_figure(one.paid_back[-1]) for one in each),
            ],
            [
                tr("Most money at risk") if exact else tr("Money at risk, 99 cases of 100"),
                *say.amounts(one.at_risk for one in each),
            ],
        ]
    title = with_unit(tr("The options side by side"), say.header.unit)
    return Table(title, ["", *say.labels(found)], rows)


def _against_the_rate(say: Wording, curves: dict[str, ExpectedFlows]) -> Chart:
    now = say.solution.scope.number_or_nan(say.header.discount_rate)
    marked = [
        rate
        for rate in (now, *(r for flows in curves.values() for r in flows.rates_of_return))
        if -0.5 < rate < _HIGHEST_CHARTED
    ]
    rates = np.linspace(1.2 * min([0, *marked]), 1.3 * max([0.15, *marked]), 131)
    series = [
        Series(name, (100 * rates).tolist(), flows.present_values(rates).tolist())
        for name, flows in curves.items()
    ]
    return Chart(
        tr("Value against the discount rate"),
        with_unit(tr("Discount rate"), "%"),
        with_unit(tr("Present value"), say.header.unit),
        series,
        [(100 * now, tr("now {value}", value=percentage(now)))] if now in marked else [],
    )


def _notes(say: Wording, found: list[CashFlow]) -> list[str]:
    notes = [tr("As the discount rate varies here, each plan is held as it is.")]
    if any(each.price for each in say.header.measures.values()):
        notes.append(tr("These are money alone, without the measures at their prices."))
    if any(each.sampled for each in found):
        note = tr(
            "The expected flows come from all paths. The percentiles, the chances and the money "
            "at risk come from a sample of {n:,}.",
            n=PATHS,
        )
        notes.append(note)
    return notes
