"""The influence diagram of a model: what depends on what, and what is known when."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import networkx as nx

from ..common import limits
from ..common.errors import DecisionTreeError
from ..common.text import shortened, tr, with_unit
from ..distributions.families import parameters_of
from ..formula.functions import TIME, YEAR
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.naming import kind_name
from ..model.records import MONEY, Entry, Node
from ..model.tree import Tree
from ..model.workbooks import is_output, link_of
from ..solver.draws import copula_of

Role: TypeAlias = Literal["decision", "chance", "variable", "measure"]
_MOST_APART = {"decision": 6, "chance": 4, "variable": 2, "measure": 6}  # of a numbered series
_MOST_NAMED = 5  # in one box


class Element(NamedTuple):
    """One decision, uncertainty, variable or measure. Chance nodes of one name are one element."""

    role: Role
    name: str
    is_event: bool = False


@dataclass(frozen=True)
class Box:
    """Several elements share a box if they are a numbered series, or variables with like arrows."""

    role: Role
    title: str
    elements: tuple[Element, ...]
    nodes: tuple[str, ...]  # the ids of its decisions or chance nodes


class Arrow(NamedTuple):
    source: int  # a position among the boxes
    target: int
    informs: bool  # the source is known when the target is decided; otherwise it bears on it


@dataclass(frozen=True)
class Influence:
    title: str
    boxes: list[Box]
    arrows: list[Arrow]


VALUE = Element("measure", MONEY)


def influence(tree: Tree) -> Influence:
    """Raises DecisionTreeError if it would have too many boxes to read."""
    reading = _Reading(tree)
    boxes = _boxes(reading)
    if len(boxes) > limits.DIAGRAM_BOXES:
        raise _too_many()
    number = {element: n for n, box in enumerate(boxes) for element in box.elements}
    informs: dict[tuple[int, int], bool] = {}
    for source, target, known in reading.graph.edges(data="informs", default=False):
        if number[source] != number[target]:
            pair = number[source], number[target]
            informs[pair] = informs.get(pair, False) or known
    return Influence(tree.header.title, boxes, [Arrow(*pair, k) for pair, k in informs.items()])


def _too_many() -> DecisionTreeError:
    message = tr(
        "An influence diagram can show up to {n:,} decisions, uncertainties and variables. Give "
        "the nodes of one stage the same name, and they share a box.",
        n=limits.DIAGRAM_BOXES,
    )
    return DecisionTreeError(message)


class _Reading:
    """`graph` has an arrow for each dependence that the model's records show."""

    def __init__(self, tree: Tree) -> None:
        self.header = tree.header
        self._branches: dict[str, list[tuple[Node, str]]] = {}  # each with the node it leads to
        self._element: dict[str, Element] = {}
        self.nodes: dict[Element, list[str]] = defaultdict(list)
        for place in tree.subtree():
            body, children = tree.body(place), tree.children(place)
            if children and body.id not in self._branches:
                self._branches[body.id] = [(tree.node(c), tree.body(c).id) for c in children]
                self._element[body.id] = element = _element_of(
                    body, [tree.label(c) for c in children]
                )
                self.nodes[element].append(body.id)
        if (
            len({(element.role, _series(element.name)) for element in self.nodes})
            > limits.DIAGRAM_BOXES
        ):
            raise _too_many()
        self._order: nx.DiGraph[str] = nx.DiGraph()
        for node, branches in self._branches.items():
            self._order.add_node(node)
            self._order.add_edges_from((node, to) for _, to in branches if to in self._branches)
        self._upwards = list(nx.dfs_postorder_nodes(self._order))
        self.graph: nx.DiGraph[Element] = nx.DiGraph()
        self.graph.add_nodes_from(self.nodes)
        self._quantities = self._find_quantities()
        self._add_events()
        self._add_branches()
        self._add_measures()
        self._add_variables()
        self._add_what_is_known()

    def _find_quantities(self) -> dict[str, Element]:
        """The names that stand for an uncertainty's own value."""
        setters: dict[str, set[Element | None]] = defaultdict(set)
        for node, branches in self._branches.items():
            for branch, _ in branches:
                for name, entry in branch.set.items():
                    is_own = self._element[node].role == "chance" and not names_in(entry)
                    setters[plain(name)].add(self._element[node] if is_own else None)
        found = {
            name: element for name, (element, *more) in setters.items() if element and not more
        }
        events = self.header.events.items()
        return found | {
            plain(e.variable): Element("chance", n, True) for n, e in events if e.variable
        }

    def _named(self, name: str) -> Element:
        return self._quantities.get(name) or Element("variable", name)

    def _reads(self, target: Element, entries: Iterable[Entry | None]) -> None:
        names = (name for entry in entries for name in names_in(entry) if name not in (TIME, YEAR))
        self.graph.add_edges_from((self._named(name), target) for name in names)

    def _add_events(self) -> None:
        for name, event in self.header.events.items():
            self.graph.add_node(element := Element("chance", name, True))
            self.graph.add_edges_from(
                (Element("chance", each, True), element) for each in event.given
            )
            self._reads(element, [*event.entries(), *event.values])
            if event.given and element in self.nodes:  # a test is seen only if it is bought
                self._add_gatekeepers(element)

    def _add_gatekeepers(self, test: Element) -> None:
        before = set(self.nodes[test])
        for node in self.nodes[test]:
            before |= nx.ancestors(self._order, node)
        for node, branches in self._branches.items():
            leading = [to for _, to in branches if to in before]
            is_last = any(self._element[to] == test for to in leading)
            if self._element[node].role == "decision" and is_last and len(leading) < len(branches):
                self.graph.add_edge(self._element[node], test)

    def _add_branches(self) -> None:
        rows: dict[str, Hashable] = {}
        for node, branches in self._branches.items():
            element = self._element[node]
            rows[node] = tuple(branch.probability for branch, _ in branches)
            for branch, _ in branches:
                self._reads(element, [branch.when, branch.probability])
                for name, entry in branch.set.items():
                    self.graph.add_edge(element, variable := self._named(plain(name)))
                    self._reads(variable, [entry])
        for element, nodes in self.nodes.items():
            if len({rows[node] for node in nodes}) > 1 and element.role == "chance":
                self._add_conditions(element, {node: rows[node] for node in nodes})

    def _add_conditions(self, target: Element, rows: dict[str, Hashable]) -> None:
        """A node bears on an uncertainty if its branches lead to different probabilities of it."""
        ahead: dict[str, frozenset[Hashable]] = {}
        for node in self._upwards:
            after = {ahead[to] for _, to in self._branches[node] if ahead.get(to)}
            if len(after) > 1:
                self.graph.add_edge(self._element[node], target)
            ahead[node] = frozenset([rows[node]] if node in rows else []).union(*after)

    def _add_measures(self) -> None:
        header = self.header
        self.graph.add_node(VALUE)
        self._reads(VALUE, [header.horizon, header.discount_rate])
        for name in (MONEY, *header.measures):
            self._add_amounts(Element("measure", name))
        for name, measure in header.measures.items():
            self.graph.add_node(element := Element("measure", name))
            self._reads(element, [measure.discount_rate])
            self._reads(VALUE, [measure.price])
            if measure.price:
                self.graph.add_edge(element, VALUE)

    def _add_amounts(self, measure: Element) -> None:
        """A node bears on a measure if its branches differ in what they, or those after, pay.

        Equal patterns of amounts get equal numbers, with 0 for none, from the ends back.
        """
        numbers: dict[Hashable, int] = {}
        ahead: dict[str, int] = {}
        for node in self._upwards:
            after = []
            for branch, to in self._branches[node]:
                flows = branch.flows().get(measure.name)
                entries = (*(flows.entries() if flows else ()), branch.years)
                self._reads(measure, entries)
                # A node that has no number yet is the start of a loop.
                rest = ahead.get(to, -1 if to in self._branches else 0)
                paid = numbers.setdefault((entries, rest), len(numbers) + 1)
                after.append(paid if any(entries[:-1]) or (branch.years and rest) else rest)
            ahead[node] = after[0]
            if len(set(after)) > 1:
                self.graph.add_edge(self._element[node], measure)
                ahead[node] = numbers.setdefault((self._element[node], *after), len(numbers) + 1)

    def _add_variables(self) -> None:
        for name, variable in self.header.variables.items():
            if name not in self._quantities:
                self._reads(
                    self._named(name), [variable.value, *parameters_of(variable.distribution)]
                )
        # A variable that nothing reads has no influence.
        used = {element for element in self.graph if element.role != "variable"}
        used.update(*nx.bfs_layers(self.graph.reverse(copy=False), list(used)))
        self.graph.remove_nodes_from([element for element in self.graph if element not in used])
        for first, second, _ in copula_of(self.header).pairs:
            if used.issuperset(pair := (self._named(first), self._named(second))):
                self.graph.add_edge(*pair)

    def _add_what_is_known(self) -> None:
        """As is usual, a decision has no arrow from what the one before it already knew."""
        since: dict[str, set[Element]] = defaultdict(set)
        waiting = self._upwards.copy()
        while waiting:
            element = self._element[node := waiting.pop()]
            news = {element} if element.role == "decision" else since[node] | {element}
            for to in self._order[node]:
                if not news <= since[to]:
                    since[to] |= news
                    waiting.append(to)
        pairs = {(s, self._element[node]) for node, known in since.items() for s in known}
        for source, target in sorted(pairs):  # chance first, so that it may imply the order
            if target.role == "decision" and not (
                source.role == "decision" and self._is_implied(source, target)
            ):
                self.graph.add_edge(source, target, informs=True)

    def _is_implied(self, earlier: Element, later: Element) -> bool:
        """Whether the first decision leads to something that the second knows."""
        return any(self.graph.has_edge(each, later) for each in self.graph[earlier])


