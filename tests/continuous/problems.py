"""Seeded random problems, and the slow numerical answers that closed forms are held against."""

import random
from itertools import pairwise

import numpy as np
import pytest
from scipy import integrate, stats

from decisiontree.formula.scope import Scope
from decisiontree.model.studies import Prior, Quantity

SCOPE = Scope({})
LIKELIHOODS = ["binomial", "normal", "poisson", "exponential", "uniform"]


def seeded(count, likelihoods=LIKELIHOODS):
    cases = [(likelihood, seed) for likelihood in likelihoods for seed in range(count)]
    return pytest.mark.parametrize(("likelihood", "seed"), cases)


class Problem:
    """A quantity with data, and its distributions straight from scipy."""

    def __init__(self, likelihood, seed):
        rng = self.rng = random.Random(f"{likelihood}{seed}")
        a, b, sd = rng.uniform(3.5, 8), rng.uniform(1.5, 6), rng.uniform(1, 5)
        self.prior, self.datum = {
            "binomial": (stats.beta(a, b), lambda x: stats.binom(4, x)),
            "normal": (stats.norm(a, b), lambda x: stats.norm(x, sd)),
            "poisson": (stats.gamma(a, scale=1 / b), stats.poisson),
            "exponential": (stats.gamma(a, scale=1 / b), lambda x: stats.expon(scale=1 / x)),
            "uniform": (stats.pareto(a, scale=b), lambda x: stats.uniform(0, x)),
        }[likelihood]
        source = self.datum(self.prior.ppf(rng.uniform(0.2, 0.95)))
        self.data = source.rvs(rng.randint(2, 6), random_state=seed).tolist()
        self.quantity = Quantity(
            likelihood, Prior("parameters", [a, b]), "", 4, sd, " ".join(map(repr, self.data))
        )

    def joint(self, theta):
        each = self.datum(np.asarray(theta)[..., None])
        density = each.logpmf if hasattr(each, "pmf") else each.logpdf
        return np.exp(self.prior.logpdf(theta) + density(self.data).sum(axis=-1))

    def integral(self, function, *cuts):
        """Of the function times prior times likelihood."""
        low, high = self.prior.support()
        inner = (*cuts, max(self.data), *self.prior.ppf([0.1, 0.5, 0.9]))
        edges = sorted({low, high, *(cut for cut in inner if low < cut < high)})
        starts, ends = zip(*pairwise(edges), strict=True)
        with np.errstate(all="ignore"):
            found = integrate.tanhsinh(
                lambda x: np.nan_to_num(function(x) * self.joint(x)),
                np.array(starts),
                np.array(ends),
                minlevel=5,
                maxlevel=5,
            )
        return found.integral.sum()

    def mean(self, function, *cuts):
        return self.integral(function, *cuts) / self.integral(np.ones_like)
