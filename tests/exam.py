"""An exam problem: a large plant, or a small one that may be enlarged after three years."""

from decisiontree import build, chance, decision, end


def _plant(first, later, whole, enlarging, **header):
    """The first three give a branch's fields from its yearly amount."""

    def market(label, good, bad, **fields):
        ends = (
            end("good", probability=0.9, **later(good)),
            end("bad", probability="#", **later(bad)),
        )
        return chance(label, *ends, name="later", separate=True, **fields)

    def built(label, cost, good, bad):
        failing = end("bad", probability="#", **whole(bad))
        return chance(label, good, failing, payoff=-cost, name="first", separate=True, id=label)

    large = market("good", 100, -20, probability=0.7, **first(100))
    options = market("enlarge", 95, -20, payoff=enlarging, id="enlarge"), market("stay", 40, 30)
    small = decision("good", *options, probability=0.7, id="second", **first(40))
    root = decision("plant", built("large", 300, large, -20), built("small", 160, small, 30))
    return build(root, **header)


def in_factors(**header):
    return _plant(
        lambda a: {"payoff": f"{a}(P/A,10%,3)"},
        lambda a: {"payoff": f"{a}*annuity(10%, 7)*discount(10%, 3)"},
        lambda a: {"payoff": f"{a}（P/A，10%，10）"},
        "-140(P/F,10%,3)",
        **header,
    )


def in_years(**header):
    spans = (lambda a, years=years: {"yearly": a, "years": years} for years in (3, 7, 10))
    return _plant(*spans, -140, discount_rate="10%", **header)


def by_hand(three, seven, ten, discount):
    """The large plant and the small one, from the four factors, as a student works them out."""
    large = 0.7 * (100 * three + 88 * seven * discount) - 0.3 * 20 * ten - 300
    later = max(83.5 * seven - 140, 39 * seven) * discount
    return large, 0.7 * (40 * three + later) + 0.3 * 30 * ten - 160
