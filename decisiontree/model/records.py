"""The frozen records of a model. They are also the schema of the .dtree file."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Entry: TypeAlias = int | float | str  # a number, or a formula
Kind: TypeAlias = Literal["decision", "chance", "end"]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e8, le=1e8)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Never changed in place, lists and dicts included: use `msgspec.structs.replace`."""


class Node(Record, frozen=True, kw_only=True, gc=False):
    """A node, and the branch that leads to it."""

    id: str
    parent: str | None = None
    branch: str = ""
    payoff: Entry = 0
    probability: Entry | None = None
    set: dict[str, Entry] = {}
    kind: Kind
    name: str = ""
    event: str | None = None
    link: str | None = None  # the master node, if this stands for a copy of its subtree
    separate: bool = False  # the user has said that its look-alikes are other uncertainties
    note: str = ""
    folded: bool = False
    nudge: tuple[Coordinate, Coordinate] | None = None


BRANCH_FIELDS = ("parent", "branch", "payoff", "probability", "set")


class Variable(Record, frozen=True):
    value: Entry
    low: Entry | None = None
    high: Entry | None = None
    distribution: str | None = None


class Sample(Record, frozen=True):
    model: Literal["binomial", "hypergeometric"]
    size: Entry
    rates: list[Entry]
    lot: Entry | None = None


class Event(Record, frozen=True):
    """An uncertainty: a table of probabilities, or a count in a sample."""

    outcomes: list[str] = []
    given: list[str] = []
    probabilities: list[list[Entry]] = []
    sample: Sample | None = None

    def entries(self) -> list[Entry | None]:
        if self.sample:
            return [self.sample.size, self.sample.lot, *self.sample.rates]
        return [cell for row in self.probabilities for cell in row]


class Utility(Record, frozen=True):
    kind: Literal["exponential"]
    risk_tolerance: Entry


class TextBox(Record, frozen=True):
    text: str
    x: Coordinate
    y: Coordinate


class Display(Record, frozen=True):
    """How the tree is shown. None of it changes the arithmetic."""

    decimals: Annotated[int, Meta(ge=0, le=10)] | None = None
    probabilities: Literal["decimal", "percent", "fraction"] = "decimal"
    ahead: bool = False
    unsolved: bool = False
    best_only: bool = False
    formulas: bool = False
    textbook: bool = False


class Header(Record, frozen=True):
    """All of a model but its nodes."""

    title: str = ""
    description: str = ""
    unit: str = ""
    objective: Literal["maximize", "minimize"] = "maximize"
    utility: Utility | None = None
    display: Display = Display()
    variables: dict[str, Variable] = {}
    events: dict[str, Event] = {}
    texts: list[TextBox] = []
