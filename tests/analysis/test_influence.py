"""The boxes and arrows of the influence diagram, for models whose dependences are plain."""

import pytest

from decisiontree import DecisionTreeError, Variable
from decisiontree.analysis.influence import influence
from decisiontree.model.records import Correlation
from decisiontree.model.tree import Tree

from ..building import build, case, chance, decision, end, example
from ..large_models import uncertainties, wells
from ..workbooks import plant_link


def arrows(model):
    """ "a > b" where a bears on b, and "a ~ b" where it is known before b."""
    found = influence(Tree(model))
    titles = [box.title.replace("\n", " + ") for box in found.boxes]
    return {f"{titles[a]} {'~' if informs else '>'} {titles[b]}" for a, b, informs in found.arrows}


def test_a_survey_bears_on_the_value_only_through_the_decision():
    assert {each for each in arrows(case(1)) if "cost" not in each.lower()} == {
        "Survey first? > Survey result",
        "Survey first? > Overall value",
        "Demand > Survey result",
        "Demand > Overall value",
        "Survey result ~ Launch?",
        "Launch? > Overall value",
    }


def test_quantities_are_their_uncertainties_and_like_variables_share_a_box():
    found = arrows(example("advice/capacity"))
    assert {each for each in found if "~" in each} == {
        f"{known} ~ Expand in year 3?" for known in ("Strategy", "overrun", "volume", "price")
    }
    assert {each for each in found if each.endswith(("NPV", "value"))} == {
        "fcf1 … fcf10 > NPV",
        "capex > NPV",
        "overrun > NPV",
        "wacc > NPV",
        "NPV > Overall value",
    }
    assert {"Strategy > capacity + fixed", "growth + tax > fcf1 … fcf10"} <= found


def test_a_decision_bears_on_an_uncertainty_whose_probabilities_it_changes():
    def sales(label, p):
        ends = end("high", 10, probability=p), end("low", 0, probability="#")
        return chance(label, *ends, name="Sales", separate=True)

    def model(second):
        return build(decision("", sales("a", 0.5), sales("b", second), name="Advertise?"))

    assert arrows(model(0.7)) == {"Advertise? > Sales", "Sales > Overall value"}
    assert arrows(model(0.5)) == {"Sales > Overall value"}


def test_a_measure_bears_on_the_value_only_if_it_has_a_price():
    model = example("large/cohort")
    assert "A > Life years" in arrows(model)
    assert "Life years > Overall value" not in arrows(model)
    assert "CO2 > Overall value" in arrows(example("large/carbon"))


def test_a_series_shares_a_box_only_where_all_are_known_at_the_same_decisions():
    found = influence(Tree(uncertainties(12)))
    known = [found.boxes[a.source] for a in found.arrows if a.informs]
    tree = Tree(uncertainties(12))
    later = tree.of_kind("decision")[1]
    before = {tree.body(place).event for place in tree.above(later)} - {None}
    assert {element.name for box in known for element in box.elements if element.is_event} == before
    assert len(influence(Tree(wells(10))).boxes) == 6


def test_a_diagram_too_large_to_read_is_refused():
    names = [a + b for a in "abcdefghij" for b in "abcdefghij"]
    model = build(decision("", *(decision(n, end("x", 1), end("y"), name=n) for n in names)))
    with pytest.raises(DecisionTreeError, match="up to 80"):
        influence(Tree(model))


def test_a_distribution_has_arrows_from_its_parameters_and_its_correlations():
    known = {
        "mean": 10,
        "x": Variable(0, distribution="normal(mean, 2)", label="Price"),
        "y": Variable(0, distribution="normal(5, 1)", label="Volume"),
        "unread": Variable(0, distribution="normal(5, 1)"),
    }
    pairs = [Correlation("x", "y", -0.5), Correlation("unread", "y", 0.3)]
    model = build(decision("Go?", end("go", "x * y"), end("stay")), known, correlations=pairs)
    assert {each for each in arrows(model) if "value" not in each} == {
        "mean > Price",
        "Price > Volume",
    }


def test_a_workbooks_result_names_its_file_and_follows_from_its_inputs():
    link = plant_link({"price": "Inputs!B2"})
    model = build(decision("Go?", end("go", "NPV"), end("stay")), workbooks=[link])
    assert {"price > NPV (plant.xlsx)", "NPV (plant.xlsx) > Overall value"} <= arrows(model)
