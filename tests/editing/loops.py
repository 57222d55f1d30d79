"""Small models with loops, time, measures and uncertain quantities."""

from decisiontree import build, chance, decision, end, event, link


def option():
    """Hull's American put in five steps, which is worth 4.49."""
    up = link("Up", "root", probability="q", years="step", set={"price": "price*up"})
    down = link("Down", "root", probability="#", years="step", set={"price": "price/up"})
    return build(
        decision("Now?", chance("Wait", up, down), end("Exercise", "50 - price")),
        variables={
            "price": 50,
            "life": "5/12",
            "rate": 0.1,
            "step": "life/5",
            "up": "exp(0.4*sqrt(step))",
            "q": "(exp(0.1*step) - 1/up)/(up - 1/up)",
        },
        horizon="life",
        discount_rate="exp(rate) - 1",
    )


def toymaker():
    """Two states that lead to each other, with like chance nodes that are not marked separate."""

    def poor(**fields):
        research = chance(
            "Research",
            link("sells", "root", probability=0.7, payoff=1, years=1),
            link("flops", "poor", probability=0.3, payoff=-19, years=1),
        )
        return decision("flops", research, end("Give up", -4), id="poor", **fields)

    def toy(label, p, win, flops):
        return chance(label, link("sells", "root", probability=p, payoff=win, years=1), flops)

    quiet = toy("Quiet", 0.5, 9, poor(probability=0.5, payoff=3, years=1))
    loud = toy("Advertise", 0.8, 4, link("flops", "poor", probability=0.2, payoff=4, years=1))
    return build(decision("Good", quiet, loud), horizon=3)


def sampling():
    """Look at items one by one, each a fresh draw, and stop at will."""
    look = chance(
        "Look",
        link("good", "root"),
        link("bad", "root"),
        event="Item",
        payoff=-1,
        when="seen < most",
        set={"seen": "seen + 1"},
    )
    ship = chance("Ship", end("low", 50), end("high", -100), event="Rate")
    rows = {"low": {"good": 0.9, "bad": "#"}, "high": {"good": 0.4, "bad": "#"}}
    return build(
        decision("Lot", end("Scrap", 2), ship, look),
        variables={"seen": 0, "most": 3},
        events={"Rate": {"low": 0.6, "high": "#"}, "Item": event(rows, "Rate", repeated=True)},
    )


def heating():
    """No loop, but every other key."""
    refit = decision(
        "Refit?",
        end("Pump", -20, yearly=[-1, "-base"], measures={"CO2": {"payoff": "base"}}, when="base"),
        end("Keep", years="span", yearly="-gas", measures={"CO2": {"yearly": "2*base"}}),
    )
    prices = (link(each, refit, years=1, yearly="-gas") for each in ("low", "high"))
    gas = event({"low": 0.5, "high": "#"}, variable="gas", values=["base", 19])
    return build(
        decision("", chance("Gas", *prices, event="Price"), end("Wood", -90)),
        variables={"base": 3, "span": 2, "tax": 1, "rate": "5%", "last": 9},
        events={"Price": gas},
        measures={"CO2": {"unit": "t", "price": "-tax", "discount_rate": "rate"}},
        discount_rate="rate",
        horizon="last",
    )


def ladder(rungs=4):
    """Each rung leads down to the next, and back up to the last."""
    below = end("down", 100)
    for n in reversed(range(rungs)):
        back = link("up", f"r{max(n - 1, 0)}", years=1, payoff=n)
        fields = {"years": 1} if n else {}
        below = decision("down", below, back, id=f"r{n}", **fields)
    return build(below, horizon=rungs + 1)


def many_uncertainties(count=12):
    """Its links stand for too many paths to write out."""
    events, below = (
        {},
        decision("", end("Sell", "+".join(f"x{n}" for n in range(count))), end("No")),
    )
    for n in range(count):
        events[f"U{n}"] = event({"-1": 0.3, "0": 0.3, "2": "#"}, variable=f"x{n}")
        below = chance(f"U{n}", *(link(each, below) for each in ("-1", "0", "2")), event=f"U{n}")
    return build(below, events=events)
