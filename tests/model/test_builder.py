import pytest
from pytest import approx

import decisiontree as dt
from decisiontree import ModelError, build, chance, decision, end, event, link, solve

STATES = {"Dry": 0.5, "Wet": 0.3, "Soaking": 0.2}
SEISMIC = {  # in another order than the states, and with one row in an order of its own
    "Soaking": {"Closed": 0.5, "Open": 0.4, "None": 0.1},
    "Dry": {"None": 0.6, "Open": 0.3, "Closed": 0.1},
    "Wet": {"Closed": 0.3, "Open": 0.4, "None": 0.3},
}
WELL = chance("Drill", end("Dry", -70), end("Wet", 50), end("Soaking", 200), event="Oil")
ACT = decision("Drill?", WELL, end("Leave"))
COIN = {"H": 0.5, "T": 0.5}


def test_raiffas_wildcatter():
    test = chance("Test", *(link(r, ACT) for r in SEISMIC["Dry"]), event="Seismic", payoff=-10)
    events = {"Seismic": event(SEISMIC, given="Oil"), "Oil": STATES}
    model = build(decision("Test?", link("Blind", ACT), test), events=events)
    solution = solve(model)
    assert (solution.value, solution["Blind"].value) == approx((22.5, 20))
    assert (len(model), len(solution.tree)) == (11, 26)
    assert (model["root"].name, model["Blind"].name) == ("Test?", "Drill?")
    assert dt.loads(dt.dumps(model)).nodes() == model.nodes()


def test_a_link_has_its_own_branch_and_may_come_before_its_master():
    sell = decision("Now", end("Sell", "price"), payoff=-1, set={"price": 10})
    later = link("Later", sell, set={"price": 30})
    model = build(decision("", later, sell, link("Never", later, set={"price": 2})))
    assert (model["Later"].link, model["Never"].link) == ("Now", "Now")
    assert [solve(model)[each].value for each in ("Later", "Now", "Never")] == [30, 9, 2]


def test_a_subtree_that_is_used_twice_is_written_out_with_ids_of_its_own():
    model = build(decision("", WELL, WELL, end("x5", id="Dry")), events={"Oil": STATES})
    assert (len(model), model.copies, model["Dry"].branch) == (10, {}, "x5")


def test_a_label_with_a_slash_is_not_taken_for_a_node_inside_a_link():
    model = build(decision("", end("A/Leave", 99), ACT, link("A", ACT)), events={"Oil": STATES})
    assert (solve(model).value, solve(model)["A/Leave"].value) == (99, 0)


def test_rows_for_two_given_events():
    rows = {(a, b): {"Same": int(a == b), "Not": "#"} for b in "TH" for a in "HT"}
    events = {"A": {"H": 0.9, "T": 0.1}, "B": {"H": 0.2, "T": 0.8}, "C": event(rows, ["A", "B"])}
    model = build(chance("C", end("Same", 1), end("Not"), event="C"), events=events)
    assert solve(model).value == approx(0.9 * 0.2 + 0.1 * 0.8)


def test_variables_and_the_header():
    variables = {"a": 2, "b": dt.Variable(0, distribution="uniform(2, 4)")}
    top = decision("", end("x", "a * b"), end("y", 7))
    assert solve(build(top, variables=variables, objective="minimize")).value == approx(6, 1e-3)


def given_a(rows):
    return build(end(), events={"A": COIN, "B": event(rows, given="A")})


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: end(100), "label, as text, and not 100"),
        (lambda: decision(end("a"), end("b")), "label, as text, and not <end 'a'>"),
        (lambda: decision("Go?", [end("a")]), r"“Go\?”: \[<end 'a'>\] is not a branch"),
        (lambda: end("a", p=0.3), "“p” in node “a” is not known"),
        (lambda: end("a", parent="b"), "“parent” in node “a” is not known"),
        (lambda: link("a", 3), "3 is not a branch"),
        (lambda: build(decision("", link("a", "Drill"))), "“a” refers to “Drill”, which is not"),
        (lambda: build(decision("", link("a", "b"), end("b"))), "“a”: Only a decision or a chance"),
        (lambda: build(decision("", link("a", "b"), link("b", "a"))), "a linked copy of itself"),
        (lambda: build(end(), events={"A": event(COIN, values={"H": 1})}), "“T” is missing"),
        (lambda: build(end(), events={"A": event(COIN, values={"h": 1})}), "“h” in “A” › values"),
        (lambda: build(end(), events={"A": event(COIN, values="ab")}), "“values” in “A”"),
        (lambda: link("a", end()), "“a”: Only a decision or a chance node"),
        (lambda: link("a", ACT, name="Again"), "“name” in node “a”.*from its master"),
        (lambda: build(decision("", end("a", id="n"), end("b", id="n"))), "“n” is given twice"),
        (lambda: build(decision("", end("a", None))), "“payoff” in node “a”"),
        (lambda: build(end("a", 5)), "The root “root” cannot have"),
        (lambda: build([ACT]), "is not a branch"),
        (lambda: build(ACT, titel="Oil"), "“titel” in the model is not known"),
        (lambda: build(ACT, variables=["a"]), "“variables” in the model.*must be a dict"),
        (lambda: build(ACT, events={"Oil": [0.5, 0.5]}), "“Oil”"),
        (lambda: build(ACT, events={"B": event({"H": COIN}, "A")}), "“B”: There is no unc.*“A”"),
        (lambda: given_a({"H": COIN}), "“T” is missing in “B”"),
        (lambda: given_a({"H": COIN, "T": {"H": 1}}), "“T” is missing in “B” › “T”"),
        (lambda: given_a({"H": COIN, "t": COIN}), "“B” has a row for “t”, which is not"),
        (lambda: given_a(COIN), "“H” in “B”.*must be a dict"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(ModelError, match=words):
        mistake()


def test_reuse_that_doubles_without_end_is_refused(monkeypatch):
    monkeypatch.setattr("decisiontree.common.limits.NODES", 1000)
    top = end()
    for _ in range(60):
        top = decision("", top, top)
    with pytest.raises(ModelError, match="up to 1,000 nodes"):
        build(top)


def test_a_link_to_an_id_above_it_makes_a_loop():
    again = link("Tails", "root", probability=0.5, years=1)
    model = build(chance("Toss", end("Heads", 8, probability=0.5), again), horizon=2)
    assert (model["Tails"].link, model["Tails"].kind) == ("root", "chance")
    assert solve(model).value == 8 * (1 - 0.5**3)


def test_flows_and_values_may_be_dicts_tuples_and_labels():
    ends = (end(n, yearly=("x", "y"), measures={"CO2": {"payoff": 2}}) for n in ("10", "30"))
    model = build(
        chance("", chance("H", *ends, event="X"), end("T"), event="Y"),
        events={
            "X": event({"10": 0.5, "30": 0.5}, variable="x"),
            "Y": event({"H": 1, "T": 0}, variable="y", values={"T": 0, "H": 7}, repeated=True),
        },
        measures={"CO2": {"price": -3}},
    )
    assert (model["10"].yearly, model["10"].measures["CO2"].payoff) == (["x", "y"], 2)
    assert model.header.events["Y"].repeated
    assert solve(model).value == 20 + 7 - 6
