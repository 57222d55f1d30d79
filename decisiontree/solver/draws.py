"""The variables that have distributions, and the fixed draws over which figures are averaged.

The draws are stratified, not random, so a model always gives the same figures. A variable X is cut
at cumulative probabilities 0 = e₀ < e₁ < … < eₙ = 1. Slice i has the weight eᵢ₊₁ − eᵢ, and stands
at the mean of X within it. By the law of total expectation the weighted mean is exactly that of X.
So a payoff that is linear within each slice is exact, and error comes only from curvature inside a
slice.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ..common import limits
from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import listed, tr
from ..distributions.copula import Copula, square_root
from ..distributions.families import Distribution, quantiles, read_call, split_call
from ..formula.scope import Scope, names_behind
from ..model.records import Entry, Header, Variable
from .problems import FaultError, Fix, Problem

_RAREST = 1e-6  # the chance of the outermost slice of a tail
_TAIL = 8  # slices at each end, which are cut finer
_MOST_CUTS = 128  # of one tail
_MOST_SLICES, _CELLS = 1 << 14, 1 << 18  # limits on the slices, and on nodes × draws
INDEPENDENT = Copula()


def use_typed_values() -> Fix:
    return Fix(tr("Solve on typed values"), lambda model: model.configure(typed_values=True))


def copula_of(header: Header) -> Copula:
    """The correlations between variables that still have distributions."""
    drawn = {name for name, each in header.variables.items() if each.distribution}
    pairs = ((c.first, c.second, c.rank) for c in header.correlations if c.first != c.second)
    return Copula(tuple(pairs)).among(drawn) if header.correlations else INDEPENDENT


class VariablesAtMeans:
    """The distributions in force, and the variables with each of those at its mean."""

    def __init__(self, header: Header) -> None:
        self.distributions: dict[str, Distribution] = {}
        self.variables = dict(header.variables)
        self.problems: list[Problem] = []
        self._header, self._scope = header, Scope(header.variables)
        self._stated = {
            name: each.distribution
            for name, each in header.variables.items()
            if each.distribution and not header.typed_values
        }
        if len(self._stated) > limits.DISTRIBUTIONS:
            raise DecisionTreeError(
                tr("Up to {n:,} variables can have distributions.", n=limits.DISTRIBUTIONS)
            )
        self._needing_numbers = self._of_settings() if self._stated else set()
        for name, text in self._stated.items():
            try:
                distribution = self._read(name, text)
                self.variables[name] = Variable(distribution.mean())
                self.distributions[name] = distribution
            except DecisionTreeError as error:
                message = tr("Variable “{name}”: {cause}", name=name, cause=error)
                self.problems.append(Problem(message, variable=name, fix=use_typed_values()))
        self.copula = copula_of(header).among(self.distributions)
        if not self.copula.is_possible:
            message = tr(
                "The correlations of {names} cannot all hold at once.",
                names=listed(self.copula.names[:10]),
            )
            clear = Fix(tr("Remove them"), lambda model: model.configure(correlations=[]))
            self.problems.append(Problem(message, fix=clear))

    def parameters(self) -> set[str]:
        """The variables that the parameters of the distributions use, directly or not."""
        entries = [entry for text in self._stated.values() for entry in split_call(text)[1]]
        return names_behind(entries, self._header.variables)

    def _of_settings(self) -> set[str]:
        """The variables used by the utility or a sample's size, which must be single numbers."""
        header = self._header
        entries: list[Entry | None] = header.utility.entries() if header.utility else []
        for event in header.events.values():
            entries += [event.sample.size, event.sample.lot] if event.sample else []
        return names_behind(entries, header.variables)

    def _read(self, name: str, text: str) -> Distribution:
        if name in self._needing_numbers:
            raise FaultError(tr("the size of a sample, or a utility, cannot have a distribution."))
        used = names_behind(split_call(text)[1], self._header.variables)
        for other in sorted(used & self._stated.keys() - {name}):
            raise FaultError(
                tr(
                    "its distribution uses “{other}”, which has one too. Join them in a formula.",
                    other=other,
                )
            )
        return read_call(text, self._scope)


def fixing(header: Header, values: Mapping[str, Entry]) -> dict[str, Variable]:
    """The variables, with these given a value and no distribution."""
    return header.variables | {
        name: replace(header.variables[name], value=value, distribution=None)
        for name, value in values.items()
    }


@dataclass(frozen=True)
class Draws:
    values: dict[str, Floats]
    weights: Floats  # they add up to 1


def slices_for(nodes: int, variables: int) -> int:
    """How many slices to cut: fewer in a large tree, for speed, and more for several variables."""
    slices = 1024 if nodes <= 2_000 else 256 if nodes <= 20_000 else 64
    while variables > 1 and slices < _MOST_SLICES and 2 * slices * (nodes + variables) <= _CELLS:
        slices *= 2
    return slices


def draws_of(at_means: VariablesAtMeans, names: Collection[str], slices: int) -> Draws:
    """Weighted draws of the named variables. Each keeps its exact mean."""
    ordered = [name for name in at_means.distributions if name in names]
    copula = at_means.copula.among(ordered)
    tied = (copula, tuple(ordered)) if copula.pairs else None
    values = {
        name: _values(at_means.distributions[name], row, len(ordered), slices, tied)
        for row, name in enumerate(ordered)
    }
    return Draws(values, _design(len(ordered), slices).weights)


