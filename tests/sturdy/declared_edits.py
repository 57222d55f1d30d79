"""Every editing command, with a random use of it and what that use may change.

A declaration is a function of a `Turn`. It makes the edit, and returns a `May`. Whatever that
does not name must stay as it was.
"""

from dataclasses import replace

from decisiontree import EditError, Event, Sample, solve
from decisiontree.analysis.inventory import Inventory
from decisiontree.checked_editing import correlating, tabulating, uniting
from decisiontree.editing import (
    add_test,
    any_order,
    appearance,
    assumptions,
    branches,
    budgets,
    clips,
    definitions,
    dependence,
    event_values,
    events,
    flip,
    forcing,
    from_workbook,
    lookalikes,
    measures,
    priors,
    quantities,
    real_options,
    repeating,
    sampling,
    sequential,
    sharing,
    stages,
    structure,
    subtrees,
    timing,
    trials,
    undrawn,
    variables,
    workbooks,
)
from decisiontree.editing.asking import QuestionError
from decisiontree.formula.entry import as_text
from decisiontree.model.addresses import entry_at
from decisiontree.model.tree import Tree

from ..editing.trees import oil_case, two_projects
from ..workbooks import plant_link
from .random_turn import KINDS, May

POINTS = [(1, 0.25), (2, 0.75)]


RESTRUCTURES = May()
GROWS = May(value=True)
DECLARED = {}

# These read a model and leave it alone.
QUERIES = {
    timing.payoff_text, timing.discount_rate_text, timing.read_rate,
    clips.copy, clips.twins_outside, events.drawn, events.dependants, add_test.price_as_payoff,
    lookalikes.needed_for_questions, lookalikes.require_answered, sharing.typed_probabilities,
    sharing.typed_alike, sharing.reads_set_variable, sharing.first_with_figures, structure.labels,
    structure.chances, structure.position, structure.copies_of, structure.topmost,
    structure.external_links, subtrees.attachment_point, trials.revealed_by, trials.any_in_sequence,
    variables.all_names, events.named, measures.require, sharing.is_fresh_draw, subtrees.makes_loop,
    any_order.signal, repeating.endings,
    workbooks.usual_values, trials.settled_by,
}  # fmt: skip
# These are steps of other commands, and leave a model half edited.
STEPS = {
    branches.end_if_childless, events.changing_outcomes, events.update, structure.take_branch,
    structure.relink, structure.prune, structure.duplicate, subtrees.receiving_end,
    subtrees.replace_end, trials.repeat_events, trials.switch_events, trials.closing_loop,
    definitions.add_missing, definitions.avoid_clashes, forcing.drop_stale, forcing.following,
    forcing.hand_over, forcing.spread,
}  # fmt: skip


def declares(*commands):
    def register(use):
        DECLARED.update(dict.fromkeys(commands, use))
        return use

    return register


# The picture


@declares(
    appearance.set_display, appearance.nudge, appearance.reset_nudges, appearance.unfold_all,
    appearance.write_text, appearance.move_text,
)  # fmt: skip
def _(t):
    appearance.set_display(t.model, decimals=t.rng.randrange(4), ahead=t.rng.random() < 0.5)
    appearance.nudge(t.model, t.node(), 5, 5)
    appearance.write_text(t.model, 0, t.word(), 0, 0)
    appearance.move_text(t.model, 0, 9, 9)
    t.pick([appearance.reset_nudges, appearance.unfold_all])(t.model)
    return RESTRUCTURES


@declares(structure.set_position)
def _(t):
    structure.set_position(t.model, t.node(), t.rng.randrange(3))
    return RESTRUCTURES


# Names


@declares(branches.relabel)
def _(t):
    branches.relabel(t.model, t.branch(), t.word())
    return May(answer=True)


@declares(branches.rename)
def _(t):
    branches.rename(t.model, t.node(), t.word())
    return RESTRUCTURES


@declares(events.rename)
def _(t):
    events.rename(t.model, t.event(), t.word())
    return RESTRUCTURES


