"""The value of information at one decision, and the best size of a sample."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ..analysis.annotation import Annotations
from ..analysis.knowing import Knowing, efficiency, posterior_evpi, sum_of_separate_values
from ..analysis.net_gain import net_gain
from ..analysis.normal_form import payoff_table
from ..analysis.sample_size import SamplePlan, sample_of
from ..common.text import listed, tr, with_unit
from ..model.outcomes import count_labels
from ..solver.attitudes import NEUTRAL
from ..solver.knowing import require_possible
from ..solver.solution import Solution
from .findings import Block, Chart, Rows, Series, Table, Words, percent_figure
from .net_gain import net_gain_chart
from .rules import count_names, rule_in_words
from .wording import Wording

_MOST_BARS = 15


class Valued(NamedTuple):
    """An event or a plain chance node, with what it is worth to know."""

    name: str
    value: float
    node: str | None  # where the tree draws it
    quoted: str  # the name, for a sentence


def valued_at(annotations: Annotations, decision: int) -> list[Valued]:
    """At a decision, the most valuable first."""
    solution, tree = annotations.solution, annotations.solution.tree
    below = tree.subtree(decision)

    def node_of(event: str) -> str | None:
        places = annotations.drawn.get(event, [])
        return next(map(tree.id_of, chain((p for p in places if p in below), places)), None)

    found = [
        Valued(name, value, node_of(name), f"“{name}”")
        for name, value in solution.information(decision, thorough=True).items()
        if value >= 0 and name not in annotations.withheld
    ]
    for place in below:
        if (
            tree.decision_above(place) == decision
            and (value := annotations.at_chance(place)) is not None
        ):
            name, quoted = _name_of(solution, place), tree.names.quoted(place)
            found.append(Valued(name, value, tree.id_of(place), quoted))
    return sorted(found, key=lambda each: -each.value)


def ranked_by_value(annotations: Annotations, decision: int) -> list[tuple[str, float]]:
    return [(each.name, each.value) for each in valued_at(annotations, decision)]


def worth_chart(say: Wording, ranked: list[Valued]) -> Chart:
    names, values, nodes, _ = zip(*ranked[:_MOST_BARS], strict=True)
    return Chart(
        tr("What it is worth to know each one"),
        with_unit(tr("Value"), say.header.unit),
        "",
        [Series("", range(len(values)), values, "span", colour=3)],
        categories=names,
        nodes=nodes,
    )


def about_distributions() -> str:
    return tr("Simulation gives what it is worth to know a variable that has a distribution.")


def _name_of(solution: Solution, place: int) -> str:
    title, quoted = solution.tree.title(place), solution.tree.names.quoted(place)
    return title if quoted == f"“{title}”" else quoted


def likely_states(solution: Solution, decision: int) -> list[str]:
    """The events: first those that a test bears on, and then those drawn after the decision."""
    tree, events = solution.tree, solution.tree.header.events
    below = {tree.body(place).event for place in tree.ahead("chance", decision)}
    tests = solution.offers.tests | solution.offers.on_sale
    tested = {given for name in tests for given in events[name].given}
    related = {given for event in events.values() for given in event.given}
    ranks = {e: (e not in tested, e not in below, e in tests, e not in related) for e in events}
    return sorted(events, key=ranks.__getitem__)


def likely_signals(solution: Solution, state: str) -> list[str]:
    """The events that tell of a state: first the tests that can still be bought."""
    offers = solution.offers
    others = [name for name in solution.event_graph.around([state]) if name != state]
    tests = offers.tests | offers.on_sale
    return sorted(
        others, key=lambda e: (e not in tests, e in solution.observed, e not in offers.on_sale)
    )


def information_findings(
    solution: Solution,
    decision: int,
    state: str = "",
    signal: str = "",
    together: Sequence[str] = (),
) -> list[Block]:
    """What each uncertainty is worth at a decision.

    `state` and `signal` add a table of their EVPI and EVSI. `together` adds a joint value.
    """
    require_possible(solution, decision)
    say, annotations = Wording(solution), Annotations(solution)
    baseline = tr(
        "The baseline is the best plan at {node} with no more information: “{action}”, at "
        "{value} from there on.",
        node=say.decision(decision),
        action=say.best(decision),
        value=say.money(solution.at(decision).value_ahead),
    )
    blocks: list[Block] = [Words(baseline)]
    if annotations.questions:
        blocks.append(
            Words(
                tr(
                    "Some look-alike chance nodes are left out until you say whether they are "
                    "one uncertainty."
                ),
                "hint",
            )
        )
    if state and not annotations.withheld & {state, signal}:
        blocks += _of_state(say, annotations, decision, state, signal)
    if len(together) > 1 and not annotations.withheld.intersection(together):
        joint, apart = say.apart(
            Knowing(solution, decision, together).value(),
            sum_of_separate_values(solution, decision, together),
        )
        blocks.append(
            Words(
                tr(
                    "Knowing {names} together is worth {joint}. "
                    "Their separate values add up to {apart}.",
                    names=listed(together),
                    joint=joint,
                    apart=apart,
                )
            )
        )
    if solution.at_means.distributions:
        blocks.append(Words(about_distributions(), "hint"))
    if ranked := valued_at(annotations, decision):
        blocks.append(worth_chart(say, ranked))
    return blocks


def _term_of(annotations: Annotations, name: str) -> str:
    return tr("{term} of “{name}”", term=annotations.term(name), name=name)


def _of_state(
    say: Wording, annotations: Annotations, decision: int, state: str, signal: str
) -> list[Block]:
    solution, tree = say.solution, say.tree
    evpi = Knowing(solution, decision, [state]).value()
    rows: Rows = [[_term_of(annotations, state), *say.amounts([evpi])]]
    if solution.attitude is NEUTRAL and (table := payoff_table(solution, decision, state)).is_last:
        regret = say.amounts([table.least_expected_regret])
        rows.append([tr("Expected regret of the best action"), *regret])
    blocks: list[Block] = []
    if others := annotations.independent_of(state):
        line = tr("“{name}” is taken as independent of {names}.", name=state, names=listed(others))
        blocks.append(Words(line))
    if signal and signal != state:
        knowing = Knowing(solution, decision, [signal])
        evsi = knowing.value()
        rows.append([_term_of(annotations, signal), *say.amounts([evsi])])
        if signal in annotations.tests and state not in annotations.tests:
            rows.append([tr("Efficiency, EVSI ÷ EVPI"), percent_figure(efficiency(evsi, evpi))])
        bought = [each for _, each in sorted(annotations.purchases.items()) if each.event == signal]
        if any(each.place in tree.subtree(decision)[1:] for each in bought):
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
            rows.append([tr("Net gain (ENGS)"), *say.amounts([net_gain(evsi, bought[0].cost)])])
        if solution.attitude.shiftable:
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
        costs = curve.costs.of(curve.sizes)
        evsi, cost, gain = say.difference(curve.evsi[plan.size], costs[plan.size])
        figures = tr("EVSI {evsi} − cost {cost} = net gain {gain}", evsi=evsi, cost=cost, gain=gain)
        blocks: list[Block] = [
            Words(tr("Sample {n:,}", n=plan.size), "headline"),
            Words(
                tr("By the count X in the sample:")
                + "\n"
                + rule_in_words(count_names(counts), say.labels(plan.actions))
            ),
            Words(figures),
        ]
    else:
        blocks = [Words(tr("Do not sample"), "headline"), Words(tr("No sample is worth its cost."))]
    baseline = say.best(plan.table.decision)
    hint = tr(
        "The baseline is “{action}” with no sample. Perfect information would be worth {evpi}.",
        action=baseline,
        evpi=say.money(plan.evpi),
    )
    return [*blocks, Words(hint, "hint"), net_gain_chart(curve, say.header.unit)]
