"""A model evaluated on every draw of its variables, with the draws' weights at each place."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from ..common.arrays import Floats
from ..common.text import tr
from ..model.numbers import amount
from ..model.records import Entry
from ..model.tree import Tree
from .batches import MOST_INVALID, Batch, Batcher
from .draws import draws_of, fixing, use_typed_values
from .problems import Problem
from .reliance import Reliance
from .turning import of_variables


class Mixture:
    """Arrays are by place, and then by draw. Amounts are gains."""

    def __init__(self, batcher: Batcher, relying: Reliance, names: Collection[str]) -> None:
        inputs = self._inputs = batcher.inputs
        slices = batcher.slices(len(relying.to_draw))
        self.draws = draws_of(inputs.at_means, names, slices)
        self.batch = Batch(batcher, of_variables(self.draws.values), len(self.draws.weights))
        if not inputs.attitude.shiftable:
            self.batch.check_totals(inputs.attitude.domain)
        self.learning = bool(relying.of_chances)
        self.expectation = self.batch.averaged(
            inputs.attitude, self.draws.weights, learning=self.learning
        )
        self.continuation = self.batch.continuation(inputs.attitude, self.expectation)
        if self.continuation:
            self.continuation.beyond()  # meets every fault
        self.weights: Floats = self.expectation.weights[:, 0]

    @property
    def totals(self) -> Floats:
        return self.expectation.totals[:, 0]

    def tells_of(self, events: Sequence[str]) -> bool:
        """Whether learning these events' outcomes would change the weights of the draws."""
        return not self.batch.events.isdisjoint(self._inputs.event_graph.around(events))

    def problem(self, problems_of: Callable[[Tree], list[Problem]]) -> Problem | None:
        """The problem to report if too many draws are invalid, with the likeliest as an example."""
        spoilt, tree = self.batch.invalid, self._inputs.tree
        if spoilt @ self.draws.weights <= MOST_INVALID:
            return None
        example = int(np.argmax(spoilt * self.draws.weights))
        values: dict[str, Entry] = {n: float(x[example]) for n, x in self.draws.values.items()}
        means = {name: each.mean() for name, each in self._inputs.at_means.distributions.items()}
        found = problems_of(tree.with_header(variables=fixing(tree.header, means | values)))
        cause = found[0] if found else Problem(tr("what was observed cannot occur."))
        message = tr(
            "The distributions allow values that the model cannot take, such as {values}. {cause}",
            values=tr(", ").join(f"{n} = {amount(float(x))}" for n, x in list(values.items())[:6]),
            cause=cause.message,
        )
        return Problem(message, cause.node, cause.event, fix=use_typed_values())
