"""What a simulation found."""

from dataclasses import replace

from ..analysis.advice import measure
from ..analysis.simulation import Simulation
from ..analysis.solution import Solution
from ..findings import Block, Figure, Rows, Table, Words
from ..numbers import percentage
from ..text import tr, with_unit
from .risk import profile_charts, statistics
from .wording import Wording


def simulation_findings(solution: Solution, found: Simulation) -> list[Block]:
    say, error = Wording(solution), tr("Standard error")
    blocks: list[Block] = [
        Words(
            tr(
                "{measure}: {value}, with a standard error of {error} over {n:,} draws.",
                measure=measure(solution),
                value=say.money(found.worth.value),
                error=say.money(found.worth.error),
                n=found.draws,
            )
        ),
        Words(
            tr("No decision sees the draw: each knows only what its own path has revealed."), "hint"
        ),
    ]
    if found.options:
        names = say.labels(found.options)
        rows: Rows = [
            [name, *say.amounts(mean), *(Figure(percentage(share), share) for share in wins)]
            for name, mean, wins in zip(names, found.option_means, found.wins, strict=True)
        ]
        blocks.insert(0, Words(names[found.chosen], "headline"))
        blocks.append(
            Table(
                tr("Options"),
                ["", measure(solution), error, tr("Best in"), error],
                rows,
                frozenset({(found.chosen, 0)}),
            )
        )
    ranked = sorted(found.each.items(), key=lambda item: -item[1].value)
    values: Rows = [
        [name, *say.amounts(value)]
        for name, value in [(tr("All the variables"), found.evpi), *ranked]
    ]
    blocks.append(
        Table(
            tr("What it is worth to know the draw first"),
            ["", with_unit("EVPI", say.header.unit), error],
            values,
        )
    )
    profiles = {tr("Best strategy"): found.results}
    # The mean is known more closely than the played-out totals give it.
    table = statistics(say, profiles)
    table = replace(table, rows=[[tr("Mean"), *say.amounts([found.mean.value])], *table.rows[1:]])
    return [*blocks, *profile_charts(say, profiles), table]
