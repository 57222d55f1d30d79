"""A study's answer for the first page of a report."""

from typing import Any

from ...common.text import tr
from ...distributions.families import with_spread_named
from ...explain.findings import Block, Words
from ...formula.scope import Scope
from ...model.numbers import percentage
from ...model.studies import HypothesisStudy, LinearStudy, Study
from ..reading import exact


def in_brief(study: Study, scope: Scope, answer: dict[str, Any], own: list[Block]) -> list[str]:
    """`own` are the findings of the study's kind, which begin with the answer."""
    if isinstance(study, HypothesisStudy):
        side = int(answer["decision"] == "reject")
        line = tr(
            "Act as if {claim}. The chance that this is so is {chance}.",
            claim=_claims(study, scope)[side],
            chance=percentage(answer["probabilities"][side]),
        )
        return [line]
    sentences = [block.text for block in own if isinstance(block, Words)]
    return sentences[: 3 if isinstance(study, LinearStudy) else 1]


def _claims(study: HypothesisStudy, scope: Scope) -> tuple[str, str]:
    """The null hypothesis and the other."""
    if study.null == "distributions":
        null, other = (
            tr("the data follows {distribution}", distribution=with_spread_named(text))
            for text in study.distributions[:2]
        )
        return null, other
    name = study.quantity.name.strip() or tr("the unknown quantity")
    a, b = (exact(scope.number(study.values[n])) for n in (0, study.null in ("between", "simple")))
    is_a = tr("{name} is {value}", name=name, value=a)
    return {
        "at_most": (
            tr("{name} is at most {most}", name=name, most=a),
            tr("{name} is above {value}", name=name, value=a),
        ),
        "at_least": (
            tr("{name} is at least {least}", name=name, least=a),
            tr("{name} is below {value}", name=name, value=a),
        ),
        "between": (
            tr("{name} is from {least} to {most}", name=name, least=a, most=b),
            tr("{name} is below {least} or above {most}", name=name, least=a, most=b),
        ),
        "equal": (is_a, tr("{name} differs from {value}", name=name, value=a)),
        "simple": (is_a, tr("{name} is {value}", name=name, value=b)),
    }[study.null]
