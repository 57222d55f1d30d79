"""Short ways to write a model in a test."""

import itertools
from contextlib import suppress
from pathlib import Path

import decisiontree as dt
from decisiontree import EditError, Event, Utility, chance, decision, end, load, solve
from decisiontree.editing import subtrees, variables
from decisiontree.explain.findings import Words

MODELS = Path(__file__).parent / "models"
LOG = Utility("logarithmic")


def example(name):
    return load(MODELS / f"{name}.dtree")


def build(top, variables=None, **header):
    return dt.build(top, variables=variables, **header)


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


def even(label, *payoffs):
    return chance(
        label,
        *(end(f"{label}{n}", x, probability="#") for n, x in enumerate(payoffs)),
        separate=True,
    )


def case(number):
    """From the English gallery."""
    return load(next((MODELS.parents[1] / "resources/cases/en").glob(f"{number:02}_*")))


def uncertain(model, **distributions):
    for name, text in distributions.items():
        variables.describe(model, name, distribution=text)
    return solve(model)


def words(blocks):
    return "\n".join(block.text for block in blocks if isinstance(block, Words))


def tangled_model(rng, *, distributions):
    """With links, set figures, events, derived variables and, perhaps, a utility."""
    utilities = [None, None, Utility("exponential", "R"), Utility("logarithmic", wealth=900)]
    known = {"a": 2, "b": "1.5 * a + c", "c": 3, "p": 0.4, "mid": 3, "R": 60}
    model = random_model(rng, 3, variables=known, utility=rng.choice(utilities))
    payoffs = ["b + 2*c", "a", "4 * a * c - 20", "max(c, 2.5) * 3", "30 * p - 12"]
    settings = [{}, {}, {}, {"c": "c * 1.2"}, {"c": 4}, {"a": 1.5, "b": "a + 4"}]
    for node in model.nodes()[1:]:
        payoff = rng.choice([node.payoff + rng.random(), rng.choice(payoffs)])
        model.update(node.id, payoff=payoff, set=rng.choice(settings))
    for node in model.nodes():
        if node.kind == "chance" and not node.event and rng.random() < 0.5:
            for child, entry in zip(model.children(node.id), ("0.9 * p", "#"), strict=True):
                model.update(child, probability=entry)
    events = dict(model.header.events)
    name, event = rng.choice(sorted(events.items()))
    row = [rng.choice(["p", "p - 0.1"]), *[0.1] * (len(event.outcomes) - 2), "#"]
    events[name] = Event(event.outcomes, event.given, [row, *event.probabilities[1:]])
    model.configure(events=events)
    for _ in range(2):
        masters = [n.id for n in model.nodes()[1:] if n.kind != "end"]
        ends = [n.id for n in model.nodes() if n.kind == "end"]
        with suppress(EditError, IndexError), model.recording():
            pair = rng.choice(masters), rng.choice(ends)
            if not subtrees.makes_loop(model, *pair):
                subtrees.link(model, *pair)
    if distributions:
        texts = {"a": "lognormal(2, 0.4)", "c": "normal(mid, 0.5)", "p": "uniform(0.2, 0.7)"}
        for name in rng.sample(sorted(texts), rng.randint(1, 3)):
            variables.describe(model, name, distribution=texts[name])
    return model
