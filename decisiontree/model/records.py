"""The frozen records of a model. They are also the schema of the .dtree file."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from ..spreadsheet.links import WorkbookLink
from .base import Entry as Entry
from .base import Record
from .studies import Study

MONEY = ""  # in place of a measure's name
Kind: TypeAlias = Literal["decision", "chance", "end"]
View: TypeAlias = Literal["tree", "stages"]
SampleModel: TypeAlias = Literal["binomial", "hypergeometric", "poisson"]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e8, le=1e8)]


class Flows(Record, frozen=True):
    """What a branch adds to one further measure. They are timed as its money is."""

    payoff: Entry = 0
    yearly: Entry | list[Entry] | None = None

    def entries(self) -> list[Entry | None]:
        return [self.payoff, *(self.yearly if isinstance(self.yearly, list) else [self.yearly])]


class Assumption(Record, frozen=True):
    """What is said of one figure that is typed on a branch, in an event or at the top.

    The fields up to `number` say which figure. One that names no figure is ignored.
    """

    of: str  # the key under which the figure is typed, such as "payoff"
    name: str = ""  # the variable that is set, or the measure
    case: tuple[str, ...] = ()  # in an event: the outcomes of the given events, then its own
    item: int = 0  # in a list of yearly amounts or of a distribution's parameters
    number: int | None = None  # which number of a formula, if not the whole of it
    label: str = ""
    unit: str = ""
    source: str = ""
    low: Entry | None = None
    high: Entry | None = None
    scenarios: dict[str, Entry] = {}  # what the figure is in each scenario that changes it

    def entries(self) -> list[Entry | None]:
        return [self.low, self.high, *self.scenarios.values()]


class Node(Record, frozen=True, kw_only=True, gc=False):
    """A node, and the branch that leads to it."""

    id: str
    parent: str | None = None
    branch: str = ""
    payoff: Entry = 0
    probability: Entry | None = None
    when: Entry | None = None  # an option is on offer only where this is not 0
    set: dict[str, Entry] = {}
    years: Entry | None = None  # how long the branch lasts; its payoff falls at its start
    yearly: Entry | list[Entry] | None = None  # paid at the end of each of its years
    measures: dict[str, Flows] = {}
    assumptions: tuple[Assumption, ...] = ()
    forced: bool = False  # its decision takes this branch, whatever it is worth
    kind: Kind
    name: str = ""
    event: str | None = None
    link: str | None = None  # the master node, if this stands for a copy of its subtree
    separate: bool = False  # the user has said that its look-alikes are other uncertainties
    note: str = ""
    folded: bool = False
    nudge: tuple[Coordinate, Coordinate] | None = None

    @property
    def takes_time(self) -> bool:
        if self.years is not None or self.yearly is not None:
            return True
        return bool(self.measures) and any(f.yearly is not None for f in self.measures.values())

    @property
    def is_timed(self) -> bool:
        """Whether it has more to it than one payoff at one moment."""
        return self.years is not None or self.yearly is not None or bool(self.measures)

    def flows(self) -> dict[str, Flows]:
        """By measure, with its money first."""
        return {MONEY: Flows(self.payoff, self.yearly), **self.measures}

    def amounts(self) -> list[Entry | None]:
        """The entries that are worked out after its `set`."""
        if not self.is_timed:
            return [self.payoff]
        return [self.years, *(entry for each in self.flows().values() for entry in each.entries())]

    def entries(self) -> list[Entry | None]:
        return [self.when, self.probability, *self.set.values(), *self.amounts()]


BRANCH_FIELDS = (
    "parent", "branch", "payoff", "probability", "when", "set", "years", "yearly", "measures",
    "assumptions", "forced",
)  # fmt: skip


class Measure(Record, frozen=True):
    """Something besides money, such as carbon. At a price of 0 it is only reported."""

    unit: str = ""
    price: Entry = 0
    discount_rate: Entry = 0
    better: Literal["more", "less"] | None = None  # if None, its price tells


class Variable(Record, frozen=True):
    value: Entry
    low: Entry | None = None
    high: Entry | None = None
    distribution: str | None = None
    label: str = ""  # its name in words, such as “the discount rate”
    unit: str = ""
    source: str = ""


class Correlation(Record, frozen=True):
    """Between two variables. It counts while both have distributions."""

    first: str
    second: str
    rank: Annotated[float, Meta(ge=-1, le=1)]  # Spearman's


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
    variable: str | None = None  # revealing an outcome sets this name to its item of `values`
    values: list[Entry] = []
    repeated: bool = False  # each node is a fresh draw, from the same outcomes of `given`
    label: str = ""  # `variable` in words
    unit: str = ""  # of `values`
    assumptions: tuple[Assumption, ...] = ()

    def entries(self) -> list[Entry | None]:
        """Those behind its probabilities."""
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
    view: View | None = None  # None: as stages, where the whole tree cannot be read
    ahead: bool = False
    unsolved: bool = False
    best_only: bool = False
    formulas: bool = False
    textbook: bool = False
    net: bool = True  # in textbook style, the value after an option takes in the option's payoff
    every_count: bool = False  # draw each count of a large sample, and not groups of them
    dated: bool = False  # a node's value is in the money of its own date, and not today's
    # What a picture holds:
    information: bool = True  # the badges for EVPI and EVSI
    totals: bool = True
    path_probabilities: bool = True
    set_variables: bool = True
    ruler: bool = True  # of years, where time passes

    @property
    def shows_net(self) -> bool:
        return self.textbook and self.ahead and self.net

    @property
    def has_blanks(self) -> bool:
        """Whether it is drawn as an exercise, with nothing on it that is to be worked out."""
        return self.textbook and self.unsolved


class InForce(Record, frozen=True):
    """The scenario whose figures stand in the model, in place of the base case's."""

    name: str
    distributions: dict[str, str] = {}  # of the variables that it fixes


