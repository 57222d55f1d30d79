import pytest

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from ui.export.options import Options
from ui.export.parts import scene_for

from ...building import example
from ..drawing.scenes import assert_nothing_overlaps
from .samples import words

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_subtree_has_the_figures_of_the_whole_solution(export):
    model = example("new_product")
    after_good = next(node.id for node in model.nodes() if node.branch == "预测好")
    shown = words(export(model, "t.svg", "--subtree", after_good))
    # The posterior 0.1625 / 0.2825, a total that includes the fee, and the chance from the root.
    assert {"0.575", "14.4", "7.34", "16.3%", "After “test → 预测好”"} <= shown
    assert not {"2.31", "预测差", "no test"} & shown


def test_every_subtree_is_laid_out_cleanly():
    annotations = Annotations(solve(example("new_product")))
    for top in range(len(annotations.solution.tree)):
        assert_nothing_overlaps(scene_for(annotations, Options(top=top)))
