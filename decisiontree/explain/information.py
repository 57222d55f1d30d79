"""The value of information at one decision, and the best size of a sample."""

import math
from collections.abc import Sequence

import numpy as np

from ..analysis.attitudes import NEUTRAL
from ..analysis.highlights import Highlights
from ..analysis.knowing import Knowing, posterior_evpi, require_possible
from ..analysis.normal_form import payoff_table
from ..analysis.sample_size import SamplePlan, sample_of
from ..analysis.solution import Solution
from ..findings import Block, Chart, Figure, Rows, Series, Table, Words
from ..formula.functions import subtract
from ..model.outcomes import count_labels
from ..numbers import percentage
from ..text import listed, tr, with_unit
from .rules import rule_in_words
from .wording import Wording

_MOST_BARS = 15


def ranking(highlights: Highlights, decision: int) -> list[tuple[str, float]]:
    """Events and plain chance nodes by their value at a decision, largest first."""
    solution, tree = highlights.solution, highlights.solution.tree
    found = [
        (name, value)
        for name, value in solution.information(decision).items()
        if value >= 0 and name not in highlights.withheld
    ]
    for place in range(decision, tree.ends[decision]):
        if tree.deciders[place] == decision and (value := highlights.at_chance(place)) is not None:
            found.append((tree.title(place), value))
    return sorted(found, key=lambda item: -item[1])


def information_findings(
    solution: Solution,
    decision: int,
    state: str = "",
    signal: str = "",
    together: Sequence[str] = (),
) -> list[Block]:
    require_possible(solution, decision)
    say, highlights = Wording(solution), Highlights(solution)
    baseline = tr(
        "The baseline is the best plan at {node} with no more information: “{action}”, at "
        "{value} from there on.",
        node=say.tree.describe(decision),
        action=say.labels(solution.best(decision))[0],
        value=say.money(solution.values_ahead[decision]),
    )
    blocks: list[Block] = [Words(baseline)]
    if highlights.questions:
        blocks.append(
            Words(
                tr(
                    "Some look-alike chance nodes are left out until you say whether they are "
                    "one uncertainty."
                ),
                "hint",
            )
        )
    if state and not highlights.withheld & {state, signal}:
        blocks += _of_state(say, highlights, decision, state, signal)
    if len(together) > 1 and not highlights.withheld.intersection(together):
        apart = sum(solution.information(decision).get(name, 0) for name in together)
        joint = Knowing(solution, decision, together).value()
        blocks.append(
            Words(
                tr(
                    "Knowing {names} together is worth {joint}. "
                    "Their separate values add up to {apart}.",
                    names=listed(together),
                    joint=say.money(joint),
                    apart=say.money(apart),
                )
            )
        )
    if ranked := ranking(highlights, decision)[:_MOST_BARS]:
        names, values = zip(*ranked, strict=True)
        bars = Series("", range(len(values)), values, "span", colour=3)
        blocks.append(
            Chart(
                tr("What it is worth to know each one"),
                with_unit(tr("Value"), say.header.unit),
                "",
                [bars],
                categories=names,
            )
        )
    return blocks


def _of_state(
    say: Wording, highlights: Highlights, decision: int, state: str, signal: str
) -> list[Block]:
    solution, tree = say.solution, say.tree
    evpi = Knowing(solution, decision, [state]).value()
    rows: Rows = [[tr("EVPI of “{name}”", name=state), *say.amounts([evpi])]]
    if (
        solution.strategy.attitude is NEUTRAL
        and (table := payoff_table(solution, decision, state)).is_last
    ):
        rows.append(
            [
                tr("Expected regret of the best action"),
                *say.amounts([(np.nan_to_num(table.regrets) @ table.prior).min()]),
            ]
        )
    blocks: list[Block] = []
    if signal and signal != state:
        knowing = Knowing(solution, decision, [signal])
        evsi = knowing.value()
        rows.append([tr("EVSI of “{name}”", name=signal), *say.amounts([evsi])])
        rows.append(
            [
                tr("Efficiency, EVSI ÷ EVPI"),
                Figure(percentage(share := evsi / evpi if evpi else math.nan), share),
            ]
        )
        bought = [each for _, each in sorted(highlights.purchases.items()) if each.event == signal]
        if any(decision < each.place < tree.ends[decision] for each in bought):
            blocks.append(
                Words(
                    tr(
                        "This plan can already buy “{name}”. For its net gain, choose the "
                        "decision that goes without it.",
                        name=signal,
                    ),
                    "hint",
                )
            )
        elif bought:
            rows.append([tr("Cost"), *say.amounts([bought[0].cost])])
            rows.append(
                [tr("Net gain (ENGS)"), *say.amounts([subtract(np.float64(evsi), bought[0].cost)])]
            )
        if solution.strategy.attitude.shiftable:
            after = zip(
                solution.outcomes(signal),
                say.chances(knowing.chances),
                say.amounts(posterior_evpi(solution, decision, state, signal)),
                strict=True,
            )
            blocks.append(
                Table(
                    tr("What “{name}” is still worth after each result", name=state),
                    [signal, tr("Probability"), tr("Posterior EVPI")],
                    list(after),
                )
            )
    return [
        Table(tr("Value of information"), ["", with_unit(tr("Value"), say.header.unit)], rows),
        *blocks,
    ]


def sample_findings(solution: Solution, plan: SamplePlan) -> list[Block]:
    say, curve = Wording(solution), plan.curve
    _, sample = sample_of(solution, plan.signal)
    if plan.size:
        counts = count_labels(plan.cuts, None if sample.model == "poisson" else plan.size)
        figures = tr(
            "EVSI {evsi} − cost {cost} = net gain {gain}",
            evsi=say.money(curve.evsi[plan.size]),
            cost=say.money(curve.costs.of(curve.sizes)[plan.size]),
            gain=say.money(curve.engs[plan.size]),
        )
        blocks: list[Block] = [
            Words(tr("Sample {n:,}", n=plan.size), "headline"),
            Words(
                tr("By the count in the sample:")
                + "\n"
                + rule_in_words(counts, say.labels(plan.actions))
            ),
            Words(figures),
        ]
    else:
        blocks = [Words(tr("Do not sample"), "headline"), Words(tr("No sample is worth its cost."))]
    baseline = say.labels(solution.best(plan.table.decision))[0]
    hint = tr(
        "The baseline is “{action}” with no sample. Perfect information would be worth {evpi}.",
        action=baseline,
        evpi=say.money(plan.evpi),
    )
    return [*blocks, Words(hint, "hint"), curve.chart(say.header.unit)]