@declares(events.rename_outcomes)
def _(t):
    outcomes = t.outcomes(name := t.table())
    events.rename_outcomes(t.model, name, dict(zip(outcomes, outcomes[::-1], strict=True)))
    return RESTRUCTURES


@declares(assumptions.describe)
def _(t):
    address = t.pick(Inventory(Tree(t.model)).figures)
    assumptions.describe(t.model, address, label=t.word(), unit="t", source=t.word(), low=0, high=1)
    return RESTRUCTURES


@declares(assumptions.retype)
def _(t):
    address = t.pick(Inventory(Tree(t.model)).figures)
    assumptions.retype(t.model, address, as_text(entry_at(t.model, address)))
    return RESTRUCTURES


@declares(variables.rename, variables.substitute)
def _(t):
    variables.rename(t.model, t.pick(t.model.header.variables), t.word())
    return RESTRUCTURES


# Nodes and branches


@declares(branches.start)
def _(t):
    branches.delete(t.model, [root := t.model.root])
    branches.start(t.model, t.pick(KINDS))
    return May(value=True, remove=(root,), answer=True)


@declares(branches.add, branches.grow)
def _(t):
    may = t.growing([node := t.node()])
    t.pick([branches.add, branches.grow])(t.model, node, t.pick(KINDS))
    return may


@declares(branches.insert)
def _(t):
    branches.insert(t.model, t.node(), t.pick(KINDS))
    return May(value=True, answer=True)  # a node of its own may part look-alikes into stages


@declares(branches.convert)
def _(t):
    node, kind = t.body(), t.pick(KINDS)
    was = t.model[node].kind
    branches.convert(t.model, node, kind)
    if kind == "end":
        return May(value=True, remove_after=(node,), answer=True)
    if was == "chance" and t.rng.random() < 0.5:
        branches.convert(t.model, node, was)
        return RESTRUCTURES
    return May(value=True, chances_at=(node,), evidence_below=(node,), answer=True, repeat=True)


@declares(branches.clear)
def _(t):
    branches.clear(t.model, node := t.node())
    return May(value=True, remove_after=(node,), answer=True)


@declares(branches.delete)
def _(t):
    nodes, removed, names, owners = t.several(), [], [], []
    for node in map(t.model.__getitem__, nodes):
        removed.append(node.id)
        name = node.parent and t.model[node.parent].event
        owners += [] if name else [node.parent]
        if name and node.kind == "end":
            names.append(name)
            removed += _outcome_everywhere(t.model, name, node.branch)
    branches.delete(t.model, nodes)
    return May(True, tuple(owners), tuple(names), remove=tuple(removed), answer=True, unfinish=True)


def _outcome_everywhere(model, name, outcome):
    children = (child for each in events.drawn(model, name) for child in model.children(each))
    return [child for child in children if model[child].branch == outcome]


@declares(branches.force, forcing.release_situations)
def _(t):
    branches.force(t.model, t.node(), t.rng.random() < 0.7)
    return GROWS


@declares(forcing.force_here, forcing.unforce_here)
def _(t):
    tree = Tree(t.model)
    option = t.pick(tree.children(t.pick(tree.of_kind("decision"))))
    forcing.unforce_here(t.model, t.pick([*t.model.header.forced, "none"]))
    forcing.force_here(t.model, tree.id_of(option))
    return May(value=True, unfinish=tree.node(option).when is not None)


@declares(forcing.release_all)
def _(t):
    forcing.release_all(t.model)
    return GROWS


@declares(branches.set_probabilities)
def _(t):
    node = t.body("chance", where=lambda node: not node.event)
    branches.set_probabilities(t.model, node, t.chances(len(t.model.children(node))))
    return May(value=True, chances_at=(node,))


@declares(flip.flip)
def _(t):
    def flippable(node):
        return all(t.model[each].kind == "chance" for each in t.model.children(node.id))

    flip.flip(t.model, node := t.body("chance", where=flippable))
    return May(remove_after=(node,), answer=True, repeat=True)


