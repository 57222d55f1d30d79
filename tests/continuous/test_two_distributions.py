"""Two simple hypotheses from different families, against closed forms."""

import math

import pytest

from decisiontree import DecisionTreeError, Header
from decisiontree.continuous.studies import work_out
from decisiontree.model.studies import HypothesisStudy, Prior, Quantity


def answer(null, other, data="", **fields):
    quantity = Quantity("normal", Prior("flat"), data=data)
    study = HypothesisStudy(
        quantity=quantity, null="distributions", distributions=[null, other], **fields
    )
    outcome = work_out(study, Header())
    assert outcome.findings() and outcome.brief()
    return outcome.answer


def test_a_normal_against_a_laplace_rejects_in_the_middle_and_the_tails():
    """The densities are equal where |x| = 1 ± √(1 − ln(π/2))."""
    near, far = (1 + s * math.sqrt(1 - math.log(math.pi / 2)) for s in (-1, 1))
    found = answer("N(0, 1)", "laplace(0, 1)", "2")
    assert found["decision"] == "reject"
    assert found["likelihood_ratio"] == pytest.approx(math.sqrt(math.pi / 2))
    ends = [end for interval in found["intervals"] for end in interval]
    assert ends == pytest.approx([None, -far, -near, near, far, None])


def test_a_poisson_against_a_geometric_weighs_priors_and_losses():
    """L₁ / L₀ = e²·x! / 4^x from x = 1, which is 1.85, 0.92, 0.69, 0.69, 0.87, 1.30, 2.27."""
    assert answer("P(2)", "Ge(1/2)")["intervals"] == [[1, 1], [6, None]]
    assert answer("P(2)", "Ge(1/2)", wrong_reject=2)["intervals"] == [[7, None]]
    found = answer("P(2)", "Ge(1/2)", "1 3", chance=0.25)
    odds = 3 * math.e**4 * 6 / 4**4
    assert found["probabilities"][1] == pytest.approx(odds / (1 + odds))
    assert found["intervals"] is None


def test_a_value_that_one_hypothesis_rules_out_settles_it():
    found = answer("U(0, 1)", "Exp(1)", "1.5")
    assert found["probabilities"] == [0, 1]
    assert found["intervals"] == [[pytest.approx(1), None]]


@pytest.mark.parametrize(
    ("other", "data", "cause"),
    [
        ("P(1)", "", "counts"),
        ("Exp(1)", "-1", "impossible"),
        ("t(3)", "", "under H₁"),
        ("", "", "Fill"),
    ],
)
def test_what_cannot_be_tested(other, data, cause):
    with pytest.raises(DecisionTreeError, match=cause):
        answer("U(0, 1)", other, data)
