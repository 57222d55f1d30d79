import pytest
from PySide6.QtGui import QRawFont

from ui.common.resources import RESOURCES
from ui.drawing.typeset import BODY, FAMILIES, typeset, wrapped

pytestmark = pytest.mark.usefixtures("qapp")


def test_wrapping_loses_no_character():
    text = "😀 Expand the plant 扩建厂房并引进第二条生产线 " * 4
    wrapped = typeset(text)
    assert wrapped.width <= 190
    assert "".join(wrapped.lines).replace(" ", "") == text.replace(" ", "")


def test_the_bundled_font_has_chinese_and_textbook_numerals():
    bundled = QRawFont(str(RESOURCES / "fonts" / "wqy-microhei.ttc"), 12)
    assert bundled.familyName() == FAMILIES[1]
    assert all(bundled.supportsCharacter(ord(letter)) for letter in "决策树ⅠⅫ")


@pytest.mark.usefixtures("qapp")
def test_a_formula_never_wraps_inside_a_number_or_a_factor():
    wholes = ["1234567.891", "95(P/A,10%,7)", "1,234,567", "12.5%", "3e-12", "99999.5"]
    for limit in range(110, 300, 7):
        lines = wrapped("*".join(wholes), BODY, limit)
        assert [piece for line in lines for piece in line.split("*") if piece] == wholes
