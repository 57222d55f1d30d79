"""The picture, names, nodes and branches."""

from decisiontree.analysis.inventory import Inventory
from decisiontree.editing import (
    appearance,
    assumptions,
    branches,
    events,
    flip,
    forcing,
    structure,
    variables,
)
from decisiontree.editing.substitution import substitute
from decisiontree.formula.entry import as_text
from decisiontree.model.addresses import entry_at
from decisiontree.model.tree import Tree

from ..random_turn import KINDS, May
from .registry import GROWS, RESTRUCTURES, declares, outcome_everywhere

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


@declares(variables.rename, substitute)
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
            removed += outcome_everywhere(t.model, name, node.branch)
    branches.delete(t.model, nodes)
    return May(True, tuple(owners), tuple(names), remove=tuple(removed), answer=True, unfinish=True)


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
