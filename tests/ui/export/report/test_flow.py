import re

import pytest

from decisiontree.explain.findings import Table, Words
from ui.export.pages import READABLE
from ui.export.picture import Picture
from ui.export.report.flow import lay_out
from ui.export.report.paper import FittedTable, Paper, source_of
from ui.export.report.section import Section

from ....building import case
from ....office import bushy
from .building import leaves, passages

pytestmark = pytest.mark.usefixtures("qapp")


def fill(leaf):
    body = Paper(leaf.size).body
    bottom = max(rect.bottom() for _, rect in leaf.placed if rect.top() < body.bottom())
    return (bottom - body.top()) / body.height()


@pytest.mark.parametrize("number", [1, 3, 6, 11, 17, 20])
def test_a_case_has_a_plain_first_page_and_no_page_half_empty(number):
    first, *rest = pages = leaves(case(number))
    assert not passages(first, "heading")
    assert not re.search(r"P\(|_|θ|H₀|EVSI|ENGS|osterior", " ".join(passages(first)))
    assert rest[0].is_fresh
    assert all(0.5 < fill(page) < 1.001 for page in pages)


def test_what_eight_pages_cannot_hold_goes_to_the_appendix_whole():
    tables = [Table("", ["Row"], [[f"{n}.{row}"] for row in range(60)]) for n in range(9)]
    brief = [Words("\n".join(["A line of the summary."] * 30))]
    sections = [Section("Found", brief, [table], title=str(n)) for n, table in enumerate(tables)]
    pages = lay_out("Title", "Today", sections, Paper())
    headings = [(n, text) for n, page in enumerate(pages, 1) for text in passages(page, "heading")]
    assert headings[0] == (2, "0")
    assert next(n for n, text in headings if text.startswith("Appendix")) in (7, 8, 9)
    grids = [piece for page in pages for piece, _ in page.placed if isinstance(piece, FittedTable)]
    rows = [row.texts for grid in grids for row in grid.rows[1:]]
    assert sorted(rows) == sorted(list(row) for table in tables for row in table.rows)


@pytest.mark.parametrize("kind", [".pdf", ".pptx"])
@pytest.mark.parametrize("model", [bushy(1000), case(20), case(5)])
def test_the_plan_has_one_tree_that_can_be_read(model, kind):
    placed = [each for page in leaves(model, kind, ["plan"]) for each in page.placed]
    ((picture, rect),) = [each for each in placed if isinstance(each.piece, Picture)]
    assert rect.width() / source_of(picture).width() >= READABLE


def test_a_crowded_first_page_keeps_a_short_plan_whole():
    rules = ["At “Next”:", "• One.", "• Two.", "• Three.", "• Otherwise four."]
    briefs = [["Choose."], rules, *[["A finding."] * 5] * 8]
    sections = [Section("", [Words("\n".join(lines))], title="Topic") for lines in briefs]
    (page,) = lay_out("Title", "Today", sections, Paper())
    assert set(rules) <= set(passages(page))
    assert passages(page).count("Topic") == len(briefs)
