"""What is said of a simulation."""

from pytest import approx
from scipy import stats

from decisiontree.analysis.simulation import simulate
from decisiontree.explain.simulation import simulation_findings, variables_worth_knowing

from ..building import build, decision, end, uncertain
from .reading import figures, tables


def simulated():
    model = build(decision("", end("stay"), end("go", "1 + x + y")), {"x": 0, "y": 0})
    return simulate(uncertain(model, y="normal(0, 0.01)", x="normal(0, 4)"), 4000, 1)


def test_the_best_option_is_the_headline_and_the_most_valuable_variable_comes_first():
    found = simulated()
    blocks = simulation_findings(found.solution, found)
    options, values, _ = tables(blocks)
    assert (blocks[0].text, options.strong) == ("go", {(1, 0)})
    assert figures(options)["go"][2] == approx(stats.norm.cdf(1 / 4), abs=0.03)
    assert list(figures(values)) == ["All the variables", "x", "y"]


def test_a_variable_whose_value_is_lost_in_its_error_is_not_recommended():
    (line,) = variables_worth_knowing(simulated())
    assert line.startswith("Knowing “x”")
