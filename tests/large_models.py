"""Models with loops and many linked copies: seeded small ones, and the large shapes by size."""

import itertools
import math
import random

from msgspec.structs import replace

from decisiontree import Event, Header, Model, Node, Sample, Utility, Variable
from decisiontree.editing.patterns.any_order import Attempt, offer_in_any_order
from decisiontree.editing.patterns.budgets import Project, add_budget
from decisiontree.editing.patterns.sequential import Possibility, add_acceptance, sample_until_sure
from decisiontree.model.records import Flows, Measure

from .building import random_distribution
from .written_out import WrittenOut


class Point:
    """A node of a graph that may join and loop. `drawn` makes the tree and its links."""

    def __init__(self, kind, name="", event=None):
        self.kind, self.name, self.event, self.branches = kind, name, event, []

    def to(self, label, target=None, **fields):
        """Add a branch. With no target it leads to an end."""
        self.branches.append((label, target, fields))
        return self


def drawn(top, variables=None, rng=None, **header):
    """The first branch to reach a point holds it, and the others link to it."""
    ids, nodes = {top: "root"}, [Node(id="root", kind=top.kind, name=top.name, event=top.event)]
    waiting = [top]
    while waiting:
        point = waiting.pop(rng.randrange(len(waiting)) if rng else 0)
        for label, target, fields in point.branches:
            own = {"id": f"n{len(nodes)}", "parent": ids[point], "branch": label, **fields}
            if target is None:
                nodes.append(Node(kind="end", **own))
            elif target in ids:
                nodes.append(Node(kind=target.kind, link=ids[target], **own))
            else:
                ids[target] = own["id"]
                waiting.append(target)
                nodes.append(Node(kind=target.kind, name=target.name, event=target.event, **own))
    typed = {k: v if isinstance(v, Variable) else Variable(v) for k, v in (variables or {}).items()}
    return Model(nodes, Header(variables=typed, **header))


# The large shapes

LEVELS, EVEN = ["low", "base", "high"], [0.3, 0.4, 0.3]
PLANTS = {60: 150, 100: 230, 150: 330}  # size → cost
EXPANSION, EXPANSION_COST = 50, 90


def uncertainties(count):
    """A choice of three plants, then three uncertainties, a choice to expand, and the rest."""
    events = {}
    for n in range(count):
        spread = 0.6 / (n + 2)
        values = [round(1 - spread, 4), 1, round(1 + 1.2 / (2 * n + 3), 4)]
        events[f"U{n}"] = Event(LEVELS, [], [EVEN], variable=f"x{n}", values=values)
    rows = [[0.5, 0.4, 0.1], EVEN, [0.1, 0.4, 0.5]]
    events["U1"] = replace(events["U1"], given=["U0"], probabilities=rows)
    after = None
    for n in reversed(range(count)):
        point = Point("chance", event=f"U{n}")
        for level in LEVELS:
            point.to(level, after, payoff=0 if after else "profit")
        after = point
        if n == 3:
            after = Point("decision", "Expand?")
            after.to("Expand", point, payoff=-EXPANSION_COST, set={"size": f"size+{EXPANSION}"})
            after.to("Hold", point)
    top = Point("decision", "Plant")
    for size, cost in PLANTS.items():
        top.to(f"Size {size}", after, payoff=-cost, set={"size": size})
    demand, price, cost = ("*".join(f"x{n}" for n in range(k, count, 3)) for k in range(3))
    return drawn(top, {"profit": f"min(size, 100*{demand})*(9*{price}-6*{cost})"}, events=events)


def option(steps):
    """Hull's American put: five months, at the money, at 10% with a volatility of 40%."""
    top, move = Point("decision", "Now?"), Point("chance", "Price")
    top.to("Exercise", payoff="50-price").to("Wait", move)
    move.to("Up", top, probability="q", years="step", set={"price": "price*up"})
    move.to("Down", top, probability="#", years="step", set={"price": "price/up"})
    variables = {"steps": steps, "price": 50, "step": "5/12/steps", "up": "exp(0.4*sqrt(step))"}
    variables["q"] = "(exp(0.1*step)-1/up)/(up-1/up)"
    return drawn(top, variables, horizon="5/12", discount_rate="exp(0.1)-1")


