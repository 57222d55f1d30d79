"""Work out a saved study, for its panel, the command line and reports."""

import math
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..explain.findings import Block, Words
from ..formula.scope import Scope
from ..model.records import Header
from ..model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearStudy,
    QuantityStudy,
    Study,
    VectorStudy,
)
from .actions import compare_actions
from .belief import Belief, revise
from .estimates import estimate
from .explain.brief import in_brief
from .explain.decisions import actions_findings, verdict_findings
from .explain.estimates import estimate_findings
from .explain.linear import linear_findings
from .explain.posterior import belief_findings, interval_words, posterior_headline
from .explain.slices import slices_findings
from .explain.two_distributions import contest_findings
from .explain.vectors import vector_findings
from .hypotheses import HypothesisVerdict, decide
from .kinds import kind_titles, study_title
from .linear import Lines, solve_linear
from .reading import chance
from .summaries import interval, mean_of, sd_of
from .two_distributions import decide_between
from .vectors import estimate_vector


class Outcome(NamedTuple):
    answer: dict[str, Any]  # ready for JSON; a figure that does not exist is None
    findings: Callable[[], list[Block]]  # charts take longer than the answer
    brief: Callable[[], list[str]]  # a headline and a sentence or two, with no term of art


def all_findings(header: Header, progress: Progress = unwatched) -> list[tuple[str, list[Block]]]:
    """Each study's title and findings. A study with a fault has its message in their place."""
    sections = []
    for study in header.studies:
        try:
            blocks = work_out(study, header, progress).findings()
        except DecisionTreeError as error:
            blocks = [Words(str(error))]
        sections.append((study_title(study), blocks))
    return sections


def work_out(study: Study, header: Header, progress: Progress = unwatched) -> Outcome:
    """The header gives the variables, the objective and the unit."""
    scope = Scope(header.variables)
    if isinstance(study, VectorStudy):
        vector = estimate_vector(study, scope)
        answer = {
            "estimate": vector.values,
            "risk": _finite(vector.risks.sum()),
            "posteriors": [_posterior(belief, 0.95) for belief in vector.beliefs],
            "covariance": [list(map(_finite, row)) for row in vector.covariance],
        }
        own = _once(lambda: vector_findings(vector))
        return Outcome(answer, own, lambda: in_brief(study, scope, answer, own()))
    answer, own, belief, lines = _answer(study, header, scope, progress)
    own = _once(own)
    if belief is None:
        return Outcome(answer, own, lambda: in_brief(study, scope, answer, own()))
    level = chance(scope, study.credible, tr("Credible level"))

    def brief() -> list[str]:
        return [*in_brief(study, scope, answer, own()), interval_words(belief, level).text]

    def findings() -> list[Block]:
        first = own() or [posterior_headline(belief)]
        return [
            *first,
            *belief_findings(belief, level),
            *slices_findings(study, belief, header, lines),
        ]

    return Outcome(answer | {"posterior": _posterior(belief, level)}, _once(findings), brief)


def _answer(
    study: QuantityStudy, header: Header, scope: Scope, progress: Progress
) -> tuple[dict[str, Any], Callable[[], list[Block]], Belief | None, Lines | None]:
    answer: dict[str, Any]
    if isinstance(study, EstimateStudy):
        found = estimate(study, scope, progress)
        answer = {"estimate": found.value, "risk": _finite(found.risk)}
        own_title = "" if study.name.startswith(kind_titles()["estimate"]) else study.name.strip()
        return answer, lambda: estimate_findings(found, own_title), found.target.belief, None
    if isinstance(study, HypothesisStudy) and study.null == "distributions":
        contest = decide_between(study, scope)
        region = contest.region
        answer = _verdict(contest) | {
            "likelihood_ratio": _finite(contest.ratio),
            "intervals": None if region is None else [list(map(_finite, ends)) for ends in region],
        }
        return answer, lambda: contest_findings(contest), None, None
    if isinstance(study, HypothesisStudy):
        verdict = decide(study, scope)
        answer = _verdict(verdict) | {"region": verdict.region and asdict(verdict.region)}
        return answer, lambda: verdict_findings(verdict), verdict.belief, None
    if isinstance(study, ActionsStudy):
        risks = compare_actions(study, scope)
        answer = {"actions": risks.names, "risks": risks.risks, "best": risks.best}
        return answer, lambda: actions_findings(risks), risks.target.belief, None
    if isinstance(study, LinearStudy):
        solved = solve_linear(study, scope, header.sign, progress)
        answer = {
            "break_even": solved.lines.break_even,
            "values": solved.now.payoffs,
            "best": solved.now.best,
            "evpi": solved.now.evpi,
            "prior_evpi": solved.prior and solved.prior.evpi,
            **(solved.gain.answer() if solved.gain else {}),
        }
        return answer, lambda: linear_findings(solved, header), solved.belief, solved.lines
    return {}, list, revise(study.quantity, scope), None


def _verdict(verdict: HypothesisVerdict) -> dict[str, Any]:
    return {
        "decision": "reject" if verdict.reject else "accept",
        "probabilities": list(map(float, verdict.after)),
        "risks": list(map(float, verdict.risks)),
        "threshold": verdict.threshold,
    }


def _once(findings: Callable[[], list[Block]]) -> Callable[[], list[Block]]:
    """Without numpy's warnings: a density can be infinite at an edge, which charts leave out."""
    return np.errstate(all="ignore")(cache(findings))


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _posterior(belief: Belief, level: float) -> dict[str, Any]:
    posterior = belief.posterior
    return {
        "family": posterior.family,
        "parameters": posterior.parameters,
        "mean": _finite(mean_of(posterior)),
        "sd": _finite(sd_of(posterior)),
        "interval": list(map(_finite, interval(posterior, level))),
    }
