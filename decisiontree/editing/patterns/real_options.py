"""An option to invest, expand or abandon while a price moves: a binomial lattice, as a loop."""

import math
from dataclasses import dataclass
from typing import Literal

from ...common import limits
from ...common.errors import EditError
from ...common.text import tr
from ...formula.entry import REMAINDER
from ...model.graph import Model
from ...model.records import Entry
from ..structure import restructures
from .assembly import Assembly, refusal


@dataclass(frozen=True)
class PriceOption:
    """Investing or expanding gains `quantity` × the price, and costs `amount`.

    Abandoning gives that up, and brings in `amount`. `volatility` and `growth` are yearly.
    """

    kind: Literal["wait", "expand", "abandon"]
    price: Entry
    volatility: Entry
    amount: Entry
    years: Entry
    steps: Entry = 12
    quantity: Entry = 1
    growth: Entry = 0


def option_titles(kind: str) -> dict[str, str]:
    """What each field of a `PriceOption` is called."""
    quantity, amount = {
        "wait": (tr("quantity gained"), tr("cost to invest")),
        "expand": (tr("extra quantity"), tr("cost to expand")),
        "abandon": (tr("quantity given up"), tr("proceeds of abandoning")),
    }[kind]
    return {
        "price": tr("price"),
        "volatility": tr("yearly swing of the price"),
        "growth": tr("yearly growth of the price"),
        "quantity": quantity,
        "amount": amount,
        "years": tr("years to decide"),
        "steps": tr("number of reviews"),
    }


@restructures
def add_option(model: Model, target: str | None, option: PriceOption) -> str:
    """Returns the id of the decision, which comes up now and after each of the `steps`.

    The price moves as in Cox, Ross and Rubinstein's lattice, and values are discounted at the
    model's rate. With `growth` and that rate both risk-free, it is their market valuation.
    """
    add, titles, unit = Assembly(model), option_titles(option.kind), model.header.unit
    _check(add, option, titles)
    name, act, wait, lapse = {
        "wait": (tr("Invest yet?"), tr("Invest"), tr("Wait"), tr("Give it up")),
        "expand": (tr("Expand yet?"), tr("Expand"), tr("Wait"), tr("Never expand")),
        "abandon": (tr("Abandon yet?"), tr("Abandon"), tr("Carry on"), tr("Keep it for good")),
    }[option.kind]
    price, volatility, growth, quantity, amount, years, steps = (
        add.variable(title, getattr(option, field), unit if field == "amount" else "")
        for field, title in titles.items()
    )
    step = add.variable(tr("years between reviews"), f"{years} / {steps}")
    up = add.variable(tr("rise of the price"), f"exp({volatility} * sqrt({step}))")
    rising = f"((1 + {growth})^{step} - 1 / {up}) / ({up} - 1 / {up})"
    rising = add.variable(tr("chance of a rise"), rising)
    waited = add.variable(tr("time waited"), 0, tr("years"))

    top = add.decision_at(target, name, tr("Keep the option open"))
    worth = f"{quantity} * {price}"
    gain = f"{amount} - {worth}" if option.kind == "abandon" else f"{worth} - {amount}"
    add.branch(top, act, payoff=add.gain(gain))
    timing = {"when": f"{waited} + {step} / 2 < {years}", "set": {waited: f"{waited} + {step}"}}
    move = add.branch(top, wait, "chance", name=tr("Price"), years=step, **timing)
    add.link(move, tr("Rises"), top, probability=rising, set={price: f"{price} * {up}"})
    add.link(move, tr("Falls"), top, probability=REMAINDER, set={price: f"{price} / {up}"})
    add.branch(top, lapse)
    return top


def _check(add: Assembly, option: PriceOption, titles: dict[str, str]) -> None:
    def number(field: str, above: float) -> float:
        if not (value := add.number(titles[field], getattr(option, field))) > above:
            raise refusal(titles[field], tr("it must be above {n}.", n=above))
        return value

    number("price", 0)
    number("quantity", 0)
    add.number(titles["amount"], option.amount, 0)
    add.count(titles["steps"], option.steps, 1, limits.PATTERN_ROUNDS)
    step = number("years", 0) / number("steps", 0)
    if (volatility := number("volatility", 0)) > 5:
        raise refusal(titles["volatility"], tr("type it as a share, such as 30%."))
    if abs(math.log1p(number("growth", -1))) * math.sqrt(step) >= volatility:
        raise EditError(
            tr("Between two reviews the price grows by more than it swings. Review it more often.")
        )
