import itertools

import pytest
from pytest import approx

from decisiontree import Variable
from decisiontree.formula.phrases.reading import Terms, read_phrase
from decisiontree.formula.phrases.writing import phrase
from decisiontree.formula.scope import Scope
from ui.common.language import use_language

SCOPE = Scope({"now": Variable(3), "每年": Variable(5)}).with_values({"year()": 3.0})
AMOUNTS = [0, -700, 1e-7, "now", "-每年", "-now * 2 + 1", "-(now + 1)", "5%", "max(1; now)"]
AMOUNTS += ["-9 * (1 - 5%)^(year() - 1)", "(now + 1) * (1 + now)^(year() - 1)"]


def figures(terms):
    payoff, years, yearly = terms
    return [
        SCOPE.number(e)
        for e in (payoff, years or 0, *(yearly if isinstance(yearly, list) else [yearly]))
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_phrase_reads_back_as_the_same_amounts(qapp, language):
    cases = [Terms(a, n, b) for a, n, b in itertools.product(AMOUNTS, (1, 2.5, "now"), AMOUNTS)]
    cases += [Terms(-5, None, [1]), Terms(0, None, AMOUNTS), Terms("now", 1.5, [1, -2])]
    use_language(language)
    try:
        for terms, sign in itertools.product(cases, (1, -1)):
            text = phrase(terms, sign)
            assert figures(read_phrase(text, sign)) == approx(figures(terms)), text
    finally:
        use_language("en")
