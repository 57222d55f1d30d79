"""The value of information: what learning something, free, before a decision would add."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from ..arrays import WORKING_CELLS, Floats, Ints
from .attitudes import Exponential, Extreme
from .beliefs import Beliefs
from .inference import UNKNOWN
from .inputs import Inputs
from .prices import Pricer
from .rollback import roll_back
from .strategy import Strategy, denoised

_NOISE = 1e-12


def of_events(inputs: Inputs, beliefs: Beliefs, strategy: Strategy) -> dict[str, Floats]:
    """For each event, its value at each decision, in the order of their places.

    Each outcome is one scenario of the rollback. By Bayes' rule, knowing outcome x turns a
    branch's probability p into p × P(x after the branch) ÷ P(x before it). That revises
    tests upstream of the event and every other copy of it alike.
    """
    decisions = np.flatnonzero(strategy.schedule.choosing)
    if not len(decisions):
        return {name: np.zeros(0) for name in inputs.structure.sizes}
    attitude, sizes = strategy.attitude, inputs.structure.sizes
    columns = itertools.chain.from_iterable(_informed_values(inputs, beliefs, strategy, decisions))
    pricer = None if attitude.shiftable else Pricer(strategy)
    result = {}
    for name, size in sizes.items():
        chances = beliefs.of(name, decisions).T
        if isinstance(attitude, Extreme):  # with no probabilities, information has no price
            gain = np.full(len(decisions), np.nan)
        elif pricer:
            scenarios = _knowing(inputs, beliefs, strategy, [(name, slice(0, size))])
            price = pricer.price(decisions, *scenarios, chances)
            gain = gain_over(strategy.ahead[decisions] + price, strategy, decisions)
        else:
            informed = np.array(list(itertools.islice(columns, size)))
            gain = gain_over(attitude.worth(informed, chances)[0], strategy, decisions)
        result[name] = np.where(beliefs.known(name, decisions) == UNKNOWN, gain, np.nan)
    return result


def gain_over(informed: Floats, strategy: Strategy, decisions: Ints) -> Floats:
    gain = informed - strategy.ahead[decisions]
    return np.maximum(denoised(gain, strategy.scale[decisions], _NOISE), 0)


def _informed_values(
    inputs: Inputs, beliefs: Beliefs, strategy: Strategy, decisions: Ints
) -> Iterator[Floats]:
    """Batches of outcomes × decisions: the value ahead once that outcome is known."""
    for batch in _batches(inputs.structure.sizes, max(1, WORKING_CELLS // len(inputs.tree))):
        payoffs, weights = _knowing(inputs, beliefs, strategy, batch)
        yield roll_back(strategy.schedule, payoffs, weights, strategy.attitude)[decisions].T


def _knowing(
    inputs: Inputs, beliefs: Beliefs, strategy: Strategy, batch: list[tuple[str, slice]]
) -> tuple[Floats, Floats]:
    """The payoffs and branch probabilities, with a scenario for each outcome in the batch."""
    after = np.hstack([beliefs.of(name, slice(None), part) for name, part in batch])
    payoffs = strategy.payoffs[:, None]
    if len(inputs.networks) > 1:
        moved = np.column_stack([beliefs.rewritten(name) for name, _ in batch])
        moved = np.repeat(moved, [part.stop - part.start for _, part in batch], axis=1)
        payoffs = np.where(moved, np.nan, payoffs)
    return payoffs, revised(strategy, after)


def revised(strategy: Strategy, after: Floats) -> Floats:
    """Branch probabilities once a scenario is known, from each place's belief in that scenario."""
    chance, before = strategy.probabilities[:, None], after[strategy.schedule.parents]
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where((chance == 0) | (before == 0), 0, chance * after / before)


def _batches(sizes: dict[str, int], width: int) -> Iterator[list[tuple[str, slice]]]:
    batch: list[tuple[str, slice]] = []
    filled = 0
    for name, size in sizes.items():
        for start in range(0, size, width):
            batch.append((name, slice(start, min(size, start + width))))
            filled += min(width, size - start)
            if filled >= width:
                yield batch
                batch, filled = [], 0
    if batch:
        yield batch


