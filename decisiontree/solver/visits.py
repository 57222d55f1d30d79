"""The chance of reaching each branch under the best plan, also below the written-out tree."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.progress import still_working
from .branch_figures import BranchFigures
from .situations.block import SegmentBlock
from .situations.graph import Cascade
from .situations.values import Values
from .solved import HasArrays, SolvedArrays

_LEAST = 1e-300  # a chance stops here, so that what can happen never rounds to 0


class Visits(NamedTuple):
    """The written-out tree, or one segment in many situations.

    `chances` has a row for each place of `figures.tree`, then any axes of situations, and last one
    of draws. Each is the chance that the plan takes that branch there. Row 0 has no branch, and a
    stub's row comes again as row 0 of other visits.
    """

    figures: BranchFigures
    chances: Floats
    block: SegmentBlock | None = None  # None for the written-out tree


class Walk:
    """The best plan's way through one graph of situations, from its first wave on.

    `entering` is the graph's entries × draws, and `arriving` its situations × draws, with a last
    row for `NOWHERE`. `chances` has rows × situations × draws for each block.
    """

    def __init__(self, values: Values, entering: Floats) -> None:
        self.graph = graph = values.graph
        self.chances = [_from_the_top(values, number) for number in range(len(graph.blocks))]
        self.arriving = np.zeros((graph.situations + 1, graph.setting.width))
        np.add.at(self.arriving, graph.entries, entering)
        for wave in graph.waves:
            still_working()
            own = self.chances[wave.block][:, wave.column : wave.column + wave.size]
            here = self.arriving[wave.first : wave.first + wave.size]
            own[:] = np.maximum(own * here, _LEAST * ((own > 0) & (here > 0)))
            if len(wave.targets):
                np.add.at(self.arriving, wave.targets, own[wave.segment.exit_rows])

    def through(self, cascade: Cascade) -> Iterator[tuple[slice, "Walk"]]:
        """Each piece that the plan enters, with the cascade's situations that it starts from."""
        arriving = self.arriving[cascade.numbers]
        for some, piece in cascade.pieces(np.flatnonzero(arriving.any(axis=1))):
            yield some, Walk(Values(piece), arriving[some])

    def visits(self) -> Iterator[Visits]:
        for block, chances in zip(self.graph.blocks, self.chances, strict=True):
            if chances[0].any():
                yield Visits(block.figures, chances.reshape(-1, *block.shape), block)
        for cascade in self.graph.cascades:
            for _, walk in self.through(cascade):
                yield from walk.visits()


def chances_in_block(values: Values, number: int) -> Floats:
    """Rows × columns: the product of the plan's weights, from the block's top to each branch."""
    block = values.graph.blocks[number]
    weights = np.nan_to_num(values.with_plan(number, block.probabilities(), block.setting.width))
    return block.tree.flat.shape.along_paths(np.multiply, weights)


def _from_the_top(values: Values, number: int) -> Floats:
    """Rows × situations × draws: the chance of each branch, once the block's top is reached."""
    block = values.graph.blocks[number]
    rows, draws = len(block.tree), block.setting.width
    taken = block.figures.flags()[0].reshape(rows, -1)
    return (chances_in_block(values, number) * taken).reshape(rows, -1, draws)


def chances_from(arrays: SolvedArrays, top: int) -> Floats:
    """Of each place, given that `top` is reached and the best plan followed from there."""
    tree, strategy = arrays.tree, arrays.strategy
    weights, below = np.zeros(len(tree)), slice(top, tree.subtree(top).stop)
    weights[below] = np.nan_to_num(strategy.weights[below])
    weights[[top, *tree.above(top)]] = 1
    return strategy.schedule.along_paths(np.multiply, weights)


def at_the_top(solution: HasArrays, top: int = 0) -> Visits:
    """Those of the written-out tree."""
    arrays = solution.arrays
    chances = (chances_from(arrays, top) * arrays.strategy.taken)[:, None]
    if mixture := arrays.mixture:
        chances = chances * mixture.weights
        chances[list(arrays.tree.above(top))] = chances[top]  # what it tells of the draws
        return Visits(mixture.batch.figures, chances)
    return Visits(arrays.inputs.figures, chances)


def below_the_top(solution: HasArrays, top: int = 0) -> Walk | None:
    """None if the tree is whole."""
    if not (rest := solution.arrays.strategy.continuation):
        return None
    return Walk(rest.values, at_the_top(solution, top).chances[rest.stubs])


def visits(solution: HasArrays, top: int = 0) -> Iterator[Visits]:
    """All that the plan passes through, if it reaches `top`. It takes about one rollback."""
    yield at_the_top(solution, top)
    if walk := below_the_top(solution, top):
        yield from walk.visits()


def counted(solution: HasArrays, block: SegmentBlock | None) -> Flags:
    """The rows whose amounts count: not a segment's top, nor a test that is already bought."""
    spent = solution.arrays.past.is_taken
    return np.r_[False, ~spent[block.segment.places[1:]]] if block else ~spent


def times_taken(solution: HasArrays) -> dict[str, float]:
    """How often the plan is expected to take each of the model's own branches, by its node's id.

    Off a loop that is a chance. A branch that is never taken is left out.
    """
    found: dict[str, float] = defaultdict(float)
    for figures, chances, _ in visits(solution):
        totals = chances.reshape(len(chances), -1).sum(axis=1)
        for row in (np.flatnonzero(totals[1:]) + 1).tolist():
            found[figures.tree.node(row).id] += float(totals[row])
    return dict(found)
