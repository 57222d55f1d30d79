"""From prior and data to posterior."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import Distribution
from ..formula.scope import Scope
from ..model.studies import Quantity
from .data import read_values
from .pairs import PAIRS, Pair, SampleSummary
from .priors import is_proper, read_prior
from .reading import SHAPES, about, is_blank, numbers
from .summaries import written


@dataclass(frozen=True)
class Belief:
    """What is known of one quantity θ, before and after its data."""

    name: str
    pair: Pair
    prior: Distribution  # perhaps improper
    sample: SampleSummary | None
    posterior: Distribution  # the prior, while there is no data

    def after(self, statistic: Any) -> Distribution:
        """The posterior, had a sample of the same size given another statistic, or many."""
        if self.sample is None:
            return self.prior
        a, b = self.prior.parameters
        return Distribution(
            self.prior.family, self.pair.revise((a, b), self.sample.size, statistic)
        )


def read_sample(quantity: Quantity, scope: Scope) -> SampleSummary | None:
    """The size and sufficient statistic of the data; None if there is no data."""
    pair, data = PAIRS[quantity.likelihood](quantity, scope), quantity.data
    if isinstance(data, str):
        values = read_values(data)
        return pair.summarise(values) if values else None
    if is_blank(data.size) and is_blank(data.statistic):
        return None
    words = pair.wording()
    size, statistic = numbers(scope, [data.size, data.statistic], [words.size, words.statistic])
    return pair.checked(size, statistic) if size or statistic else None


@np.errstate(all="ignore")
def revise(quantity: Quantity, scope: Scope) -> Belief:
    """Update the prior with the data. Raises DecisionTreeError if the posterior is improper.

    >>> from decisiontree.model.studies import Prior
    >>> print(revise(Quantity("binomial", Prior("flat"), trials=10, data="3"), Scope({})).posterior)
    beta(4, 8)
    """
    pair = PAIRS[quantity.likelihood](quantity, scope)
    with about(tr("Prior distribution")):
        prior = posterior = read_prior(quantity.prior, pair, scope)
    if sample := read_sample(quantity, scope):
        a, b = prior.parameters
        posterior = Distribution(pair.family, tuple(map(float, pair.revise((a, b), *sample))))
    if not is_proper(posterior):
        raise DecisionTreeError(
            tr(
                "The prior is improper, and so far the posterior {distribution} is too: its total "
                "probability is infinite. Add data, or use a proper prior.",
                distribution=written(posterior),
            )
        )
    for each in filter(is_proper, (prior, posterior)):
        shapes = each.parameters[: {"normal": 0, "beta": 2}.get(each.family, 1)]
        if not all(SHAPES[0] <= shape <= SHAPES[1] for shape in shapes):
            raise DecisionTreeError(
                tr(
                    "{distribution} is too extreme: a shape must be from 0.0001 to 1e10.",
                    distribution=written(each),
                )
            )
    return Belief(quantity.name.strip() or "θ", pair, prior, sample, posterior)
