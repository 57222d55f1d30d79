"""Short ways to write a model in a test."""

import itertools
from pathlib import Path

from decisiontree import Event, Header, Model, Node, Variable, load

MODELS = Path(__file__).parent / "models"


def example(name):
    return load(MODELS / f"{name}.dtree")


def end(branch="", payoff=0, **fields):
    return {"kind": "end", "branch": branch, "payoff": payoff, **fields}, ()


def decision(branch, *children, **fields):
    return {"kind": "decision", "branch": branch, **fields}, children


def chance(branch, *children, **fields):
    return {"kind": "chance", "branch": branch, **fields}, children


def build(top, variables=None, **header):
    """A node's id is its label where that is free, and the root's is "root"."""
    nodes, waiting = {}, [(top, None)]
    while waiting:
        (fields, children), parent = waiting.pop()
        wanted = fields["branch"] if parent else "root"
        node_id = wanted if wanted and wanted not in nodes else f"x{len(nodes)}"
        nodes[node_id] = Node(id=node_id, parent=parent, **fields)
        waiting += [(child, node_id) for child in reversed(children)]
    variables = {name: Variable(value) for name, value in (variables or {}).items()}
    return Model(nodes.values(), Header(variables=variables, **header))


def gamble(win=100, lose=-50, p=0.5, q="#", **header):
    toss = chance(
        "play", end("win", win, probability=p), end("lose", lose, probability=q), name="Toss"
    )
    return build(decision("", toss, end("pass"), name="Play?"), **header)


def random_distribution(rng, size):
    weights = [rng.choice([0, 1, 2, 3, 5, 8]) for _ in range(size)]
    weights[rng.randrange(size)] += 1
    return [weight / sum(weights) for weight in weights]


def random_events(rng, count):
    events = {}
    for name in "ABCDEFG"[:count]:
        given = rng.sample(sorted(events), rng.randint(0, min(2, len(events))))
        outcomes = [f"{name}{n}" for n in range(rng.randint(2, 3))]
        rows = itertools.product(*(events[other].outcomes for other in given))
        events[name] = Event(
            outcomes, given, [random_distribution(rng, len(outcomes)) for _ in rows]
        )
    return dict(rng.sample(sorted(events.items()), count))


def random_model(rng, depth=3, **header):
    """Shared events in any order, some met twice on a path, with zeros in their tables."""
    events = random_events(rng, rng.randint(1, 3))

    def grow(label, left, **fields):
        if label:
            fields["payoff"] = rng.randint(-20, 20)
        kind = rng.choice(["decision", "event", "event", "plain", "end"]) if label else "decision"
        if not left or kind == "end":
            return end(label, **fields)
        if kind == "decision":
            return decision(label, *(grow(f"do{n}", left - 1) for n in range(2)), **fields)
        if kind == "plain":
            chances = random_distribution(rng, 2)
            children = [grow(f"if{n}", left - 1, probability=p) for n, p in enumerate(chances)]
            return chance(label, *children, **fields)
        name = rng.choice(sorted(events))
        outcomes = rng.sample(events[name].outcomes, len(events[name].outcomes))
        return chance(label, *(grow(each, left - 1) for each in outcomes), event=name, **fields)

    objective = rng.choice(["maximize", "minimize"])
    return build(grow("", depth), events=events, objective=objective, **header)
