"""Put a sample of a chosen size into the tree."""

from msgspec.structs import replace

from ..errors import EditError
from ..model.graph import Model
from ..text import tr
from . import events
from .add_test import offer_before, price_as_payoff

_FEW = 6  # up to this size, every count has its own branch


def put_sample(
    model: Model, decision: str, signal: str, size: int, cuts: list[int], cost: float
) -> None:
    """Resize the sample and price the branches that buy it, or offer it before the decision.

    For a large sample, each run of counts between `cuts` shares a branch.
    """
    sample = model.header.events[signal].sample
    if sample is None or not size:
        raise EditError(tr("The best plan is not to sample."))
    grouped = size > _FEW or sample.model == "poisson"
    events.set_sample(model, signal, replace(sample, size=size, cuts=cuts if grouped else None))
    cost = float(f"{cost:.12g}")
    if not (nodes := events.drawn(model, signal)):
        offer_before(model, decision, signal, cost)
    for node_id in model.holding(nodes):
        parent = model[node_id].parent
        buying = parent is not None and model[parent].kind == "decision"
        if buying and model.body(node_id).event == signal:
            model.update(node_id, payoff=price_as_payoff(model, cost))


def regroup(model: Model, signal: str, cuts: list[int]) -> None:
    if sample := model.header.events[signal].sample:
        events.set_sample(model, signal, replace(sample, cuts=cuts))