def _element_of(body: Node, labels: list[str]) -> Element:
    role: Role = "decision" if body.kind == "decision" else "chance"
    if body.event is not None:
        return Element(role, body.event, is_event=True)
    return Element(role, body.name or " / ".join(labels) or kind_name(body.kind))


def _series(name: str) -> str:
    return re.sub(r"\d+", "#", name)


def _span(first: str, last: str) -> str:
    """
    >>> _span("Project 1", "Project 30"), _span("U1", "U12")
    ('Project 1 … 30', 'U1 … U12')
    """
    return f"{first} … {re.sub(r'^[^0-9]{4,}(?=[0-9])', '', last)}"


def _grouped(
    groups: Iterable[list[Element]], key: Callable[[list[Element]], Hashable]
) -> list[list[list[Element]]]:
    found = defaultdict(list)
    for group in groups:
        found[key(group)].append(group)
    return list(found.values())


def _boxes(reading: _Reading) -> list[Box]:
    graph, header = reading.graph, reading.header

    def series_of(elements: list[Element]) -> Hashable:
        """Uncertainties that are known at different decisions stay apart."""
        out = graph.succ[elements[0]] if elements[0].role == "chance" else {}
        informed = frozenset(_series(to.name) for to, arrow in out.items() if arrow.get("informs"))
        return elements[0].role, _series(elements[0].name), informed

    runs: list[list[Element]] = []
    for series in _grouped(([element] for element in graph), series_of):
        elements = sorted((element for (element,) in series), key=lambda p: (len(p.name), p.name))
        runs += [elements] if len(elements) > _MOST_APART[elements[0].role] else series
    run_of = {element: n for n, run in enumerate(runs) for element in run}

    def arrows(run: list[Element]) -> Hashable:
        if run[0].role != "variable":
            return run[0]
        sides = (graph.pred, graph.succ)
        return tuple(
            frozenset(run_of[p] for element in run for p in side[element]) for side in sides
        )

    def name(element: Element) -> str:
        if element.role != "variable":
            return tr("Overall value") if element == VALUE else shortened(element.name, 48)
        link = link_of(header, element.name) if is_output(header, element.name) else None
        file_name = shortened(link.file_name, 32) if link else ""
        return with_unit(shortened(header.called(element.name), 48), file_name)

    boxes = []
    for alike in _grouped(runs, arrows):
        names = [_span(name(run[0]), name(run[-1])) if run[1:] else name(run[0]) for run in alike]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [tr("… and {n:,} more.", n=len(names) - _MOST_NAMED + 1)]
        elements = [element for run in alike for element in run]
        nodes = tuple(node for element in elements for node in reading.nodes.get(element, ()))
        boxes.append(Box(elements[0].role, "\n".join(names), tuple(elements), nodes))
    return boxes