# Subtrees


def _answering(t, edit):
    """Give any answer, and say whether it was "the same outcome"."""
    try:
        return edit(None), False
    except QuestionError:
        new_trial = t.rng.random() < 0.7
        return edit(new_trial), not new_trial


@declares(subtrees.move)
def _(t):
    node, target, index = t.model[t.branch()], t.node(), t.pick([None, 0, 1])
    may = t.arriving([node], [target])
    reordering = t.model.body(target).id == node.parent
    left = () if t.model[node.parent].event else (node.parent,)
    _, same = _answering(t, lambda a: subtrees.move(t.model, node.id, target, index, new_trial=a))
    if reordering:
        return RESTRUCTURES
    return replace(
        may,
        chances_at=may.chances_at + left,
        remove=(node.id,),
        answer=True,
        repeat=same,
        unfinish=may.unfinish or bool(left),
        carry=((node.id, node.id),),
    )


@declares(subtrees.link)
def _(t):
    master, target = t.node(), t.node()
    may = t.arriving([t.model[master]], [target])
    loop = subtrees.makes_loop(t.model, master, target)
    made = subtrees.link(t.model, master, target)
    return replace(may, repeat=True, loop=loop, carry=((master, made),))


@declares(subtrees.loop_back)
def _(t):
    node = t.node("end", where=lambda node: node.parent)
    above = t.pick(t.model.ancestors(node))
    _answering(t, lambda answer: subtrees.loop_back(t.model, node, above, new_trial=answer))
    timing.set_years(t.model, node, 1)
    return May(value=True, loop=True, repeat=True)


@declares(structure.write_out, structure.write_out_external_links)
def _(t):
    structure.write_out(t.model, t.node(where=lambda node: node.link))
    structure.write_out_external_links(t.model, [t.node()])
    return RESTRUCTURES


@declares(subtrees.join_if_alike)
def _(t):
    copy = t.model[t.node(where=lambda node: node.link)]
    structure.write_out(t.model, copy.id)
    subtrees.join_if_alike(t.model, copy.id, t.pick([copy.link, t.node()]))
    return RESTRUCTURES


@declares(clips.paste)
def _(t):
    top, target = t.node(), t.node()
    may = t.arriving([t.model[top]], [target])
    (made,) = clips.paste(t.model, clips.copy(t.model, [top]), target, t.pick([None, 0]), home=True)
    return replace(may, carry=((top, made),))


@declares(clips.paste_onto_each)
def _(t):
    top, targets, linked = t.node(), t.several(), t.rng.random() < 0.5
    may, clip = t.arriving([t.model[top]], targets), clips.copy(t.model, [top])

    def edit(answer):
        return clips.paste_onto_each(
            t.model, clip, targets, home=True, linked=linked, new_trial=answer
        )

    loop = linked and any(subtrees.makes_loop(t.model, top, each) for each in targets)
    made, same = _answering(t, edit)
    assert len({t.model.body(each).event for each in made}) == 1
    return replace(may, repeat=same, loop=loop, carry=tuple((top, each) for each in made))


@declares(clips.graft)
def _(t):
    other = t.pick([oil_case, two_projects])()
    other.configure(objective=t.model.header.objective)
    may = t.growing([target := t.node()])
    clips.graft(t.model, other, target)
    return may


@declares(add_test.add_test, add_test.offer_before)
def _(t):
    state = t.event()
    rows = [t.chances(2) for _ in t.outcomes(state)]
    offer = add_test.Offer("Test", Event(["+", "-"], [state], rows), 0, t.rng.random() < 0.5)
    add_test.add_test(t.model, t.node("decision"), offer)
    return GROWS


@declares(quantities.define, quantities.draw, quantities.draw_after, quantities.draw_at)
def _(t):
    names = [quantities.define(t.model, t.word(), POINTS) for _ in range(t.rng.randint(1, 2))]
    quantities.draw(t.model, names, t.pick([t.several(), None]))
    return RESTRUCTURES