def of_plain_nodes(strategy: Strategy) -> Floats:
    """By place: the value of a plain chance node's outcome at the nearest decision above it.

    Only chance lies between the two, and the node is independent of all else. So its outcome
    moves one option of that decision by a known amount, and no rollback is needed.
    """
    tree, parents = strategy.tree, strategy.schedule.parents
    option, share = list(range(len(tree))), strategy.probabilities.tolist()
    plain = []
    for place, body in enumerate(tree.bodies):
        if body.kind == "chance" and (decider := tree.deciders[place]) >= 0:
            parent = tree.parents[place]
            if parent == decider:
                share[place] = 1.0
            else:
                option[place] = option[parent]
                share[place] = share[parent] and share[place] * share[parent]
            if body.event is None and tree.children[place]:
                plain.append(place)
    result = np.full(len(tree), np.nan)
    attitude = strategy.attitude
    if not plain or isinstance(attitude, Extreme):
        return result
    if not attitude.shiftable:
        return _priced_plain_nodes(strategy, plain)

    outcomes = np.array([child for place in plain for child in tree.children[place]])
    nodes = parents[outcomes]
    options, shares = np.array(option)[nodes], np.array(share)[nodes]
    worth = strategy.payoffs + strategy.ahead
    change = worth[outcomes] - strategy.ahead[nodes]
    moved = np.where(shares == 0, 0, shares * change)
    if isinstance(attitude, Exponential):
        tolerance = attitude.tolerance
        gap = strategy.value[options] - strategy.value[nodes]
        moved = _utility_shift(change / tolerance, gap / tolerance, shares) * tolerance
    barred = np.where(strategy.schedule.barred, -np.inf, 0)
    rivals = _best_rivals(strategy, worth + barred)
    informed = np.maximum((worth + barred)[options] + moved, rivals[options])
    starts = np.flatnonzero(np.diff(nodes, prepend=-1))
    value = attitude.worth(informed, strategy.probabilities[outcomes], starts)
    result[plain] = gain_over(value, strategy, parents[options[starts]])
    return result


def _priced_plain_nodes(strategy: Strategy, plain: list[int]) -> Floats:
    """Each round prices one more node of every decision, with a scenario for each branch."""
    tree, pricer = strategy.tree, Pricer(strategy)
    rounds: dict[tuple[int, int], list[int]] = defaultdict(list)
    taken: Counter[int] = Counter()
    for place in plain:
        decider = tree.deciders[place]
        rounds[int(pricer.stages[decider]), taken[decider]].append(place)
        taken[decider] += 1
    result = np.full(len(tree), np.nan)
    for places in rounds.values():
        width = max(len(tree.children[place]) for place in places)
        weights = np.repeat(strategy.probabilities[:, None], width, axis=1)
        chances = np.zeros((width, len(places)))
        for column, place in enumerate(places):
            children = tree.children[place]
            weights[children, : len(children)] = np.eye(len(children))
            chances[: len(children), column] = strategy.probabilities[children]
        decisions = np.array([tree.deciders[place] for place in places])
        price = pricer.price(decisions, strategy.payoffs[:, None], weights, chances)
        result[places] = gain_over(strategy.ahead[decisions] + price, strategy, decisions)
    return result


def _utility_shift(change: Floats, gap: Floats, shares: Floats) -> Floats:
    """How an option's certainty equivalent moves, all in units of the risk tolerance."""
    with np.errstate(all="ignore"):
        part = np.minimum(np.log(shares) + gap, 0)  # the node's share of the option's disutility
        rest = np.where(shares == 1, 0, -np.expm1(part))
        shift = -np.logaddexp(np.log(rest), part - change)
    # Where the rest drowns in rounding and yet would decide the figure, give none.
    lost = (shares < 1) & (np.exp(-np.maximum(shift, 0)) < 1e-9)
    return np.where(shares == 0, 0, np.where(lost, np.nan, shift))


def _best_rivals(strategy: Strategy, worth: Floats) -> Floats:
    """For each option of a decision, the worth of the best of the others."""
    parents = strategy.schedule.parents
    order = np.lexsort((-worth, parents))
    starts = np.flatnonzero(np.diff(parents[order], prepend=-2))
    sizes = np.diff(starts, append=len(order))
    rivals = np.empty(len(order))
    rivals[order] = np.repeat(worth[order[starts]], sizes)
    seconds = order[np.minimum(starts + 1, len(order) - 1)]
    rivals[order[starts]] = np.where(sizes > 1, worth[seconds], -np.inf)
    return rivals
