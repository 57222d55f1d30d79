import itertools
import math

import pytest

from decisiontree import DecisionTreeError, Header, Model, dumps, loads
from decisiontree.continuous.kinds import kind_titles
from decisiontree.continuous.pairs import PAIRS
from decisiontree.continuous.studies import work_out
from decisiontree.explain.findings import Chart, Words
from decisiontree.model.studies import (
    EstimateStudy,
    HypothesisStudy,
    LinearAction,
    LinearStudy,
    Loss,
    PosteriorStudy,
    Prior,
    Quantity,
    Sampling,
)
from ui.analyses.studies.examples import example


def test_every_kind_is_saved_and_has_a_headline_and_a_chart():
    broken = PosteriorStudy(name="Broken", quantity=Quantity("poisson", Prior("flat")))
    header = Header(studies=[broken, *map(example, kind_titles())])
    assert loads(dumps(Model(header=header))).header == header
    with pytest.raises(DecisionTreeError, match="improper"):
        work_out(broken, header)
    for study in header.studies[1:]:
        blocks = work_out(study, header).findings()
        assert isinstance(blocks[0], Words) and blocks[0].style == "headline"
        assert any(isinstance(block, Chart) for block in blocks)


@pytest.mark.parametrize("likelihood", PAIRS)
def test_extreme_inputs_give_finite_findings_or_a_message(likelihood):
    solved, lines = 0, (LinearAction("", -1, 2), LinearAction())
    for a, b, data in itertools.product((0, 0.001, 1e6), (0, 0.001, 1e6), ("", "1 0 0")):
        quantity = Quantity(likelihood, Prior("parameters", [a, b]), sd=1, data=data)
        for study in (
            EstimateStudy(quantity=quantity, loss=Loss("absolute")),
            HypothesisStudy(quantity=quantity, null="at_most", values=[0.5]),
            LinearStudy(quantity=quantity, actions=lines, sampling=Sampling(0, 0.1)),
        ):
            try:
                outcome = work_out(study, Header())
            except DecisionTreeError:
                continue
            blocks, solved = outcome.findings(), solved + 1
            assert "nan" not in repr([outcome.answer, blocks]), study
            for series in (s for block in blocks if isinstance(block, Chart) for s in block.series):
                assert all(map(math.isfinite, [*series.x, *series.y])), study
    assert solved > 15
