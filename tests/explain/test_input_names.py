from decisiontree import Variable, solve
from decisiontree.analysis.dials import all_dials
from decisiontree.explain.input_names import in_words, is_cryptic

from ..building import example, gamble


def names(model):
    solution = solve(model)
    return [dial.label for dial in in_words(solution.tree, all_dials(solution))]


def test_a_probability_is_named_without_notation():
    found = names(example("wildcatter"))
    assert not any(mark in name for name in found for mark in ("P(", "|"))
    assert any(name.startswith("the chance that ") and " when " in name for name in found)


def test_a_variable_goes_by_its_label_or_else_by_the_figure_that_it_is():
    assert names(gamble(p="p", variables={"p": 0.5}))[0] == "the chance of “play › win”"
    assert names(gamble(p="p_win / 2", variables={"p_win": 1}))[0] == "“p win”"
    model = gamble(p="p", variables={"p": 0.5})
    model.configure(variables={"p": Variable(0.5, label="our luck")})
    assert names(model)[0] == "our luck"


def test_only_a_symbol_or_a_number_in_a_formula_is_cryptic():
    model = gamble(win="margin * q2 * 40", variables={"margin": 2, "q2": 3})
    solution = solve(model)
    dials = in_words(solution.tree, all_dials(solution))
    cryptic = [dial.label for dial in dials if is_cryptic(solution.tree, dial)]
    assert cryptic == ["“q2”", "the figure 40 in the payoff of “play › win”"]
