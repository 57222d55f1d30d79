"""How bad the bad cases are, and the chance of missing a target."""

from dataclasses import replace

from ..analysis.risk import TAIL, RiskProfile
from ..common.text import tr, with_unit
from ..model.numbers import percentage
from ..model.records import MONEY
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Words, percent_figure
from .risk import compared_profiles, profile_charts
from .wording import Wording


def downside_findings(
    solution: Solution,
    decision: int | None = None,
    target: float | None = None,
    measure: str = MONEY,
) -> list[Block]:
    """Of the best strategy or, at a decision, of each option, the best first."""
    say = Wording(solution, measure=measure)
    profiles = compared_profiles(say, decision)
    share, each = percentage(TAIL), profiles.values()
    first, *lines = (_in_words(say, *pair, target) for pair in profiles.items())
    rows: Rows = [
        [tr("Mean"), *say.amounts(p.mean for p in each)],
        [
            tr("Mean of the highest {share}", share=share)
            if say.sign < 0
            else tr("Mean of the lowest {share}", share=share),
            *say.amounts(p.tail_mean() for p in each),
        ],
    ]
    curves = profile_charts(say, profiles)[1]
    if target is not None:
        rows += [
            [
                tr("Chance of missing the target"),
                *(percent_figure(p.miss(target)[0]) for p in each),
            ],
            [tr("Mean gap when it is missed"), *say.amounts(p.miss(target)[1] for p in each)],
        ]
        marker = (target, tr("target {value}", value=say.money(target)))
        curves = replace(curves, markers=[marker])
    context = [] if decision is None else say.which_decision(say.tree.children(decision))
    return [
        Words(first, "headline"),
        *[Words("\n".join([*lines, *context]))] * bool(lines or context),
        Table(with_unit(measure or tr("Total"), say.header.unit), ["", *profiles], rows),
        *say.others_left_out(decision),
        curves,
    ]


def _in_words(say: Wording, name: str, profile: RiskProfile, target: float | None) -> str:
    fields = {"plan": name, "share": percentage(TAIL), "mean": say.money(profile.tail_mean())}
    line = (
        tr("With “{plan}”, the worst {share} of cases average {mean}.", **fields)
        if say.has_direction
        else tr("With “{plan}”, the lowest {share} of cases average {mean}.", **fields)
    )
    if target is None:
        return line
    fields = {"chance": percentage(profile.miss(target)[0]), "target": say.money(target)}
    if say.sign < 0:
        return line + tr(" The chance of more than {target} is {chance}.", **fields)
    return line + tr(" The chance of less than {target} is {chance}.", **fields)
