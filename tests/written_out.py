"""An independent solver that follows every path, and merges nothing.

It shares only the records and the formula parser with the product. Beliefs are one joint table,
with an axis for the draws of the variables that have distributions, and one for each event.
An observed outcome is only evidence here: no test counts as bought.
"""

import itertools
import math
from functools import cached_property, reduce

import numpy as np
from scipy.optimize import brentq

from decisiontree.formula.parser import parse

CLOSE = 1e-9  # of times, and of options that tie
MONEY = "payoff"


class WrittenOut:
    """`draws` maps each variable that has a distribution to its values and their weights."""

    def __init__(self, model, observed=None, draws=None):
        self.model, self.header, self.sign = model, model.header, model.header.sign
        self.events = self.header.events
        self.observed = self.header.observed | (observed or {})
        self.axes = [name for name, event in self.events.items() if not event.repeated]
        cases = list(itertools.product(*(zip(*d, strict=True) for d in (draws or {}).values())))
        self.weights = np.array([math.prod(weight for _, weight in case) for case in cases])
        self.drawn = {
            name: np.array([case[n][0] for case in cases]) for n, name in enumerate(draws or {})
        }
        self.start = self.drawn | {"time()": 0.0}
        horizon = self.header.horizon
        self.horizon = math.inf if horizon is None else self.number(horizon, self.start)
        self.prices = {MONEY: 1} | {name: m.price for name, m in self.header.measures.items()}
        self.rates = {MONEY: self.header.discount_rate} | {
            name: each.discount_rate for name, each in self.header.measures.items()
        }
        self.utility, self.inverse = self._curve()
        self.root = Path(self, None, model[model.root])
        self._tables = {}

    def number(self, entry, names):
        """A variable that no branch has set is worked out afresh, from those that are."""
        if not isinstance(entry, str):
            return np.float64(entry)

        def read(name):
            if name in names:
                return np.float64(names[name])
            return self.number(self.header.variables[name].value, names)

        return parse(entry).evaluate(read)

    def row(self, entries, names):
        """Probabilities × draws."""
        typed = [None if entry == "#" else self.number(entry, names) for entry in entries]
        rest = (1 - sum(p for p in typed if p is not None)) / (entries.count("#") or 1)
        rest = np.where(abs(rest) < 1e-12, 0, rest)
        return np.array([(rest if p is None else p) * np.ones_like(self.weights) for p in typed])

    def outcomes(self, name):
        event = self.events[name]
        return [str(n) for n in range(event.sample.size + 1)] if event.sample else event.outcomes

    def along(self, name, values):
        """The values, laid along one event's axis of the joint table."""
        return np.reshape(values, [1, *(-1 if each == name else 1 for each in self.axes)])

    def per_draw(self, values):
        return np.reshape(values, [-1, *(1 for _ in self.axes)])

    def only(self, name, outcome):
        return self.along(name, [float(each == outcome) for each in self.outcomes(name)])

    def likelihoods(self, name, names):
        """Outcome → its chance in each cell of the joint table, by the event's own table."""
        event = self.events[name]
        if sample := event.sample:
            size, rates = sample.size, [self.number(rate, names) for rate in sample.rates]
            rates = [rate * np.ones_like(self.weights) for rate in rates]
            rows = [
                [math.comb(size, k) * p**k * (1 - p) ** (size - k) for k in range(size + 1)]
                for p in rates
            ]
        else:
            rows = [self.row(row, names) for row in event.probabilities]
        key = (name, np.array(rows).tobytes())
        if key not in self._tables:
            found = dict.fromkeys(self.outcomes(name), 0)
            cases = itertools.product(*map(self.outcomes, event.given))
            for case, row in zip(cases, rows, strict=True):
                cells = math.prod(map(self.only, event.given, case))
                for outcome, chance in zip(found, row, strict=True):
                    found[outcome] = found[outcome] + cells * self.per_draw(chance)
            self._tables[key] = found
        return self._tables[key]

    def _curve(self):
        """The utility of a gain, and its inverse."""
        utility = self.header.utility
        if utility is None or self.header.criterion != "expected":
            return (lambda x: x), (lambda u: u)
        if utility.kind == "points":
            points = [[self.number(e, self.start) for e in point] for point in utility.points]
            xs, us = zip(*sorted((self.sign * x, u) for x, u in points), strict=True)
            return (lambda x: np.interp(x, xs, us)), (lambda u: np.interp(u, us, xs))
        if utility.kind == "exponential":
            scale = self.number(utility.risk_tolerance, self.start)
            return (lambda x: -scale * np.exp(-x / scale)), (lambda u: -scale * np.log(-u / scale))
        wealth = self.number(utility.wealth, self.start)
        if utility.kind == "logarithmic":
            return (lambda x: np.log(wealth + x)), (lambda u: np.exp(u) - wealth)
        k = self.number(utility.exponent, self.start)
        return (lambda x: (wealth + x) ** k / k), (lambda u: (k * u) ** (1 / k) - wealth)

    def paths(self):
        """Every path that can occur, parents first."""
        return self.root.onward()

    def __getitem__(self, path_id):
        return next(path for path in self.paths() if path.id == path_id)

    @property
    def value(self):
        return self.root.value

    def totals(self):
        """Of the payoffs and of each measure, expected under the best strategy."""
        ends = list(self.root.ends())
        return {
            name: sum(chance * end.mean(end.amounts[name]) for end, chance in ends)
            for name in self.prices
        }


