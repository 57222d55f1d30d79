from decisiontree.formula.constants import constants_in


def test_a_constant_is_replaced_with_its_currency_and_percent_signs():
    text = "$1,200 * (1 + 8 ％) / 1000"
    assert [each.replaced(text, "k") for each in constants_in(text)] == [
        "k * (1 + 8 ％) / 1000",
        "$1,200 * (1 + k) / 1000",
    ]
