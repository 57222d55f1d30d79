import itertools
import random

import numpy as np
import pytest
from pytest import approx

from decisiontree import EditError, Event, dumps, solve
from decisiontree.checked_editing import uniting
from decisiontree.checked_editing.uniting import choose_event, separate, unite
from decisiontree.editing import branches, sharing, variables
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.lookalikes import open_questions
from decisiontree.model.tree import Tree

from ..building import build, chance, decision, end, random_distribution
from ..editing import loops
from ..editing.trees import (
    JOINT,
    LIKELIHOOD,
    PRIOR,
    STATES,
    YIELDS,
    drilling,
    named,
    oil_case,
    probabilities,
    rounded,
    seismic,
    textbook,
    two_periods,
    two_projects,
)
from ..files.silver.samples import edge, imported, node


def refusal(model, change):
    before = dumps(model)
    with pytest.raises(QuestionError) as caught, model.recording():
        change(model)
    assert dumps(model) == before
    return caught.value


def likelihoods(model):
    """Read off a tree that draws the state first."""
    tests = [
        chance(state, *(end(f"{state}{r}") for r in range(3)), event="Seismic") for state in STATES
    ]
    nature = build(chance("", *tests, event="Oil"), model.header.variables and {"dry": 0.5})
    nature.configure(events=model.header.events)
    for state in STATES:
        sharing.reveal(nature, state, "Seismic")
    found = probabilities(nature)
    return np.array([[found[f"{state}{r}"] for r in range(3)] for state in STATES])


def test_the_textbook_tree_keeps_its_figures_and_gains_its_value_of_information():
    model = textbook()
    before = probabilities(model)
    note = unite(model, named(model, "Oil"))
    solution = solve(model)
    assert probabilities(model) == approx(before)
    assert solution.value == approx(22.5)
    assert solution["Blind"].information == approx({"Oil": 35, "Seismic": 12.5})
    assert model.header.events["Oil"].probabilities == [[0.5, 0.3, "#"]]
    assert likelihoods(model) == approx(LIKELIHOOD)
    assert "“Seismic” now depends on “Oil”" in note
    assert "rounding" not in note
    assert not open_questions(Tree(model))


@pytest.mark.parametrize("cost", [10, 30], ids=["test is best", "blind is best"])
@pytest.mark.parametrize("places", [2, 3])
def test_rounded_posteriors_fit_and_the_value_stays(places, cost):
    model = textbook(places, cost=cost)
    before, value = probabilities(model), solve(model).value
    note = unite(model, named(model, "Oil"))
    assert solve(model).value == approx(value)
    assert probabilities(model) == approx(before, abs=2 * 10**-places)
    assert solve(model)["Blind"].information["Oil"] == approx(35, abs=0.5)
    assert "agree only to their rounding" in note


def test_rounding_is_taken_up_where_it_changes_no_value_that_counts():
    model = textbook(2, prior=("dry", 0.3, "#"))
    variables.define(model, "dry", 0.5)
    value = solve(model).value
    assert "at “Seismic › None › Drill None”" in unite(model, named(model, "Oil"))
    assert model.header.events["Oil"].probabilities == [["dry", 0.3, "#"]]
    assert (solve(model).value, solve(model)["Blind"].value) == approx((value, 20))


def test_rounding_that_would_move_the_value_asks_first():
    model = two_projects()
    branches.set_probabilities(model, "A", ["1/3", "#"])
    branches.set_probabilities(model, "B", [0.33, "#"])
    question = refusal(model, lambda m: unite(m, ["A", "B"]))
    assert "value would go from 65 to 66.6667" in str(question)
    question.answers["Make them one"](model)
    assert solve(model).value == approx(200 / 3)


def test_a_prior_that_the_posteriors_do_not_give_is_named():
    model = textbook(3, prior=(0.52, 0.3, "#"))
    question = refusal(model, lambda m: unite(m, named(m, "Oil")))
    assert "“Dry” has 0.52 at “Blind › Drill Blind”" in str(question)
    assert "0.24 × 0.208 + 0.35 × 0.429 + 0.41 × 0.732 = 0.5002" in str(question)
    assert not question.answers


def test_figures_that_nothing_tells_apart_are_named():
    question = refusal(two_projects(), lambda m: unite(m, ["A", "B"]))
    assert "“Success” has 0.8 at “A”, but 0.2 at “B”" in str(question)
    with pytest.raises(EditError, match="different probabilities"):
        sharing.unite(two_projects(), ["A", "B"])