@declares(quantities.adopt_values)
def _(t):
    def is_plain(node):
        event = t.model.header.events.get(node.event)
        return event and not (event.variable or event.sample)

    node, name = t.body("chance", where=is_plain), t.word()
    for twin in t.model.revealing[t.model[node].event]:
        for child in t.model.children(twin):
            variables.set_on_branch(t.model, child, name, len(t.model[child].branch))
    quantities.adopt_values(t.model, node, name)
    return RESTRUCTURES


@declares(undrawn.draw_where_read)
def _(t):
    event = quantities.define(t.model, name := t.word(), POINTS)
    variables.set_on_branch(t.model, t.branch(), "reader", name)
    undrawn.draw_where_read(t.model, event)
    assert not any(name in problem.message for problem in solve(t.model).problems)
    for node in t.model.nodes():  # or later turns could take the quantity from under it
        variables.set_on_branch(t.model, node.id, "reader", None)
    return RESTRUCTURES


@declares(correlating.correlate)
def _(t):
    names = [quantities.define(t.model, t.word(), POINTS) for _ in range(2)]
    quantities.draw(t.model, names)
    correlating.correlate(t.model, *names, t.rng.uniform(-0.3, 1))
    return RESTRUCTURES


@declares(variables.set_on_branch)
def _(t):
    variables.set_on_branch(
        t.model, t.branch(), t.pick(t.model.header.variables), t.pick([None, 3])
    )
    return May(value=True, payoffs=True)


# Stages


@declares(stages.insert_before, stages.insert_after, stages.append)
def _(t):
    kind = t.pick(KINDS)
    if t.rng.random() < 0.2:
        stages.append(t.model, kind)
    else:
        t.pick([stages.insert_before, stages.insert_after])(t.model, t.node(), kind)
    return May(answer=True)


@declares(stages.add_branch)
def _(t):
    may = t.growing([node := t.node()])
    stages.add_branch(t.model, node)
    return replace(may, answer=True)


@declares(stages.lead_to)
def _(t):
    end, stage = t.node("end", where=lambda node: node.parent), t.body("decision", "chance")
    loop = subtrees.makes_loop(t.model, stage, end)
    stages.lead_to(t.model, end, stage)
    return May(value=True, loop=loop, repeat=True, answer=True)


@declares(stages.remove)
def _(t):
    stages.remove(t.model, node := t.body("decision", "chance"))
    return May(value=True, remove_after=(node,), answer=True)


@declares(stages.move)
def _(t):
    node, before = t.body("chance"), t.body("decision", "chance")
    stages.move(t.model, node, before)
    return May(value=True, evidence_below=(node, before), chances_at=(node,), repeat=True)


# Conditions and loops


@declares(real_options.add_option)
def _(t):
    option = real_options.PriceOption("wait", 10, 0.3, 10, 1, 2)
    real_options.add_option(t.model, t.node(), option)
    return May(value=True, loop=True)


@declares(budgets.add_budget)
def _(t):
    projects = [budgets.Project("A", 2, 9, 0.5), budgets.Project("B", 2, 3)]
    budgets.add_budget(t.model, t.node(), 3, projects)
    return GROWS


@declares(repeating.repeat_stage)
def _(t):
    repeating.repeat_stage(t.model, t.node(), 2)
    return May(value=True, loop=True)


@declares(any_order.offer_in_any_order)
def _(t):
    state = t.event()
    chances = [t.rng.random() for _ in t.outcomes(state)]
    any_order.offer_in_any_order(t.model, t.node(), [state], [any_order.Attempt("A", 1, chances)])
    return May(value=True, loop=True)


@declares(sequential.add_acceptance)
def _(t):
    cases = [sequential.Possibility("fit", 0.5, 3), sequential.Possibility("unfit", "#", -2)]
    sequential.add_acceptance(t.model, t.node(), t.word(), cases, 0)
    return GROWS


