"""Fund or skip each of several projects, while the money lasts."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import limits
from ...common.text import tr
from ...formula.entry import REMAINDER, as_operand
from ...model.graph import Model
from ...model.records import Entry, Kind
from ..structure import restructures
from .assembly import Assembly, require_names


class Project(NamedTuple):
    name: str
    cost: Entry
    pays: Entry  # if it succeeds
    chance: Entry = 1


@restructures
def add_budget(model: Model, target: str | None, budget: Entry, projects: Sequence[Project]) -> str:
    """Returns the id of the first project's decision. What a project pays is not spent again."""
    add, unit = Assembly(model), model.header.unit
    require_names([each.name for each in projects], limits.PATTERN_ROWS)
    add.number(tr("budget"), budget, 0)
    limit, spent = add.variable(tr("budget"), budget, unit), add.variable(tr("spent"), 0, unit)
    top = here = add.decision_at(target, projects[0].name, tr("Fund projects"))
    for project, after in zip(projects, [*projects[1:], None], strict=True):
        add.number(title := tr("cost of {name}", name=project.name), project.cost, 0)
        add.number(tr("Payoff of “{name}”", name=project.name), project.pays)
        chance = add.number(tr("Chance for “{name}”", name=project.name), project.chance, 0, 1)
        cost = add.variable(title, project.cost, unit)
        terms = {"when": f"{spent} + {cost} <= {limit}", "set": {spent: f"{spent} + {cost}"}}
        kind: Kind = "decision" if after else "end"
        name, others = after.name if after else "", [(here, tr("Skip"), "")]
        if chance == 1 and not isinstance(project.chance, str):
            net = add.gain(f"{as_operand(project.pays)} - {cost}")
            following = add.branch(here, tr("Fund"), kind, name=name, payoff=net, **terms)
        else:
            own = {"name": tr("Outcome of {name}", name=project.name), "separate": True}
            result = add.branch(here, tr("Fund"), "chance", payoff=add.cost(cost), **own, **terms)
            success = {"probability": project.chance, "payoff": add.gain(project.pays)}
            following = add.branch(result, tr("Succeeds"), kind, name=name, **success)
            others.append((result, tr("Fails"), REMAINDER))
        for parent, label, probability in others:
            link = following if after else None
            add.branch(parent, label, kind, link=link, probability=probability or None)
        here = following
    return top