def test_a_result_that_ends_the_tree_takes_what_the_prior_leaves():
    model = textbook()
    branches.convert(model, "None", "end")
    unite(model, named(model, "Oil"))
    assert solve(model).value == approx(22.5)
    assert likelihoods(model) == approx(LIKELIHOOD)


def test_with_no_prior_typed_the_posteriors_are_the_table():
    model = build(decision("", end("Nothing"), seismic(3)))
    before = probabilities(model)
    unite(model, named(model, "Oil"))
    assert probabilities(model) == approx(before)
    assert model.header.events["Oil"].probabilities[0] == [0.208, 0.375, 0.417]


def test_two_tests_on_offer():
    other = seismic(cost=12, name="Magnetic", results=["Strong", "Weak", "Flat"])
    model = build(decision("", drilling("Blind", (0.5, 0.3, 0.2)), seismic(), other))
    before = probabilities(model)
    unite(model, named(model, "Oil"))
    assert probabilities(model) == approx(before)
    assert solve(model)["Blind"].information == approx(
        {"Oil": 35, "Seismic": 12.5, "Magnetic": 12.5}
    )


def test_the_second_period_depends_on_the_first():
    model = two_periods()
    before = probabilities(model)
    unite(model, named(model, "Later"))
    assert probabilities(model) == approx(before)
    assert model.header.events["Later"] == Event(
        ["High", "Low"], ["First"], [[0.9, "#"], [0.2, "#"]]
    )
    # Knowing "Low" (0.07 after Good, 0.24 after Poor), Small pays 50 and 20, and Large 40 and -120.
    assert solve(model)["root"].information["Later"] == approx(0.07 * 10 + 0.24 * 140)


def test_the_first_period_is_settled_before_the_second():
    model = two_periods(first_is_shared=False)
    before = probabilities(model)
    with pytest.raises(EditError, match="First say whether “First”"):
        unite(model, named(model, "Later"))
    unite(model, named(model, "First"))
    unite(model, named(model, "Later"))
    assert probabilities(model) == approx(before)


def test_an_outcome_that_makes_no_difference_is_no_dependence():
    def permit(label, chances):
        wells = drilling(label, chances, probability=0.9), end("Refused", probability="#")
        return chance(f"Permit {label}", *wells)

    model = build(decision("", permit("a", (0.5, 0.3, 0.2)), permit("b", ("1/2", "30%", "#"))))
    assert unite(model, named(model, "Oil")) == ""
    assert list(model.header.events) == ["Oil"]


def test_a_silverdecisions_tree_stays_live():
    def act(chance_of_it):
        launch = node("chance", edge(100, probability="q", name="Hit"), name="Market")
        launch["childEdges"].append(edge(-60, probability="#", name="Flop"))
        return node("decision", edge(0, launch), edge(0), code=f"q = {chance_of_it}")

    results = edge(0, act("p*0.9/yes"), "yes", "Yes"), edge(0, act("p*0.1/(1-yes)"), "#", "No")
    root = node("decision", edge(0, act("p")), edge(-5, node("chance", *results, name="Poll")))
    model, twin = (imported(root, code="p = 0.4; yes = p*0.9 + (1-p)*0.2").model for _ in "ab")
    unite(model, named(model, "Market"))
    assert solve(model)["root"].information["Market"] == approx(40 - (36 - 7.2 - 5))
    for each in (model, twin):
        variables.define(each, "p", 0.7)
    assert probabilities(model) == approx(probabilities(twin))


@pytest.mark.parametrize("places", [15, 3])
def test_choosing_the_event_at_one_node_after_another(places):
    model = textbook(places)
    before, (first, *others) = probabilities(model), named(model, "Oil")
    sharing.share(model, first)
    for each in others:
        choose_event(model, each, "Oil")
        assert probabilities(model) == approx(before, abs=2 * 10**-places + 1e-9)
    assert likelihoods(model) == approx(LIKELIHOOD, abs=3 * 10**-places + 1e-9)


