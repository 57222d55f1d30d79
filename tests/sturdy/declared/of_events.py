"""Which nodes are one uncertainty, and events’ tables."""

from dataclasses import replace

from decisiontree import EditError, Sample
from decisiontree.checked_editing import tabulating, uniting
from decisiontree.editing import (
    dependence,
    events,
    priors,
    sampling,
    sharing,
    structure,
)

from ..random_turn import May
from .registry import RESTRUCTURES, declares, outcome_everywhere

# Which nodes are one uncertainty


@declares(sharing.share)
def _(t):
    sharing.share(t.model, t.node("chance"))
    return May(answer=True)


@declares(sharing.share_all)
def _(t):
    sharing.share_all(t.model, t.model.subtree(t.node()))
    return RESTRUCTURES


@declares(sharing.keep_apart)
def _(t):
    sharing.keep_apart(t.model, t.question())
    return May(answer=True)


def _adopting(t, nodes):
    """Nodes with nothing typed take the event's probabilities, and so tell of it."""
    blank = tuple(
        node.id
        for node in map(t.model.body, nodes)
        if events.is_untyped(
            t.model.header.events[node.event].entries()
            if node.event
            else structure.chances(t.model, node.id)
        )
    )
    return May(bool(blank), blank, evidence_below=blank, answer=True, repeat=True)


@declares(sharing.unite)
def _(t):
    may = _adopting(t, nodes := t.question())
    sharing.unite(t.model, nodes)
    return replace(may, repeat=False)


@declares(uniting.unite)
def _(t):
    may = _adopting(t, nodes := t.question())
    if "rounding" in uniting.unite(t.model, nodes):
        raise EditError  # the user is told which figure has moved
    return replace(may, repeat=False)


@declares(uniting.choose_event)
def _(t):
    name = t.event()
    count = len(t.outcomes(name))
    node = t.body("chance", where=lambda node: len(t.model.children(node.id)) == count)
    may = _adopting(t, [node])
    if "rounding" in uniting.choose_event(t.model, node, name):
        raise EditError
    return may


@declares(uniting.separate)
def _(t):
    uniting.separate(t.model, t.node("chance"))
    return May(answer=True)


@declares(sharing.reveal)
def _(t):
    name = t.event()
    count = len(t.outcomes(name))
    node = t.body("chance", where=lambda node: len(t.model.children(node.id)) <= count)
    sharing.reveal(t.model, node, name)
    return May(True, (node,), evidence_below=(node,), answer=True, repeat=True)


@declares(sharing.detach)
def _(t):
    sharing.detach(t.model, node := t.body("chance"))
    return May(True, (node,), evidence_below=(node,), answer=True)


@declares(sharing.share_one, dependence.depend)
def _(t):
    name = sharing.share_one(t.model, [t.body("chance")])
    dependence.depend(t.model, name, t.event())
    return RESTRUCTURES


# Events and their tables


@declares(events.create, events.remove)
def _(t):
    events.create(t.model, t.word())
    events.remove(t.model, t.pick(sorted(t.model.header.events.keys() - t.model.header.observed)))
    return RESTRUCTURES


@declares(events.complete_branches)
def _(t):
    events.complete_branches(t.model, t.body("chance"))
    return RESTRUCTURES


@declares(events.observe)
def _(t):
    events.observe(t.model, name := t.event(), t.pick([None, *t.outcomes(name)]))
    return May(value=True, events=(name,), unfinish=True)


def _retyping(t, name):
    return lambda model: events.set_cells(
        model, name, {(0, n): p for n, p in enumerate(t.chances(len(t.outcomes(name))))}
    )


@declares(events.set_cells)
def _(t):
    _retyping(t, name := t.table())(t.model)
    return May(value=True, events=(name,))


