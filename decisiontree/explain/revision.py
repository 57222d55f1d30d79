"""Bayes revision as a textbook lays it out: prior, likelihood, joint and posterior."""

from collections.abc import Sequence

import numpy as np

from ..analysis.revision import Revision, after_each_observation, revise
from ..common.arrays import Floats
from ..common.text import listed, tr
from ..model.graph import Model
from ..model.records import Display, Event, Header, Node
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Trees, Words
from .wording import MOST_ROWS, Wording

_MOST_PATHS = 60


def revision_table(say: Wording, revision: Revision) -> list[Block]:
    """The table, and how to read it."""
    state, signal, joint = revision.state, revision.signal, revision.joint
    states, results = say.solution.outcomes(state), say.solution.outcomes(signal)
    rows: Rows = []
    totals = []
    for r, result in enumerate(results[: MOST_ROWS // (len(states) + 1) + 1]):
        for s, name in enumerate(states):
            figures = (
                revision.prior[s],
                revision.likelihood[s, r],
                joint[s, r],
                revision.posterior[r, s],
            )
            rows.append(["" if s else result, name, *say.chances(figures)])
        totals.append(len(rows))
        rows.append(["", tr("Marginal"), "", "", *say.chances([revision.marginal[r]]), ""])
    columns = [signal, state, tr("Prior"), tr("Likelihood"), tr("Joint"), tr("Posterior")]
    blocks: list[Block] = [
        Table(
            tr("“{state}”, revised by “{signal}”", state=state, signal=signal),
            columns,
            rows,
            frozenset((r, c) for r in totals for c in (1, 4)),
        ),
        Words(
            tr(
                "Joint = prior × likelihood. Marginal = the sum of the joints. "
                "Posterior = joint ÷ marginal."
            ),
            "hint",
        ),
    ]
    if len(totals) < len(results):
        blocks.append(Words(tr("… and {n:,} more.", n=len(results) - len(totals)), "hint"))
    return blocks


def revision_findings(
    solution: Solution, state: str, signal: str, *, fractions: bool = False, trees: bool = True
) -> list[Block]:
    revision, say = revise(solution, state, signal), Wording(solution, fractions=fractions)
    states, results = solution.outcomes(state), solution.outcomes(signal)
    blocks = revision_table(say, revision)
    if others := [f"{k} = {v}" for k, v in solution.observed.items() if k not in (state, signal)]:
        blocks.insert(
            0, Words(tr("The prior already takes in {evidence}.", evidence=listed(others)))
        )
    if trees and revision.joint.size <= _MOST_PATHS:
        style = "fraction" if fractions else say.header.display.probabilities
        display = Display(say.header.display.decimals, style)
        blocks.append(Trees(tr("Probability trees"), _trees(revision, states, results, display)))
    return blocks


def _trees(
    revision: Revision, states: list[str], results: list[str], display: Display
) -> list[Model]:
    """Two probability trees: the state and then the signal, and the same flipped."""
    # An impossible state has no likelihoods. Any valid row will do, as its prior is 0.
    likelihood: Floats = np.where(
        np.isnan(revision.likelihood), 1 / len(results), revision.likelihood
    )
    events = {
        revision.state: Event(states, [], [revision.prior.tolist()]),
        revision.signal: Event(results, [revision.state], likelihood.tolist()),
    }

    def tree(title: str, order: Sequence[str]) -> Model:
        first, second = order
        nodes = [Node(id="root", kind="chance", event=first)]
        for n, outcome in enumerate(events[first].outcomes):
            nodes.append(
                Node(id=f"{n}", parent="root", branch=outcome, kind="chance", event=second)
            )
            nodes += [
                Node(id=f"{n}.{m}", parent=f"{n}", branch=each, kind="end")
                for m, each in enumerate(events[second].outcomes)
            ]
        return Model(nodes, Header(title=title, display=display, events=events))

    return [
        tree(tr("Actual probability tree"), list(events)),
        tree(tr("Information probability tree"), list(events)[::-1]),
    ]


def beliefs_findings(solution: Solution) -> list[Block]:
    """Each state's probabilities after each observation in turn."""
    say, observed = Wording(solution), list(solution.observed.items())
    stages = after_each_observation(solution)
    titles = [
        tr("Prior"),
        *(tr("After {event} = {outcome}", event=k, outcome=v) for k, v in observed),
    ]
    blocks: list[Block] = []
    for name in solution.event_graph.around(solution.observed) or say.header.events:
        if (
            name not in solution.observed
            and len(solution.outcomes(name)) <= 30
            and len(blocks) < 12
        ):
            titles[0] = tr("Marginal") if say.header.events[name].given else tr("Prior")
            rows: Rows = [
                [title, *say.chances(stage.chances_of(name))]
                for title, stage in zip(titles, stages, strict=True)
            ]
            blocks.append(Table(name, ["", *solution.outcomes(name)], rows))
    return blocks
