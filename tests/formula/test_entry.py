import pytest

from decisiontree import FormulaError
from decisiontree.formula import entry


@pytest.mark.parametrize(("text", "unit"), [("(600)", ""), ("($600.00)", ""), ("1.2万", "万元")])
def test_a_typed_number_with_two_readings_is_refused(text, unit):
    with pytest.raises(FormulaError):
        entry.from_text(text, unit)
