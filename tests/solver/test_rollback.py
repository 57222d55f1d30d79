"""The rollback, on trees of awkward shapes."""

from pytest import approx

from decisiontree import Model, Node, solve

from ..building import LOG, build, decision, end, even


def test_a_chain_ten_thousand_deep():
    nodes = [Node(id="0", kind="decision")]
    nodes += [
        Node(id=str(n), parent=str(n - 1), payoff=1, kind="decision") for n in range(1, 10_000)
    ]
    assert solve(Model([*nodes, Node(id="end", parent="9999", kind="end")])).value == 9_999


def test_nodes_of_one_depth_may_differ_in_kind_and_in_their_number_of_branches():
    top = decision(
        "", even("two", 1, 3), decision("pick", end("a", 1), end("b", 4)), even("three", 0, 3, 12)
    )
    solution = solve(build(top))
    assert [solution[each].value for each in ("two", "pick", "three", "root")] == approx(
        [2, 4, 5, 5]
    )


def test_a_forced_option_bars_only_those_of_its_own_decision():
    first = decision("first", end("poor", 1, forced=True), end("rich", 9))
    solution = solve(build(decision("", first, decision("second", end("a", 2), end("b", 3)))))
    assert (solution["first"].value, solution.value, solution.cost_of_forcing()) == (1, 3, 6)


def test_a_curve_applies_to_the_total_and_not_to_each_payoff():
    model = build(decision("", even("bet", 0, 300)), utility=LOG)
    model.update("bet", payoff=100)
    assert solve(model)["bet"].value_ahead == approx((100 * 400) ** 0.5 - 100)


def test_steps_that_are_cut_into_pieces_give_the_same_values(monkeypatch):
    monkeypatch.setattr("decisiontree.solver.rollback.CACHED_CELLS", 4)
    solution = solve(build(decision("", *(even(f"o{n}x", n, 3 * n) for n in range(5)))))
    assert [solution[f"o{n}x"].value for n in range(5)] == approx([0, 2, 4, 6, 8])
