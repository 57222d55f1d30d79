"""When a model is drawn as stages."""

import pytest

from decisiontree.model.records import Display
from decisiontree.model.stages import shows_stages
from decisiontree.model.tree import Tree

from .. import large_models
from ..building import example, gamble
from ..ui.export.samples import chain


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (gamble(), False),
        (example("lot_inspection_exact"), False),
        (large_models.budget(2), False),
        (large_models.uncertainties(4), True),
        (large_models.uncertainties(7), True),
        (large_models.option(5), True),
        (chain(40), True),
        (chain(600), False),
    ],
)
def test_the_default_is_the_same_however_much_is_written_out_and_gives_way(model, expected):
    for tree in (Tree(model), Tree(model, most=50_000)):
        assert shows_stages(tree, Display()) == expected
        assert shows_stages(tree, Display(view="stages"))
        assert not shows_stages(tree, Display(view="tree"))
