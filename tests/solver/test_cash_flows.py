"""Time, discounting and further measures. The written-out solver is held to the same answers."""

import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.model.records import Flows, Measure

from ..building import build, decision, end, example
from ..written_out import WrittenOut

both = pytest.mark.parametrize("solver", [solve, WrittenOut])


@both
def test_dixit_and_pindyck_s_plant_is_worth_waiting_for(solver):
    solution = solver(example("large/defer"))
    assert (round(solution.value), solution["n1"].value) == (773, 600)


@both
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("plant_in_time", 296.087029206), ("licensing", 50.0830920034),
        ("licensing_averse", 31.7938065855), ("part_years", 39.8514164429),
        ("carbon", 144.319541896), ("toymaker", 12.222),
    ],
)  # fmt: skip
def test_values_that_another_program_found(solver, name, value):
    assert solver(example(f"large/{name}")).value == approx(value)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("plant_in_time", [158.749174414, 194.032450603]),
        ("licensing", [41.8995191006, 69.1816648766, 9.25501549199, 21.2969981926]),
        ("licensing_averse", [0, 9.16039128784, 0, 0]),
        ("carbon", [4.0963391645]),
    ],
)
def test_information_is_a_present_value(name, values):
    model = example(f"large/{name}")
    assert list(solve(model)["root"].information.values()) == approx(values)
    assert [*map(WrittenOut(model).root.information, model.header.events)] == approx(values)


@both
@pytest.mark.parametrize(
    ("fields", "header", "value"),
    [
        ({"payoff": 10, "years": 3}, {}, 10),
        ({"years": 2, "yearly": 100}, {}, 80 + 64),
        ({"years": 1.5, "yearly": 100}, {}, 80 + 50 / 1.25**1.5),
        ({"years": 0.5, "yearly": 100}, {}, 50 / 1.25**0.5),
        ({"yearly": [100, "100 * year()"]}, {}, 80 + 128),
        ({"years": 1.5, "yearly": [100, 200]}, {}, 80 + 100 / 1.25**1.5),
        ({"years": 9, "yearly": 100}, {"horizon": 2}, 80 + 64),
        ({"years": 9, "yearly": 100}, {"horizon": 1.99}, 80),
        ({"payoff": 7, "years": 9, "yearly": 100}, {"horizon": 0}, 7),
        ({"years": 1, "yearly": 100, "set": {"rate": 1}}, {}, 50),
        ({"years": "0.1 * 30", "yearly": 1, "set": {"rate": 0}}, {"horizon": 3}, 3),
    ],
)
def test_one_branch(solver, fields, header, value):
    top = decision("", end("only", **fields))
    assert solver(build(top, {"rate": 0.25}, discount_rate="rate", **header)).value == approx(value)


@both
@pytest.mark.parametrize(("horizon", "value"), [(0.3, -5), (0.29, 0)])
def test_a_node_at_the_horizon_counts_and_a_later_one_is_an_end(solver, horizon, value):
    later = decision("first", decision("second", end("pay", -5), years=0.2), years=0.1)
    assert solver(build(decision("", later), horizon=horizon)).value == value


@both
def test_a_measure_has_its_own_rate_and_counts_at_its_price(solver):
    dirty = end("dirty", 100, years=1, measures={"CO2": Flows(10, 20)})
    top = decision("", dirty, end("clean", 65))
    for price, value, totals in ((0, 100, [100, 20]), (-1, 80, [100, 20]), (-2, 65, [65, 0])):
        solution = solver(build(top, discount_rate=0.25, measures={"CO2": Measure("t", price, 1)}))
        assert (solution.value, list(solution.totals().values())) == (value, totals)
