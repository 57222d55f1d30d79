"""Scenarios from the sheet and the sliders, and what has changed since the last save."""

from pytest import approx

from decisiontree import load, solve
from decisiontree.editing import scenarios
from decisiontree.editing.scenarios import in_scenario

from ..building import case

BASE, WITHOUT_SURVEY = 2.31, 1.35  # of the new product, as the course gives them
SLUMP = 0.78 + 0.105 - 0.6  # it produces after “good” and “fair”, and pays for the survey


def named(user, name):
    def reply(dialog):
        user.type(name)
        user.press("Return")

    return reply


def retype(user, branch, text):
    user.double_click(user.at(branch, "payoff"))
    user.press("Ctrl+A")
    user.type(text)
    user.press("Return")


def test_figures_typed_in_a_scenario_leave_the_base_case_alone(user, tmp_path):
    user.start_with(case(1))
    with user.answering(named(user, "Slump")):
        user.push("New scenario…", user.model_tab.inputs.sheet)
    retype(user, "n3", "6")
    assert user.value == approx(SLUMP)
    assert any(
        "Scenario: Slump" in line for mark in user.document.scene.marks for line in mark.text.lines
    )

    user.analyse("Scenarios")
    assert "“Run the survey” is best in every scenario" in user.findings()
    with user.answering(user.naming(tmp_path / "product.dtree")):
        user.menu("File", "Save")
    saved = load(tmp_path / "product.dtree")
    assert solve(saved).value == approx(BASE)
    assert solve(in_scenario(saved, "Slump")).value == approx(SLUMP)

    user.choose(user.model_tab.banner.scenarios.choice, "Base case")
    assert user.value == approx(BASE)
    assert not user.document.modified


def test_sliders_are_saved_as_a_scenario(user):
    user.start_with(case(1))
    panel = user.analyse("What if")
    user.qtbot.waitUntil(lambda: bool(panel.sliders))
    slider = next(s for dial, (s, _) in panel.sliders.items() if dial.key == "survey_cost")
    slider.setValue(slider.maximum())  # 0.6 becomes 1.2
    with user.answering(named(user, "Dear survey")):
        user.push("Save as a scenario…")
    assert user.value == approx(BASE - 0.6)
    assert in_scenario(user.model, None).header.scenarios == {"Dear survey": {"survey_cost": 1.2}}


def test_the_change_that_turned_the_choice_is_named_and_marked(user):
    user.start_with(case(1))
    retype(user, "n7", "-2")
    user.analyse("What changed")
    text = user.findings()
    assert "from “Run the survey” to “No survey”" in text
    assert "−survey_cost → −2" in text
    assert user.value == approx(WITHOUT_SURVEY)
    user.qtbot.waitUntil(lambda: user.document.marks.nodes == {"n7"})
    assert "The marked nodes" not in user.reads(user.model_tab)
    user.go("tree")
    user.push("Clear the marks")
    user.findings()
    assert (user.document.marks.nodes, user.document.marks.earlier) == (set(), None)


def test_a_save_becomes_what_the_model_is_compared_with(user, tmp_path):
    user.start_with(case(1))
    retype(user, "n7", "-2")
    user.analyse("What changed")
    assert "−survey_cost → −2" in user.findings()
    user.qtbot.waitUntil(lambda: user.document.marks.nodes == {"n7"})
    with user.answering(user.naming(tmp_path / "product.dtree")):
        user.menu("File", "Save")
    assert "−survey_cost → −2" not in user.findings()
    assert not user.document.marks.nodes


def test_undoing_a_switch_of_scenario_leaves_nothing_to_save(user):
    scenarios.add(model := case(1), "Slump")
    user.start_with(model)
    user.choose(user.model_tab.banner.scenarios.choice, "Base case")
    user.press("Ctrl+Z")
    assert (scenarios.in_force(user.model), user.document.modified) == ("Slump", False)
    retype(user, "n3", "6")
    user.choose(user.model_tab.banner.scenarios.choice, "Base case")
    assert user.document.modified


def test_a_variable_that_a_scenario_refuses_leaves_no_row(user):
    scenarios.add(model := case(1), "Slump")
    user.start_with(model)
    user.go("inputs")
    sheet = user.model_tab.inputs.sheet
    user.qtbot.waitUntil(lambda: not sheet.busy)
    names = [cells[0].text for cells in sheet.table.rows]
    user.push("Add a variable")
    user.type("Rent\n")
    assert "Switch to the base case" in user.model_tab.notice.text()
    sheet.refresh()
    assert [cells[0].text for cells in sheet.table.rows] == names
