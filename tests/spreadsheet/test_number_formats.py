import pytest

from decisiontree.spreadsheet.number_formats import formatted

ACCOUNTING = '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)'


# Most are the examples of Microsoft's guide to number formats.
@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1234.59, "####.#", "1234.6"), (8.9, "#.000", "8.900"), (0.631, "0.#", "0.6"),
        (12000, "#,###", "12,000"), (12000, "#,", "12"), (12200000, "0.0,,", "12.2"),
        (0.125, "0%", "13%"), (-3.2, '0.0"x"', "-3.2x"), (2.5, "0.0\\x", "2.5x"),
        (-1234.5, ACCOUNTING, "$(1,235)"), (0, ACCOUNTING, "$-"),
        (12200000, "0.00E+00", "1.22E+07"),
        (1234.5, "[$€-407] #,##0.00", "€ 1,234.50"), (3, '"Year "General', "Year 3"),
        (45000, "[$-409]d\\-mmm\\-yy;@", "15-Mar-23"),
        (45000.5, "yyyy年m月 h:mm", "2023年3月 12:00"),
        (5e6, '[>=1000000]0,,"m";0', "5m"), (1 / 3, "", "0.3333333333"), (7, ";;;", ""),
    ],
)  # fmt: skip
def test_a_number_is_shown_as_in_excel(value, code, text):
    assert formatted(float(value), code).text.strip() == text
