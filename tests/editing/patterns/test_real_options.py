"""An option on a moving price, against Hull's figures and a bare lattice."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import EditError, Header, Model, dumps, solve
from decisiontree.editing.patterns.real_options import PriceOption, add_option

from ...building import build, decision, end

RISK_FREE = "exp(0.1) - 1"


def lattice(gain, price, volatility, years, steps, growth, rate):
    step = years / steps
    up = np.exp(volatility * np.sqrt(step))
    chance, worth = ((1 + growth) ** step - 1 / up) / (up - 1 / up), np.zeros(steps + 2)
    for n in reversed(range(steps + 1)):
        waiting = (chance * worth[1:] + (1 - chance) * worth[:-1]) / (1 + rate) ** step
        worth = np.maximum(waiting, gain(price * up ** (2.0 * np.arange(n + 1) - n)))
    return worth[0]


@pytest.mark.parametrize(("steps", "value"), [(5, 4.49), (30, 4.263)])
def test_abandoning_is_hull_s_american_put(steps, value):
    model = Model(header=Header(discount_rate=RISK_FREE))
    add_option(model, None, PriceOption("abandon", 50, "40%", 50, "5/12", steps, 1, RISK_FREE))
    assert solve(model).value == approx(value, abs=0.002)


@pytest.mark.parametrize(("objective", "sign"), [("maximize", 1), ("minimize", -1)])
@pytest.mark.parametrize("kind", ["wait", "expand"])
def test_at_an_end_it_adds_to_the_path_and_leaves_the_rest(kind, objective, sign):
    top = decision("", end("build", 7, years=2), end("sell", "price"))
    model = build(top, variables={"price": 3}, objective=objective, discount_rate=0.08)
    add_option(model, "build", PriceOption(kind, 20, 0.3, 110, 3, 7, 5, 0.02))
    added = lattice(lambda price: 5 * price - 110, 20, 0.3, 3, 7, 0.02, 0.08) / 1.08**2
    assert (solve(model)["build"].value, solve(model)["sell"].value) == approx(
        (7 + sign * added, 3)
    )


def test_on_a_decision_it_is_one_more_option():
    model = build(decision("", end("sell", 1)))
    made = add_option(model, "root", PriceOption("wait", 100, 0.3, 100, 2, 4))
    assert solve(model)["root"].best == [made]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"price": 0}, "price: it must be above 0"),
        ({"volatility": 30}, "such as 30%"),
        ({"steps": 2.5}, "whole number"),
        ({"steps": 10**6}, "cannot be above 1,000"),
        ({"growth": "90%", "steps": 1}, "Review it more often"),
        ({"amount": "capx"}, "cost to invest: .*no variable “capx”"),
    ],
)
def test_bad_figures_are_refused_by_name(fields, said):
    typed = {"kind": "wait", "price": 9, "volatility": 0.3, "amount": 9, "years": 2} | fields
    with pytest.raises(EditError, match=said):
        add_option(model := Model(), None, PriceOption(**typed))
    assert dumps(model) == dumps(Model())
