from itertools import pairwise

import pytest

from decisiontree import FormulaError
from decisiontree.formula.scope import Scope
from decisiontree.formula.tokens import plain, split_operands, tokenize


@pytest.mark.parametrize(
    "text",
    ["log10(x_1) * 1e-3 - .5^e", "2.e1+a1", "１．２万 元 × कीमत ≥ max （价格, 3€）", "$5 % / _"],
)
def test_the_quick_split_finds_the_operands_that_the_tokenizer_does(text):
    tokens = tokenize(text)
    operands = [
        plain(text[slice(*token.span)])
        for token, after in pairwise(tokens)
        if token.kind in ("number", "name") and after.kind != "("
    ]
    assert list(split_operands(text)[1]) == operands


@pytest.mark.parametrize("text", ["1 20", "1 2000", "1,200 300", "1 200,5", "sum(1, 100 200)"])
def test_digits_that_are_not_in_regular_groups_are_refused(text):
    with pytest.raises(FormulaError):
        Scope({}).number(text)
