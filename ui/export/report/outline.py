"""What a report or a deck says, and in what order. The writers add no findings."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.flexibility import later_decisions
from decisiontree.common.progress import Progress, stage
from decisiontree.common.text import tr
from decisiontree.continuous.kinds import study_title
from decisiontree.explain import briefing
from decisiontree.explain.findings import Block, Words
from decisiontree.explain.workbooks import workbook_sources

from . import choice, drawings, money, scenarios, uncertainty
from .section import Material, Section, Standing

_MOST_SWUNG = 20  # uncertainties, where the inputs are varied too
_MOST_COMMITTED = 20_000  # branches, of a model that is solved again for each later option


class Topic(NamedTuple):
    """`write` gives None where there turns out to be nothing to say."""

    title: str
    write: Callable[[Material, Progress], Section | None]
    applies: object = True  # whether it is offered for this model
    usual: object = True  # whether it is in, unless the user chooses
    standing: Standing = "main"

    @property
    def has_a_slide(self) -> bool:
        return self.standing in ("main", "extra")


def topics(solution: Solution) -> dict[str, Topic]:
    """The topics that apply to the model, in order."""
    tree, header = solution.tree, solution.tree.header
    studies = {
        f"study-{n}": Topic(
            study_title(study),
            partial(choice.of_study, study),
            standing="extra" if n > 1 else "main",
        )
        for n, study in enumerate(header.studies, 1)
    }
    if not len(tree):
        return studies
    trade_offs = {
        f"measure-{n}": Topic(
            tr("Money and “{name}”", name=name),
            partial(money.trade_off, name),
            standing="extra" if n > 1 else "main",
        )
        for n, name in enumerate(header.measures, 1)
    }
    quick = uncertainty.is_quick_to_vary(solution)
    every = {
        **{
            key: studies[key]
            for key, study in zip(studies, header.studies, strict=True)
            if choice.comes_first(study)
        },
        "recommendation": Topic(tr("Recommendation"), choice.recommended),
        "options": Topic(tr("The options"), choice.options),
        **studies,
        "plan": Topic(tr("The plan"), choice.plan),
        "risk": Topic(tr("Risk"), uncertainty.risk),
        "changes": Topic(tr("What would change the decision"), uncertainty.changes, usual=quick),
        "swings": Topic(
            tr("The uncertainties that matter"),
            uncertainty.widest_swings,
            usual=not quick or len(header.events) <= _MOST_SWUNG,
            standing="extra" if quick else "main",
        ),
        "information": Topic(tr("What is worth finding out"), uncertainty.information),
        "control": Topic(
            tr("Value of control"),
            money.control,
            solution.main_decision() is not None and tree.of_kind("chance"),
            usual=False,
            standing="extra",
        ),
        "simulation": Topic(
            tr("The uncertain figures"),
            uncertainty.simulation,
            uncertainty.has_distributions(solution),
            standing="aside",
        ),
        "cash-flow": Topic(tr("Cash flow"), money.cash_flow, tree.has_time),
        "flexibility": Topic(
            tr("The value of flexibility"),
            money.flexibility,
            later_decisions(solution),
            usual=tree.has_time and solution.size <= _MOST_COMMITTED,
            standing="extra",
        ),
        **trade_offs,
        "scenarios": Topic(tr("Scenarios"), scenarios.compared, header.scenarios),
        "assumptions": Topic(tr("Assumptions"), _assumptions),
        "diagram": Topic(tr("Influence diagram"), drawings.diagram, usual=False, standing="aside"),
        "inputs": _appendix(tr("All the inputs"), _all_inputs)._replace(usual=True),
        "tree": _appendix(tr("The whole tree"), drawings.tree_in_parts),
        "bayes": _appendix(
            tr("Bayes tables"),
            _listing(briefing.bayes_tables),
            any(e.given for e in header.events.values()),
        ),
        "working": _appendix(tr("The working"), _listing(briefing.workings)),
    }
    return {key: topic for key, topic in every.items() if topic.applies}


def _appendix(
    title: str, write: Callable[[Material, Progress], Section | None], applies: object = True
) -> Topic:
    return Topic(title, write, applies, usual=False, standing="appendix")


def _listing(find: Callable[[Solution], list[Block]]) -> Callable[[Material, Progress], Section]:
    return lambda material, _: Section("", body=find(material.solution))


def _assumptions(material: Material, _: Progress) -> Section:
    """All the assumptions if they are few. Otherwise the main ones; the appendix has all."""
    table, count = material.assumptions
    headline = tr("The advice rests on {n:,} assumptions", n=count) * (count > 1)
    sources = workbook_sources(material.tree.header)
    if count <= len(table.rows):
        body = [*briefing.assumptions(material.solution), *sources]
        return Section(headline, body=body, slide=[table] * (count > 1))
    some: list[Block] = [table, Words(tr("These are {n} of them.", n=len(table.rows)), "hint")]
    about = Words(material.tree.header.description)
    return Section(headline, body=[about, *some, *sources], slide=some)


def _all_inputs(material: Material, _: Progress) -> Section | None:
    table, count = material.assumptions
    return (
        Section("", body=briefing.assumptions(material.solution))
        if count > len(table.rows)
        else None
    )


class ReportOutline:
    """Each section is worked out once, when first asked for, in the language then spoken."""

    def __init__(self, solution: Solution, opened: frozenset[str] = frozenset()) -> None:
        self._material, self.topics = Material(solution, opened), topics(solution)
        self._written: dict[str, Section | None] = {}

    def sections(self, keys: Collection[str], progress: Progress) -> list[Section]:
        chosen = [key for key in self.topics if key in keys]
        for number, key in enumerate(chosen):
            progress(number / len(chosen))
            if key not in self._written:
                share = stage(progress, number / len(chosen), 1 / len(chosen))
                self._written[key] = self._write(self.topics[key], share)
        return [section for key in chosen if (section := self._written[key])]

    def _write(self, topic: Topic, progress: Progress) -> Section | None:
        try:
            section = topic.write(self._material, progress)
        except DecisionTreeError as error:  # the other sections still stand
            why = tr("This could not be worked out: {why}", why=error)
            section = Section(why, [Words(why)])
        if section is None:
            return None
        headline = re.sub(
            r"^((?:[^.。]|\.\S)*)[.。]$", r"\1", section.headline
        )  # a lone sentence has no stop
        return replace(section, headline=headline, title=topic.title, standing=topic.standing)
