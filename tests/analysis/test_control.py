from msgspec.structs import replace
from pytest import approx

from decisiontree import solve
from decisiontree.analysis.control import control_of_chance_nodes, control_of_events

from ..building import example, gamble
from ..large_models import every_feature
from ..solver.situations.merging import seeds, solved, write_out_little
from ..written_out import WrittenOut


def test_what_an_event_depends_on_is_unchanged():
    found = control_of_events(solve(example("large/plant_in_time")), 0)
    assert found["First 3 years"] == ("Good", approx(309.705454279))
    assert found["Next 7 years"] == ("Good", approx(219.747790528))


def test_a_plain_chance_node():
    assert [*control_of_chance_nodes(solve(gamble()), 0).values()] == [("win", approx(100 - 25))]


@seeds(8)
def test_it_is_the_gain_from_a_table_with_one_sure_outcome(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=60, utility=None)
    solution, before, events = solved(model), WrittenOut(model), model.header.events
    for name, (_, gain) in control_of_events(solution, 0).items():
        values, outcomes = [], before.outcomes(name)
        for outcome in outcomes:
            row = [int(each == outcome) for each in outcomes]
            sure = replace(
                events[name], outcomes=outcomes, given=[], probabilities=[row], sample=None
            )
            model.configure(events=events | {name: sure})
            values.append(model.header.sign * (WrittenOut(model).value - solution.value))
        assert gain == approx(max(values), abs=1e-8)
