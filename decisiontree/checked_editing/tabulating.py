"""Turn a count in a sample into a table with the same probabilities."""

import numpy as np

from ..editing import events
from ..editing.probability_rows import ProbabilityRow
from ..formula.scope import Scope
from ..model.graph import Model
from ..solver.event_graph import EventGraph
from ..solver.network import Network


def tabulate(model: Model, name: str) -> None:
    """An unfinished sample leaves a blank table."""
    if model.header.events[name].sample is None:
        return
    events.require_no_scenario(model.header, events.said_of_cells(model.header.events[name]))
    network = Network(EventGraph(model.header), Scope(model.header.variables))
    events.set_kind(model, name, None)
    if name not in network.problems:
        chances = np.exp(network.tables[name])
        rows = chances.reshape(-1, chances.shape[-1]).tolist()
        events.update(
            model, name, probabilities=[ProbabilityRow.exact(row).entries for row in rows]
        )
