import numpy as np
import pytest

from decisiontree import solve
from decisiontree.solver.batches import Batch
from decisiontree.solver.turning import of_variables

from ..building import build, chance, end


@pytest.mark.parametrize(("objective", "sign"), [("maximize", 1), ("minimize", -1)])
def test_payoffs_are_gains_and_follow_variables_through_what_is_set(objective, sign):
    top = chance(
        "",
        end("a", "twice + y", probability="x / 4", set={"y": "10 * x"}),
        end("b", 7, probability="#"),
    )
    solution = solve(build(top, {"x": 1, "twice": "2 * x"}, objective=objective))
    batch = Batch(solution.arrays.batcher, of_variables({"x": np.array([3, np.nan, 5])}), 3)
    assert (sign * batch.payoffs[1:]).tolist() == [[36, 12, 60], [7, 7, 7]]
    assert batch.probabilities[1:, :2].tolist() == [[0.75, 0.25], [0.25, 0.75]]
    assert batch.invalid.tolist() == [False, False, True]
