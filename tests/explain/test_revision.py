"""Bayes revision, laid out as a table and as trees."""

from pytest import approx

from decisiontree import solve
from decisiontree.explain.revision import beliefs_findings, revision_findings

from ..building import example, words
from .reading import figures


def test_each_row_has_the_prior_likelihood_joint_and_posterior():
    table, _, trees = revision_findings(solve(example("machine")), "state", "first")
    assert [cell.value for cell in table.rows[1][2:]] == approx([0.5, 0.3, 0.15, 3 / 11])
    assert table.rows[2][4].value == approx(0.55)
    assert [solve(model)["0.0"].probability for model in trees.models] == approx([0.8, 8 / 11])


def test_the_beliefs_after_each_observation():
    found = figures(beliefs_findings(solve(example("machine"), {"first": "good"}))[0])
    assert found == {"Prior": [0.5, 0.5], "After first = good": approx([8 / 11, 3 / 11])}


def test_a_long_table_stops_after_the_result_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr("decisiontree.explain.revision.MOST_ROWS", 5)
    blocks = revision_findings(solve(example("new_product")), "state", "test")
    assert len(blocks[0].rows) == 2 * 4
    assert "… and 1 more." in words(blocks)
