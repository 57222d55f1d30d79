import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.common.progress import unwatched
from decisiontree.editing import sharing
from decisiontree.explain.briefing import assumptions
from decisiontree.explain.findings import Table
from ui.export.report import paper
from ui.export.report.outline import outline

from ....building import example, gamble
from ....office import bushy

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_very_large_tree_shows_its_best_strategy():
    sections = outline(solve(bushy(1000)), appendix=False, progress=unwatched)
    pictures = next(section.blocks for section in sections if section.title == "The decision tree")
    assert all(picture.scenes[0].display.best_only for picture in pictures)
    assert min(map(paper.scale_of, pictures)) > 0.6


def test_assumptions_say_which_probabilities_are_variables():
    plain, shared = gamble(p="p", variables={"p": 0.5}), gamble(p="p", variables={"p": 0.5})
    sharing.share(shared, "play")
    for model, words in ((plain, "Probability: p"), (shared, "win: p")):
        tables = [block for block in assumptions(solve(model)) if isinstance(block, Table)]
        assert words in [cell for table in tables for row in table.rows for cell in row]


def test_page_one_says_what_it_is_worth_to_know_a_distribution(qapp):
    """By integrating max(0, 115 − cost) over the triangle, it is 4.64."""
    sections = outline(solve(example("advice/skewed_cost")), appendix=False, progress=unwatched)
    (line,) = next(s.blocks for s in sections if s.title == "What more information is worth")
    assert float(line.text.rpartition("about ")[2][:-1]) == approx(4.64, abs=0.25)