@declares(dependence.edit_for_case)
def _(t):
    node = t.model[t.body("chance", where=lambda n: n.event and n.parent)]
    above = t.model[node.parent]
    if above.kind != "chance" or t.model.header.events[node.event].sample:
        raise EditError
    if node.event in events.with_ancestors(t.model.header, [above.event]):
        raise EditError  # its figures are calculated, and cannot be typed over
    if above.event in t.model.header.events[node.event].given:
        raise EditError
    dependence.edit_for_case(t.model, node.event, [node.id], _retyping(t, node.event))
    return May(value=True, events=(node.event,), chances_at=(above.id,), answer=True)


@declares(events.transpose)
def _(t):
    events.transpose(t.model, name := t.event(lambda event: not event.sample and event.given))
    return May(value=True, events=(name,), unfinish=True)


@declares(events.set_given)
def _(t):
    name, other = t.event(), t.event()
    given = t.model.header.events[name].given
    if other in given:
        events.set_given(t.model, name, [each for each in given if each != other])
        return May(value=True, events=(name,))
    if name in events.with_ancestors(t.model.header, [other]):
        raise EditError  # a circle is a problem of its own
    events.set_given(t.model, name, [*given, other])
    return RESTRUCTURES


@declares(events.add_outcome)
def _(t):
    rows = t.model.header.events[name := t.table()].probabilities
    events.add_outcome(t.model, name)
    blank = any(all(entry == "#" for entry in row) for row in rows)
    return May(value=blank, events=(name,) * blank, answer=True, unfinish=t.needs_figure(name))


@declares(events.remove_outcome)
def _(t):
    outcome = t.pick(t.outcomes(name := t.table()))
    removed = tuple(outcome_everywhere(t.model, name, outcome))
    events.remove_outcome(t.model, name, outcome)
    return May(value=True, events=(name,), remove=removed, answer=True, unfinish=True)


def _resampling(t, name):
    """The branches of counts that the sample no longer has go with them."""
    drawn = tuple(events.drawn(t.model, name))
    return May(True, events=(name,), remove_after=drawn, answer=True, repeat=True, unfinish=True)


@declares(events.set_sample)
def _(t):
    may = _resampling(t, name := t.event())
    rates = [t.rng.randint(1, 9) / 10 for _ in events.table_of(t.model.header, name)]
    events.set_sample(t.model, name, Sample("binomial", t.rng.randint(1, 2), rates))
    return may


@declares(events.set_kind)
def _(t):
    may = _resampling(t, name := t.event())
    events.set_kind(t.model, name, t.pick([None, "binomial", "hypergeometric", "poisson"]))
    return may


@declares(tabulating.tabulate)
def _(t):
    tabulating.tabulate(t.model, t.event(lambda event: event.sample))
    return RESTRUCTURES


@declares(sampling.keep_every_count)
def _(t):
    may = _resampling(t, name := t.event(lambda event: event.sample))
    sampling.keep_every_count(t.model, [name])
    return may


@declares(sampling.put_sample)
def _(t):
    may = _resampling(t, name := t.event(lambda event: event.sample))
    buying = [n.id for n in t.model.nodes() if t.model.body(n.id).event == name]
    sampling.put_sample(t.model, t.node("decision"), name, 2, 0)
    return replace(may, remove=tuple(buying))  # it prices them anew


@declares(priors.set_prior)
def _(t):
    priors.set_prior(t.model, name := t.event(), t.chances(len(t.outcomes(name))))
    return May(value=True, events=(name,))


def _test(t):
    name = t.event(lambda event: len(event.given) == 1 and not event.sample)
    return name, t.outcomes(name), t.outcomes(t.model.header.events[name].given[0])


@declares(priors.set_accuracy)
def _(t):
    name, results, states = _test(t)
    if (len(results), len(states)) != (2, 2):
        raise EditError
    priors.set_accuracy(t.model, name, 0.9, 0.8)
    return May(value=True, events=(name,))


@declares(priors.set_from_posteriors)
def _(t):
    name, results, states = _test(t)
    posteriors = [t.chances(len(states)) for _ in results]
    priors.set_from_posteriors(t.model, name, t.chances(len(results)), posteriors)
    return May(value=True, events=(name,))
