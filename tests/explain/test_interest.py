from decisiontree import build, decision, end, solve
from decisiontree.explain.interest import in_notation, table_findings
from tests import exam


def test_years_and_typed_factors_read_alike():
    typed, timed = solve(exam.in_factors()), solve(exam.in_years())
    texts = [in_notation(typed, place) for place in range(1, 6)]
    assert texts == [in_notation(timed, place) for place in range(1, 6)]
    assert texts == [
        "−300",
        "100(P/A,10%,3)",
        "100(P/A,10%,7)(P/F,10%,3)",
        "−20(P/A,10%,7)(P/F,10%,3)",
        "−20(P/A,10%,10)",
    ]


def test_a_choice_that_rounding_changes_is_named():
    options = end("lease", "1000(P/A,10%,3)"), end("sell", 2488), end("odd", "min(1, (P/F,5%,1))")
    headline, changed, *_, hint = table_findings(solve(build(decision("Plot", *options))), 2)
    assert "2,490.00" in headline.text and "2,488.00" in headline.text
    assert "choose lease" in changed.text and "odd" in hint.text
