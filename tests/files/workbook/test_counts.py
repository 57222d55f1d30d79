"""The chances of a sample's counts, the impossible and the certain included."""

import pytest

from decisiontree import Event, Sample

from ...building import build, chance, end
from ...office import needs
from .recalculating import assert_agrees

LOT = Event(["a", "b", "c"], [], [[0.2, 0.3, 0.5]])


def sampled(sample, *labels):
    top = chance("", *(end(label, n) for n, label in enumerate(labels)), event="draw")
    return build(top, events={"lot": LOT, "draw": Event(given=["lot"], sample=sample)})


RATES = [0, 0.25, 1]
CASES = {
    "binomial": sampled(Sample("binomial", 2, RATES), *"012"),
    "small_lot": sampled(Sample("hypergeometric", 2, RATES, lot=4), *"012"),
    "grouped": sampled(Sample("binomial", 9, RATES, cuts=[1, 4]), "0", "1–3", "4–9"),
    "grouped_lot": sampled(
        Sample("hypergeometric", 9, RATES, lot=20, cuts=[1, 4]), "0", "1–3", "4–9"
    ),
    "poisson": sampled(Sample("poisson", 2, [0, 0.25, 3], cuts=[1, 4]), "0", "1–3", "4+"),
}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])
