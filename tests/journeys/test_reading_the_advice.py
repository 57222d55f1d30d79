"""Investments on which the advice once misled, from the window."""

from pytest import approx

from decisiontree.explain.findings import Chart

from ..building import example


def test_a_distribution_is_typed_where_its_value_was(user):
    model = example("advice/skewed_cost")
    model.configure(variables={})
    user.start_with(model)
    user.tab("Figures")
    panel = user.model_tab.inputs.sheet
    user.push("Add a variable")
    user.type("cost\t100\n")
    assert (user.value, panel.typed.isVisible()) == (30, False)
    user.cell(panel.table, len(panel.table.rows) - 2, 1)
    user.type("triangular(80, 100, 220)\n")
    user.go("tree")
    assert (user.model_tab.advice.headline.text(), user.value) == ("Lease", 15)
    user.go("inputs")
    assert panel.table.rows[0][1].tip == "mean 133.33"
    panel.typed.click()
    assert user.value == 30
    assert any("On typed values" in " ".join(mark.text.lines) for mark in user.document.scene.marks)
    panel.typed.click()
    user.cell(panel.table, 0, 1)
    user.type("90\n")
    assert (user.value, user.model.header.variables["cost"].distribution) == (40, None)


def test_an_overridden_variable_gives_way_to_the_figures_that_are_set(user):
    user.start_with(example("advice/set_figures"))
    user.tab("Figures")
    table = user.model_tab.inputs.sheet.table
    assert [row[7].hint for row in table.rows][:3] == ["No effect: set on branches"] * 3
    user.cell(table, [row[0].text for row in table.rows].index("capex on Small"), 1)
    user.type("60\n")
    assert (user.model["market"].set["capex"], user.value) == (60, approx(66))
    one_way = user.analyse("One-way sensitivity")
    user.findings()
    user.choose(one_way.axis.choice, "capex on Small")
    assert "“Small” while capex on Small is less than 87." in user.findings()


def test_a_misspelt_set_is_mended_at_one_click(user):
    user.start_with(example("advice/set_typo"))
    assert "“capx”, which nothing after it uses" in user.reads(user.model_tab.advice)
    user.push("Use “capex”")
    assert user.model_tab.advice.headline.text() == "No"


def test_after_a_pilot_its_cost_is_spent(user):
    user.start_with(example("advice/sunk_pilot"))
    user.right_click(user.at("pass"), "Mark as observed")
    assert (user.model_tab.advice.headline.text(), user.value) == ("Launch", approx(40))
    assert "Paid already" in user.sees()


def test_an_outcome_that_is_already_known_is_marked(user):
    user.start_with(example("advice/linked_repeat"))
    assert "Outcome already known" in user.sees()


def test_analyses_open_on_the_likeliest_decision(user):
    user.start_with(example("advice/chance_first"))
    user.analyse("Risk profile")
    assert "after “granted”" in user.findings()
    assert [each.label for each in user.findings(Chart)[0].series] == ["Build", "Sell the land"]
