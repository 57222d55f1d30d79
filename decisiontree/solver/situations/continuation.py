"""What lies below the stubs of a written-out tree."""

from collections.abc import Mapping, Sequence

import numpy as np

from ...common.arrays import Floats
from ..branch_figures import BranchFigures
from .evidence import Evidence, PathEvidence, learning
from .graph import ALL_THE_ROOM, NOWHERE, Graph, Room, unfold
from .segments import Segment
from .setting import Query, Setting
from .states import TOTALS, WEIGHTS
from .values import Values


class Continuation:
    """`stubs` are the places at which it takes over: those that are reached.

    `gains` and the draws' `weights` are the tree's, as places × columns. `typed` is the graph
    of the model as it stands, to use again if the scenarios allow.
    Raises SituationsError.
    """

    def __init__(
        self,
        setting: Setting,
        figures: BranchFigures,
        observed: Mapping[str, int],
        gains: Floats,
        weights: Floats | None = None,
        room: Room = ALL_THE_ROOM,
        typed: Graph | None = None,
    ) -> None:
        self.setting, tree = setting, figures.tree
        self._tree, known = tree, Evidence()
        for event, outcome in observed.items():
            known = learning(setting.event_graph, known, event, outcome)
        evidence, carried = PathEvidence(figures, setting.event_graph, known), {}
        if setting.carries_totals:
            carried[TOTALS] = setting.carried_totals(tree.flat.shape.along_paths(np.add, gains))
        if weights is not None:
            carried[WEIGHTS] = weights
        self.stubs = [place for place in tree.flat.stubs if figures.reached_at(place).any()]
        starts = []
        for place in self.stubs:
            segment = setting.segments.at[tree.flat.stubs[place]]
            own = {name: values[place] for name, values in carried.items()}
            starts.append(
                (segment, setting.leaving(figures, place, segment, evidence.at(place), own))
            )
        self.graph = (typed and typed.varied(setting)) or unfold(setting, starts, room)
        self.values = Values(self.graph)
        self._found: dict[Query, Floats] = {}

    def beyond(self, queries: Sequence[Query] = (Query(),)) -> Floats:
        """Places × queries and then scenarios: the gain ahead of each stub, and else 0."""
        missing = [query for query in dict.fromkeys(queries) if query not in self._found]
        found = self._found | dict(zip(missing, self.values.at_entries(missing), strict=True))
        self._found = {query: values for query, values in found.items() if not query.price}
        columns = np.hstack([found[query] for query in queries])
        result = np.zeros((len(self._tree), columns.shape[1]))
        result[self.stubs] = columns
        return result

    def stubs_to_write(self, most: int) -> list[str] | None:
        """The ids of all stubs on paths that can be taken, or None if they add over `most`."""
        graph, tree = self.graph, self._tree
        firsts = np.array([wave.first for wave in graph.waves])
        waiting: list[tuple[str, Segment, int, bool]] = [
            (
                tree.id_of(place),
                self.setting.segments.at[tree.flat.stubs[place]],
                number,
                tree.node(place).link is not None,
            )
            for place, number in zip(self.stubs, graph.entries.tolist(), strict=True)
        ]
        if graph.size > 2 * most:  # each situation is on at least one path
            return None
        found = []
        for stub, segment, number, is_link in waiting:
            if (most := most - len(segment.tree) + 1) < 0:
                return None
            found.append(stub)
            prefix = f"{stub}/" if is_link else stub.removesuffix(segment.tree.id_of(0))
            wave = graph.waves[firsts.searchsorted(number, "right") - 1] if graph.waves else None
            # In a cascade every exit is followed, and situations have no numbers.
            inside = wave is not None and 0 <= number - wave.first < wave.size
            targets = wave.targets[:, number - wave.first].tolist() if wave and inside else None
            for n, (row, target) in enumerate(segment.exits.items()):
                if targets is None or targets[n] != NOWHERE:
                    node = segment.tree.node(row)
                    waiting.append(
                        (
                            prefix + node.id,
                            target,
                            targets[n] if targets else NOWHERE,
                            node.link is not None,
                        )
                    )
        return found
