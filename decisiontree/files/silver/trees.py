"""Make a model of each tree in a SilverDecisions file."""

import math
from collections.abc import Iterator
from typing import Any, Literal

from msgspec.structs import replace

from ...common import limits
from ...common.errors import FileError
from ...common.text import shortened, tr
from ...formula.entry import as_operand
from ...model.graph import Model
from ...model.records import Entry, Flows, Header, Kind, Measure, Node, TextBox, Variable
from ...solver.solution import solve
from ..imported import Imported
from .code import NAME, SilverScope, Translator
from .schema import Edge, Script, Vertex, decode, too_deep, words

_KINDS: dict[str, Kind] = {"decision": "decision", "chance": "chance", "terminal": "end"}
# When minimizing, the largest total is the worst.
_RULES: dict[str, tuple[Literal["maximize", "minimize"], Literal["expected", "worst", "best"]]] = {
    "expected-value-maximization": ("maximize", "expected"),
    "expected-value-minimization": ("minimize", "expected"),
    "maxi-min": ("maximize", "worst"),
    "maxi-max": ("maximize", "best"),
    "mini-max": ("minimize", "worst"),
    "mini-min": ("minimize", "best"),
}
_PAIRED_RULES = ("min-max", "max-min", "min-min", "max-max")  # a word for each criterion
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "CNY": "¥"}


