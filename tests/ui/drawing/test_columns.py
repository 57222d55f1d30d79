import itertools
import random

import pytest

from decisiontree import Display, Header, Model, Node

from .scenes import scene_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("decimals", [None, 0, 1, 4])
@pytest.mark.parametrize("style", ["decimal", "percent", "fraction"])
def test_a_figure_fits_the_room_kept_for_it(decimals, style):
    rng = random.Random(4)
    payoffs = [9.96, 99.996, -999.5, 0.009996, 1e15 + 0.5, 1e18, 7e-7, 40, -1e300]
    payoffs += [round(rng.uniform(-9, 9), rng.randrange(6)) * 10**n for n in range(-8, 20)]
    chances = [0.99999, 0.9949, 0.09996, 0.5, 1 / 3, 1e-9, 0, 1, 0.125, 0.00999, 0.07]
    nodes = [Node(id="root", kind="decision")]
    for n, (payoff, chance) in enumerate(zip(payoffs, itertools.cycle(chances))):
        nodes += [
            Node(id=f"c{n}", parent="root", kind="chance", separate=True),
            Node(id=f"a{n}", parent=f"c{n}", kind="end", probability=chance, payoff=payoff),
            Node(id=f"b{n}", parent=f"c{n}", kind="end", probability="#"),
        ]
    display = Display(decimals=decimals, probabilities=style)
    texts = scene_of(Model(nodes, Header(display=display))).captions
    for column in (texts.payoff, texts.probability, texts.value, texts.total, *texts.under_node):
        drawn = [column[place].width for place in range(len(nodes))]
        assert max(drawn) > 0
        assert max(drawn - column.width) < 1  # kerning
