"""Time, measures, quantities, variables, scenarios and workbooks."""

from decisiontree.editing import (
    event_values,
    from_workbook,
    measures,
    scenarios,
    timing,
    variables,
    workbooks,
)
from decisiontree.model.addresses import Address

from ...workbooks import plant_link
from ..random_turn import May
from .registry import GROWS, RESTRUCTURES, declares

# Time, measures and uncertain quantities


@declares(timing.set_condition)
def _(t):
    timing.set_condition(t.model, t.branch(), t.pick([None, 1, "time() < 99"]))
    return GROWS


@declares(timing.set_years, timing.set_yearly)
def _(t):
    yearly = t.pick([None, 7, "year()", [3, 4]])
    timing.set_years(t.model, node := t.branch(), 2)
    timing.set_yearly(t.model, node, yearly, t.pick(["", *t.model.header.measures]))
    return GROWS


@declares(timing.type_payoff, timing.type_yearly)
def _(t):
    node = t.branch()
    timing.type_payoff(t.model, node, f"{t.model[node].payoff}; 2; 3")
    timing.type_yearly(t.model, node, t.pick(["3", "1; 2", "loses 4 a year for 2 years"]))
    return GROWS


@declares(timing.type_discount_rate)
def _(t):
    timing.type_discount_rate(t.model, t.pick(["", "8%"]))
    return GROWS


@declares(timing.set_discount_rate, timing.set_horizon)
def _(t):
    timing.set_discount_rate(t.model, t.pick([0, "8%"]))
    timing.set_horizon(t.model, t.pick([3, 4]))
    return GROWS


@declares(measures.add, measures.describe, timing.set_measure_payoff)
def _(t):
    measures.describe(t.model, name := measures.add(t.model, t.word()), unit="t", price=2)
    timing.set_measure_payoff(t.model, t.branch(), name, 5)
    return GROWS


@declares(measures.rename)
def _(t):
    measures.rename(t.model, t.pick(t.model.header.measures), t.word())
    return RESTRUCTURES


@declares(measures.remove)
def _(t):
    measures.remove(t.model, t.pick(t.model.header.measures))
    return GROWS


@declares(event_values.set_variable, event_values.set_value)
def _(t):
    event_values.set_variable(t.model, name := t.event(), t.word())
    for position, entry in enumerate(t.model.header.events[name].values):
        event_values.set_value(t.model, name, position, position if entry == "" else entry)
    return RESTRUCTURES


@declares(event_values.set_repeated)
def _(t):
    event_values.set_repeated(t.model, name := t.event(), t.rng.random() < 0.7)
    return May(value=True, events=(name,), repeat=True)


# Variables


@declares(variables.define, variables.fix)
def _(t):
    variables.fix(t.model, t.pick(t.model.header.variables), t.rng.randint(1, 9))
    return May(value=True, payoffs=True)


@declares(variables.give_distribution)
def _(t):
    variables.give_distribution(t.model, spare := t.word(), "normal(3, 1)")
    variables.remove(t.model, spare)
    return RESTRUCTURES


@declares(variables.rename_setting)
def _(t):
    node = t.model[t.node()]
    variables.rename_setting(t.model, node.id, t.pick(node.set), t.word())
    return May(value=True, payoffs=True, unfinish=True)


@declares(variables.describe, variables.remove)
def _(t):
    variables.describe(t.model, t.pick(t.model.header.variables), low=0, high=9)
    variables.define(t.model, spare := t.word(), 1)
    variables.remove(t.model, spare)
    return RESTRUCTURES


@declares(scenarios.add, scenarios.hold, scenarios.switch, scenarios.rename, scenarios.remove)
def _(t):
    branch = t.branch()
    scenarios.add(t.model, name := t.word())
    scenarios.switch(t.model, None)
    scenarios.hold(t.model, name, Address("node", branch, "payoff"), 5)
    scenarios.rename(t.model, name, name := t.word())
    t.pick([scenarios.remove, lambda model, _: scenarios.switch(model, None)])(t.model, name)
    return RESTRUCTURES


# Workbooks


@declares(workbooks.put, from_workbook.apply)
def _(t):
    price, result = t.word(), t.word()
    link = plant_link({price: "Inputs!B2"}, {result: "Model!B4"})
    from_workbook.apply(t.model, link, from_workbook.MarkedInputs({result: "The NPV"}, {}))
    workbooks.put(t.model, None, len(t.model.header.workbooks) - 1)
    variables.remove(t.model, price)
    return RESTRUCTURES
