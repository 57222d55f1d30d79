"""Several estimates together, and where their risk comes from."""

from dataclasses import replace

from ...common.arrays import Floats
from ...common.text import tr
from ...explain.findings import Block, Figure, Rows, Table, Words
from ..summaries import written
from ..vectors import VectorEstimate
from .figures import digits, figure, shown, width_of
from .posterior import density_chart, revision, sample_words


def vector_findings(answer: VectorEstimate) -> list[Block]:
    widths = [width_of(belief.posterior) for belief in answer.beliefs]
    values = "; ".join(map(shown, answer.values, widths))
    rows: Rows = [
        [
            name,
            written(answer.beliefs[n].posterior),
            figure(answer.values[n], widths[n]),
            *map(figure, (answer.covariance[n, n], answer.matrix[n, n], answer.risks[n])),
        ]
        for n, name in enumerate(answer.names)
    ]
    columns = [
        tr("Quantity"),
        tr("Posterior distribution"),
        tr("Estimate"),
        tr("Variance"),
        tr("Weight"),
        tr("Posterior risk"),
    ]
    blocks: list[Block] = [
        Words(tr("Estimates: {values}", values=values), "headline"),
        Words(tr("Posterior risk (the expected loss): {risk}.", risk=shown(answer.risks.sum()))),
        *map(Words, _reasons(answer)),
        Table(tr("Working"), columns, rows, frozenset((n, 2) for n in range(len(rows)))),
        _square(tr("Loss matrix"), answer.names, answer.matrix),
    ]
    if answer.joint != "independent":
        blocks.append(_square(tr("Posterior covariances"), answer.names, answer.covariance))
    for name, belief in zip(answer.names, answer.beliefs, strict=True):
        blocks += density_chart(replace(belief, name=name), 0.95)
        if answer.joint == "independent":
            blocks += revision(belief)
        elif answer.joint == "correlated" and belief.sample:
            blocks.append(sample_words(belief.pair, belief.sample))
    return blocks


def _reasons(answer: VectorEstimate) -> list[str]:
    if answer.joint == "independent":
        return [
            tr(
                "Under any positive definite matrix the estimates are the posterior means. "
                "The quantities are independent, so the risk is the sum of each variance "
                "times its weight on the diagonal."
            )
        ]
    how = tr(
        "The priors are correlated, so the data of one quantity revises the others too. "
        "The posterior precision matrix is the prior’s, plus each n/σ² on its diagonal."
    )
    if answer.joint == "shares":
        how = tr(
            "Each count adds to its prior weight: Dirichlet({prior}) → Dirichlet({posterior}).",
            prior=", ".join(f"{each.prior.parameters[0]:.6g}" for each in answer.beliefs),
            posterior=", ".join(f"{each.posterior.parameters[0]:.6g}" for each in answer.beliefs),
        )
    why = tr(
        "Under any positive definite matrix the estimates are the posterior means. The risk is "
        "the sum of each posterior covariance times its entry in the loss matrix."
    )
    return [how, why]


def _square(title: str, names: list[str], matrix: Floats) -> Table:
    rows: Rows = [
        [name, *(Figure(digits(cell), cell, "precise") for cell in row)]
        for name, row in zip(names, matrix.tolist(), strict=True)
    ]
    return Table(title, ["", *names], rows)
