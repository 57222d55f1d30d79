"""What the user has said so far of a workbook's inputs."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from decisiontree import EditError
from decisiontree.common.text import tr
from decisiontree.editing.from_workbook import MarkedDecision
from decisiontree.editing.names import first_free, unused
from decisiontree.editing.variables import name_from
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.model.records import Entry
from decisiontree.spreadsheet.addresses import CellAddress
from decisiontree.spreadsheet.ranking import STEP


@dataclass(eq=False)
class DraftDecision:
    name: str
    options: list[str]


@dataclass(eq=False)
class InputMark:
    """`role` is "fixed", "variable", "uncertain", "decision", or "named" as one of the model's."""

    cell: CellAddress
    label: str
    value: float
    swing: float | None  # None for a cell that is not among the typed ones behind the result
    in_percent: bool
    shown: str  # as its cell shows it
    role: str = "fixed"
    name: str = ""  # the model's, if it is "named"
    decision: DraftDecision | None = None
    estimates: list[str] = field(default_factory=lambda: ["", "", ""])
    by_option: dict[int, str] = field(default_factory=dict)

    def text(self, share: float = 1) -> str:
        """A share of the cell's own value, as it would be typed."""
        if self.value != self.value:
            return ""
        digits = 12 if share == 1 else 4
        number = float(f"{self.value * share * (100 if self.in_percent else 1):.{digits}g}")
        return f"{number:.15g}" + "%" * self.in_percent

    def make_uncertain(self) -> None:
        """The estimates start as the range that the ranking used, for the user to correct."""
        self.role, step = "uncertain", STEP if self.value > 0 else -STEP
        ends = [self.text(1 - step), self.text(1 + step)] if self.value else ["", ""]
        usual = ends[0], self.text(), ends[1]
        self.estimates = [own or text for own, text in zip(self.estimates, usual, strict=True)]

    def option_texts(self) -> list[str]:
        count = len(self.decision.options) if self.decision else 0
        return [self.by_option.get(n, "" if n else self.text()) for n in range(count)]

    def entries(self) -> list[Entry]:
        """The low, base and high, or the value for each option. Raises if one is unusable."""
        texts = self.estimates if self.role == "uncertain" else self.option_texts()
        if not all(text.strip() for text in texts):
            raise EditError(tr("Type all the values of “{name}”.", name=self.label))
        entries = list(map(from_text, texts))
        for entry in entries:
            Scope({}).number(entry)
        return entries


def decisions_of(marks: list[InputMark]) -> list[DraftDecision]:
    used = (mark.decision for mark in marks if mark.role == "decision")
    return list(dict.fromkeys(filter(None, used)))


def new_decision(mark: InputMark, marks: list[InputMark]) -> DraftDecision:
    name = unused(mark.label, {each.name for each in decisions_of(marks)})
    return DraftDecision(name, [tr("Option {n}", n=n) for n in (1, 2)])


def add_option(decision: DraftDecision) -> None:
    options = decision.options
    options.append(first_free(options, lambda n: tr("Option {n}", n=n), len(options) + 1))


def currency_in(label: str) -> str:
    """The unit of money that a label gives in brackets, if it does."""
    scale = r"(?: ?(?:k|m|bn|thousands?|millions?|billions?))?"
    money = rf"(?:[$€£¥]|USD|EUR|GBP|CNY|RMB){scale}|[万亿千]?(?:美|欧|港)?元"
    match = re.search(rf"[(（](?:in |单位[:：])?({money})[)）]", label)
    return match[1] if match else ""


def free_name(words: str, taken: Collection[str]) -> str:
    has_letters = any(map(str.isalnum, words.partition("(")[0]))
    return unused(name_from(words)[:40] if has_letters else "x", taken, "_")


def names_of(marks: list[InputMark], taken: Collection[str]) -> dict[str, InputMark]:
    """The inputs that are to be linked, by their names in the model."""
    found: dict[str, InputMark] = {}
    for mark in (mark for mark in marks if mark.role != "fixed"):
        name = mark.name if mark.role == "named" else free_name(mark.label, {*taken, *found})
        if name in found:
            raise EditError(tr("“{name}” is given to two cells.", name=name))
        found[name] = mark
    return found


def marked_decisions(named: dict[str, InputMark]) -> tuple[MarkedDecision, ...]:
    return tuple(
        MarkedDecision(
            decision.name,
            decision.options,
            {
                name: mark.entries()
                for name, mark in named.items()
                if mark.role == "decision" and mark.decision is decision
            },
        )
        for decision in decisions_of(list(named.values()))
    )
