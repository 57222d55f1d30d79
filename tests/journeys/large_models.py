"""Small drawings of models that loop, or that are too large to write out."""

from decisiontree import Event, Header, Model, Node, Variable
from decisiontree.model.records import Flows, Measure

COSTS, GAINS = (5, 4, 3, 6, 2, 7, 4, 5, 3, 2, 6, 4), (8, 5, 5, 9, 2, 9, 7, 6, 3, 4, 7, 5)


def _node(node_id, parent, kind="end", **fields):
    return Node(id=node_id, parent=parent, kind=kind, **{"branch": node_id} | fields)


def cohort():
    """Each year a patient is well, ill or dead."""
    alive = {"years": 1, "measures": {"Life years": Flows(yearly=1)}}
    nodes = [
        Node(id="well", kind="chance", name="Well"),
        _node("stays", "well", "chance", link="well", probability=0.7, yearly=100, **alive),
        _node("ill", "well", "chance", name="Ill", probability=0.2, yearly=500, **alive),
        _node("lingers", "ill", "chance", link="ill", probability=0.6, yearly=500, **alive),
        _node("succumbs", "ill", probability="#"),
        _node("dies", "well", probability="#"),
    ]
    measures = {"Life years": Measure()}
    return Model(
        nodes, Header(objective="minimize", horizon=10, discount_rate="5%", measures=measures)
    )


def budget():
    """Twelve projects in turn, each on offer while the money lasts."""
    nodes = [Node(id="take0", kind="decision", name="Project 1")]
    for n, (cost, gain) in enumerate(zip(COSTS, GAINS, strict=True), 1):
        last, above = n == len(COSTS), f"take{n - 1}"
        kind, name = ("end", "") if last else ("decision", f"Project {n + 1}")
        terms = {"when": f"spent + {cost} <= budget", "set": {"spent": f"spent + {cost}"}}
        nodes += [
            _node(f"take{n}", above, kind, name=name, branch="Fund", payoff=gain, **terms),
            _node(f"skip{n}", above, kind, branch="Skip", link=None if last else f"take{n}"),
        ]
    return Model(nodes, Header(variables={"spent": Variable(0), "budget": Variable(10)}))


def uncertainties(count=8):
    """Invest 10 for the product of many factors, each with a mean of 1.1."""
    outcomes, factors = ["low", "base", "high"], [f"x{n}" for n in range(count)]
    events = {
        f"U{n}": Event(outcomes, [], [[0.25, 0.5, 0.25]], variable=name, values=[0.8, 1, 1.6])
        for n, name in enumerate(factors)
    }
    nodes = [
        Node(id="root", kind="decision", name="Invest?"),
        _node("low0", "root", "chance", branch="Invest", payoff=-10, event="U0"),
        _node("Pass", "root"),
    ]
    for n in range(1, count + 1):
        for outcome in outcomes:
            fields = {"event": f"U{n}"} if outcome == "low" else {"link": f"low{n}"}
            if n == count:
                fields = {"kind": "end", "payoff": "*".join(["10", *factors])}
            fields = {"kind": "chance", "branch": outcome} | fields
            nodes.append(_node(f"{outcome}{n}", f"low{n - 1}", **fields))
    return Model(nodes, Header(events=events))


LARGE_MODELS = (cohort, budget, uncertainties)
