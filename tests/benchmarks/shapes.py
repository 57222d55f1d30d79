"""Seeded trees of several shapes."""

import random
from collections import deque

from decisiontree import Event, Header, Model, Node, Variable

SHAPES = ("bushy", "lopsided", "deep", "formulas", "distributions", "events", "linked")
VARIABLES = 30


def tree(shape, size, seed=1):
    """About `size` nodes, with decisions and chance nodes taking turns."""
    if shape == "linked":
        return _linked(size, seed)
    rng = random.Random(seed)
    names = [f"v{n}" for n in range(VARIABLES)] if shape in ("formulas", "distributions") else []
    events = _events(rng) if shape == "events" else {}
    nodes, waiting = {"root": {"kind": "end"}}, deque([("root", 0, frozenset())])
    while len(nodes) < size - 1:
        if shape == "lopsided":
            waiting.rotate(rng.randrange(-20, 20))
        parent, depth, known = waiting.pop() if shape == "deep" else waiting.popleft()
        nodes[parent]["kind"] = "chance" if depth % 2 else "decision"
        count = rng.randint(2, 5) if shape == "lopsided" else 3
        event = rng.choice(sorted(events.keys() - known)) if events and depth % 2 else None
        nodes[parent] |= {"event": event, "separate": depth % 2 == 1 and not event}
        for number in range(count):
            node = {
                "parent": parent,
                "kind": "end",
                "branch": f"{'Option' if depth % 2 == 0 else 'Case'} {number}",
            }
            node["payoff"] = rng.randint(-100, 100)
            if names:
                node["payoff"] = f"{node['payoff']} * {rng.choice(names)} + {rng.choice(names)}"
            if depth % 2 and not event:
                node["probability"] = "#" if number == count - 1 else rng.randint(5, 24) / 100
                if names and number == 0:
                    node["probability"] = "p"
            waiting.append((f"n{len(nodes)}", depth + 1, known | {event}))
            nodes[waiting[-1][0]] = node
    variables = {
        name: Variable(rng.randint(5, 15) / 10, distribution="normal(1, 0.2)") for name in names
    }
    variables |= {"p": Variable(0.3, distribution="uniform(0.1, 0.5)")} if names else {}
    # On typed values, the formulas are the work that SilverDecisions does.
    header = Header(variables=variables, events=events, typed_values=shape == "formulas")
    return Model([Node(id=name, **fields) for name, fields in nodes.items()], header)


def _events(rng):
    """Four states, with four tests of each."""
    outcomes, events = [f"Case {n}" for n in range(3)], {}
    for state in "ABCD":
        events[state] = Event(outcomes, [], [[0.3, 0.45, "#"]])
        for number in range(4):
            rows = [[rng.randint(5, 45) / 100, rng.randint(5, 45) / 100, "#"] for _ in outcomes]
            events[f"{state}{number}"] = Event(outcomes, [state], rows)
    return events


def _linked(size, seed):
    """Ten linked copies of one subtree, each with its own value of a variable."""
    master = tree("formulas", size // 10, seed)
    nodes = [Node(id="top", kind="decision")]
    nodes += [Node(id="root", parent="top", branch="Plan 0", kind="decision"), *master.nodes()[1:]]
    nodes += [
        Node(
            id=f"copy{n}",
            parent="top",
            branch=f"Plan {n}",
            set={"v0": n},
            kind="decision",
            link="root",
        )
        for n in range(1, 10)
    ]
    return Model(nodes, master.header)


TESTS = [(0.6 + 0.05 * n, 0.9 - 0.04 * n, 0.5 + 0.4 * n) for n in range(6)]  # hit rates and cost
PRIOR, GAINS = 0.4, (100, -60)


def optional_tests():
    """Each of six tests may be bought or skipped in turn, before going ahead or not."""
    events = {"state": Event(["good", "bad"], [], [[PRIOR, "#"]])}
    nodes = []
    for n, (sensitivity, specificity, cost) in enumerate(TESTS):
        events[f"t{n}"] = Event(["+", "-"], ["state"], [[sensitivity, "#"], ["#", specificity]])
        nodes += [
            Node(
                id=f"d{n}",
                parent=f"d{n - 1}" if n else None,
                branch="skip" * bool(n),
                kind="decision",
            ),
            Node(
                id=f"c{n}", parent=f"d{n}", branch="buy", payoff=-cost, kind="chance", event=f"t{n}"
            ),
            *(
                Node(id=f"{r}{n}", parent=f"c{n}", branch=r, kind="decision", link=f"d{n + 1}")
                for r in "+-"
            ),
        ]
    nodes += [
        Node(id="d6", parent="d5", branch="skip", kind="decision"),
        Node(id="stop", parent="d6", branch="stop", kind="end"),
        Node(id="go", parent="d6", branch="go", kind="chance", event="state"),
        *(
            Node(id=s, parent="go", branch=s, payoff=x, kind="end")
            for s, x in zip(("good", "bad"), GAINS, strict=True)
        ),
    ]
    return Model(nodes, Header(events=events))
