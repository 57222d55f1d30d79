"""The joint chances of several events, given each path."""

import math
from collections.abc import Sequence

import numpy as np

from ..common import limits
from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import tr
from .batches import Batch
from .beliefs import Beliefs
from .inference import posteriors
from .inputs import Inputs


def too_many_combinations() -> DecisionTreeError:
    return DecisionTreeError(tr("These uncertainties have too many combinations of outcomes."))


def joint_chances(
    inputs: Inputs, beliefs: Beliefs, names: Sequence[str], places: Ints, draws: Batch | None
) -> tuple[Floats, Ints]:
    """The probability of each combination of the named events' outcomes, at each place.

    Returns an array of cases × combinations × draws, with the last event varying fastest, and the
    case of each place. Places with the same tables and evidence share a case.
    """
    event_graph = inputs.event_graph
    sizes, group = [event_graph.sizes[name] for name in names], event_graph.around(names)
    if math.prod(sizes) * len(inputs.tree) > 10 * limits.TABLE_CELLS:
        raise too_many_combinations()
    is_usable = not (beliefs.faults or any(network.unusable for network in inputs.networks))
    if len(names) == 1 and draws is None and is_usable:  # solving has inferred it already
        return np.nan_to_num(beliefs.of(names[0], places))[..., None], np.arange(len(places))
    sources = inputs.tables_from if draws else inputs.network_at
    if group in event_graph.groups:
        sources = sources[beliefs.tables_at(group)]
    cases, case_of = np.unique(
        np.column_stack([sources[places], beliefs.evidence(group, places)]),
        axis=0,
        return_inverse=True,
    )
    width = len(draws.invalid) if draws else 1
    if len(cases) * math.prod(sizes) * width > 20 * limits.TABLE_CELLS:
        raise too_many_combinations()
    joint = np.empty((len(cases), math.prod(sizes), width))
    for source in np.unique(cases[:, 0]).tolist():
        network = inputs.networks[inputs.network_at[source] if draws else source]
        varied: dict[str, Floats] = {}
        for related in event_graph.groups if draws else ():
            varied |= draws.tables(related, source) if draws and related[0] in group else {}
        some = cases[:, 0] == source
        evidence: Ints = cases[some, 1:]
        chances = np.ones((len(evidence), width))
        # The chain rule: P(a, b, …) = P(a)·P(b, given a)·…
        for name, size in zip(names, sizes, strict=True):
            step = np.nan_to_num(posteriors(network, group, evidence, varied, [name])[name])
            step = step.reshape(len(evidence), -1, size).transpose(0, 2, 1)
            chances = (chances[:, None] * step).reshape(-1, width)
            evidence = np.repeat(evidence, size, axis=0)
            evidence[:, group.index(name)] = np.arange(len(evidence)) % size
        joint[some] = chances.reshape(some.sum(), -1, width)
    return joint, case_of.ravel()