class Path:
    """A node, as one path reaches it."""

    def __init__(self, whole, parent, node, likelihood=1):
        self.whole, self.parent, self.node = whole, parent, node
        self.body = whole.model[node.link or node.id]
        prefix = parent.prefix if parent else ""
        self.id, self.prefix = prefix + node.id, prefix + (f"{node.id}/" if node.link else "")
        self.likelihood = likelihood  # of its own branch
        if parent is None:
            self.names, self.known, self.tables = whole.start, whole.observed, {}
            self.evidence = math.prod(map(whole.only, whole.observed, whole.observed.values()))
            self.total, self.amounts = 0.0, dict.fromkeys(whole.prices, 0.0)
            self.discounts = dict.fromkeys(whole.prices, 1.0)
        else:
            self.evidence = parent.evidence * likelihood
            self.names, self.known, self.tables = dict(parent.names), parent.known, parent.tables
            if parent.body.event:
                self._reveal(parent.body.event)
            for name, entry in node.set.items():
                self.names[name] = whole.number(entry, self.names)
            self._pay()
        self.kind = "end" if self.names["time()"] > whole.horizon + CLOSE else self.body.kind

    def _reveal(self, name):
        whole, event = self.whole, self.whole.events[name]
        if not event.repeated:
            self.known = self.known | {name: self.node.branch}
            self.tables = self.tables | {name: self.parent.table(name)}
        if event.variable:
            entry = event.values[whole.outcomes(name).index(self.node.branch)]
            self.names[event.variable] = whole.number(entry, self.names)

    def _pay(self):
        """Rates and prices are those in force after the branch's own settings."""
        whole, node, start = self.whole, self.node, self.names["time()"]
        flows = {MONEY: node, **node.measures}
        lists = [len(each.yearly) for each in flows.values() if isinstance(each.yearly, list)]
        years = max(lists, default=0) if node.years is None else node.years
        years = float(whole.number(years, self.names))
        self.amounts, self.discounts = dict(self.parent.amounts), dict(self.parent.discounts)
        self.total = self.parent.total
        for name, rate in whole.rates.items():
            growth = 1 + whole.number(rate, self.names)
            for after, amount in self._payments(flows[name], years) if name in flows else ():
                if start + after <= whole.horizon + CLOSE:
                    worth = amount * self.discounts[name] / growth**after
                    self.amounts[name] = self.amounts[name] + worth
                    self.total = self.total + worth * whole.number(whole.prices[name], self.names)
            self.discounts[name] = self.discounts[name] / growth**years
        self.names["time()"] = start + years

    def _payments(self, flows, years):
        """Each amount, and how long after the branch's start it falls."""
        yield 0, self.whole.number(flows.payoff, self.names)
        for year in range(1, math.ceil(years - CLOSE) + 1) if flows.yearly is not None else ():
            entry = flows.yearly[year - 1] if isinstance(flows.yearly, list) else flows.yearly
            amount = self.whole.number(entry, self.names | {"year()": year})
            yield min(year, years), amount * min(1, years - year + 1)

    def table(self, name):
        """An event keeps the table under which it was revealed."""
        if name in self.tables:
            return self.tables[name]
        whole, rows = self.whole, self.whole.likelihoods(name, self.names)
        return sum(whole.only(name, outcome) * chance for outcome, chance in rows.items())

    @cached_property
    def joint(self):
        """Not scaled to add up to 1."""
        prior = self.whole.per_draw(self.whole.weights)
        return reduce(np.multiply, map(self.table, self.whole.axes), prior) * self.evidence

    def results(self, name):
        """Outcome → its likelihood, were the event revealed here."""
        whole = self.whole
        if whole.events[name].repeated:
            return whole.likelihoods(name, self.names)
        return {outcome: whole.only(name, outcome) for outcome in whole.outcomes(name)}

    def chance(self, likelihood, knowing=1):
        joint = self.joint * knowing
        return float((joint * likelihood).sum() / joint.sum())

    def mean(self, by_draw, knowing=1):
        if not np.ndim(by_draw):
            return float(by_draw)
        return self.chance(self.whole.per_draw(by_draw), knowing)

    @cached_property
    def children(self):
        """The options on offer, or the outcomes that can occur."""
        whole = self.whole
        nodes = [whole.model[each] for each in whole.model.children(self.body.id)]
        if self.kind == "end":
            return []
        if self.kind == "decision":
            offered = [n for n in nodes if n.when is None or whole.number(n.when, self.names)]
            return [Path(whole, self, node) for node in offered]
        if self.body.event:
            results = self.results(self.body.event)
            likelihoods = [results[node.branch] for node in nodes]
        else:
            row = whole.row([node.probability for node in nodes], self.names)
            likelihoods = map(whole.per_draw, row)
        pairs = zip(nodes, likelihoods, strict=True)
        return [Path(whole, self, node, each) for node, each in pairs if self.chance(each)]

    @cached_property
    def options(self):
        """What a decision may take. A forced branch that is not on offer leaves it free."""
        siblings = {self.prefix + each for each in self.whole.model.children(self.body.id)}
        here = siblings & set(self.whole.header.forced)
        forced = [c for c in self.children if (c.id in here if here else c.node.forced)]
        return forced or self.children

    def onward(self, *, barred=True):
        """This path and all that extend it. Without `barred`, none that forcing rules out."""
        yield self
        for child in self.children if barred else self.options:
            yield from child.onward(barred=barred)

    def scorer(self, knowing=1):
        """The best expected utility from here, as a function of a price that is paid first."""
        whole, gain = self.whole, self.whole.sign * self.total
        if self.kind == "end":
            return lambda price: self.mean(whole.utility(gain - price), knowing)
        if self.kind == "decision":
            options = [child.scorer(knowing) for child in self.options]
            return lambda price: max(option(price) for option in options)
        chances = [(self.chance(child.likelihood, knowing), child) for child in self.children]
        outcomes = [(chance, child.scorer(knowing)) for chance, child in chances if chance]
        return lambda price: sum(chance * outcome(price) for chance, outcome in outcomes)

    @cached_property
    def score(self):
        """`scorer()(0)`, kept for each path; or else the worst or the best case."""
        whole = self.whole
        if self.kind == "end":
            return self.scorer()(0)
        if self.kind == "decision":
            return max(child.score for child in self.options)
        if extreme := {"worst": min, "best": max}.get(whole.header.criterion):
            return extreme(child.score for child in self.children)
        return sum(child.probability * child.score for child in self.children)

    @cached_property
    def value(self):
        """The certainty equivalent of the whole path's total."""
        return self.whole.sign * float(self.whole.inverse(self.score))

    @property
    def value_ahead(self):
        return self.value - self.mean(self.total)

    @cached_property
    def probability(self):
        under_chance = self.parent and self.parent.kind == "chance"
        return self.parent.chance(self.likelihood) if under_chance else None

    @cached_property
    def best(self):
        options = self.options if self.kind == "decision" else []
        return [child for child in options if abs(child.value - self.value) < CLOSE]

    @property
    def share(self):
        """The chance of its branch under the best strategy, which takes the first of a tie."""
        return self.probability or float(self is self.parent.best[0])

    @property
    def reach(self):
        return self.parent.reach * self.share if self.parent else 1.0

    def ends(self, chance=1.0):
        """Where the best strategy ends from here, and with what chance."""
        if self.kind == "end":
            yield self, chance
        for child in self.children:
            if child.share:
                yield from child.ends(chance * child.share)

    def profile(self):
        """Ascending totals, and their chances. There must be no draws."""
        found = []
        for total, chance in sorted((float(end.total), chance) for end, chance in self.ends()):
            if found and total - found[-1][0] < CLOSE:
                found[-1][1] += chance
            else:
                found.append([total, chance])
        return np.array(found).T

    def information(self, *names):
        """The price at which learning these events here is worth as much as not doing so.

        Of a repeated event that is one draw. None if a later branch changes another's table.
        """
        once = [name for name in names if not self.whole.events[name].repeated]
        for name, path in itertools.product(once, self.onward(barred=False)):
            if not np.allclose(path.table(name), self.table(name), rtol=0, atol=1e-12):
                return None
        cases = map(math.prod, itertools.product(*(self.results(n).values() for n in names)))
        informed = [(p, self.scorer(case)) for case in cases if (p := self.chance(case))]

        def lead(price):
            score = sum(chance * scorer(price) for chance, scorer in informed)
            return float(self.whole.inverse(score)) - self.whole.sign * self.value

        if (most := lead(0)) < CLOSE:
            return 0.0
        while lead(most) > 0:
            most *= 2
        return brentq(lead, 0, most, xtol=1e-10)
