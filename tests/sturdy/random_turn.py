"""One turn of a seeded run: random picks from a model, and what an edit may change."""

from dataclasses import dataclass, replace

from decisiontree import EditError
from decisiontree.editing import lookalikes, structure
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.tree import Tree

from ..building import random_distribution

KINDS = ["decision", "chance", "end"]


@dataclass(frozen=True)
class May:
    """By default, a command only restructures. Nodes are given by their ids before the edit."""

    value: bool = False  # change the tree's value
    chances_at: tuple = ()  # change the probabilities on these nodes' branches
    events: tuple = ()  # change these events' tables, and the probabilities that rest on them
    evidence_below: tuple = ()  # change what is known of events below these nodes
    payoffs: bool = False  # change the payoffs that use variables
    remove: tuple = ()  # remove or rearrange these branches, with all that follows them
    remove_after: tuple = ()  # the same, for all the branches of these nodes
    answer: bool = False  # settle a "Same uncertainty?"
    loop: bool = False  # make a loop
    repeat: bool = False  # draw an event where its outcome is known
    unfinish: bool = False  # leave a problem for the user to mend
    carry: tuple = ()  # (old, new): nodes whose subtrees must have the same figures as typed


class Turn:
    """Random picks from a model. With nothing to pick, the turn is refused like any edit."""

    def __init__(self, model, rng):
        self.model, self.rng = model, rng

    def pick(self, items):
        if not (items := list(items)):
            raise EditError
        return self.rng.choice(items)

    def node(self, *kinds, where=lambda node: True):
        nodes = (n for n in self.model.nodes() if n.kind in (kinds or KINDS) and where(n))
        return self.pick(nodes).id

    def body(self, *kinds, where=lambda node: True):
        return self.node(*kinds, where=lambda node: not node.link and where(node))

    def branch(self):
        return self.node(where=lambda node: node.parent)

    def several(self, *kinds):
        return list(dict.fromkeys(self.node(*kinds) for _ in range(self.rng.randint(1, 3))))

    def event(self, where=lambda event: True):
        return self.pick(name for name, e in self.model.header.events.items() if where(e))

    def table(self):
        return self.event(lambda event: not event.sample)

    def chances(self, count):
        return random_distribution(self.rng, count)

    def word(self):
        return f"w{self.rng.randrange(10**6)}"

    def outcomes(self, name):
        return outcomes_of(self.model.header, name)

    def question(self):
        tree = Tree(self.model)
        members = self.pick(lookalikes.open_questions(tree)).members
        return list(dict.fromkeys(tree.body(place).id for place in members))

    def needs_figure(self, name):
        """A sample then needs a rate for any new outcome, as an event's variable needs a value."""
        known = self.model.header.events
        return any(e.sample and name in e.given for e in known.values()) or bool(
            name in known and known[name].variable
        )

    def growing(self, targets):
        """A new branch takes a share only where no probability has been typed."""
        owners = [self.model.body(each) for each in targets]
        known = self.model.header.events
        blank = [
            node
            for node in owners
            for row in (
                known[node.event].probabilities
                if node.event
                else [structure.chances(self.model, node.id)]
            )
            if node.kind == "chance" and all(entry == "#" for entry in row)
        ]
        return May(
            value=True,
            chances_at=tuple(node.id for node in blank),
            events=tuple(node.event for node in blank),
            answer=any(node.kind == "chance" for node in owners),  # it looks alike no longer
            unfinish=any(self.needs_figure(node.event) for node in owners),
        )

    def arriving(self, tops, targets):
        """A branch that brings a typed probability takes it from the remainder."""
        may = self.growing(targets)
        if any(top.probability not in (None, "#") for top in tops):
            plain = [n.id for n in map(self.model.body, targets) if n.kind == "chance"]
            return replace(may, chances_at=tuple(plain), unfinish=bool(plain))
        return may
