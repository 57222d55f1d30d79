"""The variables that have distributions, and the fixed draws over which figures are averaged."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from .. import limits
from ..arrays import Floats, Ints
from ..continuous.families import Distribution, read_call, split_call
from ..errors import DecisionTreeError
from ..formula.scope import Scope, names_behind
from ..model.records import Entry, Header, Variable
from ..text import tr
from .problems import FaultError, Fix, Problem

_RAREST = 1e-6  # the chance of the outermost slice of a tail
_TAIL = 8  # slices at each end, which are cut finer
_MOST_CUTS = 128  # of one tail


def use_typed_values() -> Fix:
    return Fix(tr("Solve on typed values"), lambda model: model.configure(typed_values=True))


class Uncertain:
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

    def parameters(self) -> set[str]:
        """The names that the distributions are written in."""
        entries = [entry for text in self._stated.values() for entry in split_call(text)[1]]
        return names_behind(entries, self._header.variables)

    def _of_settings(self) -> set[str]:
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


def slices_for(nodes: int) -> int:
    """A large tree has fewer draws, so that it can still be edited."""
    return 1024 if nodes <= 2_000 else 256 if nodes <= 20_000 else 64


def draws_of(
    distributions: Mapping[str, Distribution], names: Collection[str], slices: int
) -> Draws:
    """Each variable is cut into slices, each at its own mean, so its mean is kept exactly."""
    ordered = [name for name in distributions if name in names]
    picks, weights = _design(len(ordered), slices)
    values = {
        name: _slice_means(distributions[name], len(ordered), slices)[own]
        for name, own in zip(ordered, picks, strict=True)
    }
    return Draws(values, weights)


@lru_cache(maxsize=1 << 11)
def _slice_means(distribution: Distribution, variables: int, slices: int) -> Floats:
    return distribution.slice_means(_edges(variables, slices))


@lru_cache(maxsize=64)
def _edges(variables: int, slices: int) -> Floats:
    """Equal slices, and ever thinner ones in the tails, where rare disasters lie."""
    cuts = min(_MOST_CUTS, slices // (4 * variables))
    tail = np.geomspace(_RAREST, _TAIL / slices, cuts, endpoint=False)
    return np.unique(np.r_[np.arange(slices + 1) / slices, tail, 1 - tail])


@lru_cache(maxsize=64)
def _design(variables: int, slices: int) -> tuple[Ints, Floats]:
    """Which slice of each variable each draw takes, as variables × draws, and the weights."""
    if not variables:
        return np.zeros((0, 1), dtype=np.intp), np.ones(1)
    picks = np.arange(slices)[None]
    if variables > 1:
        from scipy.stats.qmc import Sobol

        # Sobol points take each equal slice of each variable once, and pair the slices evenly.
        picks = (Sobol(variables, rng=0).random(slices).T * slices).astype(np.intp)
    edges = _edges(variables, slices)
    firsts = edges.searchsorted(np.arange(slices + 1) / slices)
    weights = np.full(slices, 1 / slices)
    for row in range(variables):  # a draw in a tail becomes one for each thinner slice
        copies = np.diff(firsts)[picks[row]]
        within = np.arange(copies.sum()) - np.repeat(np.cumsum(copies) - copies, copies)
        picks = np.repeat(picks, copies, axis=1)
        picks[row] = firsts[picks[row]] + within
        weights = np.repeat(weights, copies) * np.diff(edges)[picks[row]] * slices
    return picks, weights
