"""Give variables new names, wherever they are defined, set or read."""

from typing import TypeVar

from msgspec.structs import replace

from ..distributions.families import renamed_in_distribution
from ..formula.rewriting import renamed
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.addresses import OF_A_VARIABLE
from ..model.graph import Model
from ..model.records import Assumption, Entry, Event, Flows, InForce, Node, Utility, Variable
from ..model.workbooks import is_from_workbook
from .study_formulas import with_names

_T = TypeVar("_T")


def substitute(model: Model, names: dict[str, str]) -> None:
    """`names` has the new name for each old one."""
    new, header = _Renaming(names), model.header
    for node in model.nodes():
        if (changed := new.node(node)) != node:
            model.put(changed)
    for node_id, records in list(model.former.items()):
        model.remember(node_id, list(map(new.node, records)))
    model.configure(
        variables={new.name(name): new.variable(each) for name, each in header.variables.items()},
        events={name: new.event(each) for name, each in header.events.items()},
        assumptions=new.assumptions(header.assumptions),
        correlations=[
            replace(each, first=new.name(each.first), second=new.name(each.second))
            for each in header.correlations
        ],
        scenarios={name: new.settings(own) for name, own in header.scenarios.items()},
        in_force=header.in_force and new.in_force(header.in_force),
        utility=header.utility and new.utility(header.utility),
        discount_rate=new.entry(header.discount_rate),
        horizon=new.optional(header.horizon),
        measures={
            name: replace(m, price=new.entry(m.price), discount_rate=new.entry(m.discount_rate))
            for name, m in header.measures.items()
        },
        studies=with_names(header.studies, names),
        workbooks=[
            replace(link, inputs=new.keys(link.inputs), outputs=new.keys(link.outputs))
            for link in header.workbooks
        ],
    )


class _Renaming:
    """Each method gives one kind of record with the new names, and with all else as it was."""

    def __init__(self, names: dict[str, str]) -> None:
        self._names = names

    def name(self, name: str) -> str:
        return self._names.get(plain(name), name)

    def keys(self, items: dict[str, _T]) -> dict[str, _T]:
        return {self.name(name): item for name, item in items.items()}

    def entry(self, entry: Entry) -> Entry:
        if is_from_workbook(entry) or self._names.keys().isdisjoint(names_in(entry)):
            return entry
        return renamed(str(entry), self._names)

    def optional(self, entry: Entry | None) -> Entry | None:
        return None if entry is None else self.entry(entry)

    def entries(self, entries: list[Entry]) -> list[Entry]:
        return list(map(self.entry, entries))

    def yearly(self, yearly: Entry | list[Entry] | None) -> Entry | list[Entry] | None:
        return self.entries(yearly) if isinstance(yearly, list) else self.optional(yearly)

    def settings(self, settings: dict[str, Entry]) -> dict[str, Entry]:
        return {self.name(name): self.entry(entry) for name, entry in settings.items()}

    def distribution(self, text: str) -> str:
        return renamed_in_distribution(text, self._names)

    def assumptions(self, assumptions: tuple[Assumption, ...]) -> tuple[Assumption, ...]:
        return tuple(
            replace(
                each,
                name=self.name(each.name) if each.of in OF_A_VARIABLE else each.name,
                low=self.optional(each.low),
                high=self.optional(each.high),
                scenarios={name: self.entry(entry) for name, entry in each.scenarios.items()},
            )
            for each in assumptions
        )

    def node(self, node: Node) -> Node:
        return replace(
            node,
            payoff=self.entry(node.payoff),
            probability=self.optional(node.probability),
            when=self.optional(node.when),
            set=self.settings(node.set),
            years=self.optional(node.years),
            yearly=self.yearly(node.yearly),
            measures={
                name: Flows(self.entry(flows.payoff), self.yearly(flows.yearly))
                for name, flows in node.measures.items()
            },
            assumptions=self.assumptions(node.assumptions),
        )

    def variable(self, variable: Variable) -> Variable:
        return replace(
            variable,
            value=self.entry(variable.value),
            low=self.optional(variable.low),
            high=self.optional(variable.high),
            distribution=variable.distribution and self.distribution(variable.distribution),
        )

    def event(self, event: Event) -> Event:
        if sample := event.sample:
            sample = replace(
                sample,
                size=self.entry(sample.size),
                lot=self.optional(sample.lot),
                rates=self.entries(sample.rates),
                fixed_cost=self.entry(sample.fixed_cost),
                unit_cost=self.entry(sample.unit_cost),
            )
        return replace(
            event,
            probabilities=list(map(self.entries, event.probabilities)),
            sample=sample,
            variable=event.variable and self.name(event.variable),
            values=self.entries(event.values),
            assumptions=self.assumptions(event.assumptions),
        )

    def utility(self, utility: Utility) -> Utility:
        return replace(
            utility,
            risk_tolerance=self.optional(utility.risk_tolerance),
            wealth=self.entry(utility.wealth),
            exponent=self.optional(utility.exponent),
            points=[(self.entry(total), self.entry(level)) for total, level in utility.points],
        )

    def in_force(self, scenario: InForce) -> InForce:
        texts = {name: self.distribution(text) for name, text in scenario.distributions.items()}
        return replace(scenario, distributions=self.keys(texts))
