"""The uncertainties that a test or a sample can be about."""

from dataclasses import dataclass

from msgspec.structs import replace

from decisiontree import Model, Node
from decisiontree.common.text import tr
from decisiontree.editing import sharing
from decisiontree.editing.lookalikes import nodes_on_loops, open_questions
from decisiontree.editing.names import unused
from decisiontree.model.outcomes import is_evidence
from decisiontree.model.tree import Tree

MOST_CHOICES = 200


@dataclass(frozen=True)
class Subject:
    """What is tested: an event, or chance nodes that become one."""

    title: str
    event: str = ""
    nodes: tuple[str, ...] = ()
    has_lookalikes: bool = False  # it has look-alikes that may be the same uncertainty

    def establish(self, model: Model) -> str:
        """Make it an event of the model, if it is not one yet, and return the event's name."""
        return self.event or sharing.unite(model, list(self.nodes))

    def alone(self, model: Model) -> Model:
        """A model with just these nodes and their branches, to try `establish` on."""
        root = Node(id=unused("root", self.nodes), kind="decision")
        tops = [replace(model[node_id], parent=root.id) for node_id in dict.fromkeys(self.nodes)]
        branches = (model[child] for top in tops for child in model.children(top.id))
        ends = [replace(b, id=f"end {b.id}", kind="end", event=None, link=None) for b in branches]
        return Model([root, *tops, *ends], model.header)


def subjects(model: Model, tree: Tree, decision: int) -> list[Subject]:
    """What a test before this decision could be about, the likeliest first.

    Look-alike nodes taken as one uncertainty never come first: the user must choose that.
    """
    below, questions = tree.subtree(decision), tree.of_nodes(open_questions)
    lookalikes = {tree.body(place).id for question in questions for place in question.members}
    found = []
    for place in below:
        body = tree.body(place)
        if body.event in tree.header.events:
            found.append(Subject(body.event, body.event))
        elif body.kind == "chance" and not body.event and tree.children(place):
            title, has_lookalikes = tree.describe(place), body.id in lookalikes
            title = tr("Only {node}", node=title) if has_lookalikes else title
            found.append(Subject(title, nodes=(body.id,), has_lookalikes=has_lookalikes))
        if len(found) > 10 * MOST_CHOICES:
            break
    for question in reversed(questions[:MOST_CHOICES]) if found else ():
        members = [place for place in question.members if not tree.body(place).separate]
        ids = list(dict.fromkeys(tree.body(place).id for place in members))
        if len(ids) > 1 and any(p in below for p in members) and sharing.typed_alike(model, ids):
            name = tree.title(members[0])
            title = tr("{name} ({n} look-alike nodes, as one)", name=name, n=len(members))
            found.insert(1, Subject(title, nodes=tuple(ids)))
    found += [Subject(name, name) for name in tree.header.events]
    known = {tree.body(place).event for place in tree.above(decision)}
    # Nothing can depend on what is drawn afresh each time.
    known |= {name for name, event in tree.header.events.items() if event.repeated}
    looping = nodes_on_loops(tree)
    usable = [
        s for s in dict.fromkeys(found) if s.event not in known and looping.isdisjoint(s.nodes)
    ]
    # The results of other tests go last, as they are seldom tested themselves.
    return sorted(usable, key=lambda s: is_evidence(tree.header, s.event))[:MOST_CHOICES]