def _inside(value: Any, *keys: str) -> Any:
    """Settings are optional, so one of another shape counts as absent."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _walk(root: Vertex) -> Iterator[tuple[int, Edge | None, Vertex]]:
    """Each node with its depth and the edge into it, parents first."""
    waiting: list[tuple[int, Edge | None, Vertex]] = [(0, None, root)]
    while waiting:
        depth, _, vertex = step = waiting.pop()
        if depth > limits.SILVER_DEPTH:
            raise too_deep()
        yield step
        waiting += [(depth + 1, e, e.child_node) for e in reversed(vertex.child_edges or [])]


def _comments(*scripts: Script) -> str:
    lines = (line for script in scripts for line in (script.code or "").splitlines())
    return "\n".join(line.strip() for line in lines if "#" in line)


class SilverFile:
    """`len` is its number of trees. `name` titles a file that has no title."""

    def __init__(self, data: bytes, name: str = "") -> None:
        self._file = decode(data)
        self._data = self._file.data or self._file
        self._roots = self._data.trees or []
        self._title = words(self._file.title) or name
        if len(self._roots) > limits.SILVER_TREES:
            raise FileError(
                tr("A SilverDecisions file can have up to {n} trees.", n=limits.SILVER_TREES)
            )

    def __len__(self) -> int:
        return max(1, len(self._roots))

    @property
    def _is_paired(self) -> bool:
        """Whether it weighs both its criteria."""
        return self._file.rule in _PAIRED_RULES

    def tree(self, number: int = 1, criterion: int | None = None) -> Imported:
        """Both count from 1. One criterion is the payoff, and the other a further measure.

        `criterion` picks the payoff in place of the file's choice. The other then has no price.
        """
        weight = self._data.default_criterion1_weight
        weight = 1 if weight in (None, "") else weight
        priced = self._is_paired and criterion is None and weight not in (0, "0", "Infinity")
        second = self._file.view_mode == "criterion2" or (self._is_paired and weight in (0, "0"))
        criterion = criterion or 1 + second
        steps = list(_walk(self._roots[number - 1])) if self._roots else []
        if len(steps) > limits.NODES:
            raise FileError(tr("A model can have up to {n:,} nodes.", n=limits.NODES))
        edges = [edge for _, edge, _ in steps if edge]
        texts = {self._data.code, *(vertex.code for _, _, vertex in steps)}
        fields = {words(f) for e in edges for f in (*map(e.payoff_under, (1, 2)), e.probability)}
        translator = Translator(
            {name for text in texts | fields for name in NAME.findall(text or "")}
        )
        scripts = [self._data, *self._roots[number - 1 : number]]
        variables, context = translator.variables(scripts)
        names = [*(self._data.payoff_names or []), None, None]
        other = words(names[2 - criterion]).strip() or tr("Payoff {n}", n=3 - criterion)
        nodes = list(_nodes(steps, translator, context, criterion, other))
        if nodes:
            nodes[0] = replace(nodes[0], note=_comments(*scripts))
        header = self._header(number, criterion, variables)
        if any(node.measures for node in nodes):
            price = translator.entry(weight, context) if priced else None
            header = replace(header, measures={other: self._measure(3 - criterion, price)})
        model = Model(nodes, header)
        if model.header.criterion != "expected" and _has_impossible_branch(model):
            message = tr(
                "Under the rule {rule}, SilverDecisions counts branches of probability 0. "
                "Here they cannot occur, so the result may differ.",
                rule=self._file.rule,
            )
            translator.note(message)
        return Imported(model, list(translator.notes))

    def _header(self, number: int, criterion: int, variables: dict[str, Variable]) -> Header:
        rule = self._file.rule or "expected-value-maximization"
        if rule in _PAIRED_RULES:
            rule = f"expected-value-{rule.split('-')[criterion - 1]}imization"
        if rule not in _RULES:
            raise FileError(tr("The rule “{rule}” is not known here.", rule=shortened(rule)))
        return Header(
            title=f"{self._title} ({number})".strip() if len(self) > 1 else self._title,
            description=words(self._file.description),
            unit=self._unit(criterion),
            objective=_RULES[rule][0],
            criterion=_RULES[rule][1],
            variables=self._with_ranges(variables),
            typed_values=any(each.distribution for each in variables.values()),
            texts=list(self._texts()),
        )

    def _unit(self, criterion: int) -> str:
        style = _inside(self._file.format, f"payoff{criterion}")
        style = style or _inside(self._file.format, "payoff")
        currency = _inside(style, "style") == "currency" and _inside(style, "currency")
        return _SYMBOLS.get(currency, currency) if isinstance(currency, str) else ""

    def _measure(self, criterion: int, weight: Entry | None) -> Measure:
        """SilverDecisions maximizes ± weight × first ± second, with the signs of its rule."""
        if not self._is_paired:
            return Measure(self._unit(criterion))
        ways = (self._file.rule or "").split("-")
        sign, price = 1 if ways[0] == ways[1] else -1, weight or 0
        if weight:
            price = f"{sign}/{as_operand(weight)}" if weight != 1 else sign
        return Measure(
            self._unit(criterion), price, better="more" if ways[criterion - 1] == "max" else "less"
        )

    def _with_ranges(self, variables: dict[str, Variable]) -> dict[str, Variable]:
        swept = _inside(self._file.sensitivity_analysis, "sensitivity-analysis", "variables")
        for each in swept if isinstance(swept, list) else []:
            name, low, high = (_inside(each, key) for key in ("name", "min", "max"))
            if str(name) in variables and {type(low), type(high)} <= {int, float}:
                variables[name] = replace(variables[name], low=low, high=high)
        return variables

    def _texts(self) -> Iterator[TextBox]:
        """In a column on the left, as their old places may be on the newly laid-out tree."""
        top = 0.0
        for text in filter(str.strip, (words(each.value) for each in self._data.texts or [])):
            yield TextBox(text, -290, min(top, 1e8))
            widths = (len(line.encode("gb18030")) for line in text.splitlines())  # 汉字 count twice
            top += 14 + 19 * sum(math.ceil(width / 34) or 1 for width in widths)


def _nodes(
    steps: list[tuple[int, Edge | None, Vertex]],
    translator: Translator,
    context: SilverScope,
    criterion: int,
    other: str,
) -> Iterator[Node]:
    path: list[tuple[Node, SilverScope]] = []
    for number, (depth, edge, vertex) in enumerate(steps):
        node = Node(
            id=f"n{number}" if number else "root",
            kind=_KINDS[vertex.type],
            name=words(vertex.name),
            folded=bool(vertex.folded and vertex.child_edges),
            note=_comments(vertex) if vertex.code else "",
        )
        del path[depth:]
        if edge is not None:
            parent, above = path[-1]
            payoff: Entry = translator.entry(edge.payoff_under(criterion), above) or 0
            further: Entry = translator.entry(edge.payoff_under(3 - criterion), above) or 0
            chancy = parent.kind == "chance" and edge.probability != ""
            assigned, context = translator.assignments(vertex, above, [payoff, further])
            node = replace(
                node,
                parent=parent.id,
                branch=words(edge.name),
                payoff=payoff,
                measures={other: Flows(further)} if further else {},
                probability=translator.entry(edge.probability, above) if chancy else None,
                set=assigned,
            )
        path.append((node, context))
        yield node


def _has_impossible_branch(model: Model) -> bool:
    solution = solve(model)
    return bool((solution.at_each(solution.tree.subtree()).probability == 0).any())
