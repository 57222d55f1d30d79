"""An independent solver: try every strategy in every possible world. No rollback, no Bayes."""

import itertools
import math


def worlds(model):
    """Every joint outcome of the events and the plain chance nodes, with its probability."""
    events = model.header.events
    plain = [node.id for node in model.nodes() if node.kind == "chance" and not node.event]
    choices = {name: event.outcomes for name, event in events.items()}
    choices |= {node_id: model.children(node_id) for node_id in plain}
    for values in itertools.product(*choices.values()):
        world = dict(zip(choices, values, strict=True))
        weight = math.prod(model[world[node_id]].probability for node_id in plain)
        for name, event in events.items():
            rows = list(itertools.product(*(events[other].outcomes for other in event.given)))
            row = rows.index(tuple(world[other] for other in event.given))
            weight *= event.probabilities[row][event.outcomes.index(world[name])]
        if weight:
            yield world, weight


def follow(model, node_id, world):
    if event := model[node_id].event:
        return next(c for c in model.children(node_id) if model[c].branch == world[event])
    return world[node_id]


def leading_to(model, node_id, cases):
    """The worlds in which chance allows the path to a node."""
    while (parent := model[node_id].parent) is not None:
        if model[parent].kind == "chance":
            cases = [case for case in cases if follow(model, parent, case[0]) == node_id]
        node_id = parent
    return cases


def strategies(model, top):
    decisions = [node.id for node in model.subtree(top) if node.kind == "decision"]
    for picks in itertools.product(*map(model.children, decisions)):
        yield dict(zip(decisions, picks, strict=True))


def total(model, node_id, strategy, world):
    result = 0
    while model[node_id].kind != "end":
        node_id = strategy.get(node_id) or follow(model, node_id, world)
        result += model[node_id].payoff
    return result


def value_ahead(model, top, cases, knowing=None):
    """The best strategy's worth, if it may be chosen after seeing `knowing`."""
    sign = -1 if model.header.objective == "minimize" else 1
    tolerance = model.header.utility and model.header.utility.risk_tolerance

    def utility(amount):
        return -math.exp(-sign * amount / tolerance) if tolerance else sign * amount

    groups = {}
    for world, weight in cases:
        groups.setdefault(world.get(knowing), []).append((world, weight))
    best = sum(
        max(
            sum(weight * utility(total(model, top, strategy, world)) for world, weight in group)
            for strategy in strategies(model, top)
        )
        for group in groups.values()
    ) / sum(weight for _, weight in cases)
    return sign * (-tolerance * math.log(-best) if tolerance else best)
