"""A model evaluated on every draw of its variables, with the draws' weights at each place."""

from collections.abc import Collection, Sequence

import numpy as np

from ..common.arrays import Floats
from ..common.text import tr
from ..model.numbers import amount
from ..model.records import Entry
from .batches import Batch, Batcher, of_variables
from .draws import draws_of, fixing, slices_for, use_typed_values
from .expectation import Expectation
from .inputs import Inputs
from .problems import Problem
from .reliance import Reliance


class Mixture:
    """Arrays are by place, and then by draw. Amounts are gains."""

    def __init__(self, batcher: Batcher, relying: Reliance, names: Collection[str]) -> None:
        inputs = self._inputs = batcher.inputs
        slices = slices_for(len(inputs.tree), len(relying.to_draw))
        self.draws = draws_of(inputs.at_means.distributions, names, slices)
        self.batch = Batch(batcher, of_variables(self.draws.values), len(self.draws.weights))
        if not inputs.attitude.shiftable:
            self.batch.check_totals(inputs.attitude.domain)
        self.learning = bool(relying.of_chances)
        self.expectation = Expectation(
            batcher.schedule,
            inputs.attitude,
            self.batch,
            self.draws.weights,
            learning=self.learning,
        )
        self.weights: Floats = self.expectation.weights[:, 0]

    @property
    def totals(self) -> Floats:
        return self.expectation.totals[:, 0]

    def tells_of(self, events: Sequence[str]) -> bool:
        """Whether learning these events' outcomes would change the weights of the draws."""
        return not self.batch.events.isdisjoint(self._inputs.event_graph.around(events))

    def problem(self) -> Problem | None:
        """The problem to report if too many draws are invalid, with the likeliest as an example."""
        if not self.expectation.invalid[0]:
            return None
        spoilt, tree = self.expectation.spoilt[0], self._inputs.tree
        example = int(np.argmax(spoilt * self.draws.weights))
        values: dict[str, Entry] = {n: float(x[example]) for n, x in self.draws.values.items()}
        found = Inputs(tree.with_header(variables=fixing(tree.header, values))).faults.problems
        cause = found[0] if found else Problem(tr("what was observed cannot occur."))
        message = tr(
            "The distributions allow values that the model cannot take, such as {values}. {cause}",
            values=tr(", ").join(f"{n} = {amount(float(x))}" for n, x in list(values.items())[:6]),
            cause=cause.message,
        )
        return Problem(message, cause.node, cause.event, fix=use_typed_values())
