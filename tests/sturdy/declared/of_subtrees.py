"""Subtrees, stages, conditions and loops."""

from dataclasses import replace

from decisiontree import Event, solve
from decisiontree.checked_editing import correlating
from decisiontree.editing import (
    add_test,
    clips,
    quantities,
    stages,
    structure,
    subtrees,
    timing,
    undrawn,
    variables,
)
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.patterns import any_order, budgets, real_options, repeating, sequential

from ...editing.trees import oil_case, two_projects
from ..random_turn import KINDS, May
from .registry import GROWS, POINTS, RESTRUCTURES, declares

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
