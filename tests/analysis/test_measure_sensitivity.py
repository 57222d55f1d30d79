from pytest import approx

from decisiontree import solve
from decisiontree.analysis.dials import variable_dial
from decisiontree.analysis.measure_sensitivity import measure_sweep, measure_tornado
from decisiontree.analysis.sensitivity import one_way
from decisiontree.solver.dial import turn_together

from ..building import example
from ..written_out import WrittenOut


def test_the_carbon_falls_in_steps_as_its_price_rises():
    solution = solve(example("large/carbon"))
    of_value = one_way(solution, 0, variable_dial(solution, "carbon_price"), 0, 1)
    found = measure_sweep(solution, "CO2", of_value)
    assert list(dict.fromkeys(found.root.round(6))) == [252, 188, 140, 60]
    assert found.values[1] == approx(15 * 11)


def test_each_end_of_a_bar_is_the_total_of_the_edited_model():
    found = measure_tornado(solve(example("large/carbon")), "CO2")
    assert len(found.sweeps) > 3
    for sweep in found.sweeps:
        turn_together(model := example("large/carbon"), {sweep.dial: sweep.x[-1]})
        assert sweep.root[-1] == approx(WrittenOut(model).totals()["CO2"])
