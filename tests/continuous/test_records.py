"""Typed data, saved studies, and their way into a tree."""

import itertools
import math

import pytest
from msgspec.structs import replace
from pytest import approx

from decisiontree import DecisionTreeError, Header, Model, Variable, dumps, loads, solve
from decisiontree.continuous.data import read_values
from decisiontree.continuous.kinds import kind_titles
from decisiontree.continuous.pairs import PAIRS
from decisiontree.continuous.studies import all_findings, work_out
from decisiontree.continuous.trees import add_event, add_problem
from decisiontree.editing.study_formulas import with_names
from decisiontree.explain.findings import Chart, Words
from decisiontree.model.studies import (
    EstimateStudy,
    HypothesisStudy,
    LinearAction,
    LinearStudy,
    Loss,
    PosteriorStudy,
    Prior,
    Quantity,
    Sampling,
)
from ui.analyses.studies.examples import example

from ..building import gamble


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("120,80,200", [120, 80, 200]),
        ("120, 200,", [120, 200]),
        ("120，200、３；-4", [120, 200, 3, -4]),
        ("\ufeff寿命（小时）\r\n1,200\r\n950\r\n\r\n$12,500.5\r\n", [1200, 950, 12500.5]),
        ("1.5\t2\n3\t4e2", [1.5, 2, 3, 400]),
        ("1,0,1\n0,0,1", [1, 0, 1, 0, 0, 1]),
        ("[+1, −.5, 20%, 1.2万]", [1, -0.5, 0.2, 12000]),
        (" \n", []),
    ],
)
def test_data_is_read_as_people_type_it(text, values):
    assert read_values(text) == values


@pytest.mark.parametrize(
    "text",
    [
        *("1,200", "1,200,300", "1,5; 2,3", "1 000", "120,150\n130,170", "3-5", "3/10", "1O\n2"),
        *("1 n/a 2", "nan", "1e999", "1\t9\n2\t8\n3\t7", "(5)"),
        pytest.param("1 " * 100_001, id="too many"),
    ],
)
def test_doubtful_data_is_refused(text):
    with pytest.raises(DecisionTreeError):
        read_values(text)


def test_every_kind_is_saved_and_reported_and_a_fault_spoils_only_its_own():
    broken = PosteriorStudy(name="Broken", quantity=Quantity("poisson", Prior("flat")))
    header = Header(studies=[broken, *map(example, kind_titles())])
    assert loads(dumps(Model(header=header))).header == header
    (title, (fault,)), *rest = all_findings(header)
    assert title == "Broken" and "improper" in fault.text
    assert [title for title, _ in rest] == list(kind_titles().values())
    for _, blocks in rest:
        assert isinstance(blocks[0], Words) and blocks[0].style == "headline"
        assert any(isinstance(block, Chart) for block in blocks)


@pytest.mark.parametrize("likelihood", PAIRS)
def test_extreme_inputs_give_finite_findings_or_a_message(likelihood):
    solved, lines = 0, (LinearAction("", -1, 2), LinearAction())
    for a, b, data in itertools.product((0, 0.001, 1e6), (0, 0.001, 1e6), ("", "1 0 0")):
        quantity = Quantity(likelihood, Prior("parameters", [a, b]), sd=1, data=data)
        for study in (
            EstimateStudy(quantity=quantity, loss=Loss("absolute")),
            HypothesisStudy(quantity=quantity, null="at_most", values=[0.5]),
            LinearStudy(quantity=quantity, actions=lines, sampling=Sampling(0, 0.1)),
        ):
            try:
                outcome = work_out(study, Header())
            except DecisionTreeError:
                continue
            blocks, solved = outcome.findings(), solved + 1
            assert "nan" not in repr([outcome.answer, blocks]), study
            for series in (s for block in blocks if isinstance(block, Chart) for s in block.series):
                assert all(map(math.isfinite, [*series.x, *series.y])), study
    assert solved > 15


def test_renaming_a_variable_reaches_every_formula_but_not_theta_or_text():
    def study(k, x):
        quantity = Quantity("normal", Prior("moments", [x, f"2 * {k}"]), name="k", data="k\n1")
        return EstimateStudy(name="k", quantity=quantity, loss=Loss("weighted", f"{k} * x"))

    assert with_names([study("k", "x")], {"k": "m", "x": "z"}) == [study("m", "z")]
    with pytest.raises(DecisionTreeError):
        with_names([study("k", "x")], {"k": "x"})


def test_an_event_goes_before_a_tree_and_sets_its_variable():
    model = gamble()
    before = solve(model).value
    study = PosteriorStudy(quantity=Quantity("binomial", Prior("flat"), "Share (%)", data="1 1"))
    node_id = add_event(model, replace(study, slices=2), None, prior=True)
    assert [model[child].set for child in model.children(node_id)] == [
        {"Share": 0.25},
        {"Share": 0.75},
    ]
    assert solve(model).value == approx(before)


@pytest.mark.parametrize("objective", ["maximize", "minimize"])
def test_a_linear_tree_has_the_exact_value_and_nearly_the_exact_evpi(objective):
    quantity = Quantity("poisson", Prior("parameters", [6, 2]), name="k")
    actions = (LinearAction("Own", 100, "k - 2"), LinearAction("Rent", 40, 34))
    study = LinearStudy(quantity=quantity, actions=actions, slices=60)
    model = gamble()
    model.configure(objective=objective, variables={"k": Variable(12)})
    top = add_problem(model, study)
    solution = solve(model)
    assert solution.value == approx(142 if objective == "maximize" else 130)
    assert solution[top].information == {"k_2": approx(5.91957, rel=2e-3)}
