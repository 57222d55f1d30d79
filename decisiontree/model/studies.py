"""Studies of a continuous quantity, as they are saved. docs/continuous.md lists the keys."""

from typing import Literal, TypeAlias

from .base import Entry, Record

THETA = ("x", "θ")  # what a study's formulas call its quantity
LOSS_NAMES = ("d", "y")  # in a loss: the estimate, and the function that it estimates

Likelihood: TypeAlias = Literal["binomial", "normal", "poisson", "exponential", "uniform"]
PriorForm: TypeAlias = Literal["parameters", "written", "moments", "quantiles", "flat", "jeffreys"]
LossKind: TypeAlias = Literal["squared", "weighted", "absolute", "linear", "zero-one", "formula"]
Null: TypeAlias = Literal["at_most", "at_least", "between", "equal", "simple", "distributions"]
Joint: TypeAlias = Literal["independent", "correlated", "shares"]


class Prior(Record, frozen=True):
    """Of the family that is conjugate to the quantity's likelihood."""

    by: PriorForm
    values: list[Entry] = []  # two parameters; mean and sd; or chance, value, chance, value
    written: str = ""  # such as N(100, 225)


class Summary(Record, frozen=True):
    size: Entry
    statistic: Entry  # successes, mean, total count, total time or largest value


class Quantity(Record, frozen=True):
    """An unknown θ, what was believed about it, and what has been seen."""

    likelihood: Likelihood
    prior: Prior
    name: str = ""
    trials: Entry = 1  # behind each binomial datum
    sd: Entry = ""  # of each normal datum
    data: str | Summary = ""  # text is kept as it was typed


class Loss(Record, frozen=True):
    kind: LossKind
    weight: str = ""
    too_low: Entry = 1
    too_high: Entry = 1
    formula: str = ""
    epsilon: Entry = ""  # the miss that zero-one loss forgives


class LossAction(Record, frozen=True):
    name: str = ""
    loss: str = ""


class LinearAction(Record, frozen=True):
    name: str = ""
    constant: Entry = 0
    slope: Entry = 0


class Sampling(Record, frozen=True):
    fixed_cost: Entry = 0
    unit_cost: Entry = 0


class _Study(Record, frozen=True, tag_field="kind"):
    name: str = ""


class QuantityStudy(_Study, frozen=True, kw_only=True):
    """What the studies of a single quantity share."""

    quantity: Quantity
    credible: Entry = 0.95
    slices: Entry = 5  # the outcomes that it has in a tree


class PosteriorStudy(QuantityStudy, frozen=True, kw_only=True, tag="posterior"):
    pass


class EstimateStudy(QuantityStudy, frozen=True, kw_only=True, tag="estimate"):
    loss: Loss = Loss("squared")
    of: str = ""  # a function of θ to estimate in its place


class HypothesisStudy(QuantityStudy, frozen=True, kw_only=True, tag="hypothesis"):
    null: Null
    values: list[Entry] = []
    distributions: list[str] = []  # of one observation, under H₀ and under H₁
    chance: Entry = 0.5  # the prior probability of a null that is one point
    wrong_accept: Entry = 1  # k₀
    wrong_reject: Entry = 1  # k₁


class ActionsStudy(QuantityStudy, frozen=True, kw_only=True, tag="actions"):
    actions: list[LossAction] = []


class LinearStudy(QuantityStudy, frozen=True, kw_only=True, tag="linear"):
    actions: tuple[LinearAction, LinearAction]
    sampling: Sampling | None = None


class VectorStudy(_Study, frozen=True, kw_only=True, tag="vector"):
    quantities: list[Quantity] = []
    matrix: list[list[Entry]] = []
    joint: Joint = "independent"
    correlations: list[list[Entry]] = []  # between normal priors
    shares: list[tuple[Entry, Entry]] = []  # each one's weight in a Dirichlet prior, and its count


Study: TypeAlias = (
    PosteriorStudy | EstimateStudy | VectorStudy | HypothesisStudy | ActionsStudy | LinearStudy
)
