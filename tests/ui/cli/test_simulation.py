from ...building import MODELS
from .running import assert_answers


def test_the_mean_of_the_draws(capsys):
    assert_answers(
        capsys, ["simulate", MODELS / "later_choice.dtree"], "mean", 10.6, "standard error"
    )
