"""The fixtures are frozen. A new field goes in a new fixture, listed here beside it."""

import json
from inspect import get_annotations
from pathlib import Path

from msgspec import Struct, inspect
from msgspec.structs import fields, replace
from pytest import approx

from decisiontree import Header, Node, dumps, load, loads, solve
from decisiontree.continuous.studies import work_out
from decisiontree.editing.scenarios import in_scenario
from decisiontree.model.records import InForce

FIRST = Path(__file__).with_name("version_1.dtree")
FIXTURES = [FIRST, FIRST.with_name("version_2.dtree"), FIRST.with_name("version_2_linked.dtree")]


def as_saved(path):
    """Without looking for its workbooks."""
    return loads(path.read_bytes())


def declared(kind):
    if isinstance(kind, inspect.StructType):
        yield from (_where(kind.cls, field.name) for field in kind.fields)
        yield kind.cls, None
        inner = [field.type for field in kind.fields]
    else:
        inner = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [getattr(kind, name, None) for name in ("item_type", "value_type")]
    for each in filter(None, inner):
        yield from declared(each)


def _where(record, name):
    """An inherited field need be used only once."""
    return next(c for c in record.__mro__ if name in get_annotations(c)), name


def used(value):
    if isinstance(value, Struct):
        yield type(value), None
        for field in fields(value):
            default = field.default_factory() if callable(field.default_factory) else field.default
            if (inner := getattr(value, field.name)) != default:
                yield _where(type(value), field.name)
                yield from used(inner)
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from used(each)


def test_the_fixtures_use_every_record_and_field():
    models = [(model.header, model.nodes()) for model in map(as_saved, FIXTURES)]
    never_saved = {(Header, "in_force"), *declared(inspect.type_info(InForce))}
    assert set(declared(inspect.type_info(tuple[Header, Node]))) - never_saved == set(used(models))


def test_nothing_is_lost_on_saving_again():
    for path in FIXTURES:
        assert json.loads(dumps(as_saved(path))) == json.loads(path.read_bytes()) | {"version": 2}


def test_version_2_means_what_it_meant():
    money, carbon = 30 + 125 / 1.25 + 250 / 1.25**2, 3 + 4 / 2 + 4 / 2**2
    # After a poor market it is made to stop, a year later.
    assert solve(load(FIXTURES[1])).value == approx((money - 2 * carbon + 5 / 1.25) / 2)


def test_the_studies_of_version_2_mean_what_they_meant():
    header = load(FIXTURES[1]).header
    estimate, families, shares = (work_out(study, header).answer for study in header.studies)
    assert estimate["estimate"] == approx((100 / 225 + 115 / 100) / (1 / 225 + 1 / 100))
    assert families["probabilities"] == approx([0.8, 0.2])  # the densities are 1 and 1/4
    assert shares["estimate"] == approx([6 / 16, 10 / 16])


def test_a_saved_scenario_means_what_it_meant():
    money, carbon = 10 + 125 / 1.25 + 250 / 1.25**2, 3 + 4 / 2 + 4 / 2**2
    dear = in_scenario(load(FIXTURES[1]), "Dear")
    assert solve(dear).value == approx((money - 4 * carbon + 5 / 1.25) / 2)


def test_saved_cells_mean_what_they_meant():
    model = load(FIXTURES[2])
    # A hidden row is left out of the units, and the fee is a tenth of what is left after it.
    assert solve(model).value == approx(12 * (2 + 3) * 0.75 / 1.1)


def test_it_means_what_it_meant():
    model = load(FIRST)
    assert solve(model).value == 12 + 4 * 5  # the forced branch at its worst
    model.configure(criterion="expected")
    # The rumour makes the chance of a repair 0.5. Totals are costs, taken from the wealth.
    assert solve(model).value == approx(1000 - ((968**0.5 + 988**0.5) / 2) ** 2)
    share, _, _, actions, linear, vector = (
        work_out(study, replace(model.header, objective="maximize")).answer
        for study in model.header.studies
    )
    assert share["posterior"]["mean"] == approx((2 + 8) / (5 + 20))
    assert actions["risks"] == approx([2 * 3 / 6, 1.5])
    assert (linear["break_even"], vector["estimate"]) == (4, approx([8 / 3, 5]))