def draws_given(
    at_means: VariablesAtMeans, names: Collection[str], slices: int, known: str, value: float
) -> Draws:
    """As `draws_of`, once another variable is known to have this value.

    With c the correlations of their scores with its score y, and R those among them, their scores
    are normal with the mean c·y and the covariance R − c·cᵀ.
    """
    from scipy.special import ndtr, ndtri

    draws, distributions = draws_of(at_means, names, slices), at_means.distributions
    matrix = at_means.copula.matrix([known, *draws.values])
    c, y = matrix[1:, :1], ndtri(_inside(distributions[known].frozen().cdf(value)))
    scores = c * y + square_root(matrix[1:, 1:] - c @ c.T) @ _scores(len(c), slices)
    tied = at_means.copula.among([known, *draws.values]).names
    revised = {
        name: quantiles(distributions[name], _inside(ndtr(row)))
        for name, row in zip(draws.values, scores, strict=True)
        if name in tied
    }
    return Draws(draws.values | revised, draws.weights)


def _inside(chances: Floats) -> Floats:
    return np.clip(chances, 1e-12, 1 - 1e-12)


def _scores(variables: int, slices: int) -> Floats:
    """Variables × draws: independent standard normal scores."""
    edges, picks, _ = _design(variables, slices)
    return Distribution("normal", (0, 1)).slice_means(edges)[picks]


@lru_cache(maxsize=16)
def _correlated_picks(copula: Copula, names: tuple[str, ...], slices: int) -> Ints:
    """The design's picks, dealt out again in the order of correlated scores.

    A draw takes the slice that holds its rank by weight, so that each variable keeps its own
    distribution. This is Iman and Conover's method.
    """
    edges, picks, weights = _design(len(names), slices)
    scores, picks = square_root(copula.matrix(names)) @ _scores(len(names), slices), picks.copy()
    for row in map(names.index, copula.names):
        order = np.argsort(scores[row], kind="stable")
        ranks = np.cumsum(weights[order]) - weights[order] / 2
        picks[row, order] = edges[1:-1].searchsorted(ranks)
    return picks


@lru_cache(maxsize=1 << 9)
def _values(
    distribution: Distribution,
    row: int,
    variables: int,
    slices: int,
    tied: tuple[Copula, tuple[str, ...]] | None,
) -> Floats:
    edges, picks, weights = _design(variables, slices)
    if tied:
        picks = _correlated_picks(*tied, slices)
    values: Floats = distribution.slice_means(edges)[picks[row]]
    # With several variables, a slice's total weight is only close to its probability, so the mean
    # is slightly off. Adding δ·room to each value, with δ = (mean − Σ w·value) ÷ Σ w·room, restores
    # it. `room` is the distance to the nearer extreme, so the extremes do not move.
    room = np.minimum(values - values.min(), values.max() - values)
    if variables > 1 and room.any():
        values += room * ((distribution.mean() - values @ weights) / (room @ weights))
    return values


class _Design(NamedTuple):
    edges: Floats  # of the slices, as cumulative chances
    picks: Ints  # variables × draws: which slice each draw takes
    weights: Floats


@lru_cache(maxsize=16)
def _design(variables: int, slices: int) -> _Design:
    """Which slice of each variable each draw takes, and the draw's weight.

    One variable takes each slice once. For several, every combination would be too many, so Sobol
    points choose them. Those take each slice with chance 1/slices, whereas its true probability is
    its width. As in importance sampling, a draw's weight is therefore the product over the
    variables of width × slices.
    """
    edges, picks = np.arange(slices + 1) / slices, np.arange(slices)[None]
    if not variables:
        return _Design(edges, picks[:0, :1], np.ones(1))
    if variables > 1:
        from scipy.stats.qmc import Sobol

        # Sobol points take each slice of each variable once, and pair the slices evenly.
        picks = (Sobol(variables, rng=0).random(slices).T * slices).astype(np.intp)
        # Thinner slices towards the tails put more draws where several variables are extreme at
        # once. That makes the weights uneven, so it is done less with more variables.
        bend = min(1, max(0, math.log2(slices) - 7) / (1.3 * variables))
        edges = (1 - bend) * edges + bend * np.sin(np.pi / 2 * edges) ** 2
        edges[-1] = 1
    weights = (np.diff(edges) * slices)[picks].prod(axis=0)
    return _with_thinner_tails(_Design(edges, picks, weights / weights.sum()))


def _with_thinner_tails(design: _Design) -> _Design:
    """Split the draws that lie in a tail, so that a rare disaster is not missed.

    The outer slices are cut again, at probabilities in geometric progression down to `_RAREST`. A
    draw in such a slice becomes one draw for each piece, with the share of its weight that the
    piece has of the slice's width.
    """
    coarse, picks, weights = design
    cuts = min(_MOST_CUTS, len(weights) // (4 * len(picks))) if len(weights) > 2 * _TAIL else 0
    tail = np.geomspace(_RAREST, _TAIL / len(weights), cuts, endpoint=False)
    edges = np.unique(np.r_[coarse, tail, 1 - tail])
    firsts = edges.searchsorted(coarse)
    for row in range(len(picks) if cuts else 0):
        copies = np.diff(firsts)[picks[row]]
        within = np.arange(copies.sum()) - np.repeat(np.cumsum(copies) - copies, copies)
        picks = np.repeat(picks, copies, axis=1)
        weights = np.repeat(weights, copies) / np.diff(coarse)[picks[row]]
        picks[row] = firsts[picks[row]] + within
        weights *= np.diff(edges)[picks[row]]
    return _Design(edges, picks, weights)
