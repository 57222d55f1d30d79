"""The frozen records of a model. They are also the schema of the .dtree file."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from .base import Entry as Entry
from .base import Record
from .studies import Study

Kind: TypeAlias = Literal["decision", "chance", "end"]
SampleModel: TypeAlias = Literal["binomial", "hypergeometric", "poisson"]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e8, le=1e8)]


class Node(Record, frozen=True, kw_only=True, gc=False):
    """A node, and the branch that leads to it."""

    id: str
    parent: str | None = None
    branch: str = ""
    payoff: Entry = 0
    probability: Entry | None = None
    set: dict[str, Entry] = {}
    forced: bool = False  # its decision takes this branch, whatever it is worth
    kind: Kind
    name: str = ""
    event: str | None = None
    link: str | None = None  # the master node, if this stands for a copy of its subtree
    separate: bool = False  # the user has said that its look-alikes are other uncertainties
    note: str = ""
    folded: bool = False
    nudge: tuple[Coordinate, Coordinate] | None = None


BRANCH_FIELDS = ("parent", "branch", "payoff", "probability", "set", "forced")


class Variable(Record, frozen=True):
    value: Entry
    low: Entry | None = None
    high: Entry | None = None
    distribution: str | None = None


class Sample(Record, frozen=True):
    model: SampleModel
    size: Entry
    rates: list[Entry]
    lot: Entry | None = None
    cuts: list[int] | None = None  # the counts that each begin a new outcome, if not all do
    fixed_cost: Entry = 0  # these two are for finding the best size
    unit_cost: Entry = 0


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
    kind: Literal["exponential", "logarithmic", "power", "points"]
    risk_tolerance: Entry | None = None
    wealth: Entry = 0  # added to the total under a logarithm or a power
    exponent: Entry | None = None
    points: list[tuple[Entry, Entry]] = []  # total, utility

    def entries(self) -> list[Entry | None]:
        return [
            self.risk_tolerance,
            self.wealth,
            self.exponent,
            *(e for p in self.points for e in p),
        ]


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
    every_count: bool = False  # draw each count of a large sample, and not groups of them


class Header(Record, frozen=True):
    """All of a model but its nodes."""

    title: str = ""
    description: str = ""
    unit: str = ""
    objective: Literal["maximize", "minimize"] = "maximize"
    criterion: Literal["expected", "worst", "best"] = "expected"  # how chance nodes roll back
    utility: Utility | None = None
    display: Display = Display()
    typed_values: bool = False  # solve on each variable's value, and not over its distribution
    variables: dict[str, Variable] = {}
    events: dict[str, Event] = {}
    observed: dict[str, str] = {}  # outcomes that are known before the tree starts
    texts: list[TextBox] = []
    studies: list[Study] = []

    @property
    def sign(self) -> float:
        """A payoff times this is a gain, of which more is better."""
        return -1.0 if self.objective == "minimize" else 1.0
