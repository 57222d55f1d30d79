"""A lot is bought on a large sample, whose counts share two branches."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import Event, Sample, solve
from decisiontree.editing import events
from decisiontree.editing.sampling import put_sample
from decisiontree.explain.working import working
from decisiontree.files.tables import sheets
from decisiontree.files.tables.payoffs import PayoffSheet
from ui.dialogs.probability_entry import EnterAsButton

from ..building import build, chance, decision, end

PRIOR, RATES = np.array([0.5, 0.3, 0.2]), [0.02, 0.1, 0.2]


def inspection():
    lot = Event(["good", "fair", "poor"], [], [PRIOR.tolist()])
    defects = Event(given=["lot"], sample=Sample("binomial", 2, RATES))
    buy = chance("buy", end("good", 100), end("fair", -20), end("poor", -150), event="lot")
    model = build(decision("", buy, end("pass")), events={"lot": lot, "defects": defects}, unit="$")
    put_sample(model, "root", "defects", 32, 7.4)
    return model


def best_value(payoffs):
    counts = stats.binom.pmf(np.arange(33)[:, None], 32, RATES)
    return np.maximum(counts @ (PRIOR * payoffs), 0).sum() - 7.4


@pytest.fixture
def user(user):
    user.start_with(inspection())
    return user


def test_the_groups_of_counts_follow_an_edit(user):
    assert user.value == approx(best_value([100, -20, -150]))
    assert "“defects” is the count in a sample of 32." in user.reads(user.model_tab.advice)
    assert "“buy” if defects is 0–2." in user.reads(user.model_tab.advice)
    user.click(user.at("fair"))
    user.type("-200\n")
    assert user.value == approx(best_value([100, -200, -150]))
    assert "“buy” if defects is 0–1." in user.reads(user.model_tab.advice)
    assert "2–32" in user.sees()


def test_a_group_of_counts_is_not_edited_as_if_it_were_its_first(user):
    before = user.saved
    user.click(user.at("3"))
    user.press("Delete")
    assert "“3–32” stands for several counts" in user.notice
    user.right_click(user.at("3"), "Mark as observed")
    assert user.saved == before
    user.menu("View", "Every count")
    user.right_click(user.at("3"), "Mark as observed")
    assert user.model.header.observed == {"defects": "3"}


def test_stored_groups_give_way_at_one_click(user):
    sample = Sample("binomial", 32, RATES, cuts=[6])
    user.document.edit("", lambda model: events.set_sample(model, "defects", sample))
    assert "Keeping every count adds" in user.reads(user.model_tab.advice)
    user.push("Keep every count")
    assert user.value == approx(best_value([100, -20, -150]))
    assert "Keep" not in user.reads(user.model_tab.advice)


def test_a_fee_that_is_spent_is_said_to_be_left_out(user):
    user.document.edit("", lambda model: events.observe(model, "defects", "2"))
    assert "is spent, and is not counted" in user.reads(user.model_tab.advice)


def test_forcing_a_linked_branch_asks_where(user):
    user.click(user.at("pass"))
    user.menu("Analysis", "The selected node", "Force this branch")
    user.pick("In every situation")
    assert "Forcing “pass” costs" in user.reads(user.model_tab.advice)


@pytest.mark.parametrize(("answer", "grows"), [("Cancel", False), ("Go ahead", True)])
def test_a_case_in_another_unit_is_grafted_only_if_the_user_agrees(user, answer, grows):
    before = len(user.model)
    with user.answering(answer):
        user.drop(user.case(0), user.at("pass"))
    assert (len(user.model) > before) == grows


def test_an_event_with_no_outcomes_offers_no_other_way_to_enter_it(user):
    test = Event(["+", "-"], ["defects"], [[0.5, 0.5]] * 2)
    user.document.edit("", lambda model: events.create(model, "again", test))
    ways = EnterAsButton(user.document)
    ways.setParent(user.window)
    ways.offer(event="again")
    assert ways.menu().actions()
    user.document.edit(
        "", lambda m: events.update(m, "defects", sample=Sample("binomial", "", RATES))
    )
    ways.offer(event="again")
    assert not ways.menu().actions()


def test_a_comma_has_one_meaning_in_the_working():
    solution = solve(build(decision("", end("a", 320_000), end("b", -7.25))))
    assert working(solution, 0) == "max(320,000; −7.25) = 320,000"


def test_a_line_with_only_the_unit_is_no_title():
    sheet = sheets.from_text("单位：万元\n方案,好,差\n概率,0.5,0.5\n生产,10,-4\n")
    model = PayoffSheet(sheet).imported().model
    assert (model.header.title, model.header.unit) == (sheet.name, "万元")
