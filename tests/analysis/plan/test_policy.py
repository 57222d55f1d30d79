"""The plan's rules, replayed on every path of an independent solver."""

import math

import pytest
from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.plan.policy import policy
from decisiontree.solver.plan.cases import plan_cases

from ...large_models import Point, drawn, every_feature, option, sequential, uncertainties, wells
from ...solver.situations.merging import seeds, solved, write_out_little
from ...solver.situations.test_values import by_quadrature
from ...written_out import WrittenOut


def outcomes_on(path):
    """The latest first."""
    while path.parent:
        if path.parent.kind == "chance":
            yield path.parent.body, path.node.branch
        path = path.parent


def holds(condition, path):
    fact = condition.fact
    if fact.outcomes:
        seen = (label for body, label in outcomes_on(path) if body.id in fact.nodes)
        if (outcome := next(seen, None)) is None:
            return condition.or_unknown
        return (outcome in condition.outcomes) != condition.negated
    if fact.kind == "count":
        value = sum(label == fact.name for _, label in outcomes_on(path))
    elif fact.kind == "total":
        value = path.total
    elif fact.name in path.names or fact.name in path.whole.header.variables:
        value = path.whole.number(fact.name, path.names)
    else:
        return False
    return condition.least - 1e-9 <= value <= condition.most + 1e-9


def replay(solution, reference):
    """Every decision that the plan reaches, but a first that stands alone, follows the rules."""
    plan = plan_cases(solution)
    paths = [path for path in reference.paths() if path.kind == "decision" and path.reach]
    told = {node for cases in plan.stages for node in cases.nodes}
    assert {path.body.id for path in paths if path.parent and len(path.children) > 1} <= told
    policies = []
    for cases in plan.stages:
        policies.append(found := policy(cases))
        here, covered = [path for path in paths if path.body.id in cases.nodes], 0
        for path in here:
            assert all(holds(condition, path) for condition in found.context), path.id
            met = [r for r in found.rules if all(holds(c, path) for c in r.conditions)]
            actions = {rule.action[0] for rule in [r for r in met if r.conditions] or met}
            assert actions == {path.best[0].node.branch} or not (met or found.is_complete), path.id
            covered += path.reach * bool(met)
        total = sum(path.reach for path in here)
        assert cases.chances.sum() == approx(total, abs=5e-3)
        assert sum(rule.share for rule in found.rules) <= covered / total + 5e-3
    return policies


@seeds(40)
def test_the_rules_are_true_wherever_the_plan_leads(seed, monkeypatch):
    if seed % 4:
        write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=300)
    replay(solved(model), WrittenOut(model))


@seeds(6)
def test_no_rule_reads_a_draw(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=80, distributions=True, utility=None, criterion="expected")
    replay(solved(model), by_quadrature(model))


@pytest.mark.parametrize(
    "model", [option(9), wells(4), sequential(9), uncertainties(5)], ids=range(4)
)
def test_the_rules_of_the_large_shapes_are_true(model, monkeypatch):
    write_out_little(monkeypatch, pieces=True)
    assert any(len(each.rules) > 1 for each in replay(solved(model), WrittenOut(model)))


def test_the_likeliest_cases_are_true_where_no_short_rule_is_found():
    """To guess whether the heads are odd takes every toss."""
    events = {
        f"T{n}": Event(["heads", "tails"], [], [[0.1, 0.9]], variable=f"t{n}", values=[-1, 1])
        for n in range(6)
    }
    sign = "*".join(f"t{n}" for n in range(6))
    after = Point("decision", "Guess").to("odd", payoff=f"0-{sign}").to("even", payoff=sign)
    for name in events:
        after = Point("chance", event=name).to("heads", after).to("tails", after)
    (found,) = replay(solve(model := drawn(after, events=events)), WrittenOut(model))
    assert not found.is_complete
    assert [rule.share for rule in found.rules[:7]] == approx([0.9**6] + [0.1 * 0.9**5] * 6)


def test_like_tests_that_merge_in_any_order_are_told_by_their_count(monkeypatch):
    write_out_little(monkeypatch)
    events = {"State": Event(["good", "bad"], [], [[0.5, 0.5]])}
    state = Point("chance", event="State").to("good", payoff=10).to("bad", payoff=-10)
    after = Point("decision", "Go?").to("go", state).to("stop")
    for n in range(5):
        events[f"T{n}"] = Event(["pass", "fail"], ["State"], [[0.7, 0.3], [0.3, 0.7]])
        after = Point("chance", event=f"T{n}").to("pass", after).to("fail", after)
    (found,) = replay(solved(model := drawn(after, events=events)), WrittenOut(model))
    (go,) = (rule.conditions for rule in found.rules if rule.action == ("go",))
    assert [(c.fact.name, c.least, c.most) for c in go] == [("pass", 3, math.inf)]
