"""What a simulation found."""

from ..analysis.simulation import Simulation
from ..common.text import tr, with_unit
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Words, percent_figure
from .risk import profile_charts, statistics
from .titles import value_title
from .wording import Wording


def simulation_findings(solution: Solution, found: Simulation) -> list[Block]:
    say, error = Wording(found.solution), tr("Standard error")
    blocks: list[Block] = [
        Words(
            tr(
                "{measure}: {value}, with a standard error of {error} over {n:,} draws.",
                measure=value_title(solution),
                # To the digit that its error affects.
                value=say.apart(found.worth.value, found.worth.value + found.worth.error)[0],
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
            [name, *say.amounts(mean), *map(percent_figure, wins)]
            for name, mean, wins in zip(names, found.option_means, found.wins, strict=True)
        ]
        chosen = [n for n, place in enumerate(found.options) if place in found.best]
        action, where = (
            tr(" or ").join(names[n] for n in chosen[:6]),
            say.which_decision(found.options),
        )
        if where:  # the plan's value is not that of this one decision
            blocks += [Words(f"{where[0]}\n" + tr("Recommendation: {action}", action=action))]
        else:
            blocks.insert(0, Words(action, "headline"))
        blocks.append(
            Table(
                tr("Options"),
                ["", value_title(solution), error, tr("Best in"), error],
                rows,
                frozenset((n, 0) for n in chosen),
            )
        )
    singles = [(say.header.called(name), value) for name, value in found.ranked]
    values: Rows = [
        [name, *say.amounts(value)]
        for name, value in [(tr("All the variables"), found.evpi), *singles]
    ]
    blocks.append(
        Table(
            tr("What it is worth to know the draw first"),
            ["", with_unit("EVPI", say.header.unit), error],
            values,
        )
    )
    profiles = {tr("Best strategy"): found.results}
    blocks += map(Words, found.idle)
    return [*blocks, *profile_charts(say, profiles), statistics(say, profiles)]


def variables_worth_knowing(found: Simulation, most: int = 3) -> list[str]:
    """A line for each of the most valuable variables, if its value is clearly above 0."""
    say = Wording(found.solution)
    return [
        tr(
            "Knowing “{name}” from the start would improve this plan by about {value}.",
            name=say.header.called(name),
            value=say.money(float(f"{figure.value:.2g}")),
        )
        for name, figure in found.ranked[:most]
        if figure.is_clearly_positive
    ]