def wells(count):
    """To be drilled in any order. Two hidden causes bear on them all."""
    events = {
        "Source": Event(["present", "absent"], [], [[0.6, 0.4]]),
        "Seal": Event(["holds", "leaks"], [], [[0.55, 0.45]]),
    }
    attempts = []
    for n in range(count):
        chances = [round(p - 0.015 * n, 3) for p in (0.85, 0.45 + 0.1 * (n % 3), 0.3, 0.2)]
        attempts.append(Attempt(f"Well {n + 1}", 35, chances, 64 + 3 * n))
    model = Model(header=Header(events=events))
    offer_in_any_order(model, None, list(events), attempts, ["oil", "dry"])
    return model


def projects(count, *, sure=False):
    """The cost of each, its chance of success, and what it then pays."""
    costs = [5 + 7 * n % 23 for n in range(count)]
    return [
        (c, 1 if sure else 0.35 + 0.05 * (3 * n % 7), c * (2.2 + 0.25 * (5 * n % 11)))
        for n, c in enumerate(costs)
    ]


def budget(count=12, limit=120, *, sure=False):
    """The options of project 3 have the ids "take3" and "skip3"."""
    rows = enumerate(projects(count, sure=sure), 1)
    model, listed = Model(), [Project(f"Project {n}", c, pays, p) for n, (c, p, pays) in rows]
    add_budget(model, None, limit, listed)
    stems, nodes = {"Fund": "take", "Skip": "skip"}, model.nodes()
    options = (node for node in nodes if node.branch in stems)
    ids = {o.id: stems[o.branch] + model[o.parent].name.removeprefix("Project ") for o in options}

    def renamed(node):
        return {key: ids.get(old := getattr(node, key), old) for key in ("id", "parent", "link")}

    return Model([replace(node, **renamed(node)) for node in nodes], model.header)


def sequential(most):
    """The lot inspection, one item at a time."""
    rates, model = ["5%", "10%", "15%"], Model(header=Header(objective="minimize"))
    cases = list(map(Possibility, rates, [0.6, 0.3, 0.1], [62.5, 125, 187.5]))
    sample_until_sure(model, *add_acceptance(model, None, "Rate", cases, 100), rates, 0.1, most)
    return model


def cohort():
    """Each year a patient is well, ill or dead. A branch's label is its id."""
    well, ill = Point("chance", "Well"), Point("chance", "Ill")
    alive = {"years": 1, "measures": {"Life years": Flows(yearly=1)}}
    well.to("stays", well, id="stays", probability=0.7, yearly=100, **alive)
    well.to("ill", ill, id="ill", probability=0.2, yearly=500, **alive)
    well.to("dies", id="dies", probability="#")
    ill.to("lingers", ill, id="lingers", probability=0.6, yearly=500, **alive)
    ill.to("succumbs", id="succumbs", probability="#")
    timing = {"horizon": 10, "discount_rate": "5%"}
    return drawn(well, objective="minimize", measures={"Life years": Measure()}, **timing)


def factors(count=8):
    """Invest 10 for the product of many factors, each with a mean of 1.1."""
    events, after = {}, None
    for n in range(count):
        events[f"U{n}"] = Event(LEVELS, [], [[0.25, 0.5, 0.25]], None, f"x{n}", [0.8, 1, 1.6])
    product = "*".join(["10", *(each.variable for each in events.values())])
    for n in reversed(range(count)):
        point = Point("chance", event=f"U{n}")
        for level in LEVELS:
            point.to(level, after, id=f"{level}{n + 1}", payoff=0 if after else product)
        after = point
    top = Point("decision", "Invest?").to("Invest", after, id="low0", payoff=-10).to("Pass")
    return drawn(top, events=events)


def tight_budget():
    """Twelve sure projects, with money for few of them."""
    return budget(12, 30, sure=True)


FOR_THE_WINDOW = (cohort, tight_budget, factors)


# Small random models

UTILITIES = [
    Utility("exponential", "R"),
    Utility("exponential", 25),
    Utility("logarithmic", wealth=1500),
    Utility("power", wealth=1500, exponent=0.4),
    Utility("points", points=[(-3000, -9000), (-10, -15), (0, 0), (15, 12), (3000, 1200)]),
]
RANGES = {"a": (1, 3), "p": (0.2, 0.7), "rate": (0.02, 0.2)}  # of variables that may be uniform


