from pytest import approx

from ...building import MODELS
from .running import NEW_PRODUCT, answer, assert_answers


def test_tornado_and_two_way(capsys):
    shale = MODELS / "shale_gas.dtree"
    inputs = {each["input"]: each for each in answer(capsys, "tornado", shale)["inputs"]}
    assert inputs["p_gas"]["switches"] == approx([58 / 79])
    best = answer(capsys, "sensitivity", shale, "--variable", "p_gas", "--against", "sensitivity")[
        "best"
    ]
    assert (best[50][0], best[50][-1]) == ("n1", "n2")


def test_the_switching_value_of_a_payoff(capsys):
    assert_answers(
        capsys, ["sensitivity", NEW_PRODUCT, "--payoff", "tested"], "switches", [-1.56], "−1.56"
    )
