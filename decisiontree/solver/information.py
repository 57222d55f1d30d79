"""The value of information: what learning something, free, before a decision would add."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ..common.arrays import WORKING_CELLS, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.rounding import denoised
from .attitudes import ExponentialUtility, Extreme
from .beliefs import Beliefs
from .inference import UNKNOWN
from .informed import Informed
from .inputs import Inputs
from .joint import joint_chances
from .mixture import Mixture
from .prices import Pricer
from .situations.setting import Known
from .strategy import Strategy

_NOISE = 1e-12
_BUDGET = 200_000_000  # numbers, over the draws; past this a value is left out


def worth_of(informed: Informed, strategy: Strategy, decisions: Ints, pricer: Pricer) -> Floats:
    """The most that it is worth paying, just before each decision, to learn the scenario.

    For a shiftable attitude a price lowers the worth by exactly itself, so this is the worth with
    the information less that without. For any other, the price has to be searched for.
    """
    if strategy.attitude.shiftable:
        ahead = informed.ahead()[decisions].T
        value = strategy.attitude.worth(ahead, informed.beliefs[decisions].T)[0]
    else:
        value = strategy.ahead[decisions] + pricer.price(decisions, informed)
    return _gain_over(value, strategy, decisions)


def of_events(
    inputs: Inputs, beliefs: Beliefs, strategy: Strategy, mixture: Mixture | None
) -> dict[str, Floats]:
    """For each event, its value at each decision, in the order of their places."""
    decisions = strategy.decisions
    attitude, sizes = strategy.attitude, inputs.event_graph.sizes
    result = {name: np.full(len(decisions), np.nan) for name in sizes}
    # The worst and the best case ignore probabilities, so they give information no price.
    if not len(decisions) or isinstance(attitude, Extreme):
        return result
    # An event is rolled back alone if it needs a search for its price, or if its outcome revises
    # the draws.
    telling = {name for name in sizes if mixture and mixture.tells_of([name])}
    alone = list(sizes) if not attitude.shiftable else sorted(telling)
    pricer, budget = Pricer(strategy), _BUDGET
    for name in alone:
        known = _each_known([(name, slice(0, sizes[name]))])
        with suppress(DecisionTreeError):  # too many outcomes to follow through the draws
            if mixture and name in telling:
                if (budget := budget - sizes[name] * mixture.weights.size) < 0:
                    continue
                places = np.arange(len(inputs.tree))
                cases = joint_chances(inputs, beliefs, [name], places, mixture.batch)
                informed = Informed.of_cases(strategy, mixture, places, *cases, known)
            else:
                informed = Informed(strategy, mixture, beliefs.of(name, slice(None)), known)
            _forbid_rewritten(informed, inputs, beliefs, [(name, slice(0, sizes[name]))])
            result[name] = worth_of(informed, strategy, decisions, pricer)
    # The outcomes of all the others are scenarios of a few rollbacks.
    others = {name: size for name, size in sizes.items() if name not in alone}
    columns = _informed_values(inputs, beliefs, strategy, others, decisions)
    for name, size in others.items():
        ahead = np.array(list(itertools.islice(columns, size)))
        value = attitude.worth(ahead, beliefs.of(name, decisions).T)[0]
        result[name] = _gain_over(value, strategy, decisions)
    for name, values in result.items():
        values[beliefs.known(name, decisions) != UNKNOWN] = np.nan
    return result


def _gain_over(informed: Floats, strategy: Strategy, decisions: Ints) -> Floats:
    """How far `informed` exceeds the present value ahead, with rounding noise removed."""
    gain = informed - strategy.ahead[decisions]
    return np.maximum(denoised(gain, strategy.scale[decisions], _NOISE), 0)


def _informed_values(
    inputs: Inputs, beliefs: Beliefs, strategy: Strategy, sizes: dict[str, int], decisions: Ints
) -> Iterator[Floats]:
    """For each outcome of each event: the value ahead of the decisions once it is known."""
    for batch in _batches(sizes, max(1, WORKING_CELLS // len(inputs.tree))):
        after = np.hstack([beliefs.of(name, slice(None), part) for name, part in batch])
        informed = Informed(strategy, None, after, _each_known(batch))
        _forbid_rewritten(informed, inputs, beliefs, batch)
        yield from informed.ahead()[decisions].T


def _each_known(batch: list[tuple[str, slice]]) -> list[Known]:
    return [((name, n),) for name, part in batch for n in range(part.start, part.stop)]


def _forbid_rewritten(
    informed: Informed, inputs: Inputs, beliefs: Beliefs, batch: list[tuple[str, slice]]
) -> None:
    """An event has no value above a branch that changes its table."""
    if len(inputs.networks) > 1 or not inputs.tree.is_whole:
        moved = np.column_stack([beliefs.rewritten(name) for name, _ in batch])
        moved = np.repeat(moved, [part.stop - part.start for _, part in batch], axis=1)
        informed.gains = np.where(moved, np.nan, informed.gains)


def _batches(sizes: dict[str, int], width: int) -> Iterator[list[tuple[str, slice]]]:
    """Pack the outcomes of the events into batches of about `width`, to bound the memory."""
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


def of_plain_nodes(strategy: Strategy, mixture: Mixture | None) -> Floats:
    """By place: what the outcome of a chance node with no event is worth at the decision above.

    Only chance lies between the node and the nearest decision above it, and the node is independent
    of everything else. So its outcome changes the worth of just one option. If that option reaches
    the node with chance s, and the outcome changes the node's value by c, the option moves by s·c;
    `_utility_shift` gives the move under an exponential utility. The informed decision takes the
    better of that option and its best rival, and no rollback is needed.
    """
    tree, parents = strategy.tree, strategy.schedule.parents
    # For each chance node: the option that it lies under, and its chance once that is taken.
    option, share = list(range(len(tree))), strategy.probabilities.tolist()
    plain = []
    for place in tree.of_kind("chance"):
        if (decider := tree.decision_above(place)) >= 0:
            parent = tree.parent(place)
            if parent == decider:
                share[place] = 1.0
            else:
                option[place] = option[parent]
                share[place] = share[parent] and share[place] * share[parent]
            if tree.body(place).event is None and tree.children(place) and strategy.reached[place]:
                plain.append(place)
    result = np.full(len(tree), np.nan)
    attitude = strategy.attitude
    if not plain or isinstance(attitude, Extreme):
        return result
    if not attitude.shiftable:
        return _by_rollback(strategy, mixture, plain)
    if mixture and mixture.learning:  # an outcome that tells of the draw moves other options too
        varies = np.ptp(mixture.batch.probabilities, axis=1) > 0
        telling = {place for place in plain if varies[tree.children(place)].any()}
        result = _by_rollback(strategy, mixture, sorted(telling))
        if not (plain := [place for place in plain if place not in telling]):
            return result

    outcomes = np.flatnonzero(np.isin(parents, plain))
    outcomes = outcomes[np.argsort(parents[outcomes], kind="stable")]  # each node's together
    nodes = parents[outcomes]
    options, shares = np.array(option)[nodes], np.array(share)[nodes]
    worth = strategy.payoffs + strategy.ahead
    change = worth[outcomes] - strategy.ahead[nodes]
    moved = np.where(shares == 0, 0, shares * change)
    if isinstance(attitude, ExponentialUtility):
        tolerance = attitude.tolerance
        gap = strategy.value[options] - strategy.value[nodes]
        moved = _utility_shift(change / tolerance, gap / tolerance, shares) * tolerance
    barred = np.where(strategy.schedule.barred, -np.inf, 0)
    rivals = _best_rivals(strategy, worth + barred)
    informed = np.maximum((worth + barred)[options] + moved, rivals[options])
    starts = np.flatnonzero(np.diff(nodes, prepend=-1))
    value = attitude.worth(informed, strategy.probabilities[outcomes], starts)
    result[plain] = _gain_over(value, strategy, parents[options[starts]])
    return result


def _by_rollback(strategy: Strategy, mixture: Mixture | None, plain: list[int]) -> Floats:
    """The value of each of these chance nodes, where `of_plain_nodes` has no shortcut.

    Decisions of one stage are never on one path, so a single rollback values one node under each of
    them, with a scenario for each branch.
    """
    tree, pricer, budget = strategy.tree, Pricer(strategy), _BUDGET
    rounds: dict[tuple[int, int], list[int]] = defaultdict(list)
    taken: Counter[int] = Counter()
    for place in plain:
        decider = tree.decision_above(place)
        rounds[int(strategy.schedule.stages[decider]), taken[decider]].append(place)
        taken[decider] += 1
    chances = mixture.batch.probabilities if mixture and mixture.learning else None
    chances = strategy.probabilities[:, None] if chances is None else chances
    result = np.full(len(tree), np.nan)
    for nodes in rounds.values():
        width = max(len(tree.children(place)) for place in nodes)
        # A case for each node before its outcome, and then one for each outcome once it is known.
        cases = np.zeros((len(nodes) + width, width, chances.shape[1]))
        cases[len(nodes) :] = np.eye(width)[..., None]
        case_of, decisions = np.full(len(tree), -1), np.array(tree.flat.deciders)[nodes]
        for number, (place, decision) in enumerate(zip(nodes, decisions.tolist(), strict=True)):
            case_of[decision : tree.flat.ends[decision]] = number
            for outcome, child in enumerate(tree.children(place)):
                cases[number, outcome] = chances[child]
                case_of[child : tree.flat.ends[child]] = len(nodes) + outcome
        places = np.flatnonzero(case_of >= 0)
        if (budget := budget - len(places) * cases[0].size) < 0:
            break
        with suppress(DecisionTreeError):
            informed = Informed.of_cases(strategy, mixture, places, cases, case_of[places])
            result[nodes] = worth_of(informed, strategy, decisions, pricer)
    return result


def _utility_shift(change: Floats, gap: Floats, shares: Floats) -> Floats:
    """How far an option's certainty equivalent moves when that of a node under it moves.

    Amounts are in units of the risk tolerance. The option is worth V, and reaches the node with
    chance s (`shares`). The node is worth v, and `gap` is V − v.

    The option's expected disutility is exp(−V). The node contributes s·exp(−v) to it, which is the
    fraction w = s·exp(gap). Raising v by c (`change`) multiplies that part by exp(−c), so

        exp(−V′) = exp(−V)·(1 − w + w·exp(−c)), and V′ − V = −ln(1 − w + w·exp(−c)).
    """
    with np.errstate(all="ignore"):
        part = np.minimum(np.log(shares) + gap, 0)  # ln w
        rest = np.where(shares == 1, 0, -np.expm1(part))  # 1 − w
        shift = -np.logaddexp(np.log(rest), part - change)
    # If the whole sum is below 1e-9, the rounding error in 1 − w may be much of it. The figure is
    # then left out.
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