@declares(sequential.sample_until_sure)
def _(t):
    state = t.event()
    chances = [t.rng.random() for _ in t.outcomes(state)]
    sequential.sample_until_sure(t.model, t.node("decision"), state, chances, 1, 3)
    return May(value=True, loop=True)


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
    removed = tuple(_outcome_everywhere(t.model, name, outcome))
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


# Time, measures and uncertain quantities


@declares(timing.set_condition)
def _(t):
    timing.set_condition(t.model, t.branch(), t.pick([None, 1, "time() < 99"]))
    return GROWS


@declares(timing.set_years, timing.set_yearly)
def _(t):
    yearly = t.pick([None, 7, "year()", [3, 4]])
    timing.set_years(t.model, node := t.branch(), 2)
    timing.set_yearly(t.model, node, yearly, t.pick(["", *t.model.header.measures]))
    return GROWS


@declares(timing.type_payoff, timing.type_yearly)
def _(t):
    node = t.branch()
    timing.type_payoff(t.model, node, f"{t.model[node].payoff}; 2; 3")
    timing.type_yearly(t.model, node, t.pick(["3", "1; 2", "loses 4 a year for 2 years"]))
    return GROWS


@declares(timing.type_discount_rate)
def _(t):
    timing.type_discount_rate(t.model, t.pick(["", "8%"]))
    return GROWS


@declares(timing.set_discount_rate, timing.set_horizon)
def _(t):
    timing.set_discount_rate(t.model, t.pick([0, "8%"]))
    timing.set_horizon(t.model, t.pick([3, 4]))
    return GROWS


@declares(measures.add, measures.describe, timing.set_measure_payoff)
def _(t):
    measures.describe(t.model, name := measures.add(t.model, t.word()), unit="t", price=2)
    timing.set_measure_payoff(t.model, t.branch(), name, 5)
    return GROWS


@declares(measures.rename)
def _(t):
    measures.rename(t.model, t.pick(t.model.header.measures), t.word())
    return RESTRUCTURES


@declares(measures.remove)
def _(t):
    measures.remove(t.model, t.pick(t.model.header.measures))
    return GROWS


@declares(event_values.set_variable, event_values.set_value)
def _(t):
    event_values.set_variable(t.model, name := t.event(), t.word())
    for position, entry in enumerate(t.model.header.events[name].values):
        event_values.set_value(t.model, name, position, position if entry == "" else entry)
    return RESTRUCTURES


@declares(event_values.set_repeated)
def _(t):
    event_values.set_repeated(t.model, name := t.event(), t.rng.random() < 0.7)
    return May(value=True, events=(name,), repeat=True)


# Variables


@declares(variables.define, variables.fix)
def _(t):
    variables.fix(t.model, t.pick(t.model.header.variables), t.rng.randint(1, 9))
    return May(value=True, payoffs=True)


@declares(variables.give_distribution)
def _(t):
    variables.give_distribution(t.model, spare := t.word(), "normal(3, 1)")
    variables.remove(t.model, spare)
    return RESTRUCTURES


@declares(variables.rename_setting)
def _(t):
    node = t.model[t.node()]
    variables.rename_setting(t.model, node.id, t.pick(node.set), t.word())
    return May(value=True, payoffs=True, unfinish=True)


@declares(variables.describe, variables.remove)
def _(t):
    variables.describe(t.model, t.pick(t.model.header.variables), low=0, high=9)
    variables.define(t.model, spare := t.word(), 1)
    variables.remove(t.model, spare)
    return RESTRUCTURES


# Workbooks


@declares(workbooks.put, from_workbook.apply)
def _(t):
    price, result = t.word(), t.word()
    link = plant_link({price: "Inputs!B2"}, {result: "Model!B4"})
    from_workbook.apply(t.model, link, from_workbook.MarkedInputs({result: "The NPV"}, {}))
    workbooks.put(t.model, None, len(t.model.header.workbooks) - 1)
    variables.remove(t.model, price)
    return RESTRUCTURES