class Header(Record, frozen=True):
    """All of a model but its nodes."""

    title: str = ""
    description: str = ""
    unit: str = ""
    objective: Literal["maximize", "minimize"] = "maximize"
    criterion: Literal["expected", "worst", "best"] = "expected"  # how chance nodes roll back
    discount_rate: Entry = 0  # a year
    horizon: Entry | None = None  # years, after which nothing counts
    measures: dict[str, Measure] = {}
    utility: Utility | None = None
    display: Display = Display()
    typed_values: bool = False  # solve on each variable's value, and not over its distribution
    variables: dict[str, Variable] = {}
    correlations: list[Correlation] = []
    events: dict[str, Event] = {}
    assumptions: tuple[Assumption, ...] = ()
    scenarios: dict[str, dict[str, Entry]] = {}  # each one's values of variables
    in_force: InForce | None = None
    observed: dict[str, str] = {}  # outcomes that are known before the tree starts
    forced: list[str] = []  # the ids, through their links, of options that are forced only there
    texts: list[TextBox] = []
    studies: list[Study] = []
    workbooks: list[WorkbookLink] = []

    @property
    def discounted(self) -> list[str]:
        """The measures that have a discount rate, with `MONEY` among them if it has."""
        rates = {MONEY: self.discount_rate} | {n: m.discount_rate for n, m in self.measures.items()}
        return [name for name, rate in rates.items() if rate]

    def timing_entries(self) -> list[Entry | None]:
        """The horizon, the discount rates and the measures' prices."""
        of_measures = (
            e for each in self.measures.values() for e in (each.price, each.discount_rate)
        )
        return [self.horizon, self.discount_rate, *of_measures]

    def called(self, name: str) -> str:
        """What a sentence calls a name that formulas read: its label, if it has one."""
        if variable := self.variables.get(name):
            return variable.label or name
        for key, event in self.events.items():
            if event.variable == name:
                return event.label or (key if key.replace(" ", "_") == name else name)
        return name

    @property
    def sign(self) -> float:
        """A payoff times this is a gain, of which more is better."""
        return -1.0 if self.objective == "minimize" else 1.0
