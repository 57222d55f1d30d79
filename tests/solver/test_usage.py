"""Which variables and set figures anything reads."""

import random

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, solve
from decisiontree.analysis.dials import all_dials, variable_dial
from decisiontree.editing import variables
from decisiontree.explain import briefing

from ..building import build, case, decision, end, example, tangled_model


def test_a_variable_that_every_path_sets_has_no_effect():
    solution = solve(example("advice/set_figures"))
    with pytest.raises(DecisionTreeError, match=r"no effect.*“70”, “90”, “115”"):
        variable_dial(solution, "price")
    assert "variable" not in {dial.kind for dial in all_dials(solution)}
    (table,) = [b for b in briefing.assumptions(solution) if getattr(b, "title", "") == "Variables"]
    assert table.rows[0] == ["price", "Set on branches"]


def test_a_variable_behind_one_that_is_always_set_has_no_effect_either():
    top = decision("", end("go", "take", set={"take": 2}))
    usage = solve(build(top, {"take": "margin", "margin": 1})).usage
    assert (usage.is_overridden("take"), usage.is_read("margin")) == (True, False)


@pytest.mark.parametrize("seed", range(30))
def test_what_is_called_unread_changes_nothing(seed):
    model = tangled_model(random.Random(seed), distributions=False)
    solution = solve(model)
    for name in model.header.variables:
        if not solution.usage.is_read(name):
            variables.define(model, name, 0.123)
    for place, name, _ in solution.usage.unread:
        node = model[solution.tree.id_of(place)]
        model.update(node.id, set=node.set | {name: 0.123})
    places = solution.tree.subtree()
    assert solve(model).at_each(places).value == approx(solution.at_each(places).value, nan_ok=True)


def test_a_name_that_is_set_and_never_read_is_listed_with_the_one_probably_meant():
    top = decision(
        "", end("typo", "price", set={"prise": 2}), end("fine", "price", set={"price": 3})
    )
    usage = solve(build(top, {"price": 1})).usage
    assert (usage.unread, usage.is_read("price")) == ([(1, "prise", "price")], True)


def test_the_branches_that_override_a_variable_are_listed_up_to_six():
    def why(count):
        top = decision("", *(end(f"b{n}", "x", set={"x": n}) for n in range(count)))
        return solve(build(top, {"x": 1})).usage.no_effect("x")

    assert ("…" in why(6), "…" in why(7)) == (False, True)


def test_a_study_does_not_make_every_variable_read():
    model = case(15)
    variables.define(model, "spare", 1)
    assert model.header.studies
    assert not solve(model).usage.is_read("spare")
