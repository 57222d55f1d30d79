import pytest

from decisiontree.model.tree import Tree
from ui.document import solving

from ...benchmarks.shapes import tree


@pytest.mark.parametrize(("size", "early"), [(10, False), (600, True)])
def test_many_draws_show_their_values_before_the_advice(qapp, monkeypatch, size, early):
    handed = []
    monkeypatch.setattr(solving, "hand_over", lambda _, solved: handed.append(solved))
    last = solving.solve_and_draw(Tree(tree("distributions", size)))
    assert [(each.scene.has_worths, each.advice) for each in handed] == [(False, None)] * early
    assert last.scene.has_worths
    assert last.advice.headline
