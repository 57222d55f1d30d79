"""The plan in brief, in the recommendation and under Results."""

from decisiontree.explain.findings import Chart, Words
from ui.analyses.catalogue import entries
from ui.widgets.links import NodeLabel

from ..building import case, gamble


def test_a_rule_is_read_beside_the_tree_and_leads_to_its_decision(user):
    user.start_with(case(19))
    rule = "“Expand” if Volume is not “low” and Price is “high”."
    assert rule in user.reads(user.model_tab.advice)
    panel = user.analyse("The plan in brief")
    assert user.findings(Words)[0].text == "First: “Small plant”."
    (line,) = (each for each in panel.findChildren(NodeLabel) if rule in each.text())
    user.click(line.rect().center(), widget=line)
    assert user.document.tree.title(user.document.place) == "Expand in year 3?"


def test_a_sampling_plan_and_a_cohort_are_charted(user):
    charts = []
    for number in (24, 23):
        user.start_with(case(number))
        user.analyse("The plan in brief")
        charts += user.findings(Chart)
    sampling, states = charts
    assert {each.label for each in sampling.series} == {"Look at one more", "Ship", "Inspect all"}
    assert len(sampling.data().rows) == sum(len(each.x) for each in sampling.series)
    shares = {each.label: round(each.y[1]) for each in states.series}
    assert shares == {"Worn": 60, "Badly worn": 0, "Good": 40}  # a worse one is overhauled


def test_one_decision_needs_no_such_page(user):
    user.start_with(gamble())
    assert not entries()["plan"].applies(user.document)
