"""Rank correlations between quantities, by a Gaussian copula.

Each quantity is a rising function of its own standard normal score, so it keeps its distribution.
The scores are jointly normal. Where their ordinary correlation is r, two continuous quantities have
Spearman's rank correlation ρ = (6/π)·asin(r/2).
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats

_NOISE = 1e-9


@dataclass(frozen=True)
class Copula:
    """A pair that is not listed has no correlation."""

    pairs: tuple[tuple[str, str, float], ...] = ()  # two names, and their ρ

    def among(self, names: Collection[str]) -> "Copula":
        return Copula(tuple(p for p in self.pairs if p[0] in names and p[1] in names and p[2]))

    @property
    def names(self) -> list[str]:
        return sorted({name for pair in self.pairs for name in pair[:2]})

    def matrix(self, names: Sequence[str]) -> Floats:
        """The correlations of these names' scores."""
        matrix, rows = np.eye(len(names)), {name: n for n, name in enumerate(names)}
        for first, second, rank in self.among(rows).pairs:
            r = 2 * math.sin(math.pi * rank / 6)
            matrix[rows[first], rows[second]] = matrix[rows[second], rows[first]] = r
        return matrix

    @property
    def is_possible(self) -> bool:
        """Whether any scores have all these correlations at once."""
        return not self.pairs or bool(np.linalg.eigvalsh(self.matrix(self.names))[0] > -_NOISE)

    def with_pair(self, first: str, second: str, rank: float) -> "Copula":
        others = (pair for pair in self.pairs if {*pair[:2]} != {first, second})
        return Copula((*others, (first, second, rank)))

    def reach(self, first: str, second: str, now: float) -> tuple[float, float]:
        """The least and the greatest ρ of a pair, beside the others. `now` must be possible."""
        from scipy.optimize import bisect

        def possible(rank: float) -> float:
            return self.with_pair(first, second, rank).is_possible - 0.5

        low, high = (end if possible(end) > 0 else bisect(possible, now, end) for end in (-1, 1))
        return low, high


def square_root(covariance: Floats) -> Floats:
    """S with S·S = the covariance, so that S·z has it for independent z. It may be singular."""
    values, vectors = np.linalg.eigh(covariance)
    root: Floats = (vectors * np.sqrt(np.maximum(values, 0))) @ vectors.T
    return root


def rank_correlation(joint: Floats, first: Floats, second: Floats) -> float:
    """Spearman's ρ of two quantities with these values, and this table of joint probabilities.

    It is the ordinary correlation of their mid-ranks, P(X < x) + P(X = x)/2, whose means are 1/2.
    NaN if either is certain.
    """
    p, q = joint.sum(axis=1), joint.sum(axis=0)
    u, v = (np.sign(x[:, None] - x) @ chances / 2 for x, chances in ((first, p), (second, q)))
    spread = math.sqrt((p @ u**2) * (q @ v**2))
    return float(u @ joint @ v / spread) if spread > _NOISE else math.nan


def joint_table(first: Floats, second: Floats, angle: float) -> Floats:
    """The joint probabilities of two rising lists of outcomes, whose scores have r = sin(angle).

    Plackett's identity gives the scores' distribution function as Φ(h)·Φ(k) plus the integral, from
    0 to the angle, of exp(−(h² + k² − 2hk·sin θ) / (2cos²θ)) / 2π. That term is 0 at the edges of
    the table, so its rows and columns add up to the given probabilities at any angle.
    """
    from scipy.integrate import quad_vec
    from scipy.special import ndtri

    h, k = (ndtri(np.clip(np.cumsum(each)[:-1], 1e-300, 1 - 1e-16)) for each in (first, second))
    h = h[:, None]

    def density(theta: float) -> Floats:
        across = ((h - k * math.sin(theta)) / math.cos(theta)) ** 2
        result: Floats = np.exp(-(across + k**2) / 2) / (2 * math.pi)
        return result

    added = np.pad(quad_vec(density, 0, angle, epsabs=1e-13, epsrel=0)[0], 1)
    table: Floats = np.outer(first, second) + np.diff(np.diff(added, axis=0), axis=1)
    return np.maximum(table, 0)
