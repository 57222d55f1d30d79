"""Put a sample of a chosen size into the tree, with a branch for every count."""

import math
from bisect import bisect_right

from msgspec.structs import replace

from ..common import limits
from ..common.errors import EditError
from ..common.text import tr
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.outcomes import conditions, outcomes_of
from ..model.records import Entry, Header
from . import events, forcing, sharing
from .add_test import offer_before, price_as_payoff
from .structure import labels, restructures

MOST_COUNTS = 1_000  # past this, neighbouring counts share a branch, in runs of one length


def finest_cuts(header: Header, signal: str) -> list[int] | None:
    """The `cuts` for the smallest groups of counts that fit, or None if no groups are needed."""
    sample, number = header.events[signal].sample, Scope(header.variables).number_or_nan
    assert sample is not None
    most = number(sample.size)
    if sample.model == "poisson":  # the mean plus six standard deviations, and 8 for small means
        mean = most * max(map(number, sample.rates), default=0)
        most = min(mean + 6 * math.sqrt(abs(mean)) + 8, limits.POISSON_COUNT)
    elif most <= MOST_COUNTS:
        return None
    if math.isnan(most):
        return sample.cuts
    step = math.ceil(most / MOST_COUNTS)
    return list(range(step, int(most) + 1, step))


def put_sample(model: Model, decision: str, signal: str, size: int, cost: float) -> None:
    """Resize the sample and price the branches that buy it, or offer it before the decision."""
    event = model.header.events[signal]
    if event.sample is None or not size:
        raise EditError(tr("The best plan is not to sample."))
    sample = replace(event.sample, size=size)
    resized = replace(model.header, events={signal: replace(event, sample=sample)})
    events.set_sample(model, signal, replace(sample, cuts=finest_cuts(resized, signal)))
    cost = float(f"{cost:.12g}")
    if not (nodes := events.drawn(model, signal)):
        offer_before(model, decision, signal, cost)
    for node_id in model.holding(nodes):
        parent = model[node_id].parent
        buying = parent is not None and model[parent].kind == "decision"
        if buying and model.body(node_id).event == signal:
            model.update(node_id, payoff=price_as_payoff(model, cost))


def keep_every_count(model: Model, signals: list[str]) -> None:
    """Split the groups that samples store. Each count gets all that its group had."""
    for signal in signals:
        old, sample = model.header, model.header.events[signal].sample
        if sample and sample.cuts is not None and signal not in old.observed:
            finest = finest_cuts(old, signal)
            cuts = None if finest is None else sorted({*finest, *sample.cuts})
            events.update(model, signal, sample=replace(sample, cuts=cuts))
            groups, counts = outcomes_of(old, signal), outcomes_of(model.header, signal)
            firsts = range(len(counts)) if cuts is None else [0, *cuts]
            group_of = {
                count: groups[bisect_right(sample.cuts, first)]
                for count, first in zip(counts, firsts, strict=True)
            }
            _split_rows(model, signal, old, group_of)
            if old.events[signal].variable is not None:
                values = dict(zip(groups, events.values_of(old, signal), strict=True))
                events.update(model, signal, values=[values[each] for each in group_of.values()])
            for node_id in events.drawn(model, signal):
                _split_branches(model, node_id, group_of)
    model.check_size()


def _split_rows(model: Model, signal: str, old: Header, group_of: dict[str, str]) -> None:
    for name in events.dependants(model, signal):
        given = old.events[name].given
        rows = dict(zip(conditions(old, given), events.table_of(old, name), strict=True))
        cells: dict[tuple[int, int], Entry] = {}
        for number, case in enumerate(conditions(model.header, given)):
            was = (group_of[o] if e == signal else o for e, o in zip(given, case, strict=True))
            cells |= {(number, n): entry for n, entry in enumerate(rows[tuple(was)])}
        events.set_cells(model, name, cells)


@restructures
def _split_branches(model: Model, node_id: str, group_of: dict[str, str]) -> None:
    branches = dict(zip(labels(model, node_id), model.children(node_id), strict=True))
    if branches.keys() != set(group_of.values()):
        raise EditError(tr("This needs a finished tree with no problems."))
    order: list[str] = []
    for count, group in group_of.items():
        first, master = model[branches[group]], model.body(branches[group])
        if first.branch == group:  # it has not been given its first count yet
            sharing.share_all(model, model.subtree(master.id))
            model.update(first.id, branch=count)
            order.append(first.id)
        else:
            link = None if master.kind == "end" else master.id
            order.append(model.new_id())
            own = {"id": order[-1], "branch": count, "link": link, "nudge": None}
            model.put(replace(first, **own, name="", event=None, note="", separate=False))
            forcing.spread(model, first.id, order[-1:])
    model.reorder(node_id, order)
