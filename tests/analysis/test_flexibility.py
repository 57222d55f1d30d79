from pytest import approx

from decisiontree import solve
from decisiontree.analysis.flexibility import flexibilities, flexibility
from decisiontree.editing import branches

from ..building import example
from ..large_models import option
from ..written_out import WrittenOut


def test_the_option_to_abandon_a_drug():
    model = example("large/licensing")
    (found,), left_out = flexibilities(solution := solve(model))
    assert (found.value, left_out) == (approx(9.68597739965), 0)
    assert solution.tree.label(found.best_commitment) == "Run"
    branches.force(model, "n3")
    assert found.committed[found.best_commitment] == approx(WrittenOut(model).value)
    forced = solve(model)
    assert flexibility(forced, forced.tree.place_of("n12")).value == approx(found.value)


def test_a_decision_on_a_loop_counts_as_a_later_one():
    (found,), _ = flexibilities(solve(option(5)))
    assert found.free == approx(4.49, abs=0.005) and 0 < found.value <= found.free