def every_feature(seed, *, most=400, distributions=False, run=False, **header):
    """A sound model of at most so many nodes once written out. Keywords overrule its header.

    With `run`, it is sure to end in a run of uncertain quantities that one formula reads.
    """
    rng = random.Random(seed)
    while True:
        model = _Stages(rng).model(run=run)
        paths = list(itertools.islice(WrittenOut(model).paths(), most + 1))
        if model.copies and 12 <= len(paths) <= most:
            break
    options = [path.id for path in paths[1:] if path.parent.kind == "decision" and "/" in path.id]
    if options and rng.random() < 0.2:
        model.configure(forced=[rng.choice(options)])
    if distributions:
        variables = dict(model.header.variables)
        for name in rng.sample(sorted(RANGES), rng.randint(1, 2)):
            variables[name] = replace(variables[name], distribution=f"uniform{RANGES[name]}")
        model.configure(variables=variables)
    model.configure(**header)
    return model


class _Stages:
    """Each stage is a small graph, whose ways out lead to the next stage or to an end.

    A stage is given the point at which it starts, to fill in, and the next stage’s.
    """

    def __init__(self, rng):
        self.rng, self.events, self.numbers = rng, {}, itertools.count()
        self.variables = {"a": 2, "b": "1.5*a + c", "c": 3, "p": 0.4, "R": 60, "rate": 0.1}
        self.variables |= {"price": 10, "up": 1.25, "trend": "c * 1.1^time()", "toll": 0.7}
        self.timed, self.measured = rng.random() < 0.65, rng.random() < 0.35
        self.horizon = rng.choice([None, 2, 2.5, 3, "toll + 3"]) if self.timed else None
        self.revealed = []  # the quantities that every path to the present stage has set
        self.shared = []  # events that any stage may reveal, or be given
        self.starts = []  # of the stages that a loop may go back to

    def model(self, *, run):
        rng, kinds = self.rng, [self.choice, self.toss, self.reveal, self.reveal, self.run]
        kinds += [self.lattice, self.sampling, self.any_order, self.purchase, self.again]
        kinds += [self.cohort] * bool(self.horizon)
        stages = [rng.choice([self.choice, self.choice, *kinds])]
        stages += [*rng.choices(kinds, k=rng.randint(1, 3)), rng.choice([self.reveal, self.choice])]
        if run:
            stages[2:] = [self.run]
        points = [Point("end") for _ in stages]
        for stage, point, after in zip(stages, points, [*points[1:], None], strict=True):
            self.starts.append(point)
            stage(point, after)
        header = {"objective": rng.choice(["maximize", "minimize"]), "horizon": self.horizon}
        if self.timed:
            header["discount_rate"] = rng.choice([0, "8%", "rate", "rate + 0.01 * time()"])
        if self.measured:
            header["measures"] = {
                "CO2": Measure("t", rng.choice([0, -0.5, "toll", "c / 4"])),
                "Jobs": Measure("", rng.choice([0, 2]), rng.choice([0, 0.03, "rate"])),
            }
        if (attitude := rng.random()) < 0.12:
            header["criterion"] = rng.choice(["worst", "best"])
        elif attitude < 0.55:
            utility = rng.choice(UTILITIES)
            sign = -1 if header["objective"] == "minimize" else 1
            header["utility"] = replace(utility, points=[(sign * x, u) for x, u in utility.points])
        events = dict(rng.sample(sorted(self.events.items()), len(self.events)))
        return drawn(points[0], self.variables, rng, events=events, **header)

    def variable(self, stem, value):
        self.variables[name := f"{stem}{next(self.numbers)}"] = value
        return name

    def amount(self):
        rng = self.rng
        formulas = ["b - 2*c", "a", "2*a*c - 14", "max(c, 3.2) * 3", "30*p - 12", "price - 10"]
        formulas += ["a*a - 5", *["trend - 4", "2 - time()"] * self.timed]
        formulas += [f"{rng.randint(-9, 9)} * ({name} - 1)" for name in self.revealed[-3:] * 2]
        return rng.choice([round(rng.uniform(-20, 20), 2), rng.choice(formulas)])

    def branch(self, **fields):
        """Random amounts, settings and times, under the given fields."""
        rng, found = self.rng, {}
        if rng.random() < 0.7:
            found["payoff"] = self.amount()
        if rng.random() < 0.25:
            settings = [{"c": "c * 1.2"}, {"c": 4}, {"a": 1.5, "b": "a + 4"}, {"c": "c + 1"}]
            settings += [{"price": "price * up"}, {"price": "price / up"}, {"b": "b / 2"}]
            settings += [{"rate": 0.2}, {"c": "3 + time()"}] * self.timed
            found["set"] = rng.choice(settings)
        if self.timed and rng.random() < 0.35:
            found["years"] = rng.choice([0.5, 1, 1, 1.5, 2, "c / 4"])
        years = (found | fields).get("years")
        if years and rng.random() < 0.6:
            found["yearly"] = rng.choice([self.amount(), f"{self.amount()} + year()"])
        elif self.timed and not years and rng.random() < 0.1:
            found["yearly"] = [self.amount(), rng.choice([self.amount(), "2 * year()"])]
        if self.measured and rng.random() < 0.4:
            yearly = rng.choice([None, 2, "c * year()"]) if years else None
            found["measures"] = {rng.choice(["CO2", "Jobs"]): Flows(self.amount(), yearly)}
        return found | fields | {"set": found.get("set", {}) | fields.get("set", {})}

    def way_out(self, after):
        return after if self.rng.random() < 0.8 else None

    def event(self, given=None, *, size=None, quantity=False, cell=None, **fields):
        """A new one. `cell` is a formula for the first outcome's chance in its first row."""
        rng, name = self.rng, f"E{next(self.numbers)}"
        if given is None:
            given = rng.sample(self.shared, rng.randint(0, min(2, len(self.shared))))
        size = size or rng.choice([2, 2, 3])
        count = math.prod(len(self.outcomes(other)) for other in given)
        if quantity:
            values = [round(rng.uniform(0.3, 2), 2) for _ in range(size)]
            values[0] = rng.choice([values[0], values[0], "toll", "a / 2"])
            fields |= {"variable": name.lower(), "values": values}
        if given and not cell and rng.random() < 0.15:
            rates = [rng.choice([0.1, 0.35, 0.8, "p"]) for _ in range(count)]
            fields |= {"sample": Sample("binomial", size - 1, rates)}
        else:
            rows = [random_distribution(rng, size) for _ in range(count)]
            if cell := cell or rng.choice([None, None, "p"]):
                rows[0] = [cell, *[0.1] * (size - 2), "#"]
            fields |= {"outcomes": [f"o{n}" for n in range(size)], "probabilities": rows}
        self.events[name] = Event(given=given, **fields)
        return name

    def outcomes(self, name):
        event = self.events[name]
        return event.outcomes or [str(n) for n in range(event.sample.size + 1)]

    def cause(self):
        """An event that later stages may reveal, or that may stay hidden."""
        if not self.shared or self.rng.random() < 0.4:
            self.shared.append(self.event(quantity=self.rng.random() < 0.4))
        return self.rng.choice(self.shared)

    def revealing(self, point, name, target, *, bare=False):
        point.kind, point.event = "chance", name
        for outcome in self.rng.sample(outcomes := self.outcomes(name), len(outcomes)):
            fields = {} if bare else self.branch()
            if (variable := self.events[name].variable) and not bare and self.rng.random() < 0.5:
                fields["payoff"] = f"{self.rng.randint(-12, 12)} * {variable}"
            point.to(outcome, target, **fields)
        return point

    def choice(self, point, after):
        rng, point.kind = self.rng, "decision"
        count = rng.choice([2, 2, 3])
        sure, forced = rng.randrange(count), rng.randrange(count * 7)
        for n in range(count):
            fields, target = self.branch(forced=n == forced), self.way_out(after)
            if n != sure and rng.random() < 0.4:
                fields["when"] = rng.choice(["c < 3.5", "price > 9", "time() < 1.2", "c > 3.1"])
            if rng.random() < 0.35:
                target = self.revealing(Point("chance"), self.cause(), target)
            point.to(f"do{n}", target, **fields)

    def toss(self, point, after):
        rng, point.kind = self.rng, "chance"
        rows = [["p", "#"], ["#", "1 / (1 + c)"], ["#", "0.6 / (1 + time())", "#"]]
        for n, chance in enumerate(rng.choice([*rows, random_distribution(rng, 3), [0.3, 0.7]])):
            point.to(f"if{n}", self.way_out(after), **self.branch(probability=chance))

    def reveal(self, point, after):
        name = self.cause()
        self.revealing(point, name, after, bare=bool(after) and self.rng.random() < 0.3)
        self.revealed += filter(None, [self.events[name].variable])

    def run(self, point, after):
        """Uncertain quantities in a row, perhaps a Markov chain, which one formula reads."""
        rng, names, chained = self.rng, [], self.rng.random() < 0.5
        for _ in range(rng.randint(2, 4)):
            given = names[-1:] if chained else rng.choice([[], [], None])
            names.append(self.event(given, size=rng.choice([2, 2, 2, 3]), quantity=True))
        self.shared.append(rng.choice(names))
        if rng.random() < 0.3:
            rng.shuffle(names)
        read = [self.events[name].variable for name in names]
        profit = self.variable(
            "profit", f"c * {' * '.join(read[::2])} - 3 * {read[1]} * {read[-1]}"
        )
        for name in names[:-1]:
            self.revealing(point, name, point := Point("chance"), bare=rng.random() < 0.8)
        point.kind, point.event, last = "chance", names[-1], rng.choice([None, after])
        for outcome in self.outcomes(names[-1]):
            point.to(outcome, last, payoff=profit)
        self.revealed += read

    def counted(self, most):
        """The fields of an option that may be taken so many times."""
        count = self.variable("count", 0)
        return {"when": f"{count} < {most}", "set": {count: f"{count} + 1"}}

    def lattice(self, point, after):
        """A price moves up or down until the holder stops, or the horizon or a count does."""
        rng, point.kind, move = self.rng, "decision", Point("chance")
        timing = {"years": rng.choice([0.5, 1, 1])} if self.timed else {}
        for label, chance, sign in (("up", rng.choice(["p", 0.55]), "*"), ("down", "#", "/")):
            move.to(label, point, probability=chance, set={"price": f"price {sign} up"}, **timing)
        limit = {} if self.horizon else self.counted(rng.randint(2, 4))
        if self.timed and rng.random() < 0.3:
            limit = {"when": "time() < 2"}
        point.to("stop", self.way_out(after), payoff=rng.choice(["10 - price", "a * price - 20"]))
        point.to("wait", move, **self.branch(forced=rng.random() < 0.1, **limit))

    def cohort(self, point, after):
        """Two states that lead to each other until the horizon."""
        point.kind, ill = "chance", Point("chance")
        point.to("stays", point, **self.branch(probability="#", years=1))
        point.to("falls ill", ill, **self.branch(probability="0.2 + 0.05 * time()", years=1))
        ill.to("mends", point, **self.branch(probability="p", years=self.rng.choice([0.5, 1])))
        ill.to("leaves", after, **self.branch(probability="#"))

    def sampling(self, point, after):
        rng, point.kind, cause = self.rng, "decision", self.cause()
        # A table that tells of another event may not change between draws.
        changing = [([], "0.8 / (1 + time())"), ([], "2 / (1 + c)")]
        given, cell = rng.choice([([cause], None)] * 5 + changing)
        name = self.event(given, repeated=True, quantity=rng.random() < 0.3, cell=cell)
        draw = self.revealing(Point("chance"), name, point, bare=rng.random() < 0.6)
        look = {"payoff": rng.choice([-0.1, 0.1]), **self.counted(rng.randint(2, 3))}
        point.to("look", draw, **(self.branch(**look) if rng.random() < 0.4 else look))
        point.to("act", self.revealing(Point("chance"), cause, self.way_out(after)))
        point.to("leave", self.way_out(after), **self.branch())

    def any_order(self, point, after):
        """Tests of one cause, which may have the same table."""
        rng, point.kind, cause = self.rng, "decision", self.cause()
        names = [self.event([cause], size=2) for _ in range(rng.choice([2, 2, 3]))]
        if rng.random() < 0.5:
            self.events |= dict.fromkeys(names, self.events[names[0]])
        for name in names:
            test = self.revealing(Point("chance"), name, point, bare=rng.random() < 0.5)
            point.to(f"try {name}", test, payoff=round(rng.uniform(-2, 2), 2), **self.counted(1))
        point.to("stop", after, **self.branch())

    def purchase(self, point, after):
        """The branch that buys a test sets its accuracy. No loop comes back to change it."""
        point.kind, accuracy, self.starts = "decision", self.variable("accuracy", 0.5), []
        name = self.event([self.cause()], size=2, cell=accuracy)
        test = self.revealing(Point("chance"), name, after, bare=True)
        point.to("good test", test, payoff=-0.6, set={accuracy: 0.95})
        point.to("cheap test", test, payoff=-0.2, set={accuracy: 0.7}).to("no test", after)

    def again(self, point, after):
        """Once more from an earlier stage, whose events are then known."""
        point.kind = "decision"
        point.to("again", self.rng.choice(self.starts), **self.branch(**self.counted(1)))
        point.to("go on", after, **self.branch())
