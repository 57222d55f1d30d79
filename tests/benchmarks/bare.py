"""Programs that each solve one large model and nothing else. They mark the limit of speed."""

import math

import numpy as np

from ..large_models import EXPANSION, EXPANSION_COST, PLANTS


def plant_totals(events):
    """By plant, whether it expands, and then the outcome of each uncertainty."""
    x = np.ix_(*(event.values for event in events.values()))
    demand, price, cost = (math.prod(x[first::3]) for first in range(3))
    margin = 9 * price - 6 * cost
    totals = np.empty((len(PLANTS), 2, *[3] * len(events)))
    for row, (size, outlay) in zip(totals, PLANTS.items(), strict=True):
        row[0] = np.minimum(size + EXPANSION, 100 * demand) * margin - (outlay + EXPANSION_COST)
        row[1] = np.minimum(size, 100 * demand) * margin - outlay
    return totals


def plant(events):
    first, second, third, *later = (np.array(event.probabilities) for event in events.values())
    ahead = plant_totals(events).reshape(len(PLANTS), 2, 27, -1)
    means = ahead @ math.prod(np.ix_(*(table[0] for table in later))).ravel()
    return (means.max(axis=1) @ np.einsum("ai,ij,ak->ijk", first, second, third).ravel()).max()


def put(steps):
    """It finds which prices are equal by sorting them, as a general solver has to."""
    step = 5 / 12 / steps
    up, discount = math.exp(0.4 * math.sqrt(step)), math.exp(-0.1 * step)
    rise = (1 / discount - 1 / up) / (up - 1 / up)
    prices, moves = [np.array([50.0])], []
    for _ in range(steps):
        reached = np.concatenate([prices[-1] / up, prices[-1] * up])
        order = reached.argsort(kind="stable")
        ascending = reached[order]
        is_new = np.ones(len(order), bool)
        is_new[1:] = ascending[1:] > ascending[:-1] * (1 + 1e-12)
        targets = np.empty_like(order)
        targets[order] = is_new.cumsum() - 1
        prices.append(ascending[is_new])
        moves.append(targets.reshape(2, -1))
    values, chances = np.maximum(50 - prices.pop(), 0), discount * np.array([1 - rise, rise])
    while moves:
        values = np.maximum(50 - prices.pop(), chances @ values[moves.pop()])
    return values[0]
