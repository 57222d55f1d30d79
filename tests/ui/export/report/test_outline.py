import pytest
from pytest import approx

from decisiontree import Header, Model, solve
from decisiontree.common.progress import unwatched
from decisiontree.editing import branches, sharing
from decisiontree.explain.briefing import assumptions
from decisiontree.explain.findings import Table
from decisiontree.model.studies import HypothesisStudy, PosteriorStudy, Prior, Quantity
from ui.export.report import uncertainty
from ui.export.report.outline import ReportOutline

from ....building import case, example, gamble
from .building import section

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("key", "headline"),
    [
        ("recommendation", "Choose “Run the survey”: the expected value is $2.31 million"),
        ("options", "“Run the survey” beats the next best option, “No survey”, by $960,000"),
        # The survey says good with 0.2825, and fair with 0.265.
        ("plan", "Start with “Run the survey”; there is a chance of 54.8% that “Produce” follows"),
        # A loss on “Says poor”, 0.4525, or else on poor demand, 0.1125.
        ("risk", "The plan’s chance of a loss is 56.5%; at worst it gives −$6.6 million"),
        ("changes", "Within its range, no single input that was varied changes the choice"),
    ],
)
def test_each_headline_states_its_finding(key, headline):
    assert section(case(1), key).headline == headline


def test_a_forced_option_is_not_said_to_win():
    model = gamble()
    branches.force(model, "pass")
    assert section(model, "options").headline == "“pass” is forced, and falls short of “play” by 25"
    assert section(model, "recommendation").headline.startswith("“pass” is forced: ")


def test_an_option_that_a_path_can_take_twice_is_given_no_chance():
    assert "chance" not in section(case(20), "plan").headline


def test_only_the_chosen_sections_are_worked_out_and_each_once(monkeypatch):
    calls, real = [], uncertainty.full_tornado
    monkeypatch.setattr(uncertainty, "full_tornado", lambda *a: calls.append(a) or real(*a))
    outline = ReportOutline(solve(gamble()))
    outline.sections(["recommendation", "risk"], unwatched)
    assert not calls
    for _ in range(2):
        outline.sections(["changes"], unwatched)
    assert len(calls) == 1


def test_assumptions_say_which_probabilities_are_variables():
    plain, shared = gamble(p="p", variables={"p": 0.5}), gamble(p="p", variables={"p": 0.5})
    sharing.share(shared, "play")
    for model, words in ((plain, "Probability: p"), (shared, "win: p")):
        tables = [block for block in assumptions(solve(model)) if isinstance(block, Table)]
        assert words in [cell for table in tables for row in table.rows for cell in row]


def test_page_one_says_what_it_is_worth_to_know_a_distribution():
    """By integrating max(0, 115 − cost) over the triangle, it is 4.64."""
    (line,) = section(example("advice/skewed_cost"), "information").brief
    assert float(line.text.rpartition("about ")[2][:-1]) == approx(4.64, abs=0.25)


def test_a_study_is_told_in_plain_words_and_a_fault_spoils_only_its_own():
    """Three successes on a flat prior give a density of 4θ³, so P(θ > 0.5) = 1 − 0.5⁴."""
    share = Quantity("binomial", Prior("flat"), "the share", data="1 1 1")
    studies = [
        PosteriorStudy(name="Broken", quantity=Quantity("poisson", Prior("flat"))),
        HypothesisStudy(quantity=share, null="at_most", values=[0.5]),
    ]
    outline = ReportOutline(solve(Model(header=Header(studies=studies))))
    broken, sound = outline.sections(outline.topics, unwatched)
    assert broken.title == "Broken"
    assert "improper" in broken.headline
    assert (
        sound.headline == "Act as if the share is above 0.5. The chance that this is so is 93.8%."
    )


def test_a_switch_very_near_the_input_does_not_read_as_the_same_figure():
    """Playing is worth 0.5 × 100 − 0.5 × 99.9999, so a win of 99.9999 breaks even."""
    (words,) = section(gamble(lose=-99.9999), "changes").brief
    assert "falls from 100 to below 99.9999," in words.text
