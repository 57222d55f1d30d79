"""Every analysis, grouped by the question that it answers."""

from typing import NamedTuple

from decisiontree.common.text import tr

from ..document.document import Document
from . import money, plain
from .analysis import AnalysisEntry
from .bayes import ObservePanel, RevisionPanel
from .decision_rules import ForwardPanel, ReversePanel
from .information import InformationPanel, SamplePanel
from .interest import FactorsPanel, has_factors
from .risk import AttitudePanel, RiskPanel, SimulationPanel
from .rollback_steps import StepsPanel
from .scenarios import ChangesPanel, ScenariosPanel
from .sensitivity import OneWayPanel, TornadoPanel, TwoWayPanel
from .studies.catalogue import studies
from .what_if import WhatIfPanel


class Group(NamedTuple):
    title: str
    entries: dict[str, AnalysisEntry]


def _has_sample(document: Document) -> bool:
    return any(event.sample for event in document.model.header.events.values())


def _has_variables(document: Document) -> bool:
    return bool(document.model.header.variables)


def _has_events(document: Document) -> bool:
    return bool(document.model.header.events)


def _has_test(document: Document) -> bool:
    return any(event.given for event in document.model.header.events.values())


def _has_a_past(document: Document) -> bool:
    return len(document.saved_tree) > 0


def _has_time(document: Document) -> bool:
    return document.tree.has_time


def _has_measures(document: Document) -> bool:
    return bool(document.model.header.measures)


def _has_later_decision(document: Document) -> bool:
    decisions = document.tree.of_kind("decision")
    return bool(decisions) and decisions[-1] > 0  # the root's place is 0


def _goes_on(document: Document) -> bool:
    """Whether anything may be decided, or go round, after the first node."""
    return not document.tree.is_whole or _has_later_decision(document)


def catalogue() -> dict[str, Group]:
    choice = {
        "recommendation": AnalysisEntry(tr("Recommendation"), plain.recommendation),
        "plan": AnalysisEntry(tr("The plan in brief"), plain.plan, _goes_on),
        "cash_flow": AnalysisEntry(tr("Cash flow"), money.CashFlowPanel, _has_time),
        "frontier": AnalysisEntry(tr("Trade-offs"), money.FrontierPanel, _has_measures),
        "factors": AnalysisEntry(tr("With tables of factors"), FactorsPanel, has_factors),
        "flexibility": AnalysisEntry(
            tr("Value of flexibility"), plain.flexibility, _has_later_decision
        ),
    }
    risk = {
        "risk": AnalysisEntry(tr("Risk profile"), RiskPanel),
        "downside": AnalysisEntry(tr("Downside"), money.DownsidePanel),
        "attitude": AnalysisEntry(tr("Attitude to risk"), AttitudePanel),
        "simulation": AnalysisEntry(tr("Simulation"), SimulationPanel, _has_variables),
    }
    sensitivity = {
        "swings": AnalysisEntry(tr("Tornado of uncertainties"), plain.tornado_of_uncertainties),
        "tornado": AnalysisEntry(tr("Tornado and spider"), TornadoPanel),
        "one_way": AnalysisEntry(tr("One-way sensitivity"), OneWayPanel),
        "two_way": AnalysisEntry(tr("Two-way sensitivity"), TwoWayPanel),
        "what_if": AnalysisEntry(tr("What if"), WhatIfPanel),
        "scenarios": AnalysisEntry(tr("Scenarios"), ScenariosPanel),
        "changes": AnalysisEntry(tr("What changed"), ChangesPanel, _has_a_past),
    }
    information = {
        "information": AnalysisEntry(tr("Value of information"), InformationPanel),
        "control": AnalysisEntry(tr("Value of control"), money.ControlPanel),
        "sample_size": AnalysisEntry(tr("Best sample size"), SamplePanel, _has_sample),
    }
    bayes = {
        "revision": AnalysisEntry(tr("Bayes revision"), RevisionPanel, _has_test),
        "posterior": AnalysisEntry(tr("Posterior analysis"), ObservePanel, _has_events),
        "steps": AnalysisEntry(tr("Rollback step by step"), StepsPanel),
        "reverse": AnalysisEntry(tr("Reverse analysis"), ReversePanel),
        "forward": AnalysisEntry(tr("Forward analysis"), ForwardPanel),
    }
    return {
        "choice": Group(tr("What should we do?"), choice),
        "risk": Group(tr("How bad could it get?"), risk),
        "sensitivity": Group(tr("What would change the choice?"), sensitivity),
        "information": Group(tr("What is worth finding out?"), information),
        "bayes": Group(tr("The Bayes working"), bayes),
        "studies": Group(tr("Continuous studies"), studies()),
    }


def entries() -> dict[str, AnalysisEntry]:
    return {name: entry for group in catalogue().values() for name, entry in group.entries.items()}
