"""Every analysis, in the groups of the Analysis menu."""

from decisiontree.common.text import tr

from .analysis import AnalysisEntry
from .bayes import ObservePanel, RevisionPanel
from .decision_rules import ForwardPanel, ReversePanel
from .information import InformationPanel, SamplePanel
from .risk import AttitudePanel, RiskPanel, SimulationPanel
from .rollback_steps import StepsPanel
from .sensitivity import OneWayPanel, TornadoPanel, TwoWayPanel
from .studies.catalogue import studies
from .what_if import WhatIfPanel


def catalogue() -> list[dict[str, AnalysisEntry]]:
    risk: dict[str, AnalysisEntry] = {
        "risk": (tr("Risk profile"), RiskPanel),
        "tornado": (tr("Tornado and spider"), TornadoPanel),
        "one_way": (tr("One-way sensitivity"), OneWayPanel),
        "two_way": (tr("Two-way sensitivity"), TwoWayPanel),
        "what_if": (tr("What if"), WhatIfPanel),
        "attitude": (tr("Attitude to risk"), AttitudePanel),
        "simulation": (tr("Simulation"), SimulationPanel),
    }
    bayes: dict[str, AnalysisEntry] = {
        "revision": (tr("Bayes revision"), RevisionPanel),
        "posterior": (tr("Posterior analysis"), ObservePanel),
        "steps": (tr("Rollback step by step"), StepsPanel),
        "reverse": (tr("Reverse analysis"), ReversePanel),
        "forward": (tr("Forward analysis"), ForwardPanel),
        "information": (tr("Value of information"), InformationPanel),
        "sample_size": (tr("Best sample size"), SamplePanel),
    }
    return [risk, bayes, studies()]