def test_choosing_an_event_never_replaces_a_typed_table():
    model = oil_case()
    branches.convert(model, "n8", "end")
    branches.convert(model, "n9", "end")
    branches.convert(model, "n8", "chance")
    branches.add(model, "n8")
    branches.set_probabilities(model, "n8", [0.1, 0.4, 0.5])
    tables = model.header.events
    question = refusal(model, lambda m: choose_event(m, "n8", "Oil"))
    assert "from 0.1 to 0.2083" in str(question)
    question.answers["Use the probabilities of “Oil”"](model)
    assert (model["n8"].event, model.header.events) == ("Oil", tables)


def test_a_table_that_is_drawn_nowhere_is_not_replaced():
    model = two_projects()
    model.configure(events={"Luck": Event(["Success", "Failure"], [], [[0.5, 0.5]])})
    assert "from 0.8 to 0.5" in str(refusal(model, lambda m: choose_event(m, "A", "Luck")))


def test_a_node_with_nothing_typed_takes_the_others_probabilities():
    model = two_projects()
    branches.set_probabilities(model, "A", ["#", "#"])
    unite(model, ["A", "B"])
    assert solve(model)["A"].value == approx(0.2 * 100 - 0.8 * 50)


def test_a_node_made_separate_keeps_the_posterior_that_it_showed():
    model = textbook()
    unite(model, named(model, "Oil"))
    before = probabilities(model)
    separate(model, "Drill Closed")
    assert (model["Drill Closed"].event, probabilities(model)) == (None, approx(before))


def test_separating_what_other_figures_rest_on_asks_first():
    model = oil_case()
    question = refusal(model, lambda m: separate(m, "n2"))
    question.answers["Make it separate"](model)
    assert solve(model).value == approx(20)


@pytest.mark.parametrize("seed", range(12))
def test_two_tests_in_a_row_against_the_joint_table(seed):
    """Any joint table of a state and two results, drawn with its conditionals typed."""
    rng = random.Random(seed)
    joint = 0.9 * np.reshape(random_distribution(rng, 12), (2, 2, 3)) + 0.1 / 12

    def act(label, table, **fields):
        return drilling(label, rounded(table / table.sum(), 15), **fields)

    def after_first(a):
        seconds = [
            act(f"b{b}", joint[a, b], probability=float(joint[a, b].sum() / joint[a].sum()))
            for b in range(2)
        ]
        again = chance("Again", *seconds, payoff=-1, name="Second")
        stop = act("Stop", joint[a].sum(0))
        return decision(f"a{a}", stop, again, probability=float(joint[a].sum()))

    first = chance("Test", after_first(0), after_first(1), payoff=-1, name="First")
    model = build(decision("", act("Blind", joint.sum((0, 1))), first))
    before = probabilities(model)
    if seed % 2:
        unite(model, named(model, "Second"))
    else:
        sharing.keep_apart(model, named(model, "Second"))
    unite(model, named(model, "Oil"))
    assert probabilities(model) == approx(before)
    prior = joint.sum((0, 1))
    evpi = prior @ np.maximum(YIELDS, 0) - max(prior @ YIELDS, 0)
    assert solve(model)["Blind"].information["Oil"] == approx(evpi)


def test_branches_may_be_drawn_in_any_order():
    for order in itertools.permutations(range(3)):
        model = textbook()
        for each in ("Drill Open", "Seismic"):
            model.reorder(each, [model.children(each)[n] for n in order])
        unite(model, named(model, "Oil"))
        assert solve(model)["Drill Open"].value_ahead == approx(JOINT[1] @ YIELDS / 0.35)
        assert solve(model)["Drill Blind"].value == approx(PRIOR @ YIELDS)


def test_look_alikes_that_a_link_puts_on_one_path_are_not_united():
    model = two_projects()
    branches.set_probabilities(model, "B", [0.8, "#"])
    sharing.keep_apart(model, ["A", "B"])
    model.update("Failure", kind="chance", link="B")
    assert "meet it twice" in str(refusal(model, lambda m: unite(m, ["A", "B"])))


def test_on_a_loop_nodes_join_only_as_they_are():
    model = loops.toymaker()
    name = sharing.share(model, "Quiet")
    with pytest.raises(QuestionError, match="cannot be fitted to a tree that loops"):
        uniting.choose_event(model, "Advertise", name)
    branches.set_probabilities(model, "Advertise", [0.5, 0.5])
    value = solve(model).value
    uniting.choose_event(model, "Advertise", name)
    assert (model["Advertise"].event, solve(model).value) == (name, approx(value))
