from decisiontree import dumps
from decisiontree.editing import assumptions
from decisiontree.model.addresses import Address

from ..building import gamble


def test_describing_a_figure_again_keeps_the_order_of_the_file():
    model, figures = gamble(), [Address("node", "win", of) for of in ("payoff", "probability")]
    for address in figures:
        assumptions.describe(model, address, source="Survey")
    before = dumps(model)
    for source in ("Guess", "Survey"):
        assumptions.describe(model, figures[0], source=source)
    assert dumps(model) == before
